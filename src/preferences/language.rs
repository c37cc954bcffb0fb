//! The languages that the window speaks, and which of them a system asks for.

use std::env;

#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Language {
    /// This is a tag of BCP 47. It names the file of messages, and is what the save holds.
    pub(crate) tag: &'static str,
    pub(crate) own_name: &'static str,
    /// This is shown where no font can write its own name.
    pub(crate) english_name: &'static str,
    pub(crate) messages: &'static str,
}

macro_rules! language {
    ($tag:literal, $own_name:literal, $english_name:literal) => {
        Language {
            tag: $tag,
            own_name: $own_name,
            english_name: $english_name,
            messages: include_str!(concat!("../../assets/languages/", $tag, ".ftl")),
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
    language!("zh-CN", "简体中文", "Simplified Chinese"),
    language!("zh-TW", "繁體中文", "Traditional Chinese"),
];

impl Language {
    pub(crate) fn english() -> Self {
        LANGUAGES[0]
    }

    pub(crate) fn of_system() -> Self {
        // On Linux, sys-locale lists every variable, even one that another overrides.
        if cfg!(target_os = "linux") {
            Self::of_environment(|name| env::var(name).ok())
        } else {
            Self::first_of(sys_locale::get_locales())
        }
    }

    /// Chooses as gettext does.
    fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let mut settings = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(&variable);
        let locale = settings.find(|own| !own.is_empty()).unwrap_or_default();
        if is_untranslated(&locale) {
            return Self::english();
        }
        let wishes = variable("LANGUAGE").unwrap_or_default();
        Self::first_of(wishes.split(':').chain([locale.as_str()]))
    }

    /// The first of `locales` that we speak, and otherwise English.
    fn first_of(locales: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let mut locales = locales.take_while(|locale| !is_untranslated(locale.as_ref()));
        locales
            .find_map(|locale| Self::with_tag(locale.as_ref()))
            .unwrap_or_else(Self::english)
    }

    /// The language of a tag such as `de-AT` or `zh_HK.UTF-8`, in any of its regions.
    pub(crate) fn with_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_lowercase();
        let nearest = match tag.split(['-', '_', '.', '@']).collect::<Vec<_>>()[..] {
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => "zh-TW",
            ["zh", ..] => "zh-CN",
            ["pt", ..] => "pt-BR",
            [language, ..] => language,
            [] => return None,
        };
        LANGUAGES.iter().find(|own| own.tag == nearest).copied()
    }
}

fn is_untranslated(locale: &str) -> bool {
    matches!(locale.split('.').next(), Some("C" | "POSIX"))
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
            ("zh", "zh-CN"),
            ("zh-SG", "zh-CN"),
            ("zh-Hans-HK", "zh-CN"),
            ("zh-Hant", "zh-TW"),
            ("zh-Hant-CN", "zh-TW"),
            ("zh-MO", "zh-TW"),
            ("es-419 en", "es"),
            ("sv-SE", "en"),
            ("ca fr-FR", "fr"),
            ("C de-DE", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::first_of(locales.split(' ')).tag, tag, "{locales}");
        }
    }

    #[test]
    fn every_language_is_found_by_the_tag_that_is_saved() {
        for &language in LANGUAGES {
            assert_eq!(Language::with_tag(language.tag), Some(language));
        }
    }

    #[test]
    fn only_the_first_locale_variable_counts_and_c_overrides_the_list_of_wishes() {
        for (environment, tag) in [
            ("", "en"),
            ("LANG=ru_RU.UTF-8", "ru"),
            ("LANG=de_DE@euro", "de"),
            ("LANG=zh_TW.UTF-8", "zh-TW"),
            ("LANG=zh_HK", "zh-TW"),
            ("LANG=zh_CN.GB18030", "zh-CN"),
            ("LC_MESSAGES=uk_UA LANG=ru_RU", "en"),
            ("LC_ALL=sv_SE LC_MESSAGES=de_DE", "en"),
            ("LC_ALL= LC_MESSAGES=fr_CA LANG=ru_RU", "fr"),
            ("LC_ALL=C LANGUAGE=de", "en"),
            ("LANG=C.UTF-8 LANGUAGE=de", "en"),
            ("LC_MESSAGES=POSIX LANG=de_DE LANGUAGE=de", "en"),
            ("LANGUAGE=ca:es LANG=de_DE", "es"),
            ("LANGUAGE=ca LANG=de_DE", "de"),
            ("LANGUAGE=ja", "ja"),
        ] {
            let settings = || environment.split(' ').filter_map(|own| own.split_once('='));
            let variable = |name: &str| Some(settings().find(|own| own.0 == name)?.1.to_owned());
            assert_eq!(Language::of_environment(variable).tag, tag, "{environment}");
        }
    }
}
