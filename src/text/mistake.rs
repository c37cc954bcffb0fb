//! What the coach says of a move that was wrong.

use super::arguments::Lane;
use super::{Text, say};
use crate::coach::{Allowed, Better, Blame, Cause, Effect, Fault, Grade, Mistake, Pattern, Slip};
use crate::game::Person;
use crate::rules::Mark;
use crate::solver::Value;

impl Text {
    /// What is held against it, and then why.
    pub(crate) fn mistake(&self, mistake: &Mistake, person: Option<Person>) -> String {
        let us = mistake.mv.mark();
        let mut sentences = vec![self.blame(mistake, person)];
        let better = mistake.better.map(|better| self.better(better));
        if let Blame::DidNotBlock { lost_at: Some(number), .. } = mistake.blame {
            // On Ultimate, this says which small board the line is in.
            if let Some(Cause::Ultimate(Fault::Paid(price))) = mistake.cause {
                sentences.push(self.price(price, us));
            }
            sentences.push(say!(self, "review-already-lost", number));
            return self.paragraph(sentences);
        }
        match mistake.cause {
            Some(Cause::Allowed(pattern)) => {
                sentences.push(self.win_allowed(pattern, us.other()));
                sentences.extend(better);
            }
            Some(Cause::Missed(pattern)) => {
                let missed = mistake.better.map(|better| self.win_missed(pattern, better));
                sentences.extend(missed);
            }
            Some(Cause::Ultimate(fault @ Fault::Lacked(_))) => {
                sentences.extend(better);
                sentences.push(self.fault(fault, us));
            }
            Some(Cause::Ultimate(fault)) => sentences.push(self.fault(fault, us)),
            None => sentences.extend(better),
        }
        self.paragraph(sentences)
    }

    pub(crate) fn slip(&self, slip: &Slip) -> String {
        let us = slip.mv.mark();
        let them = us.other();
        let allowed = match slip.allowed {
            Allowed::Win(pattern) => self.win_allowed(pattern, them),
            Allowed::Block(line) => say!(self, "slip-block", them, line = Lane::of(line)),
            Allowed::Time => say!(self, "slip-time", them),
            Allowed::Draw => say!(self, "slip-draw", them),
            Allowed::Ultimate(fault) => self.fault(fault, us),
        };
        self.paragraph([say!(self, "puzzle-slipped", square = slip.mv.square), allowed])
    }

    fn blame(&self, mistake: &Mistake, person: Option<Person>) -> String {
        let number = mistake.mv.number();
        let mark = mistake.mv.mark();
        let is_yours = person.is_some_and(|person| person.made(&mistake.mv));
        // A win at once that was passed up is no estimate, whatever the move's own worth is.
        let blame = match (mistake.blame, mistake.cause) {
            (
                Blame::Graded(Grade::Mistake),
                Some(Cause::Ultimate(Fault::Lacked(Effect::Wins(_)))),
            ) => Blame::Graded(Grade::MissedWin),
            (blame, _) => blame,
        };
        match (blame, is_yours) {
            (Blame::DidNotBlock { line, .. }, true) => {
                say!(self, "review-you-did-not-block", number, line = Lane::of(line))
            }
            (Blame::DidNotBlock { line, .. }, false) => {
                say!(self, "review-did-not-block", mark, number, line = Lane::of(line))
            }
            (Blame::LostTheGame, true) => say!(self, "review-you-lost", number),
            (Blame::LostTheGame, false) => say!(self, "review-lost", mark, number),
            (Blame::Graded(Grade::Losing), true) => say!(self, "review-your-losing-move", number),
            (Blame::Graded(Grade::Losing), false) => say!(self, "review-losing-move", mark, number),
            (Blame::Graded(Grade::MissedWin), true) => say!(self, "review-you-missed", number),
            (Blame::Graded(Grade::MissedWin), false) => say!(self, "review-missed", mark, number),
            (Blame::Graded(_), true) => say!(self, "review-your-mistake", number),
            (Blame::Graded(_), false) => say!(self, "review-mistake", mark, number),
            (Blame::Costliest, _) => say!(self, "review-costliest", number),
        }
    }

    fn better(&self, Better { square, worth }: Better) -> String {
        match worth.proved() {
            Some(Value::Win { .. }) => say!(self, "review-would-win", square),
            Some(Value::Draw) => say!(self, "review-was-safe", square),
            Some(Value::Loss { .. }) => say!(self, "review-would-hold-out", square),
            None => say!(self, "review-looks-better", square),
        }
    }

    fn win_allowed(&self, pattern: Pattern, winner: Mark) -> String {
        match pattern {
            Pattern::UnblockedLine => say!(self, "lost-line", winner),
            Pattern::TwoWays => say!(self, "lost-two-ways", winner),
            Pattern::OpenThree => say!(self, "lost-open-three", winner),
            Pattern::NoSafeSquare => say!(self, "lost-safe-squares", winner),
            Pattern::NeedlessLine => say!(self, "lost-own-line"),
            Pattern::NoSafeMove => say!(self, "lost-by-force", winner),
        }
    }

    fn win_missed(&self, pattern: Pattern, better: Better) -> String {
        let square = better.square;
        match pattern {
            Pattern::UnblockedLine => say!(self, "missed-line", square),
            Pattern::TwoWays => say!(self, "missed-two-ways", square),
            Pattern::OpenThree => say!(self, "missed-open-three", square),
            Pattern::NoSafeSquare | Pattern::NeedlessLine | Pattern::NoSafeMove => {
                self.better(better)
            }
        }
    }

    /// What was wrong with a move of `us` on Ultimate.
    pub(crate) fn fault(&self, fault: Fault, us: Mark) -> String {
        let them = us.other();
        match fault {
            Fault::Paid(price) if price.gives_free_choice() => {
                self.paragraph([say!(self, "sent-to-closed", them), self.price(price, us)])
            }
            Fault::Paid(price) => self.price(price, us),
            Fault::Lacked(effect) => self.effect(effect, us),
            Fault::Allowed { reply, effect } => {
                let allows = say!(self, "allows-reply", square = reply);
                self.paragraph([allows, self.effect(effect, them)])
            }
        }
    }
}
