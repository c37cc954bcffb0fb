use eframe::egui::epaint::Shape;
use eframe::egui::{Color32, Id, Rect};

use super::*;
use crate::app::action::{Action, Command};
use crate::app::desktop::fonts;
use crate::app::desktop::settings::set_reduced_motion;
use crate::app::widgets::menu;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::theme::CARD_RADIUS;
use crate::opponent::Opponent;
use crate::preferences::LANGUAGES;
use crate::series::Settings;
use crate::testing::shared_cache;
use crate::text::Text;

/// The smallest of each layout, the first size, and common screens.
const SIZES: [(f32, f32); 8] = [
    (340.0, 340.0),
    (360.0, 540.0),
    (340.0, 1000.0),
    (600.0, 900.0),
    (410.0, 340.0),
    (860.0, 540.0),
    (1024.0, 768.0),
    (1920.0, 1080.0),
];

const NEED_SYSTEM_FONTS: [&str; 4] = ["hi", "ja", "zh-CN", "zh-TW"];

pub(super) struct Painted {
    text: String,
    pub(super) rect: Rect,
    clip: Rect,
}

impl Window {
    pub(super) fn painted(&self) -> Vec<Painted> {
        let shapes = self.harness.output().shapes.iter();
        let texts = shapes.filter_map(|clipped| match &clipped.shape {
            Shape::Text(shape) if !shape.galley.text().is_empty() => Some(Painted {
                text: shape.galley.text().to_owned(),
                rect: shape.visual_bounding_rect(),
                clip: clipped.clip_rect,
            }),
            _ => None,
        });
        texts.collect()
    }

    pub(super) fn shows(&self, words: &str) -> bool {
        self.painted()
            .iter()
            .any(|painted| painted.text.replace('\u{a0}', " ") == words)
    }

    fn fills(&self) -> impl Iterator<Item = (Rect, Color32)> {
        self.harness
            .output()
            .shapes
            .iter()
            .filter_map(|clipped| match &clipped.shape {
                Shape::Rect(shape) => Some((shape.rect, shape.fill)),
                _ => None,
            })
    }

    /// Less what has scrolled out of its group.
    fn controls(&self, roles: &[Role]) -> Vec<(String, Rect)> {
        let nodes = self.harness.query_all_by(|node| roles.contains(&node.role()));
        let in_view = |node: Node| {
            let group = std::iter::successors(node.parent(), Node::parent)
                .find(|own| own.accesskit_node().role() == Role::Group);
            let rows = group.map_or(Rect::EVERYTHING, |group| group.rect().expand2(vec2(1e4, 0.0)));
            let rect = node.rect().intersect(rows);
            (rect.height() > 0.5).then(|| (node.accesskit_node().label().unwrap_or_default(), rect))
        };
        nodes.filter_map(in_view).collect()
    }

    /// Panics if a caption sticks out of its control, or anything overlaps or leaves the window.
    /// Only what scrolls may be cut off, and only above and below.
    #[track_caller]
    fn check_fit(&self, texts: &[Painted], controls: &[(String, Rect)]) {
        let whole = self.harness.ctx.content_rect();
        let overlap = |a: Rect, b: Rect| a.intersect(b).size().min_elem() > 0.5;
        let mut captions = 0;
        for (index, Painted { text, rect, clip }) in texts.iter().enumerate() {
            let scrolls = clip.height() < whole.height() - 1.0;
            let shown = if scrolls {
                rect.intersect(clip.expand2(vec2(1e4, 0.0)))
            } else {
                *rect
            };
            if !shown.is_positive() {
                continue;
            }
            assert!(clip.intersect(whole).contains_rect(shown), "{text:?} is clipped in {whole}");
            for other in &texts[..index] {
                let other_shown = other.rect.intersect(other.clip);
                assert!(
                    !overlap(shown, other_shown),
                    "{text:?} overlaps {:?} in {whole}",
                    other.text
                );
            }
            for (name, control) in controls.iter().filter(|(_, control)| overlap(shown, *control)) {
                assert!(control.contains_rect(shown), "{text:?} sticks out of {name:?} in {whole}");
                captions += 1;
            }
        }
        assert!(captions >= 3, "only {captions} captions were checked");
    }

    /// Panics if words that touch a card come within two points of its edge.
    #[track_caller]
    fn check_words_stay_in_cards(&self) {
        let board = self.harness.query_all_by_role(Role::Group).next().unwrap().rect();
        let mut cards = 0;
        for clipped in &self.harness.output().shapes {
            let Shape::Rect(card) = &clipped.shape else { continue };
            // A card's shadow has the same corners, and another colour.
            let is_shadow = card.fill == Palette::of_theme(self.harness.ctx.theme()).shadow;
            if card.corner_radius != CARD_RADIUS.into() || is_shadow || board.intersects(card.rect)
            {
                continue;
            }
            cards += 1;
            for Painted { text, rect, clip } in self.painted() {
                let shown = rect.intersect(clip);
                let touches = shown.is_positive() && card.rect.intersects(shown);
                let is_inside = card.rect.shrink(2.0).contains_rect(shown);
                assert!(!touches || is_inside, "{text:?} at {shown} leaves {}", card.rect);
            }
        }
        assert!(cards > 0);
    }

    #[track_caller]
    fn check_game_fits(&self) {
        self.check_words_stay_in_cards();
        let controls = self.controls(&[Role::Button, Role::TextInput]);
        self.check_fit(&self.painted(), &controls);
        let whole = self.harness.ctx.content_rect();
        for (index, (name, rect)) in controls.iter().enumerate() {
            assert!(whole.contains_rect(*rect), "{name} leaves {whole}");
            let covered = controls[..index]
                .iter()
                .find(|(_, other)| rect.intersect(*other).is_positive());
            assert_eq!(covered, None, "under {name} in {whole}");
        }
    }

    fn check_menus_and_help_fit(&mut self) {
        let under_the_menu = self.painted().len();
        let pickers = ["board", "opponent"].map(|name| Id::unique(("picker", name)));
        let menus = [Command::Menu, Command::Theme, Command::Language];
        let menus = menus.map(|list| (Command::Menu.id(), list.id()));
        for (button, list) in pickers.map(|id| (id, id)).into_iter().chain(menus) {
            menu::toggle(&self.harness.ctx, button, list);
            self.settle();
            let items =
                self.controls(&[Role::MenuItem, Role::MenuItemRadio, Role::MenuItemCheckBox]);
            self.check_fit(&self.painted()[under_the_menu..], &items);
            self.press(&[Key::Escape]);
        }
        self.press(&[Key::F1]);
        for _ in 0..4 {
            self.check_fit(
                &self.painted(),
                &self
                    .controls(&[Role::Button])
                    .into_iter()
                    .chain(self.lines_in_view())
                    .collect::<Vec<_>>(),
            );
            self.type_text(&"\t".repeat(10));
        }
        self.press(&[Key::Escape]);
    }

    /// The lines of a page, less what has scrolled up under its title.
    fn lines_in_view(&self) -> Vec<(String, Rect)> {
        let top = self.painted().last().unwrap().clip.top();
        let lines = self.controls(&[Role::Label]).into_iter();
        lines
            .map(|(name, rect)| (name, rect.with_min_y(rect.top().max(top))))
            .collect()
    }
}

/// With no font for the language, it panics rather than measure boxes in place of its letters.
fn check_everything_fits(text: impl Fn() -> Text, sizes: &[(f32, f32)]) {
    let games = [
        "1,1 2,2 3,3",
        "misere: 1,1 2,2",
        "5x5: 3,3 1,1 2,2",
        "1,1 1,2 2,2 2,1 1,3 3,3 3,2 3,1 2,3",
        X_WINS,
        "ultimate:",
        super::ultimate::CENTRE_TAKEN,
        &super::ultimate_coach::lost_by_a_mistake(),
    ];
    for &(width, height) in sizes {
        let folder = TempDir::new().unwrap();
        let _has_the_save = Window::open_in(folder.path(), "");
        let mut window = Window::open_in(folder.path(), "--board misere --opponent medium");
        let language = text().language;
        assert!(fonts::can_write(&window.harness.ctx, language), "no font for {}", language.tag);
        window.harness.state_mut().locale.text = text();
        window.resize(vec2(width, height));
        window.check_game_fits();
        window.check_menus_and_help_fit();
        let ctx = window.harness.ctx.clone();
        window.harness.state_mut().run(&ctx, Command::SwapSides);
        window.press(&[Key::F3]);
        while window.harness.state().series.board().outcome().is_none() {
            let square = window.harness.state().series.board().empty_squares().next().unwrap();
            window.type_text(&format!("{},{}\n", square.row(), square.column()));
            window.check_game_fits();
            window.wait_out_pause();
        }
        for game in games {
            window.harness.state_mut().paste(&ctx, game);
            window.harness.state_mut().cache = shared_cache();
            window.wait_out_pause();
            window.press(&[Key::F2]);
            window.check_game_fits();
            window.type_text("1\t9\n");
            window.check_game_fits();
            for command in
                [Command::ShowMe, Command::NextStep, Command::NextStep, Command::FirstMove]
            {
                window.harness.state_mut().run(&ctx, command);
                window.settle();
                window.check_game_fits();
            }
        }
        window.press(&[Key::End]);
        window.wait_out_pause();
        window.harness.state_mut().run(&ctx, Command::SeeMove(41));
        for _ in 0..3 {
            window.settle();
            window.check_game_fits();
            window.harness.state_mut().run(&ctx, Command::NextMistake);
        }
        window.harness.state_mut().run(&ctx, Command::TryAgain);
        window.settle();
        assert!(window.harness.state().series.round().is_practice());
        window.check_game_fits();
        let puzzles = Settings { opponent: Opponent::Puzzles, ..Settings::default() };
        window.harness.state_mut().apply(&ctx, Action::Choose(puzzles));
        window.settle();
        window.check_game_fits();
    }
}

#[test]
fn every_caption_fits_its_control_at_any_size() {
    check_everything_fits(Text::english, &SIZES);
}

#[test]
fn every_caption_fits_in_a_language_with_longer_words() {
    check_everything_fits(Text::long_winded, &SIZES);
}

fn check_languages_fit(is_chosen: impl Fn(&str) -> bool) {
    let sizes = [(340.0, 340.0), (360.0, 540.0), (860.0, 540.0)];
    for &language in LANGUAGES[1..].iter().filter(|language| is_chosen(language.tag)) {
        check_everything_fits(|| Text::new(language), &sizes);
    }
}

#[test]
fn every_caption_fits_in_each_language_that_inter_can_write() {
    check_languages_fit(|tag| !NEED_SYSTEM_FONTS.contains(&tag));
}

#[test]
#[ignore = "needs the system's fonts"]
fn every_caption_fits_in_each_language_that_needs_a_system_font() {
    check_languages_fit(|tag| NEED_SYSTEM_FONTS.contains(&tag));
}

#[test]
fn the_board_fills_the_height_beside_a_panel_or_has_half_of_it_in_a_column() {
    for (size, least_share, is_beside) in [
        (vec2(860.0, 540.0), 0.85, true),
        (vec2(1920.0, 1080.0), 0.85, true),
        (vec2(360.0, 540.0), 0.5, false),
    ] {
        let mut window = Window::open("");
        window.resize(size);
        let board = window.square(1, 1).rect().union(window.square(3, 3).rect());
        assert!(
            board.height() >= least_share * window.harness.ctx.content_rect().height(),
            "{size}"
        );
        assert_eq!(window.harness.get_by_label("Undo").rect().left() > board.right(), is_beside);
    }
}

#[test]
fn the_board_shows_its_keys_only_while_no_move_has_a_number() {
    let mut window = Window::open("");
    let has_nine = |window: &Window| window.painted().iter().any(|painted| painted.text == "9");
    window.press(&[Key::ArrowUp]);
    window.type_text("12");
    assert!(has_nine(&window));
    window.press(&[Key::PageUp]);
    assert!(!has_nine(&window));
}

#[test]
fn against_the_computer_the_status_speaks_to_you_and_the_banner_has_your_results_colour() {
    let palette = Palette::of_theme(eframe::egui::Theme::Light);
    for (moves, reply, words, color) in [
        ("1,1 2,1 1,2 2,2 3,3", "2,3", ["You won!", "O wins! Practice."], palette.good.strong),
        (
            "1,1 2,1 1,2 2,2 3,3",
            "3,1",
            ["The computer won", "X wins! Practice."],
            palette.bad.strong,
        ),
    ] {
        let mut window = Window::after(moves);
        window.choose("Opponent:", "Computer: Easy");
        assert!(window.shows("Your turn"));
        window.click_squares(reply);
        window.wait_out_pause();
        assert!(words.iter().all(|words| window.shows(words)), "{words:?}");
        let button = window.harness.get_by_label("New game").rect();
        assert_eq!(
            window
                .fills()
                .filter(|&(rect, fill)| rect.contains_rect(button) && fill == color)
                .count(),
            1
        );
    }
}

#[test]
fn a_winning_line_fills_square_by_square_or_with_reduced_motion_at_once() {
    let blue = Palette::of_theme(eframe::egui::Theme::Light)
        .ink(crate::rules::Mark::X)
        .strong;
    for (is_reduced, expected) in [(false, vec![0, 1, 2, 3]), (true, vec![3])] {
        let mut window = Window::open("");
        set_reduced_motion(&window.harness.ctx, is_reduced);
        window.type_text("1,1\n2,1\n1,2\n2,2\n1,3\n");
        let mut filled = Vec::new();
        for _ in 0..70 {
            filled.push(
                window
                    .fills()
                    .filter(|&(rect, fill)| fill == blue && rect.aspect_ratio() < 1.1)
                    .count(),
            );
            window.harness.step();
        }
        filled.dedup();
        assert_eq!(filled, expected);
    }
}

#[test]
fn in_english_the_coach_is_brief_and_at_full_size() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut checked = 0;
    let mut check = |window: &Window| {
        let words = window.text("coach");
        assert!(
            words.split(' ').count() <= 25 && words.matches(", column ").count() <= 1,
            "{words}"
        );
        for clipped in &window.harness.output().shapes {
            if let Shape::Text(shape) = &clipped.shape
                && !words.is_empty()
                && shape.galley.text().replace('\u{a0}', " ") == words
            {
                assert_eq!(shape.galley.job.sections[0].format.font_id.size, 15.0, "{words}");
                checked += 1;
            }
        }
    };
    let mut window = Window::open("");
    for &variant in crate::rules::Variant::ALL.iter().cycle().take(12) {
        let settings = Settings { board: variant.into(), ..Settings::default() };
        let ctx = window.harness.ctx.clone();
        window.harness.state_mut().apply(&ctx, Action::Choose(settings));
        while let Some(square) = rng.choice(
            window
                .harness
                .state()
                .series
                .board()
                .empty_squares()
                .collect::<Vec<_>>(),
        ) && window.harness.state().series.board().outcome().is_none()
        {
            window.press(&[Key::F2]);
            check(&window);
            window.harness.state_mut().apply(&ctx, Action::Play(square));
        }
        window.wait_out_pause();
        check(&window);
        window.harness.state_mut().run(&ctx, Command::ShowMe);
        for _ in 0..8 {
            window.settle();
            check(&window);
            window.harness.state_mut().run(&ctx, Command::NextStep);
        }
    }
    assert!(checked > 150, "{checked}");
}

#[test]
fn no_line_of_the_coach_begins_with_a_number() {
    let mut window = Window::open("");
    window.click_squares("1,1 2,2 3,3 1,3");
    window.click("Hint");
    let mut lines = 0;
    for width in (340_u16..520).step_by(10) {
        window.resize(vec2(width.into(), 660.0));
        for clipped in &window.harness.output().shapes {
            let Shape::Text(shape) = &clipped.shape else { continue };
            for row in &shape.galley.rows[1..] {
                assert!(!row.text().starts_with(|c: char| c.is_ascii_digit()), "{}", row.text());
                lines += 1;
            }
        }
    }
    assert!(lines > 15, "{lines}");
}

#[test]
fn a_settled_window_asks_for_no_more_frames() {
    let mut window = Window::open("");
    for moves in ["1,3\n3,3\n", "3,1\n3,2\n2,2\n"] {
        window.press(&[Key::F3]);
        window.type_text(moves);
        window.harness.run_steps(70);
        assert_eq!(window.focus(), "Row");
        let ctx = &window.harness.ctx;
        assert!(!ctx.has_requested_repaint(), "{:?}", ctx.repaint_causes());
    }
}

#[test]
fn marks_draw_themselves_unless_the_system_or_the_player_says_not() {
    let mut window = Window::open("");
    let frames_for = |window: &mut Window, square: &str| {
        window.harness.remove_cursor();
        window.harness.run();
        window.type_text(square);
        window.harness.run()
    };
    assert!(frames_for(&mut window, "1,1\n") > 10);
    set_reduced_motion(&window.harness.ctx, true);
    assert!(frames_for(&mut window, "1,2\n") <= 2);
    window.choose("Menu", "Animations");
    assert!(frames_for(&mut window, "2,1\n") > 10);
    set_reduced_motion(&window.harness.ctx, false);
    window.choose("Menu", "Animations");
    assert!(frames_for(&mut window, "2,2\n") <= 2);
}
