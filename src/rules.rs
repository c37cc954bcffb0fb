//! The rules: whose turn it is, which moves are allowed, and who has won.

mod any_move_error;
mod geometry;
mod position;
pub(crate) mod ultimate;

use std::fmt;

pub(crate) use any_move_error::AnyMoveError;
pub(crate) use geometry::{Direction, Goal, Line};
pub use geometry::{Square, Variant};
pub(crate) use position::{BoardKind, Position};

/// What a player writes on the board. X moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The first player.
    X,
    /// The second player.
    O,
}

impl Mark {
    /// The opposing mark.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// How a game ended. It displays as the banner: `X wins!` or `It's a draw!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won.
    Win(Mark),
    /// The board is full and has no line.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(mark) => write!(f, "{mark} wins!"),
            Self::Draw => f.write_str("It's a draw!"),
        }
    }
}

/// Why a move was refused. It displays as the sentence that the player sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The square already holds a mark.
    #[error("That spot is already taken! Try again.")]
    Taken(Square),
    /// This board has no such row.
    #[error("The row must be a number from 1 to {}. Try again.", .0.size())]
    NoSuchRow(Variant),
    /// This board has no such column.
    #[error("The column must be a number from 1 to {}. Try again.", .0.size())]
    NoSuchColumn(Variant),
    /// The game has ended.
    #[error("The game is over. Start a new game.")]
    GameOver,
}

/// A position. Only [`Board::play`] adds a mark, so every board is one that a game can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    variant: Variant,
    cells: [[Option<Mark>; Variant::MAX_SIZE]; Variant::MAX_SIZE],
}

impl Board {
    /// An empty board, with X to move.
    pub fn new(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// The board after the player to move has marked `square`.
    ///
    /// # Errors
    ///
    /// If the game is over, or the square is off the board or taken.
    ///
    /// # Examples
    ///
    /// ```
    /// # use tic_tac_toe::rules::{Board, Mark, MoveError, Square, Variant};
    /// let (empty, centre) = (Board::new(Variant::Classic), Square::new(2, 2));
    /// let board = empty.play(centre)?;
    /// assert_eq!((empty.get(centre), board.get(centre)), (None, Some(Mark::X)));
    /// assert_eq!(board.play(centre), Err(MoveError::Taken(centre)));
    /// # Ok::<(), MoveError>(())
    /// ```
    pub fn play(mut self, square: Square) -> Result<Self, MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let (row, column) = self.indices(square)?;
        if self.cells[row][column].is_some() {
            return Err(MoveError::Taken(square));
        }
        self.cells[row][column] = Some(self.turn());
        Ok(self)
    }

    /// How the game ended, or `None` while it goes on.
    ///
    /// ```
    /// # use tic_tac_toe::rules::{Board, Mark, Outcome, Variant::{Classic, Misere}};
    /// // Seven moves in reading order give X a diagonal.
    /// let end = |variant| Classic.squares().take(7).try_fold(Board::new(variant), Board::play);
    /// assert_eq!(end(Classic)?.outcome(), Some(Outcome::Win(Mark::X)));
    /// assert_eq!(end(Misere)?.outcome(), Some(Outcome::Win(Mark::O)));
    /// # Ok::<(), tic_tac_toe::rules::MoveError>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        if self.completed_lines().next().is_some() {
            // A line ends the game, so the player who moved last made it.
            let maker = self.turn().other();
            return Some(Outcome::Win(match self.variant.goal() {
                Goal::MakeLine => maker,
                Goal::AvoidLine => maker.other(),
            }));
        }
        self.empty_squares().next().is_none().then_some(Outcome::Draw)
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Mark> {
        self.outcome().is_none().then(|| self.turn())
    }

    /// The mark on `square`, or `None` if it is empty or off the board.
    pub fn get(&self, square: Square) -> Option<Mark> {
        let (row, column) = self.indices(square).ok()?;
        self.cells[row][column]
    }

    /// The squares with no mark, in reading order.
    pub fn empty_squares(&self) -> impl Iterator<Item = Square> + use<> {
        let board = *self;
        self.variant
            .squares()
            .filter(move |&square| board.get(square).is_none())
    }

    /// Which game is played on this board.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The mark that comes next, even if the game is over.
    pub(crate) fn turn(&self) -> Mark {
        if self.marks_played().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    pub(crate) fn marks_played(&self) -> usize {
        self.cells.iter().flatten().flatten().count()
    }

    pub(crate) fn completed_lines(&self) -> impl Iterator<Item = Line> {
        self.variant.lines().filter(|line| {
            let first = self.get(line.first());
            first.is_some() && line.squares().all(|square| self.get(square) == first)
        })
    }

    /// People count rows and columns from 1, and the array from 0.
    fn indices(&self, square: Square) -> Result<(usize, usize), MoveError> {
        let index = |number: usize| number.checked_sub(1).filter(|&i| i < self.variant.size());
        let row = index(square.row()).ok_or(MoveError::NoSuchRow(self.variant))?;
        let column = index(square.column()).ok_or(MoveError::NoSuchColumn(self.variant))?;
        Ok((row, column))
    }
}
