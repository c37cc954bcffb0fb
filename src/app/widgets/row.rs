//! Dividing a rectangle among controls.

use eframe::egui::{Rect, vec2};

pub(crate) const GAP: f32 = 6.0;

/// Divides `row` in proportion to `widths`, with a gap between the pieces.
pub(crate) fn share(mut row: Rect, widths: &[f32]) -> Vec<Rect> {
    let room = row.width() - GAP * (widths.len() as f32 - 1.0);
    let scale = room / widths.iter().sum::<f32>();
    widths
        .iter()
        .map(|width| cut_left(&mut row, width * scale, GAP))
        .collect()
}

/// The middle of `rect`, `height` high.
pub(crate) fn band(rect: Rect, height: f32) -> Rect {
    Rect::from_center_size(rect.center(), vec2(rect.width(), height))
}

/// Takes a piece off the left of `rest`, and then a gap. The next three do likewise.
pub(crate) fn cut_left(rest: &mut Rect, width: f32, gap: f32) -> Rect {
    let piece = rest.with_max_x(rest.left() + width);
    rest.min.x += width + gap;
    piece
}

pub(crate) fn cut_right(rest: &mut Rect, width: f32, gap: f32) -> Rect {
    let piece = rest.with_min_x(rest.right() - width);
    rest.max.x -= width + gap;
    piece
}

pub(crate) fn cut_top(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let piece = rest.with_max_y(rest.top() + height);
    rest.min.y += height + gap;
    piece
}

pub(crate) fn cut_bottom(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let piece = rest.with_min_y(rest.bottom() - height);
    rest.max.y -= height + gap;
    piece
}
