//! What a person sees on a board without searching: open lines, threats and forks.

pub(crate) mod ultimate;

use std::cmp::Reverse;

use crate::rules::{Board, Goal, Line, Mark, Position, Square};

/// A line that lacks one mark, and the empty square that would complete it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Threat {
    pub(crate) line: Line,
    pub(crate) gap: Square,
}

/// Two threats that no one move blocks.
pub(crate) type Fork = [Line; 2];

/// The lines that hold none of the other player's marks.
fn open_lines(board: &Board, mark: Mark) -> impl Iterator<Item = Line> {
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

/// The open lines through `square` that `mark` is already on, the furthest along first.
pub(crate) fn begun_lines(board: &Board, mark: Mark, square: Square) -> Vec<Line> {
    let open = open_lines_through(board, mark, square);
    let mut lines: Vec<Line> = open.filter(|&line| marks_on(board, line) > 0).collect();
    lines.sort_by_key(|&line| Reverse(marks_on(board, line)));
    lines
}

/// The first of `lines`, and the next that runs another way.
pub(crate) fn crossing_pair(lines: &[Line]) -> Option<[Line; 2]> {
    let &first = lines.first()?;
    let &second = lines.iter().find(|line| line.direction() != first.direction())?;
    Some([first, second])
}

pub(crate) fn threats(board: &Board, mark: Mark) -> Vec<Threat> {
    open_lines(board, mark)
        .filter_map(|line| threat_on(board, line, None))
        .collect()
}

/// The squares on which `mark` would complete a line, in reading order.
pub(crate) fn completing_squares(board: &Board, mark: Mark) -> Vec<Square> {
    let threats = threats(board, mark);
    let is_gap = |&square: &Square| threats.iter().any(|threat| threat.gap == square);
    board.empty_squares().filter(is_gap).collect()
}

/// In misère, how many squares the player to move could take without making a line.
pub(crate) fn safe_squares(board: &Board) -> usize {
    board.empty_squares().count() - completing_squares(board, board.turn()).len()
}

/// The threat that a move on `square` left open, if it was the only one: the other player can then
/// win at once, and could not have after a move on its gap.
pub(crate) fn unblocked_threat(before: Position, square: Square) -> Option<Threat> {
    let after = before.play(square).ok()?;
    if after.outcome().is_some() {
        return None;
    }
    let threats = winning_threats(&after);
    let &threat = threats.first()?;
    let is_the_only_one = threats.iter().all(|other| other.gap == threat.gap);
    let after_block = before.play(threat.gap).ok()?;
    (is_the_only_one && winning_threats(&after_block).is_empty()).then_some(threat)
}

/// The lines that the player to move can complete, and win by.
fn winning_threats(position: &Position) -> Vec<Threat> {
    let mark = position.turn();
    match position {
        Position::Flat(board) if board.variant().goal() == Goal::AvoidLine => Vec::new(),
        Position::Flat(board) => threats(board, mark),
        Position::Ultimate(board) => {
            let threat =
                |gap| Some(Threat { line: ultimate::small_line(board, mark, gap, 2)?, gap });
            ultimate::winning_moves(board).filter_map(threat).collect()
        }
    }
}

/// The new threats that a `mark` on the empty `square` would make.
pub(crate) fn threats_made(board: &Board, mark: Mark, square: Square) -> Vec<Threat> {
    let through = open_lines_through(board, mark, square);
    through
        .filter_map(|line| threat_on(board, line, Some(square)))
        .collect()
}

/// The fork that a `mark` on the empty `square` would make.
pub(crate) fn fork(board: &Board, mark: Mark, square: Square) -> Option<Fork> {
    let threats = threats_made(board, mark, square);
    let first = threats.first()?;
    let second = threats.iter().find(|threat| threat.gap != first.gap)?;
    Some([first.line, second.line])
}

/// Each square on which `mark` would make a fork, in reading order.
pub(crate) fn forks(board: &Board, mark: Mark) -> Vec<(Square, Fork)> {
    board
        .empty_squares()
        .filter_map(|square| Some((square, fork(board, mark, square)?)))
        .collect()
}

pub(crate) fn marks_on(board: &Board, line: Line) -> usize {
    line.squares().filter_map(|square| board.get(square)).count()
}

/// Whether the game goes on, although no line can be made any more.
pub(crate) fn is_dead_draw(position: &Position) -> bool {
    let has_a_line_left = match position {
        Position::Flat(board) => can_still_make_a_line(board),
        Position::Ultimate(board) => ultimate::can_still_make_a_line(board),
    };
    position.outcome().is_none() && !has_a_line_left
}

/// Whether either player has an open line, and enough turns left to fill it.
pub(crate) fn can_still_make_a_line(board: &Board) -> bool {
    let empty = board.empty_squares().count();
    let length = board.variant().line_length();
    let can_fill =
        |mark, turns| open_lines(board, mark).any(|line| marks_on(board, line) + turns >= length);
    can_fill(board.turn(), empty.div_ceil(2)) || can_fill(board.turn().other(), empty / 2)
}

/// How much a person wants to play `square`: to block, then to stop a fork, then to build lines.
/// In misère it is to stay out of lines.
fn appeal(board: &Board, square: Square) -> impl Ord + use<> {
    let us = board.turn();
    let them = us.other();
    let completes = |mark| {
        open_lines_through(board, mark, square).any(|line| threat_on(board, line, None).is_some())
    };
    match board.variant().goal() {
        Goal::MakeLine => {
            (completes(them), fork(board, them, square).is_some(), strength(board, square))
        }
        Goal::AvoidLine => (!completes(us), false, strength(board, square)),
    }
}

/// A square is stronger if it is on more open lines, or on fuller ones. In misère it is the other
/// way round.
pub(crate) fn strength(board: &Board, square: Square) -> isize {
    let weight = |mark| -> isize {
        open_lines_through(board, mark, square)
            .map(|line| 1 << marks_on(board, line))
            .sum()
    };
    match board.variant().goal() {
        Goal::MakeLine => weight(Mark::X) + weight(Mark::O),
        Goal::AvoidLine => -weight(board.turn()),
    }
}

/// The first of `squares` that has the most [`appeal`].
pub(crate) fn most_appealing(
    position: &Position,
    squares: impl Iterator<Item = Square>,
) -> Option<Square> {
    match position {
        Position::Flat(board) => squares.min_by_key(|&square| Reverse(appeal(board, square))),
        Position::Ultimate(board) => {
            squares.min_by_key(|&square| Reverse(ultimate::appeal(board, square)))
        }
    }
}

/// The threat on `line` if it has just one gap. A `filled` square is taken to have a mark already.
fn threat_on(board: &Board, line: Line, filled: Option<Square>) -> Option<Threat> {
    let mut gaps = line
        .squares()
        .filter(|&square| board.get(square).is_none() && Some(square) != filled);
    let gap = gaps.next()?;
    gaps.next().is_none().then_some(Threat { line, gap })
}
