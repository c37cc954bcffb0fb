//! The shape of each board: its squares and its lines.

use std::cmp::Ordering;
use std::fmt;

/// A place on a board. Rows and columns count from 1, and row 1 is at the top.
///
/// It displays as `row 1, column 3`, and sorts in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    row: usize,
    column: usize,
}

impl Square {
    /// Any numbers make a square; [`Board::play`](super::Board::play) refuses one off its board.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row, from 1 at the top.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, from 1 at the left.
    pub const fn column(self) -> usize {
        self.column
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// Which game is played: the board's size, and what a line does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Variant {
    /// 3×3; three in a row wins.
    #[default]
    Classic,
    /// 3×3; three in a row loses.
    Misere,
    /// 4×4; four in a row wins.
    FourByFour,
    /// 5×5; four in a row wins.
    FiveByFive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    MakeLine,
    AvoidLine,
}

impl Variant {
    pub(crate) const MAX_SIZE: usize = 5;
    pub(crate) const SYMMETRIES: usize = 8;

    /// Every variant, the classic one first.
    pub const ALL: &[Self] = &[Self::Classic, Self::Misere, Self::FourByFour, Self::FiveByFive];

    /// The number of rows, which is also the number of columns.
    pub const fn size(self) -> usize {
        match self {
            Self::Classic | Self::Misere => 3,
            Self::FourByFour => 4,
            Self::FiveByFive => 5,
        }
    }

    /// How many marks in a row end the game.
    pub const fn line_length(self) -> usize {
        match self {
            Self::Classic | Self::Misere => 3,
            Self::FourByFour | Self::FiveByFive => 4,
        }
    }

    /// Every square, in reading order.
    ///
    /// ```
    /// # use tic_tac_toe::rules::{Square, Variant};
    /// assert_eq!(Variant::Classic.squares().nth(3), Some(Square::new(2, 1)));
    /// ```
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let size = self.size();
        (1..=size).flat_map(move |row| (1..=size).map(move |column| Square::new(row, column)))
    }

    pub(crate) const fn goal(self) -> Goal {
        match self {
            Self::Classic | Self::FourByFour | Self::FiveByFive => Goal::MakeLine,
            Self::Misere => Goal::AvoidLine,
        }
    }

    pub(crate) const fn square_count(self) -> usize {
        self.size() * self.size()
    }

    /// Where each turn or reflection of the board takes `square`.
    pub(crate) fn images(self, square: Square) -> [Square; Self::SYMMETRIES] {
        let Square { row: top, column: left } = square;
        let bottom = self.size() + 1 - top;
        let right = self.size() + 1 - left;
        let flips = [(top, left), (top, right), (bottom, left), (bottom, right)];
        std::array::from_fn(|symmetry| {
            let (a, b) = flips[symmetry / 2];
            if symmetry % 2 == 0 { Square::new(a, b) } else { Square::new(b, a) }
        })
    }

    /// Every run of squares that ends the game when one player fills it.
    pub(crate) fn lines(self) -> impl Iterator<Item = Line> {
        let length = self.line_length();
        let on_board = move |number| (1..=self.size()).contains(&number);
        self.squares()
            .flat_map(move |first| {
                Direction::ALL.map(|direction| Line { first, direction, length })
            })
            .filter(move |line| on_board(line.last().row) && on_board(line.last().column))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Direction {
    Across,
    Down,
    DownRight,
    DownLeft,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Across, Self::Down, Self::DownRight, Self::DownLeft];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Line {
    first: Square,
    direction: Direction,
    length: usize,
}

impl Line {
    /// `last` comes after `first` in reading order, on its row, its column or a diagonal.
    pub(crate) fn between(first: Square, last: Square) -> Self {
        let direction = match last.column.cmp(&first.column) {
            _ if last.row == first.row => Direction::Across,
            Ordering::Equal => Direction::Down,
            Ordering::Greater => Direction::DownRight,
            Ordering::Less => Direction::DownLeft,
        };
        let steps = last.row.abs_diff(first.row).max(last.column.abs_diff(first.column));
        Self { first, direction, length: steps + 1 }
    }

    pub(crate) fn direction(self) -> Direction {
        self.direction
    }

    pub(crate) fn first(self) -> Square {
        self.first
    }

    pub(crate) fn last(self) -> Square {
        self.square(self.length - 1)
    }

    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.length).map(move |steps| self.square(steps))
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        self.squares().any(|own| own == square)
    }

    fn square(self, steps: usize) -> Square {
        let Square { row, column } = self.first;
        match self.direction {
            Direction::Across => Square::new(row, column + steps),
            Direction::Down => Square::new(row + steps, column),
            Direction::DownRight => Square::new(row + steps, column + steps),
            Direction::DownLeft => Square::new(row + steps, column.saturating_sub(steps)),
        }
    }
}
