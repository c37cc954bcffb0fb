//! What the player chooses before a game.

use crate::opponent::{Level, Opponent};
use crate::rules::{BoardKind, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) board: BoardKind,
    pub(crate) opponent: Opponent,
    /// The mark that the person prefers against the computer.
    pub(crate) play_as: Mark,
}

impl Default for Settings {
    fn default() -> Self {
        Self { board: BoardKind::CLASSIC, opponent: Opponent::default(), play_as: Mark::X }
    }
}

impl Settings {
    /// The one board and opponent that have ranks.
    pub(super) const RANKED: Self = Self {
        board: BoardKind::Ultimate,
        opponent: Opponent::Computer(Level::Hard),
        play_as: Mark::X,
    };

    pub(crate) fn has_ranks(self) -> bool {
        self.board == Self::RANKED.board && self.opponent == Self::RANKED.opponent
    }

    /// The side that a new game gives. Swap sides, a puzzle or a practice may give the other.
    pub(crate) fn usual_side(self) -> Mark {
        match self.opponent {
            Opponent::Computer(_) => self.play_as,
            Opponent::Human | Opponent::Puzzles => Mark::X,
        }
    }
}
