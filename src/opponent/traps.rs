//! Which of several perfect moves gives a fallible player the most room to go wrong.

use rustc_hash::FxHashMap;

use crate::analysis::cache::{Analyst, NoAnswer};
use crate::rules::{Board, Outcome, Square};

/// The largest board whose whole game tree can be weighed for each move.
pub(super) const MAX_SIZE: usize = 3;

/// This stands for certainty. The victim has at most four moves left, each among at most eight
/// squares, and 840 divides by every number up to eight. So chances are whole numbers, and ties are
/// exact.
const CERTAIN: u64 = 840_u64.pow(4);

/// The chance of beating one kind of player while making only perfect moves.
pub(super) struct Odds<'a> {
    victim: fn(&Board) -> Vec<Square>,
    analyst: Analyst<'a>,
    known: FxHashMap<Board, u64>,
}

impl<'a> Odds<'a> {
    /// `victim` gives the moves that the other player picks from at random.
    pub(super) fn against(victim: fn(&Board) -> Vec<Square>, analyst: Analyst<'a>) -> Self {
        Self { victim, analyst, known: FxHashMap::default() }
    }

    /// The chance that the player to move wins after playing `square`.
    pub(super) fn after(&mut self, board: &Board, square: Square) -> Result<u64, NoAnswer> {
        let Ok(next) = board.play(square) else {
            return Ok(0);
        };
        if let Some(outcome) = next.outcome() {
            return Ok(if outcome == Outcome::Win(board.turn()) { CERTAIN } else { 0 });
        }
        let replies = (self.victim)(&next);
        let mut total = 0;
        for &reply in &replies {
            let board = next.play(reply).expect("the victim picks legal moves");
            total += self.best(board)?;
        }
        Ok(total / replies.len() as u64)
    }

    fn best(&mut self, board: Board) -> Result<u64, NoAnswer> {
        if board.outcome() == Some(Outcome::Win(board.turn())) {
            return Ok(CERTAIN);
        }
        if let Some(&known) = self.known.get(&board) {
            return Ok(known);
        }
        let mut chance = 0;
        for square in self.analyst.analyze(board)?.best_squares() {
            chance = chance.max(self.after(&board, square)?);
        }
        self.known.insert(board, chance);
        Ok(chance)
    }
}
