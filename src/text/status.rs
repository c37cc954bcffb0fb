//! The status line and the score, as they are shown and as they are spoken.

use super::{Text, say};
use crate::opponent::Opponent;
use crate::rules::{Mark, Outcome, Variant};
use crate::series::{Score, Series};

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
            None => None,
        };
        let details = [self.losing_line(&board), self.winner(series), activity];
        let details: Vec<String> = details.into_iter().flatten().collect();

        let last = series.game().played().last();
        let last =
            last.map(|last| say!(self, "played", mark = last.before.turn(), square = last.square));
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

    /// Who won, if the mark does not say it all.
    fn winner(&self, series: &Series) -> Option<String> {
        let settings = series.settings();
        match (series.board().outcome()?, settings.opponent) {
            (Outcome::Draw, _) | (_, Opponent::Human) => None,
            (Outcome::Win(mark), _) if mark == series.round().side => Some(say!(self, "you-won")),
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
