//! The computer's choice among equal moves, which a seed makes repeatable.

use fastrand::Rng;

use crate::rules::{Mark, Position, Square};

/// Where the computer's choices among equal moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dice {
    Random,
    Seeded(u64),
}

impl Dice {
    /// Dice whose seed also depends on `board`.
    pub(crate) fn mixed_with(self, board: &Position) -> Self {
        match self {
            Self::Random => self,
            Self::Seeded(_) => Self::Seeded(self.for_board(board).u64(..)),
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
        // Ultimate's 81 digits wrap round, but each still changes the result.
        let append = |code: u64, square| code.wrapping_mul(3).wrapping_add(digit(square));
        let position = board.kind().squares().fold(0, append);
        Rng::with_seed(Rng::with_seed(seed).u64(..) ^ position)
    }
}

/// Those of `squares` with the highest `merit`.
pub(super) fn best_by<M: Ord + Copy>(
    squares: impl IntoIterator<Item = Square>,
    mut merit: impl FnMut(Square) -> M,
) -> Vec<Square> {
    best_of(squares.into_iter().map(|square| (square, merit(square))).collect())
}

pub(super) fn best_of<M: Ord + Copy>(rated: Vec<(Square, M)>) -> Vec<Square> {
    let best = rated.iter().map(|&(_, merit)| merit).max();
    rated
        .into_iter()
        .filter(|&(_, merit)| Some(merit) == best)
        .map(|(square, _)| square)
        .collect()
}
