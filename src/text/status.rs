//! The status line and the score, as they are shown and as they are spoken.

use super::{Text, say};
use crate::coach::Grade;
use crate::game::{Game, Turn};
use crate::opponent::Opponent;
use crate::rules::{Mark, Outcome, Variant};
use crate::series::{Score, Series};
use crate::tactics;

pub(crate) struct Status {
    pub(crate) headline: String,
    pub(crate) detail: String,
    pub(crate) spoken: String,
}

pub(crate) struct ScoreLine {
    /// From left to right, each with the mark that it belongs to.
    pub(crate) counts: Vec<(Option<Mark>, String)>,
    pub(crate) spoken: String,
}

impl Text {
    pub(crate) fn status(&self, series: &Series, search_failed: bool) -> Status {
        let (board, mark) = (series.board(), series.board().turn());
        let (headline, sentence) = match board.outcome() {
            Some(outcome) => (self.outcome(outcome), self.outcome(outcome)),
            None => (say!(self, "to-move", mark), say!(self, "to-move-spoken", mark)),
        };
        let activity = match series.round().computer_to_move() {
            _ if search_failed => Some(say!(self, "status-search-failed")),
            Some(_) => Some(say!(self, "thinking")),
            None if board.outcome().is_some() || tactics::can_still_make_a_line(&board) => None,
            None => Some(say!(self, "no-line-left")),
        };
        let practice = series.round().is_practice().then(|| say!(self, "practice"));
        let details = [practice, self.losing_line(&board), self.winner(series), activity];
        let details: Vec<String> = details.into_iter().flatten().collect();

        let last = series.game().played().last().map(|turn| self.played(turn));
        let spoken = self.paragraph(last.into_iter().chain([sentence]).chain(details.clone()));
        // The rule is a reminder for the eye. Spoken after every move, it would be a nuisance.
        let is_unfamiliar = board.outcome().is_none() && board.variant() != Variant::Classic;
        let detail = if details.is_empty() && is_unfamiliar {
            self.rule(board.variant())
        } else {
            self.paragraph(details)
        };
        Status { headline, detail, spoken }
    }

    /// The status while only the first `moves` are on show. `grade` is that of the last of them.
    pub(crate) fn looking_back(&self, game: &Game, moves: usize, grade: Option<Grade>) -> Status {
        let board = game.board_after(moves);
        let (number, total) = (board.marks_played(), game.board().marks_played());
        let to_move = say!(self, "to-move-spoken", mark = board.turn());
        let verdict = match grade {
            Some(Grade::Losing) => Some(say!(self, "that-lost")),
            Some(Grade::MissedWin) => Some(say!(self, "that-missed")),
            Some(Grade::Ok) | None => None,
        };
        let last = game.played()[..moves].last().map(|turn| self.played(turn));
        let spoken = [
            Some(say!(self, "move-of-spoken", number, total)),
            last,
            verdict.clone(),
            Some(to_move.clone()),
        ];
        Status {
            headline: say!(self, "move-of", number, total),
            detail: self
                .paragraph([verdict.unwrap_or_else(|| say!(self, "looking-back")), to_move]),
            spoken: self.paragraph(spoken.into_iter().flatten()),
        }
    }

    fn played(&self, turn: &Turn) -> String {
        say!(self, "played", mark = turn.before.turn(), square = turn.square)
    }

    /// Who won, if the mark does not say it all.
    fn winner(&self, series: &Series) -> Option<String> {
        let round = series.round();
        match (series.board().outcome()?, round.opponent) {
            (Outcome::Draw, _) | (_, Opponent::Human) => None,
            (Outcome::Win(mark), _) if mark == round.side => Some(say!(self, "you-won")),
            (Outcome::Win(_), _) => Some(say!(self, "computer-won")),
        }
    }

    pub(crate) fn score(&self, series: &Series) -> ScoreLine {
        let Score { wins, draws, losses } = series.score();
        let (spoken, first, second) = match series.settings().opponent {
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
