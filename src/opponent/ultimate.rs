//! How each level plays Ultimate.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::dice::best_by;
use crate::analysis;
use crate::analysis::tactics::ultimate::{takings, winning_move, wins, would_take};
use crate::analysis::ultimate::{Candidate, Effort};
use crate::rules::ultimate::Ultimate;
use crate::rules::{Outcome, Square};
use crate::solver::{Interrupted, Value};

/// How far a level looks, and the most that chance adds to a move's score. A board is worth 25.
pub(crate) struct Manner {
    pub(crate) effort: Effort,
    pub(crate) most_noise: i32,
}

const HARD: Manner = Manner { effort: Effort { depth: 2, nodes: 50_000 }, most_noise: 160 };
/// Its nodes take about a third of a second.
pub(crate) const MASTER: Manner =
    Manner { effort: Effort { depth: u8::MAX, nodes: 1_400_000 }, most_noise: 3 };

pub(super) fn easy(board: &Ultimate) -> Vec<Square> {
    best_by(board.legal_moves().into_iter(), |square| would_take(board, board.turn(), square))
}

pub(crate) fn medium(board: &Ultimate) -> Vec<Square> {
    let (us, them) = (board.turn(), board.turn().other());
    best_by(board.legal_moves().into_iter(), |square| {
        let after = board.play(square).ok()?;
        let takings = takings(&after);
        let loses = takings.iter().any(|&reply| wins(&after, reply));
        let gain = 3 * i8::from(would_take(board, us, square))
            + i8::from(would_take(board, them, square))
            - 2 * i8::from(!takings.is_empty());
        Some((after.outcome() == Some(Outcome::Win(us)), !loses, gain))
    })
}

pub(super) fn hard(
    board: &Ultimate,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Result<Option<Square>, Interrupted> {
    match winning_move(board) {
        None => HARD.pick(board, board.legal_moves(), rng, stop),
        win => Ok(win),
    }
}

/// The estimator chooses only among the moves that the prover cannot tell apart.
pub(crate) fn master(
    board: &Ultimate,
    manner: &Manner,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Result<Option<Square>, Interrupted> {
    match analysis::ultimate::best_moves(board, stop)? {
        (moves, Some(Value::Win { .. })) => Ok(rng.choice(moves)),
        (moves, Some(_)) => HARD.pick(board, moves, rng, stop),
        (moves, None) => manner.pick(board, moves, rng, stop),
    }
}

impl Manner {
    fn pick(
        &self,
        board: &Ultimate,
        mut moves: Vec<Square>,
        rng: &mut Rng,
        stop: &AtomicBool,
    ) -> Result<Option<Square>, Interrupted> {
        rng.shuffle(&mut moves);
        let candidates = moves
            .into_iter()
            .map(|square| Candidate { square, noise: rng.i32(0..=self.most_noise) });
        Ok(analysis::ultimate::estimate(board, candidates.collect(), self.effort, stop)?
            .map(|estimate| estimate.best))
    }
}
