//! What is said of Ultimate's small boards. Of a flat board, these add nothing.

use super::{Text, say};
use crate::game::Move;
use crate::rules::ultimate::{Place, Standing};
use crate::rules::{Position, Square};

impl Text {
    /// Such as `O to move.` or `O to move in the top right board.`
    pub(crate) fn to_move(&self, position: &Position) -> String {
        let (mark, board) = (position.turn(), position.ultimate());
        match board.map(|board| board.sent_to()) {
            None => say!(self, "to-move-spoken", mark),
            Some(Some(place)) => say!(self, "to-move-in", mark, place),
            Some(None) => say!(self, "to-move-anywhere", mark),
        }
    }

    /// It goes under the headline.
    pub(super) fn where_to_play(&self, position: &Position) -> Option<String> {
        Some(match position.ultimate().filter(|board| board.outcome().is_none())?.sent_to() {
            Some(place) => say!(self, "in-board", place),
            None => say!(self, "in-any-board"),
        })
    }

    /// What `mv` did to its small board, if it closed it.
    pub(crate) fn closed_by(&self, mv: &Move) -> Option<String> {
        let place = Place::of(mv.square);
        match mv.before.ultimate()?.play(mv.square).ok()?.standing(place) {
            Standing::Open => None,
            Standing::Taken(mark) => Some(say!(self, "took-board", mark, place)),
            Standing::Full => Some(say!(self, "filled-board", place)),
        }
    }

    /// For a square's spoken name: who holds its board, or where a move there would lead.
    pub(crate) fn square_note(&self, position: &Position, square: Square) -> Option<String> {
        let (board, place) = (position.ultimate()?, Place::of(square));
        match board.standing(place) {
            Standing::Taken(mark) => Some(say!(self, "square-board-taken", mark, place)),
            Standing::Full => Some(say!(self, "square-board-full", place)),
            Standing::Open => {
                let after = board.play(square).ok().filter(|after| after.outcome().is_none())?;
                Some(match after.sent_to() {
                    Some(place) => say!(self, "square-sends", mark = after.turn(), place),
                    None => say!(self, "square-frees", mark = after.turn()),
                })
            }
        }
    }

    pub(crate) fn rules_for_newcomers(&self, position: &Position) -> Option<String> {
        position
            .ultimate()
            .filter(|board| board.marks_played() == 0)
            .map(|_| say!(self, "ultimate-rules"))
    }
}
