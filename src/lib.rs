//! Tic-tac-toe.

pub mod rules;
pub mod solver;
