//! Tic-tac-toe: the [`rules`], an exact [`solver`], and the two programs that are built on them.
//!
//! ```
//! use tic_tac_toe::rules::{Board, Mark, MoveError, Square, Variant};
//! use tic_tac_toe::solver::{self, Value};
//!
//! let board = Board::new(Variant::Classic).play(Square::new(1, 1))?;
//! assert_eq!(board.to_move(), Some(Mark::O));
//!
//! // Only the centre saves O.
//! let analysis = solver::analyze(&board);
//! assert_eq!(analysis.best_value(), Some(Value::Draw));
//! assert!(analysis.best_squares().eq([Square::new(2, 2)]));
//! # Ok::<(), MoveError>(())
//! ```

pub mod rules;
pub mod solver;

mod analysis;
mod app;
mod coach;
mod flags;
mod game;
mod names;
mod notation;
mod opponent;
mod preferences;
mod puzzle;
mod series;
mod stop;
mod storage;
mod terminal;
#[cfg(test)]
mod testing;
mod text;

// Lets the unit tests share a helper with the integration tests.
#[cfg(test)]
extern crate self as tic_tac_toe;

pub use app::run_window;
pub use terminal::run_terminal;
