//! Makes puzzles: positions in which exactly one square wins.

mod flat;
#[cfg(test)]
mod tests;

use std::iter;
use std::ops::RangeInclusive;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use crate::analysis::cache::{Analyst, NoAnswer};
use crate::game::Game;
use crate::rules::{Board, BoardKind, Position, Variant};
use crate::stop::check;
use crate::{analysis, opponent};

/// With fewer squares to choose from, a guess would do.
const FEWEST_MOVES: usize = 3;

/// The wins that a board has puzzles for, in moves as Values counts them.
pub(crate) fn distances(board: BoardKind) -> RangeInclusive<u8> {
    match board {
        BoardKind::Flat(Variant::Classic | Variant::FourByFour) => 1..=3,
        BoardKind::Flat(Variant::Misere) => 1..=2,
        BoardKind::Flat(Variant::FiveByFive) | BoardKind::Ultimate => 2..=7,
    }
}

/// Whether all of a board's puzzles can be listed. The other boards never run out.
pub(crate) fn has_few(board: BoardKind) -> bool {
    matches!(board, BoardKind::Flat(Variant::Classic | Variant::Misere))
}

/// Puzzles in random order. None is an earlier one or `last`, however it is turned or mirrored.
pub(crate) fn puzzles(
    board: BoardKind,
    win_in: u8,
    last: Option<Position>,
    mut rng: Rng,
    analyst: Analyst<'_>,
) -> Box<dyn Iterator<Item = Result<Game, NoAnswer>> + '_> {
    match board {
        BoardKind::Flat(variant) => Box::new(flat_puzzles(variant, win_in, last, rng, analyst)),
        BoardKind::Ultimate => {
            // Each comes from a game of its own, so no two will be alike.
            let attempts = iter::repeat_with(move || ultimate_endgame(win_in, &mut rng, analyst));
            Box::new(attempts.filter_map(Result::transpose))
        }
    }
}

fn flat_puzzles(
    variant: Variant,
    win_in: u8,
    last: Option<Position>,
    rng: Rng,
    analyst: Analyst<'_>,
) -> impl Iterator<Item = Result<Game, NoAnswer>> {
    let mut seen = FxHashSet::default();
    if let Some(Position::Flat(last)) = last {
        seen.insert(flat::shape(&last));
    }
    let new_puzzle = move |board: Board| {
        let is_new = is_puzzle(board.into(), win_in, analyst)? && seen.insert(flat::shape(&board));
        Ok(is_new.then(|| Game::starting_at(board).as_puzzle()))
    };
    flat::candidates(variant, win_in, rng)
        .map(new_puzzle)
        .filter_map(Result::transpose)
}

/// Plays one game at Medium, until it comes to a puzzle.
fn ultimate_endgame(win_in: u8, rng: &mut Rng, analyst: Analyst) -> Result<Option<Game>, NoAnswer> {
    let stop = analyst.stop_flag()?;
    check(stop)?;
    let mut game = Game::new(BoardKind::Ultimate);
    while let Position::Ultimate(board) = game.position()
        && let Some(square) = rng.choice(opponent::ultimate::medium(&board))
    {
        if analysis::ultimate::is_quick_puzzle(&board, win_in, stop)?
            && is_puzzle(game.position(), win_in, analyst)?
        {
            return Ok(Some(game.as_puzzle()));
        }
        game.play(square).expect("the computer picks legal moves");
    }
    Ok(None)
}

fn is_puzzle(position: Position, win_in: u8, analyst: Analyst) -> Result<bool, NoAnswer> {
    if position.legal_moves().len() < FEWEST_MOVES {
        return Ok(false);
    }
    analyst.passes(position, |worths| {
        let wins = worths.iter().filter(|(_, worth)| worth.is_win());
        worths.win_in() == Some(win_in) && wins.count() == 1
    })
}
