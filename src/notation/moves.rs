//! Lists of moves: `1,3 3,3`, `1. X (1, 3)`, `X played row 1, column 3.` and the like.
//!
//! `scan` cuts each line into tokens, which must follow this grammar:
//!
//! ```text
//! list  = { line } [ result ]
//! line  = { entry }
//! entry = [ number ] [ mark ] move | status
//! ```

mod notations;
mod play;
mod scan;

use std::cmp::Reverse;

use super::error::{ReadError, excerpt};
use super::tokens::is_lettered;
use crate::rules::ultimate::Ultimate;
use crate::rules::{Mark, Outcome, Variant};
pub(super) use notations::Notation;
use notations::Pair;
pub(super) use scan::WALLS;
use scan::{Kind, Token};

/// How a record ends. Normalising has made the last of these out of `½-½`.
const RESULTS: [(&str, Outcome); 4] = [
    ("1-0", Outcome::Win(Mark::X)),
    ("0-1", Outcome::Win(Mark::O)),
    ("1/2-1/2", Outcome::Draw),
    ("\u{fffd}-\u{fffd}", Outcome::Draw),
];

/// A list that follows the grammar. Its moves may still be illegal.
pub(super) struct List<'a> {
    notation: Notation,
    moves: Vec<Pair>,
    /// Each status, with the number of moves before it.
    statuses: Vec<(usize, &'a str)>,
    result: Option<(&'a str, Outcome)>,
    /// A number or a mark applies to every move until another is given. So `X: 1,1 2,2` is refused,
    /// and not taken for a move by each side.
    last_number: Option<usize>,
    last_mark: Option<Mark>,
}

impl<'a> List<'a> {
    pub(super) fn read(text: &'a str, notation: Notation) -> Result<Self, ReadError> {
        let (text, result) = split_off_result(text);
        let mut list = Self {
            notation,
            moves: Vec::new(),
            statuses: Vec::new(),
            result,
            last_number: None,
            last_mark: None,
        };
        for line in text.lines() {
            let tokens = scan::tokens(line, notation);
            let mut rest = &tokens[..];
            while !rest.is_empty() {
                rest = list.read_entry(rest)?;
            }
        }
        Ok(list)
    }

    /// Takes in the first entry of `tokens`, and returns the rest.
    fn read_entry<'t>(&mut self, tokens: &'t [Token<'a>]) -> Result<&'t [Token<'a>], ReadError> {
        let mut rest = tokens;
        if let [Token { kind: Kind::Status, text }, after @ ..] = rest {
            self.statuses.push((self.moves.len(), text));
            return Ok(after);
        }
        // In a list that began without numbers, a number is a mistyped move.
        let may_have_number = self.moves.is_empty() || self.last_number.is_some();
        if may_have_number && let [Token { kind: Kind::Number(number), .. }, after @ ..] = rest {
            self.last_number = Some(*number);
            rest = after;
        }
        if let [Token { kind: Kind::Mark(mark), .. }, after @ ..] = rest {
            self.last_mark = Some(*mark);
            rest = after;
        }
        match rest {
            [Token { kind: Kind::Move(pair), .. }, after @ ..] => {
                self.add_move(*pair)?;
                Ok(after)
            }
            [] | [Token { kind: Kind::Status, .. }, ..] => Err(self.not_a_move(tokens[0])),
            [other, ..] => Err(self.not_a_move(*other)),
        }
    }

    fn add_move(&mut self, pair: Pair) -> Result<(), ReadError> {
        let number = self.moves.len() + 1;
        let turn = if number.is_multiple_of(2) { Mark::O } else { Mark::X };
        // As in chess, one number may cover a move by each side.
        if self
            .last_number
            .is_some_and(|given| given != number && given != number.div_ceil(2))
        {
            return Err(ReadError::Misnumbered(number));
        }
        if self.last_mark == Some(Mark::O) && number == 1 {
            return Err(ReadError::OMovedFirst);
        }
        if self.last_mark == Some(turn.other()) {
            return Err(ReadError::WrongMark { number, turn });
        }
        self.moves.push(pair);
        Ok(())
    }

    fn not_a_move(&self, Token { text, .. }: Token) -> ReadError {
        if is_lettered(text, Ultimate::SIZE) {
            return ReadError::Lettered(excerpt(text));
        }
        ReadError::NotAMove { number: self.moves.len() + 1, text: excerpt(text) }
    }
}

fn split_off_result(text: &str) -> (&str, Option<(&str, Outcome)>) {
    let Some((moves, last)) = text.trim_end().rsplit_once(char::is_whitespace) else {
        return (text, None);
    };
    match RESULTS.into_iter().find(|&(written, _)| written == last) {
        Some(result) => (moves, Some(result)),
        None => (text, None),
    }
}

/// The notation in which `text` has the most moves. Of equals it is the first, and so our own.
pub(super) fn notation_of(text: &str) -> Notation {
    let count = |notation| -> usize {
        let lines = text.lines().map(|line| scan::tokens(line, notation));
        let tokens: Vec<Token> = lines.flatten().collect();
        // Rows of three bare numbers could as well be a matrix.
        let has_marks = tokens.iter().any(|token| matches!(token.kind, Kind::Mark(_)));
        if notation == Notation::Sheet && !has_marks && !text.contains("col") {
            return 0;
        }
        tokens.iter().filter(|token| token.is_move()).count()
    };
    let most = Notation::ALL
        .into_iter()
        .min_by_key(|&notation| Reverse(count(notation)));
    most.unwrap_or(Notation::RowColumn)
}

/// Whether `line` has a move anywhere, begins with a mistyped one, or lists squares such as `a1`.
pub(super) fn holds_a_move(line: &str, notation: Notation) -> bool {
    let tokens = scan::tokens(line, notation);
    let begins_like_a_move = line.split_whitespace().next().is_some_and(is_like_a_move);
    tokens.iter().any(Token::is_move) || begins_like_a_move || lists_lettered_squares(&tokens)
}

/// Beyond the flat boards, one such word could be anything, as `F1` is.
fn lists_lettered_squares(tokens: &[Token]) -> bool {
    let count = |size| tokens.iter().filter(|token| is_lettered(token.text, size)).count();
    let has_no_words = tokens.iter().all(|token| token.text.len() <= 2);
    has_no_words && (count(Variant::MAX_SIZE) >= 1 || count(Ultimate::SIZE) >= 2)
}

/// A row of a board has no comma, or more than one.
fn is_like_a_move(word: &str) -> bool {
    word.matches(',').count() == 1 && word.contains(|c: char| c.is_ascii_digit())
}
