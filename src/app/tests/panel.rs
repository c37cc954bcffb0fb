use eframe::egui::Rect;
use eframe::egui::accesskit::{self, ActionData, ActionRequest};

use super::*;
use crate::testing::ultimate_games::SLOW_LOSS;

/// The first size, the smallest wide one, a tall one with a panel, and a full screen.
const SIZES: [Vec2; 4] =
    [vec2(860.0, 540.0), vec2(410.0, 340.0), vec2(600.0, 900.0), vec2(1920.0, 1080.0)];

impl Window {
    fn place_of(&self, name: &str) -> Rect {
        self.harness.get_by_label(name).rect()
    }

    /// The controls that are there in every state.
    fn fixed_places(&self) -> [Rect; 5] {
        ["New game", "Previous move", "Next move", "Play", "Hint"].map(|name| self.place_of(name))
    }

    fn moves_in_view(&self) -> usize {
        let list = self.place_of("Moves");
        let moves = self.harness.query_all_by_label_contains("Move ");
        moves.filter(|mv| list.contains(mv.rect().center())).count()
    }
}

#[test]
fn neither_the_lists_top_nor_a_button_moves_through_a_game_an_error_a_hint_and_a_proof() {
    for size in SIZES {
        let mut window = Window::open("");
        window.resize(size);
        window.click_squares("1,1");
        let places = window.fixed_places();
        let list_top = window.place_of("Moves").top();
        let check = |window: &Window| {
            assert_eq!(window.fixed_places(), places, "{size}");
            // In the smallest panels, the coach can leave no room for a row.
            match window.harness.query_by_label("Moves") {
                Some(list) => assert_eq!(list.rect().top(), list_top, "{size}"),
                None => assert!(size.y < 540.0 || size.x < size.y),
            }
        };
        window.click_squares("1,2");
        window.click("Hint");
        check(&window);
        let show_me = window.place_of("Show me");
        window.click_squares("1,1");
        assert_eq!(window.text("error"), TAKEN);
        assert_eq!(window.place_of("Show me"), show_me);
        check(&window);

        window.click("Show me");
        let steps = |window: &Window| {
            ["Previous", "Next", "Back to the game"].map(|name| window.place_of(name))
        };
        let first_steps = steps(&window);
        assert_eq!(first_steps[1].y_range(), show_me.y_range());
        for _ in 0..5 {
            window.click("Next");
            assert_eq!(steps(&window), first_steps);
            check(&window);
        }
        window.click("Back to the game");
        window.click_squares("2,2 3,3 2,1 2,3 3,1");
        window.wait_out_pause();
        assert_eq!(window.place_of("Show me").y_range(), show_me.y_range());
        check(&window);
    }
}

#[test]
fn the_cards_buttons_step_through_the_game() {
    let mut window = Window::after("1,1 2,2 3,3");
    window.click("Previous move");
    window.click("Previous move");
    assert_eq!(window.board(), "X../.../...");
    window.click("Next move");
    assert_eq!(window.board(), "X../.O./...");
}

#[test]
fn the_graph_is_there_at_the_end_and_a_large_window_shows_more_of_it_and_of_the_moves() {
    let mut window = Window::after(SLOW_LOSS);
    let mut seen = |size: Vec2| {
        window.resize(size);
        let graph = window.harness.query_by_role(Role::Slider)?;
        Some((graph.rect().height(), window.moves_in_view()))
    };
    let (height, moves) = seen(vec2(860.0, 540.0)).unwrap();
    assert!(height >= 70.0 && moves >= 6, "{height} {moves}");
    let (large_height, large_moves) = seen(vec2(1920.0, 1080.0)).unwrap();
    assert!(large_height >= 1.5 * height && large_moves >= 2 * moves);
    assert!(seen(vec2(600.0, 900.0)).is_some_and(|(height, _)| height >= 48.0));
    assert_eq!(seen(vec2(360.0, 540.0)), None);
}

#[test]
fn a_screen_reader_sets_the_graph_to_a_move_and_reads_a_sentence() {
    let mut window = Window::after(SLOW_LOSS);
    for (value, shown) in [(12.0, 12), (-3.0, 0), (7.4, 7), (1e9, 48)] {
        let graph = window.harness.get_by_role(Role::Slider).accesskit_node();
        assert_eq!(graph.numeric_value_step(), Some(1.0));
        let (target_node, target_tree) = graph.locate();
        window.harness.event(Event::AccessKitActionRequest(ActionRequest {
            action: accesskit::Action::SetValue,
            target_node,
            target_tree,
            data: Some(ActionData::NumericValue(value)),
        }));
        window.settle();
        let sentence = window.harness.get_by_role(Role::Slider).value().unwrap();
        assert!(sentence.starts_with(&format!("Estimated chances at move {shown}: X ")));
    }
}
