//! Which puzzle a series sets next, and when the one in hand counts.

use super::{ComputerTask, Fate, PuzzleResult, RoundKind, Series};
use crate::analysis::cache::AnalysisCache;
use crate::game::Game;
use crate::puzzle;
use crate::rules::{AnyMoveError, Square};

/// Which way Easier or Harder goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easier,
    Harder,
}

impl Series {
    /// How many moves the next puzzle's win takes. Unless the player has chosen that, it grows by
    /// one for every two more puzzles solved than missed.
    pub(crate) fn puzzle_distance(&self) -> u8 {
        let board = self.settings().board;
        if let Some(&chosen) = self.chosen_distances.get(&board) {
            return chosen;
        }
        let distances = puzzle::distances(board);
        let lead = self.score().wins.saturating_sub(self.score().losses);
        distances.clone().nth(lead as usize / 2).unwrap_or(*distances.end())
    }

    /// One move less or more than the puzzle in hand takes, if its board has such puzzles.
    pub(crate) fn other_distance(&self, way: Difficulty, cache: &AnalysisCache) -> Option<u8> {
        let in_hand = self.distance_in_hand(cache).unwrap_or(self.puzzle_distance());
        let distance = match way {
            Difficulty::Easier => in_hand.checked_sub(1)?,
            Difficulty::Harder => in_hand + 1,
        };
        puzzle::distances(self.settings().board)
            .contains(&distance)
            .then_some(distance)
    }

    /// Asks for a new puzzle with a win in `distance`, as all on this board have from now on.
    pub(crate) fn choose_distance(&mut self, distance: u8) {
        self.chosen_distances.insert(self.settings().board, distance);
        self.give_up_and_start_next();
    }

    /// Counts the puzzle as missed, after a slip or help. One that has counted stays as it is.
    pub(crate) fn miss_puzzle(&mut self) {
        if self.round().is_open_puzzle() {
            self.undo_first = None;
            self.edit_round(|round| round.settle_puzzle(PuzzleResult::Missed));
        }
    }

    /// A move that lets the win go is a miss before it is even played, so no Undo can dodge that.
    pub(super) fn judge_puzzle_move(
        &mut self,
        square: Square,
        cache: &AnalysisCache,
    ) -> Result<(), AnyMoveError> {
        let board = self.position();
        board.play(square)?;
        if cache
            .run_blocking(|analyst| analyst.analyze(board))
            .lets_a_win_go(square)
        {
            self.miss_puzzle();
        }
        Ok(())
    }

    pub(super) fn puzzle_task(&self) -> ComputerTask {
        let settings = self.settings();
        let mut earlier = Vec::new();
        for round in self.rounds.earlier() {
            if round.has_board_and_opponent_of(settings) && !round.is_practice() {
                earlier.push(round.game.start());
            }
        }
        ComputerTask::Puzzle { board: settings.board, win_in: self.puzzle_distance(), earlier }
    }

    /// Puts the puzzle that the computer has made on the board.
    pub(super) fn set_puzzle(&mut self, game: Game) {
        let round = self.rounds.current_mut();
        round.side = game.position().turn();
        round.game = game;
        round.kind = RoundKind::Puzzle(PuzzleResult::Open);
        self.rounds.note_as_last_played();
    }

    /// A retry of a puzzle is still that puzzle, so Next puzzle gives up both.
    pub(super) fn give_up_puzzle(&mut self) {
        let start = self.game().start();
        for round in self.rounds.all_mut() {
            if round.is_puzzle() && round.game.start() == start {
                round.fate = Fate::GivenUp;
            }
        }
    }

    /// In any other game the coach helps for free. So an open puzzle stops counting once the game
    /// in hand passes through its board, whether by a paste, a practice or the same moves.
    pub(super) fn void_revealed_puzzles(&mut self) {
        let on_show = self.game().clone();
        for other in self.rounds.others_mut() {
            if other.is_open_puzzle()
                && other.game.positions().any(|board| on_show.passes_through(board))
            {
                other.settle_puzzle(PuzzleResult::Revealed);
            }
        }
    }

    /// `None` until there is a puzzle, and the cache has solved it.
    fn distance_in_hand(&self, cache: &AnalysisCache) -> Option<u8> {
        self.round().puzzler()?;
        cache.known(&self.game().start())?.win_in()
    }
}
