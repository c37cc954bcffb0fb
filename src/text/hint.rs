//! Hints and the steps of a proof, in words that a ten-year-old can follow.

use super::arguments::Lane;
use super::{Text, say};
use crate::coach::{Account, Claim, Event, Hint, Proof, Reason, Step};
use crate::solver::Value;

impl Text {
    pub(crate) fn hint(&self, hint: &Hint) -> String {
        let Hint { square, board, worth, .. } = *hint;
        let us = board.turn();
        let them = us.other();
        let lines: Vec<_> = hint
            .reason
            .lines(&board, square)
            .into_iter()
            .map(|(_, line)| line)
            .collect();
        let (line, second) = Lane::first_two(&lines);
        match hint.reason {
            Reason::Wins(_) => say!(self, "hint-wins", square, line),
            Reason::LeavesOnlyLines => say!(self, "hint-leaves-only-lines", square, them),
            Reason::MustComplete(_) => say!(self, "hint-must-complete", square, us, line),
            Reason::LastSquare => say!(self, "hint-last-square", square),
            Reason::NoLinesLeft => say!(self, "hint-no-lines-left", square),
            Reason::Forks(_) => say!(self, "hint-forks", square, them, line, second),
            Reason::Blocks(_) => say!(self, "hint-blocks", square, them, line),
            Reason::TakesForkSquare(_) => say!(self, "hint-takes-fork", square, them, line, second),
            Reason::StopsFork(_) => say!(self, "hint-stops-fork", square, them, line),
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
            Reason::LeavesTrap(_) => say!(self, "hint-leaves-trap", square, them, line),
            Reason::NeverALine => say!(self, "hint-never-a-line", square, us, them),
            Reason::OnOneLine(_) => say!(self, "hint-on-one-line", square, us, line),
            Reason::KeepsApart => say!(self, "hint-keeps-apart", square, us),
            Reason::NoLineYet => say!(self, "hint-no-line-yet", square, us),
            Reason::Ultimate(account) => {
                let verdict = match worth.proved() {
                    None => say!(self, "hint-looks-best", square),
                    Some(Value::Win { .. }) => say!(self, "hint-forces-win", square),
                    Some(Value::Draw) => say!(self, "hint-holds-draw", square),
                    Some(Value::Loss { .. }) => say!(self, "hint-resists", square),
                };
                self.paragraph([verdict].into_iter().chain(self.account(account, us)))
            }
        }
    }

    /// What is being proved.
    pub(crate) fn claim(&self, proof: &Proof) -> String {
        let first = proof.first_move();
        let mark = proof.winner();
        match proof.claim {
            Claim::Decided => say!(self, "proof-wins", mark),
            Claim::WouldHaveWon => say!(self, "review-would-win", square = first.square),
            Claim::Tempting => say!(self, "proof-tempting", square = first.square),
            Claim::LostTheGame | Claim::AllowsWin => {
                say!(self, "proof-lost", number = first.number(), mark)
            }
        }
    }

    pub(crate) fn step(&self, proof: &Proof, step: &Step) -> String {
        let Some((mv, event)) = step.event else { return self.claim(proof) };
        let mark = mv.mark();
        let them = mark.other();
        match event {
            Event::Wins(line) => say!(self, "step-wins", mark, line = Lane::of(line)),
            Event::Forks(fork) => {
                let (line, second) = Lane::first_two(&fork);
                say!(self, "step-forks", mark, line, second)
            }
            Event::BlocksOnlyOne(line) => {
                say!(self, "step-blocks-one", mark, line = Lane::of(line))
            }
            Event::BlocksAndThreatens(line) => {
                say!(self, "step-blocks-and-threatens", mark, line = Lane::of(line))
            }
            Event::Blocks(line) => say!(self, "step-blocks", mark, line = Lane::of(line)),
            Event::Threatens(line) => say!(self, "step-threatens", mark, line = Lane::of(line)),
            Event::BuildsTwo(lines) => {
                let (line, second) = Lane::first_two(&lines);
                say!(self, "step-builds-two", mark, line, second)
            }
            Event::Builds(line) => say!(self, "step-builds", mark, line = Lane::of(line)),
            Event::DoesItsBest => say!(self, "step-best", mark),
            Event::MustComplete(line) => say!(self, "step-loses", mark, line = Lane::of(line)),
            Event::LeavesSafeSquares(count) => say!(self, "step-safe", mark, them, count),
            Event::Ultimate(account) if account == Account::default() => {
                say!(self, "step-best", mark)
            }
            Event::Ultimate(account) => self.paragraph(self.account(account, mark)),
        }
    }
}
