//! Which puzzle a series sets next, and what misses the one in hand.

use super::{ComputerTask, Fate, Round, Series, Verdict};
use crate::analysis::cache::AnalysisCache;
use crate::puzzle;

impl Series {
    /// How long the next puzzle's win is.
    pub(crate) fn puzzle_distance(&self) -> u8 {
        let board = self.settings().board;
        self.chosen_distances.get(&board).copied().unwrap_or(self.score().puzzle_distance(board))
    }

    /// The length that is `by` more than that of the puzzle in hand, if its board has such puzzles.
    pub(crate) fn other_distance(&self, by: i8, cache: &AnalysisCache) -> Option<u8> {
        let values = cache.known(&self.game().start()).filter(|_| self.round().puzzler().is_some());
        let in_hand = values.and_then(|values| values.win_in());
        let distance = in_hand.unwrap_or(self.puzzle_distance()).checked_add_signed(by)?;
        puzzle::distances(self.settings().board).contains(&distance).then_some(distance)
    }

    /// A new puzzle with a win in `distance`, as all on this board are from now on.
    pub(crate) fn choose_distance(&mut self, distance: u8) {
        self.chosen_distances.insert(self.settings().board, distance);
        self.next_game();
    }

    /// After a slip, or help. It does nothing unless a puzzle has yet to count.
    pub(crate) fn miss_puzzle(&mut self) {
        if self.round().is_open_puzzle() {
            self.just_lost = None;
            self.change(|round| round.settle_puzzle(Verdict::Missed));
        }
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

    pub(super) fn puzzle_task(&self) -> ComputerTask {
        let seat = self.round().seat();
        let is_like_it = |round: &&Round| round.seat() == seat && !round.is_practice();
        let earlier = self.rounds.earlier().iter().filter(is_like_it);
        let earlier = earlier.map(|round| round.game.start()).collect();
        ComputerTask::Puzzle {
            board: self.settings().board,
            win_in: self.puzzle_distance(),
            earlier,
        }
    }
}
