//! What a move of Ultimate does for its player, in terms that a person can use again.

use super::tried::{Tried, open_pair};
use crate::analysis::tactics::ultimate::{board_line, winning_move};
use crate::rules::ultimate::{Place, Standing, Three};
use crate::rules::{Line, Mark};

/// "They" are the other player, and each `Place` is the small board that the sentence names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    // These are gains, which are worth telling by themselves.
    /// It takes this board, which is the third in a row.
    Wins(Place),
    /// Every reply lets its player win at once.
    LeavesNoSafeMove,
    /// It takes this board, which is the second in a row with room for a third.
    LinesUp(Place),
    /// It takes this board, which was all that they needed.
    BreaksLine(Place),
    Takes(Place),
    /// They needed only this board, and no longer have two in a row there.
    SavesGame(Place),
    Saves(Place),
    /// Every reply lets its player take a board.
    ForcesBoard,
    /// It makes two in a row in this board, which is all that its player needs.
    ThreatensGame(Place),
    /// Every reply gives its player a board or a free choice.
    ForcesGift,
    /// They can take a board, but its player can then take one too.
    Baits,
    Threatens(Place),

    // These are guards, which mean something only beside a move that lacks them.
    /// No reply takes this board, by which they would win.
    GuardsGame(Place),
    /// No reply takes this board, in which they have two in a row.
    KeepsOut(Place),
    /// It gives neither a board nor a free choice.
    GivesNothing,
    /// It sends them to a board that is in no line of boards that they can still make.
    SendsToUselessBoard,
    /// No reply takes a board, or blocks two in a row.
    KeepsThreats,
    /// Nor does any make two in a row.
    LeavesNothingToDo,
}

impl Effect {
    pub(super) fn is_guard(self) -> bool {
        use Effect::*;
        matches!(
            self,
            GuardsGame(_)
                | KeepsOut(_)
                | GivesNothing
                | SendsToUselessBoard
                | KeepsThreats
                | LeavesNothingToDo
        )
    }
}

impl Tried {
    /// Its gains, with the most telling first.
    pub(super) fn gains(&self) -> Vec<Effect> {
        use Effect::*;
        let here = self.place();
        let mut gains = if self.taken_line().is_some() {
            vec![Wins(here), LeavesNoSafeMove, LinesUp(here), BreaksLine(here), Takes(here)]
        } else {
            vec![LeavesNoSafeMove, SavesGame(here), Saves(here)]
        };
        gains.extend([ForcesBoard, ThreatensGame(here), ForcesGift, Baits, Threatens(here)]);
        gains.retain(|&gain| self.has(gain));
        gains
    }

    /// Its guards, with the most telling first.
    pub(super) fn guards(&self) -> Vec<Effect> {
        use Effect::*;
        let their_pairs =
            Place::all().filter(|&place| open_pair(&self.after, self.them(), place).is_some());
        let mut guards = vec![GivesNothing, SendsToUselessBoard, LeavesNothingToDo];
        // There must be something that they might have blocked.
        if Place::all().any(|place| open_pair(&self.after, self.us(), place).is_some()) {
            guards.push(KeepsThreats);
        }
        for place in their_pairs {
            if self.is_last_board_for(self.them(), place) {
                guards.push(GuardsGame(place));
            } else {
                guards.push(KeepsOut(place));
            }
        }
        guards.retain(|&guard| self.has(guard));
        guards.sort();
        guards
    }

    /// Whether `effect` is true of it. The effect may be another move's, on the same board.
    pub(super) fn has(&self, effect: Effect) -> bool {
        use Effect::*;
        let goes_on = self.after.outcome().is_none();
        match effect {
            Wins(place) => self.takes(place) && self.wins(),
            LeavesNoSafeMove => self.forces(|reply| winning_move(&reply.after).is_some()),
            LinesUp(place) => self.takes(place) && self.line_of_boards(effect).is_some(),
            BreaksLine(place) => self.takes(place) && self.is_last_board_for(self.them(), place),
            Takes(place) => self.takes(place),
            SavesGame(place) => self.saves(place) && self.is_last_board_for(self.them(), place),
            Saves(place) => self.saves(place),
            ForcesBoard => self.forces(Self::gives_a_board),
            ThreatensGame(place) => {
                self.threatens(place) && self.is_last_board_for(self.us(), place)
            }
            ForcesGift => self.forces(Self::gives_something),
            Baits => {
                self.gives_a_board() && Self::takings(&self.after).all(|own| own.gives_a_board())
            }
            Threatens(place) => self.threatens(place),

            GuardsGame(place) | KeepsOut(place) => !self.lets_them_take(place),
            GivesNothing => !self.gives_something(),
            SendsToUselessBoard => {
                let is_useless = |place| board_line(&self.after, self.them(), place, 0).is_none();
                goes_on && self.after.sent_to().is_some_and(is_useless)
            }
            KeepsThreats => self.forces(Self::neither_takes_nor_blocks),
            LeavesNothingToDo => {
                self.forces(|reply| reply.neither_takes_nor_blocks() && reply.threat().is_none())
            }
        }
    }

    /// The line of a small board that `effect` speaks of, with the mark that it is for.
    pub(super) fn line(&self, effect: Effect) -> Option<(Mark, Line)> {
        use Effect::*;
        match effect {
            Wins(_) | LinesUp(_) | BreaksLine(_) | Takes(_) => {
                Some((self.us(), self.taken_line()?))
            }
            SavesGame(_) | Saves(_) => Some((self.them(), self.blocked_line()?)),
            ThreatensGame(_) | Threatens(_) => Some((self.us(), self.threat()?)),
            GuardsGame(place) | KeepsOut(place) => {
                Some((self.them(), open_pair(&self.after, self.them(), place)?))
            }
            _ => None,
        }
    }

    /// The line of boards that `effect` speaks of, with the mark that it is for.
    pub(super) fn line_of_boards(&self, effect: Effect) -> Option<(Mark, Three)> {
        use Effect::*;
        let (board, mark, place) = match effect {
            Wins(place) | LinesUp(place) => (&self.after, self.us(), place),
            ThreatensGame(place) => (&self.before, self.us(), place),
            BreaksLine(place) | SavesGame(place) | GuardsGame(place) => {
                (&self.before, self.them(), place)
            }
            _ => return None,
        };
        let line = board_line(board, mark, place, 3).or(board_line(board, mark, place, 2))?;
        Some((mark, line))
    }

    fn takes(&self, place: Place) -> bool {
        self.place() == place && self.taken_line().is_some()
    }

    /// A block saves its board only if they have no other way to take it.
    fn saves(&self, place: Place) -> bool {
        let was_in_danger = open_pair(&self.before, self.them(), place).is_some();
        was_in_danger && open_pair(&self.after, self.them(), place).is_none()
    }

    /// Two in a row is no news in a board that its player could have taken.
    fn threatens(&self, place: Place) -> bool {
        let is_open = self.after.standing(place) == Standing::Open;
        let had_a_pair = open_pair(&self.before, self.us(), place).is_some();
        self.place() == place && is_open && !had_a_pair && self.threat().is_some()
    }

    /// Whether, before it, taking the board at `place` would have won the game for `mark`.
    fn is_last_board_for(&self, mark: Mark, place: Place) -> bool {
        board_line(&self.before, mark, place, 2).is_some()
    }

    fn neither_takes_nor_blocks(&self) -> bool {
        self.taken_line().is_none() && self.blocked_line().is_none()
    }
}
