//! Makes puzzles: positions in which exactly one square wins.

#[cfg(test)]
mod tests;

use std::iter;
use std::ops::RangeInclusive;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use crate::cache::Analyst;
use crate::rules::{Board, Mark, Square, Variant};
use crate::solver::Interrupted;
use crate::tactics;

const FEWEST_EMPTY: usize = 3;

/// The wins that a board has puzzles for, in moves as Values counts them.
pub(crate) fn distances(variant: Variant) -> RangeInclusive<u8> {
    match variant {
        Variant::Classic | Variant::FourByFour => 1..=3,
        Variant::Misere => 1..=2,
        Variant::FiveByFive => 2..=7,
    }
}

/// Whether all of a board's puzzles can be listed. The other boards never run out.
pub(crate) fn has_few(variant: Variant) -> bool {
    variant.size() == 3
}

/// Puzzles in random order. None is an earlier one or `last`, however it is turned or mirrored.
pub(crate) fn puzzles(
    variant: Variant,
    win_in: u8,
    last: Option<Board>,
    mut rng: Rng,
    analyst: Analyst,
) -> impl Iterator<Item = Result<Board, Interrupted>> {
    let candidates: Box<dyn Iterator<Item = Board>> = if has_few(variant) {
        let mut all = every_position(variant);
        rng.shuffle(&mut all);
        Box::new(all.into_iter())
    } else {
        Box::new(iter::repeat_with(move || random_position(variant, win_in, &mut rng)))
    };
    let mut seen: FxHashSet<_> = last.iter().map(shape).collect();
    candidates.filter_map(move |board| match is_puzzle(&board, win_in, analyst) {
        Ok(fits) => (fits && seen.insert(shape(&board))).then_some(Ok(board)),
        Err(interrupted) => Some(Err(interrupted)),
    })
}

fn is_puzzle(board: &Board, win_in: u8, analyst: Analyst) -> Result<bool, Interrupted> {
    // On the largest board, the answer is never just a block.
    let must_block = || !tactics::threats(board, board.turn().other()).is_empty();
    if board.empty_squares().count() < FEWEST_EMPTY
        || (board.variant() == Variant::FiveByFive && must_block())
    {
        return Ok(false);
    }
    // Most boards with a quicker win show it at a glance, which saves their search.
    let has_quicker_win = (win_in > 1 && !tactics::threats(board, board.turn()).is_empty())
        || (win_in > 2 && !must_block() && !tactics::forks(board, board.turn()).is_empty());
    if has_quicker_win && !has_few(board.variant()) {
        return Ok(false);
    }
    analyst.passes((*board).into(), |values| {
        values.win_in() == Some(win_in)
            && values.iter().filter(|(_, own)| own.is_win()).count() == 1
    })
}

fn every_position(variant: Variant) -> Vec<Board> {
    let (mut all, mut seen) = (vec![Board::new(variant)], FxHashSet::default());
    let mut next = 0;
    while let Some(&board) = all.get(next) {
        let successors = board.empty_squares().filter_map(|square| board.play(square).ok());
        all.extend(successors.filter(|&board| seen.insert(board)));
        next += 1;
    }
    all
}

/// Random moves, about as many as such puzzles tend to have.
fn random_position(variant: Variant, win_in: u8, rng: &mut Rng) -> Board {
    let marks = match (variant, win_in) {
        (Variant::FiveByFive, 5..) => 6..=9,
        (Variant::FiveByFive, _) => 6..=14,
        _ => 6..=11,
    };
    let mut squares: Vec<Square> = variant.squares().collect();
    rng.shuffle(&mut squares);
    let squares = squares.into_iter().take(rng.usize(marks));
    squares.fold(Board::new(variant), |board, square| board.play(square).unwrap_or(board))
}

/// The same for a board and for its eight turns and mirror images.
fn shape(board: &Board) -> Vec<Square> {
    let variant = board.variant();
    // X's squares, and then O's.
    let image = |symmetry: usize| {
        let squares_of = |mark| {
            let has_mark =
                move |&own: &Square| board.get(variant.images(own)[symmetry]) == Some(mark);
            variant.squares().filter(has_mark)
        };
        squares_of(Mark::X).chain(squares_of(Mark::O)).collect()
    };
    (0..Variant::SYMMETRIES).map(image).min().unwrap_or_default()
}
