//! Turns the solver's values into advice: a hint with its reason, and a review of a lost game.

mod reason;
mod review;
#[cfg(test)]
mod tests;
mod wording;

use std::cmp::Reverse;
use std::fmt;

pub(crate) use review::{Review, review};

use crate::rules::{Board, Square};
use crate::solver::Analysis;
use crate::tactics;
use reason::Reason;

/// A best move. It displays as one sentence that says why.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hint {
    pub(crate) square: Square,
    board: Board,
    reason: Reason,
}

/// Of the best moves, the one with the most telling reason. `None` once the game is over.
pub(crate) fn hint(board: &Board, analysis: &Analysis) -> Option<Hint> {
    let hints = analysis.best_squares().filter_map(|square| {
        Some(Hint { square, board: *board, reason: reason::reason(board, square, analysis)? })
    });
    hints.min_by_key(|hint| {
        let lines =
            tactics::open_lines(board, board.turn()).filter(|line| line.contains(hint.square));
        (hint.reason.rank(), Reverse(lines.count()))
    })
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}.", capitalized(self.square), wording::predicate(&self.board, self.reason))
    }
}

/// `Row 1, column 3`, to begin a sentence or a name.
pub(crate) fn capitalized(square: Square) -> String {
    format!("Row {}, column {}", square.row(), square.column())
}
