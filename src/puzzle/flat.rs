//! Where the puzzles of the flat boards are looked for.

use std::iter;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::has_few;
use crate::analysis::tactics;
use crate::rules::{Board, Mark, Square, Variant};

/// Boards in random order, without those that can be seen at a glance to be no such puzzle.
pub(super) fn candidates(
    variant: Variant,
    win_in: u8,
    mut rng: Rng,
) -> impl Iterator<Item = Board> {
    let boards: Box<dyn Iterator<Item = Board>> = if has_few(variant.into()) {
        let mut all = every_position(variant);
        rng.shuffle(&mut all);
        Box::new(all.into_iter())
    } else {
        Box::new(iter::repeat_with(move || random_position(variant, win_in, &mut rng)))
    };
    boards.filter(move |board| is_worth_a_search(board, win_in))
}

fn is_worth_a_search(board: &Board, win_in: u8) -> bool {
    let must_block = || !tactics::threats(board, board.turn().other()).is_empty();
    let has_quicker_win = || {
        (win_in > 1 && !tactics::threats(board, board.turn()).is_empty())
            || (win_in > 2 && !must_block() && !tactics::forks(board, board.turn()).is_empty())
    };
    match board.variant() {
        Variant::Classic | Variant::Misere => true,
        Variant::FourByFour => !has_quicker_win(),
        // On the largest board, the answer is never just a block.
        Variant::FiveByFive => !must_block() && !has_quicker_win(),
    }
}

fn every_position(variant: Variant) -> Vec<Board> {
    let mut all = vec![Board::new(variant)];
    let mut seen = FxHashSet::default();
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

/// A key that is the same for a board and for its eight turns and mirror images.
pub(super) fn shape(board: &Board) -> Vec<Square> {
    let variant = board.variant();
    // An image lists X's squares, and then O's.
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
