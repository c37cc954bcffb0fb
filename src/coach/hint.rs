//! A best move, and the one idea behind it.

use super::proof::{Claim, Proof};
use super::reason::{self, Reason};
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::tactics;
use crate::analysis::worth::{MoveWorths, Worth};
use crate::rules::{Line, Mark, Position, Square};

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub(crate) board: Position,
    pub(crate) square: Square,
    pub(crate) worth: Worth,
    pub(crate) reason: Reason,
    /// It starts with the hinted move or, if nobody is proved to win, with a tempting one that loses.
    pub(crate) proof: Option<Proof>,
}

/// `None` once the game is over.
pub(crate) fn hint(board: Position, analyst: Analyst) -> Result<Option<Hint>, NoAnswer> {
    let values = analyst.analyze(board)?;
    let (Some((square, reason)), Some(worth)) = (best_move(&board, &values), values.best()) else {
        return Ok(None);
    };
    let start = if worth.is_win() || worth.is_loss() {
        Some((Claim::Decided, square))
    } else {
        let losing = values.iter().filter(|(_, worth)| worth.is_loss()).map(|(square, _)| square);
        tactics::most_appealing(&board, losing).map(|tempting| (Claim::Tempting, tempting))
    };
    let proof = start.map(|(claim, first)| Proof::new(claim, board, first, analyst)).transpose()?;
    Ok(Some(Hint { board, square, worth, reason, proof }))
}

/// Of the best moves, the one with the most telling reason, and then the one that a person would take.
pub(super) fn best_move(board: &Position, values: &MoveWorths) -> Option<(Square, Reason)> {
    let worth = values.best()?;
    let reasons = values
        .best_squares()
        .filter_map(|square| Some((square, reason::reason(board, square, worth)?)));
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
