//! What the coach says about a finished game, and about each of its moves.

use super::{Text, say};
use crate::analysis::worth::Worth;
use crate::coach::{Fault, Finding, Grade, Graded, Pattern, Review};
use crate::game::{Move, Person};
use crate::rules::Mark;
use crate::solver::Value;

impl Text {
    pub(crate) fn review(&self, review: &Review, person: Option<Person>) -> String {
        let (mv, finding) = match review {
            Review::NoKeyMove => return say!(self, "review-no-key-move"),
            Review::NobodySlipped => return say!(self, "review-nobody-slipped"),
            Review::LostFromTheStart(mark) => {
                return say!(self, "review-lost-from-start", mark = *mark);
            }
            Review::KeyMove { mv, finding, .. } => (mv, *finding),
        };
        let number = mv.number();
        let mark = mv.mark();
        let is_yours = person.is_some_and(|person| person.made(mv));
        let blame = |grade| match (grade, is_yours) {
            (Grade::Losing, true) => say!(self, "review-you-lost", number),
            (Grade::Losing, false) => say!(self, "review-lost", mark, number),
            (Grade::MissedWin, true) => say!(self, "review-you-missed", number),
            (Grade::MissedWin, false) => say!(self, "review-missed", mark, number),
            (_, true) => say!(self, "review-your-mistake", number),
            (_, false) => say!(self, "review-mistake", mark, number),
        };
        match finding {
            Finding::Slipped => say!(self, "puzzle-slipped", square = mv.square),
            Finding::Punished(pattern) => self.how_you_won(pattern),
            Finding::TurningPoint { grade, fault, better } => {
                self.paragraph([blame(grade), self.fault(fault, better, mark)])
            }
            Finding::Lost { better: square, could_win, pattern } => self.paragraph([
                blame(Grade::Losing),
                self.why_it_lost(pattern, mark.other()),
                if could_win {
                    say!(self, "review-would-win", square)
                } else {
                    say!(self, "review-was-safe", square)
                },
            ]),
            Finding::MissedWin { better: square, pattern } => self.paragraph([
                blame(Grade::MissedWin),
                match pattern {
                    Pattern::UnblockedLine => say!(self, "missed-line", square),
                    Pattern::TwoWays => say!(self, "missed-two-ways", square),
                    Pattern::OpenThree => say!(self, "missed-open-three", square),
                    Pattern::NoSafeSquare | Pattern::NeedlessLine | Pattern::NoSafeMove => {
                        say!(self, "review-would-win", square)
                    }
                },
            ]),
        }
    }

    /// What the first move of a practice leads to.
    pub(crate) fn verdict(&self, attempt: &Graded) -> String {
        match attempt.worth() {
            Worth::Proved(Value::Win { .. }) => say!(self, "verdict-wins"),
            Worth::Proved(Value::Draw) => say!(self, "verdict-holds"),
            Worth::Proved(Value::Loss { .. }) => say!(self, "verdict-loses"),
            Worth::Estimated(chances) => {
                say!(self, "verdict-chances", mark = attempt.mv.mark(), chances)
            }
        }
    }

    fn why_it_lost(&self, pattern: Pattern, winner: Mark) -> String {
        match pattern {
            Pattern::UnblockedLine => say!(self, "lost-line", winner),
            Pattern::TwoWays => say!(self, "lost-two-ways", winner),
            Pattern::OpenThree => say!(self, "lost-open-three", winner),
            Pattern::NoSafeSquare => say!(self, "lost-safe-squares", winner),
            Pattern::NeedlessLine => say!(self, "lost-own-line"),
            Pattern::NoSafeMove => say!(self, "lost-line", winner),
        }
    }

    /// What was wrong with a move of `us`, where `square` was better.
    pub(crate) fn fault(
        &self,
        fault: Option<Fault>,
        square: crate::rules::Square,
        us: Mark,
    ) -> String {
        let them = us.other();
        let better = say!(self, "review-looks-better", square);
        match fault {
            Some(Fault::Paid(price)) if price.gives_free_choice() => {
                self.paragraph([say!(self, "sent-to-closed", them), self.price(price, us)])
            }
            Some(Fault::Paid(price)) => self.price(price, us),
            Some(Fault::Lacked(effect)) => self.paragraph([better, self.effect(effect, us)]),
            Some(Fault::Allowed { reply, effect }) => self
                .paragraph([say!(self, "allows-reply", square = reply), self.effect(effect, them)]),
            None => better,
        }
    }

    pub(super) fn how_you_won(&self, pattern: Pattern) -> String {
        match pattern {
            Pattern::UnblockedLine => say!(self, "won-line"),
            Pattern::TwoWays => say!(self, "won-two-ways"),
            Pattern::OpenThree => say!(self, "won-open-three"),
            Pattern::NoSafeSquare => say!(self, "won-safe-squares"),
            Pattern::NeedlessLine => say!(self, "won-own-line"),
            Pattern::NoSafeMove => say!(self, "won-no-safe-move"),
        }
    }

    /// Such as `Move 2: O, row 3, column 3, losing move`.
    pub(crate) fn move_name(&self, mv: &Move, grade: Option<Grade>) -> String {
        let name =
            say!(self, "move-name", number = mv.number(), mark = mv.mark(), square = mv.square);
        self.labels([name].into_iter().chain(grade.and_then(|grade| self.grade(grade))))
    }

    pub(crate) fn grade(&self, grade: Grade) -> Option<String> {
        match grade {
            Grade::Ok => None,
            Grade::Mistake => Some(say!(self, "grade-mistake")),
            Grade::MissedWin => Some(say!(self, "grade-missed-win")),
            Grade::Losing => Some(say!(self, "grade-losing")),
        }
    }
}
