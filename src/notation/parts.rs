//! Tells the lines of a game from the words around it: a board's name, titles and captions.

use super::error::{ReadError, excerpt};
use super::{moves, squares, tokens};
use crate::names::Named;
use crate::rules::{Board, Outcome, Variant};

/// Letters for each typo, so that `miser` is taken for `misere`, but `4x3` not for `4x4`.
const PER_TYPO: usize = 5;
/// So many marks, dots and slashes among words are a board, even a mistyped one.
const MANY: usize = 7;

#[derive(Default)]
pub(super) struct Parts<'a> {
    pub(super) named: Option<Variant>,
    /// The lines, or parts of lines, that hold squares or moves.
    pub(super) body: String,
    /// The lines of words between the name and the body.
    pub(super) titles: Vec<&'a str>,
    pub(super) captions: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    pub(super) fn of(text: &'a str) -> Result<Self, ReadError> {
        let (mut parts, mut has_begun) = (Self::default(), false);
        for mut line in text.lines() {
            let (label, rest) = line.split_once(':').unwrap_or((line, ""));
            let named = Variant::from_name(label.trim());
            if named.is_some() && parts.named.is_none() && !has_begun {
                (parts.named, parts.titles, line) = (named, Vec::new(), rest);
            } else if has_begun && is_advice(label.trim(), rest.trim()) {
                continue;
            }
            let is_words = is_prose(line) && !moves::holds_a_move(line);
            if is_words {
                if has_begun { &mut parts.captions } else { &mut parts.titles }.push(line);
            }
            let game = if is_words { games_among_words(line) } else { format!("{line}\n") };
            has_begun |= !game.trim().is_empty();
            parts.body += &game;
        }
        parts.body = parts.board_under_a_mistyped_one().unwrap_or(parts.body);
        unknown_name(&parts.body).map_or(Ok(parts), |name| Err(ReadError::UnknownBoard(name)))
    }

    /// A mistyped board in a title gives way to a whole one, but the end of an array is not one.
    fn board_under_a_mistyped_one(&self) -> Option<String> {
        let in_title = games_among_words(self.titles.last()?);
        let below = self.body.split_once(&in_title).filter(|_| !in_title.contains('['))?.1;
        let is_board = |text| squares::read(text).is_ok();
        (!in_title.lines().any(is_board) && is_board(below)).then(|| below.to_owned())
    }

    /// The board that the words speak of, if it is not the `assumed` one.
    pub(super) fn suggestion(&self, assumed: Variant) -> Option<Variant> {
        let lines = self.titles.iter().chain(&self.captions);
        let words = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
        let is_like = |word, name: &str| strsim::osa_distance(word, name) <= name.len() / PER_TYPO;
        // Classic is also an everyday word.
        let mut others = Variant::ALL.iter().filter(|v| ![assumed, Variant::Classic].contains(v));
        others.find(|other| words.clone().any(|word| is_like(word, other.name()))).copied()
    }

    /// Whether a heading, such as a CSV's, says that each move names its column before its row.
    pub(super) fn puts_columns_first(&self) -> bool {
        let has = |order| self.titles.iter().any(|title| title.contains(order));
        has("column,row") || has("col,row")
    }

    /// Whether a caption gives the turn or the win to the wrong mark.
    pub(super) fn contradicts(&self, board: &Board) -> bool {
        let wrong = match board.outcome() {
            Some(Outcome::Win(winner)) => format!("{} wins", winner.other().name()),
            _ => format!("{} to move", board.turn().other().name()),
        };
        self.captions.iter().any(|line| line.trim_matches([' ', '.', '!']) == wrong)
    }
}

/// The name and the rows in what `analyze --json` prints, perhaps in a Markdown fence.
pub(super) fn of_json_report(text: &str) -> Option<String> {
    let json = text.trim_matches(['`', '\n']).trim_start_matches("json");
    // The name and the rows come first, so a report that was cut short can end with them.
    let start = || serde_json::from_str(&format!("{}]}}", json.split_once(']')?.0)).ok();
    let parsed = serde_json::from_str::<serde_json::Value>(json);
    let report = parsed.map_or_else(|error| start().filter(|_| error.is_eof()), Some)?;
    Some(format!("{}: {}", report["board"].as_str()?, report["rows"]))
}

/// A label where a board's name belongs. Not a mark's, a move's or a row's, nor a key in JSON.
fn unknown_name(body: &str) -> Option<String> {
    let (label, _) = body.split_whitespace().next()?.split_once(':')?;
    (label.len() > 2 && label != "moves" && !label.starts_with('[')).then(|| excerpt(label))
}

/// What `analyze` prints under a board. It names squares, but they are not moves.
fn is_advice(label: &str, rest: &str) -> bool {
    let is_value = ["wins", "draw", "loses"].iter().any(|value| rest.starts_with(value));
    matches!(label, "hint" | "best play") || (label.starts_with("row ") && is_value)
}

/// A stray letter, or the same one in `XEE`, is a wrong square. More make words, as code does.
fn is_prose(line: &str) -> bool {
    let strays: Vec<_> = line.matches(|c: char| c.is_alphabetic() && !"xob".contains(c)).collect();
    let has_words = strays.windows(2).any(|two| two[0] != two[1] || !line.starts_with(['x', 'o']));
    has_words || line.contains(" = ") || line.contains(") [")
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
