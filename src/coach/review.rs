//! Grades a game's moves, and finds the one that is most worth a second look.

use super::hint::best_move;
use super::proof::{Claim, Pattern, Proof};
use crate::cache::Analyst;
use crate::game::{Game, Move, Person};
use crate::rules::{Board, Mark, Outcome, Square};
use crate::solver::{Analysis, Interrupted, Value};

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
    let graded = |(mv, board): (Move, Board)| Ok((mv, Grade::of(&mv, &*analyst.analyze(&board)?)));
    solvable_moves(game).map(graded).collect()
}

/// Each move with the board that it was made on, if that is one that the solver knows.
fn solvable_moves(game: &Game) -> impl Iterator<Item = (Move, Board)> {
    game.played().iter().filter_map(|&mv| Some((mv, mv.before.flat()?)))
}

/// The first move of a practice, and what it leads to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attempt {
    pub(crate) mv: Move,
    pub(crate) value: Value,
    /// Whether another move had a better result.
    pub(crate) is_second_best: bool,
}

pub(crate) fn attempt(mv: Move, analyst: Analyst) -> Result<Option<Attempt>, Interrupted> {
    let Some(board) = mv.before.flat() else { return Ok(None) };
    let analysis = analyst.analyze(&board)?;
    let is_second_best = Grade::of(&mv, &analysis) != Grade::Ok;
    Ok(analysis.value(mv.square).map(|value| Attempt { mv, value, is_second_best }))
}

#[derive(Clone, Debug)]
pub(crate) enum Review {
    NobodySlipped,
    /// This player was already lost on the pasted board that the game began on.
    LostFromTheStart(Mark),
    KeyMove {
        mv: Move,
        finding: Finding,
        proof: Box<Proof>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// After this move its player never had another chance.
    Lost {
        better: Square,
        could_win: bool,
    },
    MissedWin {
        better: Square,
    },
    /// The computer lost by it, and the person went on to win in this way.
    Punished(Pattern),
    /// It let a puzzle's win go. The better square is left for the player to find.
    Slipped,
}

impl Finding {
    pub(crate) fn better(self) -> Option<Square> {
        match self {
            Self::Lost { better, .. } | Self::MissedWin { better, .. } => Some(better),
            Self::Punished(_) | Self::Slipped => None,
        }
    }
}

/// `None` while the game goes on. There is a `person` if the other player is the computer.
pub(crate) fn review(
    game: &Game,
    person: Option<Person>,
    analyst: Analyst,
) -> Result<Option<Review>, Interrupted> {
    let Some(outcome) = game.position().flat().and_then(|board| board.outcome()) else {
        return Ok(None);
    };
    let graded = grades(game, analyst)?;
    let graded_as =
        |wanted| graded.iter().filter(move |(_, grade)| *grade == wanted).map(|&(mv, _)| mv);
    let is_persons = |mv: &Move| person.is_some_and(|person| person.made(mv));
    let Outcome::Win(winner) = outcome else {
        // A person's miss before the computer's, and then the latest, which is the plainest.
        return match graded_as(Grade::MissedWin).max_by_key(is_persons) {
            Some(mv) => missed_win(mv, analyst),
            None => Ok((!graded.is_empty()).then_some(Review::NobodySlipped)),
        };
    };
    // Whoever makes the last losing move loses.
    let losing = graded_as(Grade::Losing).next_back();
    let Some((mv, board)) = losing.and_then(|mv| Some((mv, mv.before.flat()?))) else {
        return Ok(Some(Review::LostFromTheStart(winner.other())));
    };
    let analysis = analyst.analyze(&board)?;
    let Some((better, _)) = best_move(&board, &analysis) else { return Ok(None) };
    let finding = if person.is_some_and(|person| person.mark == winner) {
        Finding::Punished(Pattern::of(game))
    } else {
        Finding::Lost { better, could_win: analysis.best_value().is_some_and(Value::is_win) }
    };
    let proof = Box::new(Proof::new(Claim::Lost, board, mv.square, analyst)?);
    Ok(Some(Review::KeyMove { mv, finding, proof }))
}

/// The move by which `person` let the win of a puzzle go, if there is one.
pub(crate) fn slip(
    game: &Game,
    person: Person,
    analyst: Analyst,
) -> Result<Option<Review>, Interrupted> {
    for (mv, board) in solvable_moves(game).filter(|(mv, _)| person.made(mv)) {
        if analyst.analyze(&board)?.lets_a_win_go(mv.square) {
            let found = what_would_have_won(mv, analyst)?;
            return Ok(found.map(|proof| Review::KeyMove { mv, finding: Finding::Slipped, proof }));
        }
    }
    Ok(None)
}

fn missed_win(mv: Move, analyst: Analyst) -> Result<Option<Review>, Interrupted> {
    Ok(what_would_have_won(mv, analyst)?.map(|proof| {
        let finding = Finding::MissedWin { better: proof.first_move().square };
        Review::KeyMove { mv, finding, proof }
    }))
}

fn what_would_have_won(mv: Move, analyst: Analyst) -> Result<Option<Box<Proof>>, Interrupted> {
    let Some(board) = mv.before.flat() else { return Ok(None) };
    let best = best_move(&board, &*analyst.analyze(&board)?);
    best.map(|(square, _)| Proof::new(Claim::WouldHaveWon, board, square, analyst).map(Box::new))
        .transpose()
}
