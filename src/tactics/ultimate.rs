//! What a person sees in Ultimate without searching.

use crate::rules::ultimate::{LINES, Place, Standing, Ultimate};
use crate::rules::{Mark, Square};

/// Whether a `mark` on the empty `square` would take its small board.
pub(crate) fn would_take(board: &Ultimate, mark: Mark, square: Square) -> bool {
    let is_own = |place| {
        place == Place::within(square) || board.get(Place::of(square).square(place)) == Some(mark)
    };
    has_line(is_own)
}

/// Whether either player has a line of boards that are all taken or can still be.
pub(super) fn can_still_make_a_line(board: &Ultimate) -> bool {
    let can_have = |mark: Mark, small: Place| match board.standing(small) {
        Standing::Open => has_line(|place| board.get(small.square(place)) != Some(mark.other())),
        standing => standing == Standing::Taken(mark),
    };
    [Mark::X, Mark::O].into_iter().any(|mark| has_line(|small| can_have(mark, small)))
}

fn has_line(test: impl Fn(Place) -> bool) -> bool {
    LINES.iter().any(|line| line.iter().copied().all(&test))
}
