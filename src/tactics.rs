//! What a person sees on a board without searching: open lines, threats and forks.

use crate::rules::{Board, Line, Mark, Square};

/// A line that lacks one mark, and the empty square that would complete it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Threat {
    pub(crate) line: Line,
    pub(crate) gap: Square,
}

/// The lines that hold none of the other player's marks.
pub(crate) fn open_lines(board: &Board, mark: Mark) -> impl Iterator<Item = Line> {
    let is_open =
        move |line: &Line| line.squares().all(|square| board.get(square) != Some(mark.other()));
    board.variant().lines().filter(is_open)
}

pub(crate) fn open_lines_through(
    board: &Board,
    mark: Mark,
    square: Square,
) -> impl Iterator<Item = Line> {
    open_lines(board, mark).filter(move |line| line.contains(square))
}

pub(crate) fn threats(board: &Board, mark: Mark) -> Vec<Threat> {
    open_lines(board, mark).filter_map(|line| threat_on(board, line, None)).collect()
}

/// The squares on which `mark` would complete a line, in reading order.
pub(crate) fn completing_squares(board: &Board, mark: Mark) -> Vec<Square> {
    let threats = threats(board, mark);
    board
        .empty_squares()
        .filter(|&square| threats.iter().any(|threat| threat.gap == square))
        .collect()
}

/// The new threats that a `mark` on the empty `square` would make.
pub(crate) fn threats_made(board: &Board, mark: Mark, square: Square) -> Vec<Threat> {
    let through = open_lines_through(board, mark, square);
    through.filter_map(|line| threat_on(board, line, Some(square))).collect()
}

/// Two new threats that no one move blocks, if a `mark` on the empty `square` would make them.
pub(crate) fn fork(board: &Board, mark: Mark, square: Square) -> Option<[Threat; 2]> {
    let threats = threats_made(board, mark, square);
    let first = *threats.first()?;
    Some([first, *threats.iter().find(|threat| threat.gap != first.gap)?])
}

/// The squares on which `mark` would make a fork, in reading order.
pub(crate) fn fork_squares(board: &Board, mark: Mark) -> Vec<Square> {
    board.empty_squares().filter(|&square| fork(board, mark, square).is_some()).collect()
}

fn threat_on(board: &Board, line: Line, filled: Option<Square>) -> Option<Threat> {
    let mut gaps =
        line.squares().filter(|&square| board.get(square).is_none() && Some(square) != filled);
    let gap = gaps.next()?;
    gaps.next().is_none().then_some(Threat { line, gap })
}
