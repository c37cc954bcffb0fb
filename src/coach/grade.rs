//! What a move did to its player's chances.

use crate::cache::Analyst;
use crate::game::{Game, Move};
use crate::solver::{Analysis, Interrupted, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Ok,
    /// It turned a win into a draw.
    MissedWin,
    /// It turned a win or a draw into a loss.
    Losing,
}

impl Grade {
    /// `analysis` is of the board before the move.
    pub(crate) fn of(mv: &Move, analysis: &Analysis) -> Self {
        match (analysis.best_value(), analysis.value(mv.square)) {
            (Some(Value::Win { .. }), Some(Value::Draw)) => Self::MissedWin,
            (Some(Value::Win { .. } | Value::Draw), Some(Value::Loss { .. })) => Self::Losing,
            _ => Self::Ok,
        }
    }
}

pub(crate) fn grades(game: &Game, analyst: Analyst) -> Result<Vec<(Move, Grade)>, Interrupted> {
    let graded = |mv: &Move| Ok((*mv, Grade::of(mv, &*analyst.analyze(&mv.before)?)));
    game.played().iter().map(graded).collect()
}
