//! The move that let a puzzle's win go, and what it allowed. The winning square is left for the
//! player to find.

use super::grade::{Better, Graded};
use super::mistake::faults;
use super::pattern::Pattern;
use super::proof::{Claim, Proof};
use super::ultimate::Fault;
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::tactics;
use crate::game::{Game, Move, Person};
use crate::rules::{Board, Goal, Line, Position};

#[derive(Clone, Debug)]
pub(crate) struct Slip {
    pub(crate) mv: Move,
    pub(crate) allowed: Allowed,
    /// The win that was there.
    pub(crate) proof: Proof,
}

/// What a slip let the other player do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    /// To win in this way.
    Win(Pattern),
    /// To block this line, and hold the draw.
    Block(Line),
    /// To hold the draw, with no threat to answer.
    Time,
    Draw,
    /// It is never one that speaks of the better move.
    Ultimate(Fault),
}

/// The move by which `person` let the win go, if there is one.
pub(crate) fn slip(
    game: &Game,
    person: Person,
    analyst: Analyst,
) -> Result<Option<Slip>, NoAnswer> {
    for &mv in game.played().iter().filter(|mv| person.made(mv)) {
        let graded = Graded::new(mv, analyst)?;
        if graded.worths.lets_a_win_go(mv.square)
            && let Some(better) = graded.better()
        {
            let proof = Proof::new(Claim::WouldHaveWon, mv.before, better.square, analyst)?;
            return Ok(Some(Slip { mv, allowed: allowed(&graded, better, analyst)?, proof }));
        }
    }
    Ok(None)
}

fn allowed(graded: &Graded, better: Better, analyst: Analyst) -> Result<Allowed, NoAnswer> {
    let mv = graded.mv;
    let keeps_the_secret = |fault: &Fault| !matches!(fault, Fault::Lacked(_));
    if let Some(fault) = faults(mv, Some(better), analyst)?.into_iter().find(keeps_the_secret) {
        return Ok(Allowed::Ultimate(fault));
    }
    if graded.worth().is_loss() {
        let proof = Proof::new(Claim::AllowsWin, mv.before, mv.square, analyst)?;
        return Ok(Allowed::Win(Pattern::of(&proof.sequence)));
    }
    match mv.after() {
        Position::Flat(board) if board.variant().goal() == Goal::MakeLine => Ok(defence(&board)),
        _ => Ok(Allowed::Draw),
    }
}

/// How the player to move holds the draw. Two threats would have won, so there is one at most.
fn defence(board: &Board) -> Allowed {
    if board.outcome().is_some() {
        return Allowed::Draw;
    }
    match tactics::threats(board, board.turn().other()).first() {
        Some(threat) => Allowed::Block(threat.line),
        None => Allowed::Time,
    }
}
