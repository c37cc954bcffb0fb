//! Tells the lines of a game from the words around it: a board's name, titles and captions.

use super::error::{ReadError, excerpt};
use super::moves::{self, Notation};
use super::{rows, squares, statements, tokens};
use crate::names::Named;
use crate::rules::BoardKind;

/// So many marks, dots and slashes among words are a board, even a mistyped one.
const MANY: usize = 7;

#[derive(Default)]
pub(super) struct Parts<'a> {
    pub(super) named: Option<BoardKind>,
    /// The lines, or parts of lines, that hold squares or moves.
    pub(super) body: String,
    pub(super) asides: Vec<Aside<'a>>,
    /// Whether there are words between the name and the body.
    pub(super) has_title: bool,
}

/// A line of words.
pub(super) struct Aside<'a> {
    /// Its place among the lines of the text.
    pub(super) index: usize,
    pub(super) line: &'a str,
    /// The line without the board or the array that is in it.
    pub(super) words: String,
    /// How many lines of squares or moves are above it.
    pub(super) rows_above: usize,
}

impl<'a> Parts<'a> {
    pub(super) fn of(text: &'a str, notation: Notation) -> Result<Self, ReadError> {
        let has_moves = text.lines().any(|line| moves::holds_a_move(line, notation));
        let mut parts = Self::default();
        let mut rows_above = 0;
        for (index, mut line) in text.lines().enumerate() {
            let (label, rest) = line.split_once(':').unwrap_or((line, ""));
            // Above a drawing, the game's full name is only a title.
            let name = if has_moves { without_tic_tac_toe(label) } else { label };
            match BoardKind::from_name(name.trim()) {
                Some(named) if parts.named.is_none() && rows_above == 0 => {
                    parts.named = Some(named);
                    parts.has_title = false;
                    line = rest;
                }
                Some(_) if rows_above > 0 && !rest.trim().is_empty() => {
                    return Err(ReadError::SeveralPositions);
                }
                _ if rows_above > 0 && is_advice(label.trim(), rest.trim()) => continue,
                _ => {}
            }
            let is_words = is_prose(line) && !moves::holds_a_move(line, notation);
            let game = if is_words { games_among_words(line) } else { format!("{line}\n") };
            if is_words {
                let words = game
                    .lines()
                    .fold(line.to_owned(), |words, part| words.replace(part, " "));
                parts.asides.push(Aside { index, line, words, rows_above });
                if rows_above == 0 {
                    parts.has_title = true;
                }
            }
            if !rows::is_blank(&game) && !rows::is_rule(game.trim()) {
                rows_above += 1;
            }
            parts.body += &game;
        }
        if let Some(board) = parts.board_under_a_mistyped_one() {
            parts.body = board;
        }
        match unknown_name(&parts.body) {
            Some(name) if notation != Notation::Link => Err(ReadError::UnknownBoard(name)),
            _ => Ok(parts),
        }
    }

    /// A mistyped board in a title gives way to a whole one, but the end of an array is not one.
    fn board_under_a_mistyped_one(&self) -> Option<String> {
        let title = self.asides.iter().rfind(|aside| aside.rows_above == 0)?;
        let in_title = games_among_words(title.line);
        if in_title.contains('[') {
            return None;
        }
        let (_, below) = self.body.split_once(&in_title)?;
        let is_board = |text| squares::read(text).is_ok();
        (!in_title.lines().any(is_board) && is_board(below)).then(|| below.to_owned())
    }

    /// Why the body is no board, if the cause lies in how it was parted from the words.
    pub(super) fn fault(&self) -> Option<ReadError> {
        let has_several = |between| {
            self.body
                .split(between)
                .filter(|part| squares::read(part).is_ok())
                .count()
                > 1
        };
        if has_several("\n") || has_several("\n\n") {
            return Some(ReadError::SeveralPositions);
        }
        let noted = self.asides.iter().find(|aside| begins_as_a_row(&aside.words))?;
        Some(ReadError::WordsBesideRow(noted.rows_above + 1))
    }
}

fn without_tic_tac_toe(label: &str) -> &str {
    let spellings = ["tic-tac-toe", "tic tac toe", "tictactoe"];
    spellings
        .iter()
        .find_map(|name| label.trim_end().strip_suffix(name))
        .unwrap_or(label)
}

fn begins_as_a_row(line: &str) -> bool {
    let before_words: String = tokens::split(line)
        .take_while(|token| !tokens::is_word(token))
        .collect();
    before_words
        .matches(['x', 'o', '.', '_', '|', ',', ';', '\t'])
        .count()
        >= 3
}

/// The name and the rows, or Ultimate's moves, in what `analyze --json` prints. It may stand in a
/// Markdown fence.
pub(super) fn of_json_report(text: &str) -> Option<String> {
    let json = text.trim_matches(['`', '\n']).trim_start_matches("json");
    let report: serde_json::Value = match serde_json::from_str(json) {
        Ok(report) => report,
        // The name and the rows come first, so a report that was cut short can end with them.
        Err(error) if error.is_eof() => {
            let (start, _) = json.split_once(']')?;
            serde_json::from_str(&format!("{start}]}}")).ok()?
        }
        Err(_) => return None,
    };
    let name = report["board"].as_str()?;
    match report["moves"].as_array() {
        Some(moves) if name == BoardKind::Ultimate.name() => {
            let pairs = moves.iter().map(|mv| format!("{},{} ", mv["row"], mv["column"]));
            Some(format!("{name}: {}", pairs.collect::<String>()))
        }
        _ => Some(format!("{name}: {}", report["rows"])),
    }
}

/// A label that stands where a board's name belongs. That of a mark, a move or a row is none, and
/// nor is a key in JSON.
fn unknown_name(body: &str) -> Option<String> {
    let (label, _) = body.split_whitespace().next()?.split_once(':')?;
    (label.len() > 2 && label != "moves" && !label.starts_with('[')).then(|| excerpt(label))
}

/// Whether `analyze` prints such a line under a board. It names squares, but they are not moves.
fn is_advice(label: &str, rest: &str) -> bool {
    let is_value = ["wins", "draw", "loses", "about"]
        .iter()
        .any(|value| rest.starts_with(value));
    matches!(label, "hint" | "best play" | "x holds" | "o holds" | "full")
        || (label.starts_with("row ") && is_value)
}

/// Whether `line` is words or code. One stray letter, or the same one twice as in `XEE`, is only a
/// wrong square.
fn is_prose(line: &str) -> bool {
    let strays: Vec<_> = line
        .matches(|c: char| c.is_alphabetic() && !"xob".contains(c))
        .collect();
    let has_words = strays
        .windows(2)
        .any(|two| two[0] != two[1] || !line.starts_with(['x', 'o']));
    let is_a_size = line.contains(' ') && !statements::boards_in(line).is_empty();
    has_words || is_a_size || line.contains(" = ") || line.contains(") [")
}

/// The parts of a line of words that are too much like a game to be skipped with it, one a line.
fn games_among_words(line: &str) -> String {
    let arrays: String = line.split(['=', ':']).filter_map(array_in).collect();
    let cut = |token| {
        if tokens::is_word(token) || "=:>".contains(token) {
            "\n"
        } else {
            token
        }
    };
    let between_words = tokens::split(line).map(cut).collect::<String>() + "\n";
    let games = between_words
        .split_inclusive('\n')
        .filter(|part| is_like_a_game(part));
    if arrays.is_empty() { games.collect() } else { arrays }
}

/// An array runs from the first bracket to the last, or to the end if the array goes on in the next
/// line.
fn array_in(code: &str) -> Option<String> {
    let start = code.find('[')?;
    let end = code.rfind(']').map_or(code.len(), |last| last + 1);
    let array = code.get(start..end)?;
    (array.matches(',').count() >= 2).then(|| format!("{array}\n"))
}

fn is_like_a_game(part: &str) -> bool {
    let count = |signs: &str| part.matches(|c| signs.contains(c)).count();
    let like_a_board = count("xo/") > 0 && (count("xo./") >= MANY || squares::read(part).is_ok());
    like_a_board || (count(",12345") >= MANY && count(",") >= 3)
}
