//! Plain minimax with a memo. It assumes nothing about threats, so it is right for misère too.

use rustc_hash::FxHashMap;

use super::Value;
use super::bits::{self, Squares};
use crate::rules::{Board, Goal};

/// The value of each empty square, in reading order. The game must not be over.
pub(super) fn values(board: &Board) -> Vec<Value> {
    let mut search = Search {
        lines: bits::line_masks(board.variant()).collect(),
        goal: board.variant().goal(),
        best_values: FxHashMap::default(),
    };
    let mover = bits::squares_with(board, Some(board.turn()));
    let waiter = bits::squares_with(board, Some(board.turn().other()));
    let empty = bits::squares_with(board, None);
    let position = Position { mover, waiter, empty };
    empty.iter().map(|square| search.value(position, square)).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    mover: Squares,
    waiter: Squares,
    empty: Squares,
}

struct Search {
    lines: Vec<Squares>,
    goal: Goal,
    best_values: FxHashMap<Position, Value>,
}

impl Search {
    fn value(&mut self, position: Position, square: usize) -> Value {
        let marks = position.mover | Squares::single(square);
        if self.lines.iter().any(|&line| (line - marks).is_empty()) {
            return match self.goal {
                Goal::MakeLine => Value::Win { plies: 1 },
                Goal::AvoidLine => Value::Loss { plies: 1 },
            };
        }
        let empty = position.empty - marks;
        match self.best_value(Position { mover: position.waiter, waiter: marks, empty }) {
            Value::Win { plies } => Value::Loss { plies: plies + 1 },
            Value::Draw => Value::Draw,
            Value::Loss { plies } => Value::Win { plies: plies + 1 },
        }
    }

    fn best_value(&mut self, position: Position) -> Value {
        if let Some(&known) = self.best_values.get(&position) {
            return known;
        }
        let values = position.empty.iter().map(|square| self.value(position, square));
        let best = values.max().unwrap_or(Value::Draw);
        self.best_values.insert(position, best);
        best
    }
}
