//! Sentences in a fixed area. They shrink to fit it and, if that is not enough, they scroll.

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, Id, Key, Rect, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::button::focus_ring;
use super::focus;
use super::words::{Words, is_within};

const SCROLL_BAR_WIDTH: f32 = 12.0;
/// How many pixels each key scrolls up.
const ARROWS: [(Key, f32); 2] = [(Key::ArrowUp, 26.0), (Key::ArrowDown, -26.0)];

pub(crate) fn show(ui: &mut Ui, area: Rect, words: &Words) {
    let galley = words.fitted(ui, area.size());
    if is_within(&galley, area.size()) {
        return ui.painter().galley(area.min, galley, Color32::PLACEHOLDER);
    }
    let galley = words.fitted(ui, area.size() - vec2(SCROLL_BAR_WIDTH, 0.0));
    // It takes the focus only while it has more to show, so that Up and Down can scroll it.
    let response = ui.interact(area, Id::unique("passage"), Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
    let scroll = ScrollArea::vertical().id_salt(galley.text()).min_scrolled_height(0.0);
    scroll.auto_shrink(false).show(&mut ui, |ui| {
        if response.has_focus()
            && let Some(step) = focus::take_arrow(ui.ctx(), &ARROWS)
        {
            ui.scroll_with_delta(vec2(0.0, step));
        }
        let (_, place) = ui.allocate_space(galley.size());
        ui.painter().galley(place.min, galley.clone(), Color32::PLACEHOLDER);
    });
    focus_ring(&ui, &response);
}
