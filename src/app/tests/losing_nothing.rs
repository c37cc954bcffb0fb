//! Whatever a player does, no unfinished game is lost unless New game was pressed on it.
//!
//! The test keeps its own diary of what was on the board. It acts only as a player can, and never
//! asks the series which games it keeps.

use eframe::egui::Context;
use fastrand::Rng;

use super::*;
use crate::app::action::{Action, Command};
use crate::names::Named;
use crate::opponent::{Dice, Opponent};
use crate::rules::{BoardKind, Mark, Position, Square, Variant};
use crate::series::{Series, Settings};
use crate::storage::Save;
use crate::testing::shared_cache;
use crate::text::Text;

const RUNS: u64 = 80;
const STEPS: usize = 120;
const BOARDS: [BoardKind; 2] = [BoardKind::CLASSIC, BoardKind::Ultimate];
const OPPONENTS: [&str; 4] = ["human", "easy", "medium", "puzzles"];
const PASTES: [&str; 3] = ["XO./.../...", X_WINS, "ultimate: 5,5 4,6 3,8 8,4"];
/// No run plays here, so it is a place to go away to.
const ELSEWHERE: BoardKind = BoardKind::Flat(Variant::Misere);

/// What tells one game from another on the screen, however much of it is undone.
#[derive(Clone, Debug, PartialEq)]
struct Seen {
    opponent: Opponent,
    side: Mark,
    is_practice: bool,
    start: Position,
    moves: Vec<Square>,
}

impl Seen {
    fn of(series: &Series) -> Self {
        let game = series.game();
        Self {
            opponent: series.settings().opponent,
            side: series.round().side,
            is_practice: series.round().is_practice(),
            start: game.start(),
            moves: game
                .played()
                .iter()
                .chain(game.undone())
                .map(|mv| mv.square)
                .collect(),
        }
    }
}

#[derive(Default)]
struct Diary {
    /// The games that were played, with the one that was last moved in last.
    played: Vec<Seen>,
    /// Those that are unfinished, and that New game was not pressed on.
    owed: Vec<Seen>,
    retries: Vec<Seen>,
}

impl Diary {
    fn person_moved(&mut self, before: &Seen, now: &Series) {
        if self.retries.contains(before) {
            return self.retries.push(Seen::of(now));
        }
        self.played.retain(|game| game != before && *game != Seen::of(now));
        self.played.push(Seen::of(now));
        self.owed.retain(|game| game != before);
        if now.position().outcome().is_none() {
            self.owed.push(Seen::of(now));
        }
    }

    fn computer_moved(&mut self, before: &Seen, now: &Series) {
        if now.position().outcome().is_some() {
            self.owed.retain(|game| game != before);
        }
        for list in [&mut self.played, &mut self.owed, &mut self.retries] {
            for game in list.iter_mut().filter(|game| *game == before) {
                *game = Seen::of(now);
            }
        }
    }

    fn new_game_was_pressed(&mut self, on: &Seen) {
        let is_that_puzzle = |game: &Seen| {
            on.opponent == Opponent::Puzzles
                && game.opponent == on.opponent
                && game.start == on.start
        };
        self.owed.retain(|game| game != on && !is_that_puzzle(game));
    }
}

struct Player {
    app: App,
    ctx: Context,
    rng: Rng,
    diary: Diary,
}

impl Player {
    fn new(seed: u64) -> Self {
        let ctx = Context::default();
        let app = start(&ctx, Series::default(), &[]);
        Self { app, ctx, rng: Rng::with_seed(seed), diary: Diary::default() }
    }

    fn act(&mut self, action: Action) {
        self.app.apply(&self.ctx, action);
    }

    fn do_anything(&mut self) {
        let settings = self.app.series.settings();
        let board = self.rng.choice(BOARDS).unwrap();
        let name = self.rng.choice(OPPONENTS).unwrap();
        let opponent = Opponent::from_name(name).unwrap();
        let side = self.rng.choice([Mark::X, Mark::O]).unwrap();
        match self.rng.u8(..40) {
            0..15 => self.play(),
            15..21 => self.let_computer_play(),
            21..23 => self.hold(Command::Undo),
            23 => self.hold(Command::Redo),
            24..26 => self.hold(Command::PreviousMove),
            26 => self.act(Action::Run(Command::BackToGame)),
            27..30 => self.act(Action::Choose(Settings { board, ..settings })),
            30..34 => self.act(Action::Choose(Settings { opponent, ..settings })),
            34 if matches!(settings.opponent, Opponent::Computer(_)) => {
                self.act(Action::PlayAs(side));
            }
            35 => {
                let text = self.rng.choice(PASTES).unwrap();
                self.act(Action::Paste(text.to_owned()));
            }
            36 => self.restart(&["--board", board.name()]),
            37 => self.restart(&["--opponent", name, "--play-as", side.name()]),
            _ => {
                self.diary.new_game_was_pressed(&Seen::of(&self.app.series));
                self.act(Action::Run(Command::NewGame));
            }
        }
    }

    /// A move on the board that is on show, which begins a retry if that is an earlier one.
    fn play(&mut self) {
        let series = &self.app.series;
        let before = Seen::of(series);
        let shown = self.app.study.shown_moves(series.game());
        let is_retry = shown < series.game().played().len();
        if !is_retry && series.check_turn().is_err() {
            return;
        }
        let square = self
            .rng
            .choice(series.game().position_after(shown).legal_moves())
            .unwrap();
        self.act(Action::Play(square));
        if is_retry {
            self.diary.retries.push(Seen::of(&self.app.series));
        } else {
            self.diary.person_moved(&before, &self.app.series);
        }
    }

    fn let_computer_play(&mut self) {
        let Some(task) = self.app.series.computer_task() else { return };
        let before = Seen::of(&self.app.series);
        let is_reply =
            self.app.series.round().puzzler().is_some() || before.opponent != Opponent::Puzzles;
        let dice = Dice::Seeded(self.rng.u64(..));
        self.act(Action::Run(Command::BackToGame));
        let result = shared_cache().run_blocking(|analyst| task.run(dice, analyst));
        self.app.series.finish_task(result);
        if is_reply {
            self.diary.computer_moved(&before, &self.app.series);
        } else {
            self.diary.person_moved(&before, &self.app.series);
        }
    }

    fn hold(&mut self, command: Command) {
        for _ in 0..self.rng.usize(1..8) {
            self.act(Action::Run(command));
        }
    }

    fn restart(&mut self, flags: &[&str]) {
        self.app = start(&self.ctx, self.app.series.reopened(), flags);
    }

    /// Chooses `settings` and presses New game, for as long as that returns to a game.
    fn games_at(&mut self, settings: Settings) -> Vec<Seen> {
        let text = Text::english();
        let mut found = Vec::new();
        loop {
            self.act(Action::Choose(Settings { board: ELSEWHERE, ..settings }));
            self.act(Action::Choose(settings));
            let confirmations = self.app.notices.confirmations().iter();
            let said: Vec<String> = confirmations.map(|own| own.sentence(&text)).collect();
            if !said.iter().any(|sentence| sentence == BACK) {
                return found;
            }
            let seen = Seen::of(&self.app.series);
            let shows_moves = !self.app.series.game().played().is_empty();
            assert!(shows_moves || seen.moves.is_empty(), "an empty board for {seen:?}");
            found.push(seen);
            self.act(Action::Run(Command::NewGame));
        }
    }
}

fn start(ctx: &Context, series: Series, flags: &[&str]) -> App {
    let flags = Arguments::parse_from(["tic-tac-toe"].iter().chain(flags)).flags;
    let saver = start_saver(ctx, Store::open(None).0).unwrap();
    App::new(ctx, saver, Save { series, ..Save::default() }, flags, Language::english())
}

#[test]
fn every_unfinished_game_that_new_game_was_not_pressed_on_can_be_got_back() {
    let mut owed_in_all = 0;
    for seed in 0..RUNS {
        let mut player = Player::new(seed);
        (0..STEPS).for_each(|_| player.do_anything());
        let mut found = Vec::new();
        for board in BOARDS {
            for opponent in OPPONENTS.map(|name| Opponent::from_name(name).unwrap()) {
                let games = player.games_at(Settings { board, opponent, play_as: Mark::X });
                let mut played = player.diary.played.clone();
                played.retain(|game| games.contains(game));
                let mut order = Vec::new();
                for game in games.iter().filter(|game| played.contains(game)) {
                    if !order.contains(game) {
                        order.insert(0, game.clone());
                    }
                }
                assert_eq!(order, played, "seed {seed}: the last that was played comes first");
                found.extend(games);
            }
        }
        for game in &player.diary.owed {
            assert!(found.contains(game), "seed {seed} lost {game:?}");
        }
        owed_in_all += player.diary.owed.len();
    }
    assert!(owed_in_all > 5 * RUNS as usize, "{owed_in_all}");
}
