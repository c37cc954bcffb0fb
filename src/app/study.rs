//! Looking at a game with the coach. Nothing here changes the game, the score or the save.

use std::sync::atomic::AtomicBool;

use eframe::egui::Context;

use super::thinking::{Question, Thinking};
use crate::cache::AnalysisCache;
use crate::coach::{self, Hint, Review};
use crate::game::{Game, Person};
use crate::series::Round;
use crate::solver::Interrupted;

#[derive(Default)]
pub(crate) struct Study {
    /// How many of the game's moves are on show, while that is not all of them.
    pub(crate) looking_at: Option<usize>,
    pub(crate) wants_hint: bool,
    /// Show me: of the hint if there is one, and else of the review.
    pub(crate) wants_sequence: bool,
    pub(crate) cache: AnalysisCache,
    pub(crate) coach: Thinking<ForCoach>,
}

impl Study {
    /// Returns to the game as it now stands.
    pub(crate) fn start_over(&mut self, game: &Game) {
        let is_new = *game == Game::new(game.board().variant());
        let cache = if is_new { AnalysisCache::default() } else { self.cache.clone() };
        *self = Self { cache, ..Self::default() };
    }

    pub(crate) fn shown_moves(&self, game: &Game) -> usize {
        self.looking_at.unwrap_or(game.played().len())
    }

    pub(crate) fn look_at(&mut self, moves: usize, game: &Game) {
        self.looking_at = (moves < game.played().len()).then_some(moves);
        (self.wants_hint, self.wants_sequence) = (false, false);
    }

    /// Sets the coach to work on whatever is to be shown.
    pub(crate) fn think(&mut self, ctx: &Context, round: &Round, show_values: bool) {
        let game = &round.game;
        let question = ForCoach {
            game: game.clone(),
            person: round.person(),
            puzzler: round.puzzler(),
            shown_moves: self.shown_moves(game),
            wants_hint: self.wants_hint,
            wants_values: show_values || game.board().outcome().is_some(),
            cache: self.cache.clone(),
        };
        self.coach.about(ctx, Some(question));
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct ForCoach {
    game: Game,
    person: Option<Person>,
    puzzler: Option<Person>,
    shown_moves: usize,
    wants_hint: bool,
    wants_values: bool,
    cache: AnalysisCache,
}

/// Values and grades are not in it. They are read from the cache, which outlasts it.
pub(crate) struct Advice {
    pub(crate) hint: Option<Hint>,
    pub(crate) review: Option<Review>,
}

impl Question for ForCoach {
    type Answer = Advice;

    fn answer(&self, stop: &AtomicBool) -> Result<Advice, Interrupted> {
        let (analyst, shown) = (self.cache.until(stop), self.game.board_after(self.shown_moves));
        if self.wants_values || self.puzzler.is_some_and(|person| person.mark == shown.turn()) {
            analyst.analyze(&shown)?;
        }
        if self.wants_values {
            coach::grades(&self.game, analyst)?;
        }
        Ok(Advice {
            hint: if self.wants_hint { coach::hint(&shown, analyst)? } else { None },
            review: match self.puzzler {
                Some(person) => coach::slip(&self.game, person, analyst)?,
                None => coach::review(&self.game, self.person, analyst)?,
            },
        })
    }

    fn needs_pause(&self) -> bool {
        self.puzzler.is_none() && self.game.board_after(self.shown_moves).outcome().is_some()
    }
}
