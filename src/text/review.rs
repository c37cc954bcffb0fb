//! What the coach says about a finished game, and about each of its moves.

use super::{Text, say};
use crate::coach::{Blame, Grade, Judgement, Mistake, Pattern, Review, Verdict};
use crate::game::{Move, Person};

impl Text {
    pub(crate) fn review(&self, review: &Review, person: Option<Person>) -> String {
        match review {
            Review::KeyMove(mistake) if mistake.blame == Blame::Costliest => {
                self.slipped_away(mistake, person)
            }
            Review::KeyMove(mistake) => self.mistake(mistake, person),
            Review::Punished(_, pattern) => self.how_you_won(*pattern),
            Review::LostFromTheStart(mark) => say!(self, "review-lost-from-start", mark = *mark),
            Review::NobodySlipped => say!(self, "review-nobody-slipped"),
            Review::NoKeyMove => say!(self, "review-no-key-move"),
        }
    }

    /// The reason waits until the player goes to see the move.
    fn slipped_away(&self, costliest: &Mistake, person: Option<Person>) -> String {
        let mv = costliest.mv;
        let how = if person.is_some_and(|person| person.made(&mv)) {
            say!(self, "review-you-slipped-away")
        } else {
            say!(self, "review-slipped-away", mark = mv.mark())
        };
        self.paragraph([how, say!(self, "review-costliest", number = mv.number())])
    }

    /// What the first move of a practice leads to.
    pub(crate) fn verdict(&self, verdict: &Verdict) -> String {
        match verdict.judgement {
            Judgement::Wins => say!(self, "verdict-wins"),
            Judgement::Holds => say!(self, "verdict-holds"),
            Judgement::Loses => say!(self, "verdict-loses"),
            Judgement::HoldsOutLonger => say!(self, "verdict-holds-out"),
            Judgement::Better { chances, old } => {
                let better = say!(self, "verdict-better", chances, old);
                let still = verdict.falls_short.then(|| say!(self, "verdict-better-still"));
                self.paragraph([better].into_iter().chain(still))
            }
            Judgement::AboutTheSame { chances, old } => say!(self, "verdict-same", chances, old),
            Judgement::Worse { chances, old } => say!(self, "verdict-worse", chances, old),
            Judgement::BesideBest { chances, best } => say!(self, "verdict-chances", chances, best),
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
