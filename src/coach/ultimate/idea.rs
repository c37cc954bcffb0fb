//! What a good move of Ultimate does, in terms that a person can use again.

use super::tried::Tried;
use crate::analysis::tactics::ultimate::{board_line, takings, winning_move, wins, would_take};
use crate::rules::ultimate::{Place, Ultimate};
use crate::rules::{Line, Mark, Square};

/// "They" are the other player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Idea {
    /// This line, like those of `LinesUp` and `BreaksLine`, is one of boards.
    Wins(Line),
    /// Every move lets them win.
    CannotStop,
    /// Every reply lets the player win.
    Corners,

    LinesUp(Line),
    BreaksLine(Line),
    Takes(Line),
    /// They can take a board in return.
    Trades(Line),
    Saves(Line),

    /// Every reply, in the board that it sends them to, gives the player this.
    ForcesBoard,
    ForcesChoice,
    /// Another move would have let them complete this line, and win by it.
    GuardsGame(Line),

    Threatens(Line),
    KeepsOut(Line),
    Centre,
    Harmless,
    NothingToTake,
    EmptyChoice,

    /// With each of these, they can complete this line and take its board.
    UselessGift(Line),
    Baits(Line),
    BuysChoice(Line),
    MustGive,
    LoneGift(Line),
    Sacrifices(Line),
}

impl Idea {
    /// `square` is one of the best moves. One that only fills the last square has no idea.
    pub(in crate::coach) fn of(board: &Ultimate, square: Square) -> Option<Self> {
        let mv = Tried::new(board, square)?;
        let idea = mv.decides().or_else(|| mv.takes()).or_else(|| mv.forces());
        idea.or_else(|| mv.gives())
            .or_else(|| mv.after.outcome().is_none().then(|| mv.quiet_move()))
    }

    /// The line that it speaks of, with the mark that it is for.
    pub(in crate::coach) fn line(self, us: Mark) -> Option<(Mark, Line)> {
        use Idea::*;
        match self {
            Wins(line) | LinesUp(line) | Takes(line) | Trades(line) | Threatens(line) => {
                Some((us, line))
            }
            BreaksLine(line) | Saves(line) | GuardsGame(line) | KeepsOut(line)
            | UselessGift(line) | Baits(line) | BuysChoice(line) | LoneGift(line)
            | Sacrifices(line) => Some((us.other(), line)),
            CannotStop | Corners | ForcesBoard | ForcesChoice | Centre | Harmless
            | NothingToTake | EmptyChoice | MustGive => None,
        }
    }

    /// The small board that it speaks of, as the idea of a move on `square`.
    pub(crate) fn place(self, square: Square) -> Place {
        use Idea::*;
        match self {
            ForcesBoard | ForcesChoice | Harmless | NothingToTake => Place::within(square),
            GuardsGame(line) | KeepsOut(line) | UselessGift(line) | Baits(line)
            | BuysChoice(line) | LoneGift(line) | Sacrifices(line) => Place::of(line.first()),
            _ => Place::of(square),
        }
    }
}

impl Tried {
    fn decides(&self) -> Option<Idea> {
        if wins(&self.before, self.square) {
            board_line(&self.after, self.before.turn(), Place::of(self.square), 3).map(Idea::Wins)
        } else if winning_move(&self.after).is_some() {
            Some(Idea::CannotStop)
        } else {
            self.every_reply(|reply| winning_move(&reply.after).is_some()).then_some(Idea::Corners)
        }
    }

    fn takes(&self) -> Option<Idea> {
        let (us, them, small) = (self.before.turn(), self.after.turn(), Place::of(self.square));
        let Some(line) = self.taken_line() else {
            let is_a_gap =
                |own| self.after.get(own).is_none() && would_take(&self.after, them, own);
            return self.blocked_line().filter(|_| !small.squares().any(is_a_gap)).map(Idea::Saves);
        };
        let lines_up = board_line(&self.after, us, small, 2).map(Idea::LinesUp);
        let breaks = board_line(&self.before, them, small, 2).map(Idea::BreaksLine);
        let plain = if self.gives_a_board() { Idea::Trades(line) } else { Idea::Takes(line) };
        lines_up.or(breaks).or(Some(plain))
    }

    fn forces(&self) -> Option<Idea> {
        match self.after.sent_to() {
            Some(_) if self.every_reply(Self::gives_a_board) => Some(Idea::ForcesBoard),
            Some(_) if self.every_reply(Self::gives_free_choice) => Some(Idea::ForcesChoice),
            _ => self.denied(|reply| wins(&reply.before, reply.square)).map(Idea::GuardsGame),
        }
    }

    /// The line of a board that they are kept out of, and could have taken after another move.
    fn denied(&self, matters: impl Fn(&Self) -> bool) -> Option<Line> {
        let is_denied = |reply: &Self| {
            self.after.sent_to().is_some_and(|sent_to| sent_to != Place::of(reply.square))
        };
        let replies = |other: Self| {
            takings(&other.after).into_iter().filter_map(move |own| Self::new(&other.after, own))
        };
        let mut replies = Self::all(&self.before).flat_map(replies);
        replies.find(|reply| is_denied(reply) && matters(reply))?.taken_line()
    }

    fn gives(&self) -> Option<Idea> {
        let gifts: Vec<Self> =
            Self::all(&self.after).filter(|own| own.taken_line().is_some()).collect();
        let (line, them) = (gifts.first()?.taken_line()?, self.after.turn());
        let lines_up = |count| {
            gifts
                .iter()
                .any(|gift| board_line(&gift.after, them, Place::of(gift.square), count).is_some())
        };
        Some(if !lines_up(1) {
            Idea::UselessGift(line)
        } else if gifts.iter().all(Self::gives_a_board) {
            Idea::Baits(line)
        } else if gifts.iter().all(Self::gives_free_choice) {
            Idea::BuysChoice(line)
        } else if Self::all(&self.before).all(|other| other.gives_a_board()) {
            Idea::MustGive
        } else if !lines_up(2) {
            Idea::LoneGift(line)
        } else {
            Idea::Sacrifices(line)
        })
    }

    fn quiet_move(&self) -> Idea {
        let chooses_centre =
            self.before.playable_boards().count() > 1 && Place::of(self.square) == Place::CENTRE;
        match (self.threat(), self.denied(|_| true)) {
            (Some(line), _) => Idea::Threatens(line),
            (_, Some(line)) => Idea::KeepsOut(line),
            _ if chooses_centre => Idea::Centre,
            _ if self.after.sent_to().is_none() => Idea::EmptyChoice,
            _ if self.every_reply(|reply| reply.threat().is_none()) => Idea::Harmless,
            _ => Idea::NothingToTake,
        }
    }
}
