//! A page to read. It replaces the game, so no key or click can reach what is behind.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, Context, Id, Key, Popup, Rect, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo,
    vec2,
};

use super::button::{Button, caption, focus_ring};
use super::focus;
use super::palette::Palette;
use super::row::{GAP, cut_right, cut_top};
use super::theme::{self, TEXT_SIZE};
use super::words::Words;
use crate::text::{Text, say};

const INDENT: f32 = 10.0;
/// How many pages each key scrolls up.
const SCROLL_KEYS: [(Key, f32); 4] =
    [(Key::PageUp, 0.9), (Key::PageDown, -0.9), (Key::Home, 1e3), (Key::End, -1e3)];

pub(crate) struct Page {
    pub(crate) title: String,
    /// The name of the button that closes it.
    pub(crate) close: String,
    pub(crate) sections: Vec<Section>,
}

pub(crate) struct Section {
    heading: String,
    /// Terms, and what each means. A paragraph has no term.
    entries: Vec<(String, String)>,
}

impl Section {
    pub(crate) fn new(heading: String, entries: impl Iterator<Item = (String, String)>) -> Self {
        Self { heading, entries: entries.collect() }
    }
}

pub(crate) struct OpenPage {
    page: Page,
    focus_before: Option<Id>,
}

impl Page {
    pub(crate) fn open(self, ctx: &Context) -> OpenPage {
        Popup::close_all(ctx);
        let focus_before = focus::current(ctx);
        turn_to(ctx, Some(close_id()));
        OpenPage { page: self, focus_before }
    }
}

impl OpenPage {
    pub(crate) fn close(self, ctx: &Context) {
        turn_to(ctx, self.focus_before);
    }

    /// Returns whether the player asked to close it.
    pub(crate) fn show(&self, ui: &mut Ui, mut area: Rect, text: &Text) -> bool {
        let Page { title, close, sections } = &self.page;
        let palette = Palette::of(ui);
        let mut top = cut_top(&mut area, 42.0, GAP).shrink2(vec2(INDENT, 4.0));
        let close = Button::new(close_id(), close.clone());
        let place = cut_right(&mut top, close.width(ui), GAP);
        Words::new(title, theme::bold(21.0), palette.text).paint(ui, top, Align2::LEFT_CENTER);
        let close = close.show(ui, place);
        let advice = say!(text, "page-advice");
        ui.ctx()
            .accesskit_node_builder(close.id, |node| node.set_description(advice));

        let term = |term: &str| Words::new(term, theme::bold(TEXT_SIZE), palette.text).wrapped();
        let terms = sections.iter().flat_map(|section| &section.entries);
        let widest = terms.map(|(own, _)| term(own).width(ui)).fold(0.0, f32::max);
        let term_width = (widest + widest.min(INDENT)).min(area.width() * 0.38);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(area));
        ScrollArea::vertical()
            .id_salt(title)
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (key, pages) in SCROLL_KEYS {
                    if ui.input(|input| input.key_pressed(key)) {
                        ui.scroll_with_delta(vec2(0.0, pages * area.height()));
                    }
                }
                let width = ui.available_width() - 2.0 * INDENT;
                for Section { heading, entries } in sections {
                    ui.add_space(GAP);
                    let words = Words::new(heading, theme::bold(17.0), palette.weak_text).wrapped();
                    line(ui, heading, &[(words, width)]);
                    for (own, meaning) in entries {
                        let spoken = if own.is_empty() {
                            meaning.clone()
                        } else {
                            say!(text, "page-entry", term = *own, meaning = *meaning)
                        };
                        let meaning = caption(meaning, palette.text).wrapped();
                        line(
                            ui,
                            &spoken,
                            &[(term(own), term_width), (meaning, width - term_width)],
                        );
                    }
                    ui.add_space(GAP);
                }
            });
        close.clicked() || ui.input(|input| input.key_pressed(Key::Escape))
    }
}

fn close_id() -> Id {
    Id::unique("close page")
}

fn turn_to(ctx: &Context, control: Option<Id>) {
    if let Some(id) = control {
        focus::give(ctx, id);
    }
    // In this frame the focus is on a page that is not drawn, which a screen reader would say.
    ctx.request_discard("another page");
}

/// Each line takes the focus, which lets the keyboard scroll the page and a screen reader read it.
fn line(ui: &mut Ui, spoken: &str, columns: &[(Words, f32)]) {
    const PADDING: f32 = 3.0;
    let lay_out = |&(ref words, width): &(Words, f32)| {
        (words.fitted(ui, vec2((width - GAP).max(0.0), f32::INFINITY)), width)
    };
    let galleys: Vec<_> = columns.iter().map(lay_out).collect();
    let height = galleys.iter().map(|(galley, _)| galley.size().y).fold(0.0, f32::max);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height + 2.0 * PADDING));
    let response = ui.interact(rect.shrink2(vec2(4.0, 0.0)), id, Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken));
    if response.gained_focus() {
        ui.scroll_to_rect(rect.expand(GAP), None);
    }
    focus_ring(ui, &response);
    let mut corner = rect.min + vec2(INDENT, PADDING);
    for (galley, width) in galleys {
        ui.painter().galley(corner, galley, Color32::PLACEHOLDER);
        corner.x += width;
    }
}
