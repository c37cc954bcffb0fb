//! How facts reach a message. One with parts, such as a square, arrives as `$name-row` and
//! `$name-column`, so that each language can put it in the form that the sentence needs.

use fluent_bundle::FluentArgs;

use crate::rules::{Mark, Square};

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

impl Argument for Square {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &str) {
        values.set(format!("{name}-row"), self.row());
        values.set(format!("{name}-column"), self.column());
    }
}
