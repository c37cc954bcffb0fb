//! Undo, Redo, Hint and Values.

use eframe::egui::{Rect, Ui};

use crate::app::action::Action;
use crate::app::input::keys;
use crate::app::layout;
use crate::app::widgets::button::Button;
use crate::app::widgets::icons::Icon;
use crate::preferences::{Adjustment, Preferences};
use crate::series::Series;

const GAP: f32 = 4.0;

pub(crate) fn show(
    ui: &Ui,
    mut row: Rect,
    series: &Series,
    preferences: &Preferences,
) -> Option<Action> {
    let undo = Button::new("Undo").icon(Icon::Undo).enabled(series.can_undo());
    let redo = Button::new("Redo").icon(Icon::Redo).enabled(series.can_redo());
    let values = Button::new("Values").pressed(preferences.show_values);
    // The numbers are each button's share of the row.
    let tools = [
        (undo, 0.19, "Undo", Action::Undo),
        (redo, 0.19, "Redo", Action::Redo),
        (Button::new("Hint"), 0.27, "Show a best move, and why", Action::Hint),
        (values, 0.35, "Show what each square leads to", Action::Adjust(Adjustment::ToggleValues)),
    ];
    let room = row.width() - 3.0 * GAP;
    let mut clicked = None;
    for (button, share, purpose, action) in tools {
        let tooltip = keys::tooltip(ui.ctx(), purpose, &action);
        if button
            .tooltip(&tooltip)
            .show(ui, layout::cut_left(&mut row, (room * share).round(), GAP))
            .clicked()
        {
            clicked = Some(action);
        }
    }
    clicked
}
