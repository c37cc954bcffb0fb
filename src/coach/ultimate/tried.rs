//! A move of Ultimate, with the boards before and after it, and what can be seen on those.

use crate::analysis::tactics::ultimate::{small_line, takings};
use crate::rules::ultimate::Ultimate;
use crate::rules::{Line, Square};

pub(super) struct Tried {
    pub(super) before: Ultimate,
    pub(super) square: Square,
    pub(super) after: Ultimate,
}

impl Tried {
    pub(super) fn new(before: &Ultimate, square: Square) -> Option<Self> {
        Some(Self { before: *before, square, after: before.play(square).ok()? })
    }

    pub(super) fn taken_line(&self) -> Option<Line> {
        small_line(&self.before, self.before.turn(), self.square, 2)
    }

    pub(super) fn blocked_line(&self) -> Option<Line> {
        small_line(&self.before, self.after.turn(), self.square, 2)
    }

    /// Two in a row that it makes.
    pub(super) fn threat(&self) -> Option<Line> {
        small_line(&self.before, self.before.turn(), self.square, 1)
    }

    pub(super) fn gives_free_choice(&self) -> bool {
        self.after.outcome().is_none() && self.after.sent_to().is_none()
    }

    /// Whether it sends them to one board, where every move gives a board or a free choice.
    pub(super) fn leaves_only_gifts(&self) -> bool {
        self.after.sent_to().is_some()
            && self.every_reply(|reply| reply.gives_a_board() || reply.gives_free_choice())
    }

    pub(super) fn gives_a_board(&self) -> bool {
        !takings(&self.after).is_empty()
    }

    pub(super) fn every_reply(&self, test: impl Fn(&Self) -> bool) -> bool {
        self.after.outcome().is_none() && Self::all(&self.after).all(|reply| test(&reply))
    }

    pub(super) fn all(board: &Ultimate) -> impl Iterator<Item = Self> {
        board.legal_moves().into_iter().filter_map(|square| Self::new(board, square))
    }
}
