//! The top row: the board, the opponent, the sign of an unsaved game, and the menu.

use eframe::egui::{Context, Id, Rect, Ui};

use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::desktop::fonts;
use crate::app::layout::CONTROL_HEIGHT;
use crate::app::view::View;
use crate::app::widgets::button::{Button, Colors};
use crate::app::widgets::icons::Icon;
use crate::app::widgets::menu::{self, Item, Kind};
use crate::app::widgets::row::{GAP, cut_right, share};
use crate::app::widgets::theme::Palette;
use crate::language::{LANGUAGES, Language};
use crate::names::Named;
use crate::opponent::Opponent;
use crate::preferences::Theme;
use crate::rules::{Mark, Variant};
use crate::series::Settings;
use crate::text::say;

const SIGN_WIDTH: f32 = 26.0;

pub(crate) fn show(ui: &Ui, mut row: Rect, view: View) -> Option<Action> {
    let (text, settings) = (view.text, view.series.settings());
    let boards = Variant::ALL.iter().map(|&variant| {
        let words = (text.board_name(variant), text.rule(variant));
        choice(words, variant == settings.variant, Action::Choose(Settings { variant, ..settings }))
    });
    let opponents = Opponent::CHOICES.iter().map(|&opponent| {
        let action = Action::Choose(Settings { opponent, ..settings });
        choice(text.opponent(opponent), opponent == settings.opponent, action)
    });
    let (boards, opponents): (Vec<_>, Vec<_>) = (boards.collect(), opponents.collect());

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
    let chosen = text.board_name(settings.variant);
    let button = picker("board", say!(text, "board-picker", chosen), chosen);
    let board = menu::show(&button.show(ui, places[0]), || vec![boards]);
    let chosen = text.opponent(settings.opponent).0;
    let button = picker("opponent", say!(text, "opponent-picker", chosen), chosen);
    let opponent = menu::show(&button.show(ui, places[1]), || vec![opponents]);

    let sign = unsaved_sign(ui, sign_place, view);
    let button = Command::Menu.button(ui.ctx(), text).icon(Icon::Menu).show(ui, menu_place);
    let other = menu::show(&button, || main_menu(ui.ctx(), view));
    let language = menu::show_list(&button, Command::Language.id(), || languages(ui.ctx(), view));
    board.or(opponent).or(sign).or(other).or(language)
}

fn picker(id: &str, name: String, chosen: String) -> Button {
    Button::new(Id::unique(("picker", id)), name).choice(chosen)
}

fn choice((name, note): (String, String), chosen: bool, action: Action) -> Item<Action> {
    Item { name, note, kind: Kind::Choice { chosen }, result: Some(action) }
}

fn main_menu(ctx: &Context, view: View) -> Vec<Vec<Item<Action>>> {
    let (text, round) = (view.text, view.series.round());
    let item = |command: Command, kind| Item {
        name: command.name(text),
        note: command.key_name(ctx, text).unwrap_or_default(),
        kind,
        result: Some(Action::Run(command)),
    };
    let command = |command| item(command, Kind::Command);
    let switch = |command, on| item(command, Kind::Switch { on });
    let has_a_choice = matches!(round.opponent, Opponent::Computer(_));
    let side = |mark: Mark, note| Item {
        name: say!(text, "play-as", mark),
        note,
        kind: Kind::Choice { chosen: has_a_choice && round.side == mark },
        result: has_a_choice.then_some(Action::PlayAs(mark)),
    };
    let theme = |name, theme| {
        choice((name, String::new()), theme == view.preferences.theme, Action::SetTheme(theme))
    };
    let is_full_screen = ctx.input(|input| input.viewport().fullscreen == Some(true));
    vec![
        vec![
            side(Mark::X, say!(text, "moves-first")),
            side(Mark::O, String::new()),
            switch(Command::SwapSides, view.series.swaps_sides),
        ],
        [Command::Copy, Command::Paste, Command::ResetScore].map(command).into(),
        vec![
            theme(say!(text, "theme-system"), Theme::System),
            theme(say!(text, "theme-light"), Theme::Light),
            theme(say!(text, "theme-dark"), Theme::Dark),
        ],
        vec![
            // Its note lets someone who cannot read the menu find it.
            Item { note: text.language.own_name.to_owned(), ..command(Command::Language) },
            switch(Command::Animations, view.animations),
            switch(Command::FullScreen, is_full_screen),
        ],
        [Command::Help, Command::About].map(command).into(),
    ]
}

fn languages(ctx: &Context, view: View) -> Vec<Vec<Item<Action>>> {
    let item =
        |words, own| choice(words, own == view.preferences.language, Action::SetLanguage(own));
    let words = |language: Language| match language.english_name.to_owned() {
        english if !fonts::can_write(ctx, language) => {
            (english, say!(view.text, "language-no-font"))
        }
        _ => (language.own_name.to_owned(), String::new()),
    };
    vec![
        vec![item((say!(view.text, "language-system"), String::new()), None)],
        LANGUAGES.iter().map(|&language| item(words(language), Some(language))).collect(),
    ]
}

/// It shows its name if there is room, and gives the whole reason when clicked.
fn unsaved_sign(ui: &Ui, mut room: Rect, view: View) -> Option<Action> {
    let (palette, reason) = (Palette::of(ui), view.text.unsaved(view.notices.unsaved()?));
    let button = Button::new(Id::unique("unsaved"), say!(view.text, "not-saved"))
        .colors(Colors { fill: palette.background, ink: palette.bad.strong })
        .tooltip(reason);
    let (width, button) = match button.width(ui) {
        width if width <= room.width() => (width, button),
        _ => (SIGN_WIDTH, button.icon(Icon::Warning)),
    };
    button.show(ui, cut_right(&mut room, width, 0.0)).clicked().then_some(Action::ExplainUnsaved)
}
