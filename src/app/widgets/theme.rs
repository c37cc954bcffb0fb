//! The type, and how egui's own widgets are styled.

use std::sync::Arc;

use eframe::egui::epaint::text::{FontInsert, VariationCoords};
use eframe::egui::{
    self, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, TextStyle,
    ThemePreference,
};

use super::palette::Palette;
use crate::preferences::Theme;
use crate::rules::Mark;

pub(crate) const TEXT_SIZE: f32 = 14.5;
pub(crate) const RADIUS: u8 = 10;
pub(crate) const CARD_RADIUS: f32 = 13.0;
const BOLD: &str = "bold";

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub(crate) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    for theme in [egui::Theme::Light, egui::Theme::Dark] {
        ctx.style_mut_of(theme, |style| restyle(style, Palette::of_theme(theme)));
    }
}

pub(crate) fn choose(ctx: &Context, theme: Theme) {
    ctx.set_theme(match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}

pub(crate) fn weight(family: &FontFamily) -> f32 {
    if matches!(family, FontFamily::Name(name) if **name == *BOLD) {
        650.0
    } else {
        460.0
    }
}

/// A variable font's own default may be a hairline. A font of one weight ignores this.
pub(crate) fn in_weight_of(family: &FontFamily, font: FontInsert) -> FontInsert {
    let weight = weight(family);
    let tweak =
        FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
    // egui knows a font by its name.
    FontInsert { name: format!("{} {weight}", font.name), data: font.data.tweak(tweak), ..font }
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for family in [FontFamily::Proportional, FontFamily::Monospace, FontFamily::Name(BOLD.into())] {
        let inter = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        let FontInsert { name, data, .. } =
            in_weight_of(&family, FontInsert::new("Inter", inter, Vec::new()));
        fonts.font_data.insert(name.clone(), Arc::new(data));
        fonts.families.insert(family, vec![name]);
    }
    fonts
}

/// For the few things that egui draws itself: the text in fields, menus, tooltips and scroll bars.
fn restyle(style: &mut egui::Style, palette: &Palette) {
    style.text_styles.insert(TextStyle::Body, regular(TEXT_SIZE));
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    let visuals = &mut style.visuals;
    visuals.override_text_color = Some(palette.text);
    visuals.panel_fill = palette.background;
    visuals.window_fill = palette.surface;
    visuals.window_stroke = Stroke::new(1.0, palette.shadow);
    visuals.menu_corner_radius = RADIUS.into();
    visuals.popup_shadow.offset = [0, 4];
    visuals.popup_shadow.blur = 16;
    visuals.extreme_bg_color = palette.shadow;
    visuals.widgets.inactive.bg_fill = palette.faint;
    visuals.selection.bg_fill = palette.ink(Mark::X).wash;
    visuals.selection.stroke.color = palette.text;
    visuals.text_cursor.stroke.color = palette.text;
    // A blinking cursor would keep an idle window drawing for ever.
    visuals.text_cursor.blink = false;
}
