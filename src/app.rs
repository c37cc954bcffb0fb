//! The window. [`App`] owns the game: each frame it draws the parts, and applies what they ask for.

mod action;
mod desktop;
mod input;
mod job;
mod layout;
mod notices;
mod parts;
mod questions;
#[cfg(test)]
mod tests;
mod thinking;
mod view;
mod widgets;

use eframe::egui::{self, Context, Ui};

pub use desktop::launch::run_window;

use crate::flags::Flags;
use crate::notation;
use crate::opponent::Dice;
use crate::preferences::Preferences;
use crate::series::{Changed, Refusal, Series};
use crate::storage::{Save, Saver};
use crate::text::Text;
use action::Action;
use input::keys::Shortcuts;
use input::queue::InputQueue;
use layout::Layout;
use notices::{Confirmation, Notices};
use parts::board::{self, Grid};
use parts::fields::Fields;
use parts::help::Help;
use parts::{header, messages, scoreboard, status, toolbar};
use questions::{ForCoach, ForComputer};
use thinking::Thinking;
use view::View;
use widgets::speech::{self, LiveLabel};
use widgets::theme;

const TITLE: &str = "Tic-tac-toe";

struct App {
    series: Series,
    preferences: Preferences,
    saver: Saver,
    dice: Dice,
    text: Text,
    computer: Thinking<ForComputer>,
    coach: Thinking<ForCoach>,
    wants_hint: bool,
    grid: Grid,
    fields: Fields,
    notices: Notices,
    shortcuts: Shortcuts,
    help: Option<Help>,
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        speech::name_window(ctx, TITLE);
        self.follow_window(ctx);
        self.catch_up(ctx);

        let shortcut = self.shortcuts.read(ctx, &self.fields);
        let actions = match &self.help {
            Some(_) => Vec::from_iter(Help::show(ui).or(shortcut.filter(Action::works_in_help))),
            None => self.draw(ui).into_iter().chain([shortcut]).flatten().collect(),
        };
        for action in actions {
            self.notices.player_acted();
            self.apply(ctx, action);
            ctx.request_repaint();
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.keep();
        self.saver.finish();
    }
}

impl App {
    fn new(ctx: &Context, saver: Saver, Save { series, preferences }: Save, flags: Flags) -> Self {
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
            computer: Thinking::default(),
            coach: Thinking::default(),
            wants_hint: false,
            series,
            preferences,
            saver,
            dice: flags.dice(),
            text: Text::english(),
            grid: Grid::default(),
            fields: Fields::default(),
            notices: Notices::default(),
            shortcuts: Shortcuts::default(),
            help: None,
        };
        app.apply(ctx, Action::Choose(flags.over(app.series.settings())));
        app.saver.save_later(app.to_save());
        app
    }

    /// Draws the window from top to bottom, which is also the order of Tab.
    fn draw(&mut self, ui: &mut Ui) -> [Option<Action>; 6] {
        let layout = Layout::new(ui.ctx().content_rect());
        let (series, preferences) = (&self.series, &self.preferences);
        if !self.grid.has_focus(ui.ctx()) {
            Fields::claim_typed_digit(ui.ctx());
        }
        let advice = self.coach.answer();
        let view = &View {
            text: &self.text,
            series,
            preferences,
            notices: &self.notices,
            values: advice.map(|advice| &advice.analysis).filter(|_| preferences.show_values),
            hint: advice.and_then(|advice| advice.hint).filter(|_| self.wants_hint),
            review: advice.and_then(|advice| advice.review),
            search_failed: self.computer.has_failed() || self.coach.has_failed(),
        };
        let header = header::show(
            ui,
            &self.text,
            layout.header,
            series.settings(),
            preferences,
            self.notices.unsaved(),
        );
        scoreboard::show(ui, layout.score, series);
        let overlay = board::Overlay {
            values: view.values,
            hint: view.hint.map(|hint| hint.square),
            refused: self.notices.refused_square(),
            animations: view.preferences.animations,
        };
        [
            header,
            self.grid.show(ui, layout.board, series, overlay),
            status::show(ui, &self.text, layout.status, series),
            messages::show(ui, layout.messages, view),
            self.fields.show(ui, layout.fields, &series.board()),
            toolbar::show(ui, layout.tools, series, preferences),
        ]
    }

    fn apply(&mut self, ctx: &Context, action: Action) {
        match action {
            Action::Play(square) => match self.series.play(square) {
                Ok(()) => self.position_changed(ctx),
                Err(refusal) => self.refuse(ctx, refusal),
            },
            Action::NewGame => {
                self.change(ctx, |series| series.new_game(series.settings()));
                self.focus_for_play(ctx);
            }
            Action::Choose(settings) if settings == self.series.settings() => {}
            Action::Choose(settings) => self.change(ctx, |series| series.new_game(settings)),
            Action::Undo => match self.series.undo() {
                Some(changed) => self.stepped(ctx, changed, Confirmation::PreviousGame),
                None => self.confirm(ctx, Confirmation::NothingToUndo),
            },
            Action::Redo => match self.series.redo() {
                Some(changed) => self.stepped(ctx, changed, Confirmation::NextGame),
                None => self.confirm(ctx, Confirmation::NothingToRedo),
            },
            Action::TryAgain { moves } => {
                self.change(ctx, |series| series.rewind_to(moves));
                self.focus_for_play(ctx);
            }
            Action::Hint => match (
                self.series.check_turn(),
                self.coach.answer().and_then(|advice| advice.review),
            ) {
                (Err(refusal), None) => self.refuse(ctx, refusal),
                _ => {
                    self.wants_hint = true;
                    LiveLabel::Coach.repeat(ctx);
                }
            },
            Action::ResetScore => {
                self.series.reset_score();
                self.confirm(ctx, Confirmation::ScoreReset);
                self.keep();
            }
            Action::Copy => {
                ctx.copy_text(notation::write_game(self.series.game()));
                self.confirm(ctx, Confirmation::Copied);
            }
            Action::RequestPaste => self.shortcuts.request_paste(ctx),
            Action::Paste(text) => match notation::read_game(&text, None) {
                Ok(game) => self.change(ctx, |series| series.paste(game)),
                Err(error) => {
                    self.notices.refuse_paste(error);
                    LiveLabel::Error.repeat(ctx);
                }
            },
            Action::Adjust(adjustment) => {
                self.preferences.adjust(adjustment);
                theme::choose(ctx, self.preferences.theme);
                self.keep();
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
                self.notices.explain_unsaved();
                LiveLabel::Error.repeat(ctx);
            }
        }
    }

    fn change(&mut self, ctx: &Context, edit: impl FnOnce(&mut Series)) {
        edit(&mut self.series);
        self.position_changed(ctx);
    }

    fn stepped(&mut self, ctx: &Context, changed: Changed, other_game: Confirmation) {
        match changed {
            Changed::Moves => {}
            Changed::Game => self.confirm(ctx, other_game),
            Changed::Score => self.confirm(ctx, Confirmation::ScoreRestored),
        }
        self.position_changed(ctx);
    }

    /// Every change of position ends here.
    fn position_changed(&mut self, ctx: &Context) {
        (self.computer, self.coach) = Default::default();
        (self.notices.refusal, self.wants_hint) = (None, false);
        LiveLabel::Status.repeat(ctx);
        self.keep();
    }

    /// Takes in what the other threads have done.
    fn catch_up(&mut self, ctx: &Context) {
        let (board, level) = (self.series.board(), self.series.round().computer_to_move());
        self.computer.about(ctx, level.map(|level| ForComputer { board, level, dice: self.dice }));
        if let Some(&Some(square)) = self.computer.answer()
            && self.series.reply(board, square).is_ok()
        {
            self.position_changed(ctx);
        }
        let is_persons_turn = self.series.round().computer_to_move().is_none();
        self.coach.about(ctx, is_persons_turn.then(|| ForCoach(self.series.game().clone())));
        self.saver.reports().for_each(|report| self.notices.note(report));
    }

    fn refuse(&mut self, ctx: &Context, refusal: Refusal) {
        self.notices.refusal = Some(refusal);
        LiveLabel::Error.repeat(ctx);
    }

    fn confirm(&mut self, ctx: &Context, confirmation: Confirmation) {
        self.notices.confirm(confirmation);
        LiveLabel::Coach.repeat(ctx);
    }

    fn focus_for_play(&mut self, ctx: &Context) {
        self.fields = Fields::default();
        if !self.grid.has_focus(ctx) {
            Fields::focus(ctx);
        }
    }

    fn keep(&self) {
        self.saver.save(self.to_save());
    }

    fn to_save(&self) -> Save {
        Save { series: self.series.clone(), preferences: self.preferences }
    }

    fn follow_window(&mut self, ctx: &Context) {
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        let window = &mut self.preferences.window;
        (window.width, window.height) = (size.x, size.y);
        ctx.set_zoom_factor(window.scale());
    }
}
