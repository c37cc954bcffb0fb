//! A held key repeats only moving about, Undo, Redo and zoom.

use eframe::egui::{Event, Key};

use crate::app::action::Command;

/// eframe does not say which presses are repeats, and hides the clipboard's keys.
#[derive(PartialEq)]
enum Press {
    Key(Key),
    Clipboard(Event),
}

#[derive(Default)]
pub(super) struct HeldKey {
    /// Only the last key to go down repeats.
    down: Option<Press>,
    /// A key's text comes as the next event, and is dropped if the key was.
    drops_its_text: bool,
}

impl HeldKey {
    pub(super) fn lets_through(&mut self, event: &Event) -> bool {
        let drops_text = std::mem::take(&mut self.drops_its_text);
        match *event {
            Event::Key { key, physical_key, modifiers, pressed: true, .. } => {
                let is_repeat = self.goes_down(Press::Key(physical_key.unwrap_or(key)));
                let may_repeat = moves_about(key)
                    || Command::for_key(key, modifiers)
                        .is_some_and(|own| Command::REPEATING.contains(&own));
                self.drops_its_text = is_repeat && !may_repeat;
                !self.drops_its_text
            }
            Event::Copy | Event::Paste(_) => !self.goes_down(Press::Clipboard(event.clone())),
            Event::Text(_) => !drops_text,
            Event::Key { key, physical_key, pressed: false, .. } => {
                let released = physical_key.unwrap_or(key);
                let holds_another = matches!(self.down, Some(Press::Key(own)) if own != released);
                if !holds_another {
                    self.down = None;
                }
                true
            }
            Event::WindowFocused(_)
            | Event::PointerButton { .. }
            | Event::AccessKitActionRequest(_) => {
                self.down = None;
                true
            }
            _ => true,
        }
    }

    /// Returns whether it was down already.
    fn goes_down(&mut self, press: Press) -> bool {
        let was_down = self.down.as_ref() == Some(&press);
        self.down = Some(press);
        was_down
    }
}

fn moves_about(key: Key) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Delete, Tab};
    matches!(key, ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Tab | Backspace | Delete)
}
