//! What a move of Ultimate hands to the other player.

use super::tried::{Tried, open_pair};
use crate::analysis::tactics::ultimate::board_line;
use crate::rules::ultimate::{Place, Three};
use crate::rules::{Line, Mark};

/// The worst thing that a move gives away. "They" are the other player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Price {
    /// They can take this board, and win by it.
    Game(Place, Entry),
    /// They can take this board, and no other.
    Board(Place, Entry),
    /// They have a free choice, and can take any one of so many boards.
    AnyOfBoards(usize),
    /// They have a free choice, and can take nothing.
    Choice,
}

/// How a player comes to play in a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Entry {
    Sent,
    FreeChoice,
}

impl Price {
    /// Whether the other player is sent to a closed board.
    pub(crate) fn gives_free_choice(self) -> bool {
        !matches!(self, Self::Game(_, Entry::Sent) | Self::Board(_, Entry::Sent))
    }
}

impl Tried {
    pub(super) fn price(&self) -> Option<Price> {
        let entry = if self.gives_free_choice() { Entry::FreeChoice } else { Entry::Sent };
        if let Some(winning) = Self::takings(&self.after).find(Self::wins) {
            return Some(Price::Game(winning.place(), entry));
        }
        match self.boards_given()[..] {
            [] if entry == Entry::Sent => None,
            [] => Some(Price::Choice),
            [only] => Some(Price::Board(only, entry)),
            ref several => Some(Price::AnyOfBoards(several.len())),
        }
    }

    /// The small boards that a reply can take.
    fn boards_given(&self) -> Vec<Place> {
        let mut places: Vec<Place> =
            Self::takings(&self.after).map(|reply| reply.place()).collect();
        places.sort();
        places.dedup();
        places
    }

    /// The lines that they could complete, as `price` has it.
    pub(super) fn lines_given(&self, price: Price) -> Vec<(Mark, Line)> {
        let places = match price {
            Price::Game(place, _) => vec![place],
            _ => self.boards_given(),
        };
        let pair_in = |place| open_pair(&self.after, self.them(), place);
        places
            .into_iter()
            .filter_map(pair_in)
            .map(|line| (self.them(), line))
            .collect()
    }

    /// The line of boards that they could complete.
    pub(super) fn line_of_boards_given(&self, price: Price) -> Option<(Mark, Three)> {
        let Price::Game(place, _) = price else { return None };
        Some((self.them(), board_line(&self.after, self.them(), place, 2)?))
    }
}
