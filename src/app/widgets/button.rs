//! The window's own button.

use eframe::egui::accesskit::{self, Role};
use eframe::egui::{Align2, Color32, Id, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::icons::Icon;
use super::palette::Palette;
use super::row::cut_right;
use super::theme::{self, RADIUS, TEXT_SIZE};
use super::words::Words;
use crate::rules::Mark;

const PADDING: f32 = 11.0;
const CHEVRON_WIDTH: f32 = 14.0;

enum Face {
    Name,
    Icon(Icon),
    /// The chosen one of a list, and a chevron.
    Choice(String),
}

/// A fill, and the colour of what is on it.
#[derive(Clone, Copy)]
pub(crate) struct Colors {
    pub(crate) fill: Color32,
    pub(crate) ink: Color32,
}

pub(crate) struct Button {
    id: Id,
    name: String,
    face: Face,
    tooltip: Option<String>,
    /// `Some` for a toggle.
    pressed: Option<bool>,
    enabled: bool,
    /// Without them it is a raised tile.
    colors: Option<Colors>,
}

impl Button {
    pub(crate) fn new(id: Id, name: String) -> Self {
        Self {
            id,
            name,
            face: Face::Name,
            tooltip: None,
            pressed: None,
            enabled: true,
            colors: None,
        }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { face: Face::Icon(icon), ..self }
    }

    pub(crate) fn choice(self, chosen: String) -> Self {
        Self { face: Face::Choice(chosen), ..self }
    }

    pub(crate) fn tooltip(self, tooltip: String) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    pub(crate) fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Unlike egui's, a disabled button keeps the focus, so the last Undo strands no keyboard.
    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn colors(self, colors: Colors) -> Self {
        Self { colors: Some(colors), ..self }
    }

    /// The width at which nothing on it has to shrink.
    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        let width = |text: &str| caption(text, Color32::PLACEHOLDER).width(ui);
        let face = match &self.face {
            Face::Name => width(&self.name),
            Face::Icon(_) => 16.0,
            Face::Choice(chosen) => width(chosen) + CHEVRON_WIDTH,
        };
        2.0 * PADDING + face
    }

    pub(crate) fn show(self, ui: &Ui, rect: Rect) -> Response {
        let response = ui.interact(rect, self.id, Sense::click());
        response.widget_info(|| WidgetInfo {
            selected: self.pressed,
            ..WidgetInfo::labeled(Role::Button, self.enabled, &self.name)
        });

        let palette = Palette::of(ui);
        let is_on = self.pressed == Some(true);
        let Colors { fill, ink } = match self.colors {
            _ if !self.enabled => Colors { fill: palette.surface, ink: palette.faint },
            _ if is_on => Colors { fill: palette.ink(Mark::X).wash, ink: palette.text },
            Some(colors) => colors,
            None => Colors { fill: palette.surface, ink: palette.text },
        };
        let fill = if self.enabled && response.hovered() {
            fill.lerp_to_gamma(ink, 0.06)
        } else {
            fill
        };
        if self.colors.is_some() || is_on {
            ui.painter().rect_filled(rect, RADIUS, fill);
        } else {
            raised(ui, rect, RADIUS.into(), fill);
        }
        if is_on {
            ui.painter().rect_stroke(
                rect,
                RADIUS,
                (1.5, palette.ink(Mark::X).strong),
                StrokeKind::Inside,
            );
        }
        match &self.face {
            Face::Name => {
                let room = rect.shrink2(vec2(4.0, 0.0));
                caption(&self.name, ink).paint(ui, room, Align2::CENTER_CENTER);
            }
            Face::Icon(icon) => icon.paint(ui.painter(), rect.center(), ink),
            Face::Choice(chosen) => {
                let mut room = rect.with_min_x(rect.left() + PADDING);
                let chevron = cut_right(&mut room, CHEVRON_WIDTH + PADDING - 2.0, 0.0);
                caption(chosen, ink).paint(ui, room, Align2::LEFT_CENTER);
                Icon::Chevron.paint(ui.painter(), chevron.center(), palette.weak_text);
            }
        }
        focus_ring(ui, &response);
        match self.tooltip {
            Some(tooltip) => response.on_hover_text(tooltip),
            None => response,
        }
    }
}

/// A tile that stands a little off the ground.
pub(crate) fn raised(ui: &Ui, rect: Rect, radius: f32, fill: Color32) {
    // Only the part of the shadow that shows is painted, which halves the work of a large board.
    let lift = (rect.height() / 60.0).clamp(1.0, 3.0).round();
    let foot = rect
        .with_min_y(rect.bottom() - 2.0 * radius)
        .translate(vec2(0.0, lift));
    ui.painter().rect_filled(foot, radius, Palette::of(ui).shadow);
    ui.painter().rect_filled(rect, radius, fill);
}

/// Shows each button in its place, and returns which of them was clicked.
pub(crate) fn show_all(
    ui: &Ui,
    buttons: impl IntoIterator<Item = Button>,
    places: Vec<Rect>,
) -> Option<usize> {
    let shown = buttons
        .into_iter()
        .zip(places)
        .map(|(button, place)| button.show(ui, place));
    shown.collect::<Vec<_>>().iter().position(Response::clicked)
}

/// A control of a set that is one stop for Tab. A screen reader may still go to any of them.
pub(crate) fn one_of_many(ui: &Ui, rect: Rect, id: Id, is_the_stop: bool) -> Response {
    let sense = if is_the_stop {
        Sense::CLICK | Sense::FOCUSABLE
    } else {
        Sense::CLICK
    };
    let response = ui.interact(rect, id, sense);
    ui.ctx()
        .accesskit_node_builder(id, |node| node.add_action(accesskit::Action::Focus));
    response
}

pub(crate) fn caption(text: &str, color: Color32) -> Words {
    Words::new(text, theme::regular(TEXT_SIZE), color)
}

/// Rings a control that has the focus. The halo makes the ring show on the banner too.
pub(crate) fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let painter = ui.painter();
        let palette = Palette::of(ui);
        let rect = response.rect;
        let ring = palette.focus_ring();
        painter.rect_stroke(rect, RADIUS, (4.0, palette.background), StrokeKind::Outside);
        painter.rect_stroke(rect.expand(1.0), RADIUS + 1, ring, StrokeKind::Outside);
    }
}
