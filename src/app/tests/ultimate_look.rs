use eframe::egui::epaint::Shape;
use eframe::egui::{Color32, Rect, Theme};

use super::*;
use crate::app::desktop::settings::set_reduced_motion;
use crate::app::widgets::palette::Palette;
use crate::notation::write_game;
use crate::rules::ultimate::Place;
use crate::rules::{Mark, Square};
use crate::testing::ultimate_games::{BOARDS_TO_LINE_UP, DRAW, SLOW_LOSS, opening};

impl Window {
    fn at(game: &str, moves: usize) -> Self {
        let mut window = Self::open("");
        set_reduced_motion(&window.harness.ctx, true);
        window.paste(&write_game(&opening(game, moves)));
        window
    }

    fn small_board(&self, square: Square) -> Rect {
        let [first, last] = Place::of(square).corners();
        let rect = |square: Square| self.square(square.row(), square.column()).rect();
        rect(first).union(rect(last))
    }

    /// Every stroke of a mark or a band whose middle is in `area`.
    fn strokes_in(&self, area: Rect) -> Vec<(Rect, Color32)> {
        let mut strokes = Vec::new();
        for clipped in &self.harness.output().shapes {
            if let Shape::Path(path) = &clipped.shape
                && area.contains(path.visual_bounding_rect().center())
            {
                let color = match path.stroke.color {
                    eframe::egui::epaint::ColorMode::Solid(color) => color,
                    eframe::egui::epaint::ColorMode::UV(_) => Color32::PLACEHOLDER,
                };
                strokes.push((path.visual_bounding_rect(), color));
            }
        }
        strokes
    }

    fn numbers_on_board(&self) -> usize {
        let board = self.square(1, 1).rect().union(self.square(9, 9).rect());
        let painted = self.painted();
        painted.iter().filter(|words| board.contains_rect(words.rect)).count()
    }
}

#[test]
fn a_taken_board_is_one_large_mark_once_it_no_longer_has_the_last_move() {
    let centre = Square::new(5, 5);
    let window = Window::at(DRAW, 32);
    let cell = window.square(5, 5).rect().width();
    let strokes = window.strokes_in(window.small_board(centre));
    assert_eq!(strokes.len(), 6, "a band, three O and the two strokes of an X");
    assert!(strokes.iter().all(|(rect, _)| rect.width() < cell));

    let window = Window::at(DRAW, 33);
    let strokes = window.strokes_in(window.small_board(centre));
    assert!(matches!(strokes[..], [(rect, _)] if rect.width() > 1.5 * cell));
}

#[test]
fn the_winning_move_stands_out_in_its_line_of_boards() {
    let window = Window::at(SLOW_LOSS, 48);
    let square = window.square(5, 8).rect();
    let (mark, color) = *window.strokes_in(square).last().unwrap();
    assert!(square.contains_rect(mark));
    assert_eq!(color, Palette::of_theme(Theme::Light).on_strong);
}

#[test]
fn a_full_board_is_its_own_marks_in_grey() {
    let window = Window::at(DRAW, 45);
    let grey = Palette::of_theme(Theme::Light).faint;
    let strokes = window.strokes_in(window.small_board(Square::new(1, 7)));
    assert!(strokes.len() > 9 && strokes.iter().all(|&(_, color)| color == grey));
}

#[test]
fn a_line_of_boards_goes_round_the_boards_and_adds_nothing_to_a_square() {
    let mut window = Window::at(BOARDS_TO_LINE_UP, 52);
    let centre = window.small_board(Square::new(5, 5));
    let before = window.strokes_in(centre);
    window.press(&[Key::F2]);
    let mut added = window.strokes_in(centre);
    added.retain(|stroke| !before.contains(stroke));
    let blue = Palette::of_theme(Theme::Light).ink(Mark::X).strong;
    assert!(matches!(added[..], [(ring, color)] if ring.contains_rect(centre) && color == blue));
}

#[test]
fn with_a_free_choice_values_shows_the_best_five_and_any_that_is_asked_about() {
    let mut window = Window::at(DRAW, 31);
    window.press(&[Key::F3]);
    assert!(window.squares_with(", about ") > 40);
    assert_eq!(window.numbers_on_board(), 5);
    window.square(9, 9).hover();
    window.settle();
    assert_eq!(window.numbers_on_board(), 6);
    window.type_text("8,1");
    assert_eq!(window.numbers_on_board(), 7);
}
