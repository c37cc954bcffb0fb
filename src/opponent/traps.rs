//! Which of several perfect moves gives a fallible player the most room to go wrong.

use rustc_hash::FxHashMap;

use crate::rules::{Board, Outcome, Square};
use crate::solver;

/// The largest board whose whole game tree can be weighed for each move.
pub(super) const MAX_SIZE: usize = 3;

/// A chance of 1. The victim has at most four moves left, each among at most eight squares, and 840
/// divides by every number up to eight. So chances are whole numbers, and ties are exact.
const CERTAIN: u64 = 840_u64.pow(4);

/// The chance of beating one kind of player while making only perfect moves.
pub(super) struct Odds {
    victim: fn(&Board) -> Vec<Square>,
    known: FxHashMap<Board, u64>,
}

impl Odds {
    /// `victim` gives the moves that the other player picks from at random.
    pub(super) fn against(victim: fn(&Board) -> Vec<Square>) -> Self {
        Self { victim, known: FxHashMap::default() }
    }

    /// The chance that the player to move wins after playing `square`.
    pub(super) fn after(&mut self, board: &Board, square: Square) -> u64 {
        let Ok(next) = board.play(square) else {
            return 0;
        };
        if let Some(outcome) = next.outcome() {
            return if outcome == Outcome::Win(board.turn()) { CERTAIN } else { 0 };
        }
        let replies = (self.victim)(&next);
        let boards = replies.iter().filter_map(|&reply| next.play(reply).ok());
        boards.map(|board| self.best(board)).sum::<u64>() / replies.len() as u64
    }

    fn best(&mut self, board: Board) -> u64 {
        if board.outcome() == Some(Outcome::Win(board.turn())) {
            return CERTAIN;
        }
        if let Some(&known) = self.known.get(&board) {
            return known;
        }
        let analysis = solver::analyze(&board);
        let chance =
            analysis.best_squares().map(|square| self.after(&board, square)).max().unwrap_or(0);
        self.known.insert(board, chance);
        chance
    }
}
