//! The lines that the coach speaks of, as soft bands between the tiles and the marks.

use std::f32::consts::{FRAC_PI_2, PI};

use eframe::egui::{Pos2, Shape, Stroke, Ui};

use super::geometry::Geometry;
use crate::app::view::View;
use crate::app::widgets::icons;
use crate::app::widgets::palette::Palette;
use crate::rules::{Line, Mark, Square};

const OPACITY: f32 = 0.24;

pub(super) fn paint(ui: &Ui, geometry: Geometry, view: View) {
    let lines = view.study.drawing().lines;
    let board = view.study.position();
    let centre = |square| geometry.rect(square).center();
    for &(mark, line) in &lines {
        let ink = Palette::of(ui).ink(mark).strong;
        if let Some(ends) = band_ends(&lines, mark, line) {
            let ends = ends.map(centre);
            let outline = capsule(ends, geometry.cell * 0.15);
            ui.painter().add(Shape::convex_polygon(
                outline,
                ink.gamma_multiply(OPACITY),
                Stroke::NONE,
            ));
        }
        // A dot marks the square that would complete a line.
        let gaps: Vec<_> = line.squares().filter(|&square| board.get(square).is_none()).collect();
        if let [gap] = gaps[..]
            && view.values().is_none()
        {
            ui.painter().circle_filled(centre(gap), geometry.cell * 0.065, ink);
        }
    }
}

/// Lines along one lane get one band, or it would be darker where they overlap. The first of them
/// has its ends, and the others have none.
fn band_ends(lines: &[(Mark, Line)], mark: Mark, line: Line) -> Option<[Square; 2]> {
    let mut last = line;
    for &(other_mark, other) in lines {
        let overlaps = other.squares().any(|square| line.contains(square));
        if other_mark == mark && other.direction() == line.direction() && overlaps {
            if other < line {
                return None;
            }
            last = last.max(other);
        }
    }
    Some([line.first(), last.last()])
}

fn capsule([start, end]: [Pos2; 2], radius: f32) -> Vec<Pos2> {
    let cap =
        |centre: Pos2, from: f32| icons::arc(radius, from, PI).map(move |point| centre + point);
    let angle = (end - start).angle();
    cap(end, angle - FRAC_PI_2)
        .chain(cap(start, angle + FRAC_PI_2))
        .collect()
}
