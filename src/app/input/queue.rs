//! Gives each key press and click a frame of its own, and drops the ones that nobody meant.
//!
//! egui hands all of a frame's text to the field that had the focus when the frame began, and
//! merges its clicks. Without this, a fast `1 Tab 3 Enter` would put 13 in Row.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Id, Key, Plugin, Popup, RawInput, Ui};

use super::double_click::{DoubleClick, WOBBLE};
use super::held_key::HeldKey;
use crate::app::widgets::focus;
use crate::notation;

#[derive(Default)]
struct InputQueue {
    /// The events that have not had their frame yet, each with the time at which it came.
    waiting: VecDeque<(Event, f64)>,
    held_key: HeldKey,
    double_click: DoubleClick,
    focus: Option<Id>,
}

pub(crate) fn install(ctx: &Context) {
    ctx.add_plugin(InputQueue::default());
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
        options.input_options.max_click_duration = 10.0;
        options.input_options.max_click_dist = WOBBLE;
    });
}

/// Whether this frame has nothing from the player, and so nothing is waiting either.
pub(crate) fn is_quiet(ctx: &Context) -> bool {
    ctx.input(|input| !input.raw.events.iter().any(is_deliberate))
}

impl Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| ctx.time());
        let meant = input
            .events
            .drain(..)
            .filter(|event| self.held_key.lets_through(event));
        self.waiting.extend(meant.map(|event| (in_plain_digits(event), now)));
        while let Some((event, time)) = self.waiting.pop_front() {
            if !self.double_click.lets_through(&event, time) {
                continue;
            }
            // A key and the text that it types belong together.
            let has_text = matches!(
                (&event, self.waiting.front()),
                (Event::Key { .. }, Some((Event::Text(_), _)))
            );
            let is_last = is_deliberate(&event) && !has_text;
            input.events.push(event);
            if is_last {
                break;
            }
        }
    }

    fn on_begin_pass(&mut self, ui: &mut Ui) {
        // egui drops the focus at Esc, which has another job here.
        let is_escape =
            ui.input(|input| input.key_pressed(Key::Escape)) && !Popup::is_any_open(ui.ctx());
        if is_escape && let Some(id) = self.focus {
            focus::give(ui.ctx(), id);
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        self.focus = focus::current(ui.ctx());
        self.double_click.watch(ui.ctx());
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

fn is_deliberate(event: &Event) -> bool {
    use Event::{AccessKitActionRequest, Copy, Cut, Key, Paste, PointerButton, Text};
    matches!(event, Key { pressed: true, .. } | Text(_) | Copy | Cut | Paste(_))
        || matches!(event, PointerButton { .. } | AccessKitActionRequest(_))
}

/// A digit or a comma of any script becomes the plain one, which the font is sure to have.
fn in_plain_digits(mut event: Event) -> Event {
    if let Event::Text(text) = &mut event {
        let plain = notation::clean(text);
        if !plain.is_empty() && plain.chars().all(|c| c.is_ascii_digit() || c == ',' || c == ' ') {
            *text = plain;
        }
    }
    event
}
