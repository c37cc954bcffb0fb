//! The colours, in light and in dark.

use eframe::egui::{Color32, Stroke, Theme, Ui};

use crate::rules::Mark;

pub(crate) struct Palette {
    /// The tinted ground that everything stands on.
    pub(crate) background: Color32,
    /// Tiles and controls, and the edge that raises them.
    pub(crate) surface: Color32,
    pub(crate) shadow: Color32,
    pub(crate) hovered: Color32,
    /// A small board of Ultimate that may be played in now, and one that may not.
    pub(crate) playable: Color32,
    pub(crate) resting: Color32,
    pub(crate) text: Color32,
    pub(crate) weak_text: Color32,
    /// Text and marks on a strong fill.
    pub(crate) on_strong: Color32,
    /// Outlines, and the controls that have nothing to do.
    pub(crate) faint: Color32,
    pub(crate) good: Ink,
    pub(crate) bad: Ink,
    x: Ink,
    o: Ink,
}

/// A colour, and a wash of it to go behind.
#[derive(Clone, Copy)]
pub(crate) struct Ink {
    pub(crate) strong: Color32,
    pub(crate) wash: Color32,
}

impl Ink {
    /// For a mark that recedes.
    pub(crate) fn soft(self) -> Color32 {
        self.strong.lerp_to_gamma(self.wash, 0.32)
    }
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Palette = Palette {
    background: rgb(0xe9edf4),
    surface: rgb(0xffffff),
    shadow: rgb(0xcfd6e3),
    hovered: rgb(0xf3f6fc),
    playable: rgb(0xffffff),
    resting: rgb(0xdde2ec),
    text: rgb(0x1a2030),
    weak_text: rgb(0x545d72),
    on_strong: rgb(0xffffff),
    faint: rgb(0x858da0),
    good: Ink { strong: rgb(0x127038), wash: rgb(0xd2eedb) },
    bad: Ink { strong: rgb(0xb3211a), wash: rgb(0xfbdfdc) },
    x: Ink { strong: rgb(0x1d5cdb), wash: rgb(0xd6e3fd) },
    o: Ink { strong: rgb(0xc4460a), wash: rgb(0xffe0cc) },
};

const DARK: Palette = Palette {
    background: rgb(0x13151b),
    surface: rgb(0x272b36),
    shadow: rgb(0x07080b),
    hovered: rgb(0x343947),
    playable: rgb(0x343947),
    resting: rgb(0x1c1f28),
    text: rgb(0xeceef3),
    weak_text: rgb(0xaab1c0),
    on_strong: rgb(0x13151b),
    faint: rgb(0x727a8c),
    good: Ink { strong: rgb(0x6fd695), wash: rgb(0x21402e) },
    bad: Ink { strong: rgb(0xff8f85), wash: rgb(0x47292b) },
    x: Ink { strong: rgb(0x70aaff), wash: rgb(0x233e68) },
    o: Ink { strong: rgb(0xff9b5e), wash: rgb(0x57321d) },
};

impl Palette {
    pub(crate) fn of(ui: &Ui) -> &'static Self {
        Self::of_theme(ui.ctx().theme())
    }

    pub(crate) fn of_theme(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    pub(crate) fn ink(&self, mark: Mark) -> Ink {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub(crate) fn focus_ring(&self) -> Stroke {
        Stroke::new(2.0, self.x.strong)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The WCAG contrast ratio.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |color| {
            let linear = eframe::egui::Rgba::from(color);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn all_text_has_enough_contrast() {
        for p in [LIGHT, DARK] {
            let everywhere = [p.text, p.weak_text, p.good.strong, p.bad.strong]
                .into_iter()
                .flat_map(|text| {
                    [p.background, p.surface, p.hovered, p.playable].map(|fill| (text, fill))
                });
            let inks = [p.x, p.o, p.good, p.bad];
            let washed = inks
                .into_iter()
                .flat_map(|ink| [(p.text, ink.wash), (p.weak_text, ink.wash)]);
            let tinted = [p.good, p.bad].map(|ink| (ink.strong, ink.wash));
            // The chosen row of the move list may have a grade.
            let tinted = tinted
                .into_iter()
                .chain([p.x, p.o].map(|ink| (p.bad.strong, ink.wash)));
            let filled = inks.map(|ink| ink.strong).into_iter().chain([p.text, p.weak_text]);
            let filled = filled.map(|fill| (p.on_strong, fill));
            for (text, fill) in everywhere.chain(washed).chain(tinted).chain(filled) {
                assert!(contrast(text, fill) >= 4.5, "{text:?} on {fill:?}");
            }
        }
    }

    #[test]
    fn a_mark_that_recedes_and_an_outline_can_still_be_seen() {
        for p in [LIGHT, DARK] {
            for color in [p.x.soft(), p.o.soft(), p.faint] {
                assert!(contrast(color, p.surface) >= 3.0, "{color:?}");
            }
            for ink in [p.x, p.o] {
                assert!(
                    [p.playable, p.resting, ink.wash]
                        .iter()
                        .all(|&fill| contrast(ink.strong, fill) >= 3.0)
                );
            }
        }
    }
}
