//! One game of a series, with who plays it and whether it counts.

use super::score::{Point, Table};
use crate::game::Game;
use crate::names::Named;
use crate::opponent::{Level, Opponent};
use crate::rules::{Board, Mark, MoveError, Outcome, Square, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) variant: Variant,
    pub(crate) opponent: Opponent,
    /// The person's mark against the computer.
    pub(crate) play_as: Mark,
}

impl Default for Settings {
    fn default() -> Self {
        Self { variant: Variant::default(), opponent: Opponent::default(), play_as: Mark::X }
    }
}

impl Settings {
    /// The computer's level, if it is the one that plays `mark`.
    pub(crate) fn computer_for(self, mark: Mark) -> Option<Level> {
        match self.opponent {
            Opponent::Computer(level) if mark != self.play_as => Some(level),
            _ => None,
        }
    }

    /// The mark whose wins the score lists first: X, or the person's against the computer.
    pub(crate) fn first_in_score(self) -> Mark {
        match self.opponent {
            Opponent::Human => Mark::X,
            Opponent::Computer(_) => self.play_as,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scoring {
    #[default]
    Counts,
    Pasted,
    /// It ended before the score was reset. Played on differently, it counts again.
    BeforeReset,
}

impl Named for Scoring {
    const CHOICES: &[Self] = &[Self::Counts, Self::Pasted, Self::BeforeReset];

    fn name(self) -> &'static str {
        match self {
            Self::Counts => "counts",
            Self::Pasted => "pasted",
            Self::BeforeReset => "before-reset",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) opponent: Opponent,
    pub(crate) play_as: Mark,
    pub(crate) scoring: Scoring,
}

impl Round {
    pub(super) fn new(Settings { variant, opponent, play_as }: Settings) -> Self {
        Self { game: Game::new(variant), opponent, play_as, scoring: Scoring::Counts }
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings {
            variant: self.game.board().variant(),
            opponent: self.opponent,
            play_as: self.play_as,
        }
    }

    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        self.settings().computer_for(self.game.board().to_move()?)
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), MoveError> {
        self.game.play(square)?;
        if self.scoring == Scoring::BeforeReset {
            self.scoring = Scoring::Counts;
        }
        Ok(())
    }

    /// How many moves had been played when a person last had the turn.
    pub(super) fn previous_turn(&self) -> Option<usize> {
        self.game.played().iter().rposition(|turn| self.is_persons_turn(&turn.before))
    }

    /// Redoes a move, and the computer's reply to it.
    pub(super) fn redo_turn(&mut self) {
        while self.game.redo().is_some() && self.computer_to_move().is_some() {}
    }

    /// Whether anyone would miss this game.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let mut turns = self.game.played().iter().chain(self.game.undone());
        self.scoring == Scoring::Pasted || turns.any(|turn| self.is_persons_turn(&turn.before))
    }

    pub(super) fn table(&self) -> Table {
        (self.game.board().variant(), self.opponent)
    }

    /// What this game adds to the score as it stands.
    pub(super) fn point(&self) -> Option<Point> {
        let outcome = self.game.board().outcome().filter(|_| self.scoring == Scoring::Counts)?;
        Some(match outcome {
            Outcome::Win(mark) if mark == self.settings().first_in_score() => Point::Win,
            Outcome::Win(_) => Point::Loss,
            Outcome::Draw => Point::Draw,
        })
    }

    fn is_persons_turn(&self, board: &Board) -> bool {
        self.settings().computer_for(board.turn()).is_none()
    }
}
