//! The card under the status: a title and two step buttons, the graph, and the move list.

use eframe::egui::{Align2, Rect, Ui, vec2};

use super::moves::Moves;
use super::{graph, steps, ways_in};
use crate::app::action::Action;
use crate::app::view::View;
use crate::app::widgets::button::raised;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::{GAP, cut_right, cut_top};
use crate::app::widgets::theme::{self, CARD_RADIUS};
use crate::app::widgets::words::Words;
use crate::text::say;

/// However much the coach says, the card keeps its top row.
pub(super) const LEAST_HEIGHT: f32 = TITLE_HEIGHT + 2.0 * PADDING;
const TITLE_HEIGHT: f32 = 26.0;
const PADDING: f32 = 4.0;
const STEPS_WIDTH: f32 = 68.0;
const READING_WIDTH: f32 = 50.0;
/// The graph's height follows the panel's, so that it stays the same whatever the coach says.
const GRAPH_SHARE: f32 = 0.27;
const LEAST_GRAPH_HEIGHT: f32 = 56.0;

#[derive(Default)]
pub(crate) struct Card {
    moves: Moves,
}

impl Card {
    /// It fills `panel` down to `bottom`. While the board is empty, the ways in have its place.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        panel: Rect,
        bottom: f32,
        view: View,
    ) -> Option<Action> {
        let card = panel.with_max_y(bottom);
        if ways_in::are_offered(view) {
            return ways_in::show(ui, card, view);
        }
        raised(ui, card, CARD_RADIUS, Palette::of(ui).surface);
        let mut rest = card.shrink2(vec2(2.0 * PADDING, PADDING));
        let mut title = cut_top(&mut rest, TITLE_HEIGHT, 0.0);
        let stepped = steps::show_in_card(ui, cut_right(&mut title, STEPS_WIDTH, GAP), view);

        let has_graph = view.shows_graph() && rest.height() >= LEAST_GRAPH_HEIGHT * 0.7;
        paint_title(ui, title.shrink2(vec2(PADDING, 0.0)), has_graph, view);
        let mut pointed_at = None;
        if has_graph {
            let height = (panel.height() * GRAPH_SHARE).max(LEAST_GRAPH_HEIGHT);
            let height = height.min(rest.height());
            pointed_at = graph::show(ui, cut_top(&mut rest, height, 2.0), view);
        }
        let chosen = self.moves.show(ui, rest, view);
        stepped.or(pointed_at).or(chosen)
    }
}

fn paint_title(ui: &Ui, mut row: Rect, has_graph: bool, view: View) {
    let small = |words| Words::new(words, theme::regular(13.0), Palette::of(ui).weak_text);
    if !has_graph {
        return small(say!(view.text, "move-list")).paint(ui, row, Align2::LEFT_CENTER);
    }
    let reading_place = cut_right(&mut row, READING_WIDTH, GAP);
    small(say!(view.text, "graph")).paint(ui, row, Align2::LEFT_CENTER);
    if let Some(reading) = graph::reading(view) {
        small(reading).paint(ui, reading_place, Align2::RIGHT_CENTER);
    }
}
