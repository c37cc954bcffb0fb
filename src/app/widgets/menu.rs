//! A drop-down list of actions, for the mouse, the keyboard and a screen reader alike.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Popup, PopupCloseBehavior, Response, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::button;
use super::icons::Icon;
use super::theme::{self, Palette, RADIUS, TEXT_SIZE};
use crate::app::action::Action;

const ITEM_HEIGHT: f32 = 32.0;
const TICK_WIDTH: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Command,
    Choice { chosen: bool },
    Switch { on: bool },
}

pub(crate) struct Item {
    pub(crate) name: String,
    /// Smaller text at the right: what it means, or its key.
    pub(crate) note: String,
    pub(crate) kind: Kind,
    pub(crate) action: Action,
}

/// Shows `groups` under `button` while that has it open.
pub(crate) fn show(button: &Response, width: f32, groups: &[Vec<Item>]) -> Option<Action> {
    let ctx = &button.ctx;
    // The list closes when the focus is elsewhere, as it would still be after a click.
    if button.clicked() {
        button.request_focus();
    }
    let popup =
        Popup::menu(button).gap(4.0).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut rows = Vec::new();
        for group in groups {
            if !rows.is_empty() {
                divider(ui, width);
            }
            rows.extend(group.iter().map(|item| (item, row(ui, item, width))));
        }
        let picked =
            rows.iter().find(|(_, row)| row.clicked()).map(|(item, _)| item.action.clone());
        let focused = ui.memory(|memory| memory.focused()).filter(|&id| id != button.id);
        if picked.is_some() || focused.is_some_and(|id| rows.iter().all(|(_, row)| row.id != id)) {
            ui.close();
        } else if focused.is_none() && !ui.is_sizing_pass() {
            let chosen = rows.iter().find(|(item, _)| item.kind == Kind::Choice { chosen: true });
            chosen.or(rows.first()).inspect(|(_, row)| row.request_focus());
        }
        picked
    })?;
    if shown.response.should_close() && !ctx.input(|input| input.pointer.any_click()) {
        button.request_focus();
    }
    shown.inner
}

fn divider(ui: &mut Ui, width: f32) {
    let (_, rect) = ui.allocate_space(vec2(width, 9.0));
    ui.painter().hline(rect.x_range(), rect.center().y, (1.0, Palette::of(ui).hovered));
}

fn row(ui: &mut Ui, item: &Item, width: f32) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(width, ITEM_HEIGHT), Sense::click());
    let (role, ticked) = match item.kind {
        Kind::Command => (Role::MenuItem, None),
        Kind::Choice { chosen } => (Role::MenuItemRadio, Some(chosen)),
        Kind::Switch { on } => (Role::MenuItemCheckBox, Some(on)),
    };
    response.widget_info(|| WidgetInfo {
        selected: ticked,
        ..WidgetInfo::labeled(role, true, &item.name)
    });
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(item.note.as_str()));

    let painter = ui.painter();
    if response.hovered() {
        painter.rect_filled(rect, RADIUS - 3, palette.surface);
    }
    if response.has_focus() {
        painter.rect_stroke(rect, RADIUS - 3, palette.focus_ring(), StrokeKind::Inside);
    }
    if ticked == Some(true) {
        Icon::Tick.paint(painter, rect.left_center() + vec2(TICK_WIDTH / 2.0, 0.0), palette.text);
    }
    button::left_text(
        ui,
        rect.with_min_x(rect.left() + TICK_WIDTH),
        &item.name,
        theme::regular(TEXT_SIZE),
        palette.text,
    );
    painter.text(
        rect.right_center() - vec2(10.0, 0.0),
        Align2::RIGHT_CENTER,
        &item.note,
        theme::regular(13.0),
        palette.weak_text,
    );
    response
}
