//! What can be found out about a position, on any board.
//!
//! - `worth` says what a move is worth, whether that is proved or estimated.
//! - `cache` finds the worths of a position once, from the flat boards' solver or from `ultimate`.
//! - `ultimate` has the two searches of Ultimate.
//! - `tactics` sees threats and forks, as a person does, without a search.

pub(crate) mod cache;
pub(crate) mod tactics;
pub(crate) mod ultimate;
pub(crate) mod worth;
