//! The system's language and the system's fonts. These need fonts-noto-cjk and fonts-noto-core.

use std::collections::HashSet;
use std::fs;

use crate::SAMPLE_RUN;
use crate::desktop::Desktop;

#[test]
#[ignore = "needs Xvfb"]
fn a_whole_game_is_spoken_in_the_systems_language() {
    let mut desktop = Desktop::new();
    let mut reviews = HashSet::new();
    for (variable, locale, title, first_row) in [
        ("LANG", "sv_SE.UTF-8", "Tic-tac-toe", "Row 1,"),
        ("LANG", "de_AT.UTF-8", "Tic-Tac-Toe", "Zeile 1,"),
        ("LANGUAGE", "ca:es", "Tres en raya", "Fila 1,"),
        ("LC_ALL", "fr_CA.UTF-8", "Morpion", "Ligne 1,"),
        ("LANG", "pt_PT", "Jogo da velha", "Linha 1,"),
        ("LANG", "ru_RU.UTF-8", "Крестики-нолики", "Строка 1,"),
        ("LANG", "hi_IN", "ज़ीरो-काटा", "पंक्ति 1,"),
        ("LANG", "ja_JP.UTF-8", "まるばつゲーム", "1行"),
        ("LANG", "zh_CN", "井字棋", "第1行"),
        ("LANG", "zh_HK.UTF-8", "井字遊戲", "第1列"),
    ] {
        desktop.variables.push((variable, locale.to_owned()));
        let window = desktop.open("");
        desktop.variables.pop();
        desktop.keys(&format!("ctrl+n {SAMPLE_RUN}"));
        let score = format!("{}", reviews.len() + 1);
        let view = desktop.wait_for(&window, |view| {
            view.text("score").contains(&score)
                && view.heard.last().is_some_and(|last| last == view.text("coach"))
        });
        assert_eq!([&view.widgets[0].name, view.text("error")], [title, ""]);
        let squares = view
            .widgets
            .iter()
            .filter(|widget| widget.name.starts_with(first_row));
        assert_eq!(squares.filter(|widget| widget.role.ends_with("button")).count(), 3, "{locale}");
        assert!(reviews.insert(view.text("coach").to_owned()));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_font_for_its_language_the_window_says_so_in_english() {
    let mut desktop = Desktop::new();
    let folder = tempfile::TempDir::new().unwrap();
    let no_fonts = folder.path().join("fonts.conf");
    fs::write(&no_fonts, "<fontconfig/>").unwrap();
    desktop.variables.extend([
        ("LANG", "ja_JP".to_owned()),
        ("FONTCONFIG_FILE", no_fonts.display().to_string()),
    ]);
    let window = desktop.open("");
    let view = desktop.view(&window);
    assert!(
        view.text("error").contains("no font for Japanese") && view.text("status") == "X to move."
    );
    desktop.keys("F10");
    let view = desktop.wait_for(&window, |view| view.has("Language"));
    desktop.run(&format!("xdotool {}", view.click(&window, "Language")));
    desktop.wait_for(&window, |view| {
        ["Русский", "Hindi", "Japanese", "Traditional Chinese"]
            .iter()
            .all(|name| view.has(name))
    });
}
