//! The error label and the coach, which share the space under the banner.

use eframe::egui::{Rect, Ui};

use crate::app::action::{Action, Command};
use crate::app::layout::CONTROL_HEIGHT;
use crate::app::view::View;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::{GAP, cut_bottom, cut_right, cut_top, share};
use crate::app::widgets::speech::LiveLabel;
use crate::app::widgets::theme;
use crate::app::widgets::words::Words;
use crate::app::widgets::{button, passage};
use crate::preferences::Shape;
use crate::text::say;

pub(crate) fn show(ui: &mut Ui, mut area: Rect, view: View) -> Option<Action> {
    let View { text, notices, .. } = view;
    let failure = view.search_failed.then(|| say!(text, "search-failed"));
    let error = text.paragraph(notices.errors(text).chain(failure));
    let coach = text.paragraph(notices.confirmation(text).into_iter().chain(view.advice()));

    let offers = view.offers();
    let button = |&offer: &Command| match offer.button(ui.ctx(), text) {
        button if offer == Command::ShowMe && view.lesson.hint().is_some() => {
            button.pressed(view.lesson.sequence().is_some())
        }
        button => button,
    };
    let buttons: Vec<_> = offers.iter().map(button).collect();
    let widths: Vec<f32> = buttons.iter().map(|button| button.width(ui)).collect();
    let places = button_places(&mut area, view.shape, &widths);

    LiveLabel::Error.show(ui, area, &error);
    LiveLabel::Coach.show(ui, area, &coach);
    let (palette, font) = (Palette::of(ui), theme::regular(15.0));
    let words =
        Words::new(&error, font.clone(), palette.bad.strong).above(&coach, font, palette.text);
    passage::show(ui, area, &words.wrapped());

    Some(Action::Run(offers[button::show_all(ui, buttons, places)?]))
}

/// Takes the buttons' room out of `area`: below the text in a panel, and beside it in a column.
fn button_places(area: &mut Rect, shape: Shape, widths: &[f32]) -> Vec<Rect> {
    match shape {
        _ if widths.is_empty() => Vec::new(),
        Shape::Wide => share(cut_bottom(area, CONTROL_HEIGHT, GAP), widths),
        Shape::Tall => {
            let width = widths.iter().copied().fold(0.0, f32::max).min(area.width() * 0.36);
            let mut column = cut_right(area, width, GAP);
            let height = ((column.height() + 4.0) / widths.len() as f32 - 4.0).min(CONTROL_HEIGHT);
            widths.iter().map(|_| cut_top(&mut column, height, 4.0)).collect()
        }
    }
}
