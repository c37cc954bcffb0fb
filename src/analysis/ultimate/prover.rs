//! The exact search. It asks one question: can this side force a win within so many plies?
//!
//! A move's value comes from asking that for each side, and its distance from the fewest plies that
//! get a yes. Two noes prove a draw only if the plies reach to the end of the game.

use std::sync::atomic::AtomicBool;

use rustc_hash::FxHashMap;

use super::budget::{Budget, Halt, expect_in_budget, if_in_budget};
use super::move_order::{MoveOrder, Priority};
use super::state::{Cell, State};
use crate::rules::Square;
use crate::rules::ultimate::Ultimate;
use crate::solver::Value;
use crate::stop::Interrupted;

/// With no more open squares than this, a position is solved to its end.
const ENDGAME_SQUARES: u8 = 24;
/// Before that, the prover always sees four moves by each side.
const HORIZON_PLIES: u8 = 8;
/// With more open squares than this, nodes that are spent beyond the horizon seldom prove anything.
const LATE_GAME_SQUARES: u8 = 34;
/// The transposition table is emptied at this size, which keeps it within 18 MB.
const MOST_ENTRIES: usize = 900_000;
/// A puzzle takes no more nodes than this, which is a few milliseconds. So puzzles are quick to
/// make, and a move that comes before their values can be judged on the spot.
const QUICK_NODES: u64 = 10_000;

/// Moves that no other is proved to beat. In the endgame they are the fastest wins, or else one
/// draw, or else the slowest losses.
pub(crate) struct BestMoves {
    pub(crate) squares: Vec<Square>,
    /// `None` if all that is proved is that they do not lose soon.
    pub(crate) value: Option<Value>,
}

/// Each legal move, with its value if that is proved. In the endgame all are. Before that, the
/// moves that are undecided at the horizon share `extra_nodes` for a search to the end of the game.
/// A dead draw takes none.
pub(super) fn values(
    board: &Ultimate,
    extra_nodes: u64,
    stop: &AtomicBool,
) -> Result<Vec<(Square, Option<Value>)>, Interrupted> {
    let state = State::of(board);
    let mut prover = Prover::new(Budget::unlimited(stop));
    let mut values = expect_in_budget(prover.values(board))?;

    let extra_nodes = if state.open_squares() <= LATE_GAME_SQUARES {
        extra_nodes
    } else {
        0
    };
    let undecided: Vec<_> = values.iter_mut().filter(|(_, value)| value.is_none()).collect();
    let share = extra_nodes / undecided.len().max(1) as u64;
    for (square, value) in undecided {
        prover.budget = Budget::of(share, stop);
        let result = prover.value(&state, Cell::of(*square), state.open_squares());
        *value = if_in_budget(result)?.flatten();
    }
    Ok(values)
}

/// The fastest wins or the slowest losses, in a position that is known to be won or lost. It looks
/// only as far as that takes, so it can follow any proof to its end.
pub(crate) fn best_play(board: &Ultimate, stop: &AtomicBool) -> Result<BestMoves, Interrupted> {
    expect_in_budget(Prover::new(Budget::unlimited(stop)).best_play(board))
}

pub(crate) fn best_moves(board: &Ultimate, stop: &AtomicBool) -> Result<BestMoves, Interrupted> {
    expect_in_budget(Prover::new(Budget::unlimited(stop)).best_moves(board))
}

/// Whether it is an endgame whose fastest win takes `win_in` moves, and all of whose values are
/// found within [`QUICK_NODES`].
pub(crate) fn is_quick_puzzle(
    board: &Ultimate,
    win_in: u8,
    stop: &AtomicBool,
) -> Result<bool, Interrupted> {
    let mut prover = Prover::new(Budget::of(QUICK_NODES, stop));
    let has_the_win = if_in_budget(prover.is_endgame_won_in(board, win_in))?;
    if has_the_win != Some(true) {
        return Ok(false);
    }
    Ok(if_in_budget(prover.values(board))?.is_some())
}

/// Whether every move on `board` is always solved.
pub(crate) fn is_endgame(board: &Ultimate) -> bool {
    board.open_squares() <= ENDGAME_SQUARES.into()
}

fn is_solvable(state: &State) -> bool {
    state.open_squares() <= ENDGAME_SQUARES
}

/// How many plies the prover looks ahead from `state`.
fn reach(state: &State) -> u8 {
    if is_solvable(state) { state.open_squares() } else { HORIZON_PLIES }
}

/// An entry of the transposition table: what is proved of the mover's win in one position.
#[derive(Clone, Copy, Default)]
struct Known {
    /// There is no win within so many plies.
    fails_within: u8,
    /// There is a win within so many.
    wins_within: Option<u8>,
    /// The move that won. In a search for a faster win, it is the likeliest to win again.
    winning_move: Option<Cell>,
}

struct Prover<'a> {
    budget: Budget<'a>,
    table: FxHashMap<u64, Known>,
    most_entries: usize,
}

impl<'a> Prover<'a> {
    fn new(budget: Budget<'a>) -> Self {
        Self { budget, table: FxHashMap::default(), most_entries: MOST_ENTRIES }
    }

    fn values(&mut self, board: &Ultimate) -> Result<Vec<(Square, Option<Value>)>, Halt> {
        let state = State::of(board);
        let mut values = Vec::new();
        for square in board.legal_moves() {
            values.push((square, self.value(&state, Cell::of(square), reach(&state))?));
        }
        Ok(values)
    }

    /// One search at full reach tells whether there is a result, and shorter ones how far off it
    /// is.
    fn value(&mut self, state: &State, cell: Cell, reach: u8) -> Result<Option<Value>, Halt> {
        if self.move_wins(state, cell, reach)? {
            let mut plies = 1;
            while !self.move_wins(state, cell, plies)? {
                plies += 2;
            }
            return Ok(Some(Value::Win { plies }));
        }
        if self.move_loses(state, cell, reach)? {
            let mut plies = 2;
            while !self.move_loses(state, cell, plies)? {
                plies += 2;
            }
            return Ok(Some(Value::Loss { plies }));
        }
        let reaches_the_end = reach >= state.open_squares();
        Ok(reaches_the_end.then_some(Value::Draw))
    }

    fn is_endgame_won_in(&mut self, board: &Ultimate, moves: u8) -> Result<bool, Halt> {
        let state = State::of(board);
        let plies = 2 * moves - 1;
        if !is_solvable(&state) || self.mover_wins(&state, plies - 1)? {
            return Ok(false);
        }
        self.mover_wins(&state, plies)
    }

    fn best_moves(&mut self, board: &Ultimate) -> Result<BestMoves, Halt> {
        let state = State::of(board);
        let reach = reach(&state);
        let mut moves = board.legal_moves();

        // Most positions have no win, and one search at full reach shows that.
        if self.mover_wins(&state, reach)? {
            return self.fastest_wins(&state, &moves);
        }
        if is_solvable(&state) {
            // To prove every draw takes too long, so the first that holds has to do. The moves that
            // look worst for the other side are tried first.
            moves.sort_by_key(|&square| state.play(Cell::of(square)).evaluate());
            for &square in &moves {
                if !self.move_loses(&state, Cell::of(square), reach)? {
                    return Ok(BestMoves { squares: vec![square], value: Some(Value::Draw) });
                }
            }
        } else {
            let squares = self.moves_that_last(&state, &moves, reach)?;
            if !squares.is_empty() {
                return Ok(BestMoves { squares, value: None });
            }
        }
        self.slowest_losses(&state, moves)
    }

    fn best_play(&mut self, board: &Ultimate) -> Result<BestMoves, Halt> {
        let state = State::of(board);
        let moves = board.legal_moves();
        for plies in (1..=state.open_squares()).step_by(2) {
            if self.mover_wins(&state, plies)? {
                return self.fastest_wins(&state, &moves);
            }
            if self.waiter_wins(&state, plies + 1)? {
                return self.slowest_losses(&state, moves);
            }
        }
        Ok(BestMoves { squares: moves, value: None })
    }

    /// One of `moves` must win.
    fn fastest_wins(&mut self, state: &State, moves: &[Square]) -> Result<BestMoves, Halt> {
        let mut plies = 1;
        loop {
            let mut squares = Vec::new();
            for &square in moves {
                if self.move_wins(state, Cell::of(square), plies)? {
                    squares.push(square);
                }
            }
            if !squares.is_empty() {
                return Ok(BestMoves { squares, value: Some(Value::Win { plies }) });
            }
            plies += 2;
        }
    }

    /// All of `squares` must lose.
    fn slowest_losses(
        &mut self,
        state: &State,
        mut squares: Vec<Square>,
    ) -> Result<BestMoves, Halt> {
        let mut plies = 2;
        loop {
            let slower = self.moves_that_last(state, &squares, plies)?;
            if slower.is_empty() {
                return Ok(BestMoves { squares, value: Some(Value::Loss { plies }) });
            }
            squares = slower;
            plies += 2;
        }
    }

    /// Those of `moves` that do not lose within `plies`.
    fn moves_that_last(
        &mut self,
        state: &State,
        moves: &[Square],
        plies: u8,
    ) -> Result<Vec<Square>, Halt> {
        let mut lasting = Vec::new();
        for &square in moves {
            if !self.move_loses(state, Cell::of(square), plies)? {
                lasting.push(square);
            }
        }
        Ok(lasting)
    }

    /// Whether a move wins within `plies`, which count the move itself.
    fn move_wins(&mut self, state: &State, cell: Cell, plies: u8) -> Result<bool, Halt> {
        if state.wins(cell) {
            return Ok(true);
        }
        self.waiter_wins(&state.play(cell), plies - 1)
    }

    /// Whether a move loses within `plies`, which count the move itself. It must not win at once.
    fn move_loses(&mut self, state: &State, cell: Cell, plies: u8) -> Result<bool, Halt> {
        self.mover_wins(&state.play(cell), plies - 1)
    }

    /// Whether the mover can force a win within `plies`.
    fn mover_wins(&mut self, state: &State, plies: u8) -> Result<bool, Halt> {
        if plies > 0 && state.can_win_now() {
            return Ok(true);
        }
        let plies = plies.min(state.open_squares());
        let own_moves = plies.div_ceil(2);
        if own_moves < 2 || state.marks_needed(state.mover) > own_moves {
            return Ok(false);
        }

        let mut known = self.table.get(&state.key()).copied().unwrap_or_default();
        if plies <= known.fails_within {
            return Ok(false);
        }
        if known.wins_within.is_some_and(|enough| enough <= plies) {
            return Ok(true);
        }

        // Only these positions, whose moves have to be tried, count as the prover's nodes.
        self.budget.spend_node()?;
        let winning_move = self.winning_move(state, plies, known.winning_move)?;
        if winning_move.is_some() {
            known.wins_within = Some(plies);
            known.winning_move = winning_move;
        } else {
            known.fails_within = plies;
        }
        if self.table.len() >= self.most_entries {
            self.table.clear();
        }
        self.table.insert(state.key(), known);
        Ok(winning_move.is_some())
    }

    fn winning_move(
        &mut self,
        state: &State,
        plies: u8,
        won_before: Option<Cell>,
    ) -> Result<Option<Cell>, Halt> {
        if let Some(cell) = won_before
            && self.waiter_wins(&state.play(cell), plies - 1)?
        {
            return Ok(Some(cell));
        }
        let mut moves = MoveOrder::EMPTY;
        moves.fill(state, |cell| priority(state, cell));
        for cell in &mut moves {
            if Some(cell) != won_before && self.waiter_wins(&state.play(cell), plies - 1)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Whether the player who has just moved wins within `plies`, whatever the mover does now.
    fn waiter_wins(&mut self, state: &State, plies: u8) -> Result<bool, Halt> {
        let waiters_moves = plies.min(state.open_squares()) / 2;
        if state.marks_needed(state.waiter()) > waiters_moves || state.can_win_now() {
            return Ok(false);
        }
        let mut moves = MoveOrder::EMPTY;
        moves.fill(state, |cell| priority(state, cell));
        for cell in &mut moves {
            if !self.mover_wins(&state.play(cell), plies - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// `None` for a move that allows a win at once. That neither wins nor defends, so it needs no
/// search.
fn priority(state: &State, cell: Cell) -> Option<Priority> {
    let next = state.play(cell);
    if next.can_win_now() {
        return None;
    }
    let mut priority = -(next.evaluate() as Priority);
    // A move with few replies is quick to settle.
    priority -= 20 * Priority::from(next.move_count());
    if next.taking_moves().next().is_some() {
        priority -= 60;
    }
    Some(priority)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::ultimate::tests::positions;

    #[test]
    fn a_table_that_fills_up_stays_small_and_changes_no_value() {
        let never = AtomicBool::new(false);
        let mut overflows = 0;
        for board in positions(20).filter(|board| board.open_squares() == 18) {
            let mut roomy = Prover::new(Budget::unlimited(&never));
            let mut cramped = Prover { most_entries: 50, ..Prover::new(Budget::unlimited(&never)) };
            assert_eq!(cramped.values(&board), roomy.values(&board));
            assert!(cramped.table.len() <= 50);
            if roomy.table.len() > 50 {
                overflows += 1;
            }
        }
        assert!(overflows >= 3, "{overflows}");
    }
}
