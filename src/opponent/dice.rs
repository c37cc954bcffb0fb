//! The computer's chance, which a seed makes repeatable.

use fastrand::Rng;

use crate::rules::{Board, Mark, Position};

/// Where the computer's choices among equal moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dice {
    Random,
    Seeded(u64),
}

impl Dice {
    /// Dice that also depend on `board`.
    pub(crate) fn past(self, board: &Board) -> Self {
        if self == Self::Random {
            self
        } else {
            Self::Seeded(self.for_board(&(*board).into()).u64(..))
        }
    }

    /// A seeded choice depends on the position alone, so no Undo or cancelled search shifts it.
    pub(crate) fn for_board(self, board: &Position) -> Rng {
        let Self::Seeded(seed) = self else {
            return Rng::new();
        };
        let digit = |square| match board.get(square) {
            None => 0,
            Some(Mark::X) => 1,
            Some(Mark::O) => 2,
        };
        let position = board.kind().squares().fold(0, |code, square| 3 * code + digit(square));
        Rng::with_seed(Rng::with_seed(seed).u64(..) ^ position)
    }
}
