//! How each level plays Ultimate.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::Rank;
use super::dice::best_by;
use crate::analysis::tactics::ultimate::{takings, winning_move, wins, would_take};
use crate::analysis::ultimate::{BestMoves, Candidate, Effort, best_candidate, best_moves};
use crate::rules::Square;
use crate::rules::ultimate::Ultimate;
use crate::solver::Value;
use crate::stop::Interrupted;

/// How a level that searches plays.
pub(crate) struct Manner {
    pub(crate) effort: Effort,
    /// The most that chance adds to a move's score, on the scale where a taken board is 25.
    pub(crate) most_noise: i32,
}

/// Hard's ranks, from the lowest. Each looks further than the last, and judges more steadily. The
/// noise is far too small to outweigh a win or a loss that is in sight.
const RANKS: [Manner; 8] = [
    Manner::new(2, 50_000, 160),
    Manner::new(3, 50_000, 125),
    Manner::new(4, 50_000, 90),
    Manner::new(5, 50_000, 68),
    Manner::new(6, 50_000, 28),
    Manner::new(8, 50_000, 16),
    Manner::new(11, 70_000, 6),
    Manner::new(16, 250_000, 3),
];
/// Its nodes take less than a third of a second.
pub(crate) const MASTER: Manner = Manner::new(u8::MAX, 1_400_000, 3);

/// Wins if it can, and otherwise takes a small board if it can.
pub(super) fn easy(board: &Ultimate) -> Vec<Square> {
    best_by(board.legal_moves(), |square| {
        (wins(board, square), would_take(board, board.turn(), square))
    })
}

/// Wins if it can, avoids losing at once, and otherwise goes for the most boards.
pub(crate) fn medium(board: &Ultimate) -> Vec<Square> {
    let us = board.turn();
    best_by(board.legal_moves(), |square| {
        let after = board.play(square).ok()?;
        let mut gain = 0;
        if would_take(board, us, square) {
            gain += 3;
        }
        if would_take(board, us.other(), square) {
            gain += 1;
        }
        if !takings(&after).is_empty() {
            gain -= 2;
        }
        let is_safe = winning_move(&after).is_none();
        Some((wins(board, square), is_safe, gain))
    })
}

pub(super) fn hard(
    board: &Ultimate,
    rank: Rank,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Result<Option<Square>, Interrupted> {
    if let Some(win) = winning_move(board) {
        return Ok(Some(win));
    }
    Manner::of(rank).pick(board, board.legal_moves(), rng, stop)
}

/// The estimator chooses only among the moves that the prover cannot tell apart.
pub(crate) fn master(
    board: &Ultimate,
    manner: &Manner,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Result<Option<Square>, Interrupted> {
    let BestMoves { squares, value } = best_moves(board, stop)?;
    match value {
        Some(Value::Win { .. }) => Ok(rng.choice(squares)),
        // The result is settled, so a move only has to look sensible.
        Some(_) => Manner::of(Rank::LOWEST).pick(board, squares, rng, stop),
        None => manner.pick(board, squares, rng, stop),
    }
}

impl Manner {
    const fn new(depth: u8, nodes: u32, most_noise: i32) -> Self {
        Self { effort: Effort { depth, nodes }, most_noise }
    }

    fn of(rank: Rank) -> &'static Self {
        &RANKS[usize::from(rank.number() - 1)]
    }

    fn pick(
        &self,
        board: &Ultimate,
        mut moves: Vec<Square>,
        rng: &mut Rng,
        stop: &AtomicBool,
    ) -> Result<Option<Square>, Interrupted> {
        rng.shuffle(&mut moves);
        let candidate = |square| Candidate { square, noise: rng.i32(0..=self.most_noise) };
        let candidates = moves.into_iter().map(candidate).collect();
        best_candidate(board, candidates, self.effort, stop)
    }
}
