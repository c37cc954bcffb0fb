//! Whose turn it is or, at the end, the win or draw banner. New game stays in one place on both.

use eframe::egui::{Rect, Ui, Vec2, vec2};

use crate::app::action::{Action, Command};
use crate::app::layout::CONTROL_HEIGHT;
use crate::app::view::View;
use crate::app::widgets::button::{Colors, raised};
use crate::app::widgets::icons;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::{GAP, band, cut_left, cut_right};
use crate::app::widgets::speech::LiveLabel;
use crate::app::widgets::theme::{self, CARD_RADIUS};
use crate::app::widgets::words::{Words, is_within};
use crate::text::Tone;

const MARK_SIZE: f32 = 22.0;
const HEADLINE_HEIGHT: f32 = 25.0;
/// The least space between the words and the card's top or bottom.
const MARGIN: f32 = 3.0;
/// It keeps an accent of the detail clear of the headline's tails.
const BETWEEN_LINES: f32 = 4.0;

pub(crate) fn show(ui: &Ui, card: Rect, view: View) -> Option<Action> {
    let palette = Palette::of(ui);
    let status = view.status();
    let banner = match status.tone {
        Tone::Turn(_) | Tone::Studying => None,
        Tone::WonBy(mark) => Some(palette.ink(mark).strong),
        Tone::Drawn => Some(palette.weak_text),
        Tone::Success => Some(palette.good.strong),
        Tone::Setback => Some(palette.bad.strong),
    };
    raised(ui, card, CARD_RADIUS, banner.unwrap_or(palette.surface));

    let command = if view.series.round().is_puzzle() {
        Command::NextPuzzle
    } else {
        Command::NewGame
    };
    let button = command.button(ui.ctx(), view.text).colors(match banner {
        Some(ink) => Colors { fill: palette.on_strong, ink },
        None => Colors { fill: palette.background, ink: palette.text },
    });
    let mut rest = card.with_min_x(card.left() + 13.0).with_max_x(card.right() - 9.0);
    let width = button.width(ui).min(rest.width() * 0.38);
    let button_place = band(cut_right(&mut rest, width, GAP), CONTROL_HEIGHT);
    if let Tone::Turn(mark) = status.tone {
        let centre = cut_left(&mut rest, MARK_SIZE, 9.0).center();
        let place = Rect::from_center_size(centre, Vec2::splat(MARK_SIZE));
        icons::paint_mark(ui.painter(), mark, place, palette.ink(mark).strong, 1.0);
    }

    LiveLabel::Status.show(ui, rest, &status.spoken);
    let ink = |usual| if banner.is_some() { palette.on_strong } else { usual };
    // The headline takes a second line only where one cannot hold it at its smallest.
    let headline = Words::new(&status.headline, theme::bold(20.0), ink(palette.text)).wrapped();
    let headline = headline.fitted(ui, vec2(rest.width(), HEADLINE_HEIGHT));
    let detail = Words::new(&status.detail, theme::regular(13.0), ink(palette.weak_text)).wrapped();
    let above_detail = headline.size().y + BETWEEN_LINES;
    let detail_room = rest.size() - Vec2::Y * (above_detail + 2.0 * MARGIN);
    let detail = detail.fitted(ui, detail_room);
    // A headline of two lines can leave no room for the detail, which is still spoken.
    if status.detail.is_empty() || !is_within(&detail, detail_room) {
        let corner = band(rest, headline.size().y).min;
        ui.painter().galley(corner, headline, palette.text);
    } else {
        let corner = band(rest, above_detail + detail.size().y).min;
        ui.painter().galley(corner, headline, palette.text);
        ui.painter()
            .galley(corner + Vec2::Y * above_detail, detail, palette.text);
    }

    button
        .show(ui, button_place)
        .clicked()
        .then_some(Action::Run(command))
}
