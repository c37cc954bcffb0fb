//! The second click of a double click does nothing.

use eframe::egui::{Context, Event, PointerButton, Rect, Vec2};

use crate::app::action::Command;

/// From letting go of the button to pressing it again.
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
/// A small child's click is slow and wobbly.
pub(super) const WOBBLE: f32 = 30.0;

#[derive(Default)]
pub(super) struct DoubleClick {
    released_at: f64,
    /// Near the first click and on the same control, so that two squares are still two moves.
    zone: Option<Rect>,
    is_second: bool,
}

impl DoubleClick {
    pub(super) fn lets_through(&mut self, event: &Event, time: f64) -> bool {
        match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. } => {
                self.zone.take_if(|zone| {
                    time - self.released_at > DOUBLE_CLICK_SECONDS || !zone.contains(pos)
                });
                self.is_second = self.zone.is_some();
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
        let repeats = |id| Command::REPEATING.iter().any(|own| own.id() == id);
        let place = ctx.input(|input| {
            input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked())
        });
        if let Some(place) = place
            && let Some(id) = ctx.interaction_snapshot(|now| now.clicked).filter(|&id| !repeats(id))
        {
            let near = Rect::from_center_size(place, Vec2::splat(2.0 * WOBBLE));
            let control = ctx.read_response(id).map_or(near, |control| control.rect);
            self.zone = Some(control.intersect(near));
        }
    }
}
