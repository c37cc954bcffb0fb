//! What each command does. Those that only change what is on show are in `looking`.

use eframe::egui::{Context, ViewportCommand};

use super::App;
use super::action::Command;
use super::desktop::{frame, settings};
use super::notices::Confirmation;
use super::parts::fields::Fields;
use super::parts::{about, help};
use super::widgets::menu;
use super::widgets::speech::LiveLabel;
use crate::analysis::cache::AnalysisCache;
use crate::notation;
use crate::opponent::Opponent;
use crate::preferences::Window;
use crate::series::{Changed, Chosen, Difficulty, Settings};

const ZOOM_STEP: f32 = 0.1;

impl App {
    pub(super) fn run(&mut self, ctx: &Context, command: Command) {
        match command {
            Command::NewGame | Command::NextPuzzle => self.new_game(ctx),
            Command::Undo => self.undo(ctx),
            Command::Redo => self.redo(ctx),
            Command::SwapSides => self.series.toggle_swap_sides(),
            Command::TryLevel(level, _) => {
                let opponent = Opponent::Computer(level);
                self.choose(ctx, Settings { opponent, ..self.series.settings() });
            }
            Command::Easier => self.change_difficulty(ctx, Difficulty::Easier),
            Command::Harder => self.change_difficulty(ctx, Difficulty::Harder),
            Command::CallItADraw => {
                self.series.call_it_a_draw();
                self.reset_for_new_position(ctx);
            }
            Command::Copy => {
                ctx.copy_text(notation::write_game(self.series.game()));
                self.confirm(ctx, Confirmation::Copied);
            }
            Command::Paste => self.clipboard.request_paste(ctx),
            Command::ResetScore => self.reset_score(ctx),

            Command::Hint => self.hint(ctx),
            Command::Values => {
                self.preferences.show_values = !self.preferences.show_values;
                self.count_help_as_a_miss(ctx);
            }
            Command::ShowMe => self.show_me(ctx),
            Command::TryAgain => self.try_again(ctx),
            Command::SeeMove(number) => self.see_move(ctx, number),
            Command::NextMistake => self.next_mistake(ctx),
            Command::PreviousMove | Command::PreviousStep => self.step_back(),
            Command::NextMove | Command::NextStep => self.step_on(),
            Command::FirstMove => self.look_at(0),
            Command::BackToGame => self.back_to_game(),

            Command::Animations => {
                let animates = settings::animates(ctx, &self.preferences);
                self.preferences.animations = Some(!animates);
            }
            Command::ZoomIn => {
                self.preferences.window.zoom = self.window_size.now.zoomed_by(ZOOM_STEP)
            }
            Command::ZoomOut => {
                self.preferences.window.zoom = self.window_size.now.zoomed_by(-ZOOM_STEP)
            }
            Command::ResetZoom => self.preferences.window.zoom = Window::default().zoom,
            Command::FullScreen => {
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!frame::is_full_screen(ctx)));
            }
            Command::Menu | Command::Theme | Command::Language => {
                menu::toggle(ctx, Command::Menu.id(), command.id());
            }
            // Help's key closes either page.
            Command::Help if self.page.is_some() => self.close_page(ctx),
            Command::Help => self.page = Some(help::page(ctx, &self.locale.text).open(ctx)),
            Command::About => self.page = Some(about::page(&self.locale.text).open(ctx)),
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    pub(super) fn close_page(&mut self, ctx: &Context) {
        if let Some(page) = self.page.take() {
            page.close(ctx);
        }
    }

    fn confirm(&mut self, ctx: &Context, confirmation: Confirmation) {
        self.notices.confirm(confirmation);
        LiveLabel::Coach.repeat(ctx);
    }
}

/// The commands that change the game or the score.
impl App {
    pub(super) fn choose(&mut self, ctx: &Context, settings: Settings) {
        if let Some(chosen) = self.series.choose(settings) {
            self.after_choice(ctx, chosen);
        }
    }

    pub(super) fn after_choice(&mut self, ctx: &Context, chosen: Chosen) {
        if chosen == Chosen::UnfinishedGame {
            self.confirm(ctx, Confirmation::BackInGame);
        }
        self.tell_of_left_retry(ctx);
        self.reset_for_new_position(ctx);
    }

    pub(super) fn paste(&mut self, ctx: &Context, text: &str) {
        let game = match notation::read_game(text, None) {
            Ok(game) => game,
            Err(error) => {
                self.notices.refuse_paste(error);
                LiveLabel::Error.repeat(ctx);
                return;
            }
        };
        if self.series.round().computer().is_some() {
            self.confirm(ctx, Confirmation::PastedForTwo);
        }
        self.series.paste(game);
        // Otherwise it would grow with every game that is reviewed.
        self.cache = AnalysisCache::default();
        self.tell_of_left_retry(ctx);
        self.reset_for_new_position(ctx);
    }

    fn new_game(&mut self, ctx: &Context) {
        let was_long = self.series.round().is_long();
        self.series.give_up_and_start_next();
        if self.series.has_just_left_long_retry() {
            self.confirm(ctx, Confirmation::RetryLeft);
        } else if was_long {
            self.confirm(ctx, Confirmation::GameLeft);
        }
        self.start_playing(ctx);
    }

    fn undo(&mut self, ctx: &Context) {
        if self.study_view().is_off_the_game() {
            return self.step_back();
        }
        match self.series.undo() {
            None => self.confirm(ctx, Confirmation::NothingToUndo),
            Some(Changed::Score) => self.confirm(ctx, Confirmation::ScoreRestored),
            Some(Changed::Moves) => self.reset_for_new_position(ctx),
            Some(Changed::Round) => {
                self.confirm(ctx, Confirmation::PreviousGame);
                self.reset_for_new_position(ctx);
            }
        }
    }

    fn redo(&mut self, ctx: &Context) {
        if self.study_view().is_off_the_game() {
            return self.step_on();
        }
        let Some(changed) = self.series.redo() else {
            return self.confirm(ctx, Confirmation::NothingToRedo);
        };
        if changed == Changed::Round {
            self.confirm(ctx, Confirmation::NextGame);
        }
        self.reset_for_new_position(ctx);
    }

    fn try_again(&mut self, ctx: &Context) {
        if let Some(mistake) = self.study_view().move_to_retry() {
            let moves = self.series.game().moves_to(&mistake.before);
            self.series.try_again(moves);
            self.start_playing(ctx);
        }
    }

    fn change_difficulty(&mut self, ctx: &Context, way: Difficulty) {
        if let Some(rank) = self.series.other_rank(way) {
            self.series.choose_rank(rank);
        } else if self.series.round().is_puzzle()
            && let Some(distance) = self.series.other_distance(way, &self.cache)
        {
            self.series.choose_distance(distance);
            self.reset_for_new_position(ctx);
        }
    }

    fn reset_score(&mut self, ctx: &Context) {
        // On an earlier board, Undo would only step, and not bring the score back.
        self.study.back_to_game(self.series.game());
        self.series.reset_score();
        self.confirm(ctx, Confirmation::ScoreReset);
    }

    pub(super) fn count_help_as_a_miss(&mut self, ctx: &Context) {
        if self.series.round().is_open_puzzle() {
            self.series.miss_puzzle();
            self.confirm(ctx, Confirmation::MissedByHelp);
        }
    }

    fn tell_of_left_retry(&mut self, ctx: &Context) {
        if self.series.has_just_left_long_retry() {
            self.confirm(ctx, Confirmation::RetryLeft);
        }
    }

    fn start_playing(&mut self, ctx: &Context) {
        self.reset_for_new_position(ctx);
        self.fields = Fields::default();
        if !self.grid.has_focus(ctx) {
            Fields::focus(ctx);
        }
    }
}
