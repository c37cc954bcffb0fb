//! Going through a game's mistakes.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::app::action::Action;
use crate::coach::{self, Grade};
use crate::game::Game;
use crate::names::Named;
use crate::notation::write_game;
use crate::opponent::Level;
use crate::rules::{BoardKind, Outcome};
use crate::testing::ultimate_games::{DRAW, SLIPPED_AWAY};
use crate::testing::{shared_cache, ultimate_game};

fn seeded_game(kind: BoardKind, seed: u64) -> Game {
    if kind == BoardKind::Ultimate {
        return ultimate_game([Level::Hard, Level::Easy], seed % 2 * 3 + 1);
    }
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::new(kind);
    while let Some(square) = rng.choice(game.position().legal_moves()) {
        game.play(square).unwrap();
    }
    game
}

fn graded_numbers(game: &Game) -> BTreeSet<usize> {
    let graded = shared_cache().run_blocking(|analyst| coach::grades(game, analyst));
    graded
        .iter()
        .filter(|own| own.grade != Grade::Ok)
        .map(|own| own.mv.number())
        .collect()
}

impl Window {
    /// Panics unless a mistake is on show with all that goes with it. Returns its number.
    #[track_caller]
    fn mistake_on_show(&self) -> usize {
        let words = self.text("coach");
        assert!(words.matches(". ").count() >= 1, "it needs a reason: {words}");
        assert_eq!([self.squares_with("the mistake"), self.squares_with("better square")], [1, 1]);
        assert!(self.has("Try again") && self.text("status").contains("Better square: row "));
        let mut numbers = words.split([' ', ',', '.']).filter_map(|word| word.parse().ok());
        numbers.next().unwrap()
    }

    /// The numbers of the mistakes, from the one on show to the last that Next mistake comes to.
    fn tour(&mut self) -> Vec<usize> {
        let mut numbers = vec![self.mistake_on_show()];
        while self.has("Next mistake") {
            self.click("Next mistake");
            numbers.push(self.mistake_on_show());
        }
        numbers
    }

    fn see_move(&mut self) {
        self.harness.get_by_label_contains("See move ").click();
        self.settle_after_click();
    }
}

#[test]
fn on_every_board_a_loser_has_a_move_to_see_and_next_mistake_reaches_every_graded_one() {
    let mut toured = 0;
    for &kind in BoardKind::CHOICES {
        for seed in 0..if kind == BoardKind::Ultimate { 2 } else { 5 } {
            let game = seeded_game(kind, seed);
            let graded = graded_numbers(&game);
            if game.position().outcome() == Some(Outcome::Draw) && graded.is_empty() {
                continue;
            }
            let mut window = Window::after(&write_game(&game));
            let before = window.harness.state().to_save();
            window.see_move();
            let numbers = window.tour();
            let reached: BTreeSet<usize> = numbers.iter().copied().collect();
            assert!(reached.is_superset(&graded) && reached.len() == numbers.len(), "{numbers:?}");
            let changes_of_player = numbers.windows(2).filter(|pair| pair[0] % 2 != pair[1] % 2);
            assert!(changes_of_player.count() <= 1, "{numbers:?}");
            window.click("Back to the game");
            assert!(window.harness.state().to_save() == before);
            toured += numbers.len();
        }
    }
    assert!(toured > 60, "{toured}");
}

#[test]
fn a_graded_move_has_its_reason_by_the_list_and_by_the_keys_in_both_layouts() {
    let reason = "X's move 31 looks like a mistake. It sends O to a closed board. \
                  O gets a free choice, and can take one of 4 boards.";
    let mut window = Window::after(DRAW);
    let ctx = window.harness.ctx.clone();
    window.harness.state_mut().apply(&ctx, Action::LookAt { moves: 32 });
    window.settle();
    window.harness.run_steps(50);
    window.click("Move 31: X, row 1, column 5, mistake");
    assert_eq!((window.mistake_on_show(), window.text("coach")), (31, reason.to_owned()));

    window.resize(vec2(360.0, 540.0));
    window.press(&[Key::PageUp]);
    assert!(window.text("coach").is_empty() && !window.has("Try again"));
    window.press(&[Key::PageDown]);
    assert_eq!(window.tour(), [31, 37, 42]);
}

#[test]
fn enter_alone_goes_through_the_mistakes_and_back_to_the_game() {
    let mut window = Window::after(DRAW);
    window.see_move();
    window.press(&[Key::Tab, Key::Enter, Key::Enter]);
    assert_eq!((window.mistake_on_show(), window.focus()), (37, "Back to the game".to_owned()));
}

#[test]
fn the_last_move_of_a_game_that_goes_on_has_its_reason_in_the_list() {
    let mut window = Window::open("");
    window.click("Values");
    window.click_squares("1,1 1,2");
    window.click("Move 2: O, row 1, column 2, losing move");
    assert_eq!(window.tour(), [2]);
}

#[test]
fn against_the_computer_your_own_mistakes_come_first() {
    // Moves 2 and 4 are O's losing moves, and 3 is X's missed win. The person goes on as X.
    let mut window = Window::after("1,1 1,2 1,3 2,1 2,2 3,3");
    window.choose("Opponent:", "Computer: Perfect");
    window.press(&[Key::F3, Key::Home, Key::PageDown, Key::PageDown]);
    assert_eq!(window.tour(), [2, 3, 4]);
}

#[test]
fn a_game_that_slipped_away_leads_to_its_costliest_move_and_to_a_task() {
    let mut window = Window::after(SLIPPED_AWAY);
    let review = window.text("coach");
    assert!(review.starts_with("The game slipped away from X a little at a time. Move "));
    window.see_move();
    let number = window.mistake_on_show();
    assert!(review.ends_with(&format!("Move {number} cost the most.")));
    window.click("Try again");
    assert_eq!(window.text("coach"), "Find a better move for X.");

    let old = crate::testing::game(SLIPPED_AWAY).played()[number - 1].square;
    for _ in 0..2 {
        assert!(window.square_name(old.row(), old.column()).ends_with("the mistake"));
        window.type_text(&format!("{},{}\n", old.row(), old.column()));
        assert!(window.text("coach").starts_with("That looks about the same: "));
        window.click("Try again");
    }
}

#[test]
fn a_child_who_did_not_block_is_told_that_and_sees_the_game_that_was_played() {
    let mut window = Window::after("1,2 2,1 1,3 1,1 2,3 3,1");
    let review = "At move 5, X did not block column 1. Move 3 had already lost the game.";
    assert_eq!(window.text("coach"), review);
    window.click("Show me");
    window.click("Next");
    assert_eq!(window.board(), "OXX/O.X/O..");
    window.click("Try again");
    window.click_squares("3,1");
    assert_eq!(window.text("coach"), "That holds out longer, but the game was already lost.");
}
