//! The window's own button, and text placed by hand.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, FontId, Id, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo,
};

use super::icons::Icon;
use super::theme::{self, Palette, RADIUS, TEXT_SIZE};

#[derive(Clone, Copy)]
pub(crate) struct Button<'a> {
    name: &'a str,
    icon: Option<Icon>,
    tooltip: Option<&'a str>,
    /// `Some` for a toggle.
    pressed: Option<bool>,
    enabled: bool,
    /// The colour of the banner that it stands on.
    banner: Option<Color32>,
}

impl<'a> Button<'a> {
    /// The name is also its identity, so no two on the screen may share one.
    pub(crate) fn new(name: &'a str) -> Self {
        Self { name, icon: None, tooltip: None, pressed: None, enabled: true, banner: None }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn tooltip(self, tooltip: &'a str) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    pub(crate) fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Unlike egui's, a disabled button keeps the focus, so the last Undo doesn't strand a
    /// keyboard.
    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn on_banner(self, banner: Option<Color32>) -> Self {
        Self { banner, ..self }
    }

    pub(crate) fn id(self) -> Id {
        Id::unique(("button", self.name))
    }

    pub(crate) fn show(self, ui: &Ui, rect: Rect) -> Response {
        let palette = Palette::of(ui);
        let response = ui.interact(rect, self.id(), Sense::click());
        response.widget_info(|| WidgetInfo {
            selected: self.pressed,
            ..WidgetInfo::labeled(Role::Button, self.enabled, self.name)
        });

        let (fill, color) = match self.banner {
            Some(_) if response.hovered() => (palette.surface, palette.text),
            Some(banner) => (palette.background, banner),
            None if !self.enabled => (palette.surface, palette.faint),
            None if self.pressed == Some(true) => (palette.text, palette.background),
            None => (surface(ui, &response), palette.text),
        };
        ui.painter().rect_filled(rect, RADIUS, fill);
        match self.icon {
            Some(icon) => icon.paint(ui.painter(), rect.center(), color),
            None => {
                _ = ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    self.name,
                    theme::regular(TEXT_SIZE),
                    color,
                )
            }
        }
        focus_ring(ui, &response, self.banner.map(|_| palette.background));
        match self.tooltip {
            Some(tooltip) => response.on_hover_text(tooltip),
            None => response,
        }
    }
}

/// The fill of anything that can be clicked.
pub(crate) fn surface(ui: &Ui, response: &Response) -> Color32 {
    let palette = Palette::of(ui);
    if response.hovered() { palette.hovered } else { palette.surface }
}

/// Rings a control that has the focus, in `color` if the usual one would not show.
pub(crate) fn focus_ring(ui: &Ui, response: &Response, color: Option<Color32>) {
    if response.has_focus() {
        let mut ring = Palette::of(ui).focus_ring();
        ring.color = color.unwrap_or(ring.color);
        ui.painter().rect_stroke(response.rect.expand(1.0), RADIUS + 1, ring, StrokeKind::Outside);
    }
}

/// Paints one line of text from the left of `rect`, halfway down it.
pub(crate) fn left_text(ui: &Ui, rect: Rect, text: &str, font: FontId, color: Color32) {
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, text, font, color);
}

pub(crate) fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}

/// `font`, made smaller if `text` would not otherwise fit in `width`.
pub(crate) fn fitted(ui: &Ui, text: &str, font: FontId, width: f32) -> FontId {
    let scale = (width / text_width(ui, text, font.clone())).clamp(0.5, 1.0);
    FontId { size: (font.size * scale * 2.0).floor() / 2.0, ..font }
}
