//! The colours, in light and in dark.

use eframe::egui::{Color32, Stroke, Theme, Ui};

use crate::rules::Mark;

pub(crate) struct Palette {
    pub(crate) background: Color32,
    /// Behind the status, and the button that stands on it.
    pub(crate) card: Color32,
    pub(crate) on_card: Color32,
    pub(crate) surface: Color32,
    pub(crate) hovered: Color32,
    pub(crate) field: Color32,
    pub(crate) text: Color32,
    pub(crate) weak_text: Color32,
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

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Palette = Palette {
    background: rgb(0xfafaf8),
    card: rgb(0xf0efec),
    on_card: rgb(0xe0dfd9),
    surface: rgb(0xe9e8e4),
    hovered: rgb(0xdddcd6),
    field: rgb(0xffffff),
    text: rgb(0x1f2328),
    weak_text: rgb(0x585d66),
    faint: rgb(0x8f9196),
    good: Ink { strong: rgb(0x126b34), wash: rgb(0xcfe9d6) },
    bad: Ink { strong: rgb(0xb3211a), wash: rgb(0xf7d9d5) },
    x: Ink { strong: rgb(0x1d63d0), wash: rgb(0xcbddfb) },
    o: Ink { strong: rgb(0xc2410c), wash: rgb(0xfbd9c4) },
};

const DARK: Palette = Palette {
    background: rgb(0x1b1d21),
    card: rgb(0x24272c),
    on_card: rgb(0x353941),
    surface: rgb(0x2c2f36),
    hovered: rgb(0x393d46),
    field: rgb(0x121316),
    text: rgb(0xeceef1),
    weak_text: rgb(0xaab0ba),
    faint: rgb(0x6b707a),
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
            let everywhere =
                [p.text, p.weak_text, p.good.strong, p.bad.strong].into_iter().flat_map(|text| {
                    [p.background, p.card, p.on_card, p.surface, p.hovered].map(|fill| (text, fill))
                });
            let inked = [p.x, p.o]
                .into_iter()
                .flat_map(|ink| [(p.weak_text, ink.wash), (p.background, ink.strong)]);
            let tinted = [p.good, p.bad]
                .into_iter()
                .flat_map(|ink| [(ink.strong, ink.wash), (p.weak_text, ink.wash)]);
            for (text, fill) in everywhere.chain(inked).chain(tinted).chain([(p.text, p.field)]) {
                assert!(contrast(text, fill) >= 4.5, "{text:?} on {fill:?}");
            }
        }
    }
}
