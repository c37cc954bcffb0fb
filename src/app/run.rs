//! What each command does.

use eframe::egui::{Context, ViewportCommand};

use super::App;
use super::action::Command;
use super::desktop::{frame, settings};
use super::notices::Confirmation;
use super::parts::fields::Fields;
use super::parts::{about, help};
use super::study_view::StudyView;
use super::widgets::speech::LiveLabel;
use super::widgets::{focus, menu};
use crate::notation;
use crate::opponent::Opponent;
use crate::preferences::Window;
use crate::series::{Changed, Chosen, Difficulty, Settings};

const ZOOM_STEP: f32 = 0.1;

impl App {
    pub(super) fn run(&mut self, ctx: &Context, command: Command) {
        let study = StudyView::new(self.series.round(), &self.study);
        let (game, shown) = (self.series.game(), study.moves().len());
        match command {
            Command::SwapSides => self.series.toggle_swap_sides(),
            Command::NewGame | Command::NextPuzzle => {
                let was_long = self.series.round().is_long();
                self.series.next_game();
                if was_long && !self.series.has_just_left_long_retry() {
                    self.confirm(ctx, Confirmation::GameLeft);
                }
                self.tell_of_left_retry(ctx);
                self.start_playing(ctx);
            }
            Command::Undo if study.is_off_the_game() => self.run(ctx, Command::PreviousMove),
            Command::Redo if study.is_off_the_game() => self.run(ctx, Command::NextMove),
            Command::Undo => match self.series.undo() {
                Some(changed) => self.stepped(ctx, changed, Confirmation::PreviousGame),
                None => self.confirm(ctx, Confirmation::NothingToUndo),
            },
            Command::Redo => match self.series.redo() {
                Some(changed) => self.stepped(ctx, changed, Confirmation::NextGame),
                None => self.confirm(ctx, Confirmation::NothingToRedo),
            },
            Command::Hint => match self.series.check_turn() {
                Err(refusal) if !study.is_looking_back() => match study.review() {
                    Some(_) => LiveLabel::Coach.repeat(ctx),
                    None => self.refuse(ctx, refusal),
                },
                _ => {
                    self.study.show_hint(game);
                    self.give_help(ctx);
                    LiveLabel::Coach.repeat(ctx);
                }
            },
            Command::Values => {
                self.preferences.show_values ^= true;
                self.give_help(ctx);
            }

            Command::ShowMe => {
                if let Some(proof) = study.offered_proof() {
                    self.study.show_step(game.moves_to(&proof.real_position()), 0);
                    self.notices.refusal = None;
                    focus::give_ahead(ctx, Command::NextStep.id());
                }
            }
            Command::SeeMove(number) => self.look_at(number - game.number_after(0)),
            Command::TryAgain => {
                if let Some(mistake) = study.mistake() {
                    self.series.try_again(game.moves_to(&mistake.before));
                    self.start_playing(ctx);
                }
            }
            Command::TryLevel(level, _) => {
                let opponent = Opponent::Computer(level);
                self.choose(ctx, Settings { opponent, ..self.series.settings() });
            }
            Command::Easier => self.change_difficulty(ctx, Difficulty::Easier),
            Command::Harder => self.change_difficulty(ctx, Difficulty::Harder),
            Command::CallItADraw => {
                self.series.call_it_a_draw();
                self.position_changed(ctx);
            }
            Command::PreviousMove | Command::PreviousStep => match study.proof() {
                Some((_, step)) => self.study.show_step(shown, step.saturating_sub(1)),
                None => self.look_at(shown.saturating_sub(1)),
            },
            Command::NextMove | Command::NextStep => match study.proof() {
                Some((proof, step)) => {
                    self.study.show_step(shown, (step + 1).min(proof.steps.len() - 1))
                }
                None => self.look_at(shown + 1),
            },
            Command::FirstMove => self.look_at(0),
            Command::BackToGame => {
                self.notices.refusal.take_if(|_| study.is_looking_back());
                self.study.back_to_game(game);
            }
            Command::Copy => {
                ctx.copy_text(notation::write_game(self.series.game()));
                self.confirm(ctx, Confirmation::Copied);
            }
            Command::Paste => self.clipboard.request_paste(ctx),
            Command::ResetScore => {
                // Undo would only step through the moves of an earlier board.
                self.study.back_to_game(game);
                self.series.reset_score();
                self.confirm(ctx, Confirmation::ScoreReset);
            }
            Command::Animations => {
                self.preferences.animations = Some(!settings::animates(ctx, &self.preferences))
            }
            Command::ZoomIn => self.preferences.window.zoom = self.frame.now.zoomed_by(ZOOM_STEP),
            Command::ZoomOut => self.preferences.window.zoom = self.frame.now.zoomed_by(-ZOOM_STEP),
            Command::ResetZoom => self.preferences.window.zoom = Window::default().zoom,
            Command::FullScreen => {
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!frame::is_full_screen(ctx)));
            }
            Command::Menu | Command::Theme | Command::Language => {
                menu::toggle(ctx, Command::Menu.id(), command.id())
            }
            // Help's key closes either page.
            Command::Help if self.page.is_some() => self.close_page(ctx),
            Command::Help => self.page = Some(help::page(ctx, &self.locale.text).open(ctx)),
            Command::About => self.page = Some(about::page(&self.locale.text).open(ctx)),
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    pub(super) fn choose(&mut self, ctx: &Context, settings: Settings) {
        let chosen = self.series.choose(settings);
        self.tell_of_choice(ctx, chosen);
    }

    pub(super) fn tell_of_choice(&mut self, ctx: &Context, chosen: Option<Chosen>) {
        match chosen {
            None => return,
            Some(Chosen::UnfinishedGame) => self.confirm(ctx, Confirmation::BackInGame),
            Some(Chosen::NewRound) => {}
        }
        self.tell_of_left_retry(ctx);
        self.position_changed(ctx);
    }

    pub(super) fn look_at(&mut self, moves: usize) {
        let game = self.series.game();
        let is_in_proof = StudyView::new(self.series.round(), &self.study).proof().is_some();
        if is_in_proof || moves.min(game.played().len()) != self.study.shown_moves(game) {
            self.study.look_at(moves, game);
            self.notices.refusal = None;
        }
    }

    pub(super) fn paste(&mut self, ctx: &Context, text: &str) {
        match notation::read_game(text, None) {
            Ok(game) => {
                if self.series.round().computer().is_some() {
                    self.confirm(ctx, Confirmation::PastedForTwo);
                }
                self.series.paste(game);
                self.tell_of_left_retry(ctx);
                self.position_changed(ctx);
            }
            Err(error) => {
                self.notices.refuse_paste(error);
                LiveLabel::Error.repeat(ctx);
            }
        }
    }

    pub(super) fn close_page(&mut self, ctx: &Context) {
        if let Some(page) = self.page.take() {
            page.close(ctx);
        }
    }

    fn change_difficulty(&mut self, ctx: &Context, way: Difficulty) {
        if let Some(distance) = self.series.other_distance(way, &self.cache) {
            self.series.choose_distance(distance);
            self.position_changed(ctx);
        }
    }

    fn tell_of_left_retry(&mut self, ctx: &Context) {
        if self.series.has_just_left_long_retry() {
            self.confirm(ctx, Confirmation::RetryLeft);
        }
    }

    fn give_help(&mut self, ctx: &Context) {
        if self.series.round().is_open_puzzle() {
            self.series.miss_puzzle();
            self.confirm(ctx, Confirmation::MissedByHelp);
        }
    }

    fn stepped(&mut self, ctx: &Context, changed: Changed, other_game: Confirmation) {
        match changed {
            Changed::Moves => {}
            Changed::Game => self.confirm(ctx, other_game),
            Changed::Score => return self.confirm(ctx, Confirmation::ScoreRestored),
        }
        self.position_changed(ctx);
    }

    fn start_playing(&mut self, ctx: &Context) {
        self.position_changed(ctx);
        self.fields = Fields::default();
        if !self.grid.has_focus(ctx) {
            Fields::focus(ctx);
        }
    }

    fn confirm(&mut self, ctx: &Context, confirmation: Confirmation) {
        self.notices.confirm(confirmation);
        LiveLabel::Coach.repeat(ctx);
    }
}
