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
pub(crate) use prover::{BestMoves, best_moves, best_play, is_endgame, is_quick_puzzle};

use super::worth::{MoveWorths, Worth};
use crate::rules::ultimate::Ultimate;
use crate::stop::{Interrupted, check};

/// A quick look estimates each square with so many nodes.
const QUICK_NODES_A_SQUARE: u32 = 6_000;
/// A thorough look first spends so many nodes on proofs.
const PROVING_NODES: u64 = 150_000;
/// It then shares so many among the squares that are still unproved.
const THOROUGH_NODES: u32 = 700_000;

/// How hard the coach looks at a position before the endgame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Look {
    /// A review has this for each of some fifty positions.
    Quick,
    /// This is about the size of Master's search.
    Thorough,
}

/// The worth of each legal move: proved where that is possible, and else estimated.
pub(crate) fn worths(
    board: &Ultimate,
    look: Look,
    stop: &AtomicBool,
) -> Result<MoveWorths, Interrupted> {
    check(stop)?;
    let proving_nodes = match look {
        Look::Quick => 0,
        Look::Thorough => PROVING_NODES,
    };
    let mut worths = Vec::new();
    let mut unproved = Vec::new();
    for (square, value) in prover::values(board, proving_nodes, stop)? {
        match value {
            Some(value) => worths.push((square, Worth::Proved(value))),
            None => unproved.push(square),
        }
    }
    let nodes = match look {
        Look::Quick => QUICK_NODES_A_SQUARE * unproved.len() as u32,
        Look::Thorough => THOROUGH_NODES,
    };
    let chances = estimator::chances(board, &unproved, nodes, stop)?;
    worths.extend(unproved.into_iter().zip(chances.into_iter().map(Worth::Estimated)));
    worths.sort_by_key(|&(square, _)| square);
    Ok(worths.into_iter().collect())
}
