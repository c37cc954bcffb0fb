//! What the games of a save from before version 4 meant, in today's terms.

use crate::series::{Fate, Purpose, Recency, Round, RoundKind};

/// Older releases kept one game for each board and opponent, and no practice. `rounds` is in the
/// order in which its games were last played.
pub(super) fn to_version_4(rounds: &mut [Round]) {
    for index in 0..rounds.len() {
        if is_continuation(rounds, index)
            && let RoundKind::Practice { purpose, .. } = &mut rounds[index].kind
        {
            *purpose = Purpose::Continuation;
        }
        if was_replaced(rounds, index) {
            rounds[index].fate = Fate::GivenUp;
        }
        // Nothing says whether anyone moved in a pasted game.
        if rounds[index].kind != RoundKind::Pasted {
            rounds[index].last_played = Some(Recency(index as u32));
        }
    }
}

/// A retry leaves its game at an earlier board, and a continuation where that game stands.
fn is_continuation(rounds: &[Round], index: usize) -> bool {
    let practice = &rounds[index];
    let Some(branch) = practice.branch() else { return false };
    let Some(origin) = rounds[..index].last() else { return false };
    !practice.is_puzzle() && origin.game.position() == practice.game.position_after(branch)
}

/// Versions 1 and 2 do not say so, but a later game at the same board and opponent shows it.
fn was_replaced(rounds: &[Round], index: usize) -> bool {
    let settings = rounds[index].settings();
    let replaces =
        |later: &Round| later.has_board_and_opponent_of(settings) && !later.is_paste_or_practice();
    let mut later = rounds[index + 1..].iter();
    later.any(|later| later.fate == Fate::Kept && replaces(later))
}
