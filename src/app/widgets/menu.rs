//! A drop-down list, for the mouse, the keyboard and a screen reader alike.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Context, Id, Popup, PopupCloseBehavior, RectAlign, Response, ScrollArea, Sense,
    StrokeKind, Ui, WidgetInfo, vec2,
};

use super::button::caption;
use super::focus;
use super::icons::Icon;
use super::palette::Palette;
use super::row::{cut_left, share};
use super::theme::{self, RADIUS};
use super::words::Words;

const ITEM_HEIGHT: f32 = 29.0;
const TICK_WIDTH: f32 = 30.0;
const PADDING: f32 = 10.0;
/// What the list's own frame and scroll bar take from the window.
const FRAME: f32 = 32.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ItemKind {
    Command,
    Choice { chosen: bool },
    Switch { on: bool },
}

pub(crate) struct Item<T> {
    pub(crate) name: String,
    /// Smaller text at the right: what it means, or its key.
    pub(crate) note: String,
    pub(crate) kind: ItemKind,
    /// `None` disables it.
    pub(crate) result: Option<T>,
}

/// Opens or closes one of the lists under `button`. Its own list goes by the button's id.
pub(crate) fn toggle(ctx: &Context, button: Id, list: Id) {
    Popup::toggle_id(ctx, popup_id(list));
    // The list closes when the focus is elsewhere.
    focus::give(ctx, button);
}

/// Covers all that `ui` has drawn, so that the click that closes a list does nothing else.
pub(crate) fn shield(ui: &Ui) {
    if Popup::is_any_open(ui.ctx()) {
        ui.interact(ui.ctx().content_rect(), Id::unique("shield"), Sense::CLICK | Sense::DRAG);
    }
}

/// Has `button` open and close a list of these groups of items. It stays a plain button to a screen
/// reader, since UI Automation cannot invoke one that is marked as having a popup.
pub(crate) fn show<T>(button: &Response, groups: impl FnOnce() -> Vec<Vec<Item<T>>>) -> Option<T> {
    if button.clicked() {
        toggle(&button.ctx, button.id, button.id);
    }
    show_list(button, button.id, groups)
}

/// Shows a list under `button` while that list is open.
pub(crate) fn show_list<T>(
    button: &Response,
    list: Id,
    groups: impl FnOnce() -> Vec<Vec<Item<T>>>,
) -> Option<T> {
    let ctx = &button.ctx;
    let popup = Popup::menu(button).id(popup_id(list)).open_memory(None).gap(4.0);
    let popup = popup
        .align_alternatives(&[RectAlign::BOTTOM_END])
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.show(|ui| {
        let height = ctx.content_rect().bottom() - button.rect.bottom() - FRAME;
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let rows = area.show(ui, |ui| rows(ui, groups())).inner;

        let focused = focus::current(ui.ctx()).filter(|&id| id != button.id);
        if focused.is_some_and(|id| rows.iter().all(|(_, row)| row.id != id)) {
            ui.close();
        } else if focused.is_none() && !ui.is_sizing_pass() {
            focus_first(&rows);
        }
        let (clicked, _) = rows.into_iter().find(|(_, row)| row.clicked())?;
        let picked = clicked.result?;
        ui.close();
        Some(picked)
    })?;
    if shown.response.should_close() && !ctx.input(|input| input.pointer.any_click()) {
        button.request_focus();
    }
    shown.inner
}

/// A list of choices opens on the chosen one, and any other at its top.
fn focus_first<T>(rows: &[(Item<T>, Response)]) {
    let enabled = || rows.iter().filter(|(item, _)| item.result.is_some());
    let mut choices =
        enabled().take_while(|(item, _)| matches!(item.kind, ItemKind::Choice { .. }));
    let chosen = choices.find(|(item, _)| item.kind == ItemKind::Choice { chosen: true });
    if let Some((_, row)) = chosen.or(enabled().next()) {
        row.request_focus();
    }
}

fn popup_id(list: Id) -> Id {
    list.with("popup")
}

fn rows<T>(ui: &mut Ui, groups: Vec<Vec<Item<T>>>) -> Vec<(Item<T>, Response)> {
    let widths = groups
        .iter()
        .flatten()
        .map(|item| item.words(ui).map(|words| words.width(ui)));
    let widest = widths.map(|[name, note]| name + note).fold(0.0, f32::max);
    let width = (TICK_WIDTH + widest + 4.0 * PADDING).min(ui.ctx().content_rect().width() - FRAME);
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut rows = Vec::new();
    for group in groups {
        if !rows.is_empty() {
            let (_, rect) = ui.allocate_space(vec2(width, 9.0));
            ui.painter()
                .hline(rect.x_range(), rect.center().y, (1.0, Palette::of(ui).background));
        }
        for item in group {
            let row = item.show(ui, width);
            rows.push((item, row));
        }
    }
    rows
}

impl<T> Item<T> {
    fn words(&self, ui: &Ui) -> [Words; 2] {
        let palette = Palette::of(ui);
        let ink = if self.result.is_some() { palette.text } else { palette.weak_text };
        [caption(&self.name, ink), Words::new(&self.note, theme::regular(13.0), palette.weak_text)]
    }

    fn show(&self, ui: &mut Ui, width: f32) -> Response {
        let (mut rect, response) = ui.allocate_exact_size(vec2(width, ITEM_HEIGHT), Sense::click());
        let (role, ticked) = match self.kind {
            ItemKind::Command => (Role::MenuItem, None),
            ItemKind::Choice { chosen } => (Role::MenuItemRadio, Some(chosen)),
            ItemKind::Switch { on } => (Role::MenuItemCheckBox, Some(on)),
        };
        let enabled = self.result.is_some();
        response.widget_info(|| WidgetInfo {
            selected: ticked,
            ..WidgetInfo::labeled(role, enabled, &self.name)
        });
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.set_description(&*self.note));

        let painter = ui.painter();
        let palette = Palette::of(ui);
        if enabled && response.hovered() {
            painter.rect_filled(rect, RADIUS - 3, palette.background);
        }
        if response.has_focus() {
            painter.rect_stroke(rect, RADIUS - 3, palette.focus_ring(), StrokeKind::Inside);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let tick = cut_left(&mut rect, TICK_WIDTH, 0.0);
        if ticked == Some(true) {
            Icon::Tick.paint(painter, tick.center(), palette.text);
        }
        let [name, note] = self.words(ui);
        let places =
            share(rect.with_max_x(rect.right() - PADDING), &[name.width(ui), note.width(ui)]);
        name.paint(ui, places[0], Align2::LEFT_CENTER);
        note.paint(ui, places[1], Align2::RIGHT_CENTER);
        response
    }
}
