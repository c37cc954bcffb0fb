//! Lists of moves: `1,3 3,3`, `1. X (1, 3)`, `X played row 1, column 3.` and the like.
//!
//! `scan` cuts each line into tokens, which must follow this grammar:
//!
//! ```text
//! line  = { entry }
//! entry = [ number ] [ mark ] move | status
//! ```

mod notations;
mod scan;

use super::error::{ReadError, excerpt};
use super::statements::{self, Form};
use super::tokens::is_lettered;
use crate::game::Game;
use crate::rules::{AnyMoveError, BoardKind, Mark, Square};
use notations::Pair;
use scan::{Kind, Token};

/// A list that follows the grammar. Its moves may still be illegal.
#[derive(Default)]
pub(super) struct List<'a> {
    moves: Vec<Pair>,
    /// Each status, with the number of moves before it.
    statuses: Vec<(usize, &'a str)>,
    /// These two hold until the next, so that `X: 1,1 2,2` is not taken for a move each.
    last_number: Option<usize>,
    last_mark: Option<Mark>,
}

impl<'a> List<'a> {
    pub(super) fn read(lines: &[&'a str]) -> Result<Self, ReadError> {
        let mut list = Self::default();
        for line in lines.iter().flat_map(|text| text.lines()) {
            let tokens = scan::tokens(line);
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
        if is_lettered(text) {
            return ReadError::Lettered(excerpt(text));
        }
        ReadError::NotAMove { number: self.moves.len() + 1, text: excerpt(text) }
    }

    pub(super) fn play(&self, board: BoardKind) -> Result<Game, ReadError> {
        let mut game = Game::new(board);
        for (number, &Pair(row, column)) in (1..).zip(&self.moves) {
            game.play(Square::new(row, column)).map_err(|error| match error {
                AnyMoveError::Taken(square) => ReadError::Taken { number, square },
                AnyMoveError::GameOver => ReadError::AfterTheEnd(number),
                AnyMoveError::MustPlayIn(place) => ReadError::OutsideItsBoard { number, place },
                AnyMoveError::Closed(place) => ReadError::InClosedBoard { number, place },
                _ if row == 0 || column == 0 => ReadError::FromZero(number),
                _ => ReadError::OffBoard { number, board },
            })?;
        }
        for &(moves, status) in &self.statuses {
            let position = game.position_after(moves);
            if let Some(fact) = statements::of(status)[0].refuted_by(&position, Form::Moves) {
                return Err(ReadError::Untrue { text: excerpt(status), fact });
            }
        }
        Ok(game)
    }
}

/// Whether `line` has a move anywhere, begins with a mistyped one, or lists squares such as `a1`.
pub(super) fn holds_a_move(line: &str) -> bool {
    if !line.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let tokens = scan::tokens(line);
    // A year is no row, as in `December 25, 2026`.
    let is_move = |token: &Token| matches!(token.kind, Kind::Move(Pair(..100, ..100)));
    let is_short = |token: &Token| token.text.len() <= 2;
    tokens.iter().any(is_move)
        || line.split_whitespace().next().is_some_and(is_like_a_move)
        || (tokens.iter().any(|token| is_lettered(token.text)) && tokens.iter().all(is_short))
}

/// A row of a board has no comma, or more than one.
fn is_like_a_move(word: &str) -> bool {
    word.matches(',').count() == 1 && word.contains(|c: char| c.is_ascii_digit())
}
