//! The built `tic-tac-toe-cli`.

use std::io::Write;
use std::process::{Command, Stdio};

use assert_cmd::assert::Assert;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tic-tac-toe-cli");
const ROW_ERROR: &str = "The row must be a number from 1 to 3. Try again.";

fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    assert_cmd::Command::new(PROGRAM)
        .args(arguments)
        .write_stdin(input)
        .assert()
}

fn output(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    String::from_utf8(run(arguments, input).success().stderr("").get_output().stdout.clone())
        .unwrap()
}

/// One answer a line, from `1,3 undo 2,2`.
fn typed(answers: &str) -> String {
    answers.replace([',', ' '], "\n") + "\n"
}

fn analysis(arguments: &[&str]) -> Value {
    serde_json::from_str(&output(&[&["analyze", "--json"], arguments].concat(), "")).unwrap()
}

/// Plays a transcript. `split` parts a line into what the program printed and what was typed.
fn check_transcript(arguments: &[&str], transcript: &str, split: fn(&str) -> (&str, &str)) {
    let (printed, answers): (String, String) = transcript.split_inclusive('\n').map(split).unzip();
    assert_eq!(output(arguments, answers), printed);
}

#[test]
fn the_sample_run_matches_byte_for_byte() {
    check_transcript(&[], include_str!("data/sample-run.txt"), |line| {
        line.split_at(line.find(": ").map_or(line.len(), |colon| colon + 2))
    });
}

#[test]
fn the_numbered_run_matches_byte_for_byte() {
    check_transcript(&["--numbered"], include_str!("data/numbered-run.txt"), |line| {
        if line.starts_with(char::is_numeric) {
            ("", line)
        } else {
            (line, "")
        }
    });
}

#[test]
fn a_bad_answer_gets_one_error_and_changes_nothing() {
    let answers: [&[u8]; 8] =
        [b"0", b"4", b"-1", b"q7", b"1.5", b"", b"11111111111111111111", b"\xff\xfe"];
    let ask = "X - Enter the row: X - Enter the column: ";
    let board = "\n   X   .   .\n   .   .   .\n   .   .   .\n\n";
    let game = |error: &str| {
        format!(
            "Welcome to tic-tac-toe!\n{ask}\n{error}\n\n{ask}{board}O - Enter the row: \nThanks for playing.\n"
        )
    };
    for bad in answers {
        assert_eq!(output(&[], [bad, b"\n1\n1\n1\n"].concat()), game(ROW_ERROR));
        assert_eq!(
            output(&[], [b"1\n", bad, b"\n1\n1\n"].concat()),
            game(&ROW_ERROR.replace("row", "column"))
        );
    }
    let numbered = output(&["--numbered"], "0\n10\nq7\n\n");
    assert_eq!(
        numbered
            .matches("The square must be a number from 1 to 9. Try again.\nChoose Number for X\n")
            .count(),
        4
    );
}

#[test]
fn each_ending_has_its_words() {
    let ninth_move_win = output(&[], typed("1,1 1,2 2,1 2,2 3,2 1,3 2,3 3,3 3,1"));
    assert!(ninth_move_win.ends_with("   X   X   O\n\nX wins!\n\nThanks for playing.\n"));
    let draw = output(&[], typed("1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1"));
    assert!(draw.ends_with("It's a draw!\n\nThanks for playing.\n"));
    assert!(output(&["--numbered"], typed("1 5 9 2 8 7 3 6 4")).ends_with("\nDRAW!\n"));
    assert!(
        output(&["--numbered", "--board", "misere"], typed("1 4 2 5 3"))
            .ends_with("X made three in a row.\nO WON!\n")
    );
}

#[test]
fn quitting_and_the_end_of_input_are_the_same() {
    for start in ["", "1\n"] {
        let ended = output(&[], start);
        assert!(ended.ends_with(": \nThanks for playing.\n"));
        assert_eq!(output(&[], format!("{start} QUIT\r\n2\n2\n")), ended);
    }
}

#[test]
fn the_computer_replies_and_undo_returns_to_your_turn() {
    let game = output(&["--opponent", "perfect"], typed("1,1 2 undo undo"));
    assert!(
        game.contains(
            "O plays row 2, column 2.\n\n   X   .   .\n   .   O   .\n   .   .   .\n\nX - "
        )
    );
    assert!(game.contains("column: \n   .   .   .\n   .   .   .\n   .   .   .\n\nX - Enter the row: \nThere is no move to undo.\n"));
}

#[test]
fn a_hint_changes_nothing() {
    let game = output(&[], typed("1,1 hint"));
    assert!(game.contains("O - Enter the row: \nRow 2, column 2 gets in X's way in the diagonal"));
    assert!(game.ends_with(".\n\nO - Enter the row: \nThanks for playing.\n"));
}

#[test]
fn the_output_is_the_same_bytes_under_any_locale() {
    for (arguments, input) in
        [(&[][..], "1\n1\n1\n1\nhint\n"), (&["analyze"], "1,1 1,2"), (&["analyze"], "OO")]
    {
        let printed = |locale| {
            let variables = ["LANGUAGE", "LC_ALL", "LANG"].map(|name| (name, locale));
            assert_cmd::Command::new(PROGRAM)
                .args(arguments)
                .envs(variables)
                .write_stdin(input)
                .output()
                .unwrap()
        };
        assert!(
            ["de_DE.UTF-8", "ja_JP.UTF-8"]
                .into_iter()
                .all(|locale| printed(locale) == printed("C"))
        );
    }
}

#[test]
fn a_seed_repeats_the_game() {
    let game = |seed| {
        output(
            &["--board", "5x5", "--opponent", "easy", "--play-as", "o", "--seed", seed],
            typed("1,1 2,2 3,3 4,4"),
        )
    };
    assert!(game("7").starts_with("Welcome to tic-tac-toe!\nX plays row"));
    assert_eq!(game("7"), game("7"));
    assert_ne!(game("7"), game("8"));
}

#[test]
fn every_printed_board_reads_back() {
    for (board, last_row) in [("classic", "..O"), ("4x4", "...O"), ("5x5", "....O")] {
        let size = last_row.len();
        let dotted = output(&["--board", board], typed(&format!("1,2 {size},{size}")));
        let numbered =
            output(&["--board", board, "--numbered"], typed(&format!("2 {}", size * size)));
        let mut expected = analysis(&["--board", board, &format!("1,2 {size},{size}")]);
        expected["moves"] = json!([]);
        assert_eq!(expected["rows"][size - 1], last_row);
        assert_eq!(
            analysis(&[dotted
                .rsplit("column: ")
                .next()
                .unwrap()
                .split("X - ")
                .next()
                .unwrap()]),
            expected
        );
        assert_eq!(
            analysis(&[numbered
                .split("Choose Number for ")
                .nth(2)
                .unwrap()
                .strip_prefix("O\n")
                .unwrap()]),
            expected
        );
    }
}

#[test]
fn analyze_prints_the_documented_json() {
    let expected = json!({"board": "classic", "rows": ["XX.", "OO.", "XO."], "result": "ongoing", "to_move": "X",
        "squares": [{"row": 1, "column": 3, "value": "win", "plies": 1},
                    {"row": 2, "column": 3, "value": "draw", "plies": null},
                    {"row": 3, "column": 3, "value": "loss", "plies": 2}],
        "hint": {"row": 1, "column": 3, "reason": "Row 1, column 3 wins: it completes row 1.",
                 "sequence": [{"row": 1, "column": 3}]},
        "moves": []});
    assert_eq!(analysis(&["XX./OO./XO."]), expected);
    let over = json!({"board": "misere", "rows": ["XXX", "OO.", "..."], "result": "o_wins", "to_move": null, "squares": [], "hint": null, "moves": []});
    assert_eq!(analysis(&["XXXOO....", "--board", "misere"]), over);
    assert_eq!(analysis(&["--X/-O-/---"])["rows"], json!(["..X", ".O.", "..."]));
}

#[test]
fn analyze_reads_standard_input_and_prints_for_people() {
    let expected = "   X   X   .\n   O   O   .\n   X   O   .\n\nX to move\nRow 1, column 3: Wins in 1\n\
        Row 2, column 3: Draw\nRow 3, column 3: Loses in 1\n\nHint: Row 1, column 3 wins: it completes row 1.\n\
        Best play: If both play their best, X wins. X wins at row 1, column 3.\n";
    assert_eq!(output(&["analyze"], "XX.\nOO.\nXO.\n"), expected);
}

#[test]
fn analyze_grades_the_moves_and_gives_a_sequence_only_where_it_is_decided() {
    let report = analysis(&["1,1 1,2 1,3"]);
    let graded = |column, grade| json!({"row": 1, "column": column, "grade": grade});
    assert_eq!(
        report["moves"],
        json!([graded(1, "ok"), graded(2, "losing"), graded(3, "missed_win")])
    );
    assert_eq!(report["hint"]["sequence"], json!([]));
    assert!(output(&["analyze", "1,1 1,2 1,3"], "").ends_with(
        "\n\nMove 1: X, row 1, column 1\nMove 2: O, row 1, column 2, losing move\n\
         Move 3: X, row 1, column 3, missed a win\n"
    ));
    let hint = &analysis(&["1,1 1,2"])["hint"];
    assert_eq!(hint["sequence"].as_array().unwrap().len(), 5);
    assert_eq!(hint["sequence"][0], json!({"row": hint["row"], "column": hint["column"]}));
}

#[test]
fn bad_input_exits_1_and_bad_flags_exit_2() {
    run(&["analyze", "OO./XXX/.O."], "")
        .code(1)
        .stdout("")
        .stderr("No game reaches this board: O moved after X had won.\n");
    run(&["analyze"], b"\xc3\x28".as_slice())
        .code(1)
        .stderr("The text is not in UTF-8.\n");
    for flags in [
        &["--board", "6x6"][..],
        &["--seed", "x"],
        &["analyze", "--jsno"],
        &["analyze", "1,1", "--numbered"],
        &["--numbered", "analyze", "1,1"],
        &["--opponent", "easy", "analyze", "1,1"],
        &["--seed", "1", "analyze", "1,1"],
        &["--numbered", "puzzle"],
    ] {
        run(flags, "").code(2).stdout("");
    }
}

#[test]
fn a_position_needs_no_quotes_and_flags_may_follow_it() {
    for position in ["1,1 2,2", "misere: 1,1 2,2", "--X -O- ---", "(1, 1) (2, 2)"] {
        let words: Vec<&str> = position.split(' ').collect();
        let expected = output(&["analyze", position, "--json"], "");
        assert_eq!(output(&[&["analyze"], &words[..], &["--json"]].concat(), ""), expected);
        assert_eq!(output(&[&["analyze", "--json"], &words[..]].concat(), ""), expected);
    }
}

#[test]
fn the_board_may_be_chosen_before_or_after_analyze() {
    let named = run(&["analyze", "misere: 2,2"], "")
        .success()
        .get_output()
        .stdout
        .clone();
    run(&["--board", "misere", "analyze", "2,2"], "")
        .success()
        .stdout(named.clone());
    run(&["analyze", "2,2", "--board", "misere"], "")
        .success()
        .stdout(named);
}

#[test]
fn puzzle_prints_a_seeded_worksheet_that_analyze_agrees_with() {
    let flags = ["puzzle", "--board", "5x5", "--win-in", "3", "--count", "4", "--seed", "1"];
    let sheet = output(&flags, "");
    assert_eq!((sheet.lines().count(), &sheet), (4, &output(&flags, "")));
    for line in sheet.lines() {
        let report = analysis(&[line]);
        let wins = report["squares"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|own| own["value"] == "win");
        assert!(line.starts_with("5x5: ") && wins.map(|win| &win["plies"]).eq([&json!(5)]));
    }
}

#[test]
fn the_terminal_sets_puzzle_after_puzzle_and_keeps_their_score() {
    let flags = ["--opponent", "puzzles", "--seed", "1"];
    let first = output(&flags, "");
    assert!(
        first.contains("Solved 0, missed 0, 0 in a row, best 0.")
            && first.contains("Find the win in 1. Only one")
    );
    let drawing: Vec<&str> = first.lines().filter(|line| line.starts_with("   ")).collect();
    let report = analysis(&[&drawing.join("\n")]);
    let square = |is_win| {
        let mut squares = report["squares"].as_array().unwrap().iter();
        let square = squares.find(|square| (square["value"] == "win") == is_win).unwrap();
        format!("{},{}", square["row"], square["column"])
    };
    for (answers, coach, score) in [
        (square(true), "Solved!", "Solved 1, missed 0, 1 in a row, best 1."),
        (format!("hint {}", square(true)), "Well done!", "Solved 0, missed 1, 0 in a row, best 0."),
        (
            format!("{} next", square(false)),
            "let the win go.",
            "Solved 0, missed 1, 0 in a row, best 0.",
        ),
        (
            format!("{} undo", square(true)),
            "There is no move to undo.",
            "Solved 1, missed 0, 1 in a row, best 1.",
        ),
        ("next".to_owned(), "", "Solved 0, missed 0, 0 in a row, best 0."),
    ] {
        let played = output(&flags, typed(&answers));
        let rest = played
            .strip_prefix(first.trim_end_matches("\nThanks for playing.\n"))
            .unwrap();
        assert!(rest.contains(coach) && rest.contains(score), "{rest}");
    }
}

#[test]
fn a_seed_sets_as_many_different_puzzles_as_chance_does() {
    for seed in ["1", "2", "3"] {
        let flags = ["--board", "misere", "--opponent", "puzzles", "--seed", seed];
        let played = output(&flags, "next\n".repeat(60));
        let rows: Vec<&str> = played.lines().filter(|line| line.starts_with("   ")).collect();
        // Of 61 draws from some 300 boards, about six come again.
        let boards: std::collections::HashSet<_> = rows.chunks(3).collect();
        assert!(boards.len() > 45, "{}", boards.len());
    }
}

#[test]
fn puzzle_says_what_a_board_has_when_asked_for_more() {
    for (flags, answer) in [
        (
            "--win-in 3 --count 10",
            "With --win-in 3, the classic board has 9 puzzles to give. Use a --count from 1 to 9.\n",
        ),
        (
            "--board 4x4 --count 1000000",
            "Use a --count from 1 to 500, which is the most puzzles that are made at a time.\n",
        ),
        ("--board 5x5 --win-in 1", "The 5x5 board has puzzles with --win-in from 2 to 7.\n"),
        (
            "--board misere --win-in 258",
            "The misere board has puzzles with --win-in from 1 to 2.\n",
        ),
    ] {
        let flags: Vec<&str> = ["puzzle"].into_iter().chain(flags.split(' ')).collect();
        run(&flags, "").code(1).stdout("").stderr(answer);
    }
}

#[test]
fn ultimate_rules_off_its_boards_and_says_who_holds_them_and_where_to_play() {
    let played =
        output(&["--board", "ultimate"], typed("5,5 4,4 1,1 2,2 4,5 1,4 2,1 5,2 6,5 1,9 hint"));
    let board = "     1  2  3     4  5  6     7  8  9
 1   X  .  .  |  O  .  .  |  .  .  .
 2   X  O  .  |  .  .  .  |  .  .  .
 3   .  .  .  |  .  .  .  |  .  .  .
   -----------+-----------+-----------
 4   .  .  .  |  O  X  .  |  .  .  .
";
    let end = "X holds: centre\nO to move in the bottom middle board.\n";
    let error = "Play in the bottom middle board: rows 7 to 9, columns 4 to 6.";
    assert!(
        [board, end, error, " looks best. "]
            .iter()
            .all(|part| played.contains(part)),
        "{played}"
    );
    let numbered = output(&["--board", "ultimate", "--numbered"], typed("82 41"));
    assert!(numbered.contains("from 1 to 81") && numbered.contains("| 40  X 42  |"), "{numbered}");
}

#[test]
fn the_numbered_game_names_squares_by_the_numbers_that_its_prompt_wants() {
    let played = output(&["--board", "ultimate", "--numbered"], typed("41 hint 1"));
    let (_, hint) = played.split_once("\nSquare ").expect(&played);
    let centre_board = ["31", "32", "33", "40", "42", "49", "50", "51"];
    assert!(centre_board.contains(&&hint[..2]) && !played.contains("column"), "{played}");
    assert!(played.contains("Play in the centre board, where the numbers are.\n"), "{played}");
    let played = output(&["--numbered"], typed("1 5 2 hint"));
    assert!(played.contains("Square 3 blocks X, who is about to complete row 1."), "{played}");
}

#[test]
fn an_ultimate_puzzle_is_printed_as_its_moves_and_can_be_played() {
    let line = output(&["puzzle", "--board", "ultimate", "--win-in", "4", "--seed", "1"], "");
    let report = analysis(&[&line]);
    let wins = report["squares"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|own| own["value"] == "win");
    assert!(wins.map(|own| &own["plies"]).eq([&json!(7)]), "{report}");
    let played = output(&["--board", "ultimate", "--opponent", "puzzles"], typed("hint"));
    assert!(played.contains("Find the win in 2.") && played.contains(" wins. "), "{played}");
    assert!(!played.contains("Take three small boards"), "an empty board comes first: {played}");
}

#[test]
fn on_ultimate_a_seed_repeats_the_game_and_other_seeds_differ_at_every_level() {
    for level in ["easy", "medium", "hard", "perfect"] {
        let opening = |seed: &str| {
            output(&["--board", "ultimate", "--opponent", level, "--seed", seed], typed("5,5"))
        };
        let first = opening("1");
        assert!(first.contains("O plays row") && first == opening("1"));
        assert!(
            ["2", "3", "4", "5", "6"]
                .into_iter()
                .any(|seed| opening(seed) != first),
            "{level}"
        );
    }
}

#[test]
fn analyze_gives_ultimates_estimates_as_estimates_and_its_proofs_with_their_moves() {
    let report = analysis(&["ultimate: 5,5"]);
    let squares = report["squares"].as_array().unwrap();
    let is_estimate = |own: &Value| {
        own["value"] == "unknown"
            && own["plies"].is_null()
            && (30..60).contains(&own["chances"].as_u64().unwrap())
    };
    assert!(squares.len() == 8 && squares.iter().all(is_estimate), "{report}");
    assert_eq!(
        [&report["hint"]["sequence"], &report["moves"][0]["grade"]],
        [&json!([]), &json!("ok")]
    );

    let endgame = "ultimate: 8,6 5,7 5,3 5,9 6,9 9,7 7,1 3,1 8,3 5,8 6,6 8,7 4,1 3,3 7,7 3,2 8,5 5,4 6,1 8,1 6,2 8,4 4,3 2,7 5,1 3,7 9,1 8,2 5,6 8,8 4,6 1,7 9,4";
    let report = analysis(&[endgame]);
    let printed = output(&["analyze", endgame], "");
    assert_eq!(report["squares"][0], json!({"row": 7, "column": 2, "value": "win", "plies": 9}));
    assert_eq!(report["hint"]["sequence"].as_array().unwrap().len(), 9);
    assert!(
        report["moves"]
            .as_array()
            .unwrap()
            .iter()
            .any(|mv| mv["grade"] == "mistake")
    );
    assert_eq!(output(&["analyze"], printed.clone()), printed);

    let printed = output(&["analyze", "ultimate: 5,5 4,4"], "");
    run(&["analyze"], printed.replace("top left", "centre")).code(1);
    run(&["analyze"], printed.replace("row 4, column 4", "row 4, column 5")).code(1);
}

#[test]
fn endless_input_is_refused() {
    for arguments in [&[][..], &["analyze"]] {
        let mut child = Command::new(PROGRAM)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        let kilobytes = (0..100_000)
            .take_while(|_| input.write_all(&[b'1'; 1024]).is_ok())
            .count();
        drop(input);
        assert!(kilobytes < 2_000, "it took in {kilobytes} KiB");
        Assert::new(child.wait_with_output().unwrap())
            .code(1)
            .stderr("The text is longer than 64 KiB, which is too long for a game.\n");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [&[][..], &["analyze", "1,1"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = Command::new(PROGRAM)
            .args(arguments)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        Assert::new(ended).success().stderr("");
    }
}

#[test]
fn a_rank_changes_only_hard_on_ultimate_and_one_outside_1_to_8_is_refused() {
    let opening = |board: &str, opponent: &str, rank: &str, seed: u8| {
        let flags = format!(
            "--board {board} --opponent {opponent} --play-as o --rank {rank} --seed {seed}"
        );
        output(&flags.split(' ').collect::<Vec<_>>(), "")
    };
    let differs = |board, opponent| {
        (0..4)
            .any(|seed| opening(board, opponent, "1", seed) != opening(board, opponent, "6", seed))
    };
    assert!(differs("ultimate", "hard"));
    assert!(!differs("ultimate", "medium") && !differs("classic", "hard"));

    for rank in ["0", "9", "-1", "2.5", "two", "300"] {
        let refused = run(&["--rank", rank], "").code(2);
        let message = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(message.contains("a rank is a whole number from 1 to 8"), "{message}");
    }
}
