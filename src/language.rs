//! The languages that the window speaks, and which of them a system asks for.

#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Language {
    /// As in BCP 47. It names the file of messages, and is what the save holds.
    pub(crate) tag: &'static str,
    pub(crate) own_name: &'static str,
    /// For where there is no font to write its own.
    pub(crate) english_name: &'static str,
    pub(crate) messages: &'static str,
}

macro_rules! language {
    ($tag:literal, $own_name:literal, $english_name:literal) => {
        Language {
            tag: $tag,
            own_name: $own_name,
            english_name: $english_name,
            messages: include_str!(concat!("../assets/languages/", $tag, ".ftl")),
        }
    };
}

/// A static, so that the program holds each file once.
pub(crate) static LANGUAGES: &[Language] = &[
    language!("en", "English", "English"),
    language!("de", "Deutsch", "German"),
    language!("es", "Español", "Spanish"),
    language!("fr", "Français", "French"),
    language!("pt-BR", "Português (Brasil)", "Portuguese"),
    language!("ru", "Русский", "Russian"),
    language!("hi", "हिन्दी", "Hindi"),
    language!("ja", "日本語", "Japanese"),
    language!("zh-CN", "简体中文", "Chinese"),
];

impl Language {
    pub(crate) fn english() -> Self {
        LANGUAGES[0]
    }

    /// The first of `locales` that we speak, in any of its regions, and otherwise English.
    pub(crate) fn for_locales(locales: impl IntoIterator<Item = String>) -> Self {
        let spoken = |locale: String| match locale.as_str() {
            "C" | "POSIX" => Some(Self::english()),
            _ => Self::with_tag(&locale),
        };
        locales.into_iter().find_map(spoken).unwrap_or_else(Self::english)
    }

    /// The language with this tag, or else with its first part.
    pub(crate) fn with_tag(tag: &str) -> Option<Self> {
        let root = |tag: &str| tag.split(['-', '_']).next().map(str::to_lowercase);
        let exact = LANGUAGES.iter().find(|own| own.tag == tag);
        exact.or_else(|| LANGUAGES.iter().find(|own| root(own.tag) == root(tag))).copied()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_locale_gets_the_nearest_language_and_otherwise_english() {
        for (locales, tag) in [
            ("pt-PT", "pt-BR"),
            ("de-AT", "de"),
            ("zh-Hans-CN", "zh-CN"),
            ("es-419 en", "es"),
            ("sv-SE", "en"),
            ("ca fr-FR", "fr"),
            ("C de-DE", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::for_locales(locales.split(' ').map(str::to_owned)).tag, tag);
        }
    }
}
