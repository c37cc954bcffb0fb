//! How good a move was, by the worths of the moves that could have been made instead.

use std::sync::Arc;
use std::thread;

use super::hint::best_square;
use super::proof::{Claim, Proof};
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
        let had_no_choice = self.worths.iter().count() == 1;
        if self.worths.is_exact() || self.worth().is_win() || had_no_choice {
            return Ok(false);
        }
        if self.grade != Grade::Ok || board.open_squares() <= SHARP_SQUARES {
            return Ok(true);
        }
        // The look at the next position sees one move further, and may find the move worse still.
        let replies = analyst.glance(self.mv.after())?;
        let left = 100 - replies.best().map_or(50, Worth::chances);
        let turned_out = left.min(self.worth().chances());
        Ok(self.best_worth().chances() - turned_out >= LEAST_DOUBT)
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

    /// The square that Hint would have given.
    pub(super) fn hinted_square(&self) -> Square {
        best_square(&self.mv.before, &self.worths).unwrap_or(self.mv.square)
    }

    /// The proof that it loses, or else that the better move wins, if there is either.
    pub(super) fn proof(&self, analyst: Analyst) -> Result<Option<Box<Proof>>, NoAnswer> {
        let (claim, first) = if self.grade == Grade::Losing {
            (Claim::LostTheGame, self.mv.square)
        } else if self.worth().is_loss() {
            (Claim::AllowsWin, self.mv.square)
        } else if self.best_worth().is_win() {
            (Claim::WouldHaveWon, self.hinted_square())
        } else {
            return Ok(None);
        };
        let proof = Proof::new(claim, self.mv.before, first, analyst)?;
        Ok(Some(Box::new(proof)))
    }
}

/// Grades every move of `game`, on two threads. A helper starts from the end, and what either has
/// searched the other finds in the cache.
pub(crate) fn grades(game: &Game, analyst: Analyst) -> Result<Vec<Graded>, NoAnswer> {
    let moves = game.played();
    let grade = |&mv: &Move| Graded::new(mv, analyst);
    thread::scope(|scope| {
        if analyst.stop_flag().is_ok() {
            let backwards = || moves.iter().rev().try_for_each(|mv| grade(mv).map(drop));
            // If the helper cannot start, the work only takes longer.
            let _ = thread::Builder::new().spawn_scoped(scope, backwards);
        }
        moves.iter().map(grade).collect()
    })
}
