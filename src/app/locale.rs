//! The language that the window is speaking.

use eframe::egui::{Context, ViewportCommand};

use super::desktop::fonts;
use super::notices::Notices;
use crate::preferences::Language;
use crate::text::{Text, say};

pub(crate) struct Locale {
    pub(crate) text: Text,
    system: Language,
    /// `None` until the first frame, before which fonts cannot be asked.
    wanted: Option<Language>,
}

impl Locale {
    pub(crate) fn new(system: Language) -> Self {
        Self { text: Text::english(), system, wanted: None }
    }

    /// Changes to the `chosen` language, or else the system's. With no font for it, it is English.
    pub(crate) fn follow(
        &mut self,
        ctx: &Context,
        chosen: Option<Language>,
        notices: &mut Notices,
    ) {
        let wanted = chosen.unwrap_or(self.system);
        if self.wanted == Some(wanted) {
            return;
        }
        self.wanted = Some(wanted);
        fonts::prefer(ctx, wanted);
        let has_font = fonts::can_write(ctx, wanted);
        if !has_font {
            notices.lack_font(wanted);
        }
        self.text = Text::new(if has_font { wanted } else { Language::english() });
        ctx.send_viewport_cmd(ViewportCommand::Title(say!(self.text, "title")));
    }

    /// Has the next frame look for the fonts again.
    pub(crate) fn forget(&mut self) {
        self.wanted = None;
    }
}
