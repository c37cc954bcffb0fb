//! Whatever board is being played. All that keeps, shows or saves a game is written over these.

use super::ultimate::Ultimate;
use super::{AnyMoveError, Board, Goal, Mark, Outcome, Square, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum BoardKind {
    /// A *flat* board is a single grid, as every board but Ultimate is.
    Flat(Variant),
    /// It is no [`Variant`], because programs rely on being able to solve each of those.
    Ultimate,
}

impl BoardKind {
    pub(crate) const CLASSIC: Self = Self::Flat(Variant::Classic);

    pub(crate) fn flat(self) -> Option<Variant> {
        match self {
            Self::Flat(variant) => Some(variant),
            Self::Ultimate => None,
        }
    }

    /// The number of rows, which is also the number of columns.
    pub(crate) fn size(self) -> usize {
        self.flat().map_or(Ultimate::SIZE, Variant::size)
    }

    pub(crate) fn goal(self) -> Goal {
        self.flat().map_or(Goal::MakeLine, Variant::goal)
    }

    /// Every square, in reading order.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let size = self.size();
        (1..=size).flat_map(move |row| (1..=size).map(move |column| Square::new(row, column)))
    }

    /// The inverse of [`Self::numbered_square`].
    pub(crate) fn number_of(self, square: Square) -> usize {
        (square.row() - 1) * self.size() + square.column()
    }

    /// The square with this number, counting from 1 in reading order.
    pub(crate) fn numbered_square(self, number: usize) -> Option<Square> {
        self.squares().nth(number.checked_sub(1)?)
    }
}

impl From<Variant> for BoardKind {
    fn from(variant: Variant) -> Self {
        Self::Flat(variant)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Position {
    Flat(Board),
    Ultimate(Ultimate),
}

/// Both kinds of position have each of these methods, by the same name.
macro_rules! either {
    ($position:expr, $board:ident => $call:expr) => {
        match $position {
            Position::Flat($board) => $call,
            Position::Ultimate($board) => $call,
        }
    };
}

impl Position {
    pub(crate) fn new(kind: BoardKind) -> Self {
        match kind {
            BoardKind::Flat(variant) => Self::Flat(Board::new(variant)),
            BoardKind::Ultimate => Self::Ultimate(Ultimate::default()),
        }
    }

    pub(crate) fn kind(&self) -> BoardKind {
        match self {
            Self::Flat(board) => BoardKind::Flat(board.variant()),
            Self::Ultimate(_) => BoardKind::Ultimate,
        }
    }

    pub(crate) fn flat(&self) -> Option<Board> {
        match *self {
            Self::Flat(board) => Some(board),
            Self::Ultimate(_) => None,
        }
    }

    pub(crate) fn ultimate(&self) -> Option<&Ultimate> {
        match self {
            Self::Flat(_) => None,
            Self::Ultimate(board) => Some(board),
        }
    }

    pub(crate) fn play(self, square: Square) -> Result<Self, AnyMoveError> {
        Ok(match self {
            Self::Flat(board) => Self::Flat(board.play(square)?),
            Self::Ultimate(board) => Self::Ultimate(board.play(square)?),
        })
    }

    /// The squares that may be played, in reading order. There are none once the game is over.
    pub(crate) fn legal_moves(&self) -> Vec<Square> {
        match self {
            Self::Flat(board) if board.outcome().is_some() => Vec::new(),
            Self::Flat(board) => board.empty_squares().collect(),
            Self::Ultimate(board) => board.legal_moves(),
        }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        either!(self, board => board.outcome())
    }

    pub(crate) fn to_move(self) -> Option<Mark> {
        self.outcome().is_none().then(|| self.turn())
    }

    pub(crate) fn turn(&self) -> Mark {
        either!(self, board => board.turn())
    }

    pub(crate) fn get(&self, square: Square) -> Option<Mark> {
        either!(self, board => board.get(square))
    }

    pub(crate) fn marks_played(&self) -> usize {
        either!(self, board => board.marks_played())
    }
}

impl From<Board> for Position {
    fn from(board: Board) -> Self {
        Self::Flat(board)
    }
}
