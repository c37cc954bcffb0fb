//! Finds the move of a game that is most worth a second look.

use std::cmp::Reverse;

use super::grade::{Grade, Graded, grades};
use super::mistake::{Blame, Mistake};
use super::pattern::Pattern;
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::tactics;
use crate::game::{Game, Person};
use crate::rules::{Mark, Outcome};

/// In a game with no graded move, so many of the costliest get a thorough look.
const SECOND_LOOKS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) enum Review {
    KeyMove(Mistake),
    /// On a flat board the computer lost by this move, and the person won in this way.
    Punished(Mistake, Pattern),
    /// This player was already lost on the pasted board that the game began on.
    LostFromTheStart(Mark),
    /// Every move of a draw is proved to have held it.
    NobodySlipped,
    /// No move of a draw is graded, but some are only estimated.
    NoKeyMove,
}

impl Review {
    pub(crate) fn mistake(&self) -> Option<&Mistake> {
        match self {
            Self::KeyMove(mistake) | Self::Punished(mistake, _) => Some(mistake),
            Self::LostFromTheStart(_) | Self::NobodySlipped | Self::NoKeyMove => None,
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
    let Outcome::Win(winner) = outcome else { return review_of_draw(&graded, person, analyst) };

    let loser = winner.other();
    let losers_moves: Vec<&Graded> = graded.iter().filter(|own| own.mv.mark() == loser).collect();
    let Some(mistake) = why_it_was_lost(&losers_moves, analyst)? else {
        return Ok(Some(Review::LostFromTheStart(loser)));
    };
    let has_person_won = person.is_some_and(|person| person.mark == winner);
    if has_person_won && game.position().flat().is_some() {
        return Ok(Some(Review::Punished(mistake, Pattern::of(game))));
    }
    Ok(Some(Review::KeyMove(mistake)))
}

/// A move of the person's comes first, then a missed win, then the costliest, and then the latest.
fn review_of_draw(
    graded: &[Graded],
    person: Option<Person>,
    analyst: Analyst,
) -> Result<Option<Review>, NoAnswer> {
    // Of equal ones, `max_by_key` gives the last.
    let key = graded.iter().filter(|own| own.grade != Grade::Ok).max_by_key(|own| {
        let is_persons = person.is_some_and(|person| person.made(&own.mv));
        (is_persons, own.grade == Grade::MissedWin, own.cost())
    });
    if let Some(key) = key {
        return Ok(Some(Review::KeyMove(Mistake::new(key, Blame::Graded(key.grade), analyst)?)));
    }
    if graded.iter().any(|own| own.worth().proved().is_none()) {
        return Ok(Some(Review::NoKeyMove));
    }
    // A full board that was pasted has no moves to praise.
    Ok((!graded.is_empty()).then_some(Review::NobodySlipped))
}

/// Picks one of the loser's `moves`. `None` if the game was lost before any of them.
fn why_it_was_lost(moves: &[&Graded], analyst: Analyst) -> Result<Option<Mistake>, NoAnswer> {
    if let Some(mistake) = plain_error(moves, analyst)? {
        return Ok(Some(mistake));
    }
    if let Some(key) = lost_for_good(moves).filter(|own| own.grade == Grade::Losing) {
        return Mistake::new(key, Blame::LostTheGame, analyst).map(Some);
    }
    if let Some(key) = worst_graded(moves) {
        return Mistake::new(key, Blame::Graded(key.grade), analyst).map(Some);
    }
    match costliest(moves, analyst)? {
        Some(key) => Mistake::new(&key, Blame::Costliest, analyst).map(Some),
        None => Ok(None),
    }
}

/// The last of `moves`, if it could have blocked the line that then won.
fn plain_error(moves: &[&Graded], analyst: Analyst) -> Result<Option<Mistake>, NoAnswer> {
    let Some(&last) = moves.last() else { return Ok(None) };
    let Some(threat) = tactics::unblocked_threat(last.mv.before, last.mv.square) else {
        return Ok(None);
    };
    let earlier = lost_for_good(moves).filter(|own| own.mv != last.mv);
    let lost_at = earlier.map(|own| own.mv.number());
    let blame = Blame::DidNotBlock { line: threat.line, lost_at };
    Mistake::new(last, blame, analyst).map(Some)
}

/// The move that threw away the last chance, if it is proved to have done so.
fn lost_for_good<'a>(moves: &[&'a Graded]) -> Option<&'a Graded> {
    let last_chance = moves.iter().rfind(|own| !own.best_worth().is_loss())?;
    last_chance.worth().is_loss().then_some(last_chance)
}

/// The costliest graded move. One whose cost was mostly won back later comes last.
fn worst_graded<'a>(moves: &[&'a Graded]) -> Option<&'a Graded> {
    let graded = (0..moves.len()).filter(|&index| moves[index].grade != Grade::Ok);
    let worst =
        graded.max_by_key(|&index| (!was_won_back(&moves[index..]), moves[index].cost()))?;
    Some(moves[worst])
}

/// Whether two thirds of what the first of a player's `moves` cost had come back at a later one.
fn was_won_back(moves: &[&Graded]) -> bool {
    let enough = moves[0].best_worth().chances() - moves[0].cost() / 3;
    moves[1..].iter().any(|later| later.best_worth().chances() >= enough)
}

/// Of the `moves` that were made with a choice and a chance, the one that cost the most.
fn costliest(moves: &[&Graded], analyst: Analyst) -> Result<Option<Graded>, NoAnswer> {
    let mut by_drop = Vec::new();
    for own in moves {
        if own.had_a_choice() && !own.best_worth().is_loss() {
            by_drop.push((own.drop_in_chances(analyst)?, own.mv));
        }
    }
    by_drop.sort_by_key(|&(drop, _)| Reverse(drop));

    let mut looked_at = Vec::new();
    for &(_, mv) in by_drop.iter().take(SECOND_LOOKS) {
        looked_at.push(Graded::thoroughly(mv, analyst)?);
    }
    Ok(looked_at.into_iter().min_by_key(|own| Reverse(own.cost())))
}
