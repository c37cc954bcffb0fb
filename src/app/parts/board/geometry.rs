//! Where the squares and the numbers along their edges go.

use eframe::egui::{Pos2, Rect, Vec2, pos2};

use crate::app::layout::EDGE;
use crate::rules::ultimate::Place;
use crate::rules::{BoardKind, Square};

#[derive(Clone, Copy)]
pub(super) struct Geometry {
    corner: Pos2,
    /// The side of one square.
    pub(super) cell: f32,
    /// So many squares stand side by side between one gap and the next.
    run: usize,
    gap: f32,
}

impl Geometry {
    pub(super) fn new(area: Rect, kind: BoardKind) -> Self {
        let side = area.width().max(50.0);
        let size = kind.size();
        let run = if kind == BoardKind::Ultimate { 3 } else { 1 };
        let runs = (size / run) as f32;
        let gap = (side / runs * 0.08).round();
        Self { corner: area.min, cell: (side - gap * (runs - 1.0)) / size as f32, run, gap }
    }

    pub(super) fn rect(self, square: Square) -> Rect {
        // Neighbours get their common edge from the same sum, so rounding cannot overlap them.
        let edges = |start: f32, number: usize| {
            let gaps = ((number - 1) / self.run) as f32 * self.gap;
            let edge = |cells: usize| start + gaps + cells as f32 * self.cell;
            edge(number - 1)..=edge(number)
        };
        Rect::from_x_y_ranges(
            edges(self.corner.x, square.column()),
            edges(self.corner.y, square.row()),
        )
    }

    pub(super) fn small_board(self, small: Place) -> Rect {
        let [first, last] = small.corners().map(|corner| self.rect(corner));
        first.union(last)
    }

    pub(super) fn small_board_radius(self) -> f32 {
        (self.cell * 0.24).round()
    }

    pub(super) fn mark_rect(self, square: Square) -> Rect {
        self.rect(square).shrink(self.cell * 0.2)
    }

    pub(super) fn value_rect(self, square: Square) -> Rect {
        self.rect(square).shrink((self.cell * 0.1).min(5.0))
    }

    pub(super) fn radius(self) -> f32 {
        (self.cell * 0.14).round()
    }

    /// The width of an outline.
    pub(super) fn stroke(self) -> f32 {
        (self.cell * 0.025).max(2.0).round()
    }

    /// Where `number` stands above its column, and beside its row.
    pub(super) fn number_places(self, number: usize) -> [Rect; 2] {
        let middle = self.rect(Square::new(number, number)).center();
        [pos2(middle.x, self.corner.y - EDGE * 0.55), pos2(self.corner.x - EDGE * 0.6, middle.y)]
            .map(|centre| Rect::from_center_size(centre, Vec2::splat(EDGE)))
    }
}
