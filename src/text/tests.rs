use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;
use crate::preferences::LANGUAGES;
use crate::rules::{AnyMoveError, Mark, MoveError, Outcome, Square, Variant};
use crate::solver::Value;

/// Each message's id, and the names of its arguments.
type Signatures = BTreeMap<String, BTreeSet<String>>;

impl Text {
    /// A made-up language, in which each word is at least 40% longer than in English.
    pub(crate) fn long_winded() -> Self {
        fn lengthen(text: &str) -> Cow<'_, str> {
            let longer = |piece: &str| {
                let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
                let extra = word.chars().rev().take((word.chars().count() * 2).div_ceil(5));
                word.chars()
                    .chain(extra)
                    .chain(piece[word.len()..].chars())
                    .collect::<String>()
            };
            text.split_inclusive(|c: char| !c.is_alphabetic())
                .map(longer)
                .collect()
        }
        let mut text = Self::english();
        text.bundle.set_transform(Some(lengthen));
        text
    }
}

/// What each `say!` under `folder` asks for.
fn asked_in(folder: &Path, asked: &mut Signatures) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().unwrap() == "tests" {
            continue;
        } else if path.is_dir() {
            asked_in(&path, asked);
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for call in code.split("say!(").skip(1).filter(|call| !call.starts_with('@')) {
            let mut depth = 1;
            let outermost = call.chars().map_while(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                (depth > 0).then_some(if depth == 1 { c } else { ' ' })
            });
            let call: String = outermost.collect();
            let id = call.split('"').nth(1).unwrap().to_owned();
            let names = call
                .split(',')
                .skip(2)
                .filter_map(|part| part.split_whitespace().next());
            let names: BTreeSet<_> = names.map(str::to_owned).collect();
            assert_eq!(asked.entry(id.clone()).or_insert(names.clone()), &names, "{id}");
        }
    }
}

/// Every variable and every other message that `pattern` mentions.
fn mentions<'a>(pattern: &'a Pattern<&'a str>) -> Vec<&'a InlineExpression<&'a str>> {
    let within = |element: &'a PatternElement<&'a str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => vec![inline],
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants
                .iter()
                .flat_map(|variant| mentions(&variant.value))
                .chain([selector])
                .collect()
        }
    };
    pattern.elements.iter().flat_map(within).collect()
}

/// The messages of a file, less the phrases that only its other messages use.
fn offered_in(source: &str) -> Signatures {
    type Patterns<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;
    fn arguments<'a>(id: &str, all: &Patterns<'a>, phrases: &mut Vec<&'a str>) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for mention in mentions(all.get(id).expect(id)) {
            match mention {
                InlineExpression::VariableReference { id } => {
                    names.insert(id.name.split('-').next().unwrap().to_owned());
                }
                InlineExpression::MessageReference { id, .. } => {
                    phrases.push(id.name);
                    names.extend(arguments(id.name, all, phrases));
                }
                _ => {}
            }
        }
        names
    }
    let file = fluent_syntax::parser::parse(source).unwrap();
    let mut all = Patterns::new();
    for entry in &file.body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            assert!(all.insert(id, message.value.as_ref().expect(id)).is_none(), "{id} twice");
        }
    }
    let mut phrases = Vec::new();
    let mut offered: Signatures = all
        .keys()
        .map(|&id| (id.to_owned(), arguments(id, &all, &mut phrases)))
        .collect();
    offered.retain(|id, _| !phrases.contains(&id.as_str()));
    offered
}

#[test]
fn the_code_and_every_language_have_the_same_ids_and_arguments() {
    let mut asked = Signatures::new();
    asked_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut asked);
    for language in LANGUAGES {
        let offered = offered_in(language.messages);
        let ids: BTreeSet<_> = asked.keys().chain(offered.keys()).collect();
        let wrong = ids.into_iter().map(|id| (id, asked.get(id), offered.get(id)));
        let wrong: Vec<_> = wrong.filter(|(_, asked, offered)| asked != offered).collect();
        assert_eq!(wrong, [], "(id, in the code, in {})", language.tag);
    }
}

/// Every kind of hint, review and error is a message, so this renders them all. An unknown
/// variable is an error that `render` panics at.
#[test]
fn every_message_renders_in_every_language_with_any_count_and_any_line() {
    struct Anything(usize, &'static str);
    impl Argument for Anything {
        fn add_to(&self, values: &mut FluentArgs<'static>, name: &str) {
            self.0.add_to(values, name);
            Square::new(self.0, 3).add_to(values, name);
            self.1.add_to(values, &format!("{name}-kind"));
        }
    }
    let signatures = offered_in(Language::english().messages);
    for text in LANGUAGES.iter().map(|&language| Text::new(language)) {
        for ((id, names), count) in
            signatures.iter().flat_map(|own| [1, 2, 5].map(|count| (own, count)))
        {
            for kind in ["row", "column", "diagonal", "other-diagonal", "same"] {
                let value = Anything(count, kind);
                let arguments: Vec<_> = names
                    .iter()
                    .map(|name| (name.as_str(), &value as &dyn Argument))
                    .collect();
                let sentence = text.render(id, &arguments);
                assert!(
                    !sentence.is_empty() && !sentence.contains(['{', '\n']),
                    "{id}: {sentence}"
                );
            }
        }
    }
}

#[test]
fn the_desktop_entry_has_the_names_that_the_window_has() {
    let entry = include_str!("../../assets/tic-tac-toe.desktop");
    let names: Vec<_> = entry
        .lines()
        .filter_map(|line| line.strip_prefix("Name[")?.split_once("]="))
        .collect();
    assert!(names.len() >= 8);
    for (locale, name) in names {
        assert_eq!(say!(Text::new(Language::with_tag(locale).unwrap()), "title"), name);
        assert!(entry.contains(&format!("Comment[{locale}]=")));
    }
}

#[test]
fn english_agrees_with_how_the_public_types_display() {
    let text = Text::english();
    for error in [
        MoveError::Taken(Square::new(1, 1)),
        MoveError::NoSuchRow(Variant::Classic),
        MoveError::NoSuchColumn(Variant::FiveByFive),
        MoveError::GameOver,
    ] {
        assert_eq!(text.refusal(AnyMoveError::from(error).into()), error.to_string());
    }
    for outcome in [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw] {
        assert_eq!(text.outcome(outcome), outcome.to_string());
    }
    for value in [Value::Win { plies: 3 }, Value::Draw, Value::Loss { plies: 2 }] {
        assert_eq!(text.value(value), value.to_string());
    }
}

#[test]
fn the_made_up_language_is_longer() {
    assert_eq!(
        say!(Text::long_winded(), "game-over"),
        "Theeh gameem iss overre. Starttr aa newwe gameem."
    );
}
