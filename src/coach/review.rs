//! Finds the move that lost a game.

use std::fmt;
use std::sync::atomic::AtomicBool;

use super::hint;
use crate::game::{Game, Turn};
use crate::rules::{Mark, Outcome, Square};
use crate::solver::{self, Interrupted, Value};

/// It displays as what the coach says after the game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Review {
    pub(crate) loser: Mark,
    /// `None` if the game was already lost on the pasted board that it began on.
    pub(crate) mistake: Option<Mistake>,
}

/// The move after which the loser never had another chance.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mistake {
    /// How many of the game's moves came before it.
    pub(crate) moves_before: usize,
    turn: Turn,
    better: Square,
    missed: Value,
}

/// `None` unless someone has won `game`.
pub(crate) fn review(game: &Game, stop: &AtomicBool) -> Result<Option<Review>, Interrupted> {
    let Some(Outcome::Win(winner)) = game.board().outcome() else {
        return Ok(None);
    };
    let loser = winner.other();
    for (moves_before, &turn) in game.played().iter().enumerate().rev() {
        if turn.before.turn() != loser {
            continue;
        }
        let analysis = solver::analyze_until(&turn.before, stop)?;
        if let Some(missed) = analysis.best_value().filter(|value| !value.is_loss()) {
            let mistake = hint(&turn.before, &analysis).map(|hint| Mistake {
                moves_before,
                turn,
                better: hint.square,
                missed,
            });
            return Ok(Some(Review { loser, mistake }));
        }
    }
    Ok(Some(Review { loser, mistake: None }))
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let loser = self.loser;
        let Some(Mistake { turn, better, missed, .. }) = self.mistake else {
            return write!(f, "The game was already lost for {loser} on the pasted board.");
        };
        let number = turn.before.marks_played() + 1;
        let result = if missed == Value::Draw { "held the draw" } else { "led to a win" };
        write!(
            f,
            "{loser} lost the game at move {number} ({}). {} would have {result}.",
            turn.square,
            better.capitalized()
        )
    }
}
