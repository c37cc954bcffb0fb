//! Plays a list of moves. If that fails, it looks for what the writer may have meant.

use super::List;
use super::notations::{Notation, Pair};
use crate::game::Game;
use crate::names::Named;
use crate::notation::error::{Fact, ReadError, excerpt};
use crate::notation::statements::{self, Form};
use crate::rules::{AnyMoveError, BoardKind, Variant};

impl List<'_> {
    /// Plays it on the `chosen` board or, if there is none, on the one that its moves point to.
    pub(in crate::notation) fn play(&self, chosen: Option<BoardKind>) -> Result<Game, ReadError> {
        let board = match chosen {
            Some(board) => board,
            None => self.likely_board()?,
        };
        let may_be_ultimate = match chosen {
            Some(board) => board == BoardKind::Ultimate,
            None => board == BoardKind::Ultimate || self.is_too_long_for_chance(),
        };
        let game = match self.play_as(self.notation, 0, board) {
            Err(error) if may_be_ultimate => return Err(self.other_reading().unwrap_or(error)),
            played => played?,
        };
        if game.position().outcome().is_none() && self.may_end_in_a_move_from_zero() {
            return Err(ReadError::SeemsFromZero);
        }
        self.check_words(&game)?;
        Ok(game)
    }

    fn likely_board(&self) -> Result<BoardKind, ReadError> {
        let moves_beyond = |variant: Variant| {
            self.moves
                .iter()
                .filter(|pair| pair.largest() > variant.size())
                .count()
        };
        match self.notation {
            Notation::BoardSquare if moves_beyond(Variant::Classic) == 0 => {
                Err(ReadError::EitherBoard)
            }
            notation if notation.is_only_for_ultimate() => Ok(BoardKind::Ultimate),
            // One such move may be a slip of the finger.
            _ if moves_beyond(Variant::FiveByFive) >= 2 => Ok(BoardKind::Ultimate),
            _ => Ok(BoardKind::CLASSIC),
        }
    }

    /// Whether it would hardly be a legal game of Ultimate by accident.
    fn is_too_long_for_chance(&self) -> bool {
        self.moves.len() >= 6
    }

    /// Plays it as if it were in `notation`, with `added` to each number.
    fn play_as(
        &self,
        notation: Notation,
        added: usize,
        board: BoardKind,
    ) -> Result<Game, ReadError> {
        let mut game = Game::new(board);
        for (number, &Pair(first, second)) in (1..).zip(&self.moves) {
            let pair = Pair(first.saturating_add(added), second.saturating_add(added));
            game.play(notation.square(pair)).map_err(|error| match error {
                AnyMoveError::Taken(square) => ReadError::Taken { number, square },
                AnyMoveError::GameOver => ReadError::AfterTheEnd(number),
                AnyMoveError::MustPlayIn(place) => ReadError::OutsideItsBoard { number, place },
                AnyMoveError::Closed(place) => ReadError::InClosedBoard { number, place },
                _ if first == 0 || second == 0 => ReadError::FromZero(number),
                _ => ReadError::OffBoard { number, board, larger: self.larger_board(board) },
            })?;
        }
        Ok(game)
    }

    /// The smallest board that holds every move, if `board` is not the largest.
    fn larger_board(&self, board: BoardKind) -> Option<BoardKind> {
        let largest = self.moves.iter().map(|pair| pair.largest()).max()?;
        let mut larger = BoardKind::CHOICES.iter().filter(|other| other.size() > board.size());
        larger.find(|other| other.size() >= largest).copied()
    }

    /// The refusal for an illegal list, if all of it is a legal game of Ultimate when read otherwise.
    fn other_reading(&self) -> Option<ReadError> {
        let (other, seems) = match self.notation {
            Notation::RowColumn | Notation::Sheet => {
                (Notation::BoardSquare, ReadError::SeemsBoardAndSquare)
            }
            Notation::BoardSquare => (Notation::RowColumn, ReadError::SeemsRowAndColumn),
            Notation::Compass | Notation::Link => return None,
        };
        let is_legal = |notation, added| self.play_as(notation, added, BoardKind::Ultimate).is_ok();
        // Then only the board's name is missing, as the usual refusal says.
        if is_legal(self.notation, 0) {
            return None;
        }
        if is_legal(other, 0) {
            return Some(seems);
        }
        (is_legal(self.notation, 1) || is_legal(other, 1)).then_some(ReadError::SeemsFromZero)
    }

    /// Whether its `1-0` or `0-1` could be one more move, if the list counts from 0. With numbers
    /// before its moves it is a record, which counts from 1.
    fn may_end_in_a_move_from_zero(&self) -> bool {
        let last = match self.result {
            Some(("1-0", _)) => Pair(2, 1),
            Some(("0-1", _)) => Pair(1, 2),
            _ => return false,
        };
        let is_bare = self.notation == Notation::BoardSquare && self.last_number.is_none();
        let from_zero = self.play_as(self.notation, 1, BoardKind::Ultimate);
        is_bare && from_zero.is_ok_and(|mut game| game.play(self.notation.square(last)).is_ok())
    }

    fn check_words(&self, game: &Game) -> Result<(), ReadError> {
        for &(moves, status) in &self.statuses {
            let position = game.position_after(moves);
            if let Some(fact) = statements::of(status)[0].refuted_by(&position, Form::Moves) {
                return Err(ReadError::Untrue { text: excerpt(status), fact });
            }
        }
        // A game that was given up has a result that its board does not show.
        match (self.result, game.position().outcome()) {
            (Some((text, claimed)), Some(outcome)) if claimed != outcome => {
                Err(ReadError::Untrue { text: excerpt(text), fact: Fact::Result(outcome) })
            }
            _ => Ok(()),
        }
    }
}

impl Pair {
    fn largest(self) -> usize {
        self.0.max(self.1)
    }
}
