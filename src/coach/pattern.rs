//! How a game was won.

use crate::analysis::tactics;
use crate::game::{Game, Move};
use crate::rules::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    UnblockedLine,
    TwoWays,
    OpenThree,
    /// In misère, the loser had to make a line, or else did so needlessly.
    NoSafeSquare,
    NeedlessLine,
    /// On Ultimate, each of the loser's moves gave the last board.
    NoSafeMove,
}

impl Pattern {
    /// `game` must have ended in a win, and on Ultimate against the best defence.
    pub(crate) fn of(game: &Game) -> Self {
        let Some(last_board) = game.played().last().and_then(|last| last.before.flat()) else {
            return Self::NoSafeMove;
        };
        let fork = |mv: &Move| tactics::fork(&mv.before.flat()?, mv.mark(), mv.square);
        // The winner's last move but one decides.
        match (game.position().kind().goal(), game.played().iter().nth_back(2).and_then(fork)) {
            (Goal::AvoidLine, _) if tactics::safe_squares(&last_board) == 0 => Self::NoSafeSquare,
            (Goal::AvoidLine, _) => Self::NeedlessLine,
            (Goal::MakeLine, None) => Self::UnblockedLine,
            (Goal::MakeLine, Some([a, b])) if a.direction() == b.direction() => Self::OpenThree,
            (Goal::MakeLine, Some(_)) => Self::TwoWays,
        }
    }
}
