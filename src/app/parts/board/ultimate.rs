//! How Ultimate looks: where you may play, who holds each small board, and where a move would lead.

use eframe::egui::{Align2, Id, Pos2, Rect, Response, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::paint::{Scene, blend, filled};
use super::{coaching, value};
use crate::app::widgets::button::raised;
use crate::app::widgets::words::Words;
use crate::app::widgets::{icons, theme};
use crate::rules::Square;
use crate::rules::ultimate::{Place, Standing, Ultimate};

/// `considered` is the square that is typed, pointed at, coached or focused. `cursor` is the
/// keyboard's.
pub(super) fn paint(
    scene: &Scene,
    board: &Ultimate,
    buttons: &[(Square, Response)],
    considered: Option<Square>,
    cursor: Square,
) {
    let palette = scene.palette();
    let lines: Vec<&[Place]> = board.completed_lines().collect();
    let ending = scene.ending(!lines.is_empty());
    let fill_of = |small| filled(&lines, small, ending);
    let playable: Vec<Place> = board.playable_boards().collect();

    scene.edge_numbers(Ultimate::SIZE);
    for small in Place::all() {
        ground(scene, board, small, playable.contains(&small), fill_of(small));
    }
    for line in &lines {
        let stroke =
            Stroke::new(scene.geometry.cell * 0.48, palette.ink(board.turn().other()).strong);
        scene.stroke([line[0], line[2]].map(|end| rect(scene, end).center()), stroke, ending);
    }
    for &(square, ref button) in buttons {
        if let Some(wash) = value::wash(scene, square) {
            scene
                .ui
                .painter()
                .rect_filled(tile(scene, button), scene.geometry.radius(), wash);
        }
    }
    coaching::paint(scene.ui, scene.geometry, scene.view);
    for &(square, ref button) in buttons {
        // The marks of a board in the winning line are lost in its fill.
        if fill_of(Place::of(square)).is_none() {
            content(scene, board, square, button);
        }
        let is_keyed = scene.shows_digits
            && scene.view.values().is_none()
            && Place::of(square) == Place::of(cursor)
            && board.play(square).is_ok();
        if is_keyed {
            let font = theme::regular((scene.geometry.cell * 0.3).max(10.0));
            let key = Words::new(Place::within(square).index() + 1, font, palette.weak_text);
            key.paint(scene.ui, button.rect, Align2::CENTER_CENTER);
        }
    }
    for small in Place::all() {
        result(scene, board.standing(small), small, fill_of(small), ending);
    }
    if let Some(square) = considered
        && scene.view.takes_a_move()
        && let Ok(after) = board.play(square)
    {
        for small in after.playable_boards() {
            dashed(scene, small, &after);
        }
    }
    for (square, button) in buttons {
        scene.outlines(*square, button);
    }
}

fn rect(scene: &Scene, small: Place) -> Rect {
    let [first, last] = small.corners().map(|corner| scene.geometry.rect(corner));
    first.union(last)
}

fn tile(scene: &Scene, button: &Response) -> Rect {
    button.rect.shrink(scene.geometry.cell * 0.06)
}

fn radius(scene: &Scene) -> f32 {
    (scene.geometry.cell * 0.24).round()
}

/// A board that may be played in is raised and outlined, and the others lie flat.
fn ground(scene: &Scene, board: &Ultimate, small: Place, is_playable: bool, filling: Option<f32>) {
    let palette = scene.palette();
    let painter = scene.ui.painter();
    let rect = rect(scene, small);
    let radius = radius(scene);
    if let Standing::Taken(mark) = board.standing(small) {
        let ink = palette.ink(mark);
        painter.rect_filled(
            rect,
            radius,
            blend(ink.wash, filling.map(|share| (ink.strong, share))),
        );
        return;
    }
    if is_playable {
        raised(scene.ui, rect, radius, palette.playable);
        painter.rect_stroke(
            rect,
            radius,
            (2.0, palette.ink(board.turn()).strong),
            StrokeKind::Inside,
        );
    } else {
        painter.rect_filled(rect, radius, palette.resting);
    }
    let inner = rect.shrink(scene.geometry.cell * 0.14);
    let rule = Stroke::new(1.0, palette.faint.gamma_multiply(0.5));
    for third in [1.0, 2.0].map(|cells| rect.min + Vec2::splat(cells * scene.geometry.cell)) {
        painter.hline(inner.x_range(), third.y, rule);
        painter.vline(third.x, inner.y_range(), rule);
    }
}

fn content(scene: &Scene, board: &Ultimate, square: Square, button: &Response) {
    let palette = scene.palette();
    let painter = scene.ui.painter();
    let drawn = scene.drawing(button.id, board.get(square).is_some());
    let Some(mark) = board.get(square) else {
        return value::paint_or_invite(scene, square, button);
    };
    let ink = palette.ink(mark);
    let is_last = scene.view.study.last_square() == Some(square);
    // In a closed board the single marks no longer matter.
    let color = match board.standing(Place::of(square)) {
        _ if is_last => ink.strong,
        Standing::Open if scene.view.study.is_only_shown(square) => ink.soft(),
        Standing::Open => ink.strong,
        Standing::Taken(holder) => palette.ink(holder).wash.lerp_to_gamma(ink.strong, 0.2),
        Standing::Full => palette.resting.lerp_to_gamma(palette.faint, 0.45),
    };
    if is_last {
        painter.rect(
            tile(scene, button),
            scene.geometry.radius(),
            ink.wash,
            (1.5, ink.strong),
            StrokeKind::Inside,
        );
    }
    icons::paint_mark(painter, mark, scene.geometry.mark_rect(square), color, drawn);
}

/// One large mark on a taken board, and the sign of a draw on a full one.
fn result(scene: &Scene, standing: Standing, small: Place, filling: Option<f32>, ending: f32) {
    let palette = scene.palette();
    let rect = rect(scene, small);
    let cell = scene.geometry.cell;
    let drawn = scene.drawing(Id::unique(("small board", small)), standing != Standing::Open);
    match standing {
        Standing::Open => {}
        Standing::Taken(mark) => {
            let ink = palette.ink(mark);
            let receded = if filling.is_some() { 0.0 } else { ending };
            let color = blend(
                ink.strong.lerp_to_gamma(ink.soft(), receded),
                filling.map(|share| (palette.on_strong, share)),
            );
            icons::paint_mark(
                scene.ui.painter(),
                mark,
                rect.shrink(cell * (0.6 + 0.2 * receded)),
                color,
                drawn,
            );
        }
        Standing::Full => {
            for down in [-0.32, 0.32] {
                let ends = [-0.6, 0.6].map(|across| rect.center() + vec2(across, down) * cell);
                scene.stroke(ends, Stroke::new(cell * 0.26, palette.weak_text), drawn);
            }
        }
    }
}

/// Marks a board that the other player would be sent to.
fn dashed(scene: &Scene, small: Place, after: &Ultimate) {
    let rect = rect(scene, small).expand(2.0);
    let radius = radius(scene) + 2.0;
    let inner = rect.shrink(radius);
    let corners = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
    let quarter = std::f32::consts::FRAC_PI_2;
    let turn = |(quarters, centre): (u8, Pos2)| {
        icons::arc(radius, quarter * f32::from(quarters), quarter).map(move |point| centre + point)
    };
    let mut path: Vec<_> = (0_u8..).zip(corners).flat_map(turn).collect();
    path.push(path[0]);
    let stroke = Stroke::new(2.0, scene.palette().ink(after.turn()).strong);
    scene.ui.painter().extend(Shape::dashed_line(&path, stroke, 7.0, 5.0));
}
