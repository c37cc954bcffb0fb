//! The score, as it is shown and as it is spoken.

use super::{Text, say};
use crate::opponent::Opponent;
use crate::rules::Mark;
use crate::series::{Score, Series};

pub(crate) struct ScoreLine {
    /// The counts from left to right, each with the mark that it belongs to.
    pub(crate) counts: Vec<(Option<Mark>, String)>,
    pub(crate) spoken: String,
}

impl Text {
    pub(crate) fn score(&self, series: &Series) -> ScoreLine {
        let Score { wins, draws, losses, run, best_run: best } = series.score();
        let (spoken, first, second) = match series.settings().opponent {
            Opponent::Puzzles => {
                let solved = say!(self, "count-solved", count = wins);
                let missed = say!(self, "count-missed", count = losses);
                let runs = [say!(self, "count-run", run), say!(self, "count-best", best)];
                let spoken = self.labels([
                    say!(self, "score-puzzles", wins, losses),
                    say!(self, "score-runs", run, best),
                ]);
                let counts = [solved, missed].into_iter().chain(runs).map(|count| (None, count));
                return ScoreLine { counts: counts.collect(), spoken };
            }
            Opponent::Human if series.round().is_numbered => (
                say!(self, "score-players", wins, draws, losses),
                say!(self, "count-player", player = 1_u8, count = wins),
                say!(self, "count-player", player = 2_u8, count = losses),
            ),
            Opponent::Human => (
                say!(self, "score-marks", wins, draws, losses),
                say!(self, "count-wins", count = wins),
                say!(self, "count-wins", count = losses),
            ),
            Opponent::Computer(_) => (
                say!(self, "score-computer", wins, draws, losses),
                say!(self, "count-you", count = wins),
                say!(self, "count-computer", count = losses),
            ),
        };
        let (x, o) = match series.round().side {
            Mark::X => (first, second),
            Mark::O => (second, first),
        };
        let draws = say!(self, "count-draws", count = draws);
        ScoreLine { counts: vec![(Some(Mark::X), x), (None, draws), (Some(Mark::O), o)], spoken }
    }
}
