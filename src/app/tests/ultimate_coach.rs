use super::ultimate::CENTRE_TAKEN;
use super::*;
use crate::notation::write_game;
use crate::opponent::Level;
use crate::rules::Square;
use crate::testing::ultimate_game;
use crate::testing::ultimate_games::{DRAW, opening};

/// O wins it, and X's turning point is a mistake that is only estimated.
pub(super) fn lost_by_a_mistake() -> String {
    write_game(&ultimate_game([Level::Medium, Level::Hard], 0))
}

impl Window {
    fn graph(&self) -> Node<'_> {
        self.harness.get_by_role(Role::Slider)
    }

    fn graph_name(&self) -> String {
        self.graph().accesskit_node().label().unwrap()
    }

    fn play_by_worth(&mut self, is_best: bool) -> Square {
        let app = self.harness.state();
        let values = app
            .cache
            .run_blocking(|analyst| analyst.analyze(app.series.position()));
        let (square, _) = values
            .iter()
            .find(|&(_, worth)| (Some(worth) == values.best()) == is_best)
            .unwrap();
        self.type_text(&format!("{},{}\n", square.row(), square.column()));
        square
    }
}

#[test]
fn an_estimate_says_that_it_is_one() {
    let mut window = Window::after(CENTRE_TAKEN);
    window.press(&[Key::F2, Key::F3]);
    assert!(window.text("coach").contains(" looks best. ") && !window.has("Show me"));
    assert_eq!([window.squares_with(", about "), window.squares_with(", hint")], [9, 1]);
}

#[test]
fn the_review_leads_to_its_move_and_to_a_practice_whose_verdict_is_an_estimate() {
    let mut window = Window::after(&lost_by_a_mistake());
    let review = window.text("coach");
    let number: usize = review.split(' ').nth(2).unwrap().parse().unwrap();
    assert!(review.starts_with(&format!("X's move {number} looks like a mistake. O ")), "{review}");
    window.click(&format!("See move {number}"));
    assert!(window.text("status").starts_with(&format!("Move {} of", number - 1)));
    assert_eq!(window.text("coach"), review);
    assert_eq!([window.squares_with("the mistake"), window.squares_with("better square")], [1, 1]);

    window.click("Try again");
    window.play_by_worth(true);
    let verdict = window.text("coach");
    assert!(
        verdict.starts_with("That looks better: your chances go up from ")
            && !window.has("Try again"),
        "{verdict}"
    );
}

#[test]
fn the_graph_looks_back_by_key_and_by_click_and_searches_nothing_again() {
    let mut window = Window::after(&lost_by_a_mistake());
    window.press(&[Key::Home]);
    assert!(
        window.graph_name().starts_with("Estimated chances at move 0: X "),
        "{}",
        window.graph_name()
    );
    window.graph().focus();
    window.settle();
    let total = window.harness.state().series.game().played().len();
    for moves in 1..total {
        window.harness.key_press(Key::ArrowRight);
        // No search is waited for.
        window.harness.run_steps(2);
        let study = &window.harness.state().study;
        assert!(study.coach.answer().is_some() && study.grader.answer().is_some());
        assert!(
            window
                .focus()
                .starts_with(&format!("Estimated chances at move {moves}: X "))
        );
    }
    assert!(window.graph_name().ends_with("X 0%, O 100%"));
    window.graph().click();
    window.settle();
    let shown = window
        .harness
        .state()
        .study
        .shown_moves(window.harness.state().series.game());
    assert!(shown.abs_diff(total / 2) <= 2, "{shown}");
    assert!(
        window
            .harness
            .get_by_label_contains(&format!("Move {shown}:"))
            .rect()
            .top()
            < 450.0
    );
}

#[test]
fn a_puzzle_is_solved_or_missed_even_across_a_restart_and_a_quick_undo() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "--board ultimate --opponent puzzles --seed 1");
    assert!(window.shows("Find the win in 2"));
    for _ in 0..2 {
        window.play_by_worth(true);
        window.wait_out_pause();
    }
    assert!(window.shows("Solved!") && window.text("coach").contains("no safe move"));
    window.click("Harder");
    let board = window.board();
    let line = write_game(window.harness.state().series.game());
    assert_eq!(crate::testing::game(&line).position(), window.harness.state().series.position());
    drop(window);

    let mut window = Window::open_in(folder.path(), "");
    assert!(window.shows("Find the win in 3") && window.board() == board);
    assert_eq!(write_game(window.harness.state().series.game()), line);
    window.play_by_worth(false);
    assert!(window.shows("Not that square!"));
    window.click("Undo");
    assert_eq!(window.text("score"), "Solved 1, missed 1, 0 in a row, best 1");
}

#[test]
fn a_retry_that_loses_by_force_offers_another_however_poor_the_best_move() {
    let cache = crate::testing::shared_cache();
    let hopeless_but_not_lost = |mv: &crate::game::Move| {
        let quick = cache.run_blocking(|analyst| analyst.glance(mv.before));
        let (square, _) = quick.iter().find(|(_, worth)| worth.is_loss())?;
        let best = cache.run_blocking(|analyst| analyst.analyze(mv.before)).best()?;
        (1..15).contains(&best.chances()).then_some((mv.number() - 1, square))
    };
    let (game, (moves, square)) = (0..)
        .map(|seed| ultimate_game([Level::Easy, Level::Hard], seed))
        .find_map(|game| {
            Some((game.clone(), game.played().iter().find_map(hopeless_but_not_lost)?))
        })
        .unwrap();
    let mut window = Window::after(&write_game(&game.opening(moves + 1)));
    window.press(&[Key::PageUp]);
    window.type_text(&format!("{},{}\n", square.row(), square.column()));
    assert!(window.text("coach").starts_with("That loses.") && window.has("Try again"));
}

#[test]
fn an_error_does_not_outlast_its_step_of_a_proof() {
    let mut window = Window::after(&write_game(&opening(DRAW, 37)));
    window.press(&[Key::F2]);
    window.click("Show me");
    window.type_text("4,8\n");
    assert!(window.text("coach").contains(", so you play in the "));
    window.click("Next");
    assert!(window.text("error").is_empty() && !window.text("coach").contains("so you play"));
}
