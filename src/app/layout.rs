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
    pub(crate) messages: Rect,
    /// The move list or, in a column, the strip beside the board for stepping.
    pub(crate) moves: Rect,
    pub(crate) fields: Rect,
    pub(crate) tools: Rect,
}

impl Layout {
    pub(crate) fn new(window: Rect, shape: Shape) -> Self {
        match shape {
            Shape::Wide => Self::wide(window),
            Shape::Tall => Self::tall(window),
        }
    }

    /// In a panel, takes the graph's place from the messages and the move list.
    pub(crate) fn cut_graph(&mut self) -> Rect {
        const LEAST_FOR_MOVES: f32 = 66.0;
        let mut both = self.messages.union(self.moves);
        self.messages = cut_top(&mut both, self.messages.height().min(146.0), 4.0);
        let height = (both.height() - LEAST_FOR_MOVES - GAP).clamp(44.0, 130.0);
        let graph = cut_top(&mut both, height, GAP);
        self.moves = both;
        graph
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
        let status = cut_top(&mut rest, 60.0, 10.0);
        let tools = cut_bottom(&mut rest, CONTROL_HEIGHT, GAP);
        let fields = cut_bottom(&mut rest, CONTROL_HEIGHT, GAP);
        // The list has room for a whole classic game, unless that would crowd the coach.
        let messages_height = (rest.height() - 124.0).max(rest.height() * 0.55).min(220.0);
        let messages = cut_top(&mut rest, messages_height, 8.0);
        Self { header, score, board, status, messages, moves: rest, fields, tools }
    }

    /// One column.
    fn tall(window: Rect) -> Self {
        let mut rest = column(window, (window.height() - 220.0).max(520.0));
        let header = cut_top(&mut rest, CONTROL_HEIGHT, 2.0);
        let score = cut_top(&mut rest, 24.0, EDGE + 1.0);
        let mut tools = cut_bottom(&mut rest, CONTROL_HEIGHT, GAP - 1.0);
        // In a low window, the fields and the tools share a row.
        let fields = if window.height() < 599.0 {
            let fields = tools.with_max_x(tools.left() + tools.width() * 0.53);
            tools.min.x = fields.right() + GAP;
            fields
        } else {
            cut_bottom(&mut rest, CONTROL_HEIGHT, GAP - 1.0)
        };

        const STEP_WIDTH: f32 = 26.0;
        const STATUS_HEIGHT: f32 = 50.0;
        const LEAST_FOR_MESSAGES: f32 = 62.0;
        let to_share = rest.height() - STATUS_HEIGHT - 2.0 * GAP;
        let side = (to_share - LEAST_FOR_MESSAGES).min(rest.width() - 2.0 * (STEP_WIDTH + GAP));
        let messages = cut_bottom(&mut rest, (to_share - side).min(150.0), GAP - 1.0);
        let status = cut_bottom(&mut rest, STATUS_HEIGHT, GAP + 1.0);
        let board = Rect::from_center_size(rest.center(), Vec2::splat(side));
        let moves = board
            .with_min_x(board.right() + GAP)
            .with_max_x(board.right() + GAP + STEP_WIDTH);
        Self { header, score, board, status, messages, moves, fields, tools }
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
