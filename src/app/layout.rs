//! Where each part of the window goes. It depends on the window's size alone, so nothing jumps.

use eframe::egui::{Rect, Vec2, vec2};

pub(crate) const CONTROL_HEIGHT: f32 = 36.0;
pub(crate) const GAP: f32 = 6.0;
/// From the edge of the banner to the text and buttons in line with it.
pub(crate) const INSET: Vec2 = vec2(16.0, 9.0);

const FIELDS_WIDTH: f32 = 244.0;
const TOOLS_WIDTH: f32 = 196.0;
const ONE_ROW_WIDTH: f32 = FIELDS_WIDTH + GAP + TOOLS_WIDTH;

pub(crate) struct Layout {
    pub(crate) header: Rect,
    pub(crate) score: Rect,
    pub(crate) board: Rect,
    pub(crate) status: Rect,
    pub(crate) messages: Rect,
    pub(crate) fields: Rect,
    pub(crate) tools: Rect,
}

impl Layout {
    pub(crate) fn new(window: Rect) -> Self {
        let mut rest = column(window);
        let header = cut_top(&mut rest, CONTROL_HEIGHT, GAP + 2.0);
        let score = cut_top(&mut rest, 34.0, 2.0);

        let last_row = cut_bottom(&mut rest, CONTROL_HEIGHT, GAP);
        let (fields, tools) = if last_row.width() >= ONE_ROW_WIDTH {
            (last_row.with_max_x(last_row.left() + FIELDS_WIDTH), right_end(last_row, TOOLS_WIDTH))
        } else {
            let centred =
                |row: Rect| Rect::from_center_size(row.center(), vec2(FIELDS_WIDTH, row.height()));
            (centred(cut_bottom(&mut rest, CONTROL_HEIGHT, GAP)), centred(last_row))
        };
        let messages = cut_bottom(&mut rest, 54.0, GAP - 2.0);
        let status = cut_bottom(&mut rest, CONTROL_HEIGHT + 2.0 * INSET.y, 2.0 * GAP);
        Self { header, score, board: rest, status, messages, fields, tools }
    }
}

/// The middle of the window. In a wide one the controls stay near the board.
pub(crate) fn column(window: Rect) -> Rect {
    let side_margin = ((window.width() - ONE_ROW_WIDTH) / 2.0).clamp(12.0, 16.0);
    let inner = window.shrink2(vec2(side_margin, 12.0));
    let width = inner.width().min((inner.height() - 200.0).max(520.0));
    Rect::from_center_size(inner.center(), vec2(width, inner.height()))
}

pub(crate) fn right_end(row: Rect, width: f32) -> Rect {
    row.with_min_x(row.right() - width)
}

/// Takes a piece off the left of `row`, and then a gap.
pub(crate) fn cut_left(row: &mut Rect, width: f32, gap: f32) -> Rect {
    let piece = row.with_max_x(row.left() + width);
    row.min.x += width + gap;
    piece
}

pub(crate) fn cut_top(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let piece = rest.with_max_y(rest.top() + height);
    rest.min.y += height + gap;
    piece
}

fn cut_bottom(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let piece = rest.with_min_y(rest.bottom() - height);
    rest.max.y -= height + gap;
    piece
}

/// The place of a button at the right end of the banner, or of the messages below it.
pub(crate) fn side_button(row: Rect) -> Rect {
    let across = right_end(row, 104.0).translate(vec2(-INSET.y, 0.0));
    Rect::from_center_size(across.center(), vec2(across.width(), CONTROL_HEIGHT))
}
