//! One score, as the save file has it.

use serde::{Deserialize, Serialize};

use crate::names::by_name;
use crate::opponent::Opponent;
use crate::rules::BoardKind;
use crate::series::{Score, ScoreKey};

/// Its numbers are wide, so that one out of range is clamped rather than taken for damage.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ScoreEntry {
    #[serde(with = "by_name")]
    pub(super) board: BoardKind,
    #[serde(with = "by_name")]
    opponent: Opponent,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) numbered: bool,
    wins: i64,
    draws: i64,
    losses: i64,
    run: Option<i64>,
    best_run: Option<i64>,
}

impl From<(ScoreKey, Score)> for ScoreEntry {
    fn from((key, score): (ScoreKey, Score)) -> Self {
        Self {
            board: key.board,
            opponent: key.opponent,
            numbered: key.is_numbered,
            wins: score.wins.into(),
            draws: score.draws.into(),
            losses: score.losses.into(),
            run: (score.run > 0).then_some(score.run.into()),
            best_run: (score.best_run > 0).then_some(score.best_run.into()),
        }
    }
}

impl ScoreEntry {
    pub(super) fn key(&self) -> ScoreKey {
        let is_numbered = self.numbered && self.opponent == Opponent::Human;
        ScoreKey { board: self.board, opponent: self.opponent, is_numbered }
    }

    pub(super) fn score(&self) -> Score {
        let count = |number: i64| number.clamp(0, Score::MAX.into()) as u32;
        Score {
            wins: count(self.wins),
            draws: count(self.draws),
            losses: count(self.losses),
            run: count(self.run.unwrap_or(0)),
            best_run: count(self.best_run.unwrap_or(0)),
        }
    }
}
