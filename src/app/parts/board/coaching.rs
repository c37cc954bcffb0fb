//! What the coach draws over the board: the lines of a hint, or a sequence.

use eframe::egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

use super::geometry::Geometry;
use crate::app::view::View;
use crate::app::widgets::icons;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::theme;
use crate::app::widgets::words::Words;
use crate::game::Move;
use crate::rules::{Line, Mark};

pub(super) fn paint(ui: &Ui, geometry: Geometry, view: View) {
    // Values writes nearly to the edge of a square.
    let reach = if view.values().is_some() { 0.06 } else { 0.14 };
    if let Some(sequence) = view.lesson.sequence() {
        sequence.played().iter().for_each(|mv| foreseen(ui, geometry, mv));
    } else if let Some(hint) = view.lesson.hint() {
        hint.lines().into_iter().for_each(|(mark, line)| dashes(ui, geometry, mark, line, reach));
    }
}

/// A faint mark, and its number on a badge.
fn foreseen(ui: &Ui, geometry: Geometry, mv: &Move) {
    let (palette, mark) = (Palette::of(ui), mv.mark());
    let ink = palette.ink(mark).strong;
    let faint = palette.surface.lerp_to_gamma(ink, 0.38);
    icons::paint_mark(ui.painter(), mark, geometry.mark_rect(mv.square), faint, 1.0);

    let radius = (geometry.cell * 0.14).max(8.0);
    let centre =
        geometry.rect(mv.square).right_top() + vec2(-1.0, 1.0) * (radius + geometry.cell * 0.04);
    ui.painter().circle_filled(centre, radius, ink);
    let place = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
    let number = Words::new(mv.number(), theme::bold(radius * 1.2), palette.background);
    number.paint(ui, place, Align2::CENTER_CENTER);
}

/// One dash from each square of `line` to the next, clear of what is on them.
fn dashes(ui: &Ui, geometry: Geometry, mark: Mark, line: Line, reach: f32) {
    let stroke = Stroke::new(geometry.stroke() * 1.5, Palette::of(ui).ink(mark).strong);
    // Both players may want the same line, so each keeps to its own side.
    let centres: Vec<_> = line.squares().map(|square| geometry.rect(square).center()).collect();
    let side = if mark == Mark::X { 0.6 } else { -0.6 };
    let aside = (centres[1] - centres[0]).normalized().rot90() * stroke.width * side;
    for pair in centres.windows(2) {
        let ends = [0.5 - reach, 0.5 + reach].map(|along| pair[0].lerp(pair[1], along) + aside);
        icons::round_stroke(ui.painter(), ends.to_vec(), stroke);
    }
}
