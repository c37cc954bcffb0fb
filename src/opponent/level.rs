//! The computer's levels.

use super::dice::Dice;
use super::{Rank, flat, ultimate};
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::rules::{Position, Square};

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

    /// The computer's move, or `None` if the game is over. Only Hard on Ultimate heeds the `rank`.
    pub(crate) fn choose(
        self,
        rank: Rank,
        position: &Position,
        dice: Dice,
        analyst: Analyst,
    ) -> Result<Option<Square>, NoAnswer> {
        if position.outcome().is_some() {
            return Ok(None);
        }
        let mut rng = dice.for_board(position);
        match position {
            Position::Flat(board) => Ok(rng.choice(match self {
                Self::Easy => flat::easy(board),
                Self::Medium => flat::medium(board),
                Self::Hard => flat::hard(board, analyst)?,
                Self::Perfect => flat::perfect(board, analyst)?,
            })),
            Position::Ultimate(board) => Ok(match self {
                Self::Easy => rng.choice(ultimate::easy(board)),
                Self::Medium => rng.choice(ultimate::medium(board)),
                Self::Hard => ultimate::hard(board, rank, &mut rng, analyst.stop_flag()?)?,
                Self::Perfect => {
                    ultimate::master(board, &ultimate::MASTER, &mut rng, analyst.stop_flag()?)?
                }
            }),
        }
    }
}
