//! The top row: the board, the opponent, the sign of an unsaved game, and the menu.

mod lists;

use eframe::egui::{Id, Rect, Ui};

use crate::app::action::{Action, Command};
use crate::app::layout::CONTROL_HEIGHT;
use crate::app::view::View;
use crate::app::widgets::button::{Button, Colors};
use crate::app::widgets::icons::Icon;
use crate::app::widgets::menu::{self, Item};
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::{GAP, cut_right, share};
use crate::text::say;

const SIGN_WIDTH: f32 = 26.0;

pub(crate) fn show(ui: &Ui, mut row: Rect, view: View) -> Option<Action> {
    let text = view.text;
    let settings = view.series.settings();
    let boards = lists::boards(view);
    let opponents = lists::opponents(view);

    // A picker is as wide as its widest choice, and the sign's place is kept, so nothing jumps.
    let menu_place = cut_right(&mut row, CONTROL_HEIGHT, 2.0);
    let widths = [&boards, &opponents].map(|items| {
        let width = |item: &Item<_>| picker("", String::new(), item.name.clone()).width(ui);
        items.iter().map(width).fold(0.0, f32::max)
    });
    let spare = (row.width() - widths[0] - widths[1] - GAP - 2.0).max(SIGN_WIDTH);
    let sign_place = cut_right(&mut row, spare, 2.0);
    let places = share(row, &widths);

    // The choice goes in the name: not every screen reader asks a button for its value.
    let chosen = text.board_name(settings.board);
    let button = picker("board", say!(text, "board-picker", chosen), chosen);
    let board = menu::show(&button.show(ui, places[0]), || vec![boards]);
    let chosen = text
        .opponent(settings.opponent, settings.board, view.series.rank_on_offer())
        .0;
    let button = picker("opponent", say!(text, "opponent-picker", chosen), chosen);
    let opponent = menu::show(&button.show(ui, places[1]), || vec![opponents]);

    let sign = unsaved_sign(ui, sign_place, view);
    let button = Command::Menu
        .button(ui.ctx(), text)
        .icon(Icon::Menu)
        .show(ui, menu_place);
    let other = menu::show(&button, || lists::main_menu(ui.ctx(), view));
    let language =
        menu::show_list(&button, Command::Language.id(), || lists::languages(ui.ctx(), view));
    let theme = menu::show_list(&button, Command::Theme.id(), || vec![lists::themes(view)]);
    board.or(opponent).or(sign).or(other).or(theme).or(language)
}

fn picker(id: &str, name: String, chosen: String) -> Button {
    Button::new(Id::unique(("picker", id)), name).choice(chosen)
}

/// It shows its name if there is room, and gives the whole reason when clicked.
fn unsaved_sign(ui: &Ui, mut room: Rect, view: View) -> Option<Action> {
    let reason = view.text.unsaved(view.notices.unsaved()?);
    let palette = Palette::of(ui);
    let button = Button::new(Id::unique("unsaved"), say!(view.text, "not-saved"))
        .colors(Colors { fill: palette.background, ink: palette.bad.strong })
        .tooltip(reason);
    let width = button.width(ui);
    let response = if width <= room.width() {
        button.show(ui, cut_right(&mut room, width, 0.0))
    } else {
        button
            .icon(Icon::Warning)
            .show(ui, cut_right(&mut room, SIGN_WIDTH, 0.0))
    };
    response.clicked().then_some(Action::ExplainUnsaved)
}
