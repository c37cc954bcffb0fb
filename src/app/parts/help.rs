//! The rules, the coach's buttons and the keys.

use eframe::egui::Context;

use crate::app::action::Command;
use crate::app::widgets::page::{Page, Section};
use crate::names::Named;
use crate::rules::BoardKind;
use crate::text::{Text, say};

pub(crate) fn page(ctx: &Context, text: &Text) -> Page {
    let basics = [
        (say!(text, "help-turns"), say!(text, "help-turns-meaning")),
        (say!(text, "help-lines"), say!(text, "help-lines-meaning")),
    ];
    let boards = BoardKind::CHOICES
        .iter()
        .map(|&board| (text.board_name(board), text.rule(board)));

    let small_boards = (
        say!(text, "help-small-boards"),
        text.paragraph([say!(text, "ultimate-rules"), say!(text, "help-small-boards-meaning")]),
    );

    let buttons = [Command::Hint, Command::Values, Command::ShowMe, Command::TryAgain];
    let buttons = buttons.map(|command| (command.name(text), command.purpose(text)));
    let terms = [
        (say!(text, "value-wins", moves = 2_u8), say!(text, "help-wins-in-meaning")),
        (say!(text, "tile-chances", chances = 62_u8), say!(text, "help-chances-meaning")),
        (say!(text, "help-looking"), say!(text, "help-looking-meaning")),
        (say!(text, "help-practice"), say!(text, "help-practice-meaning")),
        (say!(text, "puzzles"), say!(text, "help-puzzles-meaning")),
    ];

    let typed = [
        (say!(text, "help-enter"), say!(text, "help-enter-meaning")),
        (say!(text, "help-tab"), say!(text, "help-tab-meaning")),
        (say!(text, "help-arrows"), say!(text, "help-arrows-meaning")),
        (say!(text, "help-digits"), say!(text, "help-digits-meaning")),
    ];
    let keys = Command::WITH_KEYS
        .iter()
        .filter_map(|command| Some((command.key_name(ctx, text)?, command.name(text))));

    let sections = vec![
        Section::new(
            say!(text, "help-rules"),
            basics.into_iter().chain(boards).chain([small_boards]),
        ),
        Section::new(say!(text, "help-coach"), buttons.into_iter().chain(terms)),
        Section::new(say!(text, "help-keys"), typed.into_iter().chain(keys)),
    ];
    Page { title: say!(text, "help-title"), close: say!(text, "close-help"), sections }
}
