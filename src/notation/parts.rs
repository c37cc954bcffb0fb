//! Tells the lines of a game from the words around it: a board's name, titles and captions.

use super::error::{ReadError, excerpt};
use super::{moves, squares, tokens};
use crate::names::Named;
use crate::rules::{Board, Outcome, Variant};

/// So `miser` is taken for `misere`, but `4x3` not for `4x4`.
const LETTERS_PER_TYPO: usize = 5;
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
        let (mut parts, mut begun) = (Self::default(), false);
        for mut line in text.lines() {
            let (label, rest) = line.split_once(':').unwrap_or((line, ""));
            let named = Variant::from_name(label.trim());
            if named.is_some() && parts.named.is_none() && !begun {
                (parts.named, parts.titles, line) = (named, Vec::new(), rest);
            } else if begun && is_advice(label.trim(), rest.trim()) {
                continue;
            }
            let mut game = format!("{line}\n");
            if !moves::holds_a_move(line) && is_prose(line) {
                game = games_among_words(line);
                if begun { &mut parts.captions } else { &mut parts.titles }.push(line);
            }
            begun |= !game.trim().is_empty();
            parts.body += &game;
        }
        let label = parts.body.split_whitespace().next().and_then(|word| word.split_once(':'));
        // A shorter label is a mark's, a move's or a row's.
        let name = label.filter(|&(label, _)| label.len() > 2 && label != "moves");
        name.map(|(name, _)| ReadError::UnknownBoard(excerpt(name))).map_or(Ok(parts), Err)
    }

    /// The board that the words speak of, if it is not the `assumed` one.
    pub(super) fn suggestion(&self, assumed: Variant) -> Option<Variant> {
        let text = [self.titles.join(" "), self.captions.join(" ")].join(" ");
        let mentions = |name: &str| {
            let mut words = text.split(|c: char| !c.is_alphanumeric());
            words.any(|word| strsim::osa_distance(word, name) <= name.len() / LETTERS_PER_TYPO)
        };
        // Classic is also an everyday word.
        let is_other = |variant: &Variant| ![assumed, Variant::Classic].contains(variant);
        Variant::ALL.iter().copied().filter(is_other).find(|other| mentions(other.name()))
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
    let array = |part: &str| {
        let array = part.get(part.find('[')?..part.rfind(']').map_or(part.len(), |end| end + 1))?;
        (array.matches(',').count() >= 2).then(|| format!("{array}\n"))
    };
    let arrays: String = line.split(['=', ':']).filter_map(array).collect();
    let is_game = |part: &&str| {
        let has_many = |signs: &str| part.matches(|c| signs.contains(c)).count() >= MANY;
        (part.contains(['x', 'o', '/']) && (has_many("xo./") || squares::read(part).is_ok()))
            || (has_many(",12345") && part.matches(',').count() >= 3)
    };
    let cut = |token| if tokens::is_word(token) || "=:".contains(token) { "\n" } else { token };
    let parts = tokens::split(line).map(cut).collect::<String>() + "\n";
    if arrays.is_empty() { parts.split_inclusive('\n').filter(is_game).collect() } else { arrays }
}
