//! One game of a series: who plays it, where it came from, and whether it counts.

use super::score::{Point, Table};
use crate::game::{Game, Move, Person};
use crate::opponent::{Level, Opponent};
use crate::rules::{Mark, MoveError, Outcome, Square, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) variant: Variant,
    pub(crate) opponent: Opponent,
    /// The mark that the person prefers against the computer.
    pub(crate) play_as: Mark,
}

impl Default for Settings {
    fn default() -> Self {
        Self { variant: Variant::default(), opponent: Opponent::default(), play_as: Mark::X }
    }
}

impl Settings {
    /// The side that a game with these settings gives, unless it has a reason for the other.
    pub(crate) fn usual_side(self) -> Mark {
        if matches!(self.opponent, Opponent::Computer(_)) { self.play_as } else { Mark::X }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Played,
    Pasted,
    /// It left another game after this many moves.
    Practice {
        branch: usize,
    },
    /// Its board is empty until the puzzle has been made.
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    Counts,
    /// It ended before the score was reset. A game counts again once a new move is made in it.
    BeforeReset,
    /// A puzzle never goes back from one of these three to counting.
    Solved,
    Missed,
    /// It was left for a practice, which would be a way to get help unseen.
    Practised,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) opponent: Opponent,
    pub(crate) play_as: Mark,
    /// The mark whose wins the score lists first: the person's, or the first of two people's.
    pub(crate) side: Mark,
    pub(crate) origin: Origin,
    pub(crate) scoring: Scoring,
}

impl Round {
    pub(crate) fn new(settings: Settings) -> Self {
        let Settings { variant, opponent, play_as } = settings;
        let origin = if opponent == Opponent::Puzzles { Origin::Puzzle } else { Origin::Played };
        let (game, side) = (Game::new(variant), settings.usual_side());
        Self { game, opponent, play_as, side, origin, scoring: Scoring::Counts }
    }

    pub(crate) fn settings(&self) -> Settings {
        let variant = self.game.board().variant();
        Settings { variant, opponent: self.opponent, play_as: self.play_as }
    }

    /// The mark that the computer plays, if it plays.
    pub(crate) fn computer(&self) -> Option<Mark> {
        self.opponent.level().map(|_| self.side.other())
    }

    /// Who plays against the computer, if it plays.
    pub(crate) fn person(&self) -> Option<Person> {
        let first_move = self.game.board_after(self.borrowed_moves()).marks_played() + 1;
        self.computer().map(|_| Person { mark: self.side, first_move })
    }

    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        self.opponent.level().filter(|_| self.game.board().to_move() == self.computer())
    }

    pub(crate) fn is_persons(&self, mv: &Move) -> bool {
        Some(mv.mark()) != self.computer()
    }

    /// In a practice, how many of its moves were made in the game that it came from.
    pub(crate) fn branch(&self) -> Option<usize> {
        if let Origin::Practice { branch } = self.origin { Some(branch) } else { None }
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.branch().is_some()
    }

    /// Whether it is a puzzle, or a practice of one.
    pub(crate) fn is_puzzle(&self) -> bool {
        self.opponent == Opponent::Puzzles
    }

    /// The person, once there is a puzzle on the board.
    pub(crate) fn puzzler(&self) -> Option<Person> {
        self.person().filter(|_| self.is_puzzle() && !self.awaits_puzzle())
    }

    pub(crate) fn awaits_puzzle(&self) -> bool {
        self.origin == Origin::Puzzle && self.game.start().marks_played() == 0
    }

    /// Whether it is a puzzle that has yet to count.
    pub(crate) fn is_open_puzzle(&self) -> bool {
        self.origin == Origin::Puzzle && self.scoring == Scoring::Counts && !self.awaits_puzzle()
    }

    /// Only the first verdict on a puzzle stands.
    pub(super) fn settle_puzzle(&mut self, verdict: Scoring) {
        if self.is_open_puzzle() {
            self.scoring = verdict;
        }
    }

    pub(crate) fn is_pasted(&self) -> bool {
        self.origin == Origin::Pasted
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), MoveError> {
        self.game.play(square)?;
        if self.origin == Origin::Played {
            self.scoring = Scoring::Counts;
        } else if self.game.board().outcome() == Some(Outcome::Win(self.side)) {
            self.settle_puzzle(Scoring::Solved);
        }
        Ok(())
    }

    /// How many moves had been played when a person last had the turn in this round.
    pub(super) fn previous_turn(&self) -> Option<usize> {
        let moves = self.game.played().iter().rposition(|mv| self.is_persons(mv));
        moves.filter(|&moves| moves >= self.borrowed_moves())
    }

    /// Redoes a move, and the computer's reply to it.
    pub(super) fn redo_turn(&mut self) {
        while self.game.redo() && self.computer_to_move().is_some() {}
    }

    /// Whether anyone would miss this game.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let moves = self.game.played().iter().chain(self.game.undone());
        self.is_pasted()
            || (self.origin == Origin::Puzzle && !self.awaits_puzzle())
            || moves.skip(self.borrowed_moves()).any(|mv| self.is_persons(mv))
    }

    pub(super) fn table(&self) -> Table {
        (self.game.board().variant(), self.opponent)
    }

    /// What this game adds to the score as it stands.
    pub(super) fn point(&self) -> Option<Point> {
        match (self.origin, self.scoring, self.game.board().outcome()) {
            (Origin::Played, Scoring::Counts, Some(outcome)) => Some(match outcome {
                Outcome::Win(mark) if mark == self.side => Point::Win,
                Outcome::Win(_) => Point::Loss,
                Outcome::Draw => Point::Draw,
            }),
            (Origin::Puzzle, Scoring::Solved, _) => Some(Point::Win),
            (Origin::Puzzle, Scoring::Missed, _) => Some(Point::Loss),
            _ => None,
        }
    }

    fn borrowed_moves(&self) -> usize {
        self.branch().unwrap_or(0)
    }
}
