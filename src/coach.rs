//! Turns the solver's values into advice: a hint with its reason, and a review of a lost game.

mod reason;
mod review;
#[cfg(test)]
mod tests;
mod wording;

use std::fmt;

pub(crate) use review::{Review, review};

use crate::rules::{Board, Goal, Square};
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
        let lines = tactics::open_lines_through(board, board.turn(), hint.square);
        // Between equal reasons: the square on the most open lines, or in misère the fewest.
        let lines = lines.count().cast_signed();
        (hint.reason.rank(), if board.variant().goal() == Goal::MakeLine { -lines } else { lines })
    })
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}.", self.square.capitalized(), wording::predicate(self))
    }
}
