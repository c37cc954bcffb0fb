//! The search for the four-in-a-row boards.
//!
//! It only ever asks one question: can the attacker force a line within so many of its own moves?
//! A square's value comes from asking that for each player, and its distance from the fewest moves
//! that get a yes. None of this holds in misère, where an extra mark can hurt its owner.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use rustc_hash::FxHashMap;

use super::Value;
use super::bits::{CAPACITY, Lines, Squares};
use super::line_board::{Grid, Key, LineBoard, OpenLines};
use crate::rules::Board;
use crate::stop::{Interrupted, check};

/// The value of each empty square, in reading order. The game must not be over.
pub(super) fn values(board: &Board, stop: &AtomicBool) -> Result<Vec<Value>, Interrupted> {
    let grid = Grid::new(board.variant());
    let position = LineBoard::new(board, &grid);
    let mut search = Search { grid: &grid, stop, known: FxHashMap::default() };
    position
        .empty
        .iter()
        .map(|square| search.value(&position, square))
        .collect()
}

/// Puts threats first in the move order: their replies are forced, so they are quick to settle.
const THREAT_BONUS: u8 = 32;

type Answer = Result<bool, Interrupted>;

/// An entry of the transposition table: what is proved of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Known {
    fails_within: u8,
    wins_within: Option<u8>,
}

struct Search<'a> {
    grid: &'a Grid,
    stop: &'a AtomicBool,
    known: FxHashMap<Key, Known>,
}

impl Search<'_> {
    fn value(&mut self, position: &LineBoard, square: usize) -> Result<Value, Interrupted> {
        if !(position.mover.lacking(1) & self.grid.lines_through[square]).is_empty() {
            return Ok(Value::Win { plies: 1 });
        }
        let after = position.play(square, self.grid);
        let plies_left = after.empty.len() as u8;
        if let Some(moves) = fewest(plies_left / 2, |moves| self.waiter_wins(&after, moves))? {
            return Ok(Value::Win { plies: 2 * moves + 1 });
        }
        if let Some(moves) = fewest(plies_left.div_ceil(2), |moves| self.mover_wins(&after, moves))?
        {
            return Ok(Value::Loss { plies: 2 * moves });
        }
        Ok(Value::Draw)
    }

    /// Whether the player to move can force a line within `moves` of its own, which is at least 1.
    fn mover_wins(&mut self, position: &LineBoard, moves: u8) -> Answer {
        if !position.mover.lacking(1).is_empty() {
            return Ok(true);
        }
        let dangers = position.winning_squares(position.waiter, self.grid);
        // One move cannot block two squares.
        if moves == 1 || dangers.has_several() {
            return Ok(false);
        }
        // Anything but the block loses at once.
        if let Some(block) = dangers.first() {
            return self.waiter_wins(&position.play(block, self.grid), moves - 1);
        }
        // The defender has no win of its own, and can block only one prong of a fork.
        if self.mover_can_fork(position) {
            return Ok(true);
        }
        // A lone threat is blocked, so nothing but a fork wins in two.
        if moves == 2 {
            return Ok(false);
        }

        let key = position.key();
        let mut known = self.known.get(&key).copied().unwrap_or_default();
        if moves <= known.fails_within {
            return Ok(false);
        }
        if known.wins_within.is_some_and(|enough| enough <= moves) {
            return Ok(true);
        }
        let wins = self.some_move_wins(position, moves)?;
        if wins {
            known.wins_within = Some(moves);
        } else {
            known.fails_within = moves;
        }
        self.known.insert(key, known);
        Ok(wins)
    }

    fn some_move_wins(&mut self, position: &LineBoard, moves: u8) -> Answer {
        check(self.stop)?;
        if self.pairing_blocks(position.mover.within(moves), position.empty) {
            return Ok(false);
        }
        for square in self.candidates(position, moves) {
            if self.waiter_wins(&position.play(square, self.grid), moves - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the player who has just moved can force a line within `moves` more of its own,
    /// whatever the defender does now. `moves` is at least 1.
    fn waiter_wins(&mut self, position: &LineBoard, moves: u8) -> Answer {
        if !position.mover.lacking(1).is_empty() {
            return Ok(false);
        }
        let threats = position.winning_squares(position.waiter, self.grid);
        if threats.has_several() {
            return Ok(true);
        }
        if let Some(block) = threats.first() {
            return self.mover_wins(&position.play(block, self.grid), moves);
        }
        // Erdős and Selfridge: a defender who always takes the heaviest square removes at least the
        // weight that the attacker then adds, so the total never climbs to that of one full line.
        if position.waiter.within(moves).weight() < OpenLines::FULL_WEIGHT {
            return Ok(false);
        }
        for square in self.candidates(position, moves) {
            if !self.mover_wins(&position.play(square, self.grid), moves)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether one move gives the mover two different winning squares.
    fn mover_can_fork(&self, position: &LineBoard) -> bool {
        let halves = position.mover.lacking(2);
        halves.has_several()
            && (self.grid.cover(halves) & position.empty).iter().any(|square| {
                let raised = self.grid.cover(halves & self.grid.lines_through[square]);
                ((raised & position.empty) - Squares::single(square)).has_several()
            })
    }

    /// Whether each attacking line can be given a pair of empty squares, with no square in two
    /// pairs. The defender then answers either square of a pair with the other, and no line is
    /// completed. The pairs are picked greedily: a miss costs time, never truth.
    fn pairing_blocks(&self, attack: OpenLines, mut unpaired: Squares) -> bool {
        let mut lines = attack.all();
        let free = |line: usize, unpaired| self.grid.squares_of[line] & unpaired;
        while let Some(tightest) = lines.iter().min_by_key(|&line| free(line, unpaired).len()) {
            let Some((pair, served)) = self.best_pair(free(tightest, unpaired), lines) else {
                return false;
            };
            unpaired = unpaired - pair;
            lines = lines - served;
        }
        true
    }

    /// The two of `squares` that serve the most of `lines` and rob the fewest, and those lines.
    fn best_pair(&self, squares: Squares, lines: Lines) -> Option<(Squares, Lines)> {
        let through = |square: usize| self.grid.lines_through[square] & lines;
        let pairs = squares
            .iter()
            .flat_map(|a| squares.iter().filter(move |&b| b > a).map(move |b| (a, b)));
        let (a, b) = pairs.min_by_key(|&(a, b)| {
            (Reverse((through(a) & through(b)).len()), (through(a) | through(b)).len())
        })?;
        Some((Squares::single(a) | Squares::single(b), through(a) & through(b)))
    }

    /// The moves worth trying, the most promising first. A square on no line that is still within
    /// reach is left out: playing there is a pass, and a mark anywhere else is at least as good.
    fn candidates(&self, position: &LineBoard, moves: u8) -> impl Iterator<Item = usize> + use<> {
        let own = position.mover.within(moves);
        let other = position.waiter.within(moves);
        let mut promise = [0; CAPACITY];
        for (lines, weight) in own.weighted().chain(other.weighted()) {
            self.grid.add_weight(&mut promise, lines, weight);
        }
        self.grid.add_weight(&mut promise, own.lacking(2), THREAT_BONUS);

        let mut left = self.grid.cover(own.all() | other.all()) & position.empty;
        std::iter::from_fn(move || {
            let best = left.iter().max_by_key(|&square| promise[square])?;
            left = left - Squares::single(best);
            Some(best)
        })
    }
}

/// The fewest moves, up to `most`, for which `wins` holds.
fn fewest(most: u8, mut wins: impl FnMut(u8) -> Answer) -> Result<Option<u8>, Interrupted> {
    // Most squares draw, and one search at full depth shows that.
    if most == 0 || !wins(most)? {
        return Ok(None);
    }
    for moves in 1..most {
        if wins(moves)? {
            return Ok(Some(moves));
        }
    }
    Ok(Some(most))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn the_search_itself_heeds_the_stop_flag() {
        assert_eq!(
            values(&Board::new(Variant::FiveByFive), &AtomicBool::new(true)),
            Err(Interrupted)
        );
    }
}
