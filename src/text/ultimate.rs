//! What is said of Ultimate's small boards. Those of these that take any position also take a flat
//! one, and then name no small board.

use super::{Text, say};
use crate::coach::{Fault, Idea};
use crate::game::Move;
use crate::rules::ultimate::{Place, Standing};
use crate::rules::{BoardKind, Mark, Position, Square};
use crate::series::Round;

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
    pub(crate) fn rules_for_newcomers(&self, round: &Round) -> Option<String> {
        let is_new = round.game.position() == Position::new(BoardKind::Ultimate);
        (is_new && !round.is_puzzle()).then(|| say!(self, "ultimate-rules"))
    }

    /// What `us` does by playing `square`.
    pub(super) fn idea(&self, idea: Idea, us: Mark, square: Square) -> String {
        let them = us.other();
        let place = idea.place(square);
        match idea {
            Idea::Wins(_) => say!(self, "idea-wins", us, place),
            Idea::CannotStop => say!(self, "idea-cannot-stop", us, them),
            Idea::LeavesNoSafeMove => say!(self, "idea-corners", us, them),
            Idea::LinesUp(_) => say!(self, "idea-lines-up", us, place),
            Idea::BreaksLine(_) => say!(self, "idea-breaks-line", us, them, place),
            Idea::Takes(_) => say!(self, "idea-takes", us, them, place),
            Idea::Trades(_) => say!(self, "idea-trades", us, them, place),
            Idea::Saves(_) => say!(self, "idea-saves", us, them, place),
            Idea::ForcesBoard => say!(self, "idea-forces-board", us, them, place),
            Idea::ForcesChoice => say!(self, "idea-forces-choice", us, them, place),
            Idea::GuardsGame(_) => say!(self, "idea-guards-game", us, them, place),
            Idea::Threatens(_) => say!(self, "idea-threatens", us, place),
            Idea::KeepsOut(_) => say!(self, "idea-keeps-out", us, them, place),
            Idea::Centre => say!(self, "idea-centre", us),
            Idea::Harmless => say!(self, "idea-harmless", us, them, place),
            Idea::NothingToTake => say!(self, "idea-nothing-to-take", us, them, place),
            Idea::EmptyChoice => say!(self, "idea-empty-choice", us, them),
            Idea::UselessGift(_) => say!(self, "idea-useless-gift", us, them, place),
            Idea::Baits(_) => say!(self, "idea-baits", us, them, place),
            Idea::BuysChoice(_) => say!(self, "idea-buys-choice", us, them, place),
            Idea::MustGive => say!(self, "idea-must-give", us, them),
            Idea::LoneGift(_) => say!(self, "idea-lone-gift", us, them, place),
            Idea::Sacrifices(_) => say!(self, "idea-sacrifices", us, them, place),
        }
    }

    /// What was wrong with a move of `us`.
    pub(crate) fn fault(&self, fault: Fault, us: Mark) -> String {
        let them = us.other();
        match fault {
            Fault::GaveGame => say!(self, "fault-game", them),
            Fault::GaveBoard(place) => say!(self, "fault-board", them, place),
            Fault::FreedToTake(place) => say!(self, "fault-freed", them, place),
            Fault::GaveChoice => say!(self, "fault-choice", them),
            Fault::PassedUpWin => say!(self, "fault-passed-win"),
            Fault::PassedUpBoard(place) => say!(self, "fault-passed-board", place),
            Fault::LeftUnblocked(place) => say!(self, "fault-unblocked", them, place),
            Fault::AllowedForcedGift(place) => say!(self, "fault-cornered", us, them, place),
            Fault::AllowedBlock(place) => say!(self, "fault-block", us, them, place),
            Fault::AllowedThreat(place) => say!(self, "fault-threat", them, place),
            Fault::PassedUpThreat(place) => say!(self, "fault-passed-threat", place),
            Fault::PassedUpMoveIn(place) => say!(self, "fault-other-board", place),
            Fault::SentTo(place) => say!(self, "fault-sent", them, place),
        }
    }
}
