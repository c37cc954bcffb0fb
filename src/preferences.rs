//! How the player likes the window.

use crate::names::Named;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub(crate) theme: Theme,
    pub(crate) animations: bool,
    pub(crate) show_values: bool,
    pub(crate) window: Window,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { theme: Theme::System, animations: true, show_values: false, window: Window::DEFAULT }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Adjustment {
    Theme(Theme),
    ToggleAnimations,
    ToggleValues,
    ZoomIn,
    ZoomOut,
    ResetZoom,
}

impl Preferences {
    pub(crate) fn adjust(&mut self, adjustment: Adjustment) {
        match adjustment {
            Adjustment::Theme(theme) => self.theme = theme,
            Adjustment::ToggleAnimations => self.animations = !self.animations,
            Adjustment::ToggleValues => self.show_values = !self.show_values,
            Adjustment::ZoomIn => self.window.zoom_by(0.1),
            Adjustment::ZoomOut => self.window.zoom_by(-0.1),
            Adjustment::ResetZoom => self.window.zoom = Window::DEFAULT.zoom,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

impl Named for Theme {
    const CHOICES: &[Self] = &[Self::System, Self::Light, Self::Dark];

    fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// The size is in the desktop's logical pixels, so neither zoom nor the scale factor changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) zoom: f32,
}

impl Window {
    /// It fits a 1366×768 screen.
    pub(crate) const DEFAULT: Self = Self { width: 480.0, height: 660.0, zoom: 1.0 };
    pub(crate) const MIN: Self = Self { width: 360.0, height: 540.0, zoom: 0.8 };
    const MAX: Self = Self { width: 7680.0, height: 4320.0, zoom: 4.0 };

    /// The nearest window that can be played in.
    pub(crate) fn usable(self) -> Self {
        let limit = |part: fn(Self) -> f32| {
            let value = if part(self).is_nan() { part(Self::DEFAULT) } else { part(self) };
            value.clamp(part(Self::MIN), part(Self::MAX))
        };
        Self { width: limit(|w| w.width), height: limit(|w| w.height), zoom: limit(|w| w.zoom) }
    }

    /// How large everything is drawn: the zoom, more in a large window, and never more than fits.
    pub(crate) fn scale(self) -> f32 {
        // A tiling desktop may ignore the smallest size, and then everything shrinks, up to a
        // point.
        (self.zoom + self.growth()).min(in_tenths(self.times(Self::MIN))).max(0.5)
    }

    /// Text grows half as fast as the window, so that a class can read it on a projector.
    fn growth(self) -> f32 {
        in_tenths((self.times(Self::DEFAULT) - 1.0).max(0.0) / 2.0)
    }

    fn times(self, other: Self) -> f32 {
        (self.width / other.width).min(self.height / other.height)
    }

    /// Steps from what is shown, so that every press has an effect until the limit is reached.
    fn zoom_by(&mut self, step: f32) {
        let shown = |window: Self| ((window.scale() - window.growth()) * 10.0).round() / 10.0;
        self.zoom = shown(Self { zoom: shown(*self) + step, ..*self })
            .clamp(Self::MIN.zoom, Self::MAX.zoom);
    }
}

/// Every new scale redraws the font, so a window that is being resized goes through few of them.
fn in_tenths(number: f32) -> f32 {
    (number * 10.0).floor() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zoom_stops_where_the_window_would_no_longer_hold_it() {
        let full_screen = Window { width: 1920.0, height: 1080.0, zoom: 1.0 };
        for (window, start, most) in [
            (Window { zoom: 1.0, ..Window::MIN }, 1.0, 1.0),
            (Window::DEFAULT, 1.0, 1.2),
            (full_screen, 1.3, 2.0),
        ] {
            let mut preferences = Preferences { window, ..Preferences::default() };
            let mut scale_after = |adjustment, presses| {
                (0..presses).for_each(|_| preferences.adjust(adjustment));
                format!("{:.2}", preferences.window.scale())
            };
            assert_eq!(scale_after(Adjustment::ZoomIn, 30), format!("{most:.2}"));
            assert_eq!(scale_after(Adjustment::ZoomOut, 1), format!("{:.2}", most - 0.1));
            assert_eq!(scale_after(Adjustment::ResetZoom, 1), format!("{start:.2}"));
        }
    }
}
