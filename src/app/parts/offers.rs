//! The buttons that go with what the coach says.

use eframe::egui::{Rect, Ui};

use crate::app::action::{Action, Command};
use crate::app::layout::CONTROL_HEIGHT;
use crate::app::view::View;
use crate::app::widgets::button::{self, Button, Colors};
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::{GAP, cut_right, cut_top, share};
use crate::preferences::Shape;
use crate::series::Difficulty;

pub(super) struct Offers {
    commands: Vec<Command>,
    buttons: Vec<Button>,
}

impl Offers {
    pub(super) fn new(ui: &Ui, view: View) -> Self {
        let commands = offered(view);
        let palette = Palette::of(ui);
        let next_step = natural_order(view)
            .into_iter()
            .find(|own| commands.contains(own) && is_enabled(*own, view));
        let button = |&command: &Command| {
            let button = command.button(ui.ctx(), view.text).enabled(is_enabled(command, view));
            let filled = Colors { fill: palette.text, ink: palette.on_strong };
            if Some(command) == next_step {
                button.colors(filled)
            } else {
                button
            }
        };
        Self { buttons: commands.iter().map(button).collect(), commands }
    }

    /// What they take in rows of two.
    pub(super) fn height(&self) -> f32 {
        self.buttons.len().div_ceil(2) as f32 * (CONTROL_HEIGHT + GAP)
    }

    /// Rows of two from the top of `area`. An odd one has the first row to itself.
    pub(super) fn rows(&self, ui: &Ui, area: &mut Rect) -> Vec<Rect> {
        let least = area.width() * 0.45;
        let row = |buttons: &[Button]| {
            let widths: Vec<f32> =
                buttons.iter().map(|button| button.width(ui).max(least)).collect();
            share(cut_top(area, CONTROL_HEIGHT, GAP), &widths)
        };
        self.buttons.rchunks(2).rev().flat_map(row).collect()
    }

    /// One above the other, at the right of `area`.
    pub(super) fn column(&self, ui: &Ui, area: &mut Rect) -> Vec<Rect> {
        let Some(width) = self.buttons.iter().map(|button| button.width(ui)).reduce(f32::max)
        else {
            return Vec::new();
        };
        let mut column = cut_right(area, width.min(area.width() * 0.36), GAP);
        let height =
            ((column.height() + 4.0) / self.buttons.len() as f32 - 4.0).min(CONTROL_HEIGHT);
        self.buttons
            .iter()
            .map(|_| cut_top(&mut column, height, 4.0))
            .collect()
    }

    pub(super) fn show(self, ui: &Ui, places: Vec<Rect>) -> Option<Action> {
        let command = self.commands[button::show_all(ui, self.buttons, places)?];
        Some(Action::Run(command))
    }
}

/// The most needed come first, since a column has room for only two.
fn offered(view: View) -> Vec<Command> {
    let study = view.study;
    let is_wide = view.shape == Shape::Wide;
    let mut offers: Vec<Command> = next_level(view).into_iter().chain(see_move(view)).collect();
    let mut offer_if = |is_offered: bool, command| {
        if is_offered {
            offers.push(command);
        }
    };
    if study.proof().is_some() {
        // In a column, Previous is beside the board.
        offer_if(is_wide, Command::PreviousStep);
        offer_if(true, Command::NextStep);
        offer_if(is_wide && study.mistake().is_some(), Command::TryAgain);
        offer_if(true, Command::BackToGame);
    } else {
        offer_if(study.is_looking_back(), Command::BackToGame);
        offer_if(study.offered_proof().is_some(), Command::ShowMe);
        offer_if(study.mistake().is_some(), Command::TryAgain);
        offer_if(view.series.is_dead_draw() && !study.is_looking_back(), Command::CallItADraw);
    }
    let room = if is_wide { 4 } else { 2 };
    offers.truncate(room);
    let has_difficulty = view.series.round().is_puzzle() || view.series.can_choose_rank();
    if has_difficulty
        && !study.is_looking_back()
        && study.hint().is_none()
        && offers.len() + 2 <= room
    {
        offers.extend([Command::Easier, Command::Harder]);
    }
    offers
}

/// The first of these that is on offer is the natural next step, and is filled.
fn natural_order(view: View) -> Vec<Command> {
    match (view.study.proof(), view.study.mistake()) {
        (Some(_), _) => vec![Command::NextStep, Command::TryAgain, Command::BackToGame],
        // In a puzzle, Show me would give the answer away.
        (None, Some(_)) if view.series.round().is_puzzle() => vec![Command::TryAgain],
        (None, Some(_)) => see_move(view)
            .into_iter()
            .chain([Command::ShowMe, Command::TryAgain])
            .collect(),
        (None, None) => vec![next_level(view).unwrap_or(Command::CallItADraw)],
    }
}

fn see_move(view: View) -> Option<Command> {
    view.study.turning_point().map(|mv| Command::SeeMove(mv.number()))
}

/// It comes with the coach's words, so that it does not move when they do.
fn next_level(view: View) -> Option<Command> {
    if !view.study.is_ready() || view.study.is_looking_back() {
        return None;
    }
    let level = view.series.round().next_level()?;
    Some(Command::TryLevel(level, view.series.settings().board))
}

fn is_enabled(command: Command, view: View) -> bool {
    match command {
        Command::PreviousStep => view.study.can_step_back(),
        Command::NextStep => view.study.can_step_on(),
        Command::Easier => can_go(Difficulty::Easier, view),
        Command::Harder => can_go(Difficulty::Harder, view),
        _ => true,
    }
}

fn can_go(way: Difficulty, view: View) -> bool {
    if view.series.round().is_puzzle() {
        view.series.other_distance(way, view.cache).is_some()
    } else {
        view.series.other_rank(way).is_some()
    }
}
