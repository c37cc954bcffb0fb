//! The search that judges positions it cannot see the end of: alpha-beta, deepened a ply at a time.

use std::sync::atomic::AtomicBool;

use super::state::{Cell, Ranked, Score, State};
use crate::analysis::worth::Chances;
use crate::rules::Square;
use crate::rules::ultimate::Ultimate;
use crate::solver::{Interrupted, check};

const WIN: Score = 10_000;
/// Near the leaves, a position that is too good by this much for each ply left is not searched.
const PLY_MARGIN: Score = 40;

/// So much more score multiplies a move's odds by e. It is fitted to the results of games.
const SCORE_SCALE: f32 = 150.0;

const MOST_HISTORY: i16 = 1 << 12;
const MOST_ENTRIES: usize = 1 << 19;

/// The search ends at whichever comes first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub(crate) depth: u8,
    pub(crate) nodes: u32,
}

/// A move to choose from. A random `noise`, added to its score, makes games differ.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub(crate) square: Square,
    pub(crate) noise: Score,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub(crate) best: Square,
    /// What it took: the last depth that was finished, and all the nodes.
    #[cfg_attr(not(test), allow(dead_code, reason = "the figures are measured by a test"))]
    pub(crate) spent: Effort,
}

/// The best of `candidates`, none of which may win at once. `None` if there are none.
pub(crate) fn estimate(
    board: &Ultimate,
    mut candidates: Vec<Candidate>,
    effort: Effort,
    stop: &AtomicBool,
) -> Result<Option<Estimate>, Interrupted> {
    let (state, mut search) = (State::of(board), Search::new(effort.nodes, stop));
    let mut depth = 0;
    while candidates.len() > 1
        && depth < effort.depth.min(state.open_squares())
        && search.bring_best_to_front(&state, &mut candidates, depth + 1).is_some()
    {
        depth += 1;
    }
    check(stop)?;
    let spent = Effort { depth, nodes: effort.nodes - search.nodes_left };
    Ok(candidates.first().map(|best| Estimate { best: best.square, spent }))
}

/// The mover's chances after each of `moves`, none of which may win at once. It goes a ply deeper
/// until it has spent `nodes` for each.
pub(super) fn chances(
    board: &Ultimate,
    moves: Vec<Square>,
    nodes: u32,
    stop: &AtomicBool,
) -> Result<Vec<Chances>, Interrupted> {
    let (state, nodes) = (State::of(board), nodes * moves.len() as u32);
    let mut search = Search { nodes_left: u32::MAX, ..Search::new(nodes, stop) };
    // A search flatters whoever moves last in it, so the last two depths count alike.
    let mut scores = vec![[0; 2]; moves.len()];
    for depth in 0..state.open_squares() {
        if u32::MAX - search.nodes_left >= nodes {
            break;
        }
        for (&square, scores) in moves.iter().zip(&mut scores) {
            let score = search.score(&state.play(Cell::of(square)), depth, -2 * WIN, 2 * WIN);
            scores[usize::from(depth % 2)] = -score.ok_or(Interrupted)?;
        }
    }
    let share = |score: Score| 1.0 / (1.0 + (-score as f32 / SCORE_SCALE).exp());
    let percent = |[a, b]: [Score; 2]| (50.0 * (share(a) + share(b))).round() as Chances;
    Ok(scores.into_iter().map(|scores| percent(scores).clamp(1, 99)).collect())
}

/// What an earlier search found of a position. Its score lies between `least` and `most`.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    least: i16,
    most: i16,
    depth: u8,
    best: Cell,
}

/// Its methods return `None` once it is out of nodes, or told to stop.
struct Search<'a> {
    stop: &'a AtomicBool,
    nodes_left: u32,
    table: Vec<Entry>,
    /// How well each side's move on each square has done so far.
    history: [[i16; Cell::COUNT]; 2],
}

impl<'a> Search<'a> {
    fn new(nodes: u32, stop: &'a AtomicBool) -> Self {
        let entries = (nodes as usize / 2).next_power_of_two().min(MOST_ENTRIES);
        let table = vec![Entry::default(); entries];
        Self { stop, nodes_left: nodes, table, history: [[0; Cell::COUNT]; 2] }
    }

    /// Even if it is cut short, the front is the best of those that it has searched.
    fn bring_best_to_front(
        &mut self,
        state: &State,
        candidates: &mut [Candidate],
        depth: u8,
    ) -> Option<()> {
        let mut best = -2 * WIN;
        for index in 0..candidates.len() {
            let Candidate { square, noise } = candidates[index];
            let (next, alpha) = (state.play(Cell::of(square)), best - noise);
            if index == 0 || -self.score(&next, depth - 1, -alpha - 1, -alpha)? > alpha {
                let score = -self.score(&next, depth - 1, -2 * WIN, -alpha)?;
                if score > alpha {
                    best = score + noise;
                    candidates[..=index].rotate_right(1);
                }
            }
        }
        Some(())
    }

    fn score(&mut self, state: &State, depth: u8, mut alpha: Score, beta: Score) -> Option<Score> {
        self.nodes_left = self.nodes_left.checked_sub(1).filter(|_| check(self.stop).is_ok())?;
        if state.can_win_now() {
            // The sooner the better.
            return Some(WIN + Score::from(state.open_squares()));
        } else if state.is_drawn() {
            return Some(0);
        } else if depth == 0 {
            return self.settle(state, alpha, beta);
        }
        let (key, first_alpha) = (state.key(), alpha);
        let slot = key as usize & (self.table.len() - 1);
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let (least, most) = (Score::from(entry.least), Score::from(entry.most));
            if least >= beta || least == most {
                return Some(least);
            } else if most <= alpha {
                return Some(most);
            }
        }
        if depth <= 3
            && beta - alpha == 1
            && state.judge() - PLY_MARGIN * Score::from(depth) >= beta
        {
            return Some(beta);
        }
        let mut best = (-2 * WIN, Cell::default());
        let mut moves = Ranked::EMPTY;
        moves.fill(state, |cell| Some(self.promise(state, cell, known.map(|entry| entry.best))));
        for (index, cell) in (&mut moves).enumerate() {
            let next = state.play(cell);
            // A later move is seldom the best, so it first has to pass quicker tests. The shallow
            // one drops two plies, since a search that ends on the other side's move is biased.
            let mut score = alpha + 1;
            if index >= 3 && depth >= 4 && !state.takes_a_board(cell) {
                score = -self.score(&next, depth - 3, -alpha - 1, -alpha)?;
            }
            if index > 0 && score > alpha {
                score = -self.score(&next, depth - 1, -alpha - 1, -alpha)?;
            }
            if index == 0 || (alpha < score && score < beta) {
                score = -self.score(&next, depth - 1, -beta, -alpha)?;
            }
            if score > best.0 {
                (best, alpha) = ((score, cell), alpha.max(score));
            }
            // The nearer it is to its limit, the less it moves, so old results fade.
            let merit = &mut self.history[state.mover][cell.index()];
            let (goal, weight) = if score >= beta {
                (MOST_HISTORY, depth.min(16))
            } else {
                (-MOST_HISTORY, depth.min(8))
            };
            *merit += (goal - *merit) / 64 * i16::from(weight);
            if score >= beta {
                break;
            }
        }
        let (score, cell) = best;
        let least = if score > first_alpha { score as i16 } else { i16::MIN };
        let most = if score < beta { score as i16 } else { i16::MAX };
        self.table[slot] = Entry { key, least, most, depth, best: cell };
        Some(score)
    }

    /// At the leaves only moves that take a board are tried, so no score is read in mid-exchange.
    fn settle(&mut self, state: &State, alpha: Score, beta: Score) -> Option<Score> {
        let mut best = state.judge();
        for cell in state.taking_moves() {
            if best >= beta {
                break;
            }
            best = best.max(-self.score(&state.play(cell), 0, -beta, -alpha.max(best))?);
        }
        Some(best)
    }

    fn promise(&self, state: &State, cell: Cell, known_best: Option<Cell>) -> i16 {
        let class = 2 * i16::from(Some(cell) == known_best) + i16::from(state.takes_a_board(cell))
            - i16::from(state.gives_free_choice(cell));
        class * 2 * MOST_HISTORY + self.history[state.mover][cell.index()]
    }
}
