//! The system's fonts, for the scripts that Inter lacks.

use std::sync::{Arc, OnceLock};

use eframe::egui::epaint::text::FontInsert;
use eframe::egui::{Context, FallbackRequest, FontId, FontProvider};
use egui_system_font_provider::SystemFontProvider;

use crate::language::Language;

/// Listing the system's fonts is slow, so it waits until a letter is missing.
struct WhenNeeded {
    /// It picks between the Japanese and the Chinese form of a letter.
    language: Language,
    fonts: OnceLock<SystemFontProvider>,
}

impl FontProvider for WhenNeeded {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let list = || SystemFontProvider::new().with_locale(Some(self.language.tag));
        self.fonts.get_or_init(list).font_for(request)
    }
}

pub(crate) fn prefer(ctx: &Context, language: Language) {
    ctx.set_font_providers(vec![Arc::new(WhenNeeded { language, fonts: OnceLock::new() })]);
}

/// Its own name stands for its script.
pub(crate) fn can_write(ctx: &Context, language: Language) -> bool {
    ctx.fonts_mut(|fonts| fonts.has_glyphs(&FontId::default(), language.own_name))
}
