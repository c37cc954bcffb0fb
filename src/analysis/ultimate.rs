//! Looking ahead in Ultimate, which is too large to solve until its endgame.
//!
//! There are two searches. The `prover` is exact: it skips only moves that cannot change its
//! answer. The `estimator` also prunes by guesses, so it proves nothing. Both work on a `State`,
//! which is a position in a form that is quick to copy and to score.
//!
//! A *ply* is one move by either side, and a *node* is one position that a search visits. The
//! *mover* is the side to move, and the *waiter* is the other. Neither search looks at the clock,
//! so a seed gives the same game on any machine.

mod budget;
mod estimator;
mod move_order;
mod prover;
mod state;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

pub(crate) use estimator::{Candidate, Effort, best_candidate};
pub(crate) use prover::{BestMoves, best_moves, is_quick_puzzle};

use super::worth::{MoveWorths, Worth};
use crate::rules::ultimate::Ultimate;
use crate::stop::{Interrupted, check};

/// The nodes that the coach spends on each legal move. They are few, since a review searches every
/// move of some fifty positions.
pub(crate) const COACHS_NODES: u32 = 6_000;

/// The worth of each legal move: proved where that is possible, and else estimated from about
/// `nodes_per_move`.
pub(crate) fn worths(
    board: &Ultimate,
    nodes_per_move: u32,
    stop: &AtomicBool,
) -> Result<MoveWorths, Interrupted> {
    check(stop)?;
    let mut worths = Vec::new();
    let mut unproved = Vec::new();
    for (square, value) in prover::values(board, stop)? {
        match value {
            Some(value) => worths.push((square, Worth::Proved(value))),
            None => unproved.push(square),
        }
    }
    let chances = estimator::chances(board, &unproved, nodes_per_move, stop)?;
    worths.extend(unproved.into_iter().zip(chances.into_iter().map(Worth::Estimated)));
    worths.sort_by_key(|&(square, _)| square);
    Ok(worths.into_iter().collect())
}
