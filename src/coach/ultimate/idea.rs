//! What a good move of Ultimate does, in terms that a person can use again.

use super::tried::Tried;
use crate::analysis::tactics::ultimate::{board_line, takings, winning_move, wins, would_take};
use crate::rules::ultimate::{Place, Three, Ultimate};
use crate::rules::{Line, Mark, Square};

/// "They" are the
/// other player. A `Line` is the one that the board draws, and is in a small board unless it says
/// so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Idea {
    // These decide the game.
    /// It completes this line of boards.
    Wins(Three),
    /// Every move lets them win.
    CannotStop,
    /// Every reply lets the player win.
    LeavesNoSafeMove,

    // These take or save a board.
    /// It takes a second board in this line of boards.
    LinesUp(Three),
    /// It takes the board that they lacked in this line of boards.
    BreaksLine(Three),
    Takes(Line),
    /// It takes a board, and they can take one in return.
    Trades(Line),
    Saves(Line),

    // These leave them no good reply.
    /// Every reply, in the board that it sends them to, lets the player take a board.
    ForcesBoard,
    /// Every reply there gives the player a free choice.
    ForcesChoice,
    /// Another move would have let them complete this line, and win by it.
    GuardsGame(Line),

    // These are quiet moves.
    Threatens(Line),
    /// Another move would have let them complete this line.
    KeepsOut(Line),
    /// It uses a free choice to play in the centre board.
    Centre,
    /// It sends them where they cannot even make two in a row.
    Harmless,
    NothingToTake,
    /// It gives them a free choice, with which they can take nothing.
    EmptyChoice,

    // These let them complete a line and take its board, and say why that does not matter.
    /// The board is in no line of boards that they can still make.
    UselessGift(Line),
    /// Taking it lets the player take one back.
    Baits(Line),
    /// Taking it gives the player a free choice.
    BuysChoice(Line),
    /// Every move gives them a board.
    MustGive,
    /// It would not give them two boards in a row.
    LoneGift(Line),
    /// It would, but that does not win yet.
    Sacrifices(Line),
}

impl Idea {
    /// `square` is one of the best moves. One that only fills the last square has no idea.
    pub(in crate::coach) fn of(board: &Ultimate, square: Square) -> Option<Self> {
        let mv = Tried::new(board, square)?;
        let idea = mv
            .idea_that_decides()
            .or_else(|| mv.idea_that_takes_or_saves())
            .or_else(|| mv.idea_that_forces_or_guards())
            .or_else(|| mv.idea_that_gives());
        if idea.is_none() && mv.after.outcome().is_none() {
            return Some(mv.quiet_move());
        }
        idea
    }

    /// The line that it speaks of, with the mark that it is for.
    pub(in crate::coach) fn line(self, us: Mark) -> Option<(Mark, Line)> {
        use Idea::*;
        match self {
            Wins(_) | LinesUp(_) | BreaksLine(_) => None,
            Takes(line) | Trades(line) | Threatens(line) => Some((us, line)),
            Saves(line) | GuardsGame(line) | KeepsOut(line) | UselessGift(line) | Baits(line)
            | BuysChoice(line) | LoneGift(line) | Sacrifices(line) => Some((us.other(), line)),
            CannotStop | LeavesNoSafeMove | ForcesBoard | ForcesChoice | Centre | Harmless
            | NothingToTake | EmptyChoice | MustGive => None,
        }
    }

    /// The line of boards that it speaks of, with the mark that it is for.
    pub(in crate::coach) fn line_of_boards(self, us: Mark) -> Option<(Mark, Three)> {
        match self {
            Self::Wins(line) | Self::LinesUp(line) => Some((us, line)),
            Self::BreaksLine(line) => Some((us.other(), line)),
            _ => None,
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

/// Each of these gives an idea from one group of [`Idea`], if the move has one.
impl Tried {
    fn idea_that_decides(&self) -> Option<Idea> {
        if wins(&self.before, self.square) {
            board_line(&self.after, self.before.turn(), Place::of(self.square), 3).map(Idea::Wins)
        } else if winning_move(&self.after).is_some() {
            Some(Idea::CannotStop)
        } else if self.every_reply(|reply| winning_move(&reply.after).is_some()) {
            Some(Idea::LeavesNoSafeMove)
        } else {
            None
        }
    }

    fn idea_that_takes_or_saves(&self) -> Option<Idea> {
        let Some(taken) = self.taken_line() else { return self.idea_that_saves() };
        let us = self.before.turn();
        let small = Place::of(self.square);
        Some(if let Some(line) = board_line(&self.after, us, small, 2) {
            Idea::LinesUp(line)
        } else if let Some(line) = board_line(&self.before, us.other(), small, 2) {
            Idea::BreaksLine(line)
        } else if self.gives_a_board() {
            Idea::Trades(taken)
        } else {
            Idea::Takes(taken)
        })
    }

    /// A block saves its board only if they have no other way to take it.
    fn idea_that_saves(&self) -> Option<Idea> {
        let blocked = self.blocked_line()?;
        let them = self.after.turn();
        let still_takes =
            |square| self.after.get(square).is_none() && would_take(&self.after, them, square);
        if Place::of(self.square).squares().any(still_takes) {
            return None;
        }
        Some(Idea::Saves(blocked))
    }

    fn idea_that_forces_or_guards(&self) -> Option<Idea> {
        self.after.sent_to()?;
        if self.every_reply(Self::gives_a_board) {
            Some(Idea::ForcesBoard)
        } else if self.every_reply(Self::gives_free_choice) {
            Some(Idea::ForcesChoice)
        } else {
            self.line_kept_from_them(|reply| wins(&reply.before, reply.square))
                .map(Idea::GuardsGame)
        }
    }

    /// A line in a board that they are kept out of. After another move they could have completed
    /// it, by a reply that passes `matters`.
    fn line_kept_from_them(&self, matters: impl Fn(&Self) -> bool) -> Option<Line> {
        let sent_to = self.after.sent_to()?;
        for other in Self::all(&self.before) {
            for square in takings(&other.after) {
                let reply = Self::new(&other.after, square)?;
                if Place::of(square) != sent_to && matters(&reply) {
                    return reply.taken_line();
                }
            }
        }
        None
    }

    fn idea_that_gives(&self) -> Option<Idea> {
        let them = self.after.turn();
        let gifts: Vec<Self> = Self::all(&self.after)
            .filter(|reply| reply.taken_line().is_some())
            .collect();
        let line = gifts.first()?.taken_line()?;
        // Whether some gift would leave them with so many boards in a line that they can still
        // make.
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
        if let Some(line) = self.threat() {
            Idea::Threatens(line)
        } else if let Some(line) = self.line_kept_from_them(|_| true) {
            Idea::KeepsOut(line)
        } else if chooses_centre {
            Idea::Centre
        } else if self.after.sent_to().is_none() {
            Idea::EmptyChoice
        } else if self.every_reply(|reply| reply.threat().is_none()) {
            Idea::Harmless
        } else {
            Idea::NothingToTake
        }
    }
}
