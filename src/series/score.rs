//! The scores: one for each board and opponent.

use std::collections::BTreeMap;

use crate::opponent::Opponent;
use crate::rules::BoardKind;

/// What a score is kept for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoreKey {
    pub(crate) board: BoardKind,
    pub(crate) opponent: Opponent,
    /// Two people have one score as X and O, and another as Player 1 and Player 2.
    pub(crate) is_numbered: bool,
}

/// One game's result, for the side that the score lists first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Point {
    Win,
    Draw,
    Loss,
}

/// Results for one side. A solved puzzle is a win, and a missed one a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    /// The puzzles that have been solved since the last miss.
    pub(crate) run: u32,
    pub(crate) best_run: u32,
}

impl Score {
    /// Counts stop here, where they still fit the window.
    pub(crate) const MAX: u32 = 99_999;

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            wins: capped(self.wins + other.wins),
            draws: capped(self.draws + other.draws),
            losses: capped(self.losses + other.losses),
            run: capped(self.run + other.run),
            best_run: capped(self.best_run + other.best_run),
        }
    }

    pub(super) fn add(&mut self, point: Point) {
        let count = self.count_of(point);
        *count = capped(*count + 1);
    }

    pub(super) fn take_back(&mut self, point: Point) {
        let count = self.count_of(point);
        *count = count.saturating_sub(1);
    }

    /// A puzzle's point is never taken back, so nothing undoes this.
    pub(super) fn extend_or_end_run(&mut self, point: Point) {
        self.run = if point == Point::Win { capped(self.run + 1) } else { 0 };
        self.best_run = self.best_run.max(self.run);
    }

    fn count_of(&mut self, point: Point) -> &mut u32 {
        match point {
            Point::Win => &mut self.wins,
            Point::Draw => &mut self.draws,
            Point::Loss => &mut self.losses,
        }
    }
}

fn capped(count: u32) -> u32 {
    count.min(Score::MAX)
}

/// It holds no blank scores, so that equal scores compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores(BTreeMap<ScoreKey, Score>);

impl Scores {
    pub(crate) fn get(&self, key: ScoreKey) -> Score {
        self.0.get(&key).copied().unwrap_or_default()
    }

    pub(crate) fn set(&mut self, key: ScoreKey, score: Score) {
        if score == Score::default() {
            self.0.remove(&key);
        } else {
            self.0.insert(key, score);
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (ScoreKey, Score)> {
        self.0.iter().map(|(&key, &score)| (key, score))
    }
}
