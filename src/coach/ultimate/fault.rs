//! What a poor move of Ultimate allowed or passed up, which a better one would not have.

use super::tried::Tried;
use crate::analysis::tactics::ultimate::{takings, winning_move};
use crate::rules::Square;
use crate::rules::ultimate::{Place, Ultimate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    GaveGame,
    GaveBoard(Place),
    FreedToTake(Place),
    GaveChoice,
    PassedUpWin,
    PassedUpBoard(Place),
    LeftUnblocked(Place),
    /// The best reply sends the player to this board, where every move gives something away.
    AllowedCornering(Place),
    AllowedBlock(Place),
    AllowedThreat(Place),
    PassedUpThreat(Place),
    /// For these two, nothing more can be pointed at.
    PassedUpMoveIn(Place),
    SentTo(Place),
}

/// A move, the one that was better, and the best reply to the first.
pub(in crate::coach) struct Choice {
    pub(in crate::coach) played: Square,
    pub(in crate::coach) better: Square,
    pub(in crate::coach) better_wins: bool,
    pub(in crate::coach) reply: Square,
}

impl Fault {
    pub(in crate::coach) fn of(board: &Ultimate, choice: Choice) -> Option<Self> {
        let (played, better) =
            (Tried::new(board, choice.played)?, Tried::new(board, choice.better)?);
        let reply = Tried::new(&played.after, choice.reply)?;
        let (replied_in, passed) = (Place::of(reply.square), Place::of(better.square));
        let is_sent = !played.gives_free_choice();
        let can_take =
            |mv: &Tried| takings(&mv.after).iter().any(|&own| Place::of(own) == replied_in);
        let only_better =
            |does: fn(&Tried) -> Option<_>| does(&better).is_some() && does(&played).is_none();
        // The most telling come first.
        let faults = [
            (winning_move(&played.after).is_some(), Self::GaveGame),
            (is_sent && can_take(&played) && !can_take(&better), Self::GaveBoard(replied_in)),
            (!is_sent && can_take(&played) && !can_take(&better), Self::FreedToTake(replied_in)),
            (!is_sent && !better.gives_free_choice(), Self::GaveChoice),
            (only_better(Tried::taken_line), Self::PassedUpBoard(passed)),
            (
                only_better(Tried::blocked_line) && played.taken_line().is_none(),
                Self::LeftUnblocked(passed),
            ),
            (reply.leaves_only_gifts(), Self::AllowedCornering(Place::within(reply.square))),
            (choice.better_wins, Self::PassedUpWin),
            (is_sent && reply.blocked_line().is_some(), Self::AllowedBlock(replied_in)),
            (is_sent && reply.threat().is_some(), Self::AllowedThreat(replied_in)),
            (
                only_better(Tried::threat) && played.taken_line().is_none(),
                Self::PassedUpThreat(passed),
            ),
            (is_sent && passed == Place::of(played.square), Self::SentTo(replied_in)),
        ];
        let found = faults.into_iter().find_map(|(is_so, fault)| is_so.then_some(fault));
        Some(found.unwrap_or(Self::PassedUpMoveIn(passed)))
    }
}
