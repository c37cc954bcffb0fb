//! What was wrong with a move of Ultimate: the plainest difference between it and a better one.

use super::effect::Effect;
use super::price::{Entry, Price};
use super::tried::Tried;
use crate::coach::drawing::Drawing;
use crate::rules::Square;
use crate::rules::ultimate::Ultimate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// It gave away what the better move did not.
    Paid(Price),
    /// The better move had this effect, and it did not.
    Lacked(Effect),
    /// The best reply has this effect, which no reply to the better move has.
    Allowed { reply: Square, effect: Effect },
}

/// A move, one that was better, and the best reply to the first.
#[derive(Clone, Copy)]
pub(in crate::coach) struct Comparison {
    pub(in crate::coach) played: Square,
    pub(in crate::coach) better: Square,
    /// There is none if the move ended the game.
    pub(in crate::coach) reply: Option<Square>,
}

impl Fault {
    /// Every fault that is true, with the most telling first.
    pub(in crate::coach) fn all(board: &Ultimate, comparison: Comparison) -> Vec<Self> {
        let played = Tried::new(board, comparison.played);
        let better = Tried::new(board, comparison.better);
        let reply = comparison.reply.map(|square| Tried::new(&played.after, square));

        let mut faults = Vec::new();
        faults.extend(needless_price(&played, &better).map(Self::Paid));
        if let Some(reply) = reply {
            let is_needless = |&gain: &Effect| !better.replies().any(|other| other.has(gain));
            let gains = reply.gains().into_iter().filter(is_needless);
            faults.extend(gains.map(|effect| Self::Allowed { reply: reply.square, effect }));
        }
        let effects = better.gains().into_iter().chain(better.guards());
        faults.extend(effects.filter(|&effect| !played.has(effect)).map(Self::Lacked));
        faults.sort_by_key(|fault| fault.weight());
        faults
    }

    fn weight(self) -> Weight {
        use Effect::*;
        let effect = match self {
            Self::Paid(Price::Game(..)) => return Weight::Game,
            Self::Paid(Price::Board(..) | Price::AnyOfBoards(_)) => return Weight::Board,
            Self::Paid(Price::Choice) => return Weight::Initiative,
            Self::Lacked(effect) | Self::Allowed { effect, .. } => effect,
        };
        match (self, effect) {
            (Self::Lacked(_), Wins(_)) => Weight::WinAtOnce,
            (_, Wins(_) | LeavesNoSafeMove) => Weight::Game,
            (_, LinesUp(_) | BreaksLine(_) | Takes(_) | SavesGame(_)) => Weight::Board,
            (_, Saves(_) | ForcesBoard | ThreatensGame(_) | ForcesGift) => Weight::Initiative,
            (_, Baits | Threatens(_)) => Weight::Threat,
            _ => Weight::Guard,
        }
    }

    /// What it speaks of, as the fault of `played` on `board`.
    pub(in crate::coach) fn drawing(
        self,
        board: &Ultimate,
        played: Square,
        better: Square,
    ) -> Drawing {
        let played = Tried::new(board, played);
        let of_effect = |mv: Tried, effect| Drawing {
            lines: mv.line(effect).into_iter().collect(),
            line_of_boards: mv.line_of_boards(effect),
        };
        match self {
            Self::Paid(price) => Drawing {
                lines: played.lines_given(price),
                line_of_boards: played.line_of_boards_given(price),
            },
            Self::Lacked(effect) => of_effect(Tried::new(board, better), effect),
            Self::Allowed { reply, effect } => of_effect(Tried::new(&played.after, reply), effect),
        }
    }
}

/// What is at stake in a fault. The first weighs most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    WinAtOnce,
    Game,
    Board,
    Initiative,
    Threat,
    Guard,
}

/// The price of `played`, if `better` does not pay it too.
fn needless_price(played: &Tried, better: &Tried) -> Option<Price> {
    let price = played.price()?;
    let is_needless = match price {
        Price::Game(..) => !matches!(better.price(), Some(Price::Game(..))),
        Price::Board(place, Entry::Sent) => !better.lets_them_take(place),
        _ => !better.gives_free_choice(),
    };
    is_needless.then_some(price)
}
