//! The rules and the keys. The page replaces the game, so no key or click can reach what is behind.

use eframe::egui::accesskit::Role;
use eframe::egui::{Context, Id, Key, Popup, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use crate::app::action::Action;
use crate::app::input::keys;
use crate::app::layout::{self, CONTROL_HEIGHT, GAP};
use crate::app::widgets::button::{self, Button};
use crate::app::widgets::theme::{self, Palette, TEXT_SIZE};
use crate::preferences::Adjustment;

const CLOSE: &str = "Close help";
const TERM_WIDTH: f32 = 118.0;

const RULES: [(&str, &str); 5] = [
    ("Turns", "X moves first. Click a square, or type its row and its column."),
    (
        "Classic",
        "Three in a row wins: across, down or on a diagonal. A full board with no line is a draw.",
    ),
    ("Misère", "Three in a row loses."),
    ("4×4 and 5×5", "Four in a row wins."),
    ("Values", "What each square leads to if both players play their best from then on."),
];

pub(crate) struct Help {
    focus_before: Option<Id>,
}

impl Help {
    pub(crate) fn open(ctx: &Context) -> Self {
        Popup::close_all(ctx);
        let focus_before = ctx.memory(|memory| memory.focused());
        ctx.memory_mut(|memory| memory.request_focus(Button::new(CLOSE).id()));
        Self { focus_before }
    }

    pub(crate) fn close(self, ctx: &Context) {
        if let Some(id) = self.focus_before {
            ctx.memory_mut(|memory| memory.request_focus(id));
        }
    }

    pub(crate) fn show(ui: &mut Ui) -> Option<Action> {
        let mut page = layout::column(ui.ctx().content_rect());
        let top = layout::cut_top(&mut page, CONTROL_HEIGHT, GAP);
        button::left_text(
            ui,
            top.shrink(GAP),
            "How to play",
            theme::bold(21.0),
            Palette::of(ui).text,
        );
        let close = Button::new(CLOSE).show(ui, layout::right_end(top, 104.0));
        ui.ctx().accesskit_node_builder(close.id, |node| {
            node.set_description("Tab reads the help, a line at a time.")
        });

        ui.scope_builder(UiBuilder::new().max_rect(page), |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add_space(GAP);
                for (term, meaning) in RULES {
                    entry(ui, term, meaning);
                }
                ui.separator();
                for (keys, meaning) in keys(ui.ctx()) {
                    entry(ui, &keys, meaning);
                }
                ui.add_space(GAP);
            });
        });
        (close.clicked() || ui.input(|input| input.key_pressed(Key::Escape)))
            .then_some(Action::ToggleHelp)
    }
}

fn keys(ctx: &Context) -> Vec<(String, &'static str)> {
    let typed = [
        ("Enter", "Goes from Row to Column, and then plays. You can also type 2,3 in Row."),
        ("Tab", "Goes to the next control. The board is one stop."),
        ("Arrows", "Move on the board. Enter or Space plays there."),
        ("1 to 9", "Play that square, while a 3×3 board has the focus."),
    ];
    let shortcuts = [
        (Action::NewGame, "New game. Undo brings the old one back."),
        (Action::Undo, "Undo"),
        (Action::Redo, "Redo"),
        (Action::Hint, "Hint"),
        (Action::Adjust(Adjustment::ToggleValues), "Values"),
        (Action::Copy, "Copy game"),
        (Action::RequestPaste, "Paste game"),
        (Action::Adjust(Adjustment::ZoomIn), "Larger text"),
        (Action::Adjust(Adjustment::ZoomOut), "Smaller text"),
        (Action::ToggleHelp, "This help"),
    ];
    let typed = typed.map(|(keys, meaning)| (keys.to_owned(), meaning));
    typed
        .into_iter()
        .chain(shortcuts.map(|(action, meaning)| (keys::key_for(ctx, &action), meaning)))
        .collect()
}

/// Each line takes the focus, which lets the keyboard scroll the page and a screen reader read it.
fn entry(ui: &mut Ui, term: &str, meaning: &str) {
    const PADDING: f32 = 3.0;
    let color = Palette::of(ui).text;
    let width = ui.available_width();
    let galley = ui.painter().layout(
        meaning.to_owned(),
        theme::regular(TEXT_SIZE),
        color,
        width - TERM_WIDTH - 3.0 * GAP,
    );
    let (id, line) = ui.allocate_space(vec2(width, galley.size().y + 2.0 * PADDING));
    let response =
        ui.interact(line.shrink2(vec2(PADDING, 0.0)), id, Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{term}: {meaning}")));
    if response.gained_focus() {
        ui.scroll_to_rect(line.expand(GAP), None);
    }
    let corner = line.min + vec2(GAP + PADDING, PADDING);
    let term = ui.painter().layout_no_wrap(term.to_owned(), theme::bold(TEXT_SIZE), color);
    ui.painter().galley(corner, term, color);
    ui.painter().galley(corner + vec2(TERM_WIDTH, 0.0), galley, color);
    button::focus_ring(ui, &response, None);
}
