//! How facts reach a message. One with parts, such as a square, arrives as `$name-row` and
//! `$name-column`, so that each language can put it in the form that the sentence needs.

use fluent_bundle::FluentArgs;

use crate::names::{Named, place_name};
use crate::rules::ultimate::Place;
use crate::rules::{BoardKind, Direction, Line, Mark, Square};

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

/// A board goes by the name that flags and pasted text use, which is the same in every language.
impl Argument for BoardKind {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &str) {
        values.set(name.to_owned(), self.name());
    }
}

/// A small board of Ultimate, as a key such as `top-left`.
impl Argument for Place {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &str) {
        values.set(name.to_owned(), place_name(*self).replace(' ', "-"));
    }
}

impl Argument for Square {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &str) {
        values.set(format!("{name}-row"), self.row());
        values.set(format!("{name}-column"), self.column());
    }
}

/// A line as a sentence names it. The board draws it, so a diagonal needs no more than that word.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    kind: &'static str,
    start: Square,
}

impl Lane {
    pub(super) fn of(line: Line) -> Self {
        let kind = match line.direction() {
            Direction::Across => "row",
            Direction::Down => "column",
            Direction::DownRight | Direction::DownLeft => "diagonal",
        };
        Self { kind, start: line.first() }
    }

    /// The lines cross at one square, so a second in the direction of the first is the `same`.
    pub(super) fn first_two(lines: &[Line]) -> (Self, Self) {
        let same = Self { kind: "same", start: Square::new(1, 1) };
        match *lines {
            [] => (same, same),
            [first, second, ..] if first.direction() != second.direction() => {
                let first = Self::of(first);
                let mut second = Self::of(second);
                if second.kind == first.kind {
                    second.kind = "other-diagonal";
                }
                (first, second)
            }
            [first, ..] => (Self::of(first), same),
        }
    }
}

impl Argument for Lane {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &str) {
        values.set(format!("{name}-kind"), self.kind);
        self.start.add_to(values, name);
    }
}
