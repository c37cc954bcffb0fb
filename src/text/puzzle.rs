//! What a puzzle asks of the player, and what is said when it is solved or missed.

use super::{Status, Text, Tone, say};
use crate::analysis::cache::AnalysisCache;
use crate::coach::Pattern;
use crate::game::Move;
use crate::puzzle;
use crate::rules::{Goal, Outcome};
use crate::series::{RoundKind, Series, Verdict};

impl Text {
    /// In a puzzle, how far off the win is.
    pub(crate) fn goal(&self, series: &Series, cache: &AnalysisCache) -> Option<String> {
        win_in(series, cache).map(|moves| say!(self, "find-the-win", moves))
    }

    /// The `usual` status of a game, with a puzzle's own headline in its place.
    pub(super) fn puzzle_status(
        &self,
        usual: Status,
        series: &Series,
        cache: &AnalysisCache,
        slip: Option<&Move>,
    ) -> Status {
        let (round, board) = (series.round(), series.position());
        let has_just_slipped = slip.is_some()
            && slip == round.game.played().iter().rfind(|mv| round.a_person_made(mv));
        let and_spoken = |more| self.paragraph([usual.spoken.clone(), more]);
        match win_in(series, cache) {
            _ if has_just_slipped => {
                let headline = say!(self, "puzzle-slipped-headline");
                Status {
                    spoken: and_spoken(headline.clone()),
                    headline,
                    // At the end, that is the result.
                    detail: if board.outcome().is_some() || series.is_dead_draw() {
                        usual.detail
                    } else {
                        usual.headline
                    },
                    tone: Tone::Setback,
                }
            }
            _ if round.kind == RoundKind::Puzzle(Verdict::Solved)
                && board.outcome() == Some(Outcome::Win(round.side)) =>
            {
                let headline = say!(self, "puzzle-solved");
                Status { spoken: and_spoken(headline.clone()), headline, ..usual }
            }
            _ if round.kind == RoundKind::AwaitingPuzzle => {
                Status { headline: say!(self, "puzzles"), tone: Tone::Studying, ..usual }
            }
            None => usual,
            Some(moves) => {
                let rule = self.where_to_play(&board).unwrap_or_else(|| self.rule(board.kind()));
                // Whoever cannot see the rule must not take a line for the goal.
                let is_news =
                    board.kind().goal() == Goal::AvoidLine && round.game.played().is_empty();
                let spoken = if is_news { and_spoken(rule.clone()) } else { usual.spoken };
                let practice = round.is_practice().then(|| say!(self, "practice"));
                let detail = self.paragraph(practice.into_iter().chain([rule]));
                Status {
                    headline: say!(self, "find-the-win-headline", moves),
                    detail,
                    spoken,
                    tone: usual.tone,
                }
            }
        }
    }

    /// What the coach has to say about a puzzle in which the player has not slipped.
    pub(crate) fn puzzle(&self, series: &Series) -> Option<String> {
        let (round, board) = (series.round(), series.settings().board);
        if series.position().outcome() == Some(Outcome::Win(round.puzzler()?.mark)) {
            return match round.kind {
                RoundKind::Puzzle(Verdict::Solved) => {
                    Some(self.how_you_won(Pattern::of(&round.game)))
                }
                // The reset has erased whether it counted.
                RoundKind::Puzzle(Verdict::BeforeReset) => None,
                _ => Some(say!(self, "puzzle-solved-late")),
            };
        }
        let is_hardest = series.puzzle_distance() == *puzzle::distances(board).end();
        let more = (is_hardest && puzzle::has_few(board)).then(|| say!(self, "puzzle-try-larger"));
        let task = self.paragraph([say!(self, "puzzle-one-square")].into_iter().chain(more));
        round.game.played().is_empty().then_some(task)
    }
}

fn win_in(series: &Series, cache: &AnalysisCache) -> Option<u8> {
    let is_asked = series.round().is_puzzle() && series.check_turn().is_ok();
    cache.known(&series.position()).filter(|_| is_asked)?.win_in()
}
