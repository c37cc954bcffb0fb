//! What Values writes on a square.

use eframe::egui::{Align2, Color32, Response};

use super::paint::Scene;
use crate::analysis::worth::{MoveWorths, Worth};
use crate::app::widgets::palette::{Ink, Palette};
use crate::app::widgets::theme;
use crate::app::widgets::words::{Words, is_within};
use crate::coach::Grade;
use crate::rules::Square;
use crate::solver::Value;
use crate::text::say;

/// Only a proof colours its whole square.
pub(super) fn wash(scene: &Scene, square: Square) -> Option<Color32> {
    let value = scene.view.values()?.worth(square)?.proved()?;
    ink(scene.palette(), value).map(|ink| ink.wash)
}

/// An empty square shows its value if Values is on, and otherwise a ghost of the mark to come.
pub(super) fn paint_or_invite(scene: &Scene, square: Square, button: &Response) {
    if let Some(values) = scene.view.values() {
        paint(scene, square, &values);
    } else if scene.invites(square, button) {
        scene.ghost(square, scene.view.study.position().turn());
    }
}

fn paint(scene: &Scene, square: Square, values: &MoveWorths) {
    let palette = scene.palette();
    let cell = scene.geometry.cell;
    let words = match values.worth(square) {
        None => return,
        Some(Worth::Proved(value)) => proved(scene, value),
        Some(Worth::Estimated(chances)) => {
            let color = match Grade::of(square, values) {
                _ if values.cost(square) == 0 => palette.good.strong,
                Grade::Ok => palette.text,
                _ => palette.bad.strong,
            };
            let font = theme::bold((cell * 0.29).max(12.0).min(cell * 0.44));
            Words::new(say!(scene.view.text, "tile-chances", chances), font, color)
        }
    };
    words.paint(scene.ui, scene.geometry.value_rect(square), Align2::CENTER_CENTER);
}

fn ink(palette: &Palette, value: Value) -> Option<Ink> {
    match value {
        Value::Win { .. } => Some(palette.good),
        Value::Draw => None,
        Value::Loss { .. } => Some(palette.bad),
    }
}

/// A large number under its words or, on a square too small for those, with a sign.
fn proved(scene: &Scene, value: Value) -> Words {
    let ui = scene.ui;
    let text = scene.view.text;
    let palette = scene.palette();
    let cell = scene.geometry.cell;
    let color = ink(palette, value).map_or(palette.text, |ink| ink.strong);
    let small = (cell * 0.14).max(13.0);
    let large = theme::bold((cell * 0.32).max(16.0).min(cell * 0.55));
    let room = scene.geometry.value_rect(Square::new(1, 1));

    let draw = Words::new(text.value(Value::Draw), theme::bold(small * 1.15), color);
    let [wins, loses] = [say!(text, "tile-wins"), say!(text, "tile-loses")]
        .map(|words| Words::new(words, theme::regular(small), color));
    // Every square makes the same choice.
    let fits = |words: &Words| is_within(&words.fitted(ui, room.size()), room.size());
    let has_words = [&draw, &wins, &loses].into_iter().all(fits);
    let (words, sign) = if value.is_loss() { (loses, '−') } else { (wins, '+') };
    match value.moves() {
        Some(moves) if has_words => words.above(&moves.to_string(), large, color),
        Some(moves) => Words::new(format!("{sign}{moves}"), large, color),
        None if has_words => draw,
        None => Words::new('=', large, color),
    }
}
