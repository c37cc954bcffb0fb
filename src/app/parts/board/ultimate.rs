//! How Ultimate looks: where you may play, who holds each small board, and what was just played.

use eframe::egui::{Align2, Color32, Id, Rect, Response, Stroke, StrokeKind, Vec2};

use super::paint::{Scene, blend, filled};
use super::{coaching, frames, value};
use crate::app::widgets::button::raised;
use crate::app::widgets::words::Words;
use crate::app::widgets::{icons, theme};
use crate::rules::ultimate::{Place, Standing, Three, Ultimate};
use crate::rules::{Mark, Square};

/// One of the nine boards, as it is to be painted.
struct SmallBoard<'a> {
    scene: &'a Scene<'a>,
    board: &'a Ultimate,
    place: Place,
    rect: Rect,
    /// How far it has filled with the winner's colour, if it is in the winning line.
    filling: Option<f32>,
}

/// `considered` is the square that is typed, pointed at, coached or focused. `cursor` is the
/// keyboard's.
pub(super) fn paint(
    scene: &Scene,
    board: &Ultimate,
    buttons: &[(Square, Response)],
    considered: Option<Square>,
    cursor: Square,
) {
    let lines: Vec<Three> = board.completed_lines().collect();
    let ending = scene.ending(!lines.is_empty());
    let small_board = |place| SmallBoard {
        scene,
        board,
        place,
        rect: scene.geometry.small_board(place),
        filling: filled(&lines, place, ending),
    };
    let small_boards: Vec<SmallBoard> = Place::all().map(small_board).collect();

    scene.edge_numbers(Ultimate::SIZE);
    // The winning line goes under the boards, so it shows only in the gaps between them.
    let winner = scene.palette().ink(board.turn().other()).strong;
    for line in &lines {
        let ends = [line[0], line[2]].map(|end| scene.geometry.small_board(end).center());
        scene.stroke(ends, Stroke::new(scene.geometry.cell * 0.44, winner), ending);
    }
    small_boards.iter().for_each(SmallBoard::paint_ground);
    for (square, button) in buttons {
        if let Some(wash) = value::wash(scene, *square, button) {
            scene
                .ui
                .painter()
                .rect_filled(tile(scene, button), scene.geometry.radius(), wash);
        }
    }
    coaching::paint(scene.ui, scene.geometry, scene.view);
    for (square, button) in buttons {
        small_boards[Place::of(*square).index()].paint_square(*square, button);
        if Place::of(*square) == Place::of(cursor) {
            key_digit(scene, board, *square, button);
        }
    }
    small_boards.iter().for_each(SmallBoard::paint_large_mark);
    frames::paint(scene, board, considered);
    for (square, button) in buttons {
        scene.outlines(*square, button);
    }
}

impl SmallBoard<'_> {
    fn holder(&self) -> Option<Mark> {
        match self.board.standing(self.place) {
            Standing::Taken(mark) => Some(mark),
            Standing::Open | Standing::Full => None,
        }
    }

    /// Whose large mark stands for it. The board that the last move took still shows how.
    fn large_mark(&self) -> Option<Mark> {
        let has_last_move = self.scene.view.study.last_square().map(Place::of) == Some(self.place);
        if has_last_move { None } else { self.holder() }
    }

    /// The colour of the ground of a board that `holder` has taken.
    fn ground(&self, holder: Mark) -> Color32 {
        let ink = self.scene.palette().ink(holder);
        blend(ink.wash, self.filling.map(|share| (ink.strong, share)))
    }

    /// The colour of a `mark` that is to stand out on its ground.
    fn ink(&self, mark: Mark) -> Color32 {
        let palette = self.scene.palette();
        blend(palette.ink(mark).strong, self.filling.map(|share| (palette.on_strong, share)))
    }

    /// The colour behind the last move, and behind the line that it made.
    fn band(&self, mark: Mark) -> Color32 {
        match self.holder() {
            Some(holder) => self.ground(holder).lerp_to_gamma(self.ink(holder), 0.2),
            None => self.scene.palette().ink(mark).wash,
        }
    }

    fn paint_ground(&self) {
        let Self { scene, board, rect, .. } = *self;
        let palette = scene.palette();
        let painter = scene.ui.painter();
        let radius = scene.geometry.small_board_radius();
        if let Some(holder) = self.holder() {
            painter.rect_filled(rect, radius, self.ground(holder));
            if self.large_mark().is_none() {
                self.paint_taking_lines(holder);
            }
            return;
        }
        // A board that may be played in is raised and outlined, and the others lie flat.
        if board.playable_boards().any(|playable| playable == self.place) {
            raised(scene.ui, rect, radius, palette.playable);
            let outline = Stroke::new(2.0, palette.ink(board.turn()).strong);
            painter.rect_stroke(rect, radius, outline, StrokeKind::Inside);
        } else {
            painter.rect_filled(rect, radius, palette.resting);
        }
        let cell = scene.geometry.cell;
        let inner = rect.shrink(cell * 0.14);
        let rule = Stroke::new(1.0, palette.faint.gamma_multiply(0.5));
        for third in [1.0, 2.0].map(|cells| rect.min + Vec2::splat(cells * cell)) {
            painter.hline(inner.x_range(), third.y, rule);
            painter.vline(third.x, inner.y_range(), rule);
        }
    }

    fn paint_taking_lines(&self, holder: Mark) {
        let geometry = self.scene.geometry;
        let stroke = Stroke::new(geometry.cell * 0.76, self.band(holder));
        for line in self.board.lines_in(self.place) {
            let ends = [line.first(), line.last()].map(|end| geometry.rect(end).center());
            self.scene.stroke(ends, stroke, 1.0);
        }
    }

    fn paint_square(&self, square: Square, button: &Response) {
        let scene = self.scene;
        let drawn = scene.drawing(button.id, self.board.get(square).is_some());
        if self.large_mark().is_some() {
            return;
        }
        let Some(mark) = self.board.get(square) else {
            return value::paint_or_invite(scene, square, button);
        };
        let painter = scene.ui.painter();
        let is_last = scene.view.study.last_square() == Some(square);
        if is_last {
            // An outline takes the place of the box's own edge.
            let width = if scene.is_outlined(square) { 0.0 } else { 1.5 };
            let edge = Stroke::new(width, self.ink(mark));
            let radius = scene.geometry.radius();
            painter.rect(tile(scene, button), radius, self.band(mark), edge, StrokeKind::Inside);
        }
        let color = if is_last { self.ink(mark) } else { self.older_ink(square, mark) };
        icons::paint_mark(painter, mark, scene.geometry.mark_rect(square), color, drawn);
    }

    /// The colour of a mark that is not the last move's.
    fn older_ink(&self, square: Square, mark: Mark) -> Color32 {
        let palette = self.scene.palette();
        let is_in_line = || self.board.lines_in(self.place).any(|line| line.contains(square));
        match self.board.standing(self.place) {
            Standing::Full => palette.faint,
            Standing::Taken(_) if is_in_line() => self.ink(mark),
            Standing::Taken(holder) => self.ground(holder).lerp_to_gamma(self.ink(mark), 0.45),
            Standing::Open if self.scene.view.study.is_only_shown(square) => {
                palette.ink(mark).soft()
            }
            Standing::Open => self.ink(mark),
        }
    }

    fn paint_large_mark(&self) {
        let scene = self.scene;
        let id = Id::unique(("small board", self.place));
        let drawn = scene.drawing(id, self.large_mark().is_some());
        if let Some(mark) = self.large_mark() {
            let rect = self.rect.shrink(scene.geometry.cell * 0.6);
            icons::paint_mark(scene.ui.painter(), mark, rect, self.ink(mark), drawn);
        }
    }
}

/// The digit that would play `square`, while the board has the keyboard.
fn key_digit(scene: &Scene, board: &Ultimate, square: Square, button: &Response) {
    if scene.shows_digits && scene.view.values().is_none() && board.play(square).is_ok() {
        let font = theme::regular((scene.geometry.cell * 0.3).max(10.0));
        let key = Words::new(Place::within(square).index() + 1, font, scene.palette().weak_text);
        key.paint(scene.ui, button.rect, Align2::CENTER_CENTER);
    }
}

fn tile(scene: &Scene, button: &Response) -> Rect {
    button.rect.shrink(scene.geometry.cell * 0.06)
}
