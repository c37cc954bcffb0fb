//! While the board is empty, the panel offers the other ways to play.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Id, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::action::Action;
use crate::app::view::View;
use crate::app::widgets::button::{caption, focus_ring, raised};
use crate::app::widgets::icons::Icon;
use crate::app::widgets::palette::{Ink, Palette};
use crate::app::widgets::row::{GAP, band, cut_left, cut_right, cut_top};
use crate::app::widgets::theme::{self, RADIUS, TEXT_SIZE};
use crate::app::widgets::words::Words;
use crate::opponent::{Level, Opponent};
use crate::rules::{BoardKind, Mark, Variant};
use crate::series::Settings;
use crate::text::say;

const CARD_HEIGHT: f32 = 58.0;

struct Way {
    name: String,
    note: String,
    icon: Icon,
    ink: Ink,
    settings: Settings,
}

pub(super) fn are_offered(view: View) -> bool {
    view.series.position().marks_played() == 0
        && view.series.check_turn().is_ok()
        && view.study.proof().is_none()
}

/// `area` is what the messages have left, so a way that it cannot hold is not shown.
pub(super) fn show(ui: &Ui, mut area: Rect, view: View) -> Option<Action> {
    if area.height() < 20.0 + GAP + CARD_HEIGHT {
        return None;
    }
    let heading = caption(&say!(view.text, "ways-in"), Palette::of(ui).weak_text);
    heading.paint(ui, cut_top(&mut area, 20.0, GAP), Align2::LEFT_CENTER);
    let mut chosen = None;
    for way in ways(ui, view) {
        if area.height() < CARD_HEIGHT {
            break;
        }
        let is_clicked = card(ui, cut_top(&mut area, CARD_HEIGHT, GAP + 2.0), &way);
        if is_clicked {
            chosen = Some(Action::Choose(way.settings));
        }
    }
    chosen
}

fn ways(ui: &Ui, view: View) -> Vec<Way> {
    let text = view.text;
    let palette = Palette::of(ui);
    let now = view.series.settings();
    let other_rival = match now.opponent {
        Opponent::Human => Way {
            name: say!(text, "way-computer"),
            note: say!(text, "way-computer-note"),
            icon: Icon::Computer,
            ink: palette.ink(Mark::X),
            settings: Settings { opponent: Opponent::Computer(Level::Easy), ..now },
        },
        _ => Way {
            name: say!(text, "way-friend"),
            note: say!(text, "way-friend-note"),
            icon: Icon::Friend,
            ink: palette.ink(Mark::X),
            settings: Settings { opponent: Opponent::Human, ..now },
        },
    };
    let puzzles = Way {
        name: say!(text, "way-puzzles"),
        note: say!(text, "way-puzzles-note"),
        icon: Icon::Question,
        ink: palette.good,
        settings: Settings {
            board: Variant::FiveByFive.into(),
            opponent: Opponent::Puzzles,
            ..now
        },
    };
    let ultimate = Way {
        name: say!(text, "way-ultimate"),
        note: say!(text, "way-ultimate-note"),
        icon: Icon::NineBoards,
        ink: palette.ink(Mark::O),
        settings: Settings {
            board: BoardKind::Ultimate,
            opponent: Opponent::Computer(Level::Easy),
            ..now
        },
    };
    if now.board == BoardKind::Ultimate {
        vec![other_rival, puzzles]
    } else {
        vec![other_rival, puzzles, ultimate]
    }
}

/// Returns whether it was clicked.
fn card(ui: &Ui, rect: Rect, way: &Way) -> bool {
    let palette = Palette::of(ui);
    let response = ui.interact(rect, Id::unique(("way in", &way.name)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &way.name));
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_description(&*way.note));
    raised(
        ui,
        rect,
        RADIUS.into(),
        if response.hovered() { palette.hovered } else { palette.surface },
    );

    let mut rest = rect.shrink2(vec2(10.0, 0.0));
    let badge = Rect::from_center_size(cut_left(&mut rest, 38.0, 12.0).center(), Vec2::splat(38.0));
    ui.painter().rect_filled(badge, RADIUS, way.ink.wash);
    way.icon.paint(ui.painter(), badge.center(), way.ink.strong);
    Icon::Next.paint(ui.painter(), cut_right(&mut rest, 14.0, GAP).center(), palette.weak_text);
    let mut lines = band(rest, 38.0);
    let name = Words::new(&way.name, theme::bold(TEXT_SIZE + 0.5), palette.text);
    name.paint(ui, cut_top(&mut lines, 20.0, 0.0), Align2::LEFT_CENTER);
    Words::new(&way.note, theme::regular(13.0), palette.weak_text).paint(
        ui,
        lines,
        Align2::LEFT_CENTER,
    );
    focus_ring(ui, &response);
    response.clicked()
}
