//! Reads this frame's key. The queue sees to it that there is only one.

use eframe::egui::{Context, Event, Key, Popup};

use crate::app::action::Command;
use crate::notation;

/// Whether Row or Column has the focus, and whether they hold anything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Typing {
    Elsewhere,
    Blank,
    Begun,
}

/// Takes a command's key out of the input, so that no control acts on it as well.
pub(crate) fn take_command(ctx: &Context, typing: Typing) -> Option<Command> {
    let is_menu_open = Popup::is_any_open(ctx);
    let is_spoken_for = |key| match key {
        Key::Home | Key::End if typing == Typing::Begun => true,
        Key::Home | Key::End | Key::Escape | Key::PageUp | Key::PageDown => is_menu_open,
        _ => false,
    };
    let command = |event: &Event| match *event {
        Event::Key { key, modifiers, pressed: true, .. } if !is_spoken_for(key) => {
            Command::for_key(key, modifiers)
        }
        _ => None,
    };
    ctx.input_mut(|input| {
        let index = input.events.iter().position(|event| command(event).is_some())?;
        command(&input.events.remove(index))
    })
}

pub(crate) fn typed_digit(ctx: &Context) -> Option<usize> {
    ctx.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Text(text) => notation::read_number(text),
            _ => None,
        })
    })
}

/// The digit on a key that types something else without Shift, as a French keyboard's do.
pub(crate) fn unshifted_digit(ctx: &Context) -> Option<usize> {
    ctx.input(|input| {
        input.events.windows(2).find_map(|pair| match pair {
            [Event::Key { physical_key: Some(key), modifiers, .. }, Event::Text(_)]
                if modifiers.is_none() =>
            {
                key.name().parse().ok()
            }
            _ => None,
        })
    })
}
