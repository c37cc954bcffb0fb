//! The error label, and the coach's words and buttons. They stand just above Row and Column.

use eframe::egui::{Rect, Ui};

use super::card;
use super::offers::Offers;
use crate::app::action::Action;
use crate::app::advice;
use crate::app::layout::Middle;
use crate::app::view::View;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::{GAP, cut_bottom};
use crate::app::widgets::speech::LiveLabel;
use crate::app::widgets::words::Words;
use crate::app::widgets::{passage, theme};
use crate::text::say;

const FONT_SIZE: f32 = 15.0;

/// They are measured before anything is drawn, since the card above them takes what they leave.
pub(crate) struct Messages {
    error: String,
    coach: String,
    words: Words,
    words_place: Rect,
    offers: Offers,
}

impl Messages {
    pub(crate) fn new(ui: &Ui, middle: Middle, view: View) -> Self {
        let View { text, notices, .. } = view;
        let failure = view.search_failed.then(|| say!(text, "search-failed"));
        let error = text.paragraph(notices.errors(text).chain(failure));
        let coach = advice::words(view);
        let palette = Palette::of(ui);
        let font = theme::regular(FONT_SIZE);
        let words = Words::new(&error, font.clone(), palette.bad.strong)
            .above(&coach, font, palette.text)
            .wrapped();

        let (offers, words_place) = match middle {
            Middle::Compact { messages: mut room, .. } => {
                (Offers::in_column(ui, &mut room, view), room)
            }
            Middle::Panel(panel) => {
                let mut room = panel.with_min_y(panel.top() + card::LEAST_HEIGHT + GAP);
                let offers = Offers::in_rows(ui, &mut room, view);
                let height = if error.is_empty() && coach.is_empty() {
                    0.0
                } else {
                    words.fitted(ui, room.size()).size().y.min(room.height())
                };
                (offers, cut_bottom(&mut room, height, 0.0))
            }
        };
        Self { error, coach, words, words_place, offers }
    }

    /// How far down the card may reach.
    pub(crate) fn top(&self) -> f32 {
        let gap = if self.words_place.height() > 0.0 { GAP } else { 0.0 };
        self.words_place.top() - gap
    }

    pub(crate) fn show(self, ui: &mut Ui) -> Option<Action> {
        LiveLabel::Error.show(ui, self.words_place, &self.error);
        LiveLabel::Coach.show(ui, self.words_place, &self.coach);
        if self.words_place.height() > 0.0 {
            passage::show(ui, self.words_place, &self.words);
        }
        self.offers.show(ui)
    }
}
