//! Finds the move of a game that is most worth a second look.

use super::grade::{Grade, grades};
use super::hint::best_move;
use super::sequence::best_play;
use crate::cache::Analyst;
use crate::game::{Game, Person, Turn};
use crate::rules::{Goal, Mark, Outcome, Square};
use crate::solver::{Interrupted, Value};
use crate::tactics;

#[derive(Clone, Debug)]
pub(crate) enum Review {
    NobodySlipped,
    /// This player was already lost on the pasted board that the game began on.
    LostFromTheStart(Mark),
    KeyMove {
        turn: Turn,
        finding: Finding,
        sequence: Game,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// After this move its player never had another chance.
    Lost { better: Square, could_win: bool },
    /// Its player passed over a line `overlooked` times in the whole game.
    MissedWin { better: Square, overlooked: usize },
    /// It took the chance that the computer gave.
    Settled,
    /// It let a puzzle's win go. The better square is left for the player to find.
    Slipped,
}

impl Finding {
    pub(crate) fn better(self) -> Option<Square> {
        match self {
            Self::Lost { better, .. } | Self::MissedWin { better, .. } => Some(better),
            Self::Settled | Self::Slipped => None,
        }
    }
}

/// `None` while the game goes on. There is a `person` if the other player is the computer.
pub(crate) fn review(
    game: &Game,
    person: Option<Person>,
    analyst: Analyst,
) -> Result<Option<Review>, Interrupted> {
    let Some(outcome) = game.board().outcome() else {
        return Ok(None);
    };
    let graded = grades(game, analyst)?;
    let graded_as =
        |wanted| graded.iter().filter(move |(_, grade)| *grade == wanted).map(|&(turn, _)| turn);
    let is_persons = |turn: &Turn| person.is_some_and(|person| person.made(turn));
    let Outcome::Win(winner) = outcome else {
        // A person's miss before the computer's, and then the latest, which is the plainest.
        return match graded_as(Grade::MissedWin).max_by_key(is_persons) {
            Some(turn) => missed_win(game, turn, analyst),
            None => Ok((!graded.is_empty()).then_some(Review::NobodySlipped)),
        };
    };
    // Whoever makes the last losing move loses.
    let losing = graded_as(Grade::Losing).next_back();
    let is_answer = |turn: &&Turn| {
        is_persons(turn)
            && turn.mark() == winner
            && losing.is_none_or(|losing| turn.number() > losing.number())
    };
    let (turn, finding) = match (game.played().iter().find(is_answer), losing) {
        (Some(&turn), _) => (turn, Finding::Settled),
        (None, Some(turn)) => {
            let analysis = analyst.analyze(&turn.before)?;
            let Some((better, _)) = best_move(&turn.before, &analysis) else { return Ok(None) };
            let could_win = analysis.best_value().is_some_and(Value::is_win);
            (turn, Finding::Lost { better, could_win })
        }
        (None, None) => return Ok(Some(Review::LostFromTheStart(winner.other()))),
    };
    let sequence = match turn.before.play(turn.square) {
        Ok(after) if after.outcome().is_none() => best_play(after, None, analyst)?,
        _ => best_play(turn.before, Some(turn.square), analyst)?,
    };
    Ok(Some(Review::KeyMove { turn, finding, sequence }))
}

/// The move by which `person` let the win of a puzzle go, if there is one.
pub(crate) fn slip(
    game: &Game,
    person: Person,
    analyst: Analyst,
) -> Result<Option<Review>, Interrupted> {
    for &turn in game.played().iter().filter(|turn| person.made(turn)) {
        if analyst.analyze(&turn.before)?.lets_a_win_go(turn.square) {
            let sequence = best_play(turn.before, None, analyst)?;
            return Ok(Some(Review::KeyMove { turn, finding: Finding::Slipped, sequence }));
        }
    }
    Ok(None)
}

fn missed_win(game: &Game, turn: Turn, analyst: Analyst) -> Result<Option<Review>, Interrupted> {
    let Some((better, _)) = best_move(&turn.before, &*analyst.analyze(&turn.before)?) else {
        return Ok(None);
    };
    let (mark, goal) = (turn.mark(), turn.before.variant().goal());
    let had_a_line =
        |own: &&Turn| own.mark() == mark && !tactics::threats(&own.before, mark).is_empty();
    let overlooked =
        if goal == Goal::MakeLine { game.played().iter().filter(had_a_line).count() } else { 0 };
    let sequence = best_play(turn.before, Some(better), analyst)?;
    Ok(Some(Review::KeyMove { turn, finding: Finding::MissedWin { better, overlooked }, sequence }))
}
