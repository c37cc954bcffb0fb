//! How facts reach a message. One with parts, such as a square, arrives as `$name-row` and
//! `$name-column`, so that each language can put it in the form that the sentence needs.

use fluent_bundle::FluentArgs;

use crate::names::Named;
use crate::rules::{Direction, Line, Mark, Square, Variant};

pub(crate) trait Argument {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &str);
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn add_to(&self, values: &mut FluentArgs<'static>, name: &str) {
                values.set(name.to_owned(), *self);
            }
        }
    )*};
}
numbers!(u8, u32, usize);

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Argument for $word {
            fn add_to(&self, values: &mut FluentArgs<'static>, name: &str) {
                values.set(name.to_owned(), self.to_string());
            }
        }
    )*};
}
words!(&str, String, Mark, std::path::Display<'_>);

/// By the name that flags and pasted text use, which is the same in every language.
impl Argument for Variant {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &str) {
        values.set(name.to_owned(), self.name());
    }
}

impl Argument for Square {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &str) {
        values.set(format!("{name}-row"), self.row());
        values.set(format!("{name}-column"), self.column());
    }
}

/// Where a line lies. Two lines share a lane only if they overlap along it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Lane {
    kind: &'static str,
    /// Where a row, a column or a short diagonal starts.
    start: Square,
}

impl Lane {
    /// A second line in the lane of the first, or no line at all, is of the kind `same`.
    pub(super) fn first_two(lines: &[Line], variant: Variant) -> (Self, Self) {
        let same = Self { kind: "same", start: Square::new(1, 1) };
        let lane = |index| lines.get(index).map(|&line| Self::of(line, variant));
        (lane(0).unwrap_or(same), lane(1).filter(|&second| Some(second) != lane(0)).unwrap_or(same))
    }

    fn of(line: Line, variant: Variant) -> Self {
        let (row, column) = (line.first().row(), line.first().column());
        let (kind, row, column) = match line.direction() {
            Direction::Across => ("row", row, 1),
            Direction::Down => ("column", 1, column),
            Direction::DownRight if row == column => ("top-left", 1, 1),
            Direction::DownLeft if row + column == variant.size() + 1 => ("top-right", 1, 1),
            Direction::DownRight | Direction::DownLeft => ("diagonal", row, column),
        };
        Self { kind, start: Square::new(row, column) }
    }
}

impl Argument for Lane {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &str) {
        values.set(format!("{name}-kind"), self.kind);
        self.start.add_to(values, name);
    }
}
