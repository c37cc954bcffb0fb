//! What Values writes on a square.

use eframe::egui::{Align2, Rect, Ui};

use crate::app::widgets::palette::{Ink, Palette};
use crate::app::widgets::theme;
use crate::app::widgets::words::{Words, is_within};
use crate::solver::Value;
use crate::text::{Text, say};

pub(super) fn ink(palette: &Palette, value: Value) -> Option<Ink> {
    match value {
        Value::Win { .. } => Some(palette.good),
        Value::Draw => None,
        Value::Loss { .. } => Some(palette.bad),
    }
}

/// A large number under its words or, on a square too small for those, with a sign.
pub(super) fn paint(ui: &Ui, square: Rect, value: Value, text: &Text) {
    let (palette, cell) = (Palette::of(ui), square.width());
    let color = ink(palette, value).map_or(palette.text, |ink| ink.strong);
    let (small, large) = ((cell * 0.14).max(13.0), theme::bold((cell * 0.32).max(16.0)));
    let room = square.shrink(3.0);

    let draw = Words::new(text.value(Value::Draw), theme::bold(small * 1.15), color);
    let [wins, loses] = [say!(text, "tile-wins"), say!(text, "tile-loses")]
        .map(|words| Words::new(words, theme::regular(small), color));
    // Every square makes the same choice.
    let fits = |words: &Words| is_within(&words.fitted(ui, room.size()), room.size());
    let has_words = [&draw, &wins, &loses].into_iter().all(fits);
    let (words, sign) = if value.is_loss() { (loses, '−') } else { (wins, '+') };
    let words = match value.moves() {
        Some(moves) if has_words => words.above(&moves.to_string(), large, color),
        Some(moves) => Words::new(format!("{sign}{moves}"), large, color),
        None if has_words => draw,
        None => Words::new('=', large, color),
    };
    words.paint(ui, room, Align2::CENTER_CENTER);
}
