//! Text to and from squares, boards and games.
//!
//! `read` is a pipeline: `clean` normalises the text, `tokens` respells it, and `parts` sets its
//! words aside. The rest goes to `moves`, or as a board through `rows`, `squares` and `replay`.
//! Last, `statements` holds the words against the game. A text that fails goes through once more,
//! if it has moves in another notation than ours.

mod bytes;
mod clean;
mod error;
mod moves;
mod parts;
mod plain;
mod read;
mod record;
mod replay;
mod rows;
mod squares;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;
mod typed;

pub(crate) use bytes::{MAX_BYTES, decode, limited};
pub(crate) use clean::clean;
pub(crate) use error::{Fact, ReadError};
pub(crate) use plain::{
    read_start, replay_moves, rows, table, write_game, write_moves, write_start,
};
pub(crate) use read::read_game;
pub(crate) use typed::{read_number, read_square, read_two_digits, split_pair};
