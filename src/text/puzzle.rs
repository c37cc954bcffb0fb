//! What a puzzle asks of the player, and what is said when it is solved or missed.

use super::{Status, Text, Tone, say};
use crate::analysis::cache::AnalysisCache;
use crate::coach::Pattern;
use crate::game::Move;
use crate::puzzle;
use crate::rules::{Goal, Outcome};
use crate::series::{PuzzleResult, RoundKind, Series};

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
        let round = series.round();
        let board = series.position();
        let persons_last_move = round.game.played().iter().rfind(|mv| round.a_person_made(mv));
        let is_solved = round.kind == RoundKind::Puzzle(PuzzleResult::Solved)
            && board.outcome() == Some(Outcome::Win(round.side));

        if slip.is_some() && slip == persons_last_move {
            self.slipped_status(usual, series)
        } else if is_solved {
            let headline = say!(self, "puzzle-solved");
            let spoken = self.paragraph([usual.spoken, headline.clone()]);
            Status { headline, spoken, ..usual }
        } else if round.kind == RoundKind::AwaitingPuzzle {
            Status { headline: say!(self, "puzzles"), tone: Tone::Studying, ..usual }
        } else if let Some(moves) = win_in(series, cache) {
            self.task_status(usual, series, moves)
        } else {
            usual
        }
    }

    fn slipped_status(&self, usual: Status, series: &Series) -> Status {
        let headline = say!(self, "puzzle-slipped-headline");
        let spoken = self.paragraph([usual.spoken, headline.clone()]);
        // Under it goes whose turn it is or, once the game is decided, the result.
        let is_decided = series.position().outcome().is_some() || series.is_dead_draw();
        let detail = if is_decided { usual.detail } else { usual.headline };
        Status { headline, detail, spoken, tone: Tone::Setback }
    }

    fn task_status(&self, usual: Status, series: &Series, moves: u8) -> Status {
        let round = series.round();
        let board = series.position();
        let rule = self.reminder(&board);
        let mut spoken = usual.spoken;
        // In misère, whoever cannot see the rule must not take a line for the goal.
        if board.kind().goal() == Goal::AvoidLine && round.game.played().is_empty() {
            spoken = self.paragraph([spoken, rule.clone()]);
        }
        Status {
            headline: say!(self, "find-the-win-headline", moves),
            detail: if round.is_practice() { say!(self, "practice") } else { rule },
            spoken,
            tone: usual.tone,
        }
    }

    /// What the coach has to say about a puzzle in which the player has not slipped.
    pub(crate) fn puzzle(&self, series: &Series) -> Option<String> {
        let round = series.round();
        let person = round.puzzler()?;
        if series.position().outcome() == Some(Outcome::Win(person.mark)) {
            return match round.kind {
                RoundKind::Puzzle(PuzzleResult::Solved) => {
                    Some(self.how_you_won(Pattern::of(&round.game)))
                }
                // The reset has erased whether it counted.
                RoundKind::Puzzle(PuzzleResult::BeforeReset) => None,
                _ => Some(say!(self, "puzzle-solved-late")),
            };
        }
        if !round.game.played().is_empty() {
            return None;
        }
        let board = series.settings().board;
        let is_hardest = series.puzzle_distance() == *puzzle::distances(board).end();
        let mut sentences = vec![say!(self, "puzzle-one-square")];
        if is_hardest && puzzle::has_few(board) {
            sentences.push(say!(self, "puzzle-try-larger"));
        }
        Some(self.paragraph(sentences))
    }
}

/// The moves to the win, while a puzzle waits for the player.
fn win_in(series: &Series, cache: &AnalysisCache) -> Option<u8> {
    if !series.round().is_puzzle() || series.check_turn().is_err() {
        return None;
    }
    cache.known(&series.position())?.win_in()
}
