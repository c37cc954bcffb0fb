//! How each level plays a flat board. Each gives a list of moves, from which one is picked at
//! random.

use std::iter;

use super::dice::{best_by, best_of};
use super::traps;
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::tactics;
use crate::analysis::worth::{MoveWorths, Worth};
use crate::rules::{Board, Goal, Line, Square};
use crate::solver::Value;

pub(super) fn easy(board: &Board) -> Vec<Square> {
    match board.variant().goal() {
        Goal::MakeLine => {
            let wins = tactics::completing_squares(board, board.turn());
            best_by(board.empty_squares(), |square| wins.contains(&square))
        }
        Goal::AvoidLine => board.empty_squares().collect(),
    }
}

pub(super) fn medium(board: &Board) -> Vec<Square> {
    let own = tactics::completing_squares(board, board.turn());
    let blocks = tactics::completing_squares(board, board.turn().other());
    match board.variant().goal() {
        Goal::MakeLine if !own.is_empty() => own,
        Goal::MakeLine => best_by(board.empty_squares(), |square| blocks.contains(&square)),
        Goal::AvoidLine => best_by(board.empty_squares(), |square| !own.contains(&square)),
    }
}

/// Perfect with a horizon: it sees a win in two for either side, and takes the rest for draws.
pub(super) fn hard(board: &Board, analyst: Analyst) -> Result<Vec<Square>, NoAnswer> {
    let values = analyst.analyze(*board)?;
    let value_in_sight = |square| match values.worth(square).and_then(Worth::proved) {
        Some(near @ (Value::Win { plies: ..=4 } | Value::Loss { plies: ..=5 })) => near,
        _ => Value::Draw,
    };
    let best = match blocks_if_lost(board, &values) {
        Some(blocks) => blocks,
        None => best_by(board.empty_squares(), value_in_sight),
    };
    Ok(weighted_by_strength(board, &best))
}

/// Lists each of `squares` the more often the stronger it is.
fn weighted_by_strength(board: &Board, squares: &[Square]) -> Vec<Square> {
    let strength = |square| tactics::strength(board, square);
    let weakest = squares.iter().copied().map(strength).min().unwrap_or_default();
    let mut entries = Vec::new();
    for &square in squares {
        entries.extend(iter::repeat_n(square, 1 + strength(square).abs_diff(weakest)));
    }
    entries
}

pub(super) fn perfect(board: &Board, analyst: Analyst) -> Result<Vec<Square>, NoAnswer> {
    let values = analyst.analyze(*board)?;
    let best = values.best_squares();
    Ok(if board.marks_played() == 0 {
        // Always opening on the strongest square would make every game the same.
        best.collect()
    } else if let Some(blocks) = blocks_if_lost(board, &values) {
        blocks
    } else if board.variant().size() <= traps::MAX_SIZE {
        let mut odds = traps::Odds::against(medium, analyst);
        let mut rated = Vec::new();
        for square in best {
            rated.push((square, odds.after(board, square)?));
        }
        best_of(rated)
    } else {
        best_by(best, |square| pressure(board, square))
    })
}

/// One of two threats is still worth blocking, or it would look like an oversight.
fn blocks_if_lost(board: &Board, values: &MoveWorths) -> Option<Vec<Square>> {
    let is_lost = values.best() == Some(Worth::Proved(Value::Loss { plies: 2 }));
    is_lost.then(|| best_by(values.best_squares(), |square| medium(board).contains(&square)))
}

/// How many lines the mover can still complete through `square`, and then how far along they are.
fn pressure(board: &Board, square: Square) -> (usize, usize) {
    let open: Vec<Line> = tactics::open_lines_through(board, board.turn(), square).collect();
    let marks = open.iter().map(|&line| tactics::marks_on(board, line)).sum();
    (open.len(), marks)
}
