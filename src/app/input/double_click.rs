//! The second click of a double click does nothing.

use eframe::egui::{Context, Event, PointerButton, Rect, Vec2};

use crate::app::action::Command;

/// In a double click, the button is pressed again within this time of being let go.
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
/// The pointer may move so many pixels during a click, since a small child's hand wobbles.
pub(super) const WOBBLE: f32 = 30.0;

#[derive(Default)]
pub(super) struct DoubleClick {
    released_at: f64,
    /// A second click counts here: near the first, and on the same control. So quick clicks on two
    /// squares are still two moves.
    zone: Option<Rect>,
    is_second: bool,
}

impl DoubleClick {
    pub(super) fn lets_through(&mut self, event: &Event, time: f64) -> bool {
        match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. } => {
                let is_soon = time - self.released_at <= DOUBLE_CLICK_SECONDS;
                self.is_second = is_soon && self.zone.is_some_and(|zone| zone.contains(pos));
                if !self.is_second {
                    self.zone = None;
                }
                !self.is_second
            }
            Event::PointerButton { button: PointerButton::Primary, .. } if self.is_second => false,
            Event::PointerButton { button: PointerButton::Primary, .. } => {
                self.released_at = time;
                true
            }
            Event::Key { pressed: true, .. } | Event::Paste(_) => {
                self.zone = None;
                true
            }
            _ => true,
        }
    }

    /// Notes what this frame's click landed on, if there was one.
    pub(super) fn watch(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.pointer.primary_clicked()) {
            return;
        }
        let Some(place) = ctx.input(|input| input.pointer.interact_pos()) else { return };
        let Some(id) = ctx.interaction_snapshot(|now| now.clicked) else { return };
        if Command::REPEATING.iter().any(|command| command.id() == id) {
            return;
        }
        let near = Rect::from_center_size(place, Vec2::splat(2.0 * WOBBLE));
        let control = ctx.read_response(id).map_or(near, |control| control.rect);
        self.zone = Some(control.intersect(near));
    }
}
