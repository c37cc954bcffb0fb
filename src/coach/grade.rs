//! How good a move was, by the values of the board that it was made on.

use std::sync::Arc;

use super::hint::best_move;
use super::proof::{Claim, Proof};
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::worth::{Chances, MoveWorths, Worth};
use crate::game::{Game, Move};
use crate::rules::Square;
use crate::solver::Value;

/// A smaller loss of chances could be the estimate's own error.
const LEAST_MISTAKE: Chances = 15;

/// What a move did to its player's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Ok,
    /// It cost much, but is not proved to have changed the result.
    Mistake,
    /// It turned a win into a draw.
    MissedWin,
    /// It turned a win or a draw into a loss.
    Losing,
}

impl Grade {
    pub(crate) fn of(square: Square, values: &MoveWorths) -> Self {
        match [values.best(), values.worth(square)].map(|worth| worth.and_then(Worth::proved)) {
            [Some(Value::Win { .. }), Some(Value::Draw)] => Self::MissedWin,
            [Some(Value::Win { .. } | Value::Draw), Some(Value::Loss { .. })] => Self::Losing,
            _ if values.cost(square) >= LEAST_MISTAKE => Self::Mistake,
            _ => Self::Ok,
        }
    }
}

/// A move, with the values of the board that it was made on.
#[derive(Clone, Debug)]
pub(crate) struct Graded {
    pub(crate) mv: Move,
    pub(crate) grade: Grade,
    pub(super) values: Arc<MoveWorths>,
}

impl Graded {
    pub(crate) fn new(mv: Move, analyst: Analyst) -> Result<Self, NoAnswer> {
        let values = analyst.analyze(mv.before)?;
        Ok(Self { mv, grade: Grade::of(mv.square, &values), values })
    }

    pub(crate) fn worth(&self) -> Worth {
        self.values.worth(self.mv.square).expect("a move of a game is legal")
    }

    pub(super) fn best(&self) -> Worth {
        self.values.best().unwrap_or(self.worth())
    }

    pub(super) fn better(&self) -> Square {
        best_move(&self.mv.before, &self.values).map_or(self.mv.square, |(square, _)| square)
    }

    /// The proof that it loses, or else that the better move wins, if there is either.
    pub(super) fn proof(&self, analyst: Analyst) -> Result<Option<Box<Proof>>, NoAnswer> {
        let (claim, first) = match self.grade {
            Grade::Losing => (Claim::Lost, self.mv.square),
            _ if self.worth().is_loss() => (Claim::LetWin, self.mv.square),
            _ if self.best().is_win() => (Claim::WouldHaveWon, self.better()),
            _ => return Ok(None),
        };
        Ok(Some(Box::new(Proof::new(claim, self.mv.before, first, analyst)?)))
    }
}

pub(crate) fn grades(game: &Game, analyst: Analyst) -> Result<Vec<Graded>, NoAnswer> {
    game.played().iter().map(|&mv| Graded::new(mv, analyst)).collect()
}
