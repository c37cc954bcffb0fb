//! How the board looks.

use eframe::egui::emath::easing;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Color32, Id, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::Overlay;
use super::geometry::Geometry;
use crate::app::widgets::theme::{self, Palette};
use crate::app::widgets::{button, icons};
use crate::rules::Square;
use crate::series::Series;
use crate::solver::Value;

const DRAW_SECONDS: f32 = 0.2;

pub(super) struct Scene<'a> {
    pub(super) ui: &'a Ui,
    pub(super) geometry: Geometry,
    pub(super) series: &'a Series,
    pub(super) overlay: Overlay<'a>,
    pub(super) shows_digits: bool,
}

impl Scene<'_> {
    /// `buttons` are in reading order.
    pub(super) fn paint(&self, buttons: &[(Square, Response)]) {
        let board = self.series.board();
        let can_play = self.series.check_turn().is_ok();
        let invites =
            |square, button: &Response| can_play && button.hovered() && board.get(square).is_none();
        self.edge_numbers();
        for (square, button) in buttons {
            let fill = if invites(*square, button) {
                self.palette().hovered
            } else {
                self.palette().surface
            };
            self.ui.painter().rect_filled(button.rect, self.geometry.radius(), fill);
        }
        self.completed_lines();
        for (number, &(square, ref button)) in (1..).zip(buttons) {
            let progress = self.progress(button.id, board.get(square).is_some());
            let value = self.overlay.values.and_then(|values| values.value(square));
            let mark_rect = button.rect.shrink(self.geometry.cell * 0.19);
            if let Some(mark) = board.get(square) {
                icons::paint_mark(
                    self.ui.painter(),
                    mark,
                    mark_rect,
                    self.palette().ink(mark).strong,
                    progress,
                );
            } else if let Some(value) = value {
                self.value(button.rect, value);
            } else if invites(square, button) {
                let faint = self
                    .palette()
                    .hovered
                    .lerp_to_gamma(self.palette().ink(board.turn()).strong, 0.25);
                icons::paint_mark(self.ui.painter(), board.turn(), mark_rect, faint, 1.0);
            }
            self.corners(square, number);
            self.outlines(square, button);
        }
    }

    fn palette(&self) -> &'static Palette {
        Palette::of(self.ui)
    }

    /// From 0 to 1 as something is drawn in. Whatever is taken away goes at once.
    fn progress(&self, id: Id, is_there: bool) -> f32 {
        let seconds = if is_there && self.overlay.animations { DRAW_SECONDS } else { 0.0 };
        self.ui.ctx().animate_bool_with_time_and_easing(
            id,
            is_there,
            seconds,
            easing::quadratic_out,
        )
    }

    fn edge_numbers(&self) {
        let font = theme::regular((self.geometry.margin * 0.64).round());
        for number in 1..=self.series.board().variant().size() {
            for place in self.geometry.number_places(number) {
                self.ui.painter().text(
                    place,
                    Align2::CENTER_CENTER,
                    number,
                    font.clone(),
                    self.palette().weak_text,
                );
            }
        }
    }

    /// A band behind each line. Its edge shows without colour, and crossing bands share one edge.
    fn completed_lines(&self) {
        let board = self.series.board();
        let progress = self.progress(Id::unique("lines"), board.completed_lines().next().is_some());
        let ink = self.palette().ink(board.turn().other());
        let (width, edge) = (self.geometry.cell * 0.82, (self.geometry.cell * 0.035).max(3.0));
        for stroke in [Stroke::new(width + edge, ink.strong), Stroke::new(width, ink.wash)] {
            for line in board.completed_lines() {
                let [start, end] =
                    [line.first(), line.last()].map(|square| self.geometry.rect(square).center());
                icons::round_stroke(
                    self.ui.painter(),
                    vec![start, start.lerp(end, progress)],
                    stroke,
                );
            }
        }
    }

    fn value(&self, rect: Rect, value: Value) {
        let color = match value {
            Value::Win { .. } => self.palette().good,
            Value::Draw => self.palette().text,
            Value::Loss { .. } => self.palette().bad,
        };
        let font = theme::bold((self.geometry.cell * 0.135).max(11.0).round());
        // Every square makes the same choice, so the longest value decides.
        let fits = |longest| {
            button::text_width(self.ui, longest, font.clone()) <= self.geometry.cell - 4.0
        };
        let text = match value.to_string() {
            text if fits("Loses in 10") => text,
            text if fits("Loses") => text.replacen(' ', "\n", 1),
            text => text.chars().filter(|c| c.is_uppercase() || c.is_numeric()).collect(),
        };
        let job = LayoutJob {
            halign: Align::Center,
            ..LayoutJob::simple(text, font, color, f32::INFINITY)
        };
        let galley = self.ui.painter().layout_job(job);
        self.ui.painter().galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, color);
    }

    /// The square's digit key at the top left, and the dot of the last move at the top right.
    fn corners(&self, square: Square, number: usize) {
        let Geometry { cell, .. } = self.geometry;
        let (inner, color) =
            (self.geometry.rect(square).shrink(cell * 0.125), self.palette().weak_text);
        if self.shows_digits
            && self.series.board().to_move().is_some()
            && self.series.board().get(square).is_none()
        {
            let font = theme::regular((cell * 0.12).max(11.0).round());
            self.ui.painter().text(
                inner.left_top() + Vec2::splat(2.0),
                Align2::CENTER_CENTER,
                number,
                font,
                color,
            );
        }
        if self.series.game().played().last().is_some_and(|turn| turn.square == square) {
            self.ui.painter().circle_filled(inner.right_top(), (cell * 0.033).max(2.0), color);
        }
    }

    /// A refused square gets a whole outline, the hint four corners, and the focus a ring outside.
    fn outlines(&self, square: Square, button: &Response) {
        let Geometry { cell, gap, .. } = self.geometry;
        let (rect, radius) = (button.rect, self.geometry.radius());
        let outline = |clip: Rect, width: f32, color: Color32| {
            self.ui.painter().with_clip_rect(clip).rect_stroke(
                rect,
                radius,
                (width, color),
                StrokeKind::Inside,
            );
        };
        let width = (cell * 0.028).max(2.0).round();
        if self.overlay.refused == Some(square) {
            outline(Rect::EVERYTHING, width, self.palette().bad);
        }
        if self.overlay.hint == Some(square) {
            for corner in
                [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()]
            {
                outline(
                    Rect::from_center_size(corner, Vec2::splat(cell * 0.62)),
                    width * 1.5,
                    self.palette().good,
                );
            }
        }
        if button.has_focus() {
            let space = (gap * 0.2).round();
            self.ui.painter().rect_stroke(
                rect.expand(space),
                radius + space,
                (width, self.palette().text),
                StrokeKind::Outside,
            );
        }
    }
}
