//! Undo, Redo, Hint and Values.

use eframe::egui::{Rect, Ui};

use crate::app::action::{Action, Command};
use crate::app::view::View;
use crate::app::widgets::button;
use crate::app::widgets::icons::Icon;
use crate::app::widgets::row::share;

pub(crate) fn show(ui: &Ui, row: Rect, view: View) -> Option<Action> {
    let commands = [Command::Undo, Command::Redo, Command::Hint, Command::Values];
    let [undo, redo, hint, values] = commands.map(|command| command.button(ui.ctx(), view.text));

    let (can_undo, can_redo) = if view.study.is_off_the_game() {
        (view.study.can_step_back(), view.study.can_step_on())
    } else {
        (view.series.can_undo(), view.series.can_redo())
    };
    let buttons = [
        undo.icon(Icon::Undo).enabled(can_undo),
        redo.icon(Icon::Redo).enabled(can_redo),
        hint,
        values.pressed(view.preferences.show_values),
    ];
    // They are equals where there is room.
    let widths = buttons
        .each_ref()
        .map(|button| button.width(ui).max(row.width() / 4.5));
    let clicked = button::show_all(ui, buttons, share(row, &widths))?;
    Some(Action::Run(commands[clicked]))
}
