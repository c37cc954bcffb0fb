//! Ctrl+C and Ctrl+V, which are for the game unless a field has a use for them.

use eframe::egui::{Context, Event, ViewportCommand};

use super::keys::Typing;
use crate::app::action::{Action, Command};
use crate::notation;

/// Far more than a move needs, and too little for a huge paste to slow the window.
pub(crate) const MAX_TYPED_CHARS: usize = 24;
/// An empty clipboard sends no answer at all, so Paste game gives up after this many frames.
const PASTE_FRAMES: u8 = 4;

#[derive(Default)]
pub(crate) struct Clipboard {
    paste_frames_left: Option<u8>,
}

impl Clipboard {
    pub(crate) fn request_paste(&mut self, ctx: &Context) {
        ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        self.paste_frames_left = Some(PASTE_FRAMES);
    }

    /// eframe turns the clipboard's keys into events of their own.
    pub(crate) fn read(&mut self, ctx: &Context, typing: Typing) -> Option<Action> {
        if typing != Typing::Begun && ctx.input(|input| input.events.contains(&Event::Copy)) {
            return Some(Action::Run(Command::Copy));
        }
        let event = ctx.input_mut(|input| {
            input
                .events
                .extract_if(.., |event| matches!(event, Event::Paste(_)))
                .last()
        });
        match (event, self.paste_frames_left.take()) {
            (Some(Event::Paste(text)), None)
                if typing != Typing::Elsewhere && suits_a_field(&text) =>
            {
                ctx.input_mut(|input| input.events.push(Event::Paste(notation::clean(&text))));
                None
            }
            (Some(Event::Paste(text)), _) => Some(Action::Paste(text)),
            (_, Some(0)) => Some(Action::Paste(String::new())),
            (_, Some(frames)) => {
                self.paste_frames_left = Some(frames - 1);
                ctx.request_repaint();
                None
            }
            (_, None) => None,
        }
    }
}

/// Whether `text` is a number or one move.
fn suits_a_field(text: &str) -> bool {
    let is_number = |text: &str| text.parse::<f64>().is_ok_and(f64::is_finite);
    let is_move = || {
        notation::split_pair(text)
            .is_some_and(|(row, column)| is_number(&row) && is_number(&column))
    };
    text.chars().nth(MAX_TYPED_CHARS).is_none() && (is_number(&notation::clean(text)) || is_move())
}
