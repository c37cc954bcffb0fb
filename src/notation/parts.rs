//! Tells the lines of a game from the words around it: a board's name, titles and captions.

use super::error::{ReadError, excerpt};
use super::{moves, rows, squares, statements, tokens};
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
    pub(super) fn of(text: &'a str) -> Result<Self, ReadError> {
        let (mut parts, mut rows_above) = (Self::default(), 0);
        for (index, mut line) in text.lines().enumerate() {
            let (label, rest) = line.split_once(':').unwrap_or((line, ""));
            match BoardKind::from_name(label.trim()) {
                Some(named) if parts.named.is_none() && rows_above == 0 => {
                    (parts.named, parts.has_title, line) = (Some(named), false, rest);
                }
                Some(_) if rows_above > 0 && !rest.trim().is_empty() => {
                    return Err(ReadError::SeveralPositions);
                }
                _ if rows_above > 0 && is_advice(label.trim(), rest.trim()) => continue,
                _ => {}
            }
            let is_words = is_prose(line) && !moves::holds_a_move(line);
            let game = if is_words { games_among_words(line) } else { format!("{line}\n") };
            if is_words {
                let words =
                    game.lines().fold(line.to_owned(), |words, part| words.replace(part, " "));
                parts.asides.push(Aside { index, line, words, rows_above });
                parts.has_title |= rows_above == 0;
            }
            rows_above += usize::from(!rows::is_blank(&game) && !rows::is_rule(game.trim()));
            parts.body += &game;
        }
        parts.body = parts.board_under_a_mistyped_one().unwrap_or(parts.body);
        unknown_name(&parts.body).map_or(Ok(parts), |name| Err(ReadError::UnknownBoard(name)))
    }

    /// A mistyped board in a title gives way to a whole one, but the end of an array is not one.
    fn board_under_a_mistyped_one(&self) -> Option<String> {
        let title = self.asides.iter().rfind(|aside| aside.rows_above == 0)?;
        let in_title = games_among_words(title.line);
        let below = self.body.split_once(&in_title).filter(|_| !in_title.contains('['))?.1;
        let is_board = |text| squares::read(text).is_ok();
        (!in_title.lines().any(is_board) && is_board(below)).then(|| below.to_owned())
    }

    /// Why the body is no board, if the cause lies in how it was parted from the words.
    pub(super) fn fault(&self) -> Option<ReadError> {
        let has_several = |between| {
            self.body.split(between).filter(|part| squares::read(part).is_ok()).count() > 1
        };
        let begins_as_a_row = |aside: &&Aside| {
            let before_words =
                tokens::split(&aside.words).take_while(|token| !tokens::is_word(token));
            before_words
                .collect::<String>()
                .matches(['x', 'o', '.', '_', '|', ',', ';', '\t'])
                .count()
                >= 3
        };
        let noted = self.asides.iter().find(begins_as_a_row);
        let several =
            (has_several("\n") || has_several("\n\n")).then_some(ReadError::SeveralPositions);
        several.or(noted.map(|aside| ReadError::WordsBesideRow(aside.rows_above + 1)))
    }
}

/// The name and the rows, or Ultimate's moves, in what `analyze --json` prints, perhaps in a Markdown fence.
pub(super) fn of_json_report(text: &str) -> Option<String> {
    let json = text.trim_matches(['`', '\n']).trim_start_matches("json");
    // The name and the rows come first, so a report that was cut short can end with them.
    let start = || serde_json::from_str(&format!("{}]}}", json.split_once(']')?.0)).ok();
    let parsed = serde_json::from_str::<serde_json::Value>(json);
    let report = parsed.map_or_else(|error| start().filter(|_| error.is_eof()), Some)?;
    let (name, pair) = (report["board"].as_str()?, |mv: &serde_json::Value| {
        format!("{},{} ", mv["row"], mv["column"])
    });
    Some(match report["moves"].as_array().filter(|_| name == BoardKind::Ultimate.name()) {
        Some(moves) => format!("{name}: {}", moves.iter().map(pair).collect::<String>()),
        None => format!("{name}: {}", report["rows"]),
    })
}

/// A label where a board's name belongs. Not a mark's, a move's or a row's, nor a key in JSON.
fn unknown_name(body: &str) -> Option<String> {
    let (label, _) = body.split_whitespace().next()?.split_once(':')?;
    (label.len() > 2 && label != "moves" && !label.starts_with('[')).then(|| excerpt(label))
}

/// What `analyze` prints under a board. It names squares, but they are not moves.
fn is_advice(label: &str, rest: &str) -> bool {
    let is_value = ["wins", "draw", "loses", "about"].iter().any(|value| rest.starts_with(value));
    matches!(label, "hint" | "best play" | "x holds" | "o holds" | "full")
        || (label.starts_with("row ") && is_value)
}

/// A stray letter, or the same one in `XEE`, is a wrong square. More make words, as code does.
fn is_prose(line: &str) -> bool {
    let strays: Vec<_> = line.matches(|c: char| c.is_alphabetic() && !"xob".contains(c)).collect();
    let has_words = strays.windows(2).any(|two| two[0] != two[1] || !line.starts_with(['x', 'o']));
    let is_a_size = line.contains(' ') && !statements::boards_in(line).is_empty();
    has_words || is_a_size || line.contains(" = ") || line.contains(") [")
}

/// The parts of a line of words that are too much like a game to be skipped with it, one a line.
fn games_among_words(line: &str) -> String {
    let arrays: String = line.split(['=', ':']).filter_map(array_in).collect();
    let cut = |token| if tokens::is_word(token) || "=:>".contains(token) { "\n" } else { token };
    let between_words = tokens::split(line).map(cut).collect::<String>() + "\n";
    let games = between_words.split_inclusive('\n').filter(|part| is_like_a_game(part));
    if arrays.is_empty() { games.collect() } else { arrays }
}

/// From the first bracket to the last, or to the end if the array goes on in the next line.
fn array_in(code: &str) -> Option<String> {
    let array = code.get(code.find('[')?..code.rfind(']').map_or(code.len(), |last| last + 1))?;
    (array.matches(',').count() >= 2).then(|| format!("{array}\n"))
}

fn is_like_a_game(part: &str) -> bool {
    let count = |signs: &str| part.matches(|c| signs.contains(c)).count();
    let like_a_board = count("xo/") > 0 && (count("xo./") >= MANY || squares::read(part).is_ok());
    like_a_board || (count(",12345") >= MANY && count(",") >= 3)
}
