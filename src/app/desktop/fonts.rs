//! The system's fonts, for the scripts that Inter lacks.

use std::sync::{Arc, LazyLock};

use eframe::egui::epaint::text::FontInsert;
use eframe::egui::mutex::Mutex;
use eframe::egui::{Context, FallbackRequest, FontData, FontId, FontProvider};
use egui_system_font_provider::SystemFontProvider;
use fontique::{Collection, FontStyle, FontWeight, FontWidth};

use crate::app::widgets::theme;
use crate::preferences::Language;

/// The usual fonts of Linux, Windows and macOS. They are asked for by name, because fontconfig's
/// own order gives Chinese the Japanese form of a letter.
const FAMILIES: [(&str, &[&str]); 4] = [
    ("hi", &["Noto Sans Devanagari", "Nirmala UI", "Kohinoor Devanagari"]),
    ("ja", &["Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic UI", "Hiragino Sans"]),
    ("zh-CN", &["Noto Sans CJK SC", "Noto Sans SC", "Microsoft YaHei UI", "PingFang SC"]),
    ("zh-TW", &["Noto Sans CJK TC", "Noto Sans TC", "Microsoft JhengHei UI", "PingFang TC"]),
];

/// Listing the system's fonts is slow, so each list waits until a letter is missing.
static INSTALLED: LazyLock<Mutex<Collection>> = LazyLock::new(Mutex::default);

pub(crate) fn prefer(ctx: &Context, language: Language) {
    let any_font = LazyLock::new(move || SystemFontProvider::new().with_locale(Some(language.tag)));
    let provider = move |request: &FallbackRequest<'_>| {
        let systems_choice = || any_font.font_for(request);
        let font = choose(&mut INSTALLED.lock(), language, request, systems_choice)?;
        Some(theme::in_weight_of(request.family, font))
    };
    ctx.set_font_providers(vec![Arc::new(provider)]);
}

/// Whether there is a font for `language`, judged by the letters of its own name.
pub(crate) fn can_write(ctx: &Context, language: Language) -> bool {
    ctx.fonts_mut(|fonts| fonts.has_glyphs(&FontId::default(), language.own_name))
}

/// The families of `language` come first, and then the system's choice for it. Another language's
/// family could have the wrong form of a letter, and so comes last.
fn choose(
    installed: &mut Collection,
    language: Language,
    request: &FallbackRequest<'_>,
    systems_choice: impl FnOnce() -> Option<FontInsert>,
) -> Option<FontInsert> {
    let own = FAMILIES
        .iter()
        .filter(|&&(tag, _)| tag == language.tag)
        .flat_map(|(_, names)| *names);
    let all = FAMILIES.iter().flat_map(|(_, names)| *names);
    first_with_letter(installed, own, request)
        .or_else(systems_choice)
        .or_else(|| first_with_letter(installed, all, request))
}

fn first_with_letter(
    installed: &mut Collection,
    mut names: impl Iterator<Item = &'static &'static str>,
    request: &FallbackRequest<'_>,
) -> Option<FontInsert> {
    let letter = request.cluster.chars().next()?;
    let weight = theme::weight(request.family);
    names.find_map(|name| {
        let family = installed.family_by_name(name)?;
        let face = family.match_font(
            FontWidth::NORMAL,
            FontStyle::Normal,
            FontWeight::new(weight),
            false,
        )?;
        let file = face.load(None)?;
        // A font that lacks the letter is passed over.
        face.charmap_index().charmap(file.as_ref())?.map(letter)?;
        let data = FontData::from_blob(file.into_raw_parts().0, face.index());
        Some(FontInsert::new(name, data, Vec::new()))
    })
}

#[test]
fn a_language_gets_its_own_family_then_the_systems_choice_and_then_another_languages() {
    use fontique::{Blob, CollectionOptions, FontInfoOverride};

    let mut installed = Collection::new(CollectionOptions { shared: false, system_fonts: false });
    for name in ["Noto Sans CJK JP", "Noto Sans SC"] {
        let renamed = FontInfoOverride { family_name: Some(name), ..Default::default() };
        let file = Blob::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE));
        installed.register_fonts(file, Some(renamed));
    }
    let mut family_for = |tag, cluster, systems: Option<&str>| {
        let request = FallbackRequest { cluster, family: &FontId::default().family };
        let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        let systems_choice = || systems.map(|name| FontInsert::new(name, data, Vec::new()));
        choose(&mut installed, Language::with_tag(tag)?, &request, systems_choice)
            .map(|font| font.name)
    };
    assert_eq!(family_for("zh-CN", "a", Some("Heiti")).unwrap(), "Noto Sans SC");
    assert_eq!(family_for("zh-TW", "a", Some("Heiti")).unwrap(), "Heiti");
    assert_eq!(family_for("zh-TW", "a", None).unwrap(), "Noto Sans CJK JP");
    assert_eq!(family_for("ja", "日", None), None);
}
