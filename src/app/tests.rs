//! The window with no display, played by role and name as a screen reader would find things.

mod coaching;
mod keeping;
mod kept_games;
mod keyboard;
mod languages;
mod looking_back;
mod looks;
mod losing_nothing;
mod manners;
mod mistakes;
mod newcomers;
mod panel;
mod playing;
mod proving;
mod puzzles;
mod ranks;
mod ultimate;
mod ultimate_coach;
mod ultimate_look;

use std::path::Path;

use clap::Parser;
use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use super::App;
use super::launch::{Arguments, start_saver};
use crate::preferences::Language;
use crate::storage::Store;
use crate::testing::squares;

const FRAME_SECONDS: f32 = 0.01;
const X_WINS: &str = "1,3 3,3 3,1 3,2 2,2";
const EMPTY: &str = ".../.../...";
const TAKEN: &str = "That spot is already taken! Try again.";
const BACK: &str = "You are back where you left off.";
const GAME_OVER: &str = "The game is over. Start a new game.";

struct Window {
    harness: Harness<'static, App>,
    _folder: Option<TempDir>,
}

impl Window {
    fn open(flags: &str) -> Self {
        let folder = TempDir::new().unwrap();
        Self { harness: Self::open_in(folder.path(), flags).harness, _folder: Some(folder) }
    }

    fn open_in(folder: &Path, flags: &str) -> Self {
        let flags =
            Arguments::parse_from(["tic-tac-toe"].into_iter().chain(flags.split_whitespace()))
                .flags;
        let (store, save) = Store::open(Some(folder.to_owned()));
        let builder = Harness::builder()
            .with_size(vec2(860.0, 540.0))
            .with_step_dt(FRAME_SECONDS)
            .with_max_steps(100);
        let harness = builder.build_eframe(|creation| {
            let ctx = &creation.egui_ctx;
            App::new(ctx, start_saver(ctx, store).unwrap(), save, flags, Language::english())
        });
        let mut window = Self { harness, _folder: None };
        window.settle();
        window
    }

    fn resize(&mut self, size: Vec2) {
        self.harness.set_size(size / self.harness.ctx.zoom_factor());
        self.settle();
    }

    /// Lets the input and the search finish, in far less of the window's time than a reply takes.
    fn settle(&mut self) {
        self.run_frames(4);
    }

    /// A search or a save that a frame starts ends before the next, so it wakes nothing late.
    fn run_frames(&mut self, count: usize) {
        for _ in 0..count {
            self.harness.step();
            let app = self.harness.state();
            app.computer.wait();
            app.study.coach.wait();
            app.study.grader.wait();
            app.saver.finish();
        }
    }

    fn wait_out_pause(&mut self) {
        self.harness.run_steps(35);
        self.settle();
    }

    fn square(&self, row: usize, column: usize) -> Node<'_> {
        let start = format!("Row {row}, column {column}, ");
        self.harness.get_by(move |node| {
            node.role() == Role::Button && node.label().is_some_and(|name| name.starts_with(&start))
        })
    }

    fn square_name(&self, row: usize, column: usize) -> String {
        self.square(row, column).accesskit_node().label().unwrap()
    }

    fn click_squares(&mut self, moves: &str) {
        for square in squares(moves) {
            self.square(square.row(), square.column()).click();
            self.settle_after_click();
        }
    }

    /// The next click is a new one, however soon by the window's clock it comes.
    fn settle_after_click(&mut self) {
        self.settle();
        self.harness.key_press(Key::F35);
        self.settle();
    }

    fn click(&mut self, name: &str) {
        self.harness.get_by_label(name).click();
        self.settle_after_click();
    }

    fn choose(&mut self, menu: &str, item: &str) {
        self.harness.get_by_label_contains(menu).click();
        self.settle_after_click();
        self.click(item);
    }

    fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press_with(Modifiers::NONE, key));
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Every key arrives within one frame, as from a very fast typist.
    fn type_text(&mut self, text: &str) {
        self.harness.input_mut().events.extend(text.chars().flat_map(typed));
        self.run_frames(text.len());
        self.settle();
    }

    fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.harness.key_up(Key::V);
        self.settle();
    }

    /// The label with this author id.
    fn text(&self, id: &str) -> String {
        self.harness
            .get_by(|node| node.data().author_id() == Some(id))
            .value()
            .unwrap_or_default()
    }

    fn field(&self, name: &'static str) -> String {
        self.harness
            .get_by_role_and_label(Role::TextInput, name)
            .value()
            .unwrap_or_default()
    }

    fn focus(&self) -> String {
        let focused = self
            .harness
            .query_by(|node| node.is_focused())
            .unwrap_or(self.harness.root());
        focused
            .accesskit_node()
            .label()
            .or(focused.value())
            .unwrap_or_default()
    }

    fn has(&self, name: &str) -> bool {
        self.harness.query_by_label(name).is_some()
    }

    /// The board as the squares' names tell it, such as `X../.O./...`.
    fn board(&self) -> String {
        let size = self.harness.state().series.position().kind().size();
        let cell = |row, column| {
            self.square_name(row, column)
                .split(", ")
                .nth(2)
                .unwrap()
                .replace("empty", ".")
        };
        (1..=size)
            .map(|row| (1..=size).map(|column| cell(row, column)).collect())
            .collect::<Vec<String>>()
            .join("/")
    }
}

/// `\t` is Tab and `\n` is Enter.
fn typed(c: char) -> Vec<Event> {
    let key = |key, pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    match c {
        '\t' => vec![key(Key::Tab, true), key(Key::Tab, false)],
        '\n' => vec![key(Key::Enter, true), key(Key::Enter, false)],
        _ => vec![Event::Text(c.to_string())],
    }
}
