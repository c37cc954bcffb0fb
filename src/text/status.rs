//! The status line, as it is shown and as it is spoken.

use super::{Text, say};
use crate::cache::AnalysisCache;
use crate::coach::{Claim, Grade, Proof};
use crate::game::{Game, Move};
use crate::rules::{Outcome, Variant};
use crate::series::{ComputerTask, Series};

pub(crate) struct Status {
    pub(crate) headline: String,
    pub(crate) detail: String,
    pub(crate) spoken: String,
}

impl Text {
    pub(crate) fn status(
        &self,
        series: &Series,
        cache: &AnalysisCache,
        search_failed: bool,
    ) -> Status {
        let (board, mark) = (series.board(), series.board().turn());
        let (headline, sentence) = match board.outcome() {
            Some(outcome) => (self.outcome(outcome), self.outcome(outcome)),
            None => (say!(self, "to-move", mark), say!(self, "to-move-spoken", mark)),
        };
        let activity = match series.computer_task() {
            _ if search_failed => Some(say!(self, "status-search-failed")),
            Some(ComputerTask::Reply { .. }) => Some(say!(self, "thinking")),
            Some(ComputerTask::Puzzle { .. }) => Some(say!(self, "making-puzzle")),
            None if board.outcome().is_some() => None,
            None if series.is_dead_draw() => Some(say!(self, "no-line-left")),
            None => self.goal(series, cache),
        };
        let practice = series.round().is_practice().then(|| say!(self, "practice"));
        let details = [practice, self.losing_line(&board), self.who(series), activity];
        let details: Vec<String> = details.into_iter().flatten().collect();

        let last = series.game().played().last().map(|mv| self.played(mv));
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
        let last = game.played()[..moves].last().map(|mv| self.played(mv));
        let reason = verdict.clone().unwrap_or_else(|| say!(self, "looking-back"));
        let detail = self.paragraph([reason, to_move.clone()]);
        let spoken = [Some(say!(self, "move-of-spoken", number, total)), last, verdict];
        let spoken = self.paragraph(spoken.into_iter().flatten().chain([to_move]));
        Status { headline: say!(self, "move-of", number, total), detail, spoken }
    }

    /// The status while step `index` of `proof` is on show.
    pub(crate) fn proving(&self, proof: &Proof, index: usize) -> Status {
        let headline = match proof.claim {
            Claim::Decided => say!(self, "proof-title-wins", mark = proof.winner()),
            Claim::WouldHaveWon => say!(self, "proof-title-instead"),
            Claim::Tempting => say!(self, "proof-title-tempting"),
            Claim::Lost => say!(self, "proof-title-lost", number = proof.first_move().number()),
        };
        let (number, total) = (index + 1, proof.steps.len());
        let place = say!(self, "step-of-spoken", number, total);
        let spoken = match proof.steps[index].event {
            Some((mv, _)) => self
                .paragraph([place, say!(self, "step-plays", mark = mv.mark(), square = mv.square)]),
            None => self.labels([headline.clone(), place]),
        };
        Status { headline, detail: say!(self, "step-of", number, total), spoken }
    }

    fn played(&self, mv: &Move) -> String {
        say!(self, "played", mark = mv.mark(), square = mv.square)
    }

    /// Whose turn or whose win it is, if the mark does not say it all.
    fn who(&self, series: &Series) -> Option<String> {
        let (round, board) = (series.round(), series.board());
        let player = |mark| if mark == round.side { 1_u8 } else { 2 };
        match (board.outcome(), round.computer()) {
            (Some(Outcome::Win(mark)), Some(computer)) if mark == computer => {
                Some(say!(self, "computer-won"))
            }
            (Some(Outcome::Win(_)), Some(_)) => Some(say!(self, "you-won")),
            _ if !series.round().contest().is_numbered() => None,
            (Some(Outcome::Win(mark)), _) => Some(say!(self, "player-won", player = player(mark))),
            (Some(Outcome::Draw), _) => None,
            (None, _) => Some(say!(self, "players-turn", player = player(board.turn()))),
        }
    }
}
