mod forms;
mod statements;
mod ultimate;

use fastrand::Rng;
use proptest::prelude::*;

use super::*;
use crate::game::Game;
use crate::rules::{Mark, Outcome, Square, Variant};
use crate::testing::{classic, game, random_moves, seeded, up_to};
use crate::text::Text;

fn refusal(text: &str) -> String {
    Text::english().read_error(&read_game(text, None).expect_err(text))
}

#[test]
fn every_spelling_of_moves_gives_the_same_game() {
    let spellings = [
        "classic: 1,3 3,3 3,1",
        "CLASSIC:1,3 3,3 3,1",
        "\u{feff}Classic:\r\n\r\n1,3\r\n3,3\r\n3,1\r\n",
        "  \"1,3 3,3 3,1\"  ",
        "“1,3 3,3 3,1”",
        "1, 3; 3, 3; 3, 1;",
        "1,3;3,3;3,1",
        "(1,3) (3, 3) (3,1)",
        "(1,3)(3,3)(3,1)",
        "[[1,3], [3,3], [3,1]]",
        "( 1 , 3 ), ( 3 , 3 ), ( 3 , 1 )",
        "１，３　３，３　３，１",
        "1,3\t3,3\u{a0}3,1",
        "row,column\n1,3\n3,3\n3,1",
        "A report,\n,\nrow,column\n1,3\n3,3\n3,1",
        "Our best game\nclassic: 1,3 3,3 3,1",
        "Played on December 25, 2026\n1,3 3,3 3,1",
    ];
    for text in spellings {
        assert_eq!(read_game(text, None), Ok(game("1,3 3,3 3,1")), "{text}");
    }
    assert_eq!(game("1,3 3,3 3,1").board(), classic("1,3 3,3 3,1"));
}

#[test]
fn every_spelling_of_a_board_gives_the_same_position() {
    let spellings = [
        ".X./.../O.X",
        ".x....o.x",
        "_X_ ___ O_X",
        "-X-\n---\nO-X",
        "- X -\n---\nO - X",
        "b,x,b,b,b,b,o,b,x",
        "b, x, b\nb, b, b\no, b, x",
        "\".\";\"X\";\".\"\n.;.;.\nO;.;X",
        "A report,,\n,,\n.,X,.\n.,.,.\nO,.,X\n,,",
        "1X3456O8X",
        "1 X 3\n4 5 6\nO 8 X",
        "1,X,3\n4,5,6\nO,8,X",
        ".\tX\t.\r\n.\t.\t.\r\nO\t.\tX\r\n",
        ".X.|...|O.X",
        " |X| \n | | \nO| |X",
        " |X| \n-+-+-\n | | \n-+-+-\nO| |X",
        " |X| \n-----\n | | \n-----\nO| |X",
        "_|X|_\n_|_|_\nO|_|X",
        "- | X | -\n- | - | -\nO | - | X",
        "   | X |   \n---+---+---\n   |   |   \n---+---+---\n O |   | X ",
        "   | X |   \n-----------\n   |   |   \n-----------\n O |   | X ",
        "+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+\n| O |   | X |\n+---+---+---+",
        "|   | X |   |\n|---|---|---|\n|   |   |   |\n| O |   | X |",
        "|   | X |   |\n|-|-|-|\n| O |   | X |",
        "   |   |\n   | X |\n___|___|___\n   |   |\n   |   |\n___|___|___\n   |   |\n O |   | X\n   |   |",
        "Puzzle of the week\n\n   .   X   .\n   .   .   .\n   O   .   X\n",
        "Puzzle\n======\n.X.\n...\nO.X",
        "classic: '.X./.../O.X'",
        "\".X.\"\n\"...\"\n\"O.X\"",
        "１Ｘ３/４５６/Ｏ８Ｘ",
    ];
    for text in spellings {
        assert_eq!(read_game(text, None), Ok(Game::starting_at(classic("1,2 3,1 3,3"))), "{text}");
    }
}

#[test]
fn the_name_or_the_count_picks_the_board() {
    let variant = |text| game(text).board().variant();
    assert_eq!(variant("---------"), Variant::Classic);
    assert_eq!(variant("123456789"), Variant::Classic);
    assert_eq!(variant("Misère: X........"), Variant::Misere);
    assert_eq!(variant("misere\n2,2"), Variant::Misere);
    assert_eq!(variant("4×4:"), Variant::FourByFour);
    assert_eq!(variant("X2345678910111213141516"), Variant::FourByFour);
    assert_eq!(variant("-----/-----/--X--/-----/-----"), Variant::FiveByFive);
    assert_eq!(variant("| | | |\n|X| | |\n| | | |\n| | | |\n| | | |"), Variant::FiveByFive);
    let conflict = read_game("misere: 2,2", Some(Variant::Classic.into())).unwrap_err();
    assert_eq!(
        Text::english().read_error(&conflict),
        "The text names the misere board, but --board says classic."
    );
}

#[test]
fn a_title_that_speaks_of_another_board_is_not_ignored() {
    for title in ["Misère puzzle", "Board: misere", "miser:", "Misére", "A game (misere)"] {
        for body in ["2,2", "X../.../..."] {
            let text = format!("{title}\n{body}");
            assert_eq!(
                refusal(&text),
                "The title suggests the misere board. Start with misere: or classic: to say which is meant."
            );
            assert!(read_game(&text, Some(Variant::Classic.into())).is_ok());
            assert_eq!(game(&format!("misere:\n{text}")).board().variant(), Variant::Misere);
        }
    }
    assert!(refusal("Our 5×5 game\n1,1").contains("Start with 5x5: or classic:"));
    assert_eq!(game("4x4 puzzle\nX.../..../..../....").board().variant(), Variant::FourByFour);
    for title in ["Moves:", "A classic game", "Class 4x3"] {
        assert_eq!(game(&format!("{title}\n2,2")), game("2,2"));
    }
}

#[test]
fn each_refusal_names_its_cause_and_place() {
    let cases = [
        (" \n", "There is no game"),
        ("6x6: 1,1", "No board is named \"6x6\""),
        ("1,1 2,2 1,1", "Move 3 is illegal: row 1, column 1 is already taken."),
        ("1,1 4,1", "Move 2 is off the classic board, whose rows and columns go from 1 to 3. For"),
        (
            "5x5: 1,99999999999999999999",
            "Move 1 is off the 5x5 board, whose rows and columns go from 1 to 5.",
        ),
        ("1,1 2,1 1,2 2,2 1,3 2,3", "Move 6 is illegal: the game was already over."),
        ("1,1 22", "Move 2, \"22\", is not a row and a column."),
        ("1,q\n2,2", "Move 1, \"1,q\", is not a row and a column."),
        ("first 1,1\n2,2", "Move 1, \"first\", is not a row and a column."),
        ("2.5,3\n2,2", "Move 1, \"2.5,3\", is not a row and a column."),
        ("5 1 9", "Bare numbers are ambiguous."),
        ("100020000", "Bare numbers are ambiguous."),
        ("X0./.../...", "Square 2 is 0, which could mean O or empty."),
        ("XQ./.../...", "Square 2 is \"q\"."),
        ("XQ.\n...\n...", "Square 2 is \"q\"."),
        ("X3./.../...", "Square 2 is \"3\"."),
        ("XO X\nOX O\nX OX", "The gaps in row 1 could be empty squares."),
        ("X,,O,.,.,.,.,.,.,.", "The gaps in row 1"),
        (
            "X O\n X \nO  ",
            "Each of 3 rows needs 3 squares, but row 1 has 2. Write a dot for each empty square.",
        ),
        ("X.../../...", "row 1 has 4."),
        ("XO.", "A board has 9, 16 or 25 squares, not 3."),
        ("4x4: X........", "The text has 9 squares, but the 4x4 board has 16."),
        ("O........", "O seems to have moved first, but here X does. Swap X and O."),
        ("OO.......", "it has 0 X and 2 O"),
        ("XX.......", "it has 2 X and 0 O"),
        ("XXX/OOO/...", "both X and O have a line"),
        ("OO./XXX/.O.", "O moved after X had won."),
        ("misere: OO./XXX/.O.", "O moved after X had made a line and lost."),
        ("XXXX./OO.OO/...../OO.O./XXXX.", "X has lines that no single last move could complete."),
        ("\u{1b}[2J", "Square 1 is \"?\""),
    ];
    for (text, expected) in cases {
        assert!(refusal(text).contains(expected), "{text}: {}", refusal(text));
    }
    assert_eq!(read_game(&" ".repeat(MAX_BYTES + 1), None), Err(ReadError::TooLong));
    assert!(read_game(&format!("{:1$}", "1,1", MAX_BYTES - 2), None).is_ok());
}

#[test]
fn each_ordinary_form_has_its_relatives() {
    let spellings = [
        "board = [\n    [None, 'X', None],\n    [None, None, None],\n    ['O', None, 'X'],\n]",
        "char b[3][3] = {{' ','X',' '},{' ',' ',' '},{'O',' ','X'}};",
        "b = (('', 'X', ''), ('', '', ''), ('O', '', 'X'))",
        "array([[ 0,  1,  0],\n       [ 0,  0,  0],\n       [-1,  0,  1]], dtype=int8)",
        "(9) [null, 'X', null, null, null, null, 'O', null, 'X']",
        "[0 1 0; 0 0 0; -1 0 1]",
        "{\"squares\": [null,\"X\",null,null,null,null,\"O\",null,\"X\"], \"next\": \"O\"}",
        "[\n  0, 'X', 2,\n  3, 4,\n  5, 'O', 7, 'X'\n]",
        "[\".X.\", \"...\", \"O.X\"]",
        "\"\",\"X\",\"\"\n\"\",\"\",\"\"\n\"O\",\"\",\"X\"",
        "0 | X | 2\n3 | 4 | 5\nO | 7 | X",
        "1\u{fe0f}\u{20e3}✖\u{fe0f}3\u{fe0f}\u{20e3}\n456\n⭕8❌",
        ".Χ./…/Ο.Χ",
        "3 . X .\n2 . . .\n1 O . X\n  a b c",
        ">> Look:\n>>\n>> ```\n>> .X.\n>> ...\n>> O.X\n>> ```\n>> Who wins?",
        "I reached .X./.../O.X yesterday",
        "X vs. O ... O to move.\n.X./.../O.X",
        "  a   b   c\n1   | X |\n2   |   |\n3 O |   | X",
        "```json\n{\"board\":\"classic\",\"rows\":[\".X.\",\"...\",\"O.X\"],\"hint\":\"Row 2, column 2\"}\n```\n",
        "Ход 3\n.X./.../O.X",
    ];
    for text in spellings {
        assert_eq!(read_game(text, None), Ok(Game::starting_at(classic("1,2 3,1 3,3"))), "{text}");
    }
    let spellings = [
        "1. 1,3 3,3 2. 3,1",
        "1) X: (1, 3)\n2) O: (3, 3)\n3) X: (3, 1)\nO to move",
        "X 1,3, O 3,3, X 3,1.",
        "X: 1,3, O: 3,3, X: 3,1",
        "Moves: 1,3 3,3 3,1",
        "- Row 1 column 3\n- Row 3 column 3\n- Row 3, col 1",
        "[\n  [1, 3],\n  [3, 3],\n  [3, 1]\n]",
    ];
    for text in spellings {
        assert_eq!(read_game(text, None), Ok(game("1,3 3,3 3,1")), "{text}");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    use ReadError::*;
    let not_a_move = |number, text: &str| NotAMove { number, text: text.to_owned() };
    let untrue = |text: &str, fact| Untrue { text: text.to_owned(), fact };
    let cases = [
        ("I had O.X/.X./... and then played\n3,1", BoardAndMoves),
        ("Start: --X/-O-/---\n3,1", BoardAndMoves),
        ("Start: ..../..../..../....\n3,1", BoardAndMoves),
        ("cells = ['X', '', '', '', '', '', '', '', '']\n3,1", BoardAndMoves),
        ("2,2\nX../.../...", BoardAndMoves),
        ("X../.../...\nO played row 2, column 2.", BoardAndMoves),
        ("Start: O.X/.X./..\n3,1", not_a_move(1, "o.x/.x./.")),
        ("First 1,1, 2,2\n3,3", not_a_move(1, "1,1,2,2")),
        ("I began with 1,1.\n2,2", not_a_move(1, "i")),
        ("1,1\nthen the centre", not_a_move(2, "then")),
        ("1,1 2 2,2", not_a_move(2, "2")),
        ("row,column\n#DIV/0!,3\n2,2", not_a_move(1, "div/0")),
        ("Column, Row\n1,3\n2,2", untrue("Column, Row", Fact::RowFirst)),
        ("Moves as (col, row):\n(1, 3) (2, 2)", untrue("Moves as (col, row):", Fact::RowFirst)),
        ("1,1 O", not_a_move(2, "o")),
        ("a1 c3\n2,2", Lettered("a1".to_owned())),
        ("X: 1,1 2,2 3,3\nO: 1,2 1,3", WrongMark { number: 2, turn: Mark::O }),
        ("O played row 1, column 1. X to move.", OMovedFirst),
        ("1. 1,1\n2. 2,2\n4. 3,3", Misnumbered(3)),
        ("1,1 2,0", FromZero(2)),
        ("XO.\n...\n...\nO to move", untrue("O to move", Fact::Turn(Mark::X))),
        ("XXX\nOO.\n...\nO wins!", untrue("O wins!", Fact::Result(Outcome::Win(Mark::X)))),
        ("misere: my game", Empty),
        ("misere: the centre", untrue("misere: the centre", Fact::MovesArePairs)),
        ("reverse: 2,2", UnknownBoard("reverse".to_owned())),
        ("[[1, 0, 0], [0, 2, 0], [0, 0, 0]]", BareNumbers),
        ("[[1, 0, 0], [0, 0, 0], [0, 0, 0]]", BareNumbers),
        ("[0, 'X', '', '', '', '', '', '', '']", Zero(1)),
        ("0,,X\n,,\n,,", Zero(1)),
        ("['X', 'O', '', '', '', '', '', '',]", SquareCount(8)),
        (
            "  a   b   c   d\n1   | X |   |\n2   |   |   |\n3   |   |   |",
            RowLength { row: 1, found: 4, rows: 3 },
        ),
        ("X\tO\t,\n\tO\tX,\nX\t\tO,", RowLength { row: 1, found: 2, rows: 3 }),
        ("XEE/EOE/EEE", NotASquare { number: 2, text: "e".to_owned() }),
        ("O,,X\n,X\n,,", RowLength { row: 2, found: 2, rows: 3 }),
        ("X\tO\t\tX\nX\t\tO\tO\n\tO\tX\tX", RowLength { row: 1, found: 4, rows: 3 }),
        ("[X,O,X,X,O,O,O,X,X,free,free]", NotASquare { number: 10, text: "f".to_owned() }),
    ];
    for (text, expected) in cases {
        assert_eq!(read_game(text, None), Err(expected), "{text}");
    }
    assert_eq!(game("Mise\u{300}re: 2,2"), game("misere: 2,2"));
    assert!(refusal("X../.../...\nThis is misère").starts_with("The title suggests"));
    // A whole sheet keeps its blank row and column.
    let sheet = game("X\tO\tX\t\nX\tO\tO\t\nO\tX\tX\t\n\t\t\t\n");
    assert_eq!(sheet, game("XOX./XOO./OXX./...."));
}

#[test]
fn uneven_tabs_only_separate_unless_they_make_most_of_a_sheet() {
    for text in ["X\t\tO\tX\nX\tO\tO\nO\tX\tX", "X\t\tO\t\tX\nX\tO\t\tO\nO\t\tX\tX"] {
        assert_eq!(game(text), game("XOX/XOO/OXX"), "{text}");
    }
    let less_a_cell = "X\tO\t\tX\nX\tO\tO\n\tO\tX\tX\n\t\t\t\n";
    assert_eq!(
        read_game(less_a_cell, None),
        Err(ReadError::RowLength { row: 2, found: 3, rows: 4 })
    );
}

#[test]
fn only_a_mistyped_board_in_a_title_gives_way_to_the_board_below() {
    assert_eq!(game("Was XO./.X./.. yesterday\nXO.\n.X.\n..O"), game("XO./.X./..O"));
    assert!(read_game("Was XO./.X./... yesterday\nXO.\n.X.\n..O", None).is_err());
    assert!(read_game("cells = [., ., ., ., ., .,\nX, O, ., ., X, ., ., ., O]", None).is_err());
}

#[test]
fn a_json_report_that_was_cut_short_is_read_if_its_rows_are_whole() {
    let report =
        r#"{"board":"misere","rows":["X..","...","..."],"squares":[{"row":1,"column":2}]}"#;
    let rows_end = report.find(']').unwrap();
    for end in 0..=report.len() {
        let read = read_game(&report[..end], None);
        assert!(end <= rows_end || read == Ok(game("misere: X../.../...")), "{end}: {read:?}");
        assert!(!matches!(read, Err(ReadError::UnknownBoard(_))), "{end}");
    }
    assert!(read_game(&format!("{report}\n2,2"), None).is_err());
    assert!(!refusal(&report.replace("],", "] ")).starts_with("No board is named"));
}

#[test]
fn arrows_bullets_and_common_words_only_separate_moves() {
    let spellings = [
        "1,3 -> 3,3 → 3,1",
        "* 1,3\n* 3,3\n* 3,1",
        "moves = [(1, 3), (3, 3), (3, 1)]",
        "Turn 1: X 1,3\nTurn 2: O 3,3\nTurn 3: X 3,1",
        "Player X moves to (1,3)\nPlayer O moves to (3,3)\nPlayer X -> (3,1)",
    ];
    for text in spellings {
        assert_eq!(read_game(text, None), Ok(game("1,3 3,3 3,1")), "{text}");
    }
    assert!(refusal("X = [(1,1), (2,2)]\nO = [(1,2), (3,3)]").starts_with("Move 2 is O's"));
}

#[test]
fn a_matrix_may_hold_floats() {
    for text in [
        "[[ 0.  1.  0.]\n [ 0.  0.  0.]\n [-1.  0.  1.]]",
        "0.0,1.0,0.0\n0.0,0.0,0.0\n-1.0,0.0,1.0",
    ] {
        assert_eq!(read_game(text, None), Ok(game(".X./.../O.X")), "{text}");
    }
    assert!(read_game("[[0.1, 1.0, 0.0], [0.0, 0.0, 0.0], [-1.0, 0.0, 1.0]]", None).is_err());
    assert!(read_game("[[0.1, 0.0], [0.0, 0.0, 0.0], [-1.0, 0.0, 1.0]]", None).is_err());
}

#[test]
fn what_only_wraps_a_square_or_a_row_is_dropped() {
    let spellings = [
        "[None, Some(X), None, None, None, None, Some(O), None, Some('X')]",
        "let board = vec![vec![' ', 'X', ' '], vec![' ', ' ', ' '], vec!['O', ' ', 'X']];",
        r#"board := [3][3]string{{"", "X", ""}, {"", "", ""}, {"O", "", "X"}}"#,
        "[1][X][3]\n[4][5][6]\n[O][8][X]",
    ];
    for text in spellings {
        assert_eq!(read_game(text, None), Ok(game(".X./.../O.X")), "{text}");
    }
}

#[test]
fn a_markdown_table_and_a_line_of_chat_are_read() {
    for text in [
        "| |1|2|3|\n|:-:|:-:|:-:|:-:|\n|1| |X| |\n|2| | | |\n|3|O| |X|",
        "<sam> .X./.../O.X",
        "| | | |\n|-|-|-|\n| |X| |\n| | | |\n|O| |X|",
    ] {
        assert_eq!(read_game(text, None), Ok(game(".X./.../O.X")), "{text}");
    }
}

#[test]
fn exactly_the_reachable_boards_are_read() {
    let text = |code: usize| {
        (0..9)
            .map(|place| ['.', 'X', 'O'][code / 3_usize.pow(place) % 3])
            .collect::<String>()
    };
    let read: Vec<String> = (0..3_usize.pow(9))
        .map(text)
        .filter(|text| read_game(text, None).is_ok())
        .collect();
    assert_eq!(read.len(), 5_478);
    for board in up_to(Variant::Classic, 9) {
        assert_eq!(game(&rows(&board.into()).concat()).board(), board);
    }
}

#[test]
fn a_game_from_a_pasted_board_is_copied_as_its_board() {
    let mut pasted = game("X../.../...");
    pasted.play(Square::new(2, 2)).unwrap();
    assert_eq!(write_game(&pasted), "classic: X../.O./...");
    assert_eq!(pasted.board().to_move(), Some(Mark::X));
    assert_eq!(write_game(&game("1,3 3,3 3,1")), "classic: 1,3 3,3 3,1");
    assert_eq!(write_game(&Game::new(Variant::Misere)), "misere:");
}

#[test]
fn digits_and_commas_of_any_script_are_read() {
    // The last run follows another with no gap.
    for digits in ["۰۱۲۳۴۵۶۷۸۹", "٠١٢٣٤٥٦٧٨٩", "０１２３４５６７８９", "०१२३४५६७८९", "𝟘𝟙𝟚𝟛𝟜𝟝𝟞𝟟𝟠𝟡"]
    {
        for (value, digit) in digits.chars().enumerate() {
            assert_eq!(read_number(&digit.to_string()), Some(value), "{digit}");
        }
    }
    for text in ["2،3", "2、3", "۲، ۳", "２，３", "२,३", "(2､3)"] {
        assert_eq!(split_pair(text), Some(("2".to_owned(), "3".to_owned())), "{text}");
        assert_eq!(game(text), game("2,3"));
    }
    assert_eq!(clean(" ۲،۳\n"), "2,3");
    // A French keyboard has a key for the first of these, beside its 1.
    for text in ["²", "½", "Ⅱ", "二"] {
        assert_eq!(read_number(text), None, "{text}");
    }
}

#[test]
fn a_byte_order_mark_picks_the_encoding() {
    for bytes in [&b"\xef\xbb\xbf1,1"[..], b"\xff\xfe1\0,\x001\0", b"\xfe\xff\x001\0,\x001"] {
        assert_eq!(decode(bytes).as_deref(), Ok("1,1"));
    }
    assert_eq!(decode(b"\xff\xfe1"), Err(ReadError::NotText));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_game_survives_copy_and_paste(variant in prop::sample::select(Variant::ALL), marks in 0..26_usize, seed: u64) {
        let mut original = Game::new(variant);
        for square in random_moves(variant, marks, &mut Rng::with_seed(seed)) {
            original.play(square).unwrap();
        }
        if seed.is_multiple_of(2) {
            // This move often ends the game.
            let last = original.board().empty_squares().last().unwrap();
            original.play(last).unwrap();
        }
        prop_assert_eq!(&game(&write_game(&original)), &original);
        let from_board = Game::starting_at(original.board());
        prop_assert_eq!(game(&write_game(&from_board)), from_board);
    }

    #[test]
    fn any_text_is_read_or_refused_in_one_line(
        bytes: Vec<u8>,
        near_miss in "(4x4:|title\n|a = )?[-xobac._|/,;:+=()\\[\\]0-9 \t\n\"İ１│❌]{0,40}",
    ) {
        for text in [String::from_utf8_lossy(&bytes).into_owned(), decode(&bytes).unwrap_or_default(), near_miss] {
            if let Err(error) = read_game(&text, None) {
                prop_assert!(!Text::english().read_error(&error).contains(char::is_control));
            }
        }
    }
}
