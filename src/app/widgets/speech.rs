//! What a screen reader is told about text that the window paints itself.

use eframe::egui::accesskit::{self, Live, Role};
use eframe::egui::{self, Context, Id, Rect, Sense, Ui, UiBuilder, WidgetInfo};

/// egui gives the window's own node no name.
pub(crate) fn name_window(ctx: &Context, title: &str) {
    ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(title));
}

/// A child `Ui` whose widgets a screen reader finds inside a named group.
pub(crate) fn group(ui: &mut Ui, rect: Rect, name: String) -> Ui {
    let group = ui.new_child(
        UiBuilder::new().max_rect(rect).accessibility_role(Role::Group).accessibility_label(name),
    );
    let bounds = accesskit::Rect::new(
        rect.left().into(),
        rect.top().into(),
        rect.right().into(),
        rect.bottom().into(),
    );
    ui.ctx().accesskit_node_builder(group.unique_id(), |node| node.set_bounds(bounds));
    group
}

/// Text that is read when the player goes to it. Scripts find it by `author_id`.
pub(crate) fn label(ui: &Ui, rect: Rect, author_id: &str, text: &str) -> Id {
    let response = ui.interact(rect, Id::unique(("label", author_id)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_author_id(author_id));
    response.id
}

/// Text that is spoken whenever it changes.
pub(crate) fn live_label(ui: &Ui, rect: Rect, author_id: &str, text: &str) {
    let id = label(ui, rect, author_id, text);
    ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
}

/// Makes a live label speak again. The same text twice is spoken once, so it goes blank for a
/// frame.
#[derive(Default)]
pub(crate) struct Repeat {
    is_due: bool,
}

impl Repeat {
    pub(crate) fn request(&mut self) {
        self.is_due = true;
    }

    /// What the label is to hold in this frame.
    pub(crate) fn filter<'a>(&mut self, ctx: &Context, text: &'a str) -> &'a str {
        if !std::mem::take(&mut self.is_due) {
            return text;
        }
        ctx.request_repaint();
        ""
    }
}
