//! A move of Ultimate, with the boards before and after it, and what can be seen on those.

use crate::analysis::tactics::ultimate::{small_line, takings};
use crate::rules::ultimate::{Place, Standing, Ultimate};
use crate::rules::{Line, Mark, Outcome, Square};

/// "They" are the other player.
#[derive(Clone, Copy)]
pub(super) struct Tried {
    pub(super) before: Ultimate,
    pub(super) square: Square,
    pub(super) after: Ultimate,
}

impl Tried {
    /// `square` must be a legal move.
    pub(super) fn new(before: &Ultimate, square: Square) -> Self {
        let after = before.play(square).expect("the coach only tries legal moves");
        Self { before: *before, square, after }
    }

    /// The moves on `board` that take a small board.
    pub(super) fn takings(board: &Ultimate) -> impl Iterator<Item = Self> {
        takings(board).into_iter().map(|square| Self::new(board, square))
    }

    pub(super) fn replies(&self) -> impl Iterator<Item = Self> {
        let squares = self.after.legal_moves();
        squares.into_iter().map(|square| Self::new(&self.after, square))
    }

    pub(super) fn us(&self) -> Mark {
        self.before.turn()
    }

    pub(super) fn them(&self) -> Mark {
        self.us().other()
    }

    /// The small board that it is in.
    pub(super) fn place(&self) -> Place {
        Place::of(self.square)
    }

    pub(super) fn wins(&self) -> bool {
        self.after.outcome() == Some(Outcome::Win(self.us()))
    }

    /// The line by which it takes its small board.
    pub(super) fn taken_line(&self) -> Option<Line> {
        small_line(&self.before, self.us(), self.square, 2)
    }

    /// Their two in a row that it blocks.
    pub(super) fn blocked_line(&self) -> Option<Line> {
        small_line(&self.before, self.them(), self.square, 2)
    }

    /// The line in which it makes two in a row.
    pub(super) fn threat(&self) -> Option<Line> {
        small_line(&self.before, self.us(), self.square, 1)
    }

    pub(super) fn gives_free_choice(&self) -> bool {
        self.after.outcome().is_none() && self.after.sent_to().is_none()
    }

    pub(super) fn gives_a_board(&self) -> bool {
        !takings(&self.after).is_empty()
    }

    /// Whether it gives them a board or a free choice.
    pub(super) fn gives_something(&self) -> bool {
        self.gives_free_choice() || self.gives_a_board()
    }

    pub(super) fn lets_them_take(&self, place: Place) -> bool {
        Self::takings(&self.after).any(|reply| reply.place() == place)
    }

    /// Whether the game goes on, and every reply passes `test`.
    pub(super) fn forces(&self, test: impl Fn(&Self) -> bool) -> bool {
        self.after.outcome().is_none() && self.replies().all(|reply| test(&reply))
    }
}

/// A line of the `small` board in which `mark` has two in a row, if that board is still open.
pub(super) fn open_pair(board: &Ultimate, mark: Mark, small: Place) -> Option<Line> {
    if board.standing(small) != Standing::Open {
        return None;
    }
    let mut empty = small.squares().filter(|&square| board.get(square).is_none());
    empty.find_map(|gap| small_line(board, mark, gap, 2))
}
