//! What Values writes on a square.

use eframe::egui::{Align2, Color32, Response};

use super::paint::Scene;
use crate::analysis::worth::{Chances, MoveWorths, Worth};
use crate::app::widgets::palette::Ink;
use crate::app::widgets::theme;
use crate::app::widgets::words::{Words, is_within};
use crate::coach::Grade;
use crate::rules::{Position, Square};
use crate::solver::Value;
use crate::text::say;

/// With a free choice on Ultimate, only so many of the best squares show their values.
const BEST_FEW: usize = 5;
/// A small board has this many squares.
const MOST_FOR_ALL: usize = 9;
/// A smaller square has no room for the percent sign.
const LEAST_CELL_FOR_SIGN: f32 = 34.0;

/// Only a proof colours its whole square.
pub(super) fn wash(scene: &Scene, square: Square, button: &Response) -> Option<Color32> {
    let values = scene.view.values()?;
    shown_worth(scene, &values, square, button)?.proved()?;
    ink(scene, &values, square).map(|ink| ink.wash)
}

/// An empty square shows its value if Values is on, and otherwise a ghost of the mark to come.
pub(super) fn paint_or_invite(scene: &Scene, square: Square, button: &Response) {
    let Some(values) = scene.view.values() else {
        if scene.invites(square, button) {
            scene.ghost(square, scene.view.study.position().turn());
        }
        return;
    };
    let Some(worth) = shown_worth(scene, &values, square, button) else { return };
    let color = ink(scene, &values, square).map_or(scene.palette().text, |ink| ink.strong);
    let words = match worth {
        Worth::Proved(value) => proved(scene, value, color),
        Worth::Estimated(chances) => estimated(scene, chances, color),
    };
    words.paint(scene.ui, scene.geometry.value_rect(square), Align2::CENTER_CENTER);
}

/// The worth of `square`, unless it is one of a crowd that nobody is asking about.
fn shown_worth(
    scene: &Scene,
    values: &MoveWorths,
    square: Square,
    button: &Response,
) -> Option<Worth> {
    let worth = values.worth(square)?;
    let study = scene.view.study;
    let is_crowded = study.position().ultimate().is_some() && values.iter().count() > MOST_FOR_ALL;
    // Equal squares rank in reading order.
    let ranks_higher = |&(other, its): &(Square, Worth)| (its, square) > (worth, other);
    let is_among_best = values.iter().filter(ranks_higher).count() < BEST_FEW;
    let is_asked_about = button.hovered() || button.has_focus() || scene.in_fields == square;
    let is_coached = study.framed_square() == Some(square) || scene.is_outlined(square);
    (!is_crowded || is_among_best || is_asked_about || is_coached).then_some(worth)
}

/// On a flat board a win is green and a loss red. On Ultimate, where most values are estimates, the
/// colour compares a square with the best one.
fn ink(scene: &Scene, values: &MoveWorths, square: Square) -> Option<Ink> {
    let worth = values.worth(square)?;
    let (is_good, is_bad) = match scene.view.study.position() {
        Position::Flat(_) => (worth.is_win(), worth.is_loss()),
        Position::Ultimate(_) => {
            let is_as_good_as_best = values.cost(square) == 0 && !worth.is_loss();
            (is_as_good_as_best, Grade::of(square, values) != Grade::Ok)
        }
    };
    let palette = scene.palette();
    if is_good {
        Some(palette.good)
    } else {
        is_bad.then_some(palette.bad)
    }
}

fn estimated(scene: &Scene, chances: Chances, color: Color32) -> Words {
    let cell = scene.geometry.cell;
    if cell < LEAST_CELL_FOR_SIGN {
        return Words::new(chances, theme::bold(cell * 0.46), color);
    }
    let font = theme::bold((cell * 0.29).max(12.0));
    Words::new(say!(scene.view.text, "tile-chances", chances), font, color)
}

/// A large number under its words or, on a square too small for those, with a sign.
fn proved(scene: &Scene, value: Value, color: Color32) -> Words {
    let ui = scene.ui;
    let text = scene.view.text;
    let cell = scene.geometry.cell;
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
