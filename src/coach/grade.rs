//! How good a move was, by the worths of the moves that could have been made instead.

use std::sync::Arc;

use super::hint::best_move;
use super::proof::{Claim, Proof};
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::worth::{Chances, MoveWorths, Worth};
use crate::game::{Game, Move};
use crate::rules::Square;
use crate::solver::Value;

/// A move must cost so many points of chances to be a mistake. Less could be the estimate's own
/// error.
const LEAST_MISTAKE: Chances = 15;

/// What a move did to its player's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// It cost less than a mistake does.
    Ok,
    /// It cost much, but its own worth or the best move's is only an estimate.
    Mistake,
    /// It is proved to have turned a win into a draw.
    MissedWin,
    /// It is proved to have turned a win or a draw into a loss.
    Losing,
}

impl Grade {
    pub(crate) fn of(square: Square, worths: &MoveWorths) -> Self {
        let best = worths.best().and_then(Worth::proved);
        let played = worths.worth(square).and_then(Worth::proved);
        match (best, played) {
            (Some(Value::Win { .. }), Some(Value::Draw)) => Self::MissedWin,
            (Some(Value::Win { .. } | Value::Draw), Some(Value::Loss { .. })) => Self::Losing,
            _ if worths.cost(square) >= LEAST_MISTAKE => Self::Mistake,
            _ => Self::Ok,
        }
    }
}

/// A move, with the worth of every move that was legal where it was made.
#[derive(Clone, Debug)]
pub(crate) struct Graded {
    pub(crate) mv: Move,
    pub(crate) grade: Grade,
    pub(super) worths: Arc<MoveWorths>,
}

impl Graded {
    pub(crate) fn new(mv: Move, analyst: Analyst) -> Result<Self, NoAnswer> {
        let worths = analyst.analyze(mv.before)?;
        Ok(Self { mv, grade: Grade::of(mv.square, &worths), worths })
    }

    /// The worth of the move that was made.
    pub(crate) fn worth(&self) -> Worth {
        self.worths.worth(self.mv.square).expect("a move of a game is legal")
    }

    /// The worth of the best move that there was.
    pub(super) fn best_worth(&self) -> Worth {
        self.worths.best().unwrap_or(self.worth())
    }

    pub(super) fn cost(&self) -> Chances {
        self.worths.cost(self.mv.square)
    }

    /// The square that Hint would have given.
    pub(super) fn hinted_square(&self) -> Square {
        best_move(&self.mv.before, &self.worths).map_or(self.mv.square, |(square, _)| square)
    }

    /// The proof that it loses, or else that the better move wins, if there is either.
    pub(super) fn proof(&self, analyst: Analyst) -> Result<Option<Box<Proof>>, NoAnswer> {
        let (claim, first) = if self.grade == Grade::Losing {
            (Claim::LostTheGame, self.mv.square)
        } else if self.worth().is_loss() {
            (Claim::AllowsWin, self.mv.square)
        } else if self.best_worth().is_win() {
            (Claim::WouldHaveWon, self.hinted_square())
        } else {
            return Ok(None);
        };
        let proof = Proof::new(claim, self.mv.before, first, analyst)?;
        Ok(Some(Box::new(proof)))
    }
}

pub(crate) fn grades(game: &Game, analyst: Analyst) -> Result<Vec<Graded>, NoAnswer> {
    game.played().iter().map(|&mv| Graded::new(mv, analyst)).collect()
}
