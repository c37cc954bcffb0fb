//! The marks and the icons. They are painted, so they are sharp at any size and need no font.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::rules::Mark;

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Undo,
    Redo,
    Menu,
    Chevron,
    Previous,
    Next,
    Tick,
    Warning,
    Computer,
    Friend,
    Question,
    NineBoards,
}

impl Icon {
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, color: Color32) {
        let strokes = match self {
            Self::Undo => back_arrow(1.0),
            Self::Redo => back_arrow(-1.0),
            Self::Menu => [-6.0, 0.0, 6.0].map(|y| line(&[(-7.0, y), (7.0, y)])).to_vec(),
            Self::Chevron => vec![line(&[(-4.0, -2.0), (0.0, 2.0), (4.0, -2.0)])],
            Self::Previous => vec![line(&[(2.0, -5.0), (-3.0, 0.0), (2.0, 5.0)])],
            Self::Next => vec![line(&[(-2.0, -5.0), (3.0, 0.0), (-2.0, 5.0)])],
            Self::Tick => vec![line(&[(-5.0, 0.0), (-1.5, 3.5), (5.0, -4.0)])],
            Self::Computer => {
                let corners = [(-9.0, -8.0), (9.0, -8.0), (9.0, 4.0), (-9.0, 4.0), (-9.0, -8.0)];
                corners
                    .windows(2)
                    .map(line)
                    .chain([line(&[(-4.0, 8.5), (4.0, 8.5)])])
                    .collect()
            }
            Self::Friend => vec![
                arc(4.0, 0.0, TAU).map(|point| point + vec2(0.0, -5.0)).collect(),
                arc(7.5, PI, PI).map(|point| point + vec2(0.0, 9.5)).collect(),
            ],
            Self::Question => vec![
                arc(4.5, PI, PI * 1.3)
                    .map(|point| point + vec2(0.0, -4.0))
                    .chain([vec2(0.0, 1.5), vec2(0.0, 3.0)])
                    .collect(),
                line(&[(0.0, 7.6), (0.0, 8.0)]),
            ],
            Self::NineBoards => {
                for x in [-7.0, 0.0, 7.0] {
                    for y in [-7.0, 0.0, 7.0] {
                        let small = Rect::from_center_size(centre + vec2(x, y), Vec2::splat(5.0));
                        painter.rect_filled(small, 1, color);
                    }
                }
                return;
            }
            Self::Warning => vec![
                arc(8.0, 0.0, TAU).collect(),
                line(&[(0.0, -4.0), (0.0, 0.5)]),
                line(&[(0.0, 3.9), (0.0, 4.0)]),
            ],
        };
        for points in strokes {
            let points = points.into_iter().map(|point| centre + point).collect();
            round_stroke(painter, points, Stroke::new(1.8, color));
        }
    }
}

fn line(points: &[(f32, f32)]) -> Vec<Vec2> {
    points.iter().map(|&(x, y)| vec2(x, y)).collect()
}

/// The strokes of Undo's arrow. A `flip` of -1 mirrors it.
fn back_arrow(flip: f32) -> Vec<Vec<Vec2>> {
    let mut shaft = vec![vec2(-7.0, -2.5)];
    shaft.extend(arc(4.5, -FRAC_PI_2, PI).map(|point| point + vec2(3.0, 2.0)));
    shaft.push(vec2(-1.0, 6.5));
    let upper_barb = line(&[(-3.0, -6.5), (-7.0, -2.5)]);
    let lower_barb = line(&[(-7.0, -2.5), (-3.0, 1.5)]);
    let mut strokes = vec![shaft, upper_barb, lower_barb];
    for point in strokes.iter_mut().flatten() {
        point.x *= flip;
    }
    strokes
}

/// Paints `mark` to fill `rect`. It is drawn as by hand while `progress` goes from 0 to 1.
pub(crate) fn paint_mark(painter: &Painter, mark: Mark, rect: Rect, color: Color32, progress: f32) {
    let stroke = Stroke::new((rect.width() * 0.18).max(2.0), color);
    let radius = (rect.width() - stroke.width) / 2.0;
    match mark {
        Mark::X => {
            let reach = radius * 0.88;
            // One stroke after the other.
            for (across, progress) in [(-reach, 2.0 * progress), (reach, 2.0 * progress - 1.0)] {
                let [start, end] = [1.0, -1.0].map(|to| rect.center() + to * vec2(across, -reach));
                if progress > 0.0 {
                    round_stroke(painter, vec![start, start.lerp(end, progress.min(1.0))], stroke);
                }
            }
        }
        Mark::O => {
            let points =
                arc(radius, -FRAC_PI_2, -TAU * progress).map(|point| rect.center() + point);
            if progress < 1.0 {
                round_stroke(painter, points.collect(), stroke);
            } else {
                painter.add(Shape::closed_line(points.skip(1).collect(), stroke));
            }
        }
    }
}

/// A line with round caps. The caps overlap it, so its colour must be opaque.
pub(crate) fn round_stroke(painter: &Painter, points: Vec<Pos2>, stroke: Stroke) {
    for &end in points.first().into_iter().chain(points.last()) {
        // egui draws a disc a hair wider than a line, which would show as a knob.
        painter.circle_filled(end, stroke.width / 2.0 - 0.25, stroke.color);
    }
    painter.add(Shape::line(points, stroke));
}

pub(crate) fn arc(radius: f32, start: f32, sweep: f32) -> impl Iterator<Item = Vec2> {
    // Steps of about three pixels look round at any size.
    let steps = (sweep.abs() * radius / 3.0).ceil().max(12.0) as u16;
    (0..=steps)
        .map(move |step| radius * Vec2::angled(start + sweep * f32::from(step) / f32::from(steps)))
}
