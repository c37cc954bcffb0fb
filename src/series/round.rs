//! One game of a series: who plays it, where it came from, and whether it counts.

use super::score::{Contest, Players, Point, Table};
use crate::game::{Game, Move, Person};
use crate::opponent::{Level, Opponent};
use crate::rules::{AnyMoveError, BoardKind, Mark, Outcome, Square};

/// A game this short is quicker to play again than to read about.
const FEW_MOVES: usize = 3;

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

/// A board and an opponent. Choosing them returns to an unfinished game there.
pub(super) type Seat = (BoardKind, Opponent);

/// What a round is. It decides who plays, and whether the round counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundKind {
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
        purpose: Purpose,
    },
    /// Its board is empty until the computer has made one.
    AwaitingPuzzle,
    Puzzle(Verdict),
}

/// Why a practice left its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// To try another move on an earlier board. Only Undo returns to it.
    Retry,
    /// To go on with another opponent or side. It is kept like any other game.
    Continuation,
}

/// What becomes of an unfinished game once it has left the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Kept,
    /// The player pressed New game on it. Only Undo returns to it.
    GivenUp,
}

/// Puts games in the order in which they were last played. A later one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Recency(pub(crate) u32);

impl Recency {
    pub(super) fn after(newest: Option<Self>) -> Self {
        Self(newest.map_or(1, |Self(count)| count.saturating_add(1)))
    }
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
    pub(crate) kind: RoundKind,
    pub(crate) play_as: Mark,
    /// The mark whose wins the score lists first: the person's, or the first of two people's.
    pub(crate) side: Mark,
    /// When a person last moved in it, or began it as a puzzle or a continuation.
    pub(crate) last_played: Option<Recency>,
    pub(crate) fate: Fate,
}

impl Round {
    /// Two people who swap sides have numbers.
    pub(crate) fn new(settings: Settings, swaps_sides: bool) -> Self {
        let kind = match Contest::against(settings.opponent).numbered(swaps_sides) {
            Contest::Games(players) => RoundKind::Played { players, is_before_reset: false },
            Contest::Puzzles => RoundKind::AwaitingPuzzle,
        };
        let (game, side) = (Game::new(settings.board), settings.usual_side());
        Self { game, kind, play_as: settings.play_as, side, last_played: None, fate: Fate::Kept }
    }

    pub(crate) fn settings(&self) -> Settings {
        let (board, contest) = self.table();
        Settings { board, opponent: contest.opponent(), play_as: self.play_as }
    }

    pub(crate) fn contest(&self) -> Contest {
        match self.kind {
            RoundKind::Played { players, .. } => Contest::Games(players),
            RoundKind::Pasted => Contest::Games(Players::XAndO),
            RoundKind::Practice { contest, .. } => contest,
            RoundKind::AwaitingPuzzle | RoundKind::Puzzle(_) => Contest::Puzzles,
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
        let RoundKind::Played { players: Players::YouAndComputer(level), .. } = self.kind else {
            return None;
        };
        level.harder().filter(|_| self.game.position().outcome() == Some(Outcome::Win(self.side)))
    }

    pub(crate) fn a_person_made(&self, mv: &Move) -> bool {
        Some(mv.mark()) != self.computer()
    }

    /// In a practice, how many of its moves were made in the game that it came from.
    pub(crate) fn branch(&self) -> Option<usize> {
        if let RoundKind::Practice { branch, .. } = self.kind { Some(branch) } else { None }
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
        self.person().filter(|_| self.is_puzzle() && self.kind != RoundKind::AwaitingPuzzle)
    }

    /// Whether it is a puzzle that has yet to count.
    pub(crate) fn is_open_puzzle(&self) -> bool {
        self.kind == RoundKind::Puzzle(Verdict::Open)
    }

    /// Only the first verdict on a puzzle stands.
    pub(super) fn settle_puzzle(&mut self, verdict: Verdict) {
        if self.is_open_puzzle() {
            self.kind = RoundKind::Puzzle(verdict);
        }
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), AnyMoveError> {
        self.game.play(square)?;
        if let RoundKind::Played { is_before_reset, .. } = &mut self.kind {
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

    /// Undo takes back all of a game's moves only to get past it, so they are played again. Those
    /// of a finished game are not, since that would move the score.
    pub(super) fn restore_if_emptied(&mut self) {
        if self.is_emptied() && !self.had_ended() {
            while self.game.redo() {}
        }
    }

    pub(crate) fn seat(&self) -> Seat {
        (self.game.position().kind(), self.opponent())
    }

    /// Whether it is a paste or a practice, which counts for nobody.
    pub(crate) fn is_aside(&self) -> bool {
        matches!(self.kind, RoundKind::Pasted | RoundKind::Practice { .. })
    }

    /// Whether the player has begun it, and there is something to go on with.
    pub(super) fn is_unfinished(&self) -> bool {
        let is_begun = match self.kind {
            RoundKind::Played { .. } | RoundKind::Puzzle(_) => !self.is_blank(),
            RoundKind::Pasted | RoundKind::Practice { purpose: Purpose::Continuation, .. } => {
                self.last_played.is_some()
            }
            RoundKind::Practice { purpose: Purpose::Retry, .. } | RoundKind::AwaitingPuzzle => {
                false
            }
        };
        let is_over =
            self.game.position().outcome().is_some() || (self.is_emptied() && self.had_ended());
        is_begun && !is_over
    }

    /// Whether there is nothing in it that anyone would miss.
    pub(super) fn is_blank(&self) -> bool {
        match self.kind {
            RoundKind::Pasted | RoundKind::Puzzle(_) => false,
            RoundKind::Practice { purpose: Purpose::Continuation, .. } => {
                self.last_played.is_none()
            }
            _ => !self.has_own_move(),
        }
    }

    /// Whether it is a continuation in which nobody has moved, of a game that goes on in `other`.
    pub(super) fn is_mere_copy_of(&self, other: &Self) -> bool {
        matches!(self.kind, RoundKind::Practice { purpose: Purpose::Continuation, .. })
            && !self.has_own_move()
            && other.game.passes_through(self.game.position_after(self.borrowed_moves()))
    }

    /// Whether it is unfinished, and would take a while to play again.
    pub(crate) fn is_long(&self) -> bool {
        self.game.position().outcome().is_none()
            && self.game.played().len() > self.borrowed_moves().saturating_add(FEW_MOVES)
    }

    pub(super) fn is_retry(&self) -> bool {
        matches!(self.kind, RoundKind::Practice { purpose: Purpose::Retry, .. })
    }

    pub(super) fn table(&self) -> Table {
        (self.game.position().kind(), self.contest())
    }

    /// What this game adds to the score as it stands.
    pub(super) fn point(&self) -> Option<Point> {
        match (self.kind, self.game.position().outcome()) {
            (RoundKind::Played { is_before_reset: false, .. }, Some(outcome)) => {
                Some(match outcome {
                    Outcome::Win(mark) if mark == self.side => Point::Win,
                    Outcome::Win(_) => Point::Loss,
                    Outcome::Draw => Point::Draw,
                })
            }
            (RoundKind::Puzzle(Verdict::Solved), _) => Some(Point::Win),
            (RoundKind::Puzzle(Verdict::Missed), _) => Some(Point::Loss),
            _ => None,
        }
    }

    /// Takes its point out of play, because the score that held it is being reset.
    pub(super) fn stop_counting(&mut self) {
        match &mut self.kind {
            RoundKind::Played { is_before_reset, .. } => *is_before_reset = true,
            RoundKind::Puzzle(verdict) => *verdict = Verdict::BeforeReset,
            RoundKind::Pasted | RoundKind::Practice { .. } | RoundKind::AwaitingPuzzle => {}
        }
    }

    /// Whether a person has moved in this round, even if the move was taken back.
    fn has_own_move(&self) -> bool {
        let moves = self.game.played().iter().chain(self.game.undone());
        moves.skip(self.borrowed_moves()).any(|mv| self.a_person_made(mv))
    }

    /// Whether Undo has no move left to take back.
    fn is_emptied(&self) -> bool {
        self.previous_turn().is_none()
    }

    /// Whether Undo has taken back the move that ended it.
    fn had_ended(&self) -> bool {
        self.game.undone().any(Move::ends_the_game)
    }

    fn borrowed_moves(&self) -> usize {
        self.branch().unwrap_or(0)
    }
}
