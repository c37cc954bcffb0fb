//! The score.

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::app::view::View;
use crate::app::widgets::button::caption;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::{GAP, cut_left, share};
use crate::app::widgets::{icons, speech};
use crate::rules::Mark;

const MARK_SIZE: f32 = 15.0;

pub(crate) fn show(ui: &Ui, row: Rect, view: View) {
    let words = view.text.score(view.series);
    speech::label(ui, row, "score", &words.spoken);
    // Two players get equal room. A puzzle's four counts share theirs by need.
    let need = |(_, text): &(_, String)| caption(text, Palette::of(ui).weak_text).width(ui);
    let widths = match &words.counts[..] {
        [(Some(_), _), _draws, (Some(_), _)] => vec![3.0, 2.0, 3.0],
        counts => counts.iter().map(need).collect(),
    };
    for ((mark, text), place) in words.counts.iter().zip(share(row, &widths)) {
        count(ui, place, *mark, text);
    }
}

/// `text` in the middle of `place`, after the mark whose count it is.
fn count(ui: &Ui, place: Rect, mark: Option<Mark>, text: &str) {
    let palette = Palette::of(ui);
    let Some(mark) = mark else {
        return caption(text, palette.weak_text).paint(ui, place, Align2::CENTER_CENTER);
    };
    let words = caption(text, palette.text);
    let width = (MARK_SIZE + GAP + words.width(ui)).min(place.width());
    let mut both = Rect::from_center_size(place.center(), vec2(width, place.height()));
    let icon = cut_left(&mut both, MARK_SIZE, GAP).center();
    let icon = Rect::from_center_size(icon, Vec2::splat(MARK_SIZE));
    icons::paint_mark(ui.painter(), mark, icon, palette.ink(mark).strong, 1.0);
    words.paint(ui, both, Align2::LEFT_CENTER);
}
