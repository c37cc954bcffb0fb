//! The scores: one for each board and opponent.

use std::collections::BTreeMap;

use crate::opponent::{Level, Opponent};
use crate::puzzle;
use crate::rules::BoardKind;

/// What a score is kept for.
pub(crate) type Table = (BoardKind, Contest);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Contest {
    Games(Players),
    Puzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Players {
    XAndO,
    /// Player 1 and Player 2, who take turns to be X.
    Numbered,
    YouAndComputer(Level),
}

impl Contest {
    pub(crate) fn against(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Human => Self::Games(Players::XAndO),
            Opponent::Computer(level) => Self::Games(Players::YouAndComputer(level)),
            Opponent::Puzzles => Self::Puzzles,
        }
    }

    /// Two people with numbers or without. It changes no other contest.
    pub(crate) fn numbered(self, is_numbered: bool) -> Self {
        match self.opponent() {
            Opponent::Human if is_numbered => Self::Games(Players::Numbered),
            opponent => Self::against(opponent),
        }
    }

    pub(crate) fn is_numbered(self) -> bool {
        self == Self::Games(Players::Numbered)
    }

    pub(crate) fn opponent(self) -> Opponent {
        match self {
            Self::Games(Players::XAndO | Players::Numbered) => Opponent::Human,
            Self::Games(Players::YouAndComputer(level)) => Opponent::Computer(level),
            Self::Puzzles => Opponent::Puzzles,
        }
    }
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
    /// Puzzles solved since the last miss, and the most that there have been.
    pub(crate) run: u32,
    pub(crate) best_run: u32,
}

impl Score {
    /// Counts stop here, where they still fit the window.
    pub(crate) const MAX: u32 = 99_999;

    /// How long the next puzzle's win is: two more solved than missed add a move.
    pub(super) fn puzzle_distance(self, board: BoardKind) -> u8 {
        let (distances, lead) = (puzzle::distances(board), self.wins.saturating_sub(self.losses));
        distances.clone().nth(lead as usize / 2).unwrap_or(*distances.end())
    }

    pub(super) fn plus(self, other: Self) -> Self {
        let add = |count: fn(Self) -> u32| (count(self) + count(other)).min(Self::MAX);
        Self {
            wins: add(|s| s.wins),
            draws: add(|s| s.draws),
            losses: add(|s| s.losses),
            run: add(|s| s.run),
            best_run: add(|s| s.best_run),
        }
    }

    /// The score after one game's point has changed `from` one result `to` another.
    pub(super) fn moved(self, from: Option<Point>, to: Option<Point>) -> Self {
        let count = |old: u32, point| {
            let change = i32::from(to == Some(point)) - i32::from(from == Some(point));
            old.saturating_add_signed(change).min(Self::MAX)
        };
        Self {
            wins: count(self.wins, Point::Win),
            draws: count(self.draws, Point::Draw),
            losses: count(self.losses, Point::Loss),
            ..self
        }
    }

    /// Its run once a puzzle has counted as `point`. A verdict is never taken back.
    pub(super) fn with_run(self, point: Point) -> Self {
        let run = if point == Point::Win { (self.run + 1).min(Self::MAX) } else { 0 };
        Self { run, best_run: self.best_run.max(run), ..self }
    }
}

/// It holds no blank scores, so equal scores compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores(BTreeMap<Table, Score>);

impl Scores {
    pub(crate) fn get(&self, table: Table) -> Score {
        self.0.get(&table).copied().unwrap_or_default()
    }

    pub(crate) fn set(&mut self, table: Table, score: Score) {
        if score == Score::default() {
            self.0.remove(&table);
        } else {
            self.0.insert(table, score);
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Table, Score)> {
        self.0.iter().map(|(&table, &score)| (table, score))
    }
}
