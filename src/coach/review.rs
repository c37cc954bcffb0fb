//! Finds the move of a game that is most worth a second look.

use super::grade::{Grade, Graded, grades};
use super::hint::best_square;
use super::pattern::Pattern;
use super::proof::{Claim, Proof};
use super::ultimate::{Comparison, Fault};
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::game::{Game, Move, Person};
use crate::rules::ultimate::Ultimate;
use crate::rules::{Mark, Outcome, Position, Square};

#[derive(Clone, Debug)]
pub(crate) enum Review {
    /// Every move of a draw is proved to have held it.
    NobodySlipped,
    /// This player was already lost on the pasted board that the game began on.
    LostFromTheStart(Mark),
    /// No move stands out, but some are only estimated.
    NoKeyMove,
    KeyMove {
        mv: Move,
        finding: Finding,
        proof: Option<Box<Proof>>,
    },
}

/// What the review says of its key move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// On a flat board, its player never had another chance after this move. `could_win` says
    /// whether the better square wins, or only draws.
    Lost { better: Square, could_win: bool, pattern: Pattern },
    /// It turned a win into a draw. The `pattern` is how the better square would have won.
    MissedWin { better: Square, pattern: Pattern },
    /// The computer lost by it, and the person went on to win in this way.
    Punished(Pattern),
    /// A losing move or a mistake on Ultimate, where the game may go on long after it.
    TurningPoint { better: Square, grade: Grade, fault: Option<Fault> },
    /// It let a puzzle's win go. The better square is left for the player to find.
    Slipped,
}

impl Finding {
    pub(crate) fn better(self) -> Option<Square> {
        match self {
            Self::Lost { better, .. }
            | Self::MissedWin { better, .. }
            | Self::TurningPoint { better, .. } => Some(better),
            Self::Punished(_) | Self::Slipped => None,
        }
    }
}

/// `None` while the game goes on, or if it began on a full board. There is a `person` if the other
/// player is the computer.
pub(crate) fn review(
    game: &Game,
    person: Option<Person>,
    analyst: Analyst,
) -> Result<Option<Review>, NoAnswer> {
    let Some(outcome) = game.position().outcome() else { return Ok(None) };
    let graded = grades(game, analyst)?;
    let Some(key) = key_move(&graded, outcome, person) else {
        return Ok(without_key_move(&graded, outcome));
    };
    let mv = key.mv;
    let better = key.hinted_square();
    let proof = key.proof(analyst)?;
    let pattern = proof.as_ref().map(|proof| Pattern::of(&proof.sequence));
    let is_computers = person.is_some_and(|person| person.mark != mv.mark());

    let finding = if key.grade == Grade::MissedWin {
        pattern.map(|pattern| Finding::MissedWin { better, pattern })
    } else if let Position::Ultimate(board) = mv.before {
        turning_point(&board, key, analyst)?
    } else if is_computers {
        Some(Finding::Punished(Pattern::of(game)))
    } else {
        let could_win = key.best_worth().is_win();
        pattern.map(|pattern| Finding::Lost { better, could_win, pattern })
    };
    Ok(finding.map(|finding| Review::KeyMove { mv, finding, proof }))
}

fn without_key_move(graded: &[Graded], outcome: Outcome) -> Option<Review> {
    if graded.iter().any(|other| other.worth().proved().is_none()) {
        return Some(Review::NoKeyMove);
    }
    match outcome {
        Outcome::Win(winner) => Some(Review::LostFromTheStart(winner.other())),
        // A full board that was pasted has no moves to praise.
        Outcome::Draw if graded.is_empty() => None,
        Outcome::Draw => Some(Review::NobodySlipped),
    }
}

/// What the `key` move, made on `board`, allowed or passed up.
fn turning_point(
    board: &Ultimate,
    key: &Graded,
    analyst: Analyst,
) -> Result<Option<Finding>, NoAnswer> {
    let after = key.mv.after();
    let reply = best_square(&after, &*analyst.glance(after)?);
    let better = key.hinted_square();
    let comparison = Comparison { played: key.mv.square, better, reply };
    let fault = Fault::all(board, comparison).first().copied();
    Ok(Some(Finding::TurningPoint { better, grade: key.grade, fault }))
}

/// Picks one of the moves that explain the outcome. A proved grade comes first; then, in a draw, a
/// move of the person's; then the costliest mistake; and then the latest.
fn key_move(graded: &[Graded], outcome: Outcome, person: Option<Person>) -> Option<&Graded> {
    let candidates = (0..graded.len()).filter(|&index| explains(&graded[index..], outcome));
    // Of equal ones, `max_by_key` gives the last.
    candidates.map(|index| &graded[index]).max_by_key(|other| {
        let is_proved = other.grade != Grade::Mistake;
        let is_persons = person.is_some_and(|person| person.made(&other.mv));
        let cost = if is_proved { 0 } else { other.cost() };
        (is_proved, is_persons && outcome == Outcome::Draw, cost)
    })
}

/// Whether the first of `moves` helps to explain the `outcome`, given the rest of the game.
fn explains(moves: &[Graded], outcome: Outcome) -> bool {
    let first = &moves[0];
    if outcome == Outcome::Win(first.mv.mark()) {
        return false;
    }
    match first.grade {
        Grade::Ok => false,
        Grade::MissedWin => outcome == Outcome::Draw,
        Grade::Losing => outcome != Outcome::Draw && !was_made_up_for(moves),
        Grade::Mistake => !was_made_up_for(moves),
    }
}

/// Whether the player of the first of `moves` later stood as well again as before it.
fn was_made_up_for(moves: &[Graded]) -> bool {
    let had = moves[0].best_worth().chances();
    let mut later_turns = moves.iter().step_by(2).skip(1);
    later_turns.any(|other| other.best_worth().chances() >= had)
}

/// The move by which `person` let the win of a puzzle go, if there is one.
pub(crate) fn slip(
    game: &Game,
    person: Person,
    analyst: Analyst,
) -> Result<Option<Review>, NoAnswer> {
    for &mv in game.played().iter().filter(|mv| person.made(mv)) {
        let graded = Graded::new(mv, analyst)?;
        if graded.worths.lets_a_win_go(mv.square) {
            let proof =
                Proof::new(Claim::WouldHaveWon, mv.before, graded.hinted_square(), analyst)?;
            let proof = Some(Box::new(proof));
            return Ok(Some(Review::KeyMove { mv, finding: Finding::Slipped, proof }));
        }
    }
    Ok(None)
}
