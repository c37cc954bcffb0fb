//! Whose turn it is or, at the end, the win or draw banner. New game stays in one place on both.

use eframe::egui::{Rect, Ui};

use crate::app::action::Action;
use crate::app::input::keys;
use crate::app::layout::{self, GAP, INSET};
use crate::app::widgets::button::{self, Button};
use crate::app::widgets::speech::LiveLabel;
use crate::app::widgets::theme::{self, Palette, RADIUS};
use crate::opponent::Opponent;
use crate::rules::{Outcome, Variant};
use crate::series::Series;
use crate::text::Text;

pub(crate) fn show(ui: &Ui, words: &Text, rect: Rect, series: &Series) -> Option<Action> {
    let palette = Palette::of(ui);
    let board = series.board();
    let banner = board.outcome().map(|outcome| match outcome {
        Outcome::Win(mark) => palette.ink(mark).strong,
        Outcome::Draw => palette.weak_text,
    });
    let (color, detail_color, size) = match banner {
        Some(fill) => {
            ui.painter().rect_filled(rect, RADIUS + 4, fill);
            (palette.background, palette.background, 24.0)
        }
        None => (palette.text, palette.weak_text, 21.0),
    };

    let button = layout::side_button(rect);
    let mut text = rect.shrink2(INSET).with_max_x(button.left() - GAP);
    let (headline, detail) = (headline(words, series), detail(words, series));
    LiveLabel::Status.show(ui, text, &spoken(words, series));

    // The rule is a reminder for the eye. Spoken after every move, it would be a nuisance.
    let is_unfamiliar = banner.is_none() && board.variant() != Variant::Classic;
    if let Some(detail) =
        detail.as_ref().cloned().or(is_unfamiliar.then(|| words.rule(board.variant())))
    {
        let line = text.with_min_y(text.bottom() - 10.0);
        button::left_text(
            ui,
            line,
            &detail,
            button::fitted(ui, &detail, theme::regular(13.0), line.width()),
            detail_color,
        );
        text.max.y -= 16.0;
    }
    button::left_text(ui, text, &headline, theme::bold(size), color);

    let tooltip = keys::tooltip(ui.ctx(), "New game", &Action::NewGame);
    Button::new("New game")
        .tooltip(&tooltip)
        .on_banner(banner)
        .show(ui, button)
        .clicked()
        .then_some(Action::NewGame)
}

fn headline(words: &Text, series: &Series) -> String {
    let board = series.board();
    board
        .outcome()
        .map_or_else(|| format!("{} to move", board.turn()), |outcome| words.outcome(outcome))
}

/// What the headline leaves out.
fn detail(words: &Text, series: &Series) -> Option<String> {
    let Some(Outcome::Win(winner)) = series.board().outcome() else {
        return series.round().computer_to_move().map(|_| "The computer is thinking.".to_owned());
    };
    let settings = series.settings();
    let who = match settings.opponent {
        Opponent::Human => None,
        Opponent::Computer(_) if winner == settings.play_as => Some("You won!".to_owned()),
        Opponent::Computer(_) => Some("The computer won.".to_owned()),
    };
    words
        .losing_line(&series.board())
        .into_iter()
        .chain(who)
        .reduce(|how, who| format!("{how} {who}"))
}

pub(crate) fn spoken(words: &Text, series: &Series) -> String {
    let (headline, detail) = (headline(words, series), detail(words, series));
    let last = series.game().played().last();
    let last = last
        .map(|turn| format!("{} played {}. ", turn.before.turn(), turn.square))
        .unwrap_or_default();
    let stop = if headline.ends_with('!') { "" } else { "." };
    format!("{last}{headline}{stop} {}", detail.unwrap_or_default()).trim_end().to_owned()
}
