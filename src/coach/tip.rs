//! Ultimate's rules, each told at the moment when it applies.

use crate::game::{Game, Move};
use crate::rules::Mark;
use crate::rules::ultimate::{Place, Standing, Ultimate};

/// After so many moves, a newcomer has seen often enough that each one picks the next board.
const FIRST_MOVES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    /// `by` played this place of a small board, which is therefore the board to play in.
    Sent {
        by: Mark,
        place: Place,
    },
    /// The same, but that board is closed.
    Freed {
        by: Mark,
        place: Place,
    },
    /// It is the first small board of the game to be taken.
    Took {
        by: Mark,
        place: Place,
    },
    Filled(Place),
    /// What a full board and a draw are, which many games never show.
    Ties,
}

/// The rule that the last `new_moves` of `game` have brought into play. A full board comes first, since
/// it is rare, and then a free choice.
pub(crate) fn tip(game: &Game, new_moves: usize) -> Option<Tip> {
    let position = game.position();
    let board = position.ultimate()?;
    let last = game.played().last()?;
    if board.outcome().is_some() {
        return None;
    }
    let by = last.mark();
    let place = Place::within(last.square);
    let closed = game.played().iter().rev().take(new_moves).find_map(closing);
    match (closed, board.sent_to()) {
        (Some(Tip::Filled(_)), _) | (Some(_), Some(_)) => closed,
        (_, None) => Some(Tip::Freed { by, place }),
        _ if last.number() <= FIRST_MOVES => Some(Tip::Sent { by, place }),
        // Each player has a turn after one of these two moves.
        _ if last.number() <= FIRST_MOVES + 2 => Some(Tip::Ties),
        _ => None,
    }
}

/// What is to be said if `mv` closed its small board.
fn closing(mv: &Move) -> Option<Tip> {
    let place = Place::of(mv.square);
    match mv.after().ultimate()?.standing(place) {
        Standing::Full => Some(Tip::Filled(place)),
        Standing::Taken(by) if !has_taken_board(mv.before.ultimate()?) => {
            Some(Tip::Took { by, place })
        }
        Standing::Taken(_) | Standing::Open => None,
    }
}

fn has_taken_board(board: &Ultimate) -> bool {
    Place::all().any(|place| matches!(board.standing(place), Standing::Taken(_)))
}
