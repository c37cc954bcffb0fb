//! One game of a series: who plays it, where it came from, and whether it counts.

use super::score::{Contest, Players, Point, Table};
use crate::game::{Game, Move, Person};
use crate::opponent::{Level, Opponent};
use crate::rules::{BoardKind, Illegal, Mark, Outcome, Square};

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
    /// The side that a game with these settings gives, unless it has a reason for the other.
    pub(crate) fn usual_side(self) -> Mark {
        if matches!(self.opponent, Opponent::Computer(_)) { self.play_as } else { Mark::X }
    }
}

/// A board and an opponent. Each keeps its own unfinished game.
pub(super) type Seat = (BoardKind, Opponent);

/// What a round is. It decides who plays, and whether the round counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// One that ended before its score was reset counts again once a new move is made in it.
    Played {
        players: Players,
        is_before_reset: bool,
    },
    /// It is for two people.
    Pasted,
    /// It left a game or a puzzle after `branch` moves.
    Practice {
        contest: Contest,
        branch: usize,
    },
    /// Its board is empty until the computer has made one.
    AwaitingPuzzle,
    Puzzle(Verdict),
}

/// A puzzle never goes back to being open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Open,
    Solved,
    Missed,
    /// Its board came up in another game, where the coach helps for free.
    NotCounted,
    /// It had counted when its score was reset.
    BeforeReset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) kind: Kind,
    pub(crate) play_as: Mark,
    /// The mark whose wins the score lists first: the person's, or the first of two people's.
    pub(crate) side: Mark,
    /// Another game has since been played on its board against its opponent.
    pub(crate) is_replaced: bool,
}

impl Round {
    /// Two people who swap sides have numbers.
    pub(crate) fn new(settings: Settings, swaps_sides: bool) -> Self {
        let kind = match Contest::against(settings.opponent).numbered(swaps_sides) {
            Contest::Games(players) => Kind::Played { players, is_before_reset: false },
            Contest::Puzzles => Kind::AwaitingPuzzle,
        };
        let (game, side) = (Game::new(settings.board), settings.usual_side());
        Self { game, kind, play_as: settings.play_as, side, is_replaced: false }
    }

    pub(crate) fn settings(&self) -> Settings {
        let (board, contest) = self.table();
        Settings { board, opponent: contest.opponent(), play_as: self.play_as }
    }

    pub(crate) fn contest(&self) -> Contest {
        match self.kind {
            Kind::Played { players, .. } => Contest::Games(players),
            Kind::Pasted => Contest::Games(Players::XAndO),
            Kind::Practice { contest, .. } => contest,
            Kind::AwaitingPuzzle | Kind::Puzzle(_) => Contest::Puzzles,
        }
    }

    pub(crate) fn opponent(&self) -> Opponent {
        self.contest().opponent()
    }

    /// The mark that the computer plays, if it plays.
    pub(crate) fn computer(&self) -> Option<Mark> {
        self.opponent().level().map(|_| self.side.other())
    }

    /// Who plays against the computer, if it plays.
    pub(crate) fn person(&self) -> Option<Person> {
        let first_move =
            self.game.number_after(self.borrowed_moves().min(self.game.played().len()));
        self.computer().map(|_| Person { mark: self.side, first_move })
    }

    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        self.opponent().level().filter(|_| self.game.position().to_move() == self.computer())
    }

    /// Once the person has beaten the computer, the level above.
    pub(crate) fn next_level(&self) -> Option<Level> {
        let Kind::Played { players: Players::YouAndComputer(level), .. } = self.kind else {
            return None;
        };
        level.harder().filter(|_| self.game.position().outcome() == Some(Outcome::Win(self.side)))
    }

    pub(crate) fn a_person_made(&self, mv: &Move) -> bool {
        Some(mv.mark()) != self.computer()
    }

    /// In a practice, how many of its moves were made in the game that it came from.
    pub(crate) fn branch(&self) -> Option<usize> {
        if let Kind::Practice { branch, .. } = self.kind { Some(branch) } else { None }
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.branch().is_some()
    }

    /// The first move that a person has made in a practice, until there is a second.
    pub(crate) fn attempt(&self) -> Option<Move> {
        let mut own =
            self.game.played().iter().skip(self.branch()?).filter(|mv| self.a_person_made(mv));
        own.next().copied().filter(|_| own.next().is_none())
    }

    /// Whether it is a puzzle, or a practice of one.
    pub(crate) fn is_puzzle(&self) -> bool {
        self.contest() == Contest::Puzzles
    }

    /// The person, once there is a puzzle on the board.
    pub(crate) fn puzzler(&self) -> Option<Person> {
        self.person().filter(|_| self.is_puzzle() && self.kind != Kind::AwaitingPuzzle)
    }

    /// Whether it is a puzzle that has yet to count.
    pub(crate) fn is_open_puzzle(&self) -> bool {
        self.kind == Kind::Puzzle(Verdict::Open)
    }

    /// Only the first verdict on a puzzle stands.
    pub(super) fn settle_puzzle(&mut self, verdict: Verdict) {
        if self.is_open_puzzle() {
            self.kind = Kind::Puzzle(verdict);
        }
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), Illegal> {
        self.game.play(square)?;
        if let Kind::Played { is_before_reset, .. } = &mut self.kind {
            *is_before_reset = false;
        } else if self.game.position().outcome() == Some(Outcome::Win(self.side)) {
            self.settle_puzzle(Verdict::Solved);
        }
        Ok(())
    }

    /// How many moves had been played when a person last had the turn in this round.
    pub(super) fn previous_turn(&self) -> Option<usize> {
        let moves = self.game.played().iter().rposition(|mv| self.a_person_made(mv));
        moves.filter(|&moves| moves >= self.borrowed_moves())
    }

    /// Redoes a move, and the computer's reply to it.
    pub(super) fn redo_turn(&mut self) {
        while self.game.redo() && self.computer_to_move().is_some() {}
    }

    /// Redoes all that Undo took back, unless that would end the game and so move the score.
    pub(super) fn restore(&mut self) {
        while !self.game.undone().any(Move::ends_the_game) && self.game.redo() {}
    }

    /// Pastes and practices are played on the side, so they have none.
    pub(super) fn seat(&self) -> Option<Seat> {
        let is_aside = matches!(self.kind, Kind::Pasted | Kind::Practice { .. });
        (!is_aside).then(|| (self.game.position().kind(), self.opponent()))
    }

    /// Whether there is something to go on with. A finished game that Undo has emptied is not that.
    pub(super) fn is_unfinished(&self) -> bool {
        let is_emptied =
            self.previous_turn().is_none() && self.game.undone().any(Move::ends_the_game);
        self.is_worth_keeping() && self.game.position().outcome().is_none() && !is_emptied
    }

    /// Whether anyone would miss this game.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let moves = self.game.played().iter().chain(self.game.undone());
        matches!(self.kind, Kind::Pasted | Kind::Puzzle(_))
            || moves.skip(self.borrowed_moves()).any(|mv| self.a_person_made(mv))
    }

    pub(super) fn table(&self) -> Table {
        (self.game.position().kind(), self.contest())
    }

    /// What this game adds to the score as it stands.
    pub(super) fn point(&self) -> Option<Point> {
        match (self.kind, self.game.position().outcome()) {
            (Kind::Played { is_before_reset: false, .. }, Some(outcome)) => Some(match outcome {
                Outcome::Win(mark) if mark == self.side => Point::Win,
                Outcome::Win(_) => Point::Loss,
                Outcome::Draw => Point::Draw,
            }),
            (Kind::Puzzle(Verdict::Solved), _) => Some(Point::Win),
            (Kind::Puzzle(Verdict::Missed), _) => Some(Point::Loss),
            _ => None,
        }
    }

    /// Takes its point out of play, because the score that held it is being reset.
    pub(super) fn stop_counting(&mut self) {
        match &mut self.kind {
            Kind::Played { is_before_reset, .. } => *is_before_reset = true,
            Kind::Puzzle(verdict) => *verdict = Verdict::BeforeReset,
            Kind::Pasted | Kind::Practice { .. } | Kind::AwaitingPuzzle => {}
        }
    }

    fn borrowed_moves(&self) -> usize {
        self.branch().unwrap_or(0)
    }
}
