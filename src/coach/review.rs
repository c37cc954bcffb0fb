//! Grades a game's moves, and finds the one that is most worth a second look.

use super::hint::best_move;
use super::sequence::best_play;
use crate::cache::Analyst;
use crate::game::{Game, Move, Person};
use crate::rules::{Goal, Mark, Outcome, Square};
use crate::solver::{Analysis, Interrupted, Value};
use crate::tactics;

/// What a move did to its player's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Ok,
    /// It turned a win into a draw.
    MissedWin,
    /// It turned a win or a draw into a loss.
    Losing,
}

impl Grade {
    /// `analysis` is of the board before the move.
    pub(crate) fn of(mv: &Move, analysis: &Analysis) -> Self {
        match (analysis.best_value(), analysis.value(mv.square)) {
            (Some(Value::Win { .. }), Some(Value::Draw)) => Self::MissedWin,
            (Some(Value::Win { .. } | Value::Draw), Some(Value::Loss { .. })) => Self::Losing,
            _ => Self::Ok,
        }
    }
}

pub(crate) fn grades(game: &Game, analyst: Analyst) -> Result<Vec<(Move, Grade)>, Interrupted> {
    let graded = |mv: &Move| Ok((*mv, Grade::of(mv, &*analyst.analyze(&mv.before)?)));
    game.played().iter().map(graded).collect()
}

#[derive(Clone, Debug)]
pub(crate) enum Review {
    NobodySlipped,
    /// This player was already lost on the pasted board that the game began on.
    LostFromTheStart(Mark),
    KeyMove {
        mv: Move,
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
        |wanted| graded.iter().filter(move |(_, grade)| *grade == wanted).map(|&(mv, _)| mv);
    let is_persons = |mv: &Move| person.is_some_and(|person| person.made(mv));
    let Outcome::Win(winner) = outcome else {
        // A person's miss before the computer's, and then the latest, which is the plainest.
        return match graded_as(Grade::MissedWin).max_by_key(is_persons) {
            Some(mv) => missed_win(game, mv, analyst),
            None => Ok((!graded.is_empty()).then_some(Review::NobodySlipped)),
        };
    };
    // Whoever makes the last losing move loses.
    let losing = graded_as(Grade::Losing).next_back();
    let is_answer = |mv: &&Move| {
        is_persons(mv)
            && mv.mark() == winner
            && losing.is_none_or(|losing| mv.number() > losing.number())
    };
    let (mv, finding) = match (game.played().iter().find(is_answer), losing) {
        (Some(&mv), _) => (mv, Finding::Settled),
        (None, Some(mv)) => {
            let analysis = analyst.analyze(&mv.before)?;
            let Some((better, _)) = best_move(&mv.before, &analysis) else { return Ok(None) };
            let could_win = analysis.best_value().is_some_and(Value::is_win);
            (mv, Finding::Lost { better, could_win })
        }
        (None, None) => return Ok(Some(Review::LostFromTheStart(winner.other()))),
    };
    let sequence = match mv.before.play(mv.square) {
        Ok(after) if after.outcome().is_none() => best_play(after, None, analyst)?,
        _ => best_play(mv.before, Some(mv.square), analyst)?,
    };
    Ok(Some(Review::KeyMove { mv, finding, sequence }))
}

/// The move by which `person` let the win of a puzzle go, if there is one.
pub(crate) fn slip(
    game: &Game,
    person: Person,
    analyst: Analyst,
) -> Result<Option<Review>, Interrupted> {
    for &mv in game.played().iter().filter(|mv| person.made(mv)) {
        if analyst.analyze(&mv.before)?.lets_a_win_go(mv.square) {
            let sequence = best_play(mv.before, None, analyst)?;
            return Ok(Some(Review::KeyMove { mv, finding: Finding::Slipped, sequence }));
        }
    }
    Ok(None)
}

fn missed_win(game: &Game, mv: Move, analyst: Analyst) -> Result<Option<Review>, Interrupted> {
    let Some((better, _)) = best_move(&mv.before, &*analyst.analyze(&mv.before)?) else {
        return Ok(None);
    };
    let (mark, goal) = (mv.mark(), mv.before.variant().goal());
    let had_a_line =
        |own: &&Move| own.mark() == mark && !tactics::threats(&own.before, mark).is_empty();
    let overlooked =
        if goal == Goal::MakeLine { game.played().iter().filter(had_a_line).count() } else { 0 };
    let sequence = best_play(mv.before, Some(better), analyst)?;
    Ok(Some(Review::KeyMove { mv, finding: Finding::MissedWin { better, overlooked }, sequence }))
}
