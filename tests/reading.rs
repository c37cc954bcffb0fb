//! Texts as people write them, through the built `tic-tac-toe-cli analyze`.

use assert_cmd::assert::Assert;
use serde_json::Value;

fn analyze(flags: &[&str], text: &str) -> Assert {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_tic-tac-toe-cli"));
    command.arg("analyze").args(flags).write_stdin(text).assert()
}

fn printed(flags: &[&str], text: &str) -> String {
    String::from_utf8(analyze(flags, text).success().get_output().stdout.clone()).unwrap()
}

fn position(flags: &[&str], text: &str) -> (Value, Value) {
    let report: Value =
        serde_json::from_str(&printed(&[flags, &["--json"]].concat(), text)).unwrap();
    (report["board"].clone(), report["rows"].clone())
}

#[test]
fn each_text_gives_its_position_or_names_its_fault() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("data/texts.json")).unwrap();
    for case in cases {
        let name = &case["name"];
        let text = case["text"].as_str().unwrap();
        if let Some(cause) = case["refused"].as_str() {
            let ended = analyze(&[], text).code(1).stdout("");
            let refusal = String::from_utf8_lossy(&ended.get_output().stderr);
            assert!(refusal.contains(cause), "{name}: {refusal}");
        } else {
            assert_eq!(position(&[], text), ("classic".into(), case["rows"].clone()), "{name}");
        }
    }
}

#[test]
fn what_analyze_prints_reads_back() {
    let games = [
        ("classic", "1,1 1,2 2,2"),
        ("classic", "XXX/OO./..."),
        ("classic", "1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1"),
        ("misere", "2,2 1,1"),
        ("misere", "1,1 2,1 1,2 2,2 1,3"),
        ("ultimate", "ultimate:"),
        ("ultimate", "5,5 4,4 1,1 2,2 4,5 1,4 2,1 5,2 6,5"),
        ("ultimate", "5,5 4,4 1,1 2,2 4,5 1,4 2,1 5,2 6,5 8,5"),
        ("4x4", "XO.X/.OX./O..X/..O."),
        ("5x5", "XXOX./..OOO/...../.XX../O...."),
    ];
    for (board, game) in games {
        let flags = ["--board", board];
        let expected = position(&flags, game);
        assert_eq!(position(&[], &printed(&flags, game)), expected);
        assert_eq!(position(&[], &printed(&["--json", "--board", board], game)), expected);
    }
}

#[test]
fn advice_and_graded_moves_under_a_board_are_not_more_moves() {
    let report = "misere:\n   X   .   .\n   .   .   .\n   .   .   O\n\nX to move\n\
        Row 1, column 2: Wins in 1\nRow 1, column 3: Draw\nRow 2, column 1: Loses in 3\n\n\
        Hint: Row 2, column 2 is safe: O must answer at row 1, column 3.\n\
        Best play: X plays row 2, column 2. O plays row 1, column 3.\n\n\
        Move 1: X, row 1, column 1, losing move\nMove 2: O, row 3, column 3, missed a win\n";
    assert_eq!(position(&[], report), position(&[], "misere: 1,1 3,3"));
    analyze(&[], &report.replace("row 3, column 3", "row 3, column 2")).code(1);
}
