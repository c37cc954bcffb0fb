//! What a poor move of Ultimate allowed or passed up. Most faults set it against a better move.
//! Those that begin with `Allowed` look only at the best reply.

use super::tried::Tried;
use crate::analysis::tactics::ultimate::winning_move;
use crate::rules::Square;
use crate::rules::ultimate::{Place, Ultimate};

/// The first of these that applies is the one that is told. "They" are the other player. Each
/// `Place` is the small board that the sentence names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// They could then win at once.
    GaveGame,
    /// It sent them to a board that they could take.
    GaveBoard(Place),
    /// It gave them a free choice, with which they could take this board.
    FreedToTake(Place),
    GaveChoice,
    PassedUpBoard(Place),
    LeftUnblocked(Place),
    /// The best reply sends the player to this board, where every move gives something away.
    AllowedForcedGift(Place),
    PassedUpWin,
    /// It sent them to a board where they could block two in a row.
    AllowedBlock(Place),
    /// It sent them to a board where they could make two in a row.
    AllowedThreat(Place),
    PassedUpThreat(Place),
    /// The better move was in this board, and nothing more can be pointed at.
    PassedUpMoveIn(Place),
    /// This board suited them, and nothing more can be pointed at.
    SentTo(Place),
}

/// A move, the one that was better, and the best reply to the first.
pub(in crate::coach) struct Comparison {
    pub(in crate::coach) played: Square,
    pub(in crate::coach) better: Square,
    pub(in crate::coach) better_wins: bool,
    pub(in crate::coach) reply: Square,
}

impl Fault {
    /// The most telling fault that applies. `None` if one of the moves is illegal.
    pub(in crate::coach) fn of(board: &Ultimate, comparison: Comparison) -> Option<Self> {
        let played = Tried::new(board, comparison.played)?;
        let better = Tried::new(board, comparison.better)?;
        let reply = Tried::new(&played.after, comparison.reply)?;
        let reply_board = Place::of(reply.square);
        let better_board = Place::of(better.square);
        let frees = played.gives_free_choice();
        let takes = played.taken_line().is_some();
        let gives_needlessly =
            played.lets_them_take(reply_board) && !better.lets_them_take(reply_board);

        Some(if winning_move(&played.after).is_some() {
            Self::GaveGame
        } else if gives_needlessly && frees {
            Self::FreedToTake(reply_board)
        } else if gives_needlessly {
            Self::GaveBoard(reply_board)
        } else if frees && !better.gives_free_choice() {
            Self::GaveChoice
        } else if !takes && better.taken_line().is_some() {
            Self::PassedUpBoard(better_board)
        } else if !takes && better.blocked_line().is_some() && played.blocked_line().is_none() {
            Self::LeftUnblocked(better_board)
        } else if reply.leaves_only_gifts() {
            Self::AllowedForcedGift(Place::within(reply.square))
        } else if comparison.better_wins {
            Self::PassedUpWin
        } else if !frees && reply.blocked_line().is_some() {
            Self::AllowedBlock(reply_board)
        } else if !frees && reply.threat().is_some() {
            Self::AllowedThreat(reply_board)
        } else if !takes && better.threat().is_some() && played.threat().is_none() {
            Self::PassedUpThreat(better_board)
        } else if !frees && better_board == Place::of(played.square) {
            Self::SentTo(reply_board)
        } else {
            Self::PassedUpMoveIn(better_board)
        })
    }
}
