//! The moves that each level picks from on a flat board, each entry as likely as the next.

use std::iter;

use super::dice::{best_by, best_of};
use super::traps;
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::tactics;
use crate::analysis::worth::{MoveWorths, Worth};
use crate::rules::{Board, Goal, Square};
use crate::solver::Value;

pub(super) fn easy(board: &Board) -> Vec<Square> {
    let wins = tactics::completing_squares(board, board.turn());
    best_by(board.empty_squares(), |square| match board.variant().goal() {
        Goal::MakeLine => wins.contains(&square),
        Goal::AvoidLine => false,
    })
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
    let is_in_sight =
        |value: &Value| matches!(value, Value::Win { plies: ..=4 } | Value::Loss { plies: ..=5 });
    let best = best_by(board.empty_squares(), |square| {
        values.worth(square).and_then(Worth::proved).filter(is_in_sight).unwrap_or(Value::Draw)
    });
    let best = blocks_if_lost(board, &values).unwrap_or(best);
    // A square gets more entries the stronger it is.
    let rated: Vec<_> = best.into_iter().map(|own| (own, tactics::strength(board, own))).collect();
    let weakest = rated.iter().map(|&(_, strength)| strength).min().unwrap_or_default();
    let entries =
        |(square, own): (Square, isize)| iter::repeat_n(square, 1 + own.abs_diff(weakest));
    Ok(rated.into_iter().flat_map(entries).collect())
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
    let open = tactics::open_lines_through(board, board.turn(), square);
    open.fold((0, 0), |(lines, marks), line| (lines + 1, marks + tactics::marks_on(board, line)))
}
