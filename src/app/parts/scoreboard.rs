//! The score, with the player to move picked out.

use eframe::egui::{Align2, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::app::layout;
use crate::app::widgets::button;
use crate::app::widgets::icons;
use crate::app::widgets::speech;
use crate::app::widgets::theme::{self, Palette, TEXT_SIZE};
use crate::opponent::Opponent;
use crate::rules::Mark;
use crate::series::{Score, Series};

pub(crate) fn show(ui: &Ui, row: Rect, series: &Series) {
    let settings = series.settings();
    let Score { wins, draws, losses } = series.score();
    let (spoken, shown) = match settings.opponent {
        Opponent::Human => (["X", "O"], ["Wins", "Wins"]),
        Opponent::Computer(_) => (["You", "Computer"], ["You", "Computer"]),
    };
    let row = Rect::from_center_size(row.center(), vec2(row.width().min(390.0), row.height()));
    speech::label(
        ui,
        row,
        "score",
        &format!("{} {wins}, draws {draws}, {} {losses}", spoken[0], spoken[1]),
    );

    let side_width = row.width() * 0.38;
    for (mark, rect) in [
        (Mark::X, row.with_max_x(row.left() + side_width)),
        (Mark::O, layout::right_end(row, side_width)),
    ] {
        let (name, count) =
            if mark == settings.first_in_score() { (shown[0], wins) } else { (shown[1], losses) };
        player(ui, rect, mark, &format!("{name} {count}"), series.board().to_move());
    }
    let text = format!("Draws {draws}");
    let font =
        button::fitted(ui, &text, theme::regular(TEXT_SIZE), row.width() - 2.0 * side_width - 8.0);
    ui.painter().text(row.center(), Align2::CENTER_CENTER, text, font, Palette::of(ui).weak_text);
}

fn player(ui: &Ui, rect: Rect, mark: Mark, text: &str, to_move: Option<Mark>) {
    const MARK_SIZE: f32 = 17.0;
    const TEXT_OFFSET: f32 = MARK_SIZE + 8.0;
    let palette = Palette::of(ui);
    let ink = palette.ink(mark);
    let mut font = theme::regular(TEXT_SIZE);
    if to_move == Some(mark) {
        ui.painter().rect(
            rect,
            rect.height() / 2.0,
            ink.wash,
            (2.0, ink.strong),
            StrokeKind::Inside,
        );
        font = theme::bold(TEXT_SIZE);
    }
    let font = button::fitted(ui, text, font, rect.width() - TEXT_OFFSET - 18.0);
    let width = TEXT_OFFSET + button::text_width(ui, text, font.clone());
    let content = Rect::from_center_size(rect.center(), vec2(width, MARK_SIZE));
    icons::paint_mark(
        ui.painter(),
        mark,
        Rect::from_min_size(content.min, Vec2::splat(MARK_SIZE)),
        ink.strong,
        1.0,
    );
    button::left_text(ui, content.translate(vec2(TEXT_OFFSET, 0.0)), text, font, palette.text);
}
