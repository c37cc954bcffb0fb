//! The error label and the coach, which share the space under the banner.

use eframe::egui::{Rect, Ui};

use super::offers::Offers;
use crate::app::action::Action;
use crate::app::view::View;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::cut_top;
use crate::app::widgets::speech::LiveLabel;
use crate::app::widgets::words::Words;
use crate::app::widgets::{passage, theme};
use crate::preferences::Shape;
use crate::text::say;

const FONT_SIZE: f32 = 15.0;
const LINE_HEIGHT: f32 = 19.0;
const UNDER_WORDS: f32 = 8.0;

/// In a panel, it leaves `area` with what it has not used.
pub(crate) fn show(ui: &mut Ui, area: &mut Rect, view: View) -> Option<Action> {
    let View { text, notices, .. } = view;
    let failure = view.search_failed.then(|| say!(text, "search-failed"));
    let error = text.paragraph(notices.errors(text).chain(failure));
    let coach = text.paragraph(notices.confirmations(text).chain(view.advice()));
    let palette = Palette::of(ui);
    let font = theme::regular(FONT_SIZE);
    let words = Words::new(&error, font.clone(), palette.bad.strong)
        .above(&coach, font, palette.text)
        .wrapped();

    let offers = Offers::new(ui, view);
    let (words_place, places) = match view.shape {
        Shape::Wide => {
            let room = area.with_max_y(area.bottom() - offers.height());
            // The buttons stay where they are from one step of a proof to the next.
            let height = match view.study.proof() {
                Some(_) => 3.0 * LINE_HEIGHT,
                None if error.is_empty() && coach.is_empty() && offers.height() == 0.0 => 0.0,
                None => words.fitted(ui, room.size()).size().y.max(2.0 * LINE_HEIGHT),
            };
            (cut_top(area, height.min(room.height()), UNDER_WORDS), offers.rows(ui, area))
        }
        Shape::Tall => {
            let places = offers.column(ui, area);
            (*area, places)
        }
    };
    LiveLabel::Error.show(ui, words_place, &error);
    LiveLabel::Coach.show(ui, words_place, &coach);
    passage::show(ui, words_place, &words);
    offers.show(ui, places)
}
