//! What a puzzle asks of the player, and what the coach says when it is solved.

use super::{Text, say};
use crate::cache::AnalysisCache;
use crate::puzzle;
use crate::rules::Outcome;
use crate::series::{Kind, Series, Verdict};

impl Text {
    /// In a puzzle, how far off the win is.
    pub(crate) fn goal(&self, series: &Series, cache: &AnalysisCache) -> Option<String> {
        let analysis = cache.known(&series.board()).filter(|_| series.round().is_puzzle())?;
        let moves = analysis.best_value().filter(|value| value.is_win())?.moves()?;
        Some(say!(self, "find-the-win", moves))
    }

    /// What the coach has to say about a puzzle in which the player has not slipped.
    pub(crate) fn puzzle(&self, series: &Series) -> Option<String> {
        let (round, variant) = (series.round(), series.settings().variant);
        if series.board().outcome() == Some(Outcome::Win(round.puzzler()?.mark)) {
            return match round.kind {
                Kind::Puzzle(Verdict::Solved) => Some(say!(self, "puzzle-solved")),
                // The reset has erased whether it counted.
                Kind::Puzzle(Verdict::BeforeReset) => None,
                _ => Some(say!(self, "puzzle-solved-late")),
            };
        }
        let is_hardest =
            series.score().puzzle_distance(variant) == *puzzle::distances(variant).end();
        let more =
            (is_hardest && puzzle::has_few(variant)).then(|| say!(self, "puzzle-try-larger"));
        let task = self.paragraph([say!(self, "puzzle-one-square")].into_iter().chain(more));
        round.game.played().is_empty().then_some(task)
    }
}
