//! Where each part of the window goes. No text or move changes it, so nothing jumps.

use eframe::egui::{Rect, Vec2, vec2};

use super::widgets::row::{GAP, cut_bottom, cut_top};
use crate::preferences::Shape;

/// The room for the numbers above the board and to its left.
pub(crate) const EDGE: f32 = 20.0;
pub(crate) const CONTROL_HEIGHT: f32 = 34.0;

pub(crate) struct Layout {
    pub(crate) header: Rect,
    pub(crate) score: Rect,
    /// The squares, without the numbers along their edges.
    pub(crate) board: Rect,
    pub(crate) status: Rect,
    pub(crate) middle: Middle,
    pub(crate) fields: Rect,
    pub(crate) tools: Rect,
}

/// What lies between the status and the fields.
#[derive(Clone, Copy)]
pub(crate) enum Middle {
    /// The messages grow up from its bottom, and the card of moves has the rest.
    Panel(Rect),
    /// A column with no room for the card has two step buttons beside the board instead.
    Compact { messages: Rect, steps: Rect },
}

impl Layout {
    pub(crate) fn new(window: Rect, shape: Shape) -> Self {
        match shape {
            Shape::Wide => Self::wide(window),
            Shape::Tall => Self::tall(window),
        }
    }

    /// The board as tall as the window, and one panel beside it.
    fn wide(window: Rect) -> Self {
        const MARGIN: f32 = 14.0;
        const NARROWEST_PANEL: f32 = 324.0;
        const WIDEST_PANEL: f32 = 400.0;
        let inner = window.shrink(MARGIN);
        let to_share = inner.width() - EDGE - MARGIN;
        let side = (inner.height() - EDGE).min(to_share - NARROWEST_PANEL);
        let panel_width = (to_share - side).min(WIDEST_PANEL);
        let size = vec2(side + panel_width + EDGE + MARGIN, inner.height());
        let both = Rect::from_center_size(inner.center(), size);
        let corner = both.left_center() + vec2(EDGE, (EDGE - side) / 2.0);
        let board = Rect::from_min_size(corner, Vec2::splat(side));

        let mut rest = both.with_min_x(board.right() + MARGIN);
        let header = cut_top(&mut rest, CONTROL_HEIGHT, GAP);
        let score = cut_top(&mut rest, 28.0, GAP);
        let status = cut_top(&mut rest, 60.0, 8.0);
        let tools = cut_bottom(&mut rest, CONTROL_HEIGHT, GAP);
        let fields = cut_bottom(&mut rest, CONTROL_HEIGHT, GAP);
        Self { header, score, board, status, middle: Middle::Panel(rest), fields, tools }
    }

    /// One column.
    fn tall(window: Rect) -> Self {
        const STEP_WIDTH: f32 = 26.0;
        const STATUS_HEIGHT: f32 = 52.0;
        const LEAST_FOR_MESSAGES: f32 = 60.0;
        const MOST_FOR_MESSAGES: f32 = 150.0;
        const LEAST_FOR_PANEL: f32 = 200.0;
        const MOST_FOR_PANEL: f32 = 400.0;
        /// To make room for a panel, the board may shrink to this share of its widest.
        const LEAST_BOARD_SHARE: f32 = 0.88;

        let mut rest = column(window, (window.height() - 220.0).max(520.0));
        let header = cut_top(&mut rest, CONTROL_HEIGHT, 2.0);
        let score = cut_top(&mut rest, 24.0, EDGE + 1.0);
        let mut tools = cut_bottom(&mut rest, CONTROL_HEIGHT, GAP - 1.0);
        // In a low or a broad window, the fields and the tools share a row.
        let fields = if window.height() < 599.0 || rest.width() >= 500.0 {
            let fields = tools.with_max_x(tools.left() + tools.width() * 0.53);
            tools.min.x = fields.right() + GAP;
            fields
        } else {
            cut_bottom(&mut rest, CONTROL_HEIGHT, GAP - 1.0)
        };

        let to_share = rest.height() - STATUS_HEIGHT - 2.0 * GAP;
        let widest = rest.width() - 2.0 * (STEP_WIDTH + GAP);
        let has_panel = to_share - LEAST_FOR_PANEL >= widest * LEAST_BOARD_SHARE;
        let (least, most) = if has_panel {
            (LEAST_FOR_PANEL, MOST_FOR_PANEL)
        } else {
            (LEAST_FOR_MESSAGES, MOST_FOR_MESSAGES)
        };
        let side = (to_share - least).min(widest);
        let under_status = cut_bottom(&mut rest, (to_share - side).min(most), GAP - 1.0);
        let status = cut_bottom(&mut rest, STATUS_HEIGHT, GAP + 1.0);
        let board = Rect::from_center_size(rest.center(), Vec2::splat(side));
        let middle = if has_panel {
            Middle::Panel(under_status)
        } else {
            let left = board.right() + GAP;
            let steps = board.with_min_x(left).with_max_x(left + STEP_WIDTH);
            Middle::Compact { messages: under_status, steps }
        };
        Self { header, score, board, status, middle, fields, tools }
    }
}

/// The place of Help or About.
pub(crate) fn page(window: Rect) -> Rect {
    column(window, 640.0)
}

/// The middle of the window, at most `width` wide.
fn column(window: Rect, width: f32) -> Rect {
    let inner = window.shrink2(vec2(12.0, 8.0));
    Rect::from_center_size(inner.center(), vec2(inner.width().min(width), inner.height()))
}
