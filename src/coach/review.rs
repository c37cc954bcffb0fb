//! Finds the move of a game that is most worth a second look.

use super::grade::{Grade, Graded, grades};
use super::hint::best_move;
use super::pattern::Pattern;
use super::proof::{Claim, Proof};
use super::ultimate::{Choice, Fault};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// After this move its player never had another chance.
    Lost {
        better: Square,
        could_win: bool,
        pattern: Pattern,
    },
    MissedWin {
        better: Square,
        pattern: Pattern,
    },
    /// The computer lost by it, and the person went on to win in this way.
    Punished(Pattern),
    /// A losing move or a mistake on Ultimate, where the game may go on long after it.
    TurningPoint {
        better: Square,
        grade: Grade,
        fault: Fault,
    },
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

/// `None` while the game goes on. There is a `person` if the other player is the computer.
pub(crate) fn review(
    game: &Game,
    person: Option<Person>,
    analyst: Analyst,
) -> Result<Option<Review>, NoAnswer> {
    let Some(outcome) = game.position().outcome() else { return Ok(None) };
    let graded = grades(game, analyst)?;
    let Some(key) = key_move(&graded, outcome, person) else {
        return Ok(match outcome {
            _ if graded.iter().any(|own| own.worth().proved().is_none()) => Some(Review::NoKeyMove),
            Outcome::Win(winner) => Some(Review::LostFromTheStart(winner.other())),
            Outcome::Draw => (!graded.is_empty()).then_some(Review::NobodySlipped),
        });
    };
    let (mv, better, proof) = (key.mv, key.better(), key.proof(analyst)?);
    let pattern = proof.as_ref().map(|proof| Pattern::of(&proof.sequence));
    let finding = match (key.grade, mv.before) {
        (Grade::MissedWin, _) => pattern.map(|pattern| Finding::MissedWin { better, pattern }),
        (_, Position::Ultimate(board)) => turning_point(&board, key, analyst)?,
        _ if person.is_some_and(|person| person.mark != mv.mark()) => {
            Some(Finding::Punished(Pattern::of(game)))
        }
        _ => {
            pattern.map(|pattern| Finding::Lost { better, could_win: key.best().is_win(), pattern })
        }
    };
    Ok(finding.map(|finding| Review::KeyMove { mv, finding, proof }))
}

/// What the `key` move, made on `board`, allowed or passed up.
fn turning_point(
    board: &Ultimate,
    key: &Graded,
    analyst: Analyst,
) -> Result<Option<Finding>, NoAnswer> {
    let (played, better, after) = (key.mv.square, key.better(), key.mv.after());
    let Some((reply, _)) = best_move(&after, &*analyst.analyze(after)?) else { return Ok(None) };
    let fault =
        Fault::of(board, Choice { played, better, better_wins: key.best().is_win(), reply });
    Ok(fault.map(|fault| Finding::TurningPoint { better, grade: key.grade, fault }))
}

/// The loser's last losing move, or in a draw the last missed win. Failing that, it is the costliest
/// mistake that was never made up for. In a draw, a person's come before the computer's.
fn key_move(graded: &[Graded], outcome: Outcome, person: Option<Person>) -> Option<&Graded> {
    let was_made_up_for = |index: usize| {
        let mut later = graded[index..].iter().step_by(2).skip(1);
        later.any(|own| own.best().chances() >= graded[index].best().chances())
    };
    let counts = |&(index, own): &(usize, &Graded)| match (own.grade, outcome) {
        _ if outcome == Outcome::Win(own.mv.mark()) => false,
        (Grade::MissedWin, Outcome::Draw) => true,
        (Grade::Losing, Outcome::Win(_)) | (Grade::Mistake, _) => !was_made_up_for(index),
        _ => false,
    };
    graded.iter().enumerate().filter(counts).map(|(_, own)| own).max_by_key(|own| {
        let a_person_made =
            outcome == Outcome::Draw && person.is_some_and(|person| person.made(&own.mv));
        let cost = if own.grade == Grade::Mistake { own.values.cost(own.mv.square) } else { 0 };
        (own.grade != Grade::Mistake, a_person_made, cost)
    })
}

/// The move by which `person` let the win of a puzzle go, if there is one.
pub(crate) fn slip(
    game: &Game,
    person: Person,
    analyst: Analyst,
) -> Result<Option<Review>, NoAnswer> {
    for &mv in game.played().iter().filter(|mv| person.made(mv)) {
        let graded = Graded::new(mv, analyst)?;
        if graded.values.lets_a_win_go(mv.square) {
            let proof = Proof::new(Claim::WouldHaveWon, mv.before, graded.better(), analyst)?;
            let (finding, proof) = (Finding::Slipped, Some(Box::new(proof)));
            return Ok(Some(Review::KeyMove { mv, finding, proof }));
        }
    }
    Ok(None)
}
