//! How a game was won.

use crate::analysis::tactics;
use crate::game::{Game, Move};
use crate::rules::{Board, Goal, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// The loser did not block a single threat.
    UnblockedLine,
    /// The winner made a fork: two threats, in lines that cross.
    TwoWays,
    /// The winner made three in a row with both ends open, which is a fork within one row.
    OpenThree,
    /// In misère, the loser had to make a line.
    NoSafeSquare,
    /// In misère, the loser made a line although a safe square was left.
    NeedlessLine,
    /// On Ultimate, each of the loser's moves gave the last board.
    NoSafeMove,
}

impl Pattern {
    /// `game` must have ended in a win, and on Ultimate against the best defence.
    pub(crate) fn of(game: &Game) -> Self {
        let last = game.played().last().expect("a game that was won has a move");
        match last.before {
            Position::Ultimate(_) => Self::NoSafeMove,
            Position::Flat(board) => match board.variant().goal() {
                Goal::MakeLine => Self::of_line_made(game),
                Goal::AvoidLine => Self::of_misere(&board),
            },
        }
    }

    /// If there was a fork, the winner's last move but one made it.
    fn of_line_made(game: &Game) -> Self {
        let fork_made_by = |mv: &Move| tactics::fork(&mv.before.flat()?, mv.mark(), mv.square);
        match game.played().iter().nth_back(2).and_then(fork_made_by) {
            None => Self::UnblockedLine,
            Some([first, second]) if first.direction() == second.direction() => Self::OpenThree,
            Some(_) => Self::TwoWays,
        }
    }

    fn of_misere(before_last_move: &Board) -> Self {
        match tactics::safe_squares(before_last_move) {
            0 => Self::NoSafeSquare,
            _ => Self::NeedlessLine,
        }
    }
}
