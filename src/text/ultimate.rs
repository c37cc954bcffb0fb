//! What is said of Ultimate's small boards. Those of these that take any position also take a flat
//! one, and then name no small board.

use super::{Text, say};
use crate::coach::{self, Tip};
use crate::game::Move;
use crate::rules::ultimate::{Place, Standing};
use crate::rules::{AnyMoveError, BoardKind, Position, Square};
use crate::series::{Refusal, Round, Series};

impl Text {
    /// Such as `O to move.` or `O to move in the top right board.`
    pub(crate) fn to_move(&self, position: &Position) -> String {
        let mark = position.turn();
        match position {
            Position::Flat(_) => say!(self, "to-move-spoken", mark),
            Position::Ultimate(board) => match board.sent_to() {
                Some(place) => say!(self, "to-move-in", mark, place),
                None => say!(self, "to-move-anywhere", mark),
            },
        }
    }

    /// Such as `In the top right board`. It goes under the headline.
    pub(super) fn where_to_play(&self, position: &Position) -> Option<String> {
        let board = position.ultimate()?;
        if board.outcome().is_some() {
            return None;
        }
        Some(match board.sent_to() {
            Some(place) => say!(self, "in-board", place),
            None => say!(self, "in-any-board"),
        })
    }

    /// What `mv` did to its small board, if it closed it.
    pub(crate) fn closed_by(&self, mv: &Move) -> Option<String> {
        let place = Place::of(mv.square);
        match mv.after().ultimate()?.standing(place) {
            Standing::Open => None,
            Standing::Taken(mark) => Some(say!(self, "took-board", mark, place)),
            Standing::Full => Some(say!(self, "filled-board", place)),
        }
    }

    /// For a square's spoken name: who holds its board, or where a move there would lead.
    pub(crate) fn square_note(&self, position: &Position, square: Square) -> Option<String> {
        let board = position.ultimate()?;
        let place = Place::of(square);
        match board.standing(place) {
            Standing::Taken(mark) => Some(say!(self, "square-board-taken", mark, place)),
            Standing::Full => Some(say!(self, "square-board-full", place)),
            Standing::Open => {
                let after = board.play(square).ok()?;
                if after.outcome().is_some() {
                    return None;
                }
                Some(match after.sent_to() {
                    Some(place) => say!(self, "square-sends", mark = after.turn(), place),
                    None => say!(self, "square-frees", mark = after.turn()),
                })
            }
        }
    }

    /// The rules, under an empty board of Ultimate. One that waits for its puzzle does not count.
    pub(crate) fn rules_of_ultimate(&self, round: &Round) -> Option<String> {
        let is_new = round.game.position() == Position::new(BoardKind::Ultimate);
        (is_new && !round.is_puzzle()).then(|| say!(self, "ultimate-rules"))
    }

    /// For newcomers, the rule that has come into play since they last had the turn.
    pub(crate) fn tip_for_newcomers(&self, series: &Series) -> Option<String> {
        if !series.has_newcomers() || series.check_turn().is_err() {
            return None;
        }
        let new_moves = if series.round().computer().is_some() { 2 } else { 1 };
        coach::tip(series.game(), new_moves).map(|tip| self.tip(tip))
    }

    /// Why a move on `board` was refused, if it was in the wrong small board.
    pub(crate) fn why_refused(&self, refusal: Refusal, board: &Position) -> Option<String> {
        let Refusal::Rules(AnyMoveError::MustPlayIn(place)) = refusal else { return None };
        Some(self.tip(Tip::Sent { by: board.turn().other(), place }))
    }

    fn tip(&self, tip: Tip) -> String {
        match tip {
            Tip::Sent { by, place } => say!(self, "tip-sent", mark = by, place),
            Tip::Freed { by, place } => say!(self, "tip-freed", mark = by, place),
            Tip::Took { by, place } => say!(self, "tip-took", mark = by, place),
            Tip::Ties => say!(self, "tip-ties"),
            Tip::Filled(place) => say!(self, "filled-board", place),
        }
    }
}
