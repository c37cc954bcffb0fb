//! What may stand before the moves or the board: a board's name and a title line.

use super::error::{ReadError, excerpt};
use super::moves;
use crate::names::Named;
use crate::rules::Variant;

/// So `miser` is taken for `misere`, but `4x3` not for `4x4`.
const LETTERS_PER_TYPO: usize = 5;

pub(super) struct Heading<'a> {
    pub(super) named: Option<Variant>,
    pub(super) title: &'a str,
}

/// Takes the name and the title, in either order, off the front of `text`.
pub(super) fn split(text: &str) -> Result<(Heading<'_>, &str), ReadError> {
    let (named, rest) = split_name(text);
    let (title, rest) = split_title(rest).unwrap_or(("", rest));
    let (named, body) = if named.is_some() { (named, rest) } else { split_name(rest) };
    match body.lines().next().and_then(|line| line.split_once(':')) {
        Some((name, _)) => Err(ReadError::UnknownBoard(excerpt(name))),
        None => Ok((Heading { named, title }, body)),
    }
}

/// Refuses to assume one board for a game whose title speaks of another.
pub(super) fn check_title(title: &str, assumed: Variant) -> Result<(), ReadError> {
    let mentions = |name: &str| {
        let mut words = title.split(|c: char| !c.is_alphanumeric());
        words.any(|word| strsim::osa_distance(word, name) <= name.len() / LETTERS_PER_TYPO)
    };
    // Classic is also an everyday word.
    let mut others =
        Variant::ALL.iter().filter(|other| ![assumed, Variant::Classic].contains(other));
    match others.find(|other| mentions(other.name())) {
        Some(&suggested) => Err(ReadError::TitleDisagrees { suggested, assumed }),
        None => Ok(()),
    }
}

fn split_name(text: &str) -> (Option<Variant>, &str) {
    let (first, rest) = text.split_once([':', '\n']).unwrap_or((text, ""));
    match Variant::from_name(first.trim()) {
        Some(variant) => (Some(variant), rest.trim()),
        None => (None, text),
    }
}

/// A title has words and no move in it, so a mistyped row or move is never skipped as one.
fn split_title(text: &str) -> Option<(&str, &str)> {
    let (first, rest) = text.split_once('\n')?;
    let letters = first.chars().filter(|&c| c.is_alphabetic() && !"xob".contains(c)).count();
    (letters >= 2 && !moves::mentions_a_move(first)).then_some((first, rest.trim()))
}
