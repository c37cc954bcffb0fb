//! A move of Ultimate, with the boards before and after it, and what can be seen on those.

use crate::analysis::tactics::ultimate::{small_line, takings};
use crate::rules::ultimate::{Place, Ultimate};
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

    /// The line by which it takes its small board.
    pub(super) fn taken_line(&self) -> Option<Line> {
        small_line(&self.before, self.before.turn(), self.square, 2)
    }

    /// The other player's two in a row that it blocks.
    pub(super) fn blocked_line(&self) -> Option<Line> {
        small_line(&self.before, self.after.turn(), self.square, 2)
    }

    /// The line in which it makes two in a row.
    pub(super) fn threat(&self) -> Option<Line> {
        small_line(&self.before, self.before.turn(), self.square, 1)
    }

    pub(super) fn gives_free_choice(&self) -> bool {
        self.after.outcome().is_none() && self.after.sent_to().is_none()
    }

    /// Whether it sends the other player to one board, where every move gives a board or a free
    /// choice.
    pub(super) fn leaves_only_gifts(&self) -> bool {
        self.after.sent_to().is_some()
            && self.every_reply(|reply| reply.gives_a_board() || reply.gives_free_choice())
    }

    /// Whether some reply takes the small board at `place`.
    pub(super) fn lets_them_take(&self, place: Place) -> bool {
        takings(&self.after)
            .into_iter()
            .any(|reply| Place::of(reply) == place)
    }

    pub(super) fn gives_a_board(&self) -> bool {
        !takings(&self.after).is_empty()
    }

    pub(super) fn every_reply(&self, test: impl Fn(&Self) -> bool) -> bool {
        self.after.outcome().is_none() && Self::all(&self.after).all(|reply| test(&reply))
    }

    /// Every legal move on `board`.
    pub(super) fn all(board: &Ultimate) -> impl Iterator<Item = Self> {
        board
            .legal_moves()
            .into_iter()
            .filter_map(|square| Self::new(board, square))
    }
}
