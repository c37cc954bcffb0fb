//! Cuts a line of a list of moves into tokens.

use super::notations::{Pair, read_pair};
use crate::names::Named;
use crate::notation::typed::read_number;
use crate::rules::Mark;

/// What the game says after a move.
const STATUSES: &[&str] = &["x to move", "o to move", "x wins", "o wins", "its a draw"];
/// What the game and people write around a move. Of two that begin alike, the longer is first.
const FILLERS: &[&str] = &[
    ",losing move",
    ",missed a win",
    ",mistake",
    "moves to",
    "moves",
    "move",
    "turn ",
    "player ",
    "played",
    "plays",
    "row ",
];
const SIGNS: &[&str] = &[" ", "\t", "->", "→", ":", ";", "!", "#", "(", ")", "[", "]"];
/// These separate only before a gap, since they can also be part of a number or a board.
const LOOSE_SIGNS: [char; 4] = ['.', '-', '=', '*'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Move(Pair),
    Number(usize),
    Mark(Mark),
    Status,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
}

pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        if let Some(after) = after_separator(rest).or(rest.strip_prefix(',')) {
            rest = after;
            continue;
        }
        let token = first_token(rest);
        rest = &rest[token.text.len()..];
        if token.text != "at" {
            tokens.push(token);
        }
    }
    tokens
}

/// `text` begins with no separator.
fn first_token(text: &str) -> Token<'_> {
    if let Some(status) = first_status(text) {
        return Token { kind: Kind::Status, text: status };
    }
    if let Some((pair, after)) = read_pair(text)
        && first_word(after).is_empty()
    {
        return Token { kind: Kind::Move(pair), text: &text[..text.len() - after.len()] };
    }
    let word = first_word(text);
    let number = read_number(word).map(Kind::Number);
    let mark = Mark::from_name(word).map(Kind::Mark);
    Token { kind: number.or(mark).unwrap_or(Kind::Unknown), text: word }
}

fn first_status(text: &str) -> Option<&'static str> {
    STATUSES.iter().copied().find(|status| text.starts_with(status))
}

/// All up to the next separator or status, less any commas at its end.
fn first_word(text: &str) -> &str {
    let ends_at = |&index: &usize| {
        after_separator(&text[index..]).is_some() || first_status(&text[index..]).is_some()
    };
    let end = text.char_indices().map(|(index, _)| index).find(ends_at);
    text[..end.unwrap_or(text.len())].trim_end_matches(',')
}

/// What follows the separator that `text` begins with, if it begins with one.
fn after_separator(text: &str) -> Option<&str> {
    // A comma stands inside a move, unless the next move's mark follows it.
    if text.starts_with(",x ") || text.starts_with(",o ") {
        return Some(&text[1..]);
    }
    if let Some(after) = text.strip_prefix(LOOSE_SIGNS)
        && (after.is_empty()
            || after.starts_with([' ', '\t'])
            || after_any(FILLERS, after).is_some())
    {
        return Some(after);
    }
    after_any(FILLERS, text).or_else(|| after_any(SIGNS, text))
}

fn after_any<'a>(starts: &[&str], text: &'a str) -> Option<&'a str> {
    starts.iter().find_map(|start| text.strip_prefix(start))
}
