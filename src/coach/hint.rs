//! A best move, and the one idea behind it.

use std::mem::discriminant;

use super::drawing::Drawing;
use super::proof::{Claim, Proof};
use super::reason::{self, Reason};
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::tactics;
use crate::analysis::worth::{MoveWorths, Worth};
use crate::rules::{Position, Square};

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
    let Some(square) = best_square(&board, &worths) else { return Ok(None) };
    let Some(reason) = reason::reason(&board, square, &worths) else { return Ok(None) };
    let proof = if worth.is_win() || worth.is_loss() {
        Some(Proof::new(Claim::Decided, board, square, analyst)?)
    } else if let Some(tempting) = most_tempting_loss(&board, &worths) {
        Some(Proof::new(Claim::Tempting, board, tempting, analyst)?)
    } else {
        None
    };
    Ok(Some(Hint { board, square, worth, reason, proof }))
}

/// Picks one of the best moves as a person would. `None` once the game is over.
pub(super) fn best_square(board: &Position, worths: &MoveWorths) -> Option<Square> {
    let squares = match board {
        Position::Flat(_) => best_with_most_telling_reason(board, worths),
        Position::Ultimate(_) => worths.best_squares().collect(),
    };
    tactics::most_appealing(board, squares.into_iter())
}

/// On a flat board many moves are equally good, and some have much more to say for them.
fn best_with_most_telling_reason(board: &Position, worths: &MoveWorths) -> Vec<Square> {
    let with_reason = |square| Some((square, reason::reason(board, square, worths)?));
    let mut candidates: Vec<_> = worths.best_squares().filter_map(with_reason).collect();
    if let Some(most_telling) = candidates.iter().map(|&(_, reason)| reason).min() {
        candidates.retain(|(_, reason)| discriminant(reason) == discriminant(&most_telling));
    }
    candidates.into_iter().map(|(square, _)| square).collect()
}

/// Of the moves that are proved to lose, the one that a person would most want to play.
fn most_tempting_loss(board: &Position, worths: &MoveWorths) -> Option<Square> {
    let losing = worths.iter().filter(|(_, worth)| worth.is_loss());
    tactics::most_appealing(board, losing.map(|(square, _)| square))
}

impl Hint {
    pub(crate) fn drawing(&self) -> Drawing {
        match (self.reason, self.board) {
            (Reason::Ultimate(account), Position::Ultimate(board)) => {
                account.drawing(&board, self.square)
            }
            (reason, board) => reason.lines(&board, self.square).into(),
        }
    }
}
