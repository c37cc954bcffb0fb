//! Turns facts into whole sentences. The messages are in `assets/languages`.

mod account;
mod arguments;
mod game;
mod hint;
mod mistake;
mod puzzle;
mod reading;
mod review;
mod saving;
mod score;
mod status;
#[cfg(test)]
mod tests;
mod ultimate;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub(crate) use arguments::Argument;
pub(crate) use status::{Status, Tone};

use crate::preferences::Language;
use crate::rules::{BoardKind, Square};

/// `say!(text, "to-move", mark = Mark::X)` is `X to move`, and `mark` alone is `mark = mark`. A
/// test finds every use, and checks the message and its arguments.
macro_rules! say {
    ($text:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $text.render($id, &[$((stringify!($name), &say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// The messages of one language.
pub(crate) struct Text {
    pub(crate) language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    pub(crate) fn english() -> Self {
        Self::new(Language::english())
    }

    pub(crate) fn new(language: Language) -> Self {
        let messages =
            FluentResource::try_new(language.messages.to_owned()).expect("the tests parse it");
        let mut bundle = FluentBundle::new(vec![language.tag.parse().expect("the tests parse it")]);
        bundle.add_resource_overriding(messages);
        // Isolation marks are for right-to-left text, and would reach scripts and screen readers.
        bundle.set_use_isolating(false);
        Self { language, bundle }
    }

    /// English for the terminal's numbered game, in which a square goes by its number on `board`.
    pub(crate) fn numbered(board: BoardKind) -> Self {
        const PHRASES: &str = "\
square = square { NUMBERED($square-row, $square-column) }
Square = Square { NUMBERED($square-row, $square-column) }
play-in = Play in the { place } board, where the numbers are.
";
        let mut text = Self::english();
        let added = text.bundle.add_function("NUMBERED", move |numbers, _| match numbers {
            [FluentValue::Number(row), FluentValue::Number(column)] => board
                .number_of(Square::new(row.value as usize, column.value as usize))
                .into(),
            _ => FluentValue::Error,
        });
        added.expect("no function has that name yet");
        let phrases = FluentResource::try_new(PHRASES.to_owned()).expect("the tests parse it");
        text.bundle.add_resource_overriding(phrases);
        text
    }

    /// Call it through [`say`].
    pub(crate) fn render(&self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            argument.add_to(&mut values, name);
        }
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let sentence = self
            .bundle
            .format_pattern(pattern, Some(&values), &mut errors)
            .into_owned();
        debug_assert_eq!(errors, [], "{id} in {}", self.language.tag);
        sentence
    }

    /// Whole sentences, one after another.
    pub(crate) fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let join = |first, second| say!(self, "two-sentences", first = first, second = second);
        sentences.into_iter().reduce(join).unwrap_or_default()
    }

    /// A spoken name, and the labels that follow it.
    pub(crate) fn labels(&self, labels: impl IntoIterator<Item = String>) -> String {
        let join = |first, second| say!(self, "two-labels", first = first, second = second);
        labels.into_iter().reduce(join).unwrap_or_default()
    }
}
