use eframe::egui::epaint::Shape;
use eframe::egui::{Pos2, Rect};

use super::*;

/// Panics if a control or a painted text leaves the window, or overlaps another of its kind.
fn check_fit(window: &Window, size: Vec2) {
    let is_control = |node: &egui_kittest::kittest::AccessKitNode| {
        matches!(node.role(), Role::Button | Role::TextInput)
    };
    let controls = window
        .harness
        .query_all_by(is_control)
        .map(|node| (node.accesskit_node().label().unwrap(), node.rect()));
    let texts = window.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) if !text.galley.text().is_empty() => {
            assert!(
                clipped.clip_rect.contains_rect(text.visual_bounding_rect()),
                "clipped: {}",
                text.galley.text()
            );
            Some((text.galley.text().to_owned(), text.visual_bounding_rect()))
        }
        _ => None,
    });
    for things in [controls.collect::<Vec<_>>(), texts.collect()] {
        assert!(things.len() > 15);
        for (index, (name, rect)) in things.iter().enumerate() {
            assert!(
                Rect::from_min_size(Pos2::ZERO, size).contains_rect(*rect),
                "{name} leaves {size}"
            );
            for (other, other_rect) in &things[..index] {
                assert!(
                    !rect.intersect(*other_rect).is_positive(),
                    "{name} overlaps {other} at {size}"
                );
            }
        }
    }
}

#[test]
fn nothing_is_clipped_or_overlaps_at_any_size() {
    let games =
        ["1,1 2,2 3,3", "misere: 1,1 2,2", "4x4: 2,2 1,1 2,3 1,2 2,1", "5x5: 3,3 1,1 2,2", X_WINS];
    for size in [
        vec2(360.0, 540.0),
        vec2(470.0, 540.0),
        vec2(480.0, 660.0),
        vec2(1366.0, 700.0),
        vec2(360.0, 1000.0),
    ] {
        let mut window = Window::open("");
        window.resize(size);
        window.press(&[Key::F3]);
        for game in games {
            window.paste(game);
            window.wait_out_pause();
            window.press(&[Key::F2]);
            check_fit(&window, size);
            window.type_text("1\t9\n");
            check_fit(&window, size);
        }
    }
}

#[test]
fn a_settled_window_asks_for_no_more_frames() {
    let mut window = Window::open("");
    for moves in ["1,3\n3,3\n", "3,1\n3,2\n2,2\n"] {
        window.press(&[Key::F3]);
        window.type_text(moves);
        window.harness.run_steps(40);
        assert_eq!(window.focus(), "Row");
        assert!(
            !window.harness.ctx.has_requested_repaint(),
            "{:?}",
            window.harness.ctx.repaint_causes()
        );
    }
}

#[test]
fn marks_draw_themselves_unless_animations_are_off() {
    let mut window = Window::open("");
    window.type_text("1,1\n");
    assert!(window.harness.run() > 10);
    window.choose("Menu", "Animations");
    window.harness.remove_cursor();
    window.harness.run();
    window.type_text("2,2\n");
    assert!(window.harness.run() <= 2);
}
