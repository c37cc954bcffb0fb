//! What the players have going: the game in hand, the games before it, and the scores.
//!
//! A `Game` is only moves. A [`Round`] is a game together with who plays it and whether it counts.
//! The [`Series`] holds every round that Undo can reach. Its methods are all that a player can do:
//!
//! - this file makes moves, for a person or for the computer;
//! - `choosing` puts another round on the board: a new game, a kept one, a paste or a practice;
//! - `undoing` has Undo, Redo and Reset score;
//! - `puzzles` decides which puzzle comes next, and when one counts;
//! - `ranks` decides which rank comes next.

mod choosing;
mod computer_task;
mod puzzles;
mod ranks;
mod round;
mod rounds;
mod score;
mod settings;
#[cfg(test)]
mod tests;
mod undoing;

use std::collections::BTreeMap;

pub(crate) use choosing::Chosen;
pub(crate) use computer_task::{ComputerTask, TaskResult};
pub(crate) use puzzles::Difficulty;
pub(crate) use round::{Fate, Purpose, PuzzleResult, Recency, Round, RoundKind};
pub(crate) use rounds::Rounds;
pub(crate) use score::{Score, ScoreKey, Scores};
pub(crate) use settings::Settings;
pub(crate) use undoing::Changed;

use crate::analysis::cache::AnalysisCache;
use crate::analysis::tactics;
use crate::game::Game;
use crate::opponent::{Level, Opponent, Rank};
use crate::rules::{AnyMoveError, BoardKind, Position, Square};
use undoing::UndoFirst;

/// Why a person's move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Rules(AnyMoveError),
    ComputersTurn,
    PuzzleOver,
}

impl From<AnyMoveError> for Refusal {
    fn from(error: AnyMoveError) -> Self {
        Self::Rules(error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    rounds: Rounds,
    scores: Scores,
    /// Whether Swap sides is on, so that the players take turns to start.
    swaps_sides: bool,
    /// The length of a puzzle's win that Easier or Harder last chose, for each board.
    pub(crate) chosen_distances: BTreeMap<BoardKind, u8>,
    /// The rank of the next game against Hard on Ultimate.
    pub(crate) next_rank: Rank,
    /// It lasts until the player next changes the game, and is not saved.
    undo_first: Option<UndoFirst>,
}

impl Default for Series {
    fn default() -> Self {
        Self::new(Settings::default())
    }
}

impl Series {
    pub(crate) fn new(settings: Settings) -> Self {
        let swaps_sides = false;
        let rounds = Rounds::new(Round::new(settings, swaps_sides, Rank::LOWEST));
        Self::resume(rounds, Scores::default(), swaps_sides)
    }

    /// A series from a save. `scores` already includes the points of `rounds`.
    pub(crate) fn resume(rounds: Rounds, scores: Scores, swaps_sides: bool) -> Self {
        Self {
            rounds,
            scores,
            swaps_sides,
            chosen_distances: BTreeMap::new(),
            next_rank: Rank::LOWEST,
            undo_first: None,
        }
    }

    pub(crate) fn rounds(&self) -> &Rounds {
        &self.rounds
    }

    /// The round in hand: the one that is on the board.
    pub(crate) fn round(&self) -> &Round {
        self.rounds.current()
    }

    pub(crate) fn game(&self) -> &Game {
        &self.round().game
    }

    pub(crate) fn position(&self) -> Position {
        self.game().position()
    }

    pub(crate) fn settings(&self) -> Settings {
        self.round().settings()
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The score for this board and opponent.
    pub(crate) fn score(&self) -> Score {
        self.scores.get(self.round().score_key())
    }

    /// Whether the players may be new to this board: they are two people or face Easy, and have yet
    /// to finish a game in this score.
    pub(crate) fn has_newcomers(&self) -> bool {
        let round = self.round();
        let is_gentle = matches!(round.opponent, Opponent::Human | Opponent::Computer(Level::Easy));
        is_gentle && !round.is_paste_or_practice() && self.score() == Score::default()
    }

    pub(crate) fn swaps_sides(&self) -> bool {
        self.swaps_sides
    }

    /// Whether a person may move now, and if not, why.
    pub(crate) fn check_turn(&self) -> Result<(), Refusal> {
        let is_over = self.position().outcome().is_some();
        if is_over && self.round().is_puzzle() {
            return Err(Refusal::PuzzleOver);
        }
        if is_over {
            return Err(AnyMoveError::GameOver.into());
        }
        if self.computer_task().is_some() {
            return Err(Refusal::ComputersTurn);
        }
        Ok(())
    }

    /// A person's move. In a puzzle it is judged at once, which `cache` can spare a search.
    pub(crate) fn play(&mut self, square: Square, cache: &AnalysisCache) -> Result<(), Refusal> {
        self.check_turn()?;
        if self.round().is_open_puzzle() {
            self.judge_puzzle_move(square, cache)?;
        }
        Ok(self.play_as_person(square)?)
    }

    /// A person's move on an earlier board, the one after the first `moves`. It begins a retry, for
    /// whichever side had the turn there.
    pub(crate) fn play_from(&mut self, moves: usize, square: Square) -> Result<(), Refusal> {
        // An illegal move must not begin a retry.
        self.game().position_after(moves).play(square)?;
        self.try_again(moves);
        Ok(self.play_as_person(square)?)
    }

    pub(crate) fn is_dead_draw(&self) -> bool {
        tactics::is_dead_draw(&self.position())
    }

    /// Plays out a dead draw, for both sides.
    pub(crate) fn call_it_a_draw(&mut self) {
        while self.is_dead_draw() {
            let square = self.position().legal_moves()[0];
            self.play_as_person(square).expect("the move is legal");
        }
    }

    /// What the computer has to do before a person can move.
    pub(crate) fn computer_task(&self) -> Option<ComputerTask> {
        if self.round().kind == RoundKind::AwaitingPuzzle {
            return Some(self.puzzle_task());
        }
        let level = self.round().computer_to_move()?;
        let rank = self.round().rank.unwrap_or(Rank::LOWEST);
        Some(ComputerTask::Reply { position: self.position(), level, rank })
    }

    /// Takes in what the computer has done, unless the player has moved on since it was asked.
    pub(crate) fn finish_task(&mut self, result: TaskResult) {
        match result {
            TaskResult::Reply { made_for, square } => {
                let is_awaited = matches!(self.computer_task(), Some(ComputerTask::Reply { .. }));
                if is_awaited && made_for == self.position() {
                    let played = self.edit_round(|round| round.play(square));
                    played.expect("the computer picks legal moves");
                }
            }
            TaskResult::Puzzle(game) => {
                let is_awaited = self.round().kind == RoundKind::AwaitingPuzzle;
                if is_awaited && game.position().kind() == self.settings().board {
                    self.set_puzzle(game);
                }
            }
        }
    }

    fn play_as_person(&mut self, square: Square) -> Result<(), AnyMoveError> {
        self.edit_round(|round| round.play(square))?;
        self.rounds.make_newest_and_tidy();
        self.undo_first = None;
        Ok(())
    }

    /// Every move and take-back passes through here, so the score and the rank follow the board.
    fn edit_round<T>(&mut self, edit: impl FnOnce(&mut Round) -> T) -> T {
        let round = self.rounds.current_mut();
        let before = round.point();
        let result = edit(round);
        let after = round.point();

        if before != after {
            let mut score = self.scores.get(round.score_key());
            if let Some(point) = before {
                score.take_back(point);
            }
            if let Some(point) = after {
                score.add(point);
                if round.is_puzzle() {
                    score.extend_or_end_run(point);
                }
            }
            self.scores.set(round.score_key(), score);
            self.follow_point_with_rank();
        }
        self.void_revealed_puzzles();
        result
    }
}
