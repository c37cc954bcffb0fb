use super::*;
use crate::opponent::Level;
use crate::rules::{Mark, Outcome};
use crate::series::TaskResult;
use crate::testing::ultimate_game;

const HARD: &str = "--board ultimate --opponent hard --seed 1";

impl Window {
    /// Plays both sides of a game that `winner` wins. It is a short one, so its review is quick.
    fn finish_as(&mut self, winner: Mark) {
        let games = (0..60).map(|seed| ultimate_game([Level::Easy; 2], seed));
        let won = games.filter(|game| game.position().outcome() == Some(Outcome::Win(winner)));
        let game = won.min_by_key(|game| game.played().len());
        let app = self.harness.state_mut();
        app.cache = crate::testing::shared_cache();
        for mv in game.unwrap().played() {
            if app.series.play(mv.square, &app.cache).is_err() {
                app.series
                    .finish_task(TaskResult::Reply { made_for: mv.before, square: mv.square });
            }
        }
        app.saver.save(app.to_save());
        self.wait_out_pause();
    }

    fn is_disabled(&self, name: &str) -> bool {
        self.harness.get_by_label(name).accesskit_node().is_disabled()
    }
}

#[test]
fn a_win_leads_a_rank_up_and_a_loss_a_rank_down_even_over_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), &format!("{HARD} --rank 3"));
    window.finish_as(Mark::X);
    assert!(window.shows("Next game: Hard 4") && window.has("Opponent: Computer: Hard 3"));
    assert!(window.text("status").ends_with("You won! Next game: Hard 4"));
    assert!(!window.has("Try Master"));
    drop(window);

    let mut window = Window::open_in(folder.path(), "");
    window.click("New game");
    assert!(window.has("Opponent: Computer: Hard 4"));
    window.finish_as(Mark::O);
    assert!(window.shows("Next game: Hard 3"));
    assert_eq!(window.text("score"), "You 1, draws 0, Computer 1");
    window.click("Undo");
    window.click("New game");
    assert!(window.has("Opponent: Computer: Hard 4"));
}

#[test]
fn a_win_at_the_highest_rank_offers_master() {
    let mut window = Window::open(&format!("{HARD} --rank 8"));
    assert!(window.is_disabled("Harder"));
    window.finish_as(Mark::X);
    assert!(window.shows("Next game: Hard 8"));
    window.click("Try Master");
    assert!(window.has("Opponent: Computer: Master"));
}

#[test]
fn easier_and_harder_choose_the_rank_until_your_first_move() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), &format!("{HARD} --play-as o"));
    window.wait_out_pause();
    assert!(window.is_disabled("Easier"));
    let place = window.harness.get_by_label("Harder").rect();
    ["Harder", "Harder", "Easier"]
        .into_iter()
        .for_each(|name| window.click(name));
    assert!(window.has("Opponent: Computer: Hard 2"));
    assert!(window.text("status").ends_with(" board. Computer: Hard 2"));
    assert_eq!(window.harness.get_by_label("Harder").rect(), place);
    let square = window.harness.state().series.position().legal_moves()[0];
    window.click_squares(&format!("{},{}", square.row(), square.column()));
    assert!(!window.has("Harder"));
    drop(window);

    let mut window = Window::open_in(folder.path(), "--rank 6");
    assert!(window.has("Opponent: Computer: Hard 2"), "a game keeps the rank that it began with");
    window.click("New game");
    assert!(window.has("Opponent: Computer: Hard 6"));
    window.choose("Board:", "Classic");
    assert!(window.has("Opponent: Computer: Hard") && !window.has("Harder"));
}
