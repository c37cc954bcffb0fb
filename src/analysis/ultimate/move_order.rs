//! Move ordering. A search can skip more when it tries the best move first.

use super::state::{Cell, State};

/// A higher one is tried sooner.
pub(super) type Priority = i16;

/// Yields the moves of a position by priority. Most nodes end after a move or two, so each next
/// move is picked out when it is wanted, rather than all being sorted.
pub(super) struct MoveOrder {
    moves: [(Priority, Cell); Cell::COUNT],
    count: usize,
}

impl MoveOrder {
    pub(super) const EMPTY: Self = Self { moves: [(0, Cell::FIRST); Cell::COUNT], count: 0 };

    /// Adds each legal move that has a `priority`. The list is filled in place, since it is too
    /// large to copy at every node.
    pub(super) fn fill(&mut self, state: &State, priority: impl Fn(Cell) -> Option<Priority>) {
        state.for_each_move(|cell| {
            if let Some(priority) = priority(cell) {
                self.moves[self.count] = (priority, cell);
                self.count += 1;
            }
        });
    }
}

impl Iterator for MoveOrder {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let best = (0..self.count).max_by_key(|&index| self.moves[index].0)?;
        self.count -= 1;
        self.moves.swap(best, self.count);
        Some(self.moves[self.count].1)
    }
}
