//! The exact value of every empty square.
//!
//! The 3×3 boards are small enough to search whole. The larger ones are searched by their threats.

mod bits;
mod exhaustive;
mod line_board;
mod threat_search;

use std::cmp::Ordering;
use std::fmt;
use std::sync::atomic::AtomicBool;

use crate::rules::{Board, Square, Variant};
pub use crate::stop::Interrupted;
use crate::stop::{check, uninterrupted};

/// What a move leads to with best play, for the player who makes it.
///
/// Better values compare greater: a fast win, a slow win, a draw, a slow loss, a fast loss.
/// It displays as `Wins in 2`, `Draw` or `Loses in 1`: the plies halved and rounded up.
///
/// ```
/// # use tic_tac_toe::solver::Value;
/// assert!(Value::Win { plies: 3 } > Value::Win { plies: 5 });
/// assert_eq!(Value::Win { plies: 3 }.to_string(), "Wins in 2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The player can force a win.
    Win {
        /// Moves by both players until the fastest win, this move included.
        plies: u8,
    },
    /// Neither player can force a win.
    Draw,
    /// The other player can force a win.
    Loss {
        /// Moves by both players until the slowest loss, this move included.
        plies: u8,
    },
}

impl Value {
    pub(crate) fn plies(self) -> Option<u8> {
        match self {
            Self::Win { plies } | Self::Loss { plies } => Some(plies),
            Self::Draw => None,
        }
    }

    /// The distance as a player counts it, in moves of one side.
    pub(crate) fn moves(self) -> Option<u8> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    pub(crate) fn is_win(self) -> bool {
        matches!(self, Self::Win { .. })
    }

    pub(crate) fn is_loss(self) -> bool {
        matches!(self, Self::Loss { .. })
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Win { plies: ours }, Self::Win { plies: theirs }) => theirs.cmp(ours),
            (Self::Loss { plies: ours }, Self::Loss { plies: theirs }) => ours.cmp(theirs),
            (Self::Draw, Self::Draw) => Ordering::Equal,
            (Self::Win { .. }, _) | (_, Self::Loss { .. }) => Ordering::Greater,
            (Self::Loss { .. }, _) | (_, Self::Win { .. }) => Ordering::Less,
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves() {
            None => f.pad("Draw"),
            Some(moves) if self.is_loss() => f.pad(&format!("Loses in {moves}")),
            Some(moves) => f.pad(&format!("Wins in {moves}")),
        }
    }
}

/// The value of each legal move in one position. It is empty once the game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    values: Vec<(Square, Value)>,
}

impl Analysis {
    /// Each legal move and its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Square, Value)> {
        self.values.iter().copied()
    }

    /// The value of playing `square`, or `None` if that is not a legal move.
    pub fn value(&self, square: Square) -> Option<Value> {
        self.iter().find(|&(own, _)| own == square).map(|(_, value)| value)
    }

    /// The value of the best move, or `None` once the game is over.
    pub fn best_value(&self) -> Option<Value> {
        self.iter().map(|(_, value)| value).max()
    }

    /// Every move with the best value, in reading order.
    pub fn best_squares(&self) -> impl Iterator<Item = Square> {
        let best = self.best_value();
        self.iter()
            .filter(move |&(_, value)| Some(value) == best)
            .map(|(square, _)| square)
    }
}

/// Solves every legal move on `board`.
///
/// ```
/// # use tic_tac_toe::rules::{Board, Square, Variant};
/// # use tic_tac_toe::solver::{self, Value};
/// // In misère, every opening but the centre loses.
/// let analysis = solver::analyze(&Board::new(Variant::Misere));
/// assert!(analysis.best_squares().eq([Square::new(2, 2)]));
/// assert_eq!(analysis.value(Square::new(1, 1)), Some(Value::Loss { plies: 9 }));
/// ```
pub fn analyze(board: &Board) -> Analysis {
    uninterrupted(|stop| analyze_until(board, stop))
}

/// Like [`analyze`], for a search that another thread may want to end.
///
/// # Errors
///
/// If `stop` is set before the search ends. Nothing of that search is kept.
///
/// # Examples
///
/// ```
/// # use std::sync::atomic::{AtomicBool, Ordering};
/// # use tic_tac_toe::{rules::Board, solver};
/// let (board, stop) = (Board::default(), AtomicBool::new(false));
/// assert_eq!(solver::analyze_until(&board, &stop), Ok(solver::analyze(&board)));
/// stop.store(true, Ordering::Relaxed);
/// assert!(solver::analyze_until(&board, &stop).is_err());
/// ```
pub fn analyze_until(board: &Board, stop: &AtomicBool) -> Result<Analysis, Interrupted> {
    check(stop)?;
    if board.outcome().is_some() {
        return Ok(Analysis { values: Vec::new() });
    }
    let values = match board.variant() {
        Variant::Classic | Variant::Misere => exhaustive::values(board),
        Variant::FourByFour | Variant::FiveByFive => threat_search::values(board, stop)?,
    };
    Ok(Analysis { values: board.empty_squares().zip(values).collect() })
}
