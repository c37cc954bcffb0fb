//! Cuts a line of a list of moves into tokens.

use super::notations::{Notation, Pair, linked_move};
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
    ",column ",
    ",col ",
    "moves to",
    "moves",
    "move",
    "turn ",
    "player ",
    "played",
    "plays",
    "row ",
];
/// These are fillers only as whole words.
const FILLER_WORDS: [&str; 3] = ["at", "col", "column"];
const SIGNS: &[&str] = &[" ", "\t", "->", "→", ":", ";", "!", "#", "(", ")", "[", "]"];
/// These separate only before a gap, since they can also be part of a number or a board.
const LOOSE_SIGNS: [char; 4] = ['.', '-', '=', '*'];
/// These separate too, where a move is not written with a comma.
const ULTIMATES_SIGNS: [char; 4] = [',', '.', '?', '|'];
/// What stands between the cells of a sheet.
pub(in crate::notation) const WALLS: [char; 4] = [',', ';', '\t', '|'];
/// What stands before the moves in a link.
const LINK_KEY: &str = "actions=";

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

impl<'a> Token<'a> {
    /// A year is in no move, as in `December 25, 2026`.
    pub(super) fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(Pair(..100, ..100)))
    }

    /// Anything but a move or a status.
    fn of_word(text: &'a str) -> Self {
        let number = read_number(text).map(Kind::Number);
        let mark = Mark::from_name(text).map(Kind::Mark);
        Self { kind: number.or(mark).unwrap_or(Kind::Unknown), text }
    }

    /// The move that stands in `text` before `rest`.
    fn of_move(pair: Pair, text: &'a str, rest: &str) -> Self {
        Self { kind: Kind::Move(pair), text: &text[..text.len() - rest.len()] }
    }
}

pub(super) fn tokens(line: &str, notation: Notation) -> Vec<Token<'_>> {
    match notation {
        Notation::Sheet => {
            of_sheet_row(line).unwrap_or_else(|| of_words(line, Notation::RowColumn))
        }
        Notation::Link => of_link(line).unwrap_or_else(|| of_words(line, notation)),
        _ => of_words(line, notation),
    }
}

/// The last two numbers of the row are the move. Its other cells may be a number and a mark.
fn of_sheet_row(line: &str) -> Option<Vec<Token<'_>>> {
    // A blank cell among the others is unknown, or the move's number could pass for its row.
    let filled = line.trim_matches(|c| c == ' ' || WALLS.contains(&c));
    let cells = filled
        .split(WALLS)
        .map(|cell| Token::of_word(cell.trim_matches([' ', '.'])));
    let (marks, mut tokens): (Vec<_>, Vec<_>) =
        cells.partition(|cell| matches!(cell.kind, Kind::Mark(_)));
    let (Kind::Number(column), Kind::Number(row)) = (tokens.pop()?.kind, tokens.pop()?.kind) else {
        return None;
    };
    tokens.extend(marks);
    tokens.push(Token { kind: Kind::Move(Pair(row, column)), text: line });
    Some(tokens)
}

/// A link is only text. The words around its moves are skipped, but for a status.
fn of_link(line: &str) -> Option<Vec<Token<'_>>> {
    let (_, mut rest) = line.split_once(LINK_KEY)?;
    let mut tokens = Vec::new();
    while let Some((pair, after)) = linked_move(rest) {
        tokens.extend([Token::of_word(&rest[..1]), Token::of_move(pair, rest, after)]);
        rest = after;
    }
    // Moves after a break, or in a second link, would otherwise be lost without a word.
    let mut words = rest.split(|c: char| !c.is_alphanumeric());
    let touching = words.next().filter(|word| !word.is_empty());
    let stray = touching.or_else(|| words.find(|word| linked_move(word).is_some()));
    tokens.extend(stray.map(|text| Token { kind: Kind::Unknown, text }));

    let after_link = of_words(rest, Notation::Link);
    tokens.extend(after_link.into_iter().filter(|token| token.kind == Kind::Status));
    Some(tokens)
}

fn of_words(line: &str, notation: Notation) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        if let Some(after) = after_separator(rest, notation).or(rest.strip_prefix(',')) {
            rest = after;
            continue;
        }
        let token = first_token(rest, notation);
        rest = &rest[token.text.len()..];
        if !FILLER_WORDS.contains(&token.text) {
            tokens.push(token);
        }
    }
    tokens
}

/// `text` begins with no separator.
fn first_token(text: &str, notation: Notation) -> Token<'_> {
    if let Some(status) = first_status(text) {
        return Token { kind: Kind::Status, text: status };
    }
    let whole_move = |text| {
        let (pair, after) = notation.first_move(text)?;
        first_word(after, notation)
            .is_empty()
            .then(|| Token::of_move(pair, text, after))
    };
    // A mark may touch its move, as in `X5-5`.
    if text.strip_prefix(['x', 'o']).and_then(whole_move).is_some() {
        return Token::of_word(&text[..1]);
    }
    whole_move(text).unwrap_or_else(|| Token::of_word(first_word(text, notation)))
}

fn first_status(text: &str) -> Option<&'static str> {
    STATUSES.iter().copied().find(|status| text.starts_with(status))
}

/// All up to the next separator or status, less any commas at its end.
fn first_word(text: &str, notation: Notation) -> &str {
    let ends_at = |&index: &usize| {
        let rest = &text[index..];
        after_separator(rest, notation).is_some() || first_status(rest).is_some()
    };
    let end = text.char_indices().map(|(index, _)| index).find(ends_at);
    text[..end.unwrap_or(text.len())].trim_end_matches(',')
}

/// What follows the separator that `text` begins with, if it begins with one.
fn after_separator(text: &str, notation: Notation) -> Option<&str> {
    if let Some(after) = after_any(FILLERS, text).or_else(|| after_any(SIGNS, text)) {
        return Some(after);
    }
    if notation.is_only_for_ultimate() && text.starts_with(ULTIMATES_SIGNS) {
        return Some(&text[1..]);
    }
    // A comma stands inside a move, unless the next move's mark follows it.
    if let Some(after_mark) = after_any(&[",x", ",o"], text)
        && (begins_with_gap(after_mark) || after_any(SIGNS, after_mark).is_some())
    {
        return Some(&text[1..]);
    }
    text.strip_prefix(LOOSE_SIGNS).filter(|after| begins_with_gap(after))
}

fn begins_with_gap(text: &str) -> bool {
    let has_space = [" ", "\t", ". ", "* "].iter().any(|gap| text.starts_with(gap));
    text.is_empty() || has_space || after_any(FILLERS, text).is_some()
}

/// The end of the text will do for a space at the end of one of the `starts`.
fn after_any<'a>(starts: &[&str], text: &'a str) -> Option<&'a str> {
    let is_all = |start: &str| !text.is_empty() && text == start.trim_end();
    starts
        .iter()
        .find_map(|start| text.strip_prefix(start).or(is_all(start).then_some("")))
}
