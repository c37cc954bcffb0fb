//! What the coach says about a finished game, and about each of its moves.

use super::{Text, say};
use crate::coach::{Finding, Grade, Review};
use crate::game::{Move, Person};

impl Text {
    pub(crate) fn review(&self, review: &Review, person: Option<Person>) -> String {
        let (mv, finding) = match *review {
            Review::NobodySlipped => return say!(self, "review-nobody-slipped"),
            Review::LostFromTheStart(mark) => return say!(self, "review-lost-from-start", mark),
            Review::KeyMove { mv, finding, .. } => (mv, finding),
        };
        let (number, square, mark) = (mv.number(), mv.square, mv.mark());
        let is_yours = person.is_some_and(|person| person.made(&mv));
        let what = match finding {
            Finding::Slipped => say!(self, "puzzle-slipped", square),
            Finding::Settled if mv.ends_the_game() => {
                say!(self, "review-finished", number, square)
            }
            Finding::Settled => say!(self, "review-settled", number, square),
            Finding::Lost { .. } if is_yours => say!(self, "review-you-lost", number, square),
            Finding::Lost { .. } => say!(self, "review-lost", mark, number, square),
            Finding::MissedWin { .. } if is_yours => {
                say!(self, "review-you-missed", number, square)
            }
            Finding::MissedWin { .. } => say!(self, "review-missed", mark, number, square),
        };
        let instead = finding.better().map(|square| match finding {
            Finding::Lost { could_win: false, .. } => say!(self, "review-was-safe", square),
            _ => say!(self, "review-would-win", square),
        });
        let habit = match finding {
            Finding::MissedWin { overlooked: count @ 1.., .. } => {
                Some(say!(self, "review-overlooked", mark, count))
            }
            _ => None,
        };
        self.paragraph([Some(what), instead, habit].into_iter().flatten())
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
