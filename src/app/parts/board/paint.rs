//! What every board is painted with.

use eframe::egui::emath::easing;
use eframe::egui::{Align2, Color32, Id, Pos2, Rect, Response, Stroke, StrokeKind, Ui, vec2};

use super::geometry::Geometry;
use crate::app::view::View;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::words::Words;
use crate::app::widgets::{icons, theme};
use crate::rules::{Mark, Square};

const DRAW_SECONDS: f32 = 0.2;
/// How much of its time a mark has had in its first frame, so that there is something to see.
const HEAD_START: f32 = 0.08;
/// The squares of a winning line fill one after another, and all take this long.
const FILL_SECONDS: f32 = 0.6;
/// How much wider the coach's outlines are than the focus ring.
const HEAVY: f32 = 1.6;

/// A colour, and how far something has changed to it, from 0 to 1.
pub(super) type Tint = (Color32, f32);

pub(super) struct Scene<'a> {
    pub(super) ui: &'a Ui,
    pub(super) view: View<'a>,
    pub(super) geometry: Geometry,
    pub(super) shows_digits: bool,
    /// The square that Row and Column name, which may be on no board.
    pub(super) in_fields: Square,
}

impl Scene<'_> {
    pub(super) fn palette(&self) -> &'static Palette {
        Palette::of(self.ui)
    }

    /// This goes from 0 to 1 as a mark is drawn in.
    pub(super) fn drawing(&self, id: Id, is_there: bool) -> f32 {
        let progress = self.progress(id, is_there, DRAW_SECONDS);
        easing::quadratic_out(if is_there { progress.max(HEAD_START) } else { progress })
    }

    /// This goes from 0 to 1 as the line that ends the game fills.
    pub(super) fn ending(&self, has_line: bool) -> f32 {
        self.progress(Id::unique("lines"), has_line, FILL_SECONDS)
    }

    /// Whatever is taken away goes at once.
    fn progress(&self, id: Id, is_there: bool, seconds: f32) -> f32 {
        let seconds = if is_there && self.view.animations { seconds } else { 0.0 };
        self.ui.ctx().animate_bool_with_time(id, is_there, seconds)
    }

    pub(super) fn edge_numbers(&self, size: usize) {
        for number in 1..=size {
            let words = Words::new(number, theme::regular(14.0), self.palette().weak_text);
            for place in self.geometry.number_places(number) {
                words.clone().paint(self.ui, place, Align2::CENTER_CENTER);
            }
        }
    }

    pub(super) fn stroke(&self, [start, end]: [Pos2; 2], stroke: Stroke, progress: f32) {
        icons::round_stroke(self.ui.painter(), vec![start, start.lerp(end, progress)], stroke);
    }

    /// Whether the pointer is on a square that a click would play.
    pub(super) fn invites(&self, square: Square, button: &Response) -> bool {
        button.hovered()
            && self.view.takes_a_move()
            && self.view.study.position().play(square).is_ok()
    }

    pub(super) fn ghost(&self, square: Square, mark: Mark) {
        let faint = self
            .palette()
            .hovered
            .lerp_to_gamma(self.palette().ink(mark).strong, 0.25);
        icons::paint_mark(self.ui.painter(), mark, self.geometry.mark_rect(square), faint, 1.0);
    }

    pub(super) fn underline(&self, rect: Rect, color: Color32) {
        let ends =
            [-0.13, 0.13].map(|across| rect.center() + vec2(across, 0.4) * self.geometry.cell);
        self.stroke(ends, Stroke::new(self.geometry.stroke(), color), 1.0);
    }

    pub(super) fn corner_number(&self, rect: Rect, number: usize, color: Color32) {
        let cell = self.geometry.cell;
        let font = theme::regular((cell * 0.12).max(10.0));
        let place = rect.shrink2(vec2(cell * 0.07, cell * 0.04));
        Words::new(number, font, color).paint(self.ui, place, Align2::LEFT_TOP);
    }

    pub(super) fn is_outlined(&self, square: Square) -> bool {
        let View { notices, study, .. } = self.view;
        notices.refused_square() == Some(square) || study.outlined_square() == Some(square)
    }

    /// A refused square or a mistake gets an outline, the better move four corners, and the focus a
    /// ring.
    pub(super) fn outlines(&self, square: Square, button: &Response) {
        let palette = self.palette();
        let study = self.view.study;
        let rect = button.rect;
        if self.is_outlined(square) {
            self.outline(rect, Rect::EVERYTHING, palette.bad.strong);
        }
        if study.framed_square() == Some(square) {
            for corner in
                [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()]
            {
                let clip = Rect::from_center_size(corner, rect.size() * 0.56);
                self.outline(rect, clip, palette.good.strong);
            }
        }
        if button.has_focus() {
            let space = (self.geometry.cell * 0.016).round();
            let radius = self.geometry.radius() + space;
            let stroke = Stroke::new(self.geometry.stroke(), palette.text);
            self.ui
                .painter()
                .rect_stroke(rect.expand(space), radius, stroke, StrokeKind::Outside);
        }
    }

    fn outline(&self, rect: Rect, clip: Rect, color: Color32) {
        let stroke = Stroke::new(self.geometry.stroke() * HEAVY, color);
        let painter = self.ui.painter().with_clip_rect(clip);
        painter.rect_stroke(rect, self.geometry.radius(), stroke, StrokeKind::Inside);
    }
}

/// How far `own` has filled, if it is in one of `lines`. A whole line takes `ending` from 0 to 1.
pub(super) fn filled<T: PartialEq>(lines: &[impl AsRef<[T]>], own: T, ending: f32) -> Option<f32> {
    let shares = lines.iter().map(AsRef::as_ref).filter_map(|line| {
        let place = line.iter().position(|other| *other == own)?;
        Some((ending * line.len() as f32 - place as f32).clamp(0.0, 1.0))
    });
    shares.reduce(f32::max)
}

pub(super) fn blend(color: Color32, tint: Option<Tint>) -> Color32 {
    tint.map_or(color, |(other, share)| color.lerp_to_gamma(other, share))
}
