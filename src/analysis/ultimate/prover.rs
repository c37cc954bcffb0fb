//! The exact search. It asks one question: can this side force a win within so many plies?

use std::sync::atomic::AtomicBool;

use rustc_hash::FxHashMap;

use super::state::{Cell, Ranked, State};
use crate::rules::Square;
use crate::rules::ultimate::Ultimate;
use crate::solver::{Interrupted, Value, check};

/// With no more open squares than this, a position is solved to its end.
const ENDGAME: u8 = 24;
/// Before that, the prover sees four moves by each side.
const HORIZON: u8 = 8;
/// The table starts again at this size, which keeps it within 18 MB.
const MOST_KNOWN: usize = 900_000;

/// A puzzle takes no more than this, which is a few milliseconds. So puzzles are quick to make, and
/// a move that comes before their values can be judged on the spot.
const QUICK_NODES: u64 = 10_000;

type Answer = Result<bool, Interrupted>;

/// Each legal move, with its value if that is proved. In the endgame all are.
pub(super) fn values(
    board: &Ultimate,
    stop: &AtomicBool,
) -> Result<Vec<(Square, Option<Value>)>, Interrupted> {
    let (state, mut prover) = (State::of(board), Prover::new(stop));
    let valued = |square| Ok((square, prover.value(&state, Cell::of(square))?));
    board.legal_moves().into_iter().map(valued).collect()
}

/// Whether it is an endgame whose fastest win takes `moves`, and all of whose values are soon found.
pub(crate) fn is_quick_to_solve(board: &Ultimate, moves: u8, stop: &AtomicBool) -> Answer {
    let (state, plies) = (State::of(board), 2 * moves - 1);
    let mut prover = Prover { nodes_left: QUICK_NODES, ..Prover::new(stop) };
    let mut solve = || {
        let has_the_win = is_endgame(&state)
            && !prover.mover_wins(&state, plies - 1)?
            && prover.mover_wins(&state, plies)?;
        for square in board.legal_moves().into_iter().filter(|_| has_the_win) {
            prover.value(&state, Cell::of(square))?;
        }
        Ok(has_the_win)
    };
    solve().or_else(|Interrupted| check(stop).map(|()| false))
}

/// Moves that no other is proved to beat, with their value if that is proved. In the endgame they
/// are the fastest wins, or else one draw, or else the slowest losses.
pub(crate) fn best_moves(
    board: &Ultimate,
    stop: &AtomicBool,
) -> Result<(Vec<Square>, Option<Value>), Interrupted> {
    let (state, mut moves) = (State::of(board), board.legal_moves());
    let (mut prover, is_endgame, reach) = (Prover::new(stop), is_endgame(&state), reach(&state));

    // Most positions have no win, and one search at full reach shows that.
    if prover.mover_wins(&state, reach)? {
        for plies in (1..=reach).step_by(2) {
            let fastest = filter(&moves, |cell| prover.move_wins(&state, cell, plies))?;
            if !fastest.is_empty() {
                return Ok((fastest, Some(Value::Win { plies })));
            }
        }
    }
    if is_endgame {
        // To prove every draw takes too long, so the one that looks best has to do.
        moves.sort_by_key(|&square| state.play(Cell::of(square)).judge());
        for &square in &moves {
            if !prover.move_loses(&state, Cell::of(square), reach)? {
                return Ok((vec![square], Some(Value::Draw)));
            }
        }
    } else {
        let safe = filter(&moves, |cell| Ok(!prover.move_loses(&state, cell, reach)?))?;
        if !safe.is_empty() {
            return Ok((safe, None));
        }
    }
    let mut plies = 0;
    loop {
        plies += 2;
        match filter(&moves, |cell| Ok(!prover.move_loses(&state, cell, plies)?))? {
            slower if slower.is_empty() => return Ok((moves, Some(Value::Loss { plies }))),
            slower => moves = slower,
        }
    }
}

fn is_endgame(state: &State) -> bool {
    state.open_squares() <= ENDGAME
}

fn reach(state: &State) -> u8 {
    if is_endgame(state) { state.open_squares() } else { HORIZON }
}

fn filter(
    moves: &[Square],
    mut test: impl FnMut(Cell) -> Answer,
) -> Result<Vec<Square>, Interrupted> {
    let tested = moves.iter().map(|&square| Ok(test(Cell::of(square))?.then_some(square)));
    tested.filter_map(Result::transpose).collect()
}

/// What is proved about one position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Known {
    fails_within: u8,
    wins_within: Option<u8>,
}

struct Prover<'a> {
    stop: &'a AtomicBool,
    /// Running out interrupts it, as the stop flag does.
    nodes_left: u64,
    known: FxHashMap<u64, Known>,
}

impl<'a> Prover<'a> {
    fn new(stop: &'a AtomicBool) -> Self {
        Self { stop, nodes_left: u64::MAX, known: FxHashMap::default() }
    }

    /// One search at full reach tells whether there is a result, and shorter ones how far off it is.
    fn value(&mut self, state: &State, cell: Cell) -> Result<Option<Value>, Interrupted> {
        if self.move_wins(state, cell, reach(state))? {
            let mut plies = 1;
            while !self.move_wins(state, cell, plies)? {
                plies += 2;
            }
            Ok(Some(Value::Win { plies }))
        } else if self.move_loses(state, cell, reach(state))? {
            let mut plies = 2;
            while !self.move_loses(state, cell, plies)? {
                plies += 2;
            }
            Ok(Some(Value::Loss { plies }))
        } else {
            Ok(is_endgame(state).then_some(Value::Draw))
        }
    }

    /// Here and in the next, `plies` counts the move itself.
    fn move_wins(&mut self, state: &State, cell: Cell, plies: u8) -> Answer {
        Ok(state.wins(cell) || self.waiter_wins(&state.play(cell), plies - 1)?)
    }

    /// The move must not win at once.
    fn move_loses(&mut self, state: &State, cell: Cell, plies: u8) -> Answer {
        self.mover_wins(&state.play(cell), plies - 1)
    }

    fn mover_wins(&mut self, state: &State, plies: u8) -> Answer {
        if plies > 0 && state.can_win_now() {
            return Ok(true);
        }
        let plies = plies.min(state.open_squares());
        if plies < 3 || state.marks_needed(state.mover) > plies.div_ceil(2) {
            return Ok(false);
        }
        let mut known = self.known.get(&state.key()).copied().unwrap_or_default();
        if plies <= known.fails_within || known.wins_within.is_some_and(|enough| enough <= plies) {
            return Ok(plies > known.fails_within);
        }
        check(self.stop)?;
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Interrupted)?;
        let mut wins = false;
        let mut moves = Ranked::EMPTY;
        moves.fill(state, |cell| promise(state, cell));
        for cell in &mut moves {
            wins = self.waiter_wins(&state.play(cell), plies - 1)?;
            if wins {
                break;
            }
        }
        if wins {
            known.wins_within = Some(plies);
        } else {
            known.fails_within = plies;
        }
        if self.known.len() >= MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(state.key(), known);
        Ok(wins)
    }

    /// Whether the player who has just moved wins, whatever the mover does now.
    fn waiter_wins(&mut self, state: &State, plies: u8) -> Answer {
        let is_in_reach = state.marks_needed(state.waiter()) <= plies.min(state.open_squares()) / 2;
        if !is_in_reach || state.can_win_now() {
            return Ok(false);
        }
        let mut moves = Ranked::EMPTY;
        moves.fill(state, |cell| promise(state, cell));
        for cell in &mut moves {
            if !self.mover_wins(&state.play(cell), plies - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// `None` for a move that allows a win at once. One with few replies is quick to settle.
fn promise(state: &State, cell: Cell) -> Option<i16> {
    let next = state.play(cell);
    (!next.can_win_now()).then(|| {
        -(next.judge() as i16)
            - 20 * i16::from(next.move_count())
            - 60 * i16::from(next.taking_moves().next().is_some())
    })
}
