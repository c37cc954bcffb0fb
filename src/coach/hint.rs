//! A best move, and the one idea behind it.

use super::proof::{Claim, Proof};
use super::reason::{self, Reason};
use crate::cache::Analyst;
use crate::rules::{Board, Line, Mark, Square};
use crate::solver::{Analysis, Interrupted, Value};
use crate::tactics;

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub(crate) board: Board,
    pub(crate) square: Square,
    pub(crate) reason: Reason,
    /// It starts with the hinted move or, if the position is drawn, with a tempting one that loses.
    pub(crate) proof: Option<Proof>,
}

/// `None` once the game is over.
pub(crate) fn hint(board: &Board, analyst: Analyst) -> Result<Option<Hint>, Interrupted> {
    let analysis = analyst.analyze(board)?;
    let Some((square, reason)) = best_move(board, &analysis) else { return Ok(None) };
    let start = if analysis.best_value() == Some(Value::Draw) {
        let losing = analysis.iter().filter(|(_, value)| value.is_loss()).map(|(square, _)| square);
        tactics::most_appealing(board, losing).map(|tempting| (Claim::Tempting, tempting))
    } else {
        Some((Claim::Decided, square))
    };
    let proof =
        start.map(|(claim, first)| Proof::new(claim, *board, first, analyst)).transpose()?;
    Ok(Some(Hint { board: *board, square, reason, proof }))
}

/// Of the best moves, the one with the most telling reason, and then the one that a person would take.
pub(super) fn best_move(board: &Board, analysis: &Analysis) -> Option<(Square, Reason)> {
    let value = analysis.best_value()?;
    let reasons = analysis
        .best_squares()
        .filter_map(|square| Some((square, reason::reason(board, square, value)?)));
    let reasons: Vec<(Square, Reason)> = reasons.collect();
    let kind = std::mem::discriminant(reasons.iter().map(|(_, reason)| reason).min()?);
    let most_telling = reasons.iter().filter(|(_, reason)| std::mem::discriminant(reason) == kind);
    let square = tactics::most_appealing(board, most_telling.map(|&(square, _)| square))?;
    reasons.into_iter().find(|&(own, _)| own == square)
}

impl Hint {
    /// The lines that its sentence speaks of, each with the mark that it is for.
    pub(crate) fn lines(&self) -> Vec<(Mark, Line)> {
        self.reason.lines(&self.board, self.square)
    }
}
