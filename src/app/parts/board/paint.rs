//! How the board looks.

use eframe::egui::emath::easing;
use eframe::egui::{Align2, Color32, Id, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::geometry::Geometry;
use super::{coaching, value};
use crate::app::view::View;
use crate::app::widgets::button::raised;
use crate::app::widgets::icons;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::theme;
use crate::app::widgets::words::Words;
use crate::rules::{Board, Goal, Line, Square};

const DRAW_SECONDS: f32 = 0.2;
/// For all the squares of a winning line to fill, one after another.
const FILL_SECONDS: f32 = 0.6;
/// How much wider the coach's outlines are than the focus ring.
const HEAVY: f32 = 1.6;

/// A colour, and how far something has changed to it, from 0 to 1.
type Tint = (Color32, f32);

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
        let lines: Vec<Line> = self.board.completed_lines().collect();
        let ending = self.progress(Id::unique("lines"), !lines.is_empty(), FILL_SECONDS);
        let fill_of =
            |square| lines.iter().filter_map(|&line| filled(line, square, ending)).reduce(f32::max);
        let wins = self.board.variant().goal() == Goal::MakeLine;
        let ink =
            if wins { self.palette().ink(self.board.turn().other()) } else { self.palette().bad };

        self.edge_numbers();
        for &(square, ref button) in buttons {
            let fill = if wins { ink.strong } else { ink.wash };
            self.tile(square, button, fill_of(square).map(|share| (fill, share)));
        }
        // A winning line joins its squares across the gaps.
        lines.iter().filter(|_| wins).for_each(|&line| self.stroke(line, ink.strong, 0.16, ending));
        coaching::paint(self.ui, self.geometry, self.view);
        for (number, &(square, ref button)) in (1..).zip(buttons) {
            let on_line = if wins { self.palette().on_strong } else { ink.strong };
            let line = fill_of(square).map(|share| (on_line, share));
            self.content(square, button, line, ending);
            let key = (self.shows_digits && self.board.play(square).is_ok()).then_some(number);
            if let Some(number) = key.or(self.view.move_number(square)) {
                self.corner_number(button.rect, number, blend(self.palette().weak_text, line));
            }
            self.outlines(square, button);
        }
        // A losing line is struck out.
        lines
            .iter()
            .filter(|_| !wins)
            .for_each(|&line| self.stroke(line, ink.strong, 0.05, ending));
    }

    fn palette(&self) -> &'static Palette {
        Palette::of(self.ui)
    }

    /// From 0 to 1 as something is drawn in. Whatever is taken away goes at once.
    fn progress(&self, id: Id, is_there: bool, seconds: f32) -> f32 {
        let seconds = if is_there && self.view.animations { seconds } else { 0.0 };
        self.ui.ctx().animate_bool_with_time(id, is_there, seconds)
    }

    fn edge_numbers(&self) {
        for number in 1..=self.board.variant().size() {
            let words = Words::new(number, theme::regular(14.0), self.palette().weak_text);
            for place in self.geometry.number_places(number) {
                words.clone().paint(self.ui, place, Align2::CENTER_CENTER);
            }
        }
    }

    /// `width` is a share of a square's.
    fn stroke(&self, line: Line, color: Color32, width: f32, progress: f32) {
        let [start, end] = [line.first(), line.last()].map(|end| self.geometry.rect(end).center());
        let stroke = Stroke::new(self.geometry.cell * width, color);
        icons::round_stroke(self.ui.painter(), vec![start, start.lerp(end, progress)], stroke);
    }

    fn invites(&self, square: Square, button: &Response) -> bool {
        button.hovered() && self.board.get(square).is_none() && self.view.takes_a_move()
    }

    fn tile(&self, square: Square, button: &Response, line: Option<Tint>) {
        let palette = self.palette();
        let value = self.view.values().and_then(|values| values.value(square));
        let fill = match value.and_then(|value| value::ink(palette, value)) {
            _ if self.invites(square, button) => palette.hovered,
            Some(ink) => ink.wash,
            None if self.view.lesson.outlined_square() == Some(square) => palette.bad.wash,
            None => palette.surface,
        };
        raised(self.ui, button.rect, self.geometry.radius(), blend(fill, line));
    }

    /// The mark or the value on a tile. As the game's `ending` runs, marks off the line recede.
    fn content(&self, square: Square, button: &Response, line: Option<Tint>, ending: f32) {
        let (palette, painter, lesson) = (self.palette(), self.ui.painter(), self.view.lesson);
        let (mark, rect) = (self.board.get(square), self.geometry.mark_rect(square));
        let drawn = easing::quadratic_out(self.progress(button.id, mark.is_some(), DRAW_SECONDS));
        if let Some(mark) = mark {
            let is_last = lesson.last_square() == Some(square);
            let receded = match line {
                Some(_) => 0.0,
                None if lesson.is_only_shown(square) && !is_last => 1.0,
                None => ending,
            };
            let ink = palette.ink(mark);
            let color = blend(ink.strong.lerp_to_gamma(ink.soft(), receded), line);
            icons::paint_mark(
                painter,
                mark,
                rect.shrink(rect.width() * 0.13 * receded),
                color,
                drawn,
            );
            if is_last && self.board.outcome().is_none() {
                self.underline(button.rect, color);
            }
        } else if let Some(value) = self.view.values().and_then(|values| values.value(square)) {
            value::paint(self.ui, button.rect, value, self.view.text);
        } else if self.invites(square, button) {
            let faint = palette.hovered.lerp_to_gamma(palette.ink(self.board.turn()).strong, 0.25);
            icons::paint_mark(painter, self.board.turn(), rect, faint, 1.0);
        }
    }

    fn underline(&self, rect: Rect, color: Color32) {
        let cell = self.geometry.cell;
        let ends = [-0.13, 0.13].map(|across| rect.center() + vec2(across, 0.4) * cell);
        let stroke = Stroke::new(self.geometry.stroke(), color);
        icons::round_stroke(self.ui.painter(), ends.to_vec(), stroke);
    }

    fn corner_number(&self, rect: Rect, number: usize, color: Color32) {
        let cell = self.geometry.cell;
        let font = theme::regular((cell * 0.12).max(10.0));
        let place = rect.shrink2(vec2(cell * 0.07, cell * 0.04));
        Words::new(number, font, color).paint(self.ui, place, Align2::LEFT_TOP);
    }

    /// A refused square or a mistake gets an outline, the better move four corners, and the focus a ring.
    fn outlines(&self, square: Square, button: &Response) {
        let (palette, rect) = (self.palette(), button.rect);
        if [self.view.notices.refused_square(), self.view.lesson.outlined_square()]
            .contains(&Some(square))
        {
            self.outline(rect, Rect::EVERYTHING, palette.bad.strong);
        }
        if self.view.lesson.framed_square() == Some(square) {
            for corner in
                [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()]
            {
                let clip = Rect::from_center_size(corner, Vec2::splat(self.geometry.cell * 0.56));
                self.outline(rect, clip, palette.good.strong);
            }
        }
        if button.has_focus() {
            let space = (self.geometry.gap * 0.2).round();
            let (radius, stroke) =
                (self.geometry.radius() + space, (self.geometry.stroke(), palette.text));
            self.ui.painter().rect_stroke(rect.expand(space), radius, stroke, StrokeKind::Outside);
        }
    }

    fn outline(&self, rect: Rect, clip: Rect, color: Color32) {
        let (radius, stroke) = (self.geometry.radius(), (self.geometry.stroke() * HEAVY, color));
        let painter = self.ui.painter().with_clip_rect(clip);
        painter.rect_stroke(rect, radius, stroke, StrokeKind::Inside);
    }
}

/// How far `square` has filled, if it is in `line`. The whole line takes `progress` from 0 to 1.
fn filled(line: Line, square: Square, progress: f32) -> Option<f32> {
    let place = line.squares().position(|own| own == square)?;
    Some((progress * line.squares().count() as f32 - place as f32).clamp(0.0, 1.0))
}

fn blend(color: Color32, tint: Option<Tint>) -> Color32 {
    tint.map_or(color, |(other, share)| color.lerp_to_gamma(other, share))
}
