//! Finds a game that reaches a written board, or the reason that none does.

use super::error::ReadError;
use super::squares::variant_with;
use crate::rules::{Board, BoardKind, Goal, Line, Mark, Position, Square};

/// `cells` holds the squares in reading order. Their count picks the board, unless one is `chosen`.
pub(super) fn reach(
    chosen: Option<BoardKind>,
    cells: &[Option<Mark>],
) -> Result<Position, ReadError> {
    if chosen == Some(BoardKind::Ultimate) {
        return Err(ReadError::UltimateGrid);
    }
    let variant = chosen
        .and_then(BoardKind::flat)
        .or(variant_with(cells.len()))
        .unwrap_or_default();
    if variant.square_count() != cells.len() {
        return Err(ReadError::WrongSize { found: cells.len(), variant });
    }
    let squares_of = |mark| -> Vec<Square> {
        let marked = variant.squares().zip(cells).filter(|&(_, &cell)| cell == Some(mark));
        marked.map(|(square, _)| square).collect()
    };
    let lines_of = |squares: &[Square]| -> Vec<Line> {
        let is_full = |line: &Line| line.squares().all(|square| squares.contains(&square));
        variant.lines().filter(is_full).collect()
    };
    let xs = squares_of(Mark::X);
    let os = squares_of(Mark::O);
    // `later` holds the squares of the player who moved last, and `earlier` the other's.
    let (last_mover, mut later, earlier) = match xs.len().checked_sub(os.len()) {
        Some(0) => (Mark::O, os, xs),
        Some(1) => (Mark::X, xs, os),
        None if os.len() == xs.len() + 1 => return Err(ReadError::OMovedFirst),
        _ => return Err(ReadError::MarkCount { x: xs.len(), o: os.len() }),
    };

    let lines = lines_of(&later);
    if !lines_of(&earlier).is_empty() {
        return Err(match variant.goal() {
            _ if !lines.is_empty() => ReadError::BothHaveLines,
            Goal::MakeLine => ReadError::MovedAfterWin(last_mover),
            Goal::AvoidLine => ReadError::MovedAfterLoss(last_mover),
        });
    }

    // The last move must have completed every line, so a square that they all share goes last.
    later.sort_by_key(|&square| lines.iter().all(|line| line.contains(square)));
    let mut later = later.into_iter();
    let mut earlier = earlier.into_iter();
    let mut board = Board::new(variant);
    while let Some(next) = if board.turn() == last_mover { later.next() } else { earlier.next() } {
        board = board.play(next).map_err(|_| ReadError::SeparateLines(last_mover))?;
    }
    Ok(board.into())
}
