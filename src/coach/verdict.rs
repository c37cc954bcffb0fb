//! Whether the first move of a practice is any better than the move that it replaces.

use super::grade::{Grade, Graded, LEAST_DIFFERENCE};
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::worth::{Chances, Worth};
use crate::game::Move;
use crate::solver::Value;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    pub(crate) mv: Move,
    pub(crate) judgement: Judgement,
    /// Whether there is a clearly better move still, or it is no better than a move that was poor.
    pub(crate) falls_short: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    // These are proved.
    Wins,
    Holds,
    Loses,
    /// Every move loses, but it does so later than the old one.
    HoldsOutLonger,

    // These are estimates.
    Better {
        chances: Chances,
        old: Chances,
    },
    AboutTheSame {
        chances: Chances,
        old: Chances,
    },
    Worse {
        chances: Chances,
        old: Chances,
    },
    /// It replaces no move, and so is set against the best.
    BesideBest {
        chances: Chances,
        best: Chances,
    },
}

/// Whether "Find a better move" is a task that can be done.
pub(crate) fn can_be_bettered(old: Move, analyst: Analyst) -> Result<bool, NoAnswer> {
    Ok(Graded::thoroughly(old, analyst)?.better().is_some())
}

/// `old` is the move that the game had in the place of `attempt`, if it had one.
pub(crate) fn verdict(
    attempt: Move,
    old: Option<Move>,
    analyst: Analyst,
) -> Result<Verdict, NoAnswer> {
    let graded = Graded::thoroughly(attempt, analyst)?;
    let worth = graded.worth();
    let best = graded.best_worth();
    let old = old.and_then(|old| graded.worths.worth(old.square));

    let is_no_better = old.is_some_and(|old| worth <= old && old < best && !worth.is_win());
    let is_far_from_best = old.is_some() && graded.cost() >= LEAST_DIFFERENCE;
    let falls_short = graded.grade != Grade::Ok || is_no_better || is_far_from_best;
    Ok(Verdict { mv: attempt, judgement: judge(worth, old, best), falls_short })
}

fn judge(worth: Worth, old: Option<Worth>, best: Worth) -> Judgement {
    let is_improved = old.is_some_and(|old| worth > old);
    match worth {
        Worth::Proved(Value::Win { .. }) => Judgement::Wins,
        Worth::Proved(Value::Draw) => Judgement::Holds,
        Worth::Proved(_) if best.is_loss() && is_improved => Judgement::HoldsOutLonger,
        Worth::Proved(_) => Judgement::Loses,
        Worth::Estimated(chances) => match old {
            Some(old) => compare(chances, old.chances()),
            None => Judgement::BesideBest { chances, best: best.chances() },
        },
    }
}

fn compare(chances: Chances, old: Chances) -> Judgement {
    if chances.abs_diff(old) < LEAST_DIFFERENCE {
        Judgement::AboutTheSame { chances, old }
    } else if chances > old {
        Judgement::Better { chances, old }
    } else {
        Judgement::Worse { chances, old }
    }
}
