//! The commands that change what is on show: an earlier board, a mistake, a hint or a proof.

use eframe::egui::Context;

use super::App;
use super::action::Command;
use super::study_view::StudyView;
use super::topic::Topic;
use super::widgets::focus;
use super::widgets::speech::LiveLabel;

impl App {
    pub(super) fn study_view(&self) -> StudyView<'_> {
        StudyView::new(self.series.round(), &self.study)
    }

    /// Shows the board after the first `moves`. If that is on show already, so is its hint still.
    pub(super) fn look_at(&mut self, moves: usize) {
        let game = self.series.game();
        let moves = moves.min(game.played().len());
        let view = self.study_view();
        if moves != view.moves().len() || view.proof().is_some() || view.is_before_mistake() {
            self.study.look_at(moves, game);
            self.notices.refusal = None;
        }
    }

    pub(super) fn see_move(&mut self, ctx: &Context, number: usize) {
        let game = self.series.game();
        if let Some(&mv) = game.played().iter().find(|mv| mv.number() == number) {
            self.study.see(mv, None, game);
            self.notices.refusal = None;
            focus::give_ahead(ctx, Command::TryAgain.id());
        }
    }

    pub(super) fn next_mistake(&mut self, ctx: &Context) {
        let current = self.study_view().move_to_retry();
        if let Some(next) = self.study_view().next_mistake() {
            self.study.see(next, current, self.series.game());
            self.notices.refusal = None;
            // At the last one, this button takes the place of Next mistake.
            if focus::is_on(ctx, Command::NextMistake.id())
                && self.study_view().next_mistake().is_none()
            {
                focus::give_ahead(ctx, Command::BackToGame.id());
            }
        }
    }

    pub(super) fn hint(&mut self, ctx: &Context) {
        let study = self.study_view();
        if !study.is_looking_back()
            && let Err(refusal) = self.series.check_turn()
        {
            // There is no move to hint at. After a game, the review is said again instead.
            match study.topic() {
                Some(Topic::Review(_) | Topic::Slip(_)) => {
                    self.notices.refusal = None;
                    LiveLabel::Coach.repeat(ctx);
                }
                _ => self.refuse(ctx, refusal),
            }
            return;
        }
        self.notices.refusal = None;
        self.study.show_hint(self.series.game());
        self.count_help_as_a_miss(ctx);
        LiveLabel::Coach.repeat(ctx);
    }

    pub(super) fn show_me(&mut self, ctx: &Context) {
        if let Some(proof) = self.study_view().offered_proof() {
            let moves = self.series.game().moves_to(&proof.real_position());
            let mistake = self.study_view().topic().and_then(Topic::faulted_move);
            self.study.show_proof(mistake, moves);
            self.notices.refusal = None;
            focus::give_ahead(ctx, Command::NextStep.id());
        }
    }

    pub(super) fn step_back(&mut self) {
        let shown = self.study.shown_moves(self.series.game());
        match self.study_view().proof() {
            Some((_, step)) => self.show_step(step.saturating_sub(1)),
            None => self.look_at(shown.saturating_sub(1)),
        }
    }

    pub(super) fn step_on(&mut self) {
        let shown = self.study.shown_moves(self.series.game());
        match self.study_view().proof() {
            Some((proof, step)) => {
                let last = proof.steps.len() - 1;
                self.show_step(last.min(step + 1));
            }
            None => self.look_at(shown + 1),
        }
    }

    fn show_step(&mut self, step: usize) {
        self.study.show_step(step);
        self.notices.refusal = None;
    }

    pub(super) fn back_to_game(&mut self) {
        // An error made on an earlier board, or in a proof, does not belong to the game.
        if self.study_view().is_off_the_game() {
            self.notices.refusal = None;
        }
        self.study.back_to_game(self.series.game());
    }
}
