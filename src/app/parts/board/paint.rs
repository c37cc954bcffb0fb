//! How the board looks.

use eframe::egui::emath::easing;
use eframe::egui::{Align2, Color32, Id, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::geometry::Geometry;
use super::{coaching, value};
use crate::app::view::View;
use crate::app::widgets::button::raised;
use crate::app::widgets::icons;
use crate::app::widgets::palette::{Ink, Palette};
use crate::app::widgets::theme;
use crate::app::widgets::words::Words;
use crate::rules::{Board, Goal, Line, Square};

const DRAW_SECONDS: f32 = 0.2;
/// A line, or the corners of a hint, as a share of an outline's width.
const HEAVY: f32 = 1.6;

pub(super) struct Scene<'a> {
    pub(super) ui: &'a Ui,
    pub(super) view: View<'a>,
    pub(super) board: Board,
    pub(super) geometry: Geometry,
    pub(super) shows_digits: bool,
}

impl Scene<'_> {
    /// `buttons` are in reading order.
    pub(super) fn paint(&self, buttons: &[(Square, Response)]) {
        let end = self.view.lesson.sequence().map_or(self.board, |sequence| sequence.board());
        let lines: Vec<Line> = end.completed_lines().collect();
        let ink = match end.variant().goal() {
            Goal::MakeLine => self.palette().ink(end.turn().other()),
            Goal::AvoidLine => self.palette().bad,
        };
        // A line that is only foreseen is outlined, but not tinted.
        let ink = if end == self.board { ink } else { Ink { wash: self.palette().surface, ..ink } };
        let progress = self.progress(Id::unique("lines"), !lines.is_empty());
        self.edge_numbers();
        // A winning line shows only in the gaps, where it joins its squares.
        lines.iter().for_each(|&line| self.stroke(line, ink.strong, progress));
        for (number, &(square, ref button)) in (1..).zip(buttons) {
            let is_in_line = lines.iter().any(|line| line.contains(square));
            self.square(square, button, is_in_line.then_some(ink));
            let key = (self.shows_digits && self.board.play(square).is_ok()).then_some(number);
            if let Some(number) = key.or(self.view.lesson.move_number(square)) {
                self.corner_number(button.rect, number);
            }
            self.outlines(square, button);
        }
        coaching::paint(self.ui, self.geometry, self.view);
        if self.board.variant().goal() == Goal::AvoidLine {
            // A losing line is struck out.
            lines.iter().for_each(|&line| self.stroke(line, ink.strong, progress));
        }
    }

    fn palette(&self) -> &'static Palette {
        Palette::of(self.ui)
    }

    /// From 0 to 1 as something is drawn in. Whatever is taken away goes at once.
    fn progress(&self, id: Id, is_there: bool) -> f32 {
        let seconds = if is_there && self.view.animations { DRAW_SECONDS } else { 0.0 };
        let ctx = self.ui.ctx();
        ctx.animate_bool_with_time_and_easing(id, is_there, seconds, easing::quadratic_out)
    }

    fn edge_numbers(&self) {
        for number in 1..=self.board.variant().size() {
            let words = Words::new(number, theme::regular(14.0), self.palette().weak_text);
            for place in self.geometry.number_places(number) {
                words.clone().paint(self.ui, place, Align2::CENTER_CENTER);
            }
        }
    }

    fn stroke(&self, line: Line, color: Color32, progress: f32) {
        let [start, end] = [line.first(), line.last()].map(|end| self.geometry.rect(end).center());
        let stroke = Stroke::new(self.geometry.stroke() * HEAVY, color);
        icons::round_stroke(self.ui.painter(), vec![start, start.lerp(end, progress)], stroke);
    }

    /// The tile and what is on it. `line` is the ink of the completed line that it is in.
    fn square(&self, square: Square, button: &Response, line: Option<Ink>) {
        let (palette, painter, rect) = (self.palette(), self.ui.painter(), button.rect);
        let mark = self.board.get(square);
        let value = self.view.values().and_then(|values| values.value(square));
        let invites = button.hovered() && mark.is_none() && self.view.takes_a_move();
        let fill = match line.or(value.and_then(|value| value::ink(palette, value))) {
            _ if invites => palette.hovered,
            Some(ink) => ink.wash,
            None => palette.surface,
        };
        raised(self.ui, rect, self.geometry.radius(), fill);
        if let Some(ink) = line {
            self.outline(rect, Rect::EVERYTHING, 1.0, ink.strong);
        }

        let progress = self.progress(button.id, mark.is_some());
        let mark_rect = self.geometry.mark_rect(square);
        if let Some(mark) = mark {
            let color = line.unwrap_or(palette.ink(mark)).strong;
            icons::paint_mark(painter, mark, mark_rect, color, progress);
            if self.view.lesson.moves().last().is_some_and(|last| last.square == square) {
                self.underline(rect, color);
            }
        } else if let Some(value) = value {
            value::paint(self.ui, rect, value, self.view.text);
        } else if invites && self.view.lesson.foreseen(square).is_none() {
            let faint = fill.lerp_to_gamma(palette.ink(self.board.turn()).strong, 0.25);
            icons::paint_mark(painter, self.board.turn(), mark_rect, faint, 1.0);
        }
    }

    fn underline(&self, rect: Rect, color: Color32) {
        let cell = self.geometry.cell;
        let ends = [-0.13, 0.13].map(|across| rect.center() + vec2(across, 0.4) * cell);
        let stroke = Stroke::new(self.geometry.stroke(), color);
        icons::round_stroke(self.ui.painter(), ends.to_vec(), stroke);
    }

    fn corner_number(&self, rect: Rect, number: usize) {
        let cell = self.geometry.cell;
        let font = theme::regular((cell * 0.12).max(10.0));
        let place = rect.shrink2(vec2(cell * 0.07, cell * 0.04));
        Words::new(number, font, self.palette().weak_text).paint(self.ui, place, Align2::LEFT_TOP);
    }

    /// A refused square gets an outline, the better move four corners, and the focus a ring.
    fn outlines(&self, square: Square, button: &Response) {
        let (palette, rect) = (self.palette(), button.rect);
        if self.view.notices.refused_square() == Some(square) {
            self.outline(rect, Rect::EVERYTHING, 1.0, palette.bad.strong);
        }
        if self.view.lesson.framed_square() == Some(square) {
            for corner in
                [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()]
            {
                let clip = Rect::from_center_size(corner, Vec2::splat(self.geometry.cell * 0.56));
                self.outline(rect, clip, HEAVY, palette.good.strong);
            }
        }
        if button.has_focus() {
            let space = (self.geometry.gap * 0.2).round();
            let (radius, stroke) =
                (self.geometry.radius() + space, (self.geometry.stroke(), palette.text));
            self.ui.painter().rect_stroke(rect.expand(space), radius, stroke, StrokeKind::Outside);
        }
    }

    fn outline(&self, rect: Rect, clip: Rect, weight: f32, color: Color32) {
        let (radius, stroke) = (self.geometry.radius(), (self.geometry.stroke() * weight, color));
        let painter = self.ui.painter().with_clip_rect(clip);
        painter.rect_stroke(rect, radius, stroke, StrokeKind::Inside);
    }
}
