//! The ways to write one move. Each has one meaning.

use crate::rules::Square;
use crate::rules::ultimate::Place;

/// The nine places in reading order.
const COMPASS: [&str; 9] = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation) enum Notation {
    /// `4,6`, which is our own.
    RowColumn,
    /// The same in the cells of a sheet, beside the move's number or its mark: `2,O,4,6`.
    Sheet,
    /// `5-3`. This and the next two are Ultimate's: the small board, and then the square in it.
    BoardSquare,
    /// `C/NE`.
    Compass,
    /// `o38` in a link, which is nine times the board plus the square, both from 0.
    Link,
}

/// The two numbers of a move, as they are written. They may be on no board.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pair(pub(super) usize, pub(super) usize);

impl Notation {
    pub(super) const ALL: [Self; 5] =
        [Self::RowColumn, Self::Sheet, Self::BoardSquare, Self::Compass, Self::Link];

    pub(in crate::notation) fn is_only_for_ultimate(self) -> bool {
        matches!(self, Self::BoardSquare | Self::Compass | Self::Link)
    }

    /// The move at the start of `text`, and what follows it. A sheet and a link are read by the
    /// line, and so have none.
    pub(super) fn first_move(self, text: &str) -> Option<(Pair, &str)> {
        match self {
            Self::RowColumn => row_and_column(text),
            Self::BoardSquare => board_and_square(text),
            Self::Compass => compass_points(text),
            Self::Sheet | Self::Link => None,
        }
    }

    /// The square that `pair` means. If it means none, the rules will refuse the one that is given.
    pub(super) fn square(self, Pair(first, second): Pair) -> Square {
        let place = |number: usize| Place::all().nth(number.checked_sub(1)?);
        match (place(first), place(second)) {
            (Some(board), Some(square)) if self.is_only_for_ultimate() => board.square(square),
            _ => Square::new(first, second),
        }
    }
}

/// `4,6` or `4, column 6`.
fn row_and_column(text: &str) -> Option<(Pair, &str)> {
    let (row, rest) = number(text)?;
    let rest = rest.trim_start();
    let after_comma = rest.strip_prefix(',').map(str::trim_start);
    let rest = after_comma.unwrap_or(rest);
    let after_word = rest.strip_prefix("column ").or(rest.strip_prefix("col "));
    let (column, rest) = number(after_word.or(after_comma)?)?;
    Some((Pair(row, column), rest))
}

/// `5-3` or `5 - 3`, but not `1 -1`, as a matrix has it.
fn board_and_square(text: &str) -> Option<(Pair, &str)> {
    let (board, rest) = number(text)?;
    let (square, rest) = number(rest.strip_prefix('-').or(rest.strip_prefix(" - "))?)?;
    Some((Pair(board, square), rest))
}

fn compass_points(text: &str) -> Option<(Pair, &str)> {
    let (board, rest) = compass_point(text)?;
    let rest = rest.trim_start().strip_prefix(['/', '-'])?;
    let (square, rest) = compass_point(rest.trim_start())?;
    Some((Pair(board, square), rest))
}

fn compass_point(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(char::is_alphabetic);
    let index = COMPASS
        .iter()
        .position(|&point| point == &text[..text.len() - rest.len()])?;
    Some((index + 1, rest))
}

/// `o38`, as a link has it.
pub(super) fn linked_move(text: &str) -> Option<(Pair, &str)> {
    let (index, rest) = number(text.strip_prefix(['x', 'o'])?)?;
    Some((Pair(index / 9 + 1, index % 9 + 1), rest))
}

/// One with more digits than a move needs is simply very large.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    let number = if digits.len() > 2 { usize::MAX } else { digits.parse().ok()? };
    Some((number, rest))
}
