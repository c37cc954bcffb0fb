//! One game of a series: who plays it, where it came from, and whether it counts.

use super::score::{Point, ScoreKey};
use super::settings::Settings;
use crate::game::{Game, Move, Person};
use crate::opponent::{Level, Opponent, Rank};
use crate::rules::{AnyMoveError, Mark, Outcome, Square};

/// A game this short is quicker to play again than to read about.
const FEW_MOVES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) kind: RoundKind,
    pub(crate) opponent: Opponent,
    /// Only a round against Hard on Ultimate has one.
    pub(crate) rank: Option<Rank>,
    /// The mark that the person prefers against the computer. The next game is made from it.
    pub(crate) play_as: Mark,
    /// The mark that the person has in this game. With two people, it is Player 1's, or else X.
    pub(crate) side: Mark,
    /// Whether its two people are called Player 1 and Player 2, because they take turns to be X.
    pub(crate) is_numbered: bool,
    /// When a person last moved in it, or began it as a puzzle or a continuation. Without it, a
    /// paste or a continuation is not kept.
    pub(crate) last_played: Option<Recency>,
    pub(crate) fate: Fate,
}

/// Where a round came from, which decides whether it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundKind {
    /// An ordinary game. One that ended before its score was reset does not count, until a new move
    /// is made in it.
    Played {
        is_before_reset: bool,
    },
    /// It is for two people, and counts for nobody.
    Pasted,
    /// It began as a copy of the first `branch` moves of another round, and counts for nobody.
    Practice {
        branch: usize,
        purpose: Purpose,
    },
    /// Its board is empty until the computer has made a puzzle.
    AwaitingPuzzle,
    Puzzle(PuzzleResult),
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

/// Whether a puzzle has counted, and how. It never goes back to being open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleResult {
    /// It has yet to count.
    Open,
    Solved,
    Missed,
    /// Its board came up in another game, where the coach helps for free.
    Revealed,
    /// It had counted when its score was reset.
    BeforeReset,
}

impl Round {
    pub(crate) fn new(settings: Settings, swaps_sides: bool, rank: Rank) -> Self {
        let kind = match settings.opponent {
            Opponent::Human | Opponent::Computer(_) => RoundKind::Played { is_before_reset: false },
            Opponent::Puzzles => RoundKind::AwaitingPuzzle,
        };
        Self {
            game: Game::new(settings.board),
            kind,
            opponent: settings.opponent,
            rank: settings.has_ranks().then_some(rank),
            play_as: settings.play_as,
            side: settings.usual_side(),
            is_numbered: swaps_sides && settings.opponent == Opponent::Human,
            last_played: None,
            fate: Fate::Kept,
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        let board = self.game.position().kind();
        Settings { board, opponent: self.opponent, play_as: self.play_as }
    }

    pub(crate) fn has_board_and_opponent_of(&self, settings: Settings) -> bool {
        self.game.position().kind() == settings.board && self.opponent == settings.opponent
    }

    /// The mark that the computer plays, if it plays.
    pub(crate) fn computer(&self) -> Option<Mark> {
        (self.opponent != Opponent::Human).then_some(self.side.other())
    }

    /// Who plays against the computer, if it plays.
    pub(crate) fn person(&self) -> Option<Person> {
        self.computer()?;
        let copied_moves = self.copied_moves().min(self.game.played().len());
        Some(Person { mark: self.side, first_move: self.game.number_after(copied_moves) })
    }

    /// The computer's level, if it is its turn.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        if self.game.position().to_move() != self.computer() {
            return None;
        }
        self.opponent.level()
    }

    /// Once the person has beaten the computer, the level above. Where there are ranks, those come
    /// first.
    pub(crate) fn next_level(&self) -> Option<Level> {
        if self.rank.is_some_and(|rank| rank < Rank::HIGHEST) {
            return None;
        }
        let has_won = self.game.position().outcome() == Some(Outcome::Win(self.side));
        match self.opponent {
            Opponent::Computer(level) if has_won && !self.is_paste_or_practice() => level.harder(),
            _ => None,
        }
    }

    pub(crate) fn a_person_made(&self, mv: &Move) -> bool {
        Some(mv.mark()) != self.computer()
    }

    /// In a practice, how many of its moves were made in the game that it came from.
    pub(crate) fn branch(&self) -> Option<usize> {
        match self.kind {
            RoundKind::Practice { branch, .. } => Some(branch),
            _ => None,
        }
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.branch().is_some()
    }

    /// The first move that a person has made in a practice, until there is a second.
    pub(crate) fn attempt(&self) -> Option<Move> {
        let since_branch = self.game.played().iter().skip(self.branch()?);
        let own_moves: Vec<&Move> = since_branch.filter(|mv| self.a_person_made(mv)).collect();
        match own_moves[..] {
            [&only] => Some(only),
            _ => None,
        }
    }

    /// Whether it is a puzzle, or a practice of one.
    pub(crate) fn is_puzzle(&self) -> bool {
        self.opponent == Opponent::Puzzles
    }

    /// The person, once there is a puzzle on the board.
    pub(crate) fn puzzler(&self) -> Option<Person> {
        if !self.is_puzzle() || self.kind == RoundKind::AwaitingPuzzle {
            return None;
        }
        self.person()
    }

    /// Whether it is a puzzle that has yet to count.
    pub(crate) fn is_open_puzzle(&self) -> bool {
        self.kind == RoundKind::Puzzle(PuzzleResult::Open)
    }

    /// Only the first verdict on a puzzle stands.
    pub(super) fn settle_puzzle(&mut self, verdict: PuzzleResult) {
        if self.is_open_puzzle() {
            self.kind = RoundKind::Puzzle(verdict);
        }
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), AnyMoveError> {
        self.game.play(square)?;
        if let RoundKind::Played { is_before_reset } = &mut self.kind {
            *is_before_reset = false;
        } else if self.game.position().outcome() == Some(Outcome::Win(self.side)) {
            self.settle_puzzle(PuzzleResult::Solved);
        }
        Ok(())
    }

    /// How many moves had been played when a person last had the turn in this round.
    pub(super) fn previous_turn(&self) -> Option<usize> {
        let moves = self.game.played().iter().rposition(|mv| self.a_person_made(mv));
        moves.filter(|&moves| moves >= self.copied_moves())
    }

    /// Redoes a move, and the computer's reply to it.
    pub(super) fn redo_turn(&mut self) {
        self.game.redo();
        if self.computer_to_move().is_some() {
            self.game.redo();
        }
    }

    /// Redoes every move if Undo has taken them all back, since it did so only to get past this
    /// round. A finished game stays undone, because its end would move the score.
    pub(super) fn restore_if_emptied(&mut self) {
        if self.has_no_turn_to_undo() && !self.had_ended() {
            while self.game.redo() {}
        }
    }

    /// Whether it is a paste or a practice, which counts for nobody.
    pub(crate) fn is_paste_or_practice(&self) -> bool {
        matches!(self.kind, RoundKind::Pasted | RoundKind::Practice { .. })
    }

    /// Whether a choice of its board and opponent may return to it: the player has begun it, and it
    /// has not ended. A retry never is, nor a paste that nobody has moved in.
    pub(super) fn is_resumable(&self) -> bool {
        let is_begun = match self.kind {
            RoundKind::Played { .. } | RoundKind::Puzzle(_) => !self.is_disposable(),
            RoundKind::Pasted | RoundKind::Practice { purpose: Purpose::Continuation, .. } => {
                self.last_played.is_some()
            }
            RoundKind::Practice { purpose: Purpose::Retry, .. } | RoundKind::AwaitingPuzzle => {
                false
            }
        };
        let is_over = self.game.position().outcome().is_some()
            || (self.has_no_turn_to_undo() && self.had_ended());
        is_begun && !is_over
    }

    /// Whether there is nothing in it that anyone would miss.
    pub(super) fn is_disposable(&self) -> bool {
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
            && !other.is_retry()
            && other
                .game
                .passes_through(self.game.position_after(self.copied_moves()))
    }

    /// Whether it is unfinished, and would take a while to play again.
    pub(crate) fn is_long(&self) -> bool {
        self.game.position().outcome().is_none()
            && self.game.played().len() > self.copied_moves().saturating_add(FEW_MOVES)
    }

    pub(super) fn is_retry(&self) -> bool {
        matches!(self.kind, RoundKind::Practice { purpose: Purpose::Retry, .. })
    }

    pub(super) fn score_key(&self) -> ScoreKey {
        let board = self.game.position().kind();
        ScoreKey { board, opponent: self.opponent, is_numbered: self.is_numbered }
    }

    /// What this game adds to the score as it stands.
    pub(super) fn point(&self) -> Option<Point> {
        match self.kind {
            RoundKind::Played { is_before_reset: false } => match self.game.position().outcome()? {
                Outcome::Win(mark) if mark == self.side => Some(Point::Win),
                Outcome::Win(_) => Some(Point::Loss),
                Outcome::Draw => Some(Point::Draw),
            },
            RoundKind::Puzzle(PuzzleResult::Solved) => Some(Point::Win),
            RoundKind::Puzzle(PuzzleResult::Missed) => Some(Point::Loss),
            _ => None,
        }
    }

    /// Takes its point out of play, because the score that held it is being reset.
    pub(super) fn stop_counting(&mut self) {
        match &mut self.kind {
            RoundKind::Played { is_before_reset } => *is_before_reset = true,
            RoundKind::Puzzle(verdict) => *verdict = PuzzleResult::BeforeReset,
            RoundKind::Pasted | RoundKind::Practice { .. } | RoundKind::AwaitingPuzzle => {}
        }
    }

    /// Whether a person has moved in this round, even if the move was taken back.
    fn has_own_move(&self) -> bool {
        let moves = self.game.played().iter().chain(self.game.undone());
        moves.skip(self.copied_moves()).any(|mv| self.a_person_made(mv))
    }

    fn has_no_turn_to_undo(&self) -> bool {
        self.previous_turn().is_none()
    }

    /// Whether Undo has taken back the move that ended it.
    fn had_ended(&self) -> bool {
        self.game.undone().any(Move::ends_the_game)
    }

    /// How many of its moves were copied from another round.
    fn copied_moves(&self) -> usize {
        self.branch().unwrap_or(0)
    }
}
