//! A best move, and the one idea behind it.

use std::mem::discriminant;

use super::proof::{Claim, Proof};
use super::reason::{self, Reason};
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::tactics;
use crate::analysis::worth::{MoveWorths, Worth};
use crate::rules::ultimate::Three;
use crate::rules::{Line, Mark, Position, Square};

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub(crate) board: Position,
    pub(crate) square: Square,
    pub(crate) worth: Worth,
    pub(crate) reason: Reason,
    /// It starts with the hinted move or, if nobody is proved to win, with a tempting one that
    /// loses.
    pub(crate) proof: Option<Proof>,
}

/// `None` once the game is over.
pub(crate) fn hint(board: Position, analyst: Analyst) -> Result<Option<Hint>, NoAnswer> {
    let worths = analyst.analyze(board)?;
    let Some(worth) = worths.best() else { return Ok(None) };
    let Some((square, reason)) = best_move(&board, &worths) else { return Ok(None) };
    let proof = if worth.is_win() || worth.is_loss() {
        Some(Proof::new(Claim::Decided, board, square, analyst)?)
    } else if let Some(tempting) = most_tempting_loss(&board, &worths) {
        Some(Proof::new(Claim::Tempting, board, tempting, analyst)?)
    } else {
        None
    };
    Ok(Some(Hint { board, square, worth, reason, proof }))
}

/// Picks one of the best moves: by the most telling kind of reason, and then as a person would.
pub(super) fn best_move(board: &Position, worths: &MoveWorths) -> Option<(Square, Reason)> {
    let worth = worths.best()?;
    let mut candidates = Vec::new();
    for square in worths.best_squares() {
        if let Some(reason) = reason::reason(board, square, worth) {
            candidates.push((square, reason));
        }
    }
    let most_telling = candidates.iter().map(|&(_, reason)| reason).min()?;
    candidates.retain(|(_, reason)| discriminant(reason) == discriminant(&most_telling));
    let square = tactics::most_appealing(board, candidates.iter().map(|&(square, _)| square))?;
    candidates.into_iter().find(|&(own, _)| own == square)
}

/// Of the moves that are proved to lose, the one that a person would most want to play.
fn most_tempting_loss(board: &Position, worths: &MoveWorths) -> Option<Square> {
    let losing = worths.iter().filter(|(_, worth)| worth.is_loss());
    tactics::most_appealing(board, losing.map(|(square, _)| square))
}

impl Hint {
    /// The lines that its sentence speaks of, each with the mark that it is for.
    pub(crate) fn lines(&self) -> Vec<(Mark, Line)> {
        self.reason.lines(&self.board, self.square)
    }

    pub(crate) fn line_of_boards(&self) -> Option<(Mark, Three)> {
        let Reason::Ultimate(idea) = self.reason else { return None };
        idea.line_of_boards(self.board.turn())
    }
}
