//! X's chances through a game of Ultimate. A click or an arrow key looks back.

use eframe::egui::accesskit::{self, ActionData, Role};
use eframe::egui::{
    Align2, Id, Key, Mesh, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use crate::analysis::worth::Chances;
use crate::app::action::Action;
use crate::app::view::View;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::cut_left;
use crate::app::widgets::{button, focus, icons};
use crate::coach::Grade;
use crate::rules::Mark;
use crate::text::say;

const ARROWS: [(Key, isize); 4] =
    [(Key::ArrowLeft, -1), (Key::ArrowDown, -1), (Key::ArrowRight, 1), (Key::ArrowUp, 1)];
const MARK_SIZE: f32 = 10.0;

/// Where the moves and the chances lie.
#[derive(Clone, Copy)]
struct Plot {
    rect: Rect,
    moves: usize,
}

/// Who is ahead on the board on show, such as `O 74%`.
pub(super) fn reading(view: View) -> Option<String> {
    let x = view.chances_of_x(&view.study.real_position())?;
    let (mark, chances) = if x >= 50 { (Mark::X, x) } else { (Mark::O, 100 - x) };
    Some(say!(view.text, "graph-reading", mark, chances))
}

pub(super) fn show(ui: &Ui, area: Rect, view: View) -> Option<Action> {
    let game = view.series.game();
    let shown = view.study.moves().len();
    let palette = Palette::of(ui);
    // While the coach is still at work, the line ends where it has got to.
    let chances: Vec<Chances> = game
        .positions()
        .map_while(|board| view.chances_of_x(&board))
        .collect();
    // The margin is for the focus ring, and for a dot on the edge.
    let mut area = area.shrink2(vec2(4.0, 3.0));
    let response = ui.interact(area, Id::unique("graph"), Sense::click_and_drag());
    describe(ui, &response, view);

    // Each side's area is next to its mark.
    let legend = cut_left(&mut area, MARK_SIZE, 5.0);
    for (mark, align) in [(Mark::O, Align2::CENTER_TOP), (Mark::X, Align2::CENTER_BOTTOM)] {
        let place =
            align.align_size_within_rect(Vec2::splat(MARK_SIZE), legend.shrink2(vec2(0.0, 3.0)));
        icons::paint_mark(ui.painter(), mark, place, palette.ink(mark).strong, 1.0);
    }
    let plot = Plot { rect: area, moves: game.played().len() };
    plot.paint(ui, &chances, view);
    button::focus_ring(ui, &response);

    let pointed_at = response.interact_pointer_pos().map(|pointer| plot.moves_at(pointer));
    let stepped_to = step(ui, &response).map(|step| shown.saturating_add_signed(step));
    let moves = pointed_at.or(stepped_to).or(value_set(ui, &response))?;
    (moves != shown).then_some(Action::LookAt { moves })
}

/// To a screen reader it is a slider over the moves. Its value is a sentence, since a bare number
/// would be read as a percentage. AT-SPI has no such value, so its name is the sentence too.
fn describe(ui: &Ui, response: &Response, view: View) {
    let shown = view.study.moves().len();
    let sentence = match view.chances_of_x(&view.study.real_position()) {
        Some(x) => say!(view.text, "graph-spoken", number = shown, x, o = 100 - x),
        None => say!(view.text, "graph"),
    };
    response.widget_info(|| WidgetInfo {
        value: Some(shown as f64),
        ..WidgetInfo::labeled(Role::Slider, true, &sentence)
    });
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_value(sentence);
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(view.series.game().played().len() as f64);
        node.set_numeric_value_step(1.0);
        node.add_action(accesskit::Action::Increment);
        node.add_action(accesskit::Action::Decrement);
        node.add_action(accesskit::Action::SetValue);
    });
}

/// The move that a screen reader sets the slider to.
fn value_set(ui: &Ui, response: &Response) -> Option<usize> {
    ui.input(|input| {
        let mut requests =
            input.accesskit_action_requests(response.id, accesskit::Action::SetValue);
        requests.find_map(|request| match request.data {
            Some(ActionData::NumericValue(moves)) => Some(moves.round() as usize),
            _ => None,
        })
    })
}

fn step(ui: &Ui, response: &Response) -> Option<isize> {
    let is_asked =
        |action| ui.input(|input| input.has_accesskit_action_request(response.id, action));
    if is_asked(accesskit::Action::Decrement) {
        Some(-1)
    } else if is_asked(accesskit::Action::Increment) {
        Some(1)
    } else if response.has_focus() {
        focus::take_arrow(ui.ctx(), &ARROWS)
    } else {
        None
    }
}

impl Plot {
    fn point(self, moves: usize, chances: Chances) -> Pos2 {
        self.rect
            .lerp_inside(vec2(moves as f32 / self.moves as f32, 1.0 - f32::from(chances) / 100.0))
    }

    fn moves_at(self, pointer: Pos2) -> usize {
        let share = ((pointer.x - self.rect.left()) / self.rect.width()).clamp(0.0, 1.0);
        (share * self.moves as f32).round() as usize
    }

    fn paint(self, ui: &Ui, chances: &[Chances], view: View) {
        let palette = Palette::of(ui);
        let painter = ui.painter();
        let rect = self.rect;
        let points: Vec<Pos2> = (0..)
            .zip(chances)
            .map(|(moves, &own)| self.point(moves, own))
            .collect();
        painter.rect_filled(rect, 0.0, palette.background);
        let mut areas = Mesh::default();
        for (mark, edge) in [(Mark::X, rect.bottom()), (Mark::O, rect.top())] {
            for pair in points.windows(2) {
                let first = areas.vertices.len() as u32;
                for corner in [pair[0], pair[1], pos2(pair[0].x, edge), pos2(pair[1].x, edge)] {
                    areas.colored_vertex(corner, palette.ink(mark).wash);
                }
                areas.add_triangle(first, first + 1, first + 2);
                areas.add_triangle(first + 1, first + 2, first + 3);
            }
        }
        painter.add(areas);
        let even = [rect.left_center(), rect.right_center()];
        painter.extend(Shape::dashed_line(&even, (1.0, palette.faint), 3.0, 3.0));
        painter.vline(
            self.point(view.study.moves().len(), 0).x,
            rect.y_range(),
            (1.5, palette.weak_text),
        );
        for pair in points.windows(2) {
            painter.line_segment([pair[0], pair[1]], Stroke::new(1.5, palette.text));
        }
        for (mv, &after) in view.series.game().played().iter().zip(points.iter().skip(1)) {
            if view.known_grade(mv).is_some_and(|grade| grade != Grade::Ok) {
                painter.circle(after, 3.5, palette.bad.strong, (1.0, palette.surface));
            }
        }
    }
}
