//! What was wrong with one move, and what would have been better.

use super::drawing::Drawing;
use super::grade::{Better, Grade, Graded, grades};
use super::hint::best_square;
use super::pattern::Pattern;
use super::proof::{Claim, Proof};
use super::ultimate::{Comparison, Fault};
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::tactics;
use crate::game::{Game, Move};
use crate::rules::{Line, Position};

#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub(crate) mv: Move,
    pub(crate) blame: Blame,
    /// Every graded move has one.
    pub(crate) better: Option<Better>,
    pub(crate) cause: Option<Cause>,
    /// The proof that it loses, or else that the better move wins, if there is either.
    pub(crate) proof: Option<Proof>,
}

/// What is held against a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blame {
    /// It left open the one line that the other player could complete to win. `lost_at` is the
    /// number of an earlier move that had already lost.
    DidNotBlock {
        line: Line,
        lost_at: Option<usize>,
    },
    /// It is proved to lose, and its player never had another chance.
    LostTheGame,
    Graded(Grade),
    /// It has no grade, but cost the most of a game that was lost a little at a time.
    Costliest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// On a flat board, the other player could then win in this way.
    Allowed(Pattern),
    /// On a flat board, the better move would have won in this way.
    Missed(Pattern),
    Ultimate(Fault),
}

/// Every graded move of `game`, in order.
pub(crate) fn mistakes(game: &Game, analyst: Analyst) -> Result<Vec<Mistake>, NoAnswer> {
    let mut graded = grades(game, analyst)?;
    graded.retain(|own| own.grade != Grade::Ok);
    graded
        .iter()
        .map(|own| Mistake::new(own, Blame::Graded(own.grade), analyst))
        .collect()
}

impl Mistake {
    /// A line that was not blocked says more than a grade, and so takes its place as the `blame`.
    pub(super) fn new(graded: &Graded, blame: Blame, analyst: Analyst) -> Result<Self, NoAnswer> {
        let mv = graded.mv;
        let better = graded.better();
        let proof = proof(graded, blame, better, analyst)?;
        let blame = match (blame, tactics::unblocked_threat(mv.before, mv.square)) {
            (Blame::Graded(_), Some(threat)) => {
                Blame::DidNotBlock { line: threat.line, lost_at: None }
            }
            _ => blame,
        };
        let cause = match mv.before {
            // There the line says it all. On Ultimate, the cause also names its board.
            Position::Flat(_) if matches!(blame, Blame::DidNotBlock { .. }) => None,
            Position::Flat(_) => proof.as_ref().map(cause_on_flat_board),
            Position::Ultimate(_) => {
                faults(mv, better, analyst)?.first().copied().map(Cause::Ultimate)
            }
        };
        Ok(Self { mv, blame, better, cause, proof })
    }

    /// The number of the move to see first: the one that lost, if that was an earlier one.
    pub(crate) fn number_to_see(&self) -> usize {
        match self.blame {
            Blame::DidNotBlock { lost_at: Some(number), .. } => number,
            _ => self.mv.number(),
        }
    }

    pub(crate) fn drawing(&self) -> Drawing {
        let Move { before, square, .. } = self.mv;
        if let Blame::DidNotBlock { line, .. } = self.blame {
            return vec![(self.mv.mark().other(), line)].into();
        }
        match (self.cause, self.better, before) {
            (Some(Cause::Ultimate(fault)), Some(better), Position::Ultimate(board)) => {
                fault.drawing(&board, square, better.square)
            }
            _ => Drawing::default(),
        }
    }
}

fn proof(
    graded: &Graded,
    blame: Blame,
    better: Option<Better>,
    analyst: Analyst,
) -> Result<Option<Proof>, NoAnswer> {
    let (claim, first) = if blame == Blame::LostTheGame {
        (Claim::LostTheGame, graded.mv.square)
    } else if graded.worth().is_loss() {
        (Claim::AllowsWin, graded.mv.square)
    } else if let Some(better) = better.filter(|better| better.worth.is_win()) {
        (Claim::WouldHaveWon, better.square)
    } else {
        return Ok(None);
    };
    Proof::new(claim, graded.mv.before, first, analyst).map(Some)
}

fn cause_on_flat_board(proof: &Proof) -> Cause {
    let pattern = Pattern::of(&proof.sequence);
    match proof.refuted() {
        Some(_) => Cause::Allowed(pattern),
        None => Cause::Missed(pattern),
    }
}

/// What tells a move of Ultimate from the better one, with the most telling first.
pub(super) fn faults(
    mv: Move,
    better: Option<Better>,
    analyst: Analyst,
) -> Result<Vec<Fault>, NoAnswer> {
    let (Position::Ultimate(board), Some(better)) = (mv.before, better) else {
        return Ok(Vec::new());
    };
    let after = mv.after();
    let replies = analyst.glance(after)?;
    let reply = best_square(&after, &replies);
    Ok(Fault::all(&board, Comparison { played: mv.square, better: better.square, reply }))
}
