//! Looking ahead in Ultimate, which is too large to solve until its endgame.
//!
//! The `prover` is exact, and cuts only what is sound. The `estimator` prunes by guesses, so it
//! proves nothing. Neither looks at the clock, so a seed gives the same game on any machine.

mod estimator;
mod prover;
mod state;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

pub(crate) use estimator::{Candidate, Effort, estimate};
pub(crate) use prover::{best_moves, is_quick_to_solve};

use crate::analysis::worth::{MoveWorths, Worth};
use crate::rules::ultimate::Ultimate;
use crate::solver::{Interrupted, check};

/// For each move. A review searches every move of some fifty boards, and has a second for it.
pub(crate) const COACHS_NODES: u32 = 6_000;

/// What the prover can prove of each legal move, and for the others an estimate from about so many
/// `nodes` each.
pub(crate) fn values(
    board: &Ultimate,
    nodes: u32,
    stop: &AtomicBool,
) -> Result<MoveWorths, Interrupted> {
    check(stop)?;
    let proved = prover::values(board, stop)?;
    let unproved = proved.iter().filter(|(_, value)| value.is_none()).map(|&(square, _)| square);
    let mut estimates = estimator::chances(board, unproved.collect(), nodes, stop)?.into_iter();
    let worth = |(square, value): (_, Option<_>)| {
        Some((square, value.map(Worth::Proved).or_else(|| estimates.next().map(Worth::Estimated))?))
    };
    Ok(proved.into_iter().filter_map(worth).collect())
}
