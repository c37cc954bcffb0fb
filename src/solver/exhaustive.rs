//! Plain minimax with a memo. It assumes nothing about threats, so it is right for misère too.

use super::Value;
use super::bits::{self, Squares};
use crate::rules::{Board, Goal};

/// The value of each empty square, in reading order. The game must not be over.
pub(super) fn values(board: &Board) -> Vec<Value> {
    let mover = bits::squares_with(board, Some(board.turn()));
    let waiter = bits::squares_with(board, Some(board.turn().other()));
    let empty = bits::squares_with(board, None);
    let lines: Vec<Squares> = bits::line_masks(board.variant()).collect();
    let mut search = Search {
        goal: board.variant().goal(),
        has_line: Squares::all_within(board.variant().square_count())
            .map(|marks| lines.iter().any(|&line| (line - marks).is_empty()))
            .collect(),
        best_values: vec![None; 3_usize.pow(board.variant().square_count() as u32)],
    };
    let position = Node { mover, waiter, empty, code: 0 };
    empty.iter().map(|square| search.value(position, square)).collect()
}

#[derive(Clone, Copy)]
struct Node {
    mover: Squares,
    waiter: Squares,
    empty: Squares,
    /// The moves since the search began, in base 3: a digit for each square, 1 or 2 for the player.
    code: usize,
}

struct Search {
    goal: Goal,
    /// For every set of squares that one player could hold.
    has_line: Vec<bool>,
    /// By each position's code.
    best_values: Vec<Option<Value>>,
}

impl Search {
    fn value(&mut self, position: Node, square: usize) -> Value {
        let marks = position.mover | Squares::single(square);
        if self.has_line[marks.index()] {
            return match self.goal {
                Goal::MakeLine => Value::Win { plies: 1 },
                Goal::AvoidLine => Value::Loss { plies: 1 },
            };
        }
        let empty = position.empty - marks;
        let player = 1 + empty.len() as usize % 2;
        let code = position.code + player * 3_usize.pow(square as u32);
        match self.best_value(Node { mover: position.waiter, waiter: marks, empty, code }) {
            Value::Win { plies } => Value::Loss { plies: plies + 1 },
            Value::Draw => Value::Draw,
            Value::Loss { plies } => Value::Win { plies: plies + 1 },
        }
    }

    fn best_value(&mut self, position: Node) -> Value {
        if let Some(known) = self.best_values[position.code] {
            return known;
        }
        let values = position.empty.iter().map(|square| self.value(position, square));
        let best = values.max().unwrap_or(Value::Draw);
        self.best_values[position.code] = Some(best);
        best
    }
}
