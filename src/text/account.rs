//! What a move of Ultimate does and what it gives away, a sentence for each.

use super::{Text, say};
use crate::coach::{Account, Effect, Entry, PassedUp, Price};
use crate::rules::Mark;
use crate::rules::ultimate::Place;

impl Text {
    /// The sentences for a good move of `us`. There may be none.
    pub(super) fn account(&self, account: Account, us: Mark) -> Vec<String> {
        let mut sentences: Vec<_> =
            account.effects().map(|effect| self.effect(effect, us)).collect();
        if let Some(price) = account.price {
            sentences.push(say!(self, "at-a-price", price = self.price(price, us)));
        }
        // A bait answers its price, and so comes after it.
        if account.effects().eq([Effect::Baits]) {
            sentences.reverse();
        }
        if account.rivals > 0 {
            sentences.push(say!(self, "others-alike", count = account.rivals));
        }
        if let Some(passed_up) = account.passed_up {
            sentences.push(self.passed_up(passed_up, us));
        }
        sentences
    }

    pub(super) fn effect(&self, effect: Effect, us: Mark) -> String {
        let them = us.other();
        match effect {
            Effect::Wins(place) => say!(self, "effect-wins", us, place),
            Effect::LeavesNoSafeMove => say!(self, "effect-no-safe-move", us, them),
            Effect::LinesUp(place) => say!(self, "effect-lines-up", us, place),
            Effect::BreaksLine(place) => say!(self, "effect-breaks-line", us, them, place),
            Effect::Takes(place) => say!(self, "effect-takes", us, place),
            Effect::SavesGame(place) => say!(self, "effect-saves-game", us, them, place),
            Effect::Saves(place) => say!(self, "effect-saves", us, them, place),
            Effect::ForcesBoard => say!(self, "effect-forces-board", us, them),
            Effect::ThreatensGame(place) => say!(self, "effect-threatens-game", us, place),
            Effect::ForcesGift => say!(self, "effect-forces-gift", us, them),
            Effect::Baits => say!(self, "effect-baits", us, them),
            Effect::Threatens(place) => say!(self, "effect-threatens", us, place),
            Effect::GuardsGame(place) => say!(self, "effect-guards-game", us, them, place),
            Effect::KeepsOut(place) => say!(self, "effect-keeps-out", us, them, place),
            Effect::GivesNothing => say!(self, "effect-nothing", them),
            Effect::SendsToUselessBoard => say!(self, "effect-useless-board", them),
            Effect::KeepsThreats => say!(self, "effect-keeps-threats", us, them),
            Effect::LeavesNothingToDo => say!(self, "effect-nothing-to-do", them),
        }
    }

    /// What a move of `us` gives away.
    pub(super) fn price(&self, price: Price, us: Mark) -> String {
        let them = us.other();
        match price {
            Price::Game(place, Entry::Sent) => say!(self, "price-game", them, place),
            Price::Game(place, Entry::FreeChoice) => say!(self, "price-free-game", them, place),
            Price::Board(place, Entry::Sent) => say!(self, "price-board", them, place),
            Price::Board(place, Entry::FreeChoice) => say!(self, "price-free-board", them, place),
            Price::AnyOfBoards(count) => say!(self, "price-boards", them, count),
            Price::Choice => say!(self, "price-choice", them),
        }
    }

    fn passed_up(&self, PassedUp { square, price }: PassedUp, us: Mark) -> String {
        let them = us.other();
        let place = Place::of(square);
        match price {
            Some(Price::Game(..)) => say!(self, "taking-gives-game", them, place),
            Some(Price::Board(..) | Price::AnyOfBoards(_)) => {
                say!(self, "taking-gives-board", them, place)
            }
            Some(Price::Choice) => say!(self, "taking-gives-choice", them, place),
            None => say!(self, "taking-sends", them, place = Place::within(square)),
        }
    }
}
