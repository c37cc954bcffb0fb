//! Gives each key press and click a frame of its own.
//!
//! egui hands all of a frame's text to the field that had the focus when the frame began, and
//! merges its clicks. Without this, a fast `1 Tab 3 Enter` would put 13 in Row.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Key, Plugin, RawInput, Ui};

#[derive(Default)]
pub(crate) struct InputQueue {
    waiting: VecDeque<Event>,
}

impl Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        while let Some(event) = self.waiting.pop_front() {
            let is_last = ends_the_frame(&event, self.waiting.front());
            input.events.push(event);
            if is_last {
                break;
            }
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

fn ends_the_frame(event: &Event, next: Option<&Event>) -> bool {
    match event {
        // A key and the text that it types belong together.
        Event::Key { pressed: true, key, .. } => {
            !matches!(next, Some(Event::Text(text)) if Key::from_name(text) == Some(*key))
        }
        Event::Text(_) | Event::Copy | Event::Cut | Event::Paste(_) => true,
        Event::PointerButton { .. } | Event::AccessKitActionRequest(_) => true,
        _ => false,
    }
}
