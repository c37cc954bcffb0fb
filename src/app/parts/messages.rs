//! The error label and the coach, which share the space under the banner.

use std::sync::Arc;

use eframe::egui::{Color32, Galley, Id, Rect, Sense, Ui, vec2};

use crate::app::action::Action;
use crate::app::layout::{self, GAP, INSET};
use crate::app::view::View;
use crate::app::widgets::button::Button;
use crate::app::widgets::speech::LiveLabel;
use crate::app::widgets::theme::{self, Palette, TEXT_SIZE};
use crate::text::say;

const TEXT_SIZES: [f32; 5] = [TEXT_SIZE, 13.5, 12.5, 11.5, 10.5];

pub(crate) fn show(ui: &Ui, rect: Rect, view: &View) -> Option<Action> {
    let View { text, notices, review, .. } = *view;
    let failure = view.search_failed.then(|| say!(text, "search-failed"));
    let error = text.paragraph(notices.errors(text).chain(failure));
    let advice = review.map(|review| review.to_string()).or(view.hint.map(|hint| hint.to_string()));
    let coach = text.paragraph(notices.confirmation(text).into_iter().chain(advice));
    // If the computer lost, the player has no move to try again.
    let retry = review
        .filter(|review| view.series.settings().computer_for(review.loser).is_none())
        .and_then(|review| review.mistake);

    let button = layout::side_button(rect);
    let right = if retry.is_some() { button.left() - GAP } else { rect.right() - INSET.y };
    let area = rect.with_min_x(rect.left() + INSET.x).with_max_x(right);
    paint(ui, area, &error, &coach);
    LiveLabel::Error.show(ui, area, &error);
    LiveLabel::Coach.show(ui, area, &coach);

    let moves = retry?.moves_before;
    let button =
        Button::new("Try again").tooltip("Go back to just before that move").show(ui, button);
    button.clicked().then_some(Action::TryAgain { moves })
}

/// The error above the coach, as large as fits. If no size fits both, the coach waits for Hint.
fn paint(ui: &Ui, area: Rect, error: &str, coach: &str) {
    let palette = Palette::of(ui);
    let texts = [(error, palette.bad), (coach, palette.text)];
    let texts: Vec<(&str, Color32)> =
        texts.into_iter().filter(|(text, _)| !text.is_empty()).collect();
    let height =
        |galleys: &[Arc<Galley>]| galleys.iter().map(|galley| galley.size().y).sum::<f32>();
    let lay_out = |count: usize, size: f32| -> Vec<_> {
        let galley = |&(text, color): &(&str, _)| {
            ui.painter().layout(text.to_owned(), theme::regular(size), color, area.width())
        };
        texts.iter().take(count).map(galley).collect()
    };
    let mut attempts = [2, 1]
        .into_iter()
        .flat_map(|count| TEXT_SIZES.map(|size| (count, size)))
        .map(|(count, size)| lay_out(count, size));
    let galleys = attempts.find(|galleys| height(galleys) <= area.height()).unwrap_or_else(|| {
        // Only a very long path comes to this, and its tooltip has the whole of it.
        ui.interact(area, Id::unique("long message"), Sense::hover()).on_hover_text(error);
        lay_out(1, TEXT_SIZES[TEXT_SIZES.len() - 1])
    });

    let mut corner =
        area.min + vec2(0.0, ((area.height() - height(&galleys)) / 2.0).clamp(0.0, INSET.y));
    for galley in galleys {
        let size = galley.size();
        ui.painter().with_clip_rect(area.expand(1.0)).galley(corner, galley, palette.text);
        corner.y += size.y;
    }
}
