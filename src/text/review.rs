//! What the coach says about a finished game, and about each of its moves.

use super::{Text, say};
use crate::coach::{Finding, Grade, Pattern, Review};
use crate::game::{Move, Person};
use crate::rules::Mark;
use crate::solver::Value;

impl Text {
    pub(crate) fn review(&self, review: &Review, person: Option<Person>) -> String {
        let (mv, finding, proof) = match review {
            Review::NobodySlipped => return say!(self, "review-nobody-slipped"),
            Review::LostFromTheStart(mark) => {
                return say!(self, "review-lost-from-start", mark = *mark);
            }
            Review::KeyMove { mv, finding, proof } => (mv, *finding, proof),
        };
        let (number, mark, pattern) = (mv.number(), mv.mark(), Pattern::of(&proof.sequence));
        let is_yours = person.is_some_and(|person| person.made(mv));
        match finding {
            Finding::Slipped => say!(self, "puzzle-slipped", square = mv.square),
            Finding::Punished(pattern) => self.how_you_won(pattern),
            Finding::Lost { better: square, could_win } => self.paragraph([
                if is_yours {
                    say!(self, "review-you-lost", number)
                } else {
                    say!(self, "review-lost", mark, number)
                },
                self.why_it_lost(pattern, mark.other()),
                if could_win {
                    say!(self, "review-would-win", square)
                } else {
                    say!(self, "review-was-safe", square)
                },
            ]),
            Finding::MissedWin { better: square } => self.paragraph([
                if is_yours {
                    say!(self, "review-you-missed", number)
                } else {
                    say!(self, "review-missed", mark, number)
                },
                match pattern {
                    Pattern::UnblockedLine => say!(self, "missed-line", square),
                    Pattern::TwoWays => say!(self, "missed-two-ways", square),
                    Pattern::OpenThree => say!(self, "missed-open-three", square),
                    Pattern::NoSafeSquare | Pattern::NeedlessLine => {
                        say!(self, "review-would-win", square)
                    }
                },
            ]),
        }
    }

    pub(crate) fn verdict(&self, value: Value) -> String {
        match value {
            Value::Win { .. } => say!(self, "verdict-wins"),
            Value::Draw => say!(self, "verdict-holds"),
            Value::Loss { .. } => say!(self, "verdict-loses"),
        }
    }

    fn why_it_lost(&self, pattern: Pattern, winner: Mark) -> String {
        match pattern {
            Pattern::UnblockedLine => say!(self, "lost-line", winner),
            Pattern::TwoWays => say!(self, "lost-two-ways", winner),
            Pattern::OpenThree => say!(self, "lost-open-three", winner),
            Pattern::NoSafeSquare => say!(self, "lost-safe-squares", winner),
            Pattern::NeedlessLine => say!(self, "lost-own-line"),
        }
    }

    pub(super) fn how_you_won(&self, pattern: Pattern) -> String {
        match pattern {
            Pattern::UnblockedLine => say!(self, "won-line"),
            Pattern::TwoWays => say!(self, "won-two-ways"),
            Pattern::OpenThree => say!(self, "won-open-three"),
            Pattern::NoSafeSquare => say!(self, "won-safe-squares"),
            Pattern::NeedlessLine => say!(self, "won-own-line"),
        }
    }

    /// Such as `Move 2: O, row 3, column 3, losing move`.
    pub(crate) fn move_name(&self, mv: &Move, grade: Option<Grade>) -> String {
        let (number, mark, square) = (mv.number(), mv.mark(), mv.square);
        let name = say!(self, "move-name", number, mark, square);
        self.labels([name].into_iter().chain(grade.and_then(|grade| self.grade(grade))))
    }

    pub(crate) fn grade(&self, grade: Grade) -> Option<String> {
        match grade {
            Grade::Ok => None,
            Grade::MissedWin => Some(say!(self, "grade-missed-win")),
            Grade::Losing => Some(say!(self, "grade-losing")),
        }
    }
}
