//! The preferences, as the save file has them.

use serde::{Deserialize, Serialize};

use crate::names::by_name;
use crate::preferences::{Language, Preferences, Theme, Window};

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WindowEntry {
    #[serde(with = "by_name")]
    theme: Theme,
    pub(super) animations: Option<bool>,
    /// A later release may add languages, so one that we lack is no damage.
    language: Option<String>,
    values: bool,
    width: f32,
    height: f32,
    zoom: f32,
    maximized: bool,
}

impl Default for WindowEntry {
    fn default() -> Self {
        Preferences::default().into()
    }
}

impl From<Preferences> for WindowEntry {
    fn from(Preferences { theme, animations, language, show_values, window }: Preferences) -> Self {
        let Window { width, height, zoom, maximized } = window;
        let language = language.map(|language| language.tag.to_owned());
        Self { theme, animations, language, values: show_values, width, height, zoom, maximized }
    }
}

impl From<WindowEntry> for Preferences {
    fn from(entry: WindowEntry) -> Self {
        let WindowEntry { theme, animations, width, height, zoom, maximized, .. } = entry;
        Self {
            theme,
            animations,
            language: entry.language.and_then(|tag| Language::with_tag(&tag)),
            show_values: entry.values,
            window: Window { width, height, zoom, maximized }.usable(),
        }
    }
}
