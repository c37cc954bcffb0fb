//! The top row: the board, the opponent, the sign of an unsaved game, and the menu.

use eframe::egui::accesskit::{HasPopup, Role};
use eframe::egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use crate::app::action::Action;
use crate::app::input::keys;
use crate::app::layout::{self, CONTROL_HEIGHT, GAP};
use crate::app::widgets::button::{self, Button};
use crate::app::widgets::icons::Icon;
use crate::app::widgets::menu::{self, Item, Kind};
use crate::app::widgets::theme::{self, Palette, RADIUS, TEXT_SIZE};
use crate::names::Named;
use crate::opponent::Opponent;
use crate::preferences::{Adjustment, Preferences, Theme};
use crate::rules::{Mark, Variant};
use crate::series::Settings;
use crate::storage::Unsaved;
use crate::text::Text;

pub(crate) fn show(
    ui: &Ui,
    text: &Text,
    mut row: Rect,
    settings: Settings,
    preferences: &Preferences,
    unsaved: Option<&Unsaved>,
) -> Option<Action> {
    let boards = Variant::ALL.iter().map(|&variant| {
        choice(
            &text.board_name(variant),
            &text.rule(variant),
            variant == settings.variant,
            Action::Choose(Settings { variant, ..settings }),
        )
    });
    let button = picker(
        ui,
        layout::cut_left(&mut row, 92.0, GAP),
        "Board",
        &text.board_name(settings.variant),
    );
    let board = menu::show(&button, 240.0, &[boards.collect()]);

    let opponents = Opponent::CHOICES.iter().map(|&opponent| {
        let (name, note) = text.opponent(opponent);
        choice(
            &name,
            &note,
            opponent == settings.opponent,
            Action::Choose(Settings { opponent, ..settings }),
        )
    });
    let button = picker(
        ui,
        layout::cut_left(&mut row, 170.0, 0.0),
        "Opponent",
        &text.opponent(settings.opponent).0,
    );
    let opponent = menu::show(&button, 280.0, &[opponents.collect()]);

    let room = row.with_max_x(row.right() - CONTROL_HEIGHT).shrink2(vec2(3.0, 0.0));
    let sign = unsaved.and_then(|unsaved| unsaved_sign(ui, room, text.unsaved(unsaved)));

    let button = Button::new("Menu")
        .icon(Icon::Menu)
        .tooltip("Menu")
        .show(ui, layout::right_end(row, CONTROL_HEIGHT));
    ui.ctx().accesskit_node_builder(button.id, |node| node.set_has_popup(HasPopup::Menu));
    let other = menu::show(&button, 220.0, &main_menu(ui.ctx(), settings, preferences));
    board.or(opponent).or(sign).or(other)
}

fn main_menu(ctx: &Context, settings: Settings, preferences: &Preferences) -> [Vec<Item>; 4] {
    let item = |name: &str, kind, action| Item {
        name: name.to_owned(),
        note: keys::key_for(ctx, &action),
        kind,
        action,
    };
    let side = |play_as, note| {
        choice(
            &format!("Play as {play_as}"),
            note,
            play_as == settings.play_as,
            Action::Choose(Settings { play_as, ..settings }),
        )
    };
    let theme = |name, theme| {
        choice(name, "", theme == preferences.theme, Action::Adjust(Adjustment::Theme(theme)))
    };
    [
        vec![side(Mark::X, "Moves first"), side(Mark::O, "")],
        vec![
            item("Copy game", Kind::Command, Action::Copy),
            item("Paste game", Kind::Command, Action::RequestPaste),
            item("Reset score", Kind::Command, Action::ResetScore),
        ],
        vec![
            theme("System theme", Theme::System),
            theme("Light theme", Theme::Light),
            theme("Dark theme", Theme::Dark),
        ],
        vec![
            item(
                "Animations",
                Kind::Switch { on: preferences.animations },
                Action::Adjust(Adjustment::ToggleAnimations),
            ),
            item("Help", Kind::Command, Action::ToggleHelp),
        ],
    ]
}

fn choice(name: &str, note: &str, chosen: bool, action: Action) -> Item {
    Item { name: name.to_owned(), note: note.to_owned(), kind: Kind::Choice { chosen }, action }
}

fn picker(ui: &Ui, rect: Rect, name: &str, value: &str) -> Response {
    let palette = Palette::of(ui);
    let response = ui.interact(rect, Id::unique(("picker", name)), Sense::click());
    // The value goes in the name: not every screen reader asks a button for its value.
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name}: {value}")));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_has_popup(HasPopup::Menu));
    ui.painter().rect_filled(rect, RADIUS, button::surface(ui, &response));
    button::left_text(ui, rect.shrink(12.0), value, theme::regular(TEXT_SIZE), palette.text);
    Icon::Chevron.paint(ui.painter(), rect.right_center() - vec2(15.0, 0.0), palette.weak_text);
    button::focus_ring(ui, &response, None);
    response
}

/// It has its words beside it if there is room, and gives the whole reason when clicked.
fn unsaved_sign(ui: &Ui, mut room: Rect, reason: String) -> Option<Action> {
    const NAME: &str = "Not saved";
    const ICON_WIDTH: f32 = 30.0;
    let (color, font) = (Palette::of(ui).bad, theme::regular(13.0));
    let full_width = ICON_WIDTH + button::text_width(ui, NAME, font.clone()) + GAP;
    let has_words = full_width <= room.width();
    room =
        layout::right_end(room, if has_words { full_width } else { ICON_WIDTH.min(room.width()) });

    let response = ui.interact(room, Id::unique("unsaved"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, NAME));
    let icon = if has_words { layout::cut_left(&mut room, ICON_WIDTH, 0.0) } else { room };
    Icon::Warning.paint(ui.painter(), icon.center(), color);
    if has_words {
        button::left_text(ui, room, NAME, font, color);
    }
    button::focus_ring(ui, &response, None);
    response.on_hover_text(reason).clicked().then_some(Action::ExplainUnsaved)
}
