//! The computer's levels.

use super::dice::Dice;
use super::{flat, ultimate};
use crate::analysis::cache::Analyst;
use crate::rules::{Position, Square};
use crate::solver::Interrupted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Perfect,
}

impl Level {
    pub(crate) fn harder(self) -> Option<Self> {
        match self {
            Self::Easy => Some(Self::Medium),
            Self::Medium => Some(Self::Hard),
            Self::Hard => Some(Self::Perfect),
            Self::Perfect => None,
        }
    }

    /// The computer's move, or `None` if the game is over.
    pub(crate) fn choose(
        self,
        position: &Position,
        dice: Dice,
        analyst: Analyst,
    ) -> Result<Option<Square>, Interrupted> {
        use Position::{Flat, Ultimate};
        let (mut rng, stop) = (dice.for_board(position), analyst.stop);
        Ok(match (position, self) {
            _ if position.outcome().is_some() => None,
            (Flat(board), Self::Easy) => rng.choice(flat::easy(board)),
            (Flat(board), Self::Medium) => rng.choice(flat::medium(board)),
            (Flat(board), Self::Hard) => rng.choice(flat::hard(board, analyst)?),
            (Flat(board), Self::Perfect) => rng.choice(flat::perfect(board, analyst)?),
            (Ultimate(board), Self::Easy) => rng.choice(ultimate::easy(board)),
            (Ultimate(board), Self::Medium) => rng.choice(ultimate::medium(board)),
            (Ultimate(board), Self::Hard) => ultimate::hard(board, &mut rng, stop)?,
            (Ultimate(board), Self::Perfect) => {
                ultimate::master(board, &ultimate::MASTER, &mut rng, stop)?
            }
        })
    }
}
