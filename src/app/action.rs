//! What the player can ask the app to do. A command's name, purpose and keys make its button, its
//! menu item and its line of Help.

use eframe::egui::{Context, Id, Key, KeyboardShortcut, Modifiers};

use super::widgets::button::Button;
use crate::opponent::Level;
use crate::preferences::{Language, Theme};
use crate::rules::{BoardKind, Mark, Square};
use crate::series::Settings;
use crate::text::{Text, say};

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
    /// Such an action works while Help or About covers the game, and dismisses no notice.
    pub(crate) fn works_over_a_page(&self) -> bool {
        use Command::{About, FullScreen, Help, Quit, ResetZoom, ZoomIn, ZoomOut};
        matches!(self, Self::Run(ZoomIn | ZoomOut | ResetZoom | FullScreen | Help | About | Quit))
            || *self == Self::ClosePage
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Command {
    NewGame,
    /// New game, by the name that it has among puzzles.
    NextPuzzle,
    SwapSides,
    Undo,
    Redo,
    Hint,
    Values,
    ShowMe,
    /// Looks back at the board on which the move with this number was made.
    SeeMove(usize),
    NextMistake,
    TryAgain,
    CallItADraw,
    Easier,
    Harder,
    TryLevel(Level, BoardKind),
    PreviousMove,
    NextMove,
    /// These two are `PreviousMove` and `NextMove`, by the names that they have in a proof.
    PreviousStep,
    NextStep,
    FirstMove,
    BackToGame,
    Copy,
    Paste,
    ResetScore,
    Animations,
    ZoomIn,
    ZoomOut,
    ResetZoom,
    FullScreen,
    Theme,
    Language,
    Menu,
    Help,
    About,
    Quit,
}

impl Command {
    /// The commands that have a shortcut, in the order that Help lists them.
    pub(crate) const WITH_KEYS: &[Self] = &[
        Self::NewGame,
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Values,
        Self::PreviousMove,
        Self::NextMove,
        Self::FirstMove,
        Self::BackToGame,
        Self::Copy,
        Self::Paste,
        Self::ZoomIn,
        Self::ZoomOut,
        Self::ResetZoom,
        Self::FullScreen,
        Self::Menu,
        Self::Help,
        Self::Quit,
    ];

    /// A held key, or a quick second click, does these again.
    pub(crate) const REPEATING: [Self; 8] = [
        Self::Undo,
        Self::Redo,
        Self::ZoomIn,
        Self::ZoomOut,
        Self::PreviousMove,
        Self::NextMove,
        Self::PreviousStep,
        Self::NextStep,
    ];

    pub(crate) fn name(self, text: &Text) -> String {
        match self {
            Self::NewGame => say!(text, "new-game"),
            Self::NextPuzzle => say!(text, "next-puzzle"),
            Self::SwapSides => say!(text, "swap-sides"),
            Self::Undo => say!(text, "undo"),
            Self::Redo => say!(text, "redo"),
            Self::Hint => say!(text, "hint"),
            Self::Values => say!(text, "values"),
            Self::TryAgain => say!(text, "try-again"),
            Self::ShowMe => say!(text, "show-me"),
            Self::SeeMove(number) => say!(text, "see-move", number),
            Self::NextMistake => say!(text, "next-mistake"),
            Self::CallItADraw => say!(text, "call-it-a-draw"),
            Self::TryLevel(Level::Easy | Level::Medium, _) => say!(text, "try-medium"),
            Self::TryLevel(Level::Hard, _) => say!(text, "try-hard"),
            Self::TryLevel(Level::Perfect, BoardKind::Ultimate) => say!(text, "try-master"),
            Self::TryLevel(Level::Perfect, _) => say!(text, "try-perfect"),
            Self::Easier => say!(text, "easier"),
            Self::Harder => say!(text, "harder"),
            Self::PreviousMove => say!(text, "previous-move"),
            Self::NextMove => say!(text, "next-move"),
            Self::PreviousStep => say!(text, "previous-step"),
            Self::NextStep => say!(text, "next-step"),
            Self::FirstMove => say!(text, "first-move"),
            Self::BackToGame => say!(text, "back-to-game"),
            Self::Copy => say!(text, "copy-game"),
            Self::Paste => say!(text, "paste-game"),
            Self::ResetScore => say!(text, "reset-score"),
            Self::Animations => say!(text, "animations"),
            Self::ZoomIn => say!(text, "zoom-in"),
            Self::ZoomOut => say!(text, "zoom-out"),
            Self::ResetZoom => say!(text, "reset-zoom"),
            Self::FullScreen => say!(text, "full-screen"),
            Self::Theme => say!(text, "theme"),
            Self::Language => say!(text, "language"),
            Self::Menu => say!(text, "menu"),
            Self::Help => say!(text, "help"),
            Self::About => say!(text, "about"),
            Self::Quit => say!(text, "quit"),
        }
    }

    /// Its name, unless there is more to tell.
    pub(crate) fn purpose(self, text: &Text) -> String {
        match self {
            Self::NewGame => say!(text, "new-game-purpose"),
            Self::Hint => say!(text, "hint-purpose"),
            Self::Values => say!(text, "values-purpose"),
            Self::TryAgain => say!(text, "try-again-purpose"),
            Self::ShowMe => say!(text, "show-me-purpose"),
            _ => self.name(text),
        }
    }

    /// The first is the one that is shown, unless a Mac has one of its own.
    fn keys(self) -> Vec<KeyboardShortcut> {
        let control = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let bare = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        match self {
            Self::NewGame | Self::NextPuzzle => vec![control(Key::N)],
            Self::Undo => vec![control(Key::Z)],
            Self::Redo => {
                let shifted = Modifiers::COMMAND | Modifiers::SHIFT;
                vec![KeyboardShortcut::new(shifted, Key::Z), control(Key::Y)]
            }
            Self::Hint => vec![bare(Key::F2)],
            Self::Values => vec![bare(Key::F3)],
            Self::PreviousMove | Self::PreviousStep => vec![bare(Key::PageUp)],
            Self::NextMove | Self::NextStep => vec![bare(Key::PageDown)],
            Self::FirstMove => vec![bare(Key::Home)],
            Self::BackToGame => vec![bare(Key::End), bare(Key::Escape)],
            Self::Copy => vec![control(Key::C)],
            Self::Paste => vec![control(Key::V)],
            Self::ZoomIn => vec![control(Key::Plus), control(Key::Equals)],
            Self::ZoomOut => vec![control(Key::Minus)],
            Self::ResetZoom => vec![control(Key::Num0)],
            // macOS keeps F11 for itself.
            Self::FullScreen => vec![
                bare(Key::F11),
                KeyboardShortcut::new(Modifiers::MAC_CMD | Modifiers::CTRL, Key::F),
            ],
            Self::Menu => vec![bare(Key::F10)],
            Self::Help => vec![bare(Key::F1)],
            Self::Quit => vec![control(Key::Q), control(Key::W)],
            Self::About
            | Self::Theme
            | Self::Language
            | Self::SwapSides
            | Self::ShowMe
            | Self::SeeMove(_)
            | Self::NextMistake
            | Self::TryAgain
            | Self::CallItADraw
            | Self::Easier
            | Self::Harder
            | Self::TryLevel(..)
            | Self::ResetScore
            | Self::Animations => Vec::new(),
        }
    }

    /// An extra Shift is allowed, since some keyboards need it for Plus, but an exact match wins.
    pub(crate) fn for_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        let mut matching = Vec::new();
        for &command in Self::WITH_KEYS {
            for shortcut in command.keys() {
                if shortcut.logical_key == key && modifiers.matches_logically(shortcut.modifiers) {
                    matching.push((command, shortcut.modifiers));
                }
            }
        }
        let (command, _) = matching.into_iter().max_by_key(|(_, own)| own.shift)?;
        Some(command)
    }

    /// Its shortcut, as this system and this language write it.
    pub(crate) fn key_name(self, ctx: &Context, text: &Text) -> Option<String> {
        let is_mac = ctx.os().is_mac();
        let keys = self.keys();
        let macs_own = keys.iter().find(|key| is_mac && key.modifiers.mac_cmd);
        let KeyboardShortcut { modifiers, logical_key } = *macs_own.or(keys.first())?;
        let has_command = modifiers.command || modifiers.mac_cmd;

        let mut names = Vec::new();
        if modifiers.ctrl || (has_command && !is_mac) {
            names.push(say!(text, "key-control"));
        }
        if has_command && is_mac {
            names.push("Cmd".to_owned());
        }
        if modifiers.shift {
            names.push(say!(text, "key-shift"));
        }
        names.push(match logical_key {
            Key::Plus => say!(text, "key-plus"),
            Key::Minus => say!(text, "key-minus"),
            Key::PageUp => say!(text, "key-page-up"),
            Key::PageDown => say!(text, "key-page-down"),
            Key::Home => say!(text, "key-home"),
            Key::End => say!(text, "key-end"),
            key => key.name().to_owned(),
        });
        Some(names.join("+"))
    }

    pub(crate) fn id(self) -> Id {
        Id::unique(("command", self))
    }

    pub(crate) fn button(self, ctx: &Context, text: &Text) -> Button {
        let purpose = self.purpose(text);
        let tooltip = match self.key_name(ctx, text) {
            Some(key) => say!(text, "tooltip", purpose, key),
            None => purpose,
        };
        Button::new(self.id(), self.name(text)).tooltip(tooltip)
    }
}
