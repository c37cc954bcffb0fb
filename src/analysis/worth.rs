//! What a move is worth to its player, and whether that is proved or only estimated.

use std::cmp::Ordering;

use crate::rules::Square;
use crate::solver::{Analysis, Value};

/// A share of the points, from 0 to 100. A draw counts half.
pub(crate) type Chances = u8;

/// The solver's [`Value`] where there is a proof, and else an estimate. A better worth compares
/// greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    Proved(Value),
    /// It is never 0 or 100, which only a proof can give.
    Estimated(Chances),
}

impl Worth {
    pub(crate) fn proved(self) -> Option<Value> {
        match self {
            Self::Proved(value) => Some(value),
            Self::Estimated(_) => None,
        }
    }

    pub(crate) fn is_win(self) -> bool {
        self.proved().is_some_and(Value::is_win)
    }

    pub(crate) fn is_loss(self) -> bool {
        self.proved().is_some_and(Value::is_loss)
    }

    pub(crate) fn chances(self) -> Chances {
        match self {
            Self::Proved(Value::Win { .. }) => 100,
            Self::Proved(Value::Draw) => 50,
            Self::Proved(Value::Loss { .. }) => 0,
            Self::Estimated(chances) => chances,
        }
    }
}

impl Ord for Worth {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.chances(), self.proved()).cmp(&(other.chances(), other.proved()))
    }
}

impl PartialOrd for Worth {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The worth of each legal move in one position, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveWorths(Vec<(Square, Worth)>);

impl MoveWorths {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Square, Worth)> {
        self.0.iter().copied()
    }

    /// `None` if `square` is no legal move.
    pub(crate) fn worth(&self, square: Square) -> Option<Worth> {
        self.iter().find(|&(own, _)| own == square).map(|(_, worth)| worth)
    }

    /// `None` once the game is over.
    pub(crate) fn best(&self) -> Option<Worth> {
        self.iter().map(|(_, worth)| worth).max()
    }

    pub(crate) fn best_squares(&self) -> impl Iterator<Item = Square> {
        let best = self.best();
        self.iter()
            .filter(move |&(_, worth)| Some(worth) == best)
            .map(|(square, _)| square)
    }

    /// Whether every worth is proved.
    pub(crate) fn is_exact(&self) -> bool {
        self.iter().all(|(_, worth)| worth.proved().is_some())
    }

    /// How much lower the chances are after `square` than after the best move.
    pub(crate) fn cost(&self, square: Square) -> Chances {
        match (self.best(), self.worth(square)) {
            (Some(best), Some(own)) => best.chances() - own.chances(),
            _ => 0,
        }
    }

    /// In how many moves the player to move is proved to win.
    pub(crate) fn win_in(&self) -> Option<u8> {
        match self.best()? {
            Worth::Proved(value) if value.is_win() => value.moves(),
            _ => None,
        }
    }

    pub(crate) fn lets_a_win_go(&self, square: Square) -> bool {
        self.win_in().is_some() && self.worth(square).is_some_and(|worth| !worth.is_win())
    }
}

impl FromIterator<(Square, Worth)> for MoveWorths {
    fn from_iter<I: IntoIterator<Item = (Square, Worth)>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl From<Analysis> for MoveWorths {
    fn from(analysis: Analysis) -> Self {
        analysis
            .iter()
            .map(|(square, value)| (square, Worth::Proved(value)))
            .collect()
    }
}
