//! What the two pickers, the menu and its two lists offer.

use eframe::egui::Context;

use crate::app::action::{Action, Command};
use crate::app::desktop::{fonts, frame};
use crate::app::view::View;
use crate::app::widgets::menu::{Item, ItemKind};
use crate::names::Named;
use crate::opponent::Opponent;
use crate::preferences::{LANGUAGES, Language, Theme};
use crate::rules::{BoardKind, Mark};
use crate::series::Settings;
use crate::text::say;

pub(super) fn boards(view: View) -> Vec<Item<Action>> {
    let text = view.text;
    let settings = view.series.settings();
    let item = |&board| {
        let words = (text.board_name(board), text.rule(board));
        choice(words, board == settings.board, Action::Choose(Settings { board, ..settings }))
    };
    BoardKind::CHOICES.iter().map(item).collect()
}

pub(super) fn opponents(view: View) -> Vec<Item<Action>> {
    let settings = view.series.settings();
    let rank = view.series.rank_on_offer();
    let item = |&opponent| {
        let words = view.text.opponent(opponent, settings.board, rank);
        choice(
            words,
            opponent == settings.opponent,
            Action::Choose(Settings { opponent, ..settings }),
        )
    };
    Opponent::CHOICES.iter().map(item).collect()
}

pub(super) fn main_menu(ctx: &Context, view: View) -> Vec<Vec<Item<Action>>> {
    let text = view.text;
    let round = view.series.round();
    let item = |command: Command, kind| Item {
        name: command.name(text),
        note: command.key_name(ctx, text).unwrap_or_default(),
        kind,
        result: Some(Action::Run(command)),
    };
    let command = |command| item(command, ItemKind::Command);
    let switch = |command, on| item(command, ItemKind::Switch { on });
    let has_a_choice = matches!(round.opponent, Opponent::Computer(_));
    let side = |mark: Mark, note| Item {
        name: say!(text, "play-as", mark),
        note,
        kind: ItemKind::Choice { chosen: has_a_choice && round.side == mark },
        result: has_a_choice.then_some(Action::PlayAs(mark)),
    };
    let theme = themes(view)
        .into_iter()
        .find(|item| item.kind == ItemKind::Choice { chosen: true });
    vec![
        vec![
            side(Mark::X, say!(text, "moves-first")),
            side(Mark::O, String::new()),
            switch(Command::SwapSides, view.series.swaps_sides()),
        ],
        [Command::Copy, Command::Paste, Command::ResetScore]
            .map(command)
            .into(),
        vec![
            Item {
                note: theme.map(|item| item.name).unwrap_or_default(),
                ..command(Command::Theme)
            },
            // Its note lets someone who cannot read the menu find it.
            Item { note: text.language.own_name.to_owned(), ..command(Command::Language) },
            switch(Command::Animations, view.animations),
            switch(Command::FullScreen, frame::is_full_screen(ctx)),
        ],
        [Command::Help, Command::About].map(command).into(),
    ]
}

pub(super) fn themes(view: View) -> Vec<Item<Action>> {
    let item = |name, theme| {
        choice((name, String::new()), theme == view.preferences.theme, Action::SetTheme(theme))
    };
    vec![
        item(say!(view.text, "theme-system"), Theme::System),
        item(say!(view.text, "theme-light"), Theme::Light),
        item(say!(view.text, "theme-dark"), Theme::Dark),
    ]
}

pub(super) fn languages(ctx: &Context, view: View) -> Vec<Vec<Item<Action>>> {
    let item =
        |words, own| choice(words, own == view.preferences.language, Action::SetLanguage(own));
    let words = |language: Language| {
        if fonts::can_write(ctx, language) {
            (language.own_name.to_owned(), String::new())
        } else {
            (language.english_name.to_owned(), say!(view.text, "language-no-font"))
        }
    };
    vec![
        vec![item((say!(view.text, "language-system"), String::new()), None)],
        LANGUAGES
            .iter()
            .map(|&language| item(words(language), Some(language)))
            .collect(),
    ]
}

fn choice((name, note): (String, String), chosen: bool, action: Action) -> Item<Action> {
    Item { name, note, kind: ItemKind::Choice { chosen }, result: Some(action) }
}
