//! How good a move was, by the worths of the moves that could have been made instead.

use std::sync::Arc;
use std::thread;

use super::hint::best_square;
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::worth::{Chances, MoveWorths, Worth};
use crate::game::{Game, Move};
use crate::rules::{Position, Square};
use crate::solver::Value;

/// A move must cost so many points of chances to be a mistake. Less could be the estimate's own
/// error.
pub(super) const LEAST_MISTAKE: Chances = 15;
/// Moves that differ by fewer points than this are about as good as each other.
pub(super) const LEAST_DIFFERENCE: Chances = 5;

/// A move that seems to cost so many points at a quick look gets a thorough one.
const LEAST_DOUBT: Chances = 8;
/// With no more open squares than this, boards fall quickly, and a quick look misses too much.
const SHARP_SQUARES: usize = 44;

/// What a move did to its player's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// It cost less than a mistake does.
    Ok,
    /// It cost much, lost by force or passed up a win at once. But its own worth or the best move's
    /// is only an estimate.
    Mistake,
    /// It is proved to have turned a win into a draw.
    MissedWin,
    /// It is proved to have turned a win or a draw into a loss.
    Losing,
}

impl Grade {
    pub(crate) fn of(square: Square, worths: &MoveWorths) -> Self {
        let (Some(best), Some(played)) = (worths.best(), worths.worth(square)) else {
            return Self::Ok;
        };
        let loses_needlessly = played.is_loss() && !best.is_loss();
        let passes_up_win = best == Worth::Proved(Value::Win { plies: 1 }) && !played.is_win();
        match (best.proved(), played.proved()) {
            (Some(Value::Win { .. }), Some(Value::Draw)) => Self::MissedWin,
            (Some(Value::Win { .. } | Value::Draw), Some(Value::Loss { .. })) => Self::Losing,
            _ if loses_needlessly || passes_up_win => Self::Mistake,
            _ if worths.cost(square) >= LEAST_MISTAKE => Self::Mistake,
            _ => Self::Ok,
        }
    }
}

/// A move, with the worth of every move that was legal where it was made.
#[derive(Clone, Debug)]
pub(crate) struct Graded {
    pub(crate) mv: Move,
    pub(crate) grade: Grade,
    pub(super) worths: Arc<MoveWorths>,
}

/// A move that would have been better than the one that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Better {
    pub(crate) square: Square,
    pub(crate) worth: Worth,
}

impl Graded {
    /// Grades a move of a game: by a quick look or, if that is in doubt, by a thorough one. Nothing
    /// but the move itself goes into it, so a grade stays the same however the game goes on.
    pub(crate) fn new(mv: Move, analyst: Analyst) -> Result<Self, NoAnswer> {
        let at_a_glance = Self::by(mv, analyst.glance(mv.before)?);
        if at_a_glance.is_in_doubt(analyst)? {
            return Self::thoroughly(mv, analyst);
        }
        Ok(at_a_glance)
    }

    pub(crate) fn thoroughly(mv: Move, analyst: Analyst) -> Result<Self, NoAnswer> {
        Ok(Self::by(mv, analyst.analyze(mv.before)?))
    }

    fn by(mv: Move, worths: Arc<MoveWorths>) -> Self {
        Self { mv, grade: Grade::of(mv.square, &worths), worths }
    }

    fn is_in_doubt(&self, analyst: Analyst) -> Result<bool, NoAnswer> {
        let Position::Ultimate(board) = self.mv.before else { return Ok(false) };
        if self.worths.is_exact() || self.worth().is_win() || !self.had_a_choice() {
            return Ok(false);
        }
        if self.grade != Grade::Ok || board.open_squares() <= SHARP_SQUARES {
            return Ok(true);
        }
        Ok(self.drop_in_chances(analyst)? >= LEAST_DOUBT)
    }

    /// Its cost, or more if the look at the next position, which sees one move further, finds it
    /// worse still.
    pub(super) fn drop_in_chances(&self, analyst: Analyst) -> Result<Chances, NoAnswer> {
        let replies = analyst.glance(self.mv.after())?;
        let left = 100 - replies.best().map_or(50, Worth::chances);
        let turned_out = left.min(self.worth().chances());
        Ok(self.best_worth().chances() - turned_out)
    }

    pub(super) fn had_a_choice(&self) -> bool {
        self.worths.iter().count() > 1
    }

    /// The worth of the move that was made.
    pub(crate) fn worth(&self) -> Worth {
        self.worths.worth(self.mv.square).expect("a move of a game is legal")
    }

    /// The worth of the best move that there was.
    pub(super) fn best_worth(&self) -> Worth {
        self.worths.best().unwrap_or(self.worth())
    }

    pub(super) fn cost(&self) -> Chances {
        self.worths.cost(self.mv.square)
    }

    /// The move that Hint would have given, unless this one is as good.
    pub(super) fn better(&self) -> Option<Better> {
        let worth = self.best_worth();
        let square = best_square(&self.mv.before, &self.worths)?;
        (worth > self.worth()).then_some(Better { square, worth })
    }
}

/// Grades every move of `game`. On Ultimate a second thread starts from the end, and what either has
/// searched the other finds in the cache.
pub(crate) fn grades(game: &Game, analyst: Analyst) -> Result<Vec<Graded>, NoAnswer> {
    let moves = game.played();
    let grade = |&mv: &Move| Graded::new(mv, analyst);
    // Only Ultimate takes long enough to be worth a second thread.
    let needs_help = game.position().ultimate().is_some() && analyst.stop_flag().is_ok();
    thread::scope(|scope| {
        if needs_help {
            let backwards = || moves.iter().rev().try_for_each(|mv| grade(mv).map(drop));
            // If the helper cannot start, the work only takes longer.
            let _ = thread::Builder::new().spawn_scoped(scope, backwards);
        }
        moves.iter().map(grade).collect()
    })
}
