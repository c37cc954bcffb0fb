//! Previous move and Next move: in the card or, in a compact column, beside the board.

use eframe::egui::{Rect, Ui};

use crate::app::action::{Action, Command};
use crate::app::view::View;
use crate::app::widgets::button::{self, Button, Colors};
use crate::app::widgets::icons::Icon;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::{band, cut_top, share};

const COMMANDS: [Command; 2] = [Command::PreviousMove, Command::NextMove];

pub(super) fn show_in_card(ui: &Ui, row: Rect, view: View) -> Option<Action> {
    let palette = Palette::of(ui);
    let flat = Colors { fill: palette.surface, ink: palette.text };
    let buttons = buttons(ui, view).map(|button| button.colors(flat));
    let clicked = button::show_all(ui, buttons, share(row, &[1.0, 1.0]))?;
    Some(Action::Run(COMMANDS[clicked]))
}

pub(crate) fn show_beside_board(ui: &Ui, strip: Rect, view: View) -> Option<Action> {
    let mut lower = band(strip, 84.0);
    let upper = cut_top(&mut lower, 40.0, 4.0);
    if view.study.proof().is_some() {
        // Next is among the coach's buttons.
        let button = Command::PreviousStep.button(ui.ctx(), view.text).icon(Icon::Previous);
        let response = button.enabled(view.study.can_step_back()).show(ui, upper);
        return response.clicked().then_some(Action::Run(Command::PreviousStep));
    }
    if view.series.game().played().is_empty() {
        return None;
    }
    let clicked = button::show_all(ui, buttons(ui, view), vec![upper, lower])?;
    Some(Action::Run(COMMANDS[clicked]))
}

fn buttons(ui: &Ui, view: View) -> [Button; 2] {
    let [previous, next] = COMMANDS.map(|command| command.button(ui.ctx(), view.text));
    [
        previous.icon(Icon::Previous).enabled(view.study.can_step_back()),
        next.icon(Icon::Next).enabled(view.study.can_step_on()),
    ]
}
