//! What a person sees in Ultimate without searching.

use crate::rules::ultimate::{LINES, Place, Standing, Three, Ultimate};
use crate::rules::{Line, Mark, Outcome, Square};

/// Whether a `mark` on the empty `square` would take its small board.
pub(crate) fn would_take(board: &Ultimate, mark: Mark, square: Square) -> bool {
    small_line(board, mark, square, 2).is_some()
}

/// The legal moves that take a small board.
pub(crate) fn takings(board: &Ultimate) -> Vec<Square> {
    let mark = board.turn();
    let mut moves = board.legal_moves();
    moves.retain(|&square| would_take(board, mark, square));
    moves
}

pub(crate) fn wins(board: &Ultimate, square: Square) -> bool {
    board
        .play(square)
        .is_ok_and(|after| after.outcome() == Some(Outcome::Win(board.turn())))
}

/// The moves that win the game at once.
pub(crate) fn winning_moves(board: &Ultimate) -> impl Iterator<Item = Square> {
    takings(board).into_iter().filter(|&square| wins(board, square))
}

pub(crate) fn winning_move(board: &Ultimate) -> Option<Square> {
    winning_moves(board).next()
}

/// A line of a small board through the empty `square`, with just `count` marks, all of them `mark`.
pub(crate) fn small_line(
    board: &Ultimate,
    mark: Mark,
    square: Square,
    count: usize,
) -> Option<Line> {
    let small = Place::of(square);
    let line = lines_through(Place::within(square)).find(|line| {
        let marks = line.iter().filter_map(|&place| board.get(small.square(place)));
        marks.clone().count() == count && marks.into_iter().all(|own| own == mark)
    })?;
    Some(small.line(line))
}

/// A line of boards through `small` that `mark` can still make, and holds at least `count` of.
pub(crate) fn board_line(
    board: &Ultimate,
    mark: Mark,
    small: Place,
    count: usize,
) -> Option<Three> {
    lines_through(small).find(|line| {
        let held = line
            .iter()
            .filter(|&&own| board.standing(own) == Standing::Taken(mark));
        held.count() >= count && line.iter().all(|&own| can_have(board, mark, own))
    })
}

/// Whether either player has a line of boards that are all taken or can still be.
pub(crate) fn can_still_make_a_line(board: &Ultimate) -> bool {
    [Mark::X, Mark::O]
        .into_iter()
        .any(|mark| has_line(|small| can_have(board, mark, small)))
}

/// How much a person wants to play `square`: to take a board, then to save one, then to threaten.
pub(super) fn appeal(board: &Ultimate, square: Square) -> impl Ord + use<> {
    let us = board.turn();
    let takes = would_take(board, us, square);
    let saves = would_take(board, us.other(), square);
    let threatens = small_line(board, us, square, 1).is_some();
    (takes, saves, threatens)
}

/// Whether `mark` holds the `small` board, or can still take it.
fn can_have(board: &Ultimate, mark: Mark, small: Place) -> bool {
    match board.standing(small) {
        Standing::Open => has_line(|place| board.get(small.square(place)) != Some(mark.other())),
        standing => standing == Standing::Taken(mark),
    }
}

fn lines_through(place: Place) -> impl Iterator<Item = Three> {
    LINES.iter().copied().filter(move |line| line.contains(&place))
}

fn has_line(test: impl Fn(Place) -> bool) -> bool {
    LINES.iter().any(|line| line.iter().copied().all(&test))
}
