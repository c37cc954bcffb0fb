//! Why a move was refused, on any board. The public [`MoveError`] can only speak of flat ones.

use super::ultimate::Place;
use super::{MoveError, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnyMoveError {
    Taken(Square),
    NoSuchRow {
        size: usize,
    },
    NoSuchColumn {
        size: usize,
    },
    GameOver,
    /// The player was sent to this small board.
    MustPlayIn(Place),
    Closed(Place),
}

impl From<MoveError> for AnyMoveError {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Taken(square) => Self::Taken(square),
            MoveError::NoSuchRow(variant) => Self::NoSuchRow { size: variant.size() },
            MoveError::NoSuchColumn(variant) => Self::NoSuchColumn { size: variant.size() },
            MoveError::GameOver => Self::GameOver,
        }
    }
}
