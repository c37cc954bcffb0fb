//! Ultimate as its players write it.

use fastrand::Rng;

use super::refusal;
use crate::game::Game;
use crate::notation::{ReadError, read_game};
use crate::rules::ultimate::Place;
use crate::rules::{BoardKind, Square};
use crate::testing::game;

#[test]
fn each_notation_gives_its_moves() {
    let cases = [
        ("ultimate: 5-5 5-3 3-7", "5,5 4,6 3,7"),
        ("5-5 5-3 3-7", "5,5 4,6 3,7"),
        (
            "[X \"Ann\"]\n[O \"Bo\"]\n[Date \"2026.03.01\"]\n\n1. 5-5 5-3 2. 3-7 7-5",
            "5,5 4,6 3,7 8,2",
        ),
        ("[Result \"1-0\"]\n\n1. 5-5 5-3 2. 3-7 7-5 1-0", "5,5 4,6 3,7 8,2"),
        ("ultimate:\n[X \"Ann\"]\n[O \"Bo\"]\n1. 5,5 4,6", "5,5 4,6"),
        ("C/C C/NE NE/SW", "5,5 4,6 3,7"),
        ("1   X   c/c\n2   O   c/n\n3   X   n/w", "5,5 4,5 2,4"),
        ("https://uttt.ai/init?actions=x40o38x24", "5,5 4,6 3,7"),
        ("www.uttt.ai/init?actions=x0o4x36", "1,1 2,2 4,4"),
        ("5,5 4,6 2,8", "5,5 4,6 2,8"),
        ("Ultimate tic-tac-toe: 5,5 4,6", "5,5 4,6"),
        ("Move,Player,Row,Column\n1,X,5,5\n2,O,4,6\n3,X,2,8", "5,5 4,6 2,8"),
        // People space, number and punctuate them in other ways too.
        ("Ultimate Tic Tac Toe\n5,5 4,6", "5,5 4,6"),
        ("[Event \"O wins the cup\"] [Variant \"Ultimate\"]\n5–5, 5–3 ½-½", "5,5 4,6"),
        ("Our game:\n1.5-5 5-3!\n2.3-7? *\nO to move", "5,5 4,6 3,7"),
        ("1 - 5-5\n2 - 5-3", "5,5 4,6"),
        ("X5-5 O5-3", "5,5 4,6"),
        ("| 1 | C / C | C / NE |", "5,5 4,6"),
        ("Look at this: <https://uttt.ai/init?actions=X40O38&theme=dark>.", "5,5 4,6"),
        ("Move,Row,Column\n1,5,5\n2,4,6\n3,2,8", "5,5 4,6 2,8"),
    ];
    for (text, moves) in cases {
        assert_eq!(read_game(text, None), Ok(game(&format!("ultimate: {moves}"))), "{text}");
    }
    assert_eq!(game("Move;Player;Row;Column\n1;X;2;2\n2;O;1;1"), game("classic: 2,2 1,1"));
    assert_eq!(game("1-3\n4-6\n7-9"), game(".../.../..."), "a board is still a board");
}

#[test]
fn each_refusal_names_its_cause() {
    let state = format!("https://uttt.ai/init?state={}1{}240", "0".repeat(40), "0".repeat(49));
    let no_position = "Ultimate is read by its moves, not as a position.";
    let cases = [
        ("1-3 3-3 3-1", "These moves could be for the classic board or for Ultimate."),
        (
            "1,3 2,7",
            "Move 2 is off the classic board, whose rows and columns go from 1 to 3. For another board, start with its name, like ultimate:",
        ),
        ("Super tic-tac-toe\n1,1 2,2", "The title suggests the ultimate board."),
        ("UTTT\n1,1 2,2", "The title suggests the ultimate board."),
        ("ultimate: 4,4 3,5 1,7 5,3 7,0", "The moves seem to count from 0."),
        (
            "ultimate: 5,5 5,3 3,7 7,5",
            "The moves seem to be board and square. Write those like 5-3.",
        ),
        ("ultimate: 5-5 4-6 3-7", "The moves seem to be row and column. Write those like 4,6."),
        ("ultimate: 40 38 24", "Bare numbers are ambiguous."),
        ("ultimate:\n4 4\n3 5", "Bare numbers are ambiguous."),
        ("ultimate: f6 g7", "in \"f6\", 1 could be the top or the bottom."),
        (&state, no_position),
        ("9/9/9/9/4x4/9/9/9/9 e5", no_position),
        ("[FEN \"9/9/9/9/4x4/9/9/9/9\"]\n5-3 3-7", no_position),
        ("classic: C/C", "These moves are for Ultimate, and not for the classic board."),
        ("5-5 5-3 3-q", "Move 3, \"3-q\", is not"),
        ("5-5 5-3 9-9", "Move 3 is illegal: it had to be in the top right board."),
        ("uttt.ai/init?actions=x40x38", "Move 2 is O's"),
        ("uttt.ai/init?actions=x40o99", "Move 2 is off the ultimate board"),
        ("uttt.ai/init?actions=x40o", "Move 2, \"o\", is not"),
        ("uttt.ai/init?actions=x40,o38,x24", "Move 2, \"o38\", is not"),
        ("uttt.ai/init?actions=x40o38 O wins", "but it is X's turn"),
        ("move,player,board,square\n1,X,1,1\n2,O,1,2", "The moves seem to be board and square."),
        ("row,col,move\n1,3,1\n2,2,2", "Bare numbers are ambiguous."),
        ("Move,Mark,Row,Column\n1,X,1,1\n2,O,,2", "Move 2, \"2,o,,2\", is not"),
        ("4-4 4-1 1-0", "The moves seem to count from 0."),
        ("[Variant \"misere\"]\n1,1", "The title suggests the misere board."),
        ("1,1 2,1 1,2 2,2 1,3 0-1", "The text says \"0-1\", but X has won"),
        ("1,2,1\n2,1,2\n2,1,1", "Bare numbers are ambiguous."),
    ];
    for (text, cause) in cases {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

/// Seeded games of `least` moves or more, some of them played to the end.
fn games(least: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(6);
    (0..150).map(move |_| {
        let mut game = Game::new(BoardKind::Ultimate);
        let longest = if rng.bool() { 12 } else { 81 };
        for _ in 0..rng.usize(least..=longest) {
            if let Some(square) = rng.choice(game.position().legal_moves()) {
                game.play(square).unwrap();
            }
        }
        game
    })
}

/// `game` with `layout` for each move. In that, N is its number, M its mark, and @ the move itself.
fn written(game: &Game, layout: &str, write: impl Fn(Square) -> String) -> String {
    let moves = game.played().iter().map(|mv| {
        let numbered = layout.replace('N', &mv.number().to_string());
        numbered
            .replace('M', &mv.mark().to_string())
            .replace('@', &write(mv.square))
    });
    moves.collect()
}

fn board_and_square(square: Square) -> [usize; 2] {
    [Place::of(square).index() + 1, Place::within(square).index() + 1]
}

fn row_and_column(square: Square) -> [usize; 2] {
    [square.row(), square.column()]
}

fn joined([first, second]: [usize; 2], joint: &str) -> String {
    format!("{first}{joint}{second}")
}

#[test]
fn every_game_reads_back_in_every_notation_and_layout() {
    const POINTS: [&str; 9] = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];
    let notations: [fn(Square) -> String; 4] = [
        |square| joined(board_and_square(square), "-"),
        |square| joined(board_and_square(square), " – "),
        |square| board_and_square(square).map(|number| POINTS[number - 1]).join("/"),
        |square| board_and_square(square).map(|number| POINTS[number - 1]).join(" / "),
    ];
    let layouts =
        ["@ ", "@, ", "@;", "N. @\n", "N.@ ", "N) M: @\r\n", "N\tM\t@\n", "(@) ", "@ -> "];
    for game in games(1) {
        let is_plainly_ultimate = game
            .played()
            .iter()
            .flat_map(|mv| board_and_square(mv.square))
            .any(|number| number > 3);
        let name = if is_plainly_ultimate { "" } else { "ultimate:\n" };
        let mut texts = Vec::new();
        for write in notations {
            texts.extend(layouts.map(|layout| format!("{name}{}", written(&game, layout, write))));
        }
        let index =
            |square| (9 * Place::of(square).index() + Place::within(square).index()).to_string();
        texts.push(format!("https://uttt.ai/init?actions={}", written(&game, "M@", index)));
        for (layout, wall) in [("N,M,@\n", ","), ("M;@\r\n", ";"), ("N\tM\t@\n", "\t")] {
            let cells = |square| joined(row_and_column(square), wall);
            texts.push(format!("ultimate:\n{}", written(&game, layout, cells)));
        }
        for text in texts {
            assert_eq!(read_game(&text, None).as_ref(), Ok(&game), "\n{text}");
        }
    }
}

#[test]
fn counted_from_zero_or_in_the_other_form_a_game_is_refused_with_that_cause() {
    let from_zero = |numbers: [usize; 2]| numbers.map(|number| number - 1);
    for game in games(6) {
        let wrong = |write: &dyn Fn(Square) -> String| written(&game, "@ ", write);
        let cases = [
            (wrong(&|own| joined(from_zero(row_and_column(own)), ",")), ReadError::SeemsFromZero),
            (wrong(&|own| joined(from_zero(board_and_square(own)), "-")), ReadError::SeemsFromZero),
            (wrong(&|own| joined(board_and_square(own), ",")), ReadError::SeemsBoardAndSquare),
            (wrong(&|own| joined(row_and_column(own), "-")), ReadError::SeemsRowAndColumn),
        ];
        for (text, cause) in cases {
            // Each square sends to the board of the same number, whatever the first number is. So
            // until a 0 comes, such a list can be another legal game, which no reader can tell.
            let has_no_zero = text.contains('-') && !text.contains('0');
            if has_no_zero && cause == ReadError::SeemsFromZero {
                continue;
            }
            for name in ["", "ultimate: "] {
                assert_eq!(read_game(&format!("{name}{text}"), None), Err(cause.clone()), "{text}");
            }
        }
    }
}
