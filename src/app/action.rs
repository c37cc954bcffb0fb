//! What a part of the window can ask the app to do.

use super::command::Command;
use crate::language::Language;
use crate::preferences::Theme;
use crate::rules::{Mark, Square};
use crate::series::Settings;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Play(Square),
    Run(Command),
    Choose(Settings),
    PlayAs(Mark),
    /// Show the board after only this many moves.
    LookAt {
        moves: usize,
    },
    SetTheme(Theme),
    /// `None` follows the system.
    SetLanguage(Option<Language>),
    Paste(String),
    ExplainUnsaved,
    ClosePage,
}

impl Action {
    /// Such an action works on every page, and dismisses no notice.
    pub(crate) fn leaves_game_alone(&self) -> bool {
        use Command::{About, FullScreen, Help, Quit, ResetZoom, ZoomIn, ZoomOut};
        matches!(self, Self::Run(ZoomIn | ZoomOut | ResetZoom | FullScreen | Help | About | Quit))
            || *self == Self::ClosePage
    }
}
