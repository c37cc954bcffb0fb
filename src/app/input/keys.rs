//! The keys that work wherever the focus is, and the clipboard.

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers, ViewportCommand};

use crate::app::action::Action;
use crate::app::parts::fields::Fields;
use crate::notation;
use crate::preferences::Adjustment;

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn bare(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// egui ignores an extra Shift, so Ctrl+Shift+Z has to come before Ctrl+Z.
const KEYS: &[(KeyboardShortcut, Action)] = &[
    (command(Key::N), Action::NewGame),
    (KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z), Action::Redo),
    (command(Key::Y), Action::Redo),
    (command(Key::Z), Action::Undo),
    (command(Key::C), Action::Copy),
    (command(Key::V), Action::RequestPaste),
    (bare(Key::F1), Action::ToggleHelp),
    (bare(Key::F2), Action::Hint),
    (bare(Key::F3), Action::Adjust(Adjustment::ToggleValues)),
    (command(Key::Plus), Action::Adjust(Adjustment::ZoomIn)),
    (command(Key::Equals), Action::Adjust(Adjustment::ZoomIn)),
    (command(Key::Minus), Action::Adjust(Adjustment::ZoomOut)),
    (command(Key::Num0), Action::Adjust(Adjustment::ResetZoom)),
];

/// An empty clipboard sends no answer at all, so Paste game gives up after this many frames.
const PASTE_FRAMES: u8 = 4;

#[derive(Default)]
pub(crate) struct Shortcuts {
    paste_frames_left: Option<u8>,
}

impl Shortcuts {
    /// Takes this frame's shortcut out of the input, so that no field acts on it as well.
    pub(crate) fn read(&mut self, ctx: &Context, fields: &Fields) -> Option<Action> {
        let pressed =
            KEYS.iter().find(|(key, _)| ctx.input_mut(|input| input.consume_shortcut(key)));
        // eframe turns the clipboard's keys into events of their own.
        let copies =
            !fields.keeps_copy(ctx) && ctx.input(|input| input.events.contains(&Event::Copy));
        pressed
            .map(|(_, action)| action.clone())
            .or(copies.then_some(Action::Copy))
            .or_else(|| self.pasted(ctx))
    }

    pub(crate) fn request_paste(&mut self, ctx: &Context) {
        ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        self.paste_frames_left = Some(PASTE_FRAMES);
    }

    fn pasted(&mut self, ctx: &Context) -> Option<Action> {
        let frames_left = self.paste_frames_left.take();
        let event = ctx.input_mut(|input| {
            input.events.extract_if(.., |event| matches!(event, Event::Paste(_))).last()
        });
        match (event, frames_left) {
            (Some(Event::Paste(text)), None) if Fields::keeps_paste(ctx, &text) => {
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

/// The first key for `action` as this system writes it, or nothing.
pub(crate) fn key_for(ctx: &Context, action: &Action) -> String {
    let key = KEYS.iter().find(|(_, own)| own == action);
    key.map(|(key, _)| ctx.format_shortcut(key)).unwrap_or_default()
}

pub(crate) fn tooltip(ctx: &Context, purpose: &str, action: &Action) -> String {
    format!("{purpose} ({})", key_for(ctx, action))
}
