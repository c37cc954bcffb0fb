//! The lines that the coach speaks of, as soft bands between the tiles and the marks.

use std::f32::consts::{FRAC_PI_2, PI};

use eframe::egui::{Pos2, Shape, Stroke, Ui};

use super::geometry::Geometry;
use crate::app::view::View;
use crate::app::widgets::icons;
use crate::app::widgets::palette::Palette;
use crate::rules::Line;

const OPACITY: f32 = 0.24;

pub(super) fn paint(ui: &Ui, geometry: Geometry, view: View) {
    let (lines, board) = (view.study.lines(), view.study.position());
    let centre = |square| geometry.rect(square).center();
    for &(mark, line) in &lines {
        let ink = Palette::of(ui).ink(mark).strong;
        // Two lines along one lane are one band, or it would be darker where they overlap.
        let is_along = |other: &Line| {
            other.direction() == line.direction() && other.squares().any(|own| line.contains(own))
        };
        let lane = || {
            lines
                .iter()
                .filter(|(own, other)| *own == mark && is_along(other))
                .map(|&(_, other)| other)
        };
        if lane().min() == Some(line) {
            let ends = [line.first(), lane().max().unwrap_or(line).last()].map(centre);
            let outline = capsule(ends, geometry.cell * 0.15);
            ui.painter().add(Shape::convex_polygon(
                outline,
                ink.gamma_multiply(OPACITY),
                Stroke::NONE,
            ));
        }
        // A dot marks the square that would complete a line.
        let gaps: Vec<_> = line.squares().filter(|&square| board.get(square).is_none()).collect();
        if let ([gap], None) = (&gaps[..], view.values()) {
            ui.painter().circle_filled(centre(*gap), geometry.cell * 0.065, ink);
        }
    }
}

fn capsule([start, end]: [Pos2; 2], radius: f32) -> Vec<Pos2> {
    let cap =
        |centre: Pos2, from: f32| icons::arc(radius, from, PI).map(move |point| centre + point);
    let angle = (end - start).angle();
    cap(end, angle - FRAC_PI_2).chain(cap(start, angle + FRAC_PI_2)).collect()
}
