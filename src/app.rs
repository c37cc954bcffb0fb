//! The window. [`App`] owns the game: each frame it draws the parts, and applies what they ask for.

mod action;
mod desktop;
mod input;
mod job;
mod layout;
mod parts;
#[cfg(test)]
mod tests;
mod thinking;
mod widgets;

use eframe::egui::{self, Context, Ui};

pub use desktop::launch::run_window;

use crate::flags::Flags;
use crate::notation;
use crate::opponent::Dice;
use crate::preferences::Preferences;
use crate::series::Series;
use crate::storage::{Save, Store, Unsaved};
use crate::text::Text;
use action::Action;
use input::keys::Shortcuts;
use input::queue::InputQueue;
use layout::Layout;
use parts::board::{self, Grid};
use parts::fields::Fields;
use parts::help::Help;
use parts::messages::Messages;
use parts::{header, scoreboard, status, toolbar};
use thinking::{News, Thinking};
use widgets::speech::{self, Repeat};
use widgets::theme;

const TITLE: &str = "Tic-tac-toe";

struct App {
    series: Series,
    preferences: Preferences,
    store: Store,
    dice: Dice,
    text: Text,
    thinking: Thinking,
    grid: Grid,
    fields: Fields,
    repeat_status: Repeat,
    messages: Messages,
    shortcuts: Shortcuts,
    help: Option<Help>,
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        speech::name_window(ctx, TITLE);
        self.follow_window(ctx);
        self.take_news(ctx);

        let shortcut = self.shortcuts.read(ctx, &self.fields);
        let actions = match &self.help {
            Some(_) => Vec::from_iter(Help::show(ui).or(shortcut.filter(Action::works_in_help))),
            None => self.draw(ui).into_iter().chain([shortcut]).flatten().collect(),
        };
        for action in actions {
            // Word of a damaged save stays until the player acts, even if the computer moves first.
            self.store.forget_set_aside();
            self.apply(ctx, action);
            ctx.request_repaint();
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.save();
    }
}

impl App {
    fn new(ctx: &Context, store: Store, Save { series, preferences }: Save, flags: Flags) -> Self {
        theme::install(ctx);
        theme::choose(ctx, preferences.theme);
        ctx.add_plugin(InputQueue::default());
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A small child's click is slow and wobbly, and egui would take it for a drag.
            options.input_options.max_click_duration = 10.0;
            options.input_options.max_click_dist = 30.0;
        });
        Fields::focus(ctx);
        let mut app = Self {
            thinking: Thinking::about(ctx, &series, flags.dice()),
            series,
            preferences,
            store,
            dice: flags.dice(),
            text: Text::english(),
            grid: Grid::default(),
            fields: Fields::default(),
            repeat_status: Repeat::default(),
            messages: Messages::default(),
            shortcuts: Shortcuts::default(),
            help: None,
        };
        app.store.prepare();
        app.apply(ctx, Action::Choose(flags.over(app.series.settings())));
        app.report_storage(|_| true);
        app
    }

    /// Draws the window from top to bottom, which is also the order of Tab.
    fn draw(&mut self, ui: &mut Ui) -> [Option<Action>; 6] {
        let layout = Layout::new(ui.ctx().content_rect());
        let (series, preferences) = (&self.series, &self.preferences);
        if !self.grid.has_focus(ui.ctx()) {
            Fields::claim_typed_digit(ui.ctx());
        }
        let header = header::show(
            ui,
            &self.text,
            layout.header,
            series.settings(),
            preferences,
            self.store.unsaved(),
        );
        scoreboard::show(ui, layout.score, series);
        let overlay = board::Overlay {
            values: self.thinking.analysis().filter(|_| preferences.show_values),
            hint: self.messages.shown_hint(&self.thinking).map(|hint| hint.square),
            refused: self.messages.refused_square(),
            animations: preferences.animations,
        };
        [
            header,
            self.grid.show(ui, layout.board, series, overlay),
            status::show(ui, &self.text, layout.status, series, &mut self.repeat_status),
            self.messages.show(ui, layout.messages, &self.thinking, series.settings()),
            self.fields.show(ui, layout.fields, &series.board()),
            toolbar::show(ui, layout.tools, series, preferences),
        ]
    }

    fn apply(&mut self, ctx: &Context, action: Action) {
        match action {
            Action::Play(square) => match self.series.play(square) {
                Ok(()) => self.position_changed(ctx),
                Err(refusal) => self.messages.refuse(&self.text, refusal),
            },
            Action::NewGame => {
                self.change(ctx, |series| series.new_game(series.settings()));
                self.focus_for_play(ctx);
            }
            Action::Choose(settings) if settings == self.series.settings() => {}
            Action::Choose(settings) => self.change(ctx, |series| series.new_game(settings)),
            Action::Undo if self.series.can_undo() => self.change(ctx, |series| _ = series.undo()),
            Action::Undo => self.messages.confirm("There is no move to undo."),
            Action::Redo if self.series.can_redo() => self.change(ctx, |series| _ = series.redo()),
            Action::Redo => self.messages.confirm("There is no move to redo."),
            Action::TryAgain { moves } => {
                self.change(ctx, |series| series.rewind_to(moves));
                self.focus_for_play(ctx);
            }
            Action::Hint => match (self.series.check_turn(), self.thinking.review()) {
                (Err(refusal), None) => self.messages.refuse(&self.text, refusal),
                _ => self.messages.ask_coach(),
            },
            Action::ResetScore => {
                self.series.reset_score();
                self.messages.confirm("The score is reset.");
                self.save();
            }
            Action::Copy => {
                ctx.copy_text(notation::write_game(self.series.game()));
                self.messages.confirm("The game is copied.");
            }
            Action::RequestPaste => self.shortcuts.request_paste(ctx),
            Action::Paste(text) => match notation::read_game(&text, None) {
                Ok(game) => self.change(ctx, |series| series.paste(game)),
                Err(error) => self.messages.report(error.to_string()),
            },
            Action::Adjust(adjustment) => {
                self.preferences.adjust(adjustment);
                theme::choose(ctx, self.preferences.theme);
                self.save();
            }
            Action::ToggleHelp => {
                match self.help.take() {
                    Some(help) => help.close(ctx),
                    None => self.help = Some(Help::open(ctx)),
                }
                // In this frame the focus is on a page that is not drawn, which a screen reader
                // would say.
                ctx.request_discard("another page");
            }
            Action::ExplainUnsaved => {
                self.messages.clear_error();
                self.report_storage(|_| true);
            }
        }
    }

    fn change(&mut self, ctx: &Context, edit: impl FnOnce(&mut Series)) {
        let said = status::spoken(&self.text, &self.series);
        edit(&mut self.series);
        if status::spoken(&self.text, &self.series) == said {
            self.repeat_status.request();
        }
        self.position_changed(ctx);
    }

    /// Every change of position ends here. The save is on the disk before the change is drawn.
    fn position_changed(&mut self, ctx: &Context) {
        self.thinking = Thinking::about(ctx, &self.series, self.dice);
        self.messages.clear();
        self.save();
    }

    fn take_news(&mut self, ctx: &Context) {
        match self.thinking.poll(ctx) {
            Some(News::Reply { made_for, square }) => match self.series.reply(made_for, square) {
                Ok(()) => self.position_changed(ctx),
                Err(error) => self.messages.report(error.to_string()),
            },
            Some(News::Failed) => {
                self.messages.report("The search failed. Undo, or start a new game.".to_owned())
            }
            None => {}
        }
    }

    fn focus_for_play(&mut self, ctx: &Context) {
        self.fields = Fields::default();
        if !self.grid.has_focus(ctx) {
            Fields::focus(ctx);
        }
    }

    fn save(&mut self) {
        let was_unsaved = self.store.unsaved().is_some();
        self.store.save(&Save { series: self.series.clone(), preferences: self.preferences });
        if was_unsaved && self.store.unsaved().is_none() {
            self.messages.clear_error();
        }
        // A failed write is news every time. The other causes last, and the header's sign keeps
        // them.
        self.report_storage(|unsaved| !was_unsaved || matches!(unsaved, Unsaved::Io { .. }));
    }

    fn report_storage(&mut self, is_news: impl Fn(&Unsaved) -> bool) {
        let set_aside = self.store.set_aside().map(|file| self.text.set_aside(file));
        let unsaved = self
            .store
            .unsaved()
            .filter(|unsaved| is_news(unsaved))
            .map(|unsaved| self.text.unsaved(unsaved));
        if let Some(text) = set_aside.or(unsaved) {
            self.messages.warn(text);
        }
    }

    fn follow_window(&mut self, ctx: &Context) {
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        let window = &mut self.preferences.window;
        (window.width, window.height) = (size.x, size.y);
        ctx.set_zoom_factor(window.scale());
    }
}
