//! The status line, as it is shown and as it is spoken.

use super::{Text, say};
use crate::analysis::cache::AnalysisCache;
use crate::coach::{Claim, Grade, Proof};
use crate::game::{Game, Move};
use crate::rules::{Mark, Outcome, Position};
use crate::series::{ComputerTask, RoundKind, Series};

pub(crate) struct Status {
    pub(crate) headline: String,
    pub(crate) detail: String,
    pub(crate) spoken: String,
    pub(crate) tone: Tone,
}

/// What the status is, which picks its colour. All but the first two are banners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Turn(Mark),
    Studying,
    WonBy(Mark),
    Drawn,
    /// This and the next are the results of the one person who plays the computer.
    Success,
    Setback,
}

impl Text {
    /// The status of the game as it stands. `slip` is the move that let a puzzle's win go.
    pub(crate) fn status(
        &self,
        series: &Series,
        cache: &AnalysisCache,
        slip: Option<&Move>,
        search_failed: bool,
    ) -> Status {
        let usual = self.game_status(series, cache, search_failed);
        self.puzzle_status(usual, series, cache, slip)
    }

    fn game_status(&self, series: &Series, cache: &AnalysisCache, search_failed: bool) -> Status {
        let (headline, tone) = self.headline(series);
        let activity = if search_failed {
            Some(say!(self, "status-search-failed"))
        } else if series.round().kind == RoundKind::AwaitingPuzzle {
            Some(say!(self, "making-puzzle"))
        } else if series.is_dead_draw() {
            Some(say!(self, "no-line-left"))
        } else {
            None
        };
        let detail = self.detail(series, activity.clone());

        let is_thinking = matches!(series.computer_task(), Some(ComputerTask::Reply { .. }));
        let last_words = if is_thinking && !search_failed {
            Some(say!(self, "thinking"))
        } else {
            activity.or_else(|| self.goal(series, cache))
        };
        Status { headline, detail, spoken: self.spoken_status(series, last_words), tone }
    }

    /// The small line under the headline.
    fn detail(&self, series: &Series, activity: Option<String>) -> String {
        let round = series.round();
        let board = series.position();
        if let Some(next_game) = self.next_rank(series) {
            return next_game;
        }
        // Against the computer the headline says who won, so the mark's own words go under it.
        let who = match (board.outcome(), round.computer()) {
            (Some(Outcome::Win(mark)), Some(_)) => Some(say!(self, "wins", mark)),
            _ => self.who(series),
        };
        let sentences = [
            who,
            self.cause_of_end(&board),
            round.is_practice().then(|| say!(self, "practice")),
            activity,
        ];
        let detail = self.paragraph(sentences.into_iter().flatten());
        if !detail.is_empty() || board.outcome().is_some() {
            return detail;
        }
        self.reminder(&board)
    }

    /// Where to play, or else the rule. The board shows as much, so it gives way to other news.
    pub(super) fn reminder(&self, board: &Position) -> String {
        self.where_to_play(board).unwrap_or_else(|| self.rule(board.kind()))
    }

    fn spoken_status(&self, series: &Series, last_words: Option<String>) -> String {
        let board = series.position();
        let state = match board.outcome() {
            Some(outcome) => self.outcome(outcome),
            None => self.to_move(&board),
        };
        let sentences = [
            series.game().played().last().map(|mv| self.played(mv)),
            Some(state),
            series.round().is_practice().then(|| say!(self, "practice")),
            self.cause_of_end(&board),
            self.who(series),
            self.next_rank(series),
            // The picker shows what Easier and Harder do, but a screen reader must be told.
            series
                .can_choose_rank()
                .then(|| say!(self, "hard-ranked", rank = series.rank_on_offer().number())),
            last_words,
        ];
        self.paragraph(sentences.into_iter().flatten())
    }

    /// After a game that could move the rank, which one comes next.
    fn next_rank(&self, series: &Series) -> Option<String> {
        let round = series.round();
        let is_over = series.position().outcome().is_some();
        (is_over && round.rank.is_some() && !round.is_practice())
            .then(|| say!(self, "next-rank", rank = series.next_rank.number()))
    }

    fn headline(&self, series: &Series) -> (String, Tone) {
        let board = series.position();
        let computer = series.round().computer();
        let mark = board.turn();
        match (board.outcome(), computer) {
            (None, None) => (say!(self, "to-move", mark), Tone::Turn(mark)),
            (None, Some(own)) if own == mark => (say!(self, "computers-turn"), Tone::Turn(mark)),
            (None, Some(_)) => (say!(self, "your-turn"), Tone::Turn(mark)),
            (Some(Outcome::Draw), _) => (say!(self, "draw"), Tone::Drawn),
            (Some(Outcome::Win(mark)), None) => (say!(self, "wins", mark), Tone::WonBy(mark)),
            (Some(Outcome::Win(mark)), Some(own)) if own == mark => {
                (say!(self, "computer-won-headline"), Tone::Setback)
            }
            (Some(Outcome::Win(_)), Some(_)) => (say!(self, "you-won"), Tone::Success),
        }
    }

    /// The status while only the first `moves` are on show. `grade` is that of the last of them.
    pub(crate) fn looking_back(&self, game: &Game, moves: usize, grade: Option<Grade>) -> Status {
        let board = game.position_after(moves);
        let number = game.number_after(moves) - 1;
        let total = game.number_after(game.played().len()) - 1;
        let to_move = say!(self, "to-move-spoken", mark = board.turn());
        let verdict = match grade {
            Some(Grade::Losing) => Some(say!(self, "that-lost")),
            Some(Grade::MissedWin) => Some(say!(self, "that-missed")),
            Some(Grade::Mistake) => Some(say!(self, "that-mistake")),
            Some(Grade::Ok) | None => None,
        };
        let last = game.played()[..moves].last().map(|mv| self.played(mv));
        let reason = verdict.clone().unwrap_or_else(|| say!(self, "looking-back"));
        let detail = self.paragraph([reason, to_move]);
        let spoken = [Some(say!(self, "move-of-spoken", number, total)), last, verdict];
        let spoken = self.paragraph(spoken.into_iter().flatten().chain([self.to_move(&board)]));
        Status {
            headline: say!(self, "move-of", number, total),
            detail,
            spoken,
            tone: Tone::Studying,
        }
    }

    /// The status while step `index` of `proof` is on show.
    pub(crate) fn proving(&self, proof: &Proof, index: usize) -> Status {
        let headline = match proof.claim {
            Claim::Decided | Claim::AllowsWin => {
                say!(self, "proof-title-wins", mark = proof.winner())
            }
            Claim::WouldHaveWon => say!(self, "proof-title-instead"),
            Claim::Tempting => say!(self, "proof-title-tempting"),
            Claim::LostTheGame => {
                say!(self, "proof-title-lost", number = proof.first_move().number())
            }
        };
        let number = index + 1;
        let total = proof.steps.len();
        let place = say!(self, "step-of-spoken", number, total);
        let spoken = match proof.steps[index].event {
            Some((mv, _)) => self
                .paragraph([place, say!(self, "step-plays", mark = mv.mark(), square = mv.square)]),
            None => self.labels([headline.clone(), place]),
        };
        Status {
            headline,
            detail: say!(self, "step-of", number, total),
            spoken,
            tone: Tone::Studying,
        }
    }

    fn played(&self, mv: &Move) -> String {
        let played = say!(self, "played", mark = mv.mark(), square = mv.square);
        self.paragraph([played].into_iter().chain(self.closed_by(mv)))
    }

    /// Whose turn or whose win it is, if the mark does not say it all.
    fn who(&self, series: &Series) -> Option<String> {
        let round = series.round();
        let board = series.position();
        let player = |mark| if mark == round.side { 1_u8 } else { 2 };
        match (board.outcome(), round.computer()) {
            (Some(Outcome::Win(mark)), Some(computer)) if mark == computer => {
                Some(say!(self, "computer-won"))
            }
            (Some(Outcome::Win(_)), Some(_)) => Some(say!(self, "you-won")),
            _ if !round.is_numbered => None,
            (Some(Outcome::Win(mark)), _) => Some(say!(self, "player-won", player = player(mark))),
            (Some(Outcome::Draw), _) => None,
            (None, _) => Some(say!(self, "players-turn", player = player(board.turn()))),
        }
    }
}
