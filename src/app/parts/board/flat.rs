//! How a board of plain squares looks.

use eframe::egui::{Response, Stroke};

use super::paint::{Scene, Tint, blend, filled};
use super::{coaching, value};
use crate::app::widgets::button::raised;
use crate::app::widgets::icons;
use crate::rules::{Board, Goal, Square};

/// `buttons` are in reading order.
pub(super) fn paint(scene: &Scene, board: &Board, buttons: &[(Square, Response)]) {
    let palette = scene.palette();
    let geometry = scene.geometry;
    let lines: Vec<Vec<Square>> =
        board.completed_lines().map(|line| line.squares().collect()).collect();
    let ending = scene.ending(!lines.is_empty());
    let fill_of = |square| filled(&lines, square, ending);
    // A winning line fills its squares and joins them. A losing one tints them and is struck out.
    let winner = palette.ink(board.turn().other()).strong;
    let (fill, on_fill, stroke) = match board.variant().goal() {
        Goal::MakeLine => (winner, palette.on_strong, Stroke::new(geometry.cell * 0.16, winner)),
        Goal::AvoidLine => (
            palette.bad.wash,
            palette.bad.strong,
            Stroke::new(geometry.cell * 0.05, palette.bad.strong),
        ),
    };

    scene.edge_numbers(board.variant().size());
    for &(square, ref button) in buttons {
        tile(scene, square, button, fill_of(square).map(|share| (fill, share)));
    }
    for line in &lines {
        let ends = [line[0], line[line.len() - 1]].map(|end| geometry.rect(end).center());
        scene.stroke(ends, stroke, ending);
    }
    coaching::paint(scene.ui, geometry, scene.view);
    for (number, &(square, ref button)) in (1..).zip(buttons) {
        let line = fill_of(square).map(|share| (on_fill, share));
        content(scene, board, (square, button), line, ending);
        let key = (scene.shows_digits && board.play(square).is_ok()).then_some(number);
        if let Some(number) = key.or(scene.view.move_number(square)) {
            scene.corner_number(button.rect, number, blend(palette.weak_text, line));
        }
        scene.outlines(square, button);
    }
}

fn tile(scene: &Scene, square: Square, button: &Response, line: Option<Tint>) {
    let palette = scene.palette();
    let fill = if scene.invites(square, button) {
        palette.hovered
    } else if let Some(wash) = value::wash(scene, square, button) {
        wash
    } else if scene.view.study.outlined_square() == Some(square) {
        palette.bad.wash
    } else {
        palette.surface
    };
    raised(scene.ui, button.rect, scene.geometry.radius(), blend(fill, line));
}

/// The mark or the value on a tile. As the game's `ending` runs, marks off the line recede.
fn content(
    scene: &Scene,
    board: &Board,
    (square, button): (Square, &Response),
    line: Option<Tint>,
    ending: f32,
) {
    let study = scene.view.study;
    let drawn = scene.drawing(button.id, board.get(square).is_some());
    let Some(mark) = board.get(square) else {
        return value::paint_or_invite(scene, square, button);
    };
    let is_last = study.last_square() == Some(square);
    let receded = match line {
        Some(_) => 0.0,
        None if study.is_only_shown(square) && !is_last => 1.0,
        None => ending,
    };
    let ink = scene.palette().ink(mark);
    let color = blend(ink.strong.lerp_to_gamma(ink.soft(), receded), line);
    let rect = scene.geometry.mark_rect(square);
    let rect = rect.shrink(rect.width() * 0.13 * receded);
    icons::paint_mark(scene.ui.painter(), mark, rect, color, drawn);
    if is_last && board.outcome().is_none() {
        scene.underline(button.rect, color);
    }
}
