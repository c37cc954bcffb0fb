//! The window's size, and how large everything in it is drawn.

/// The size is in the desktop's logical pixels, so neither zoom nor the scale factor changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) zoom: f32,
    /// While it is maximised, the size is the one to return to.
    pub(crate) maximized: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Wide,
    Tall,
}

impl Default for Window {
    fn default() -> Self {
        Self { width: 860.0, height: 540.0, zoom: 1.0, maximized: false }
    }
}

impl Window {
    pub(crate) const MIN: Self = Self { width: 340.0, height: 340.0, zoom: 0.8, maximized: false };
    const MAX: Self = Self { width: 7680.0, height: 4320.0, zoom: 4.0, maximized: false };

    /// The nearest window that can be played in.
    pub(crate) fn usable(self) -> Self {
        let limit = |part: fn(Self) -> f32| {
            let value = if part(self).is_nan() { part(Self::default()) } else { part(self) };
            value.clamp(part(Self::MIN), part(Self::MAX))
        };
        Self {
            width: limit(|window| window.width),
            height: limit(|window| window.height),
            zoom: limit(|window| window.zoom),
            ..self
        }
    }

    /// It turns wide where that gives the larger board.
    pub(crate) fn shape(self) -> Shape {
        if self.width >= 1.2 * self.height {
            Shape::Wide
        } else {
            Shape::Tall
        }
    }

    /// How large everything is drawn: the zoom, more in a large window, and never more than fits.
    pub(crate) fn scale(self) -> f32 {
        let room = match self.shape() {
            Shape::Wide => self.times(640.0, 430.0),
            // The fields and the tools take two rows, or share a longer one.
            Shape::Tall => self.times(400.0, 600.0).max(self.times(450.0, 450.0)),
        };
        // A tiling desktop may ignore the smallest size.
        (self.zoom + self.growth()).min(room).max(0.5)
    }

    /// The zoom one step on from what is shown, so that every press has an effect up to the limit.
    pub(crate) fn zoomed_by(self, step: f32) -> f32 {
        let shown = |window: Self| ((window.scale() - window.growth()) * 20.0).round() / 20.0;
        let stepped = Self { zoom: shown(self) + step, ..self };
        let zoom = shown(stepped).clamp(Self::MIN.zoom, Self::MAX.zoom);
        // A press that shows nothing in a small window must not come to light in a larger one.
        if (Self { zoom, ..self }).scale() == self.scale() {
            self.zoom
        } else {
            zoom
        }
    }

    /// Text grows with the window, so that a class can read it on a projector. It grows half as
    /// fast, so that a large window also shows more.
    fn growth(self) -> f32 {
        let size = match self.shape() {
            Shape::Wide => self.times(860.0, 540.0),
            Shape::Tall => self.times(480.0, 660.0),
        };
        let twentieths = ((size - 1.0).max(0.0) * 20.0).round();
        (twentieths / 2.0).floor() / 20.0
    }

    /// How many times as large as that size it is. The answer comes in twentieths: every new scale
    /// redraws the font, so a resize should go through few of them.
    fn times(self, width: f32, height: f32) -> f32 {
        (20.0 * self.width / width).min(20.0 * self.height / height).floor() / 20.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_that_a_small_window_cannot_show_leaves_the_zoom_alone() {
        let smallest = Window { zoom: 1.0, ..Window::MIN };
        assert_eq!([0.1, -0.1].map(|step| smallest.zoomed_by(step)), [1.0; 2]);
        assert_eq!(Window { zoom: 2.0, ..Window::default() }.zoomed_by(0.1), 2.0);
    }

    #[test]
    fn zoom_stops_where_the_window_would_no_longer_hold_it() {
        for (width, height, start, most) in
            [(360.0, 540.0, 0.9, 0.9), (860.0, 540.0, 1.0, 1.25), (1920.0, 1080.0, 1.5, 2.5)]
        {
            let mut window = Window { width, height, ..Window::default() };
            let mut scale_after = |step, presses| {
                (0..presses).for_each(|_| window.zoom = window.zoomed_by(step));
                format!("{:.2}", window.scale())
            };
            assert_eq!(scale_after(0.0, 0), format!("{start:.2}"));
            assert_eq!(scale_after(0.1, 30), format!("{most:.2}"));
            assert_eq!(scale_after(-0.1, 1), format!("{:.2}", most - 0.1));
        }
    }
}
