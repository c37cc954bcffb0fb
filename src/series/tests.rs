use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::names::Named;
use crate::opponent::Level;
use crate::rules::{Mark, Outcome, Variant};
use crate::testing::{Step, classic, game, play, seeded, squares, steps};

const X_WINS: &str = "1,1 2,1 1,2 2,2 1,3";
const ONE_WIN: Score = Score { wins: 1, draws: 0, losses: 0 };

fn against_computer(play_as: Mark) -> Settings {
    Settings { opponent: Opponent::Computer(Level::Easy), play_as, ..Settings::default() }
}

/// Plays `moves` for whoever has the turn.
fn play_all(series: &mut Series, moves: &str) {
    for square in squares(moves) {
        match series.round().computer_to_move() {
            Some(_) => series.reply(series.board(), square).unwrap(),
            None => series.play(square).unwrap(),
        }
    }
}

fn after(settings: Settings, moves: &str) -> Series {
    let mut series = Series::new(settings);
    play_all(&mut series, moves);
    series
}

#[test]
fn a_finished_game_counts_once_and_undo_takes_it_back() {
    let mut series = after(Settings::default(), X_WINS);
    assert_eq!(series.play(Square::new(2, 3)), Err(MoveError::GameOver.into()));
    assert_eq!(series.score(), ONE_WIN);
    series.undo();
    assert_eq!(series.score(), Score::default());
    series.redo();
    series.new_game(Settings::default());
    series.undo();
    assert_eq!((series.board(), series.score()), (classic(X_WINS), ONE_WIN));
}

#[test]
fn against_the_computer_undo_goes_from_your_turn_to_your_turn() {
    let mut series = after(against_computer(Mark::O), "1,1 2,2 3,3 1,2");
    assert_eq!(series.play(Square::new(3, 1)), Err(Refusal::ComputersTurn));
    series.undo();
    assert_eq!(series.board(), classic("1,1 2,2 3,3"));
    series.undo();
    assert_eq!(series.board(), classic("1,1"));
    assert!(!series.can_undo());
    series.redo();
    assert_eq!(series.board(), classic("1,1 2,2 3,3"));
}

#[test]
fn new_game_twice_loses_nothing() {
    let mut series = after(Settings::default(), "1,1 2,2");
    series.new_game(against_computer(Mark::O));
    play_all(&mut series, "3,3");
    let large = Settings { variant: Variant::FiveByFive, ..Settings::default() };
    series.new_game(large);
    series.undo();
    assert_eq!((series.board(), series.settings()), (classic("1,1 2,2"), Settings::default()));
    series.redo();
    assert_eq!(series.settings(), large);
}

#[test]
fn a_pasted_game_counts_for_nobody_and_undo_leads_out_of_it() {
    let mut series = Series::new(against_computer(Mark::X));
    series.paste(game("XX./OO./..."));
    play_all(&mut series, "1,3");
    assert_eq!((series.settings().opponent, series.score()), (Opponent::Human, Score::default()));
    series.undo();
    series.undo();
    assert_eq!((series.board(), series.settings()), (Board::default(), against_computer(Mark::X)));
}

#[test]
fn a_game_finished_before_a_reset_stays_out_of_the_score() {
    let mut series = after(Settings::default(), X_WINS);
    series.reset_score();
    series.new_game(Settings::default());
    series.undo();
    series.undo();
    series.redo();
    assert_eq!(series.score(), Score::default());
    series.undo();
    play_all(&mut series, "3,3 2,3");
    assert_eq!(series.score(), Score { losses: 1, ..Score::default() });
}

#[test]
fn undo_straight_after_a_reset_brings_the_score_back_even_if_the_computer_has_moved() {
    let mut series = after(against_computer(Mark::X), X_WINS);
    series.new_game(series.settings());
    play_all(&mut series, "1,1");
    series.reset_score();
    series.reset_score();
    play_all(&mut series, "2,2");
    assert_eq!(series.undo(), Some(Changed::Score));
    assert_eq!((series.score(), series.board()), (ONE_WIN, classic("1,1 2,2")));
    series.reset_score();
    play_all(&mut series, "3,3");
    assert_eq!((series.undo(), series.score()), (Some(Changed::Moves), Score::default()));
}

/// A separate account of the score: each game ever begun, as it was last seen.
#[derive(Default)]
struct Ledger {
    games: Vec<Entry>,
    previous: Option<usize>,
    current: usize,
    next: Option<usize>,
    /// The games that the last step of the player took out of the score.
    just_reset: Vec<usize>,
}

struct Entry {
    settings: Settings,
    outcome: Option<Outcome>,
    pasted: bool,
    moved_in: bool,
    reset: bool,
}

impl Ledger {
    fn begin(&mut self, settings: Settings, pasted: bool) {
        if self
            .games
            .get(self.current)
            .is_some_and(|left| left.moved_in || left.pasted || (pasted && self.previous.is_none()))
        {
            self.previous = Some(self.current);
        }
        (self.current, self.next) = (self.games.len(), None);
        self.games.push(Entry { settings, outcome: None, pasted, moved_in: false, reset: false });
    }

    fn note(&mut self, step: &Step, before: &Series, after: &Series) {
        let settings = before.settings();
        let moved = before.board() != after.board();
        let persons_moves = before
            .game()
            .played()
            .iter()
            .filter(|turn| settings.computer_for(turn.before.turn()).is_none());
        let is_players_change = match step {
            Step::Reply(_) | Step::LateReply(_) | Step::ResetScore => false,
            _ => before != after || matches!(step, Step::NewGame(_)),
        };
        let just_reset =
            if is_players_change { std::mem::take(&mut self.just_reset) } else { Vec::new() };
        match step {
            Step::Undo if !just_reset.is_empty() => {
                just_reset.into_iter().for_each(|index| self.games[index].reset = false);
            }
            Step::NewGame(_) | Step::Paste(_) => {
                self.begin(after.settings(), matches!(step, Step::Paste(_)))
            }
            Step::Undo if persons_moves.count() == 0 && self.previous.is_some() => {
                (self.next, self.current) = (Some(self.current), self.previous.take().unwrap());
            }
            Step::Redo if before.game().undone().count() == 0 && self.next.is_some() => {
                (self.previous, self.current) = (Some(self.current), self.next.take().unwrap());
            }
            Step::Move(_) if moved => {
                self.next = None;
                self.games[self.current].moved_in = true;
                self.games[self.current].reset = false;
            }
            Step::Reply(_) | Step::LateReply(_) if moved => self.games[self.current].reset = false,
            Step::ResetScore => {
                let counts = |&index: &usize| {
                    let Entry { settings: own, outcome, pasted, reset, .. } = self.games[index];
                    (own.variant, own.opponent) == (settings.variant, settings.opponent)
                        && outcome.is_some()
                        && !(pasted || reset)
                };
                let counted: Vec<usize> = (0..self.games.len()).filter(counts).collect();
                counted.iter().for_each(|&index| self.games[index].reset = true);
                if !counted.is_empty() {
                    self.just_reset = counted;
                }
            }
            _ => {}
        }
        self.games[self.current].outcome = after.board().outcome();
    }

    fn scores(&self) -> HashMap<(&'static str, &'static str), Score> {
        let mut scores: HashMap<_, Score> = HashMap::new();
        for entry in self.games.iter().filter(|entry| !entry.pasted && !entry.reset) {
            let Some(outcome) = entry.outcome else { continue };
            let Settings { variant, opponent, play_as } = entry.settings;
            let score = scores.entry((variant.name(), opponent.name())).or_default();
            let first = if opponent == Opponent::Human { Mark::X } else { play_as };
            match outcome {
                Outcome::Draw => score.draws += 1,
                Outcome::Win(mark) if mark == first => score.wins += 1,
                Outcome::Win(_) => score.losses += 1,
            }
        }
        scores
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_sequence_keeps_the_board_legal_and_the_score_true(steps in steps()) {
        let mut series = Series::default();
        let mut ledger = Ledger::default();
        ledger.begin(series.settings(), false);
        let mut boards = vec![series.board()];
        for step in steps {
            let before = series.clone();
            step.apply(&mut series, &boards);
            ledger.note(&step, &before, &series);

            let is_computers_turn = before.round().computer_to_move().is_some();
            let must_be_refused = match step {
                Step::Move(_) => is_computers_turn,
                Step::Reply(_) => !is_computers_turn,
                Step::LateReply(index) => !is_computers_turn || *index.get(&boards) != before.board(),
                _ => false,
            };
            prop_assert!(!must_be_refused || series == before);

            let moves: Vec<Square> = series.game().played().iter().map(|turn| turn.square).collect();
            let start = series.game().start();
            prop_assert_eq!(moves.iter().try_fold(start, |board, &square| board.play(square)), Ok(series.board()));
            prop_assert!(start == play(start.variant(), &[]) || ledger.games[ledger.current].pasted);
            prop_assert_eq!(series.settings(), ledger.games[ledger.current].settings);
            let scores = series.scores().iter().map(|((variant, opponent), score)| ((variant.name(), opponent.name()), score));
            prop_assert_eq!(scores.collect::<HashMap<_, _>>(), ledger.scores());
            boards.push(series.board());
        }
    }
}
