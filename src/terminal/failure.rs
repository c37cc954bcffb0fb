//! Why the terminal program exits with status 1.

use std::io;
use std::ops::RangeInclusive;

use crate::names::Named;
use crate::notation::ReadError;
use crate::rules::BoardKind;
use crate::text::Text;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{}", Text::english().read_error(.0))]
    Text(ReadError),
    #[error("Could not read or write: {0}.")]
    Io(#[from] io::Error),
    #[error("The {} board has puzzles with --win-in from {} to {}.", board.name(), distances.start(), distances.end())]
    NoSuchDistance { board: BoardKind, distances: RangeInclusive<u8> },
    #[error("With --win-in {win_in}, the {} board has {most} puzzles to give. Use a --count from 1 to {most}.", board.name())]
    NoSuchCount { board: BoardKind, win_in: u8, most: usize },
    #[error("Use a --count from 1 to {0}, which is the most puzzles that are made at a time.")]
    CountOverLimit(usize),
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Text(error)
    }
}
