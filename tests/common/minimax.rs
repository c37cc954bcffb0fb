//! A plain minimax to check against. The unit tests and the integration tests both include it.

use std::collections::HashMap;

use tic_tac_toe::rules::{Board, Outcome, Square};
use tic_tac_toe::solver::Value;

/// Minimax over `Board`, sharing nothing with the solver. A win in n plies scores `WIN - n`.
#[derive(Default)]
pub struct Minimax(pub HashMap<Board, i32>);

const WIN: i32 = 100;

impl Minimax {
    pub fn score(&mut self, board: Board, square: Square) -> i32 {
        let next = board.play(square).unwrap();
        let after = match next.outcome() {
            Some(Outcome::Draw) => 0,
            Some(Outcome::Win(mark)) if Some(mark) == board.to_move() => WIN,
            Some(Outcome::Win(_)) => -WIN,
            None => -self.best(next),
        };
        after - after.signum()
    }

    pub fn best(&mut self, board: Board) -> i32 {
        if let Some(&score) = self.0.get(&board) {
            return score;
        }
        let best = board
            .empty_squares()
            .map(|square| self.score(board, square))
            .max()
            .unwrap();
        self.0.insert(board, best);
        best
    }

    pub fn value(&mut self, board: Board, square: Square) -> Value {
        let score = self.score(board, square);
        match (score.signum(), (WIN - score.abs()) as u8) {
            (1, plies) => Value::Win { plies },
            (-1, plies) => Value::Loss { plies },
            _ => Value::Draw,
        }
    }
}
