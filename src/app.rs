//! The window. [`App`] owns the game. Each frame it draws the grid of buttons, the row and column
//! boxes, the error label and the banner, and then applies what they ask for.
//!
//! egui has no lasting widgets: it calls `App::ui` for every frame, and that draws everything
//! afresh. A frame has three steps:
//!
//! 1. `catch_up` takes in what other threads have finished, such as the computer's move.
//! 2. `draw` lends each part of the window a [`View`], which it can only read. A part that was
//!    clicked returns an [`Action`].
//! 3. `apply` carries that action out. Only this step and the first change the game.

mod action;
mod advice;
mod desktop;
mod input;
mod launch;
mod layout;
mod locale;
mod looking;
mod notices;
mod parts;
mod questions;
mod run;
mod study;
mod study_view;
#[cfg(test)]
mod tests;
mod thinking;
mod topic;
mod view;
mod widgets;

use eframe::egui::{self, Context, Ui};

pub use launch::run_window;

use crate::analysis::cache::AnalysisCache;
use crate::flags::Flags;
use crate::opponent::Dice;
use crate::preferences::{Language, Preferences};
use crate::rules::Square;
use crate::series::{Refusal, Series};
use crate::storage::{Save, Saver};
use crate::text::say;
use action::Action;
use desktop::frame::WindowSize;
use desktop::settings;
use input::clipboard::Clipboard;
use input::{keys, queue};
use layout::{Layout, Middle};
use locale::Locale;
use notices::Notices;
use parts::board::Grid;
use parts::card::Card;
use parts::fields::Fields;
use parts::messages::Messages;
use parts::{header, scoreboard, status, steps, toolbar};
use questions::ForComputer;
use study::Study;
use study_view::StudyView;
use thinking::Thinking;
use view::View;
use widgets::page::OpenPage;
use widgets::speech::{self, LiveLabel};
use widgets::{focus, menu, theme};

struct App {
    /// The game, with its score and the games that Undo can reach.
    series: Series,
    /// These three parts remember something from frame to frame, such as a cursor or typed text.
    grid: Grid,
    fields: Fields,
    card: Card,
    /// The error label's sentences, and other passing news.
    notices: Notices,
    /// Help or About, while it covers the game.
    page: Option<OpenPage>,

    dice: Dice,
    computer: Thinking<ForComputer>,
    /// Which board is on show, and what the coach has to say of it.
    study: Study,
    cache: AnalysisCache,

    locale: Locale,
    preferences: Preferences,
    window_size: WindowSize,
    clipboard: Clipboard,
    saver: Saver,
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.catch_up(ctx);
        let action = if self.page.is_some() {
            self.draw_page(ui)
        } else {
            // The key is taken first, so that no control acts on it as well.
            let key = self.read_key(ctx);
            let click = self.draw(ui);
            key.or(click)
        };
        let Some(action) = action else { return };
        if matches!(action, Action::Play(_)) && ctx.input(|input| input.pointer.any_click()) {
            // This has egui draw the frame again before it is shown.
            ctx.request_discard("a mark shows in the frame of its click");
        }
        self.apply(ctx, action);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.saver.save_later(self.to_save());
        self.saver.finish();
    }
}

impl App {
    /// Draws the parts in the order of Tab.
    fn draw(&mut self, ui: &mut Ui) -> Option<Action> {
        let view = View {
            text: &self.locale.text,
            series: &self.series,
            study: StudyView::new(self.series.round(), &self.study),
            cache: &self.cache,
            notices: &self.notices,
            preferences: &self.preferences,
            animations: settings::animates(ui.ctx(), &self.preferences),
            coach_is_slow: self.study.coach.is_slow(ui.ctx()),
            search_failed: self.computer.has_failed() || self.study.has_failed(),
        };
        let layout = Layout::new(ui.ctx().content_rect(), self.window_size.now.shape());
        let messages = Messages::new(ui, layout.middle, view);
        self.grid.trade_focus_with(ui.ctx(), &self.fields);
        scoreboard::show(ui, layout.score, view);
        let actions = [
            header::show(ui, layout.header, view),
            self.grid.show(ui, layout.board, view, self.fields.square()),
            status::show(ui, layout.status, view),
            match layout.middle {
                Middle::Panel(panel) => self.card.show(ui, panel, messages.top(), view),
                Middle::Compact { steps, .. } => steps::show_beside_board(ui, steps, view),
            },
            messages.show(ui),
            self.fields.show(ui, layout.fields, view),
            toolbar::show(ui, layout.tools, view),
        ];
        menu::shield(ui);
        if focus::is_stranded(ui.ctx()) {
            Fields::focus(ui.ctx());
        }
        actions.into_iter().flatten().next()
    }

    fn draw_page(&mut self, ui: &mut Ui) -> Option<Action> {
        let area = layout::page(ui.ctx().content_rect());
        let is_closed = self.page.as_ref()?.show(ui, area, &self.locale.text);
        if is_closed {
            return Some(Action::ClosePage);
        }
        self.read_key(ui.ctx()).filter(Action::works_over_a_page)
    }

    fn read_key(&mut self, ctx: &Context) -> Option<Action> {
        let typing = self.fields.typing(ctx);
        let command = keys::take_command(ctx, typing);
        command.map(Action::Run).or_else(|| self.clipboard.read(ctx, typing))
    }

    fn apply(&mut self, ctx: &Context, action: Action) {
        if !action.works_over_a_page() {
            self.notices.player_acted();
        }
        let before = self.to_save();
        match action {
            Action::Play(square) => self.play(ctx, square),
            Action::Run(command) => self.run(ctx, command),
            Action::Choose(settings) => self.choose(ctx, settings),
            Action::PlayAs(side) if side == self.series.round().side => self.series.prefer_side(),
            Action::PlayAs(side) => {
                self.series.change_side(side);
                self.reset_for_new_position(ctx);
            }
            Action::LookAt { moves } => self.look_at(moves),
            Action::SetTheme(theme) => self.preferences.theme = theme,
            Action::SetLanguage(language) => {
                self.preferences.language = language;
                self.locale.forget();
            }
            Action::Paste(text) => self.paste(ctx, &text),
            Action::ExplainUnsaved => {
                self.notices.explain_unsaved();
                LiveLabel::Error.repeat(ctx);
            }
            Action::ClosePage => self.close_page(ctx),
        }
        let after = self.to_save();
        if after != before {
            self.saver.save(after);
        }
        ctx.request_repaint();
    }

    /// A click or a typed move. [`crate::rules::Board::play`] makes it, or says why not.
    fn play(&mut self, ctx: &Context, square: Square) {
        if self.study_view().has_unreal_moves() {
            self.notices.refuse_in_proof();
            return LiveLabel::Error.repeat(ctx);
        }
        let played = match self.study.looking_at(self.series.game()) {
            None => self.series.play(square, &self.cache),
            Some(moves) => self.series.play_from(moves, square),
        };
        match played {
            Ok(()) => self.reset_for_new_position(ctx),
            Err(refusal) => self.refuse(ctx, refusal),
        }
    }

    fn refuse(&mut self, ctx: &Context, refusal: Refusal) {
        self.notices.refusal = Some(refusal);
        LiveLabel::Error.repeat(ctx);
    }

    /// Every change of position ends here. It drops the searches, and returns from looking back.
    fn reset_for_new_position(&mut self, ctx: &Context) {
        self.computer.stop();
        self.notices.refusal = None;
        self.study = Study::default();
        // What was found of the last game is of no use in a new one.
        let is_new_game = self.series.position().marks_played() == 0 && !self.series.can_redo();
        if is_new_game {
            self.cache = AnalysisCache::default();
        }
        // Values would give a puzzle away.
        if self.series.round().is_open_puzzle() {
            self.preferences.show_values = false;
        }
        LiveLabel::Status.repeat(ctx);
    }

    /// Takes in what has happened since the last frame: on the desktop, and on other threads.
    fn catch_up(&mut self, ctx: &Context) {
        self.locale.follow(ctx, self.preferences.language, &mut self.notices);
        speech::name_window(ctx, &say!(self.locale.text, "title"), self.locale.text.language.tag);
        theme::choose(ctx, self.preferences.theme);
        self.window_size.follow(ctx, &mut self.preferences.window);
        self.let_computer_play(ctx);
        self.study
            .think(ctx, &self.series, &self.cache, self.preferences.show_values);
        for report in self.saver.reports() {
            self.notices.note(report);
        }
    }

    fn let_computer_play(&mut self, ctx: &Context) {
        let is_looking_back = self.study.looking_at(self.series.game()).is_some();
        let task = match self.series.computer_task() {
            Some(task) if !is_looking_back => task,
            _ => return self.computer.stop(),
        };
        let solves_next_board = self.series.round().is_puzzle();
        let question = ForComputer { task, dice: self.dice, solves_next_board };
        self.computer.about(ctx, &self.cache, question);
        let Some(result) = self.computer.answer() else { return };
        // Input that is waiting was made before the reply could be seen, so it goes first.
        if queue::is_quiet(ctx) {
            self.series.finish_task(result.clone());
            self.reset_for_new_position(ctx);
            self.saver.save(self.to_save());
        }
        ctx.request_repaint();
    }

    fn to_save(&self) -> Save {
        Save { series: self.series.clone(), preferences: self.preferences }
    }

    fn new(
        ctx: &Context,
        saver: Saver,
        save: Save,
        flags: Flags,
        system_language: Language,
    ) -> Self {
        theme::install(ctx);
        theme::choose(ctx, save.preferences.theme);
        queue::install(ctx);
        Fields::focus(ctx);
        let mut app = Self {
            series: save.series,
            grid: Grid::default(),
            fields: Fields::default(),
            card: Card::default(),
            notices: Notices::default(),
            page: None,
            dice: flags.dice(),
            computer: Thinking::default(),
            study: Study::default(),
            cache: AnalysisCache::default(),
            locale: Locale::new(system_language),
            preferences: save.preferences,
            window_size: WindowSize::default(),
            clipboard: Clipboard::default(),
            saver,
        };
        let settings = flags.over(app.series.settings());
        if flags.chooses_a_game()
            && let Some(chosen) = app.series.start_with(settings)
        {
            app.after_choice(ctx, chosen);
        }
        if let Some(rank) = flags.rank {
            app.series.choose_rank(rank);
        }
        app.saver.save_later(app.to_save());
        app
    }
}
