//! Lines that bear on the game, in many wordings and wherever they stand.

use super::refusal;
use crate::notation::read_game;
use crate::testing::game;

/// Each has X to move.
const ONGOING: [&str; 3] = ["XO.\n.X.\n..O", "XO./.X./..O", "1,1 1,2 2,2 3,3"];
const X_HAS_WON: [&str; 2] = ["XXX\nOO.\n...", "1,1 2,1 1,2 2,2 1,3"];

/// `M` in a wording is the mark that makes it true, X, and then the one that makes it false.
fn check(wordings: &[&str], games: &[&str], cause: &str) {
    for (wording, body) in wordings
        .iter()
        .flat_map(|own| games.iter().map(move |body| (own, body)))
    {
        let [right, wrong] = ["X", "O"].map(|mark| wording.replace('M', mark));
        assert_eq!(read_game(&format!("{right}\n{body}"), None), Ok(game(body)), "{right}");
        for text in [format!("{wrong}\n{body}"), format!("{wrong}\nclassic:\n{body}")] {
            assert!(refusal(&text).contains(cause), "{text}: {}", refusal(&text));
        }
        assert!(read_game(&format!("{body}\n{wrong}"), None).is_err(), "{body}\n{wrong}");
    }
}

#[test]
fn a_turn_is_checked_however_it_is_worded() {
    let wordings = [
        "M to move",
        "M's turn",
        "It is M's go.",
        "M’s move",
        "Next: M",
        "Turn: M",
        "turn,M",
        "M is up",
        "current_player = 'M'",
        "M to play and win",
        "Find the win for M",
        "X vs O - M to move",
        "Sam (X) vs Kim (O): M to move",
        "M to move and wins",
        "M plays and wins",
        "M wins in 2",
        "M am Zug",
        "First puzzle: M to move",
        "X vs O, M to play",
        "Puzzle 1: M to move",
    ];
    check(&wordings, &ONGOING, "it is X's turn on this board");
    for line in ["X just moved so O to play", "O to move, X threatens to win", "O to play, X loses"]
    {
        assert_eq!(game(&format!("{line}\nX.O/.X./...")), game("X.O/.X./..."));
    }
    assert!(refusal("ultimate: 5,5 4,6\nX to move in any open board.").contains("not sent"));
    assert!(refusal("Noughts to play\n1,1 2,2").contains("X's turn"));
    assert!(refusal("X moved last\n1,1 2,2").contains("X's turn"));
    assert!(refusal("1,1 O to move 2,2 O to move").contains("X's turn"));
    assert_eq!(game("1,1 2,2\nIt is X's turn"), game("1,1 2,2"));
}

#[test]
fn a_result_is_checked_however_it_is_worded() {
    let wordings = [
        "M wins",
        "M won!",
        "Winner: M",
        "M has won",
        "A victory for M",
        "winner,M",
        "O vs X: M wins",
    ];
    check(&wordings, &X_HAS_WON, "X has won on this board");
    for line in [
        "X lost",
        "Draw",
        "It's a tie",
        "Result: draw",
        "O to move",
        "O beat X",
        "Game over: draw",
        "X and O drew",
        "Cat's game",
    ] {
        assert!(refusal(&format!("{line}\nXXX/OO./...")).contains("X has won"), "{line}");
    }
    assert!(refusal("X wins!\n1,1 2,1 1,2 2,2").contains("X's turn"));
    assert!(refusal("X wins\nXOX/XOO/OXX").contains("is a draw"));
    assert!(refusal("1,1 2,1 1,2 2,2 1,3 O wins").contains("X has won"));
}

#[test]
fn who_starts_is_checked_however_it_is_worded() {
    let wordings = [
        "M goes first",
        "M starts",
        "M began",
        "First player: M",
        "M to move first",
        "X vs O: M goes first",
    ];
    check(&wordings, &["2,2 1,1 3,1", "2,2 1,1", "XO./.X./..."], "X moves first here");
}

#[test]
fn another_way_to_write_a_square_is_refused_with_its_cause() {
    let matrix = "[[1, 0, 0], [0, -1, 0], [0, 0, 0]]";
    for (lines, body, cause) in [
        (
            &["col row", "column;row", "Columns first", "Moves (x, y)", "column, then row"][..],
            "1,3 2,2",
            "row comes first",
        ),
        (
            &["0-indexed", "zero based", "Counting from 0", "Row 1 is at the bottom"],
            "1,3 2,2",
            "count from 1",
        ),
        (
            &["X: centre", "X's first move: top left", "X plays 5", "centre", "2;2;good"],
            "1,3 3,3",
            "not just a row",
        ),
        (
            &["-1 = empty", "1 is O, -1 is X", "Key: X -1, O 1", "(0 = O)", "(-1 = empty)"],
            matrix,
            "1 is X, -1 is O",
        ),
        (&["O = empty"], "XO./.X./...", "or a dot for empty"),
        (&["On 5 x 5", "5 by 5", "five-by-five", "Size: 5"], "3,3", "the 5x5 board"),
        (&["A 6x6 game"], "3,3", "No board is named \"6x6\""),
        (&["Three in a row loses"], "1,1", "the misere board"),
        (&["A 4x5 board"], "1,1", "No board is named"),
        (&["A 5x5 game"], "5,5", "the 5x5 board"),
    ] {
        for line in lines {
            let text = format!("{line}\n{body}");
            assert!(refusal(&text).contains(cause), "{text}: {}", refusal(&text));
        }
    }
    for legend in ["1 = X, -1 = O, 0 = empty", "X=1 O=-1 empty=0", "# 1 = X / -1 = O / 0 = empty"] {
        assert_eq!(game(&format!("{legend}\n{matrix}")), game("X../.O./..."));
    }
}

#[test]
fn an_ordinary_title_still_reads() {
    let titles = [
        "Homework 2: X vs O",
        "Noughts and crosses",
        "Sam (X) v Kim (O)",
        "X: Sam\nO: Kim",
        "X and O take turns",
        "Turn in by Friday",
        "First lesson",
        "Winning strategies",
        "Who wins?",
        "Whose turn is it?",
        "Corner opening",
        "Draw the next move",
        "Row, column",
        "Lessons 1,2,3",
        "Exported 2026-01-05 at 10:30",
        "A 3x3 game",
        "Player 1: X, Player 2: O",
        "Top game of the week",
        "5 o'clock club",
        "Room -128",
        "Can X win?",
        "Playing as O",
        "After O's first move",
        "After X's second move",
        "My first game as O",
        "X has two in a row",
        "Stop X from winning",
        "X = me   O = computer   . = empty",
    ];
    for (title, body) in titles
        .iter()
        .flat_map(|title| ["XO./.X./...", "1,1 2,2"].map(|body| (title, body)))
    {
        assert_eq!(read_game(&format!("{title}\n{body}"), None), Ok(game(body)), "{title}");
    }
    assert_eq!(game("x = [[1, 0, 0], [0, -1, 0], [0, 0, 1]]"), game("X../.O./..X"));
}

#[test]
fn several_positions_and_words_beside_a_row_are_named() {
    for text in ["X../.../...\nXO./.../...", "X..\n...\n...\n\nXO.\n...\n...", "4x4: 1,1\n4x4: 2,2"]
    {
        assert!(refusal(text).contains("one position at a time"), "{text}");
    }
    assert!(refusal("X,O,.,good\n.,X,.,fair\n.,.,O,poor").contains("beside row 1"));
    assert!(refusal("X|O|.\n-+-+-\n.|X|. here\n-+-+-\n.|.|O").contains("beside row 2"));
}
