//! Hints and sequences, in words that a ten-year-old can follow.

use super::arguments::Lane;
use super::{Text, say};
use crate::coach::{self, Hint, Outlook, Plan, Reason, Step};
use crate::game::Game;
use crate::rules::Outcome;
use crate::solver::Value;

impl Text {
    pub(crate) fn hint(&self, hint: &Hint) -> String {
        let outlook = hint.outlook.map(|outlook| self.outlook(hint, outlook));
        self.paragraph([self.reason(hint)].into_iter().chain(outlook))
    }

    /// What the hint's sequence shows, and then its moves.
    pub(crate) fn proof(&self, hint: &Hint) -> Option<String> {
        let sequence = hint.sequence.as_ref()?;
        let claim = match (hint.value, sequence.board().outcome()?) {
            (Value::Draw, _) => say!(self, "proof-tempting", square = sequence.played()[0].square),
            (_, Outcome::Win(mark)) => say!(self, "proof-wins", mark),
            (_, Outcome::Draw) => return None,
        };
        Some(self.paragraph([claim, self.sequence(sequence)]))
    }

    pub(crate) fn sequence(&self, sequence: &Game) -> String {
        self.paragraph(coach::steps(sequence).map(|(mv, step)| {
            let (mark, square) = (mv.mark(), mv.square);
            match step {
                Step::Wins => say!(self, "step-wins", mark, square),
                Step::Loses => say!(self, "step-loses", mark, square),
                Step::Forks => say!(self, "step-forks", mark, square),
                Step::Blocks => say!(self, "step-blocks", mark, square),
                Step::Threatens => say!(self, "step-threatens", mark, square),
                Step::Plays => say!(self, "step-plays", mark, square),
            }
        }))
    }

    fn reason(&self, hint: &Hint) -> String {
        let Hint { square, board, .. } = *hint;
        let (us, them) = (board.turn(), board.turn().other());
        let lines: Vec<_> =
            hint.reason.lines(&board, square).into_iter().map(|(_, line)| line).collect();
        let (line, second) = Lane::first_two(&lines, board.variant());
        match hint.reason {
            Reason::Wins(_) => say!(self, "hint-wins", square, line),
            Reason::LeavesOnlyLines => say!(self, "hint-leaves-only-lines", square, them),
            Reason::MustComplete(_) => say!(self, "hint-must-complete", square, us, line),
            Reason::LastSquare => say!(self, "hint-last-square", square),
            Reason::NoLinesLeft => say!(self, "hint-no-lines-left", square),
            Reason::Forks(_) => say!(self, "hint-forks", square, them, line, second),
            Reason::Blocks(_) => say!(self, "hint-blocks", square, them, line),
            Reason::TakesForkSquare(_) => say!(self, "hint-takes-fork", square, them, line, second),
            Reason::StopsFork { at: other, .. } => {
                say!(self, "hint-stops-fork", square, them, other, line, second)
            }
            Reason::OutrunsFork(_) => say!(self, "hint-outruns-fork", square, them, line),
            Reason::Threatens(_) => say!(self, "hint-threatens", square, them, line),
            Reason::BuildsTwo(_) => say!(self, "hint-builds-two", square, us, line, second),
            Reason::BuildsAndSpoils { .. } => {
                say!(self, "hint-builds-and-spoils", square, us, them, line, second)
            }
            Reason::Spoils(_) => say!(self, "hint-spoils", square, them, line),
            Reason::Builds(_) => say!(self, "hint-builds", square, us, line),
            Reason::Crossroads => say!(self, "hint-crossroads", square, us, count = lines.len()),
            Reason::OpensMirror => say!(self, "hint-opens-mirror", square),
            Reason::Mirrors => say!(self, "hint-mirrors", square),
            Reason::LeavesTrap { trap: other, .. } => {
                say!(self, "hint-leaves-trap", square, them, other, line)
            }
            Reason::NeverALine => say!(self, "hint-never-a-line", square, us, them),
            Reason::OnOneLine(_) => say!(self, "hint-on-one-line", square, us, line),
            Reason::KeepsApart => say!(self, "hint-keeps-apart", square, us),
            Reason::NoLineYet => say!(self, "hint-no-line-yet", square, us),
        }
    }

    fn outlook(&self, hint: &Hint, outlook: Outlook) -> String {
        let (us, them) = (hint.board.turn(), hint.board.turn().other());
        let lanes = |lines: &[_]| Lane::first_two(lines, hint.board.variant());
        let (claim, mark, plan) = match outlook {
            Outlook::ForksNext { at: square, fork } => {
                let (line, second) = lanes(&fork);
                return say!(self, "outlook-forks-next", square, line, second);
            }
            Outlook::TooLate(square) => return say!(self, "outlook-too-late", them, square),
            Outlook::FacesMirror => return say!(self, "outlook-faces-mirror"),
            Outlook::Wins(plan) => {
                let moves = hint.value.moves().unwrap_or_default();
                (say!(self, "outlook-wins", us, moves), us, plan)
            }
            Outlook::Loses(plan) => (say!(self, "outlook-loses", them), them, plan),
            Outlook::Danger { plan, is_only_move: true, .. } => {
                (say!(self, "outlook-only-move"), them, plan)
            }
            Outlook::Danger { tempting: square, plan, .. } => {
                (say!(self, "outlook-danger", square), them, plan)
            }
        };
        let plan = match plan {
            Plan::Fork(fork) => {
                let (line, second) = lanes(&fork);
                say!(self, "plan-fork", mark, line, second)
            }
            Plan::ForcedLine(line) => {
                say!(self, "plan-corner", mark, loser = mark.other(), line = lanes(&[line]).0)
            }
        };
        self.paragraph([claim, plan])
    }
}
