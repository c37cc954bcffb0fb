//! What a screen reader is told about text that the window paints itself.

use eframe::egui::accesskit::{self, Live, Role};
use eframe::egui::{self, Context, Id, Rect, Sense, Ui, UiBuilder, WidgetInfo};

/// egui gives the window's own node no name. The language picks a screen reader's voice.
pub(crate) fn name_window(ctx: &Context, title: &str, language: &str) {
    ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| {
        window.set_label(title);
        window.set_language(language);
    });
}

/// Whether a screen reader asks, in this frame, to go to the control with this id.
pub(crate) fn asks_for_focus(ctx: &Context, id: Id) -> bool {
    ctx.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Focus))
}

/// A child `Ui` whose widgets a screen reader finds inside a named group.
pub(crate) fn group(ui: &mut Ui, rect: Rect, name: String) -> Ui {
    let builder = UiBuilder::new().max_rect(rect).accessibility_role(Role::Group);
    let group = ui.new_child(builder.accessibility_label(name));
    let [left, top, right, bottom] =
        [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
    let bounds = accesskit::Rect::new(left, top, right, bottom);
    ui.ctx()
        .accesskit_node_builder(group.unique_id(), |node| node.set_bounds(bounds));
    group
}

/// Text that is read when the player goes to it. Scripts find it by `author_id`.
pub(crate) fn label(ui: &Ui, rect: Rect, author_id: &str, text: &str) -> Id {
    let response = ui.interact(rect, Id::unique(("label", author_id)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_author_id(author_id));
    response.id
}

/// The texts that are spoken whenever they change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LiveLabel {
    Status,
    Error,
    Coach,
}

#[derive(Clone, Default)]
struct Said {
    text: String,
    is_due_again: bool,
}

impl LiveLabel {
    /// Has the label speak in the next frame, even if its text stays the same.
    pub(crate) fn repeat(self, ctx: &Context) {
        self.said(ctx, |said| said.is_due_again = true);
    }

    pub(crate) fn show(self, ui: &Ui, rect: Rect, text: &str) {
        let now = Said { text: text.to_owned(), is_due_again: false };
        let before = self.said(ui.ctx(), |said| std::mem::replace(said, now));
        // The same text twice is spoken once, so it goes blank for a frame.
        let goes_blank = before.is_due_again && before.text == text;
        if goes_blank {
            ui.ctx().request_repaint();
        }
        let author_id = match self {
            Self::Status => "status",
            Self::Error => "error",
            Self::Coach => "coach",
        };
        let id = label(ui, rect, author_id, if goes_blank { "" } else { text });
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }

    fn said<T>(self, ctx: &Context, edit: impl FnOnce(&mut Said) -> T) -> T {
        ctx.data_mut(|data| edit(data.get_temp_mut_or_default(Id::unique(("said", self)))))
    }
}
