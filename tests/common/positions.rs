//! Boards to test on. The unit tests, the integration tests and the benchmarks all include this.
#![allow(dead_code, reason = "each of them uses only a part")]

use std::collections::HashSet;

use tic_tac_toe::rules::{Board, Square, Variant};

/// The squares of a list such as `1,3 2,2`.
pub fn squares(moves: &str) -> Vec<Square> {
    let square = |pair: &str| {
        let (row, column) = pair.split_once(',').unwrap();
        Square::new(row.parse().unwrap(), column.parse().unwrap())
    };
    moves.split_whitespace().map(square).collect()
}

pub fn play(variant: Variant, moves: &[Square]) -> Board {
    moves
        .iter()
        .fold(Board::new(variant), |board, &square| board.play(square).unwrap())
}

pub fn classic(moves: &str) -> Board {
    play(Variant::Classic, &squares(moves))
}

pub fn successors(board: Board) -> impl Iterator<Item = Board> {
    board
        .empty_squares()
        .filter_map(move |square| board.play(square).ok())
}

/// Every position with at most `marks` marks, the empty board first.
pub fn up_to(variant: Variant, marks: usize) -> Vec<Board> {
    let mut all = vec![Board::new(variant)];
    let mut newest = all.clone();
    for _ in 0..marks {
        let mut seen = HashSet::new();
        newest = newest
            .into_iter()
            .flat_map(successors)
            .filter(|&board| seen.insert(board))
            .collect();
        all.extend(&newest);
    }
    all
}

/// Every position of a 3×3 variant in which the game goes on.
pub fn unfinished(variant: Variant) -> Vec<Board> {
    up_to(variant, 8)
        .into_iter()
        .filter(|board| board.outcome().is_none())
        .collect()
}

/// At most `marks` random moves, none of which ends the game.
pub fn random_moves(variant: Variant, marks: usize, rng: &mut fastrand::Rng) -> Vec<Square> {
    let mut moves = Vec::new();
    while moves.len() < marks {
        let board = play(variant, &moves);
        let goes_on = |square: &Square| board.play(*square).unwrap().outcome().is_none();
        match rng.choice(board.empty_squares().filter(goes_on).collect::<Vec<_>>()) {
            Some(square) => moves.push(square),
            None => break,
        }
    }
    moves
}

/// `square` under one of the board's eight turns and reflections.
pub fn mirrored(square: Square, variant: Variant, symmetry: u8) -> Square {
    let flip = |number: usize, bit: u8| {
        if symmetry & bit == 0 { number } else { variant.size() + 1 - number }
    };
    let row = flip(square.row(), 1);
    let column = flip(square.column(), 2);
    if symmetry & 4 == 0 {
        Square::new(row, column)
    } else {
        Square::new(column, row)
    }
}
