//! The games within reach of Undo and Redo.

use super::round::{Kind, Round};

/// Enough for any lesson, and few enough for the save to stay small.
const MOST_KEPT: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rounds {
    /// Undo reaches the last of these first. A practice comes straight after its origin.
    pub(crate) earlier: Vec<Round>,
    pub(crate) current: Round,
    /// The games that Undo has left. Redo reaches the last of these first.
    pub(crate) later: Vec<Round>,
}

impl Rounds {
    /// Of the games before `round`, only the last that anyone would miss stays, with its origins.
    pub(super) fn start(&mut self, round: Round) {
        let left = self.enter(round);
        // Undo always leads out of a paste, if only to an empty board.
        if left.is_worth_keeping() || (self.earlier.is_empty() && self.current.kind == Kind::Pasted)
        {
            self.earlier.push(left);
        }
        let origin = self.earlier.iter().rposition(|round| !round.is_practice());
        self.earlier.drain(..origin.unwrap_or(0));
    }

    /// Goes on to `practice`, and keeps the game that it came from.
    pub(super) fn branch(&mut self, practice: Round) {
        let left = self.enter(practice);
        self.earlier.push(left);
        let oldest = self.earlier.iter().position(Round::is_practice);
        if let Some(oldest) = oldest.filter(|_| self.earlier.len() > MOST_KEPT) {
            self.earlier.remove(oldest);
        }
    }

    pub(super) fn go_back(&mut self) -> Option<()> {
        self.later.push(std::mem::replace(&mut self.current, self.earlier.pop()?));
        Some(())
    }

    pub(super) fn go_forward(&mut self) -> Option<()> {
        self.earlier.push(std::mem::replace(&mut self.current, self.later.pop()?));
        Some(())
    }

    /// The game in hand or, if that is a practice, the one that it came from.
    pub(super) fn parent(&self) -> &Round {
        let mut rounds = [&self.current].into_iter().chain(self.earlier.iter().rev());
        rounds.find(|round| !round.is_practice()).unwrap_or(&self.current)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        self.earlier.iter_mut().chain([&mut self.current]).chain(&mut self.later)
    }

    fn enter(&mut self, round: Round) -> Round {
        self.later.clear();
        std::mem::replace(&mut self.current, round)
    }
}
