use eframe::egui::MissingGlyphPolicy;

use super::*;
use crate::app::notices::Notices;
use crate::rules::Mark;
use crate::text::{Text, say};

#[test]
fn the_menu_changes_the_language_at_once_and_for_good() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "");
    window.click_squares("1,3 1,3");
    window.choose("Menu", "Language");
    window.click("Deutsch");
    let german = window.text("error");
    assert!(german.contains("Feld") && window.has("Neue Partie"), "{german}");
    drop(window);

    let mut window = Window::open_in(folder.path(), "");
    window.choose("Menü", "Sprache");
    assert_eq!(window.focus(), "Deutsch");
    window.press(&[Key::ArrowUp, Key::ArrowUp, Key::Enter]);
    assert_eq!(window.text("status"), "X played row 1, column 3. O to move.");
}

/// The other languages need the system's fonts, so the real-window tests play those.
#[test]
fn each_language_that_inter_can_write_is_spoken() {
    for tag in ["de", "es", "fr", "pt-BR", "ru"] {
        let mut window = Window::open("");
        let language = Language::with_tag(tag).unwrap();
        window.choose("Menu", "Language");
        window.click(language.own_name);
        let spoken = say!(Text::new(language), "to-move-spoken", mark = Mark::X);
        assert_eq!([window.text("status"), window.text("error")], [&spoken, ""]);
        assert_ne!(spoken, "X to move.");
        // The harness panics at a missing glyph.
        window.type_text("1,3\n3,3\n3,1\n3,2\n2,2\n");
        window.wait_out_pause();
        window.press(&[Key::F1]);
    }
}

#[test]
fn a_script_that_no_font_has_leaves_the_window_in_english() {
    let mut window = Window::open("");
    let ctx = window.harness.ctx.clone();
    let mut notices = Notices::default();
    ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    // Unicode will never assign this character.
    let unwritable = Language { own_name: "\u{fdd0}", ..Language::with_tag("de").unwrap() };
    let locale = &mut window.harness.state_mut().locale;
    locale.follow(&ctx, Some(unwritable), &mut notices);
    assert_eq!(locale.text.language, Language::english());
    assert!(
        notices
            .errors(&locale.text)
            .next()
            .unwrap()
            .contains("no font for German")
    );
}
