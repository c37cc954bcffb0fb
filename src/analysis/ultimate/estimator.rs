//! The search for positions whose end is out of sight.
//!
//! It is a negamax alpha-beta search with iterative deepening: it looks one ply ahead, then two,
//! and so on until its nodes are spent. A score is always for the mover, so it changes sign from
//! one ply to the next. Only a score between `alpha` and `beta` matters: the mover can get `alpha`
//! in another way, and the waiter would avoid any position that is worth `beta`.

use std::sync::atomic::AtomicBool;

use super::budget::{Budget, Halt, expect_in_budget, if_in_budget};
use super::move_order::{MoveOrder, Priority};
use super::state::{Cell, Score, State};
use crate::analysis::worth::Chances;
use crate::rules::Square;
use crate::rules::ultimate::Ultimate;
use crate::stop::{Interrupted, check};

const WIN: Score = 10_000;
/// No score reaches this.
const INFINITY: Score = 2 * WIN;
/// How much one ply is assumed to change a score by, for reverse futility pruning.
const FUTILITY_MARGIN: Score = 40;
/// The scale of the logistic curve that turns a score into chances: a score of 150 is 73%. It is
/// fitted to the results of games.
const SCORE_SCALE: f32 = 150.0;
/// The history of a move stays within this, either way.
const HISTORY_LIMIT: Priority = 1 << 12;
/// This keeps the transposition table within 8 MB.
const MOST_ENTRIES: usize = 1 << 19;

/// How far a search goes. It ends at whichever limit comes first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub(crate) depth: u8,
    pub(crate) nodes: u32,
}

/// A move to choose from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub(crate) square: Square,
    /// A random amount that is added to its score, so that games differ.
    pub(crate) noise: Score,
}

/// The best of `candidates`, or `None` if there are none. No candidate may win at once.
pub(crate) fn best_candidate(
    board: &Ultimate,
    mut candidates: Vec<Candidate>,
    effort: Effort,
    stop: &AtomicBool,
) -> Result<Option<Square>, Interrupted> {
    check(stop)?;
    if candidates.len() > 1 {
        let state = State::of(board);
        let mut search = Search::new(Budget::of(effort.nodes.into(), stop), effort.nodes);
        for depth in 1..=effort.depth.min(state.open_squares()) {
            let result = search.bring_best_to_front(&state, &mut candidates, depth);
            if if_in_budget(result)?.is_none() {
                break;
            }
        }
    }
    Ok(candidates.first().map(|best| best.square))
}

/// The mover's chances after each of `moves`, none of which may win at once. Every move is searched
/// to the same depth. So the nodes are counted only between depths, and the last one overruns them.
pub(super) fn chances(
    board: &Ultimate,
    moves: &[Square],
    nodes: u32,
    stop: &AtomicBool,
) -> Result<Vec<Chances>, Interrupted> {
    if moves.is_empty() {
        return Ok(Vec::new());
    }
    let state = State::of(board);
    let mut search = Search::new(Budget::unlimited(stop), nodes);
    // A search flatters whoever moves last in it. So each move keeps its score from the last even
    // depth and from the last odd one, and the two count alike.
    let mut scores = vec![[0; 2]; moves.len()];
    for depth in 0..state.open_squares() {
        if search.budget.spent() >= nodes.into() {
            break;
        }
        for (&square, scores) in moves.iter().zip(&mut scores) {
            let next = state.play(Cell::of(square));
            let score = search.score_move(&next, depth, -INFINITY, INFINITY);
            scores[usize::from(depth % 2)] = expect_in_budget(score)?;
        }
    }
    Ok(scores.into_iter().map(mean_chances).collect())
}

fn mean_chances([even, odd]: [Score; 2]) -> Chances {
    let share = |score: Score| 1.0 / (1.0 + (-score as f32 / SCORE_SCALE).exp());
    let percent = 50.0 * (share(even) + share(odd));
    // Only a proof gives 0 or 100.
    (percent.round() as Chances).clamp(1, 99)
}

/// An entry of the transposition table: what an earlier search found of a position.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// The score lies between these two bounds.
    lower: i16,
    upper: i16,
    depth: u8,
    best: Cell,
}

impl Entry {
    /// A score that makes a search to `depth` needless, if the bounds give one.
    fn settles(self, depth: u8, alpha: Score, beta: Score) -> Option<Score> {
        let lower = Score::from(self.lower);
        let upper = Score::from(self.upper);
        if self.depth < depth {
            None
        } else if lower >= beta || lower == upper {
            Some(lower)
        } else if upper <= alpha {
            Some(upper)
        } else {
            None
        }
    }
}

struct Search<'a> {
    budget: Budget<'a>,
    /// The transposition table. The low bits of a position's key are its index.
    table: Vec<Entry>,
    /// The history heuristic: how often each side's move on each square has caused a cutoff.
    history: [[Priority; Cell::COUNT]; 2],
}

impl<'a> Search<'a> {
    fn new(budget: Budget<'a>, expected_nodes: u32) -> Self {
        let entries = (expected_nodes as usize / 2).next_power_of_two().min(MOST_ENTRIES);
        Self { budget, table: vec![Entry::default(); entries], history: [[0; Cell::COUNT]; 2] }
    }

    /// Even if it is cut short, the front is the best of the candidates that it has searched.
    fn bring_best_to_front(
        &mut self,
        state: &State,
        candidates: &mut [Candidate],
        depth: u8,
    ) -> Result<(), Halt> {
        let mut best = -INFINITY;
        for index in 0..candidates.len() {
            let Candidate { square, noise } = candidates[index];
            let next = state.play(Cell::of(square));
            let to_beat = best - noise;
            if index > 0 && self.probe_move(&next, depth - 1, to_beat)? <= to_beat {
                continue;
            }
            let score = self.score_move(&next, depth - 1, to_beat, INFINITY)?;
            if score > to_beat {
                best = score + noise;
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The score of the move that led to `next`, for the player who made it.
    fn score_move(
        &mut self,
        next: &State,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Halt> {
        Ok(-self.score(next, depth, -beta, -alpha)?)
    }

    /// The same with a null window. That is quick, and tells only whether the score is above
    /// `alpha`.
    fn probe_move(&mut self, next: &State, depth: u8, alpha: Score) -> Result<Score, Halt> {
        self.score_move(next, depth, alpha, alpha + 1)
    }

    fn score(
        &mut self,
        state: &State,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Halt> {
        self.budget.spend_node()?;
        if state.can_win_now() {
            // A sooner win has more squares left, and scores higher.
            return Ok(WIN + Score::from(state.open_squares()));
        }
        if state.is_drawn() {
            return Ok(0);
        }
        if depth == 0 {
            return self.quiescence(state, alpha, beta);
        }

        let key = state.key();
        let slot = key as usize & (self.table.len() - 1);
        let mut earlier_best = None;
        if self.table[slot].key == key {
            let entry = self.table[slot];
            if let Some(score) = entry.settles(depth, alpha, beta) {
                return Ok(score);
            }
            earlier_best = Some(entry.best);
        }

        // Reverse futility pruning: near the leaves, a position that is far above `beta` stays so.
        let is_probe = beta - alpha == 1;
        if depth <= 3 && is_probe && state.evaluate() - FUTILITY_MARGIN * Score::from(depth) >= beta
        {
            return Ok(beta);
        }

        let (score, best) = self.best_move(state, depth, alpha, beta, earlier_best)?;
        // A score outside the window is only a bound.
        let lower = if score > alpha { score as i16 } else { i16::MIN };
        let upper = if score < beta { score as i16 } else { i16::MAX };
        self.table[slot] = Entry { key, lower, upper, depth, best };
        Ok(score)
    }

    /// Principal variation search: only the first move gets a full search at once. A later one is
    /// seldom the best, so it first has to pass a probe.
    fn best_move(
        &mut self,
        state: &State,
        depth: u8,
        mut alpha: Score,
        beta: Score,
        earlier_best: Option<Cell>,
    ) -> Result<(Score, Cell), Halt> {
        let mut best_score = -INFINITY;
        let mut best_cell = Cell::FIRST;
        let mut moves = MoveOrder::EMPTY;
        moves.fill(state, |cell| Some(self.priority(state, cell, earlier_best)));
        for (index, cell) in (&mut moves).enumerate() {
            let next = state.play(cell);
            // A move is taken to beat `alpha` until a probe shows that it does not.
            let mut score = alpha + 1;
            // Late-move reduction. It drops two plies, since a search that ends on the other
            // side's move would be biased.
            if index >= 3 && depth >= 4 && !state.takes_a_board(cell) {
                score = self.probe_move(&next, depth - 3, alpha)?;
            }
            if index > 0 && score > alpha {
                score = self.probe_move(&next, depth - 1, alpha)?;
            }
            if index == 0 || (alpha < score && score < beta) {
                score = self.score_move(&next, depth - 1, alpha, beta)?;
            }

            if score > best_score {
                best_score = score;
                best_cell = cell;
                alpha = alpha.max(score);
            }
            if score >= beta {
                self.nudge_history(state, cell, HISTORY_LIMIT, depth.min(16));
                break;
            }
            self.nudge_history(state, cell, -HISTORY_LIMIT, depth.min(8));
        }
        Ok((best_score, best_cell))
    }

    /// Quiescence search: at the leaves, the moves that take a board are still tried, so that no
    /// position is scored in the middle of an exchange.
    fn quiescence(&mut self, state: &State, alpha: Score, beta: Score) -> Result<Score, Halt> {
        let mut best = state.evaluate();
        for cell in state.taking_moves() {
            if best >= beta {
                break;
            }
            let score = self.score_move(&state.play(cell), 0, alpha.max(best), beta)?;
            best = best.max(score);
        }
        Ok(best)
    }

    /// The move that was best before comes first, then those that take a board, and last those that
    /// give a free choice. One that does both is ordinary. Within each class, the history decides.
    fn priority(&self, state: &State, cell: Cell, earlier_best: Option<Cell>) -> Priority {
        const CLASS: Priority = 2 * HISTORY_LIMIT;
        let mut priority = self.history[state.mover][cell.index()];
        if Some(cell) == earlier_best {
            priority += 2 * CLASS;
        }
        if state.takes_a_board(cell) {
            priority += CLASS;
        }
        if state.gives_free_choice(cell) {
            priority -= CLASS;
        }
        priority
    }

    /// Moves a history so many 64ths of the way to `limit`. That lets old results fade.
    fn nudge_history(&mut self, state: &State, cell: Cell, limit: Priority, sixty_fourths: u8) {
        let history = &mut self.history[state.mover][cell.index()];
        *history += (limit - *history) / 64 * Priority::from(sixty_fourths);
    }
}
