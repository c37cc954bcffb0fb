//! How the player likes the window.

mod language;
mod window;

pub(crate) use language::{LANGUAGES, Language};
pub(crate) use window::{Shape, Window};

use crate::names::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Preferences {
    pub(crate) theme: Theme,
    /// `None` follows the system, until the player chooses.
    pub(crate) animations: Option<bool>,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) show_values: bool,
    pub(crate) window: Window,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Named for Theme {
    const CHOICES: &[Self] = &[Self::System, Self::Light, Self::Dark];

    fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}
