//! Where the squares and the numbers along their edges go.

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::rules::{Square, Variant};

#[derive(Clone, Copy)]
pub(super) struct Geometry {
    corner: Pos2,
    /// The side of one square.
    pub(super) cell: f32,
    pub(super) gap: f32,
    /// The room for the numbers, above and to the left.
    pub(super) margin: f32,
}

impl Geometry {
    /// The largest board that fits, centred from side to side.
    pub(super) fn new(area: Rect, variant: Variant) -> Self {
        let margin = (area.size().min_elem() * 0.06).max(20.0).round();
        let room = (area.width() - 2.0 * margin).min(area.height() - margin).max(50.0);
        let size = variant.size() as f32;
        let gap = (room / size * 0.09).round();
        let cell = ((room - (size - 1.0) * gap) / size).floor();
        let side = size * (cell + gap) - gap;
        let corner = (area.center() + vec2(-side, margin - side) / 2.0).round();
        Self { corner, cell, gap, margin }
    }

    pub(super) fn rect(self, square: Square) -> Rect {
        let place = vec2(square.column() as f32, square.row() as f32) - Vec2::splat(1.0);
        Rect::from_min_size(self.corner + place * (self.cell + self.gap), Vec2::splat(self.cell))
    }

    pub(super) fn radius(self) -> f32 {
        (self.cell * 0.13).round()
    }

    /// Where `number` stands above its column, and beside its row.
    pub(super) fn number_places(self, number: usize) -> [Pos2; 2] {
        let middle = self.rect(Square::new(number, number)).center();
        [
            pos2(middle.x, self.corner.y - self.margin * 0.5),
            pos2(self.corner.x - self.margin * 0.6, middle.y),
        ]
    }
}
