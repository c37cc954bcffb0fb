//! What is drawn round Ultimate's small boards: where a move would lead, and a line of boards.

use std::f32::consts::FRAC_PI_2;

use eframe::egui::{Pos2, Shape, Stroke};

use super::paint::Scene;
use crate::app::widgets::icons;
use crate::rules::ultimate::{Place, Standing, Three, Ultimate};
use crate::rules::{Mark, Square};

/// `considered` is the move that the player seems to have in mind.
pub(super) fn paint(scene: &Scene, board: &Ultimate, considered: Option<Square>) {
    if let Some((mark, line)) = scene.view.study.drawing().line_of_boards {
        line_of_boards(scene, board, mark, line);
    } else if let Some(square) = considered
        && let Ok(after) = board.play(square)
        && scene.view.takes_a_move()
    {
        where_it_sends(scene, &after);
    }
}

/// Dashes go round the boards that the other player may play in `after` a move.
fn where_it_sends(scene: &Scene, after: &Ultimate) {
    let stroke = Stroke::new(2.0, scene.palette().ink(after.turn()).strong);
    for small in after.playable_boards() {
        let dashes = Shape::dashed_line(&path_round(scene, small), stroke, 7.0, 5.0);
        scene.ui.painter().extend(dashes);
    }
}

/// A ring goes round each board that `mark` holds or takes now, and dots round one still to take.
fn line_of_boards(scene: &Scene, board: &Ultimate, mark: Mark, line: Three) {
    let after_hint = scene
        .view
        .study
        .framed_square()
        .and_then(|square| board.play(square).ok());
    let board = after_hint.unwrap_or(*board);
    let ink = scene.palette().ink(mark).strong;
    let width = (scene.geometry.cell * 0.07).clamp(2.5, 3.5);
    for small in line {
        let mut path = path_round(scene, small);
        if board.standing(small) == Standing::Taken(mark) {
            path.pop();
            scene.ui.painter().add(Shape::closed_line(path, (width, ink)));
        } else {
            scene
                .ui
                .painter()
                .extend(Shape::dotted_line(&path, ink, width * 2.2, width * 0.6));
        }
    }
}

/// A path in the gap round `small`. It ends where it begins.
fn path_round(scene: &Scene, small: Place) -> Vec<Pos2> {
    const SPACE: f32 = 2.0;
    let radius = scene.geometry.small_board_radius() + SPACE;
    let inner = scene.geometry.small_board(small).expand(SPACE).shrink(radius);
    let corners = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
    let mut path = Vec::new();
    for (quarters, centre) in (0_u8..).zip(corners) {
        let turn = icons::arc(radius, FRAC_PI_2 * f32::from(quarters), FRAC_PI_2);
        path.extend(turn.map(|point| centre + point));
    }
    path.push(path[0]);
    path
}
