//! Why a move of Ultimate is a good one, and what it costs.

use super::effect::Effect;
use super::price::Price;
use super::tried::Tried;
use crate::analysis::worth::{Chances, MoveWorths};
use crate::coach::drawing::Drawing;
use crate::coach::grade::{LEAST_DIFFERENCE, LEAST_MISTAKE};
use crate::rules::Square;
use crate::rules::ultimate::Ultimate;

/// An account tells no more things than this, so that it stays short.
const MOST_PARTS: usize = 2;

/// One effect, or two that are told together.
type Merits = [Option<Effect>; 2];

/// What is told of a good move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Account {
    /// No clearly worse move has all of these.
    merits: Merits,
    /// How many other moves are about as good, if there is room to say so.
    pub(crate) rivals: usize,
    /// It is always told.
    pub(crate) price: Option<Price>,
    /// So is this.
    pub(crate) passed_up: Option<PassedUp>,
}

/// The best of the moves that would have taken a board, where the hinted one takes none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PassedUp {
    pub(crate) square: Square,
    pub(crate) price: Option<Price>,
}

impl Account {
    /// The account of a hint. `square` is one of the best moves.
    pub(in crate::coach) fn of_hint(board: &Ultimate, square: Square, worths: &MoveWorths) -> Self {
        let best = Tried::new(board, square);
        let mut account =
            Self { price: best.price(), passed_up: passed_up(&best, worths), ..Self::default() };
        account.merits = telling_merits(&best, worths, account.room()).unwrap_or_default();
        if account.room() > 0 {
            account.rivals = rivals(worths);
        }
        account
    }

    /// The account of a move of a proof. The proof itself shows that it is the best.
    pub(in crate::coach) fn of_step(board: &Ultimate, square: Square) -> Self {
        let mv = Tried::new(board, square);
        let merits = [mv.gains().first().copied(), None];
        Self { merits, price: mv.price(), ..Self::default() }
    }

    pub(crate) fn effects(self) -> impl Iterator<Item = Effect> {
        self.merits.into_iter().flatten()
    }

    /// What it speaks of, as the account of `square` on `board`.
    pub(in crate::coach) fn drawing(self, board: &Ultimate, square: Square) -> Drawing {
        let mv = Tried::new(board, square);
        let mut lines: Vec<_> = self.effects().filter_map(|effect| mv.line(effect)).collect();
        if let Some(price) = self.price {
            lines.extend(mv.lines_given(price));
        }
        if let Some(PassedUp { square, .. }) = self.passed_up {
            let line = Tried::new(board, square).taken_line();
            lines.extend(line.map(|line| (mv.us(), line)));
        }
        let line_of_boards = self.effects().find_map(|effect| mv.line_of_boards(effect));
        Drawing { lines, line_of_boards }
    }

    /// How many more things may be told.
    fn room(self) -> usize {
        MOST_PARTS - self.effects().count() - self.price.iter().len() - self.passed_up.iter().len()
    }
}

/// The simplest thing to say for `best`, in at most `room` effects, that is true of no mistake. If
/// no move is as bad as that, it is set against those that are a little worse.
fn telling_merits(best: &Tried, worths: &MoveWorths, room: usize) -> Option<Merits> {
    let mut candidates = all_merits(best);
    candidates.retain(|merits| merits.iter().flatten().count() <= room);
    for least_cost in [LEAST_MISTAKE, LEAST_DIFFERENCE] {
        let worse = moves_costing(least_cost, &best.before, worths);
        if !worse.is_empty() {
            let is_telling = |merits: &Merits| !worse.iter().any(|other| has_all(other, merits));
            return candidates.into_iter().find(is_telling);
        }
    }
    // With no worse move, a guard would be an invention.
    let has_no_guard = |merits: &Merits| !merits.iter().flatten().any(|effect| effect.is_guard());
    candidates.into_iter().find(has_no_guard)
}

/// All that could be said for `mv`, with the most telling first: a gain, its best gain with a guard,
/// a guard, or two guards.
fn all_merits(mv: &Tried) -> Vec<Merits> {
    let gains = mv.gains();
    let guards = mv.guards();
    let alone = |&effect: &Effect| [Some(effect), None];
    let mut all: Vec<Merits> = gains.iter().map(alone).collect();
    if let Some(&gain) = gains.first() {
        all.extend(guards.iter().map(|&guard| [Some(gain), Some(guard)]));
    }
    all.extend(guards.iter().map(alone));
    for (index, &first) in guards.iter().enumerate() {
        all.extend(guards[index + 1..].iter().map(|&second| [Some(first), Some(second)]));
    }
    all
}

fn has_all(mv: &Tried, merits: &Merits) -> bool {
    merits.iter().flatten().all(|&effect| mv.has(effect))
}

/// The moves that cost at least `least_cost`.
fn moves_costing(least_cost: Chances, board: &Ultimate, worths: &MoveWorths) -> Vec<Tried> {
    let worse = worths.iter().filter(|&(square, _)| worths.cost(square) >= least_cost);
    worse.map(|(square, _)| Tried::new(board, square)).collect()
}

fn rivals(worths: &MoveWorths) -> usize {
    // A win or a loss is judged by how long it takes, which its chances do not show.
    if worths.best().is_some_and(|worth| worth.is_win() || worth.is_loss()) {
        return 0;
    }
    let alike = worths
        .iter()
        .filter(|&(square, _)| worths.cost(square) < LEAST_DIFFERENCE);
    alike.count() - 1
}

fn passed_up(best: &Tried, worths: &MoveWorths) -> Option<PassedUp> {
    if best.taken_line().is_some() {
        return None;
    }
    // One that ends the game in a draw allows nothing that could be told.
    let takings = Tried::takings(&best.before).filter(|taking| taking.after.outcome().is_none());
    let taking = takings.max_by_key(|taking| worths.worth(taking.square))?;
    Some(PassedUp { square: taking.square, price: taking.price() })
}
