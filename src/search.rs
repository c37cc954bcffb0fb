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

pub(crate) use estimator::{Candidate, Effort, estimate};
pub(crate) use prover::best_moves;
