//! Random positions of every size, written in every form and read back.

use fastrand::Rng;

use crate::game::Game;
use crate::names::Named;
use crate::notation::read_game;
use crate::rules::{Mark, Variant};
use crate::testing::random_moves;

type Grid = [Vec<String>];

/// How a form writes X, O and an empty square, and lays them out. `#` is a square's own number
/// from 1, and `@` from 0.
struct Form([&'static str; 3], fn(&Grid) -> String);

fn lines(grid: &Grid, [before, between, after]: [&str; 3], between_rows: &str) -> String {
    let rows = grid.iter().map(|row| format!("{before}{}{after}", row.join(between)));
    rows.collect::<Vec<_>>().join(between_rows)
}

fn nested(grid: &Grid) -> String {
    format!("board = [{}]", lines(grid, ["[", ", ", "]"], ",\n"))
}

fn flat(grid: &Grid) -> String {
    format!("let cells = [{}];", grid.concat().join(", "))
}

fn width(grid: &Grid) -> usize {
    grid.iter().map(Vec::len).max().unwrap()
}

fn boxed(grid: &Grid) -> String {
    let rule = |[left, cross, right]: [&str; 3]| {
        format!("{left}{}{right}", vec!["───"; width(grid)].join(cross))
    };
    let inside = lines(grid, ["│ ", " │ ", " │"], &format!("\n{}\n", rule(["├", "┼", "┤"])));
    format!("{}\n{inside}\n{}", rule(["┌", "┬", "┐"]), rule(["└", "┴", "┘"]))
}

fn labelled(grid: &Grid, columns: &str, rows: &str, [before, between, after]: [&str; 3]) -> String {
    let header = columns
        .chars()
        .take(width(grid))
        .map(String::from)
        .collect::<Vec<_>>();
    let with_label = |(label, row): (char, &Vec<String>)| [&[label.into()], &row[..]].concat();
    let rows = [(' ', &header)]
        .into_iter()
        .chain(rows.chars().zip(grid))
        .map(with_label);
    lines(&rows.collect::<Vec<_>>(), [before, between, after], "\n")
}

const FORMS: &[Form] = &[
    Form(["X", "O", "."], |grid| lines(grid, ["", "", ""], "/")),
    Form(["X", "O", "#"], |grid| lines(grid, ["", " | ", ""], "\n--+--\n")),
    Form(["'X'", "'O'", "' '"], nested),
    Form(["'X'", "'O'", "None"], nested),
    Form(["X", "O", " "], nested),
    Form(["1", "-1", "0"], nested),
    Form(["\"X\"", "\"O\"", "\"\""], flat),
    Form(["\"X\"", "\"O\"", "null"], flat),
    Form(["\"X\"", "\"O\"", "@"], flat),
    Form(["\"X\"", "\"O\"", "#"], flat),
    Form(["'X'", "'O'", "' '"], |grid| format!("[{}]", lines(grid, ["[", " ", "]"], "\n "))),
    Form(["\"x\"", "\"o\"", "\"\""], |grid| nested(grid).replace(", ", ",\n").replace('[', "[\n")),
    Form([" 1", "-1", " 0"], |grid| lines(grid, ["", " ", ""], "\n")),
    Form(["X", "O", ""], |grid| lines(grid, ["", "\t", "\r\n"], "")),
    Form(["X", "O", ""], |grid| lines(grid, ["", ",", "\n"], "")),
    Form(["X", "O", ""], |grid| lines(grid, ["", ";", "\n"], "")),
    Form(["X", "O", " "], boxed),
    Form(["X", "O", "_"], |grid| {
        let (upper, lowest) = grid.split_at(grid.len() - 1);
        let line = |rows| lines(rows, ["_", "_|_", "_"], "\n");
        format!("{}\n{}", line(upper), line(lowest).replace('_', " "))
    }),
    Form(["X", "O", " "], |grid| lines(grid, ["| ", " || ", " |"], "\n")),
    Form(["X", "O", " "], |grid| lines(grid, ["||", "||", "||"], "\n")),
    Form(["X", "O", " "], |grid| lines(grid, ["[", "][", "]"], "\n")),
    Form(["X", "O", "#"], |grid| lines(grid, ["[", "][", "]"], "\n")),
    Form(["Some(X)", "Some(O)", "None"], |grid| nested(grid).replace('[', "vec![")),
    Form(["❌", "⭕", "⬜\u{fe0f}"], |grid| lines(grid, ["", "", ""], "\n")),
    Form(["Х", "О", "."], |grid| lines(grid, ["\u{200e}", "", ""], "\n").replace("...", "…")),
    Form(["X", "O", "_"], |grid| lines(grid, ["> ", " ", ""], "\n") + "\n\nWho wins?"),
    Form(["X", "O", "."], |grid| labelled(grid, "12345", "12345", ["", " ", ""])),
    Form(["X", "O", "-"], |grid| labelled(grid, "01234", "ABCDE", ["", "  ", ""])),
    Form(["X", "O", " "], |grid| labelled(grid, "abcde", "12345", ["| ", " | ", " |"])),
    Form(["X", "O", " "], |grid| labelled(grid, "01234", "01234", ["", " | ", ""])),
    Form(["X", "O", ""], |grid| labelled(grid, "ABCDE", "12345", ["", "\t", ""])),
];

/// Some hundreds of games of every length, among them finished ones.
fn games() -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(3);
    Variant::ALL.iter().cycle().take(240).map(move |&variant| {
        let mut game = Game::new(variant);
        for square in random_moves(variant, rng.usize(1..variant.square_count()), &mut rng) {
            game.play(square).unwrap();
        }
        if rng.bool() {
            game.play(game.board().empty_squares().last().unwrap()).unwrap();
        }
        game
    })
}

fn grid(game: &Game, [x, o, empty]: [&str; 3]) -> Vec<Vec<String>> {
    let board = game.board();
    let cell = |(index, square): (usize, _)| match board.get(square) {
        Some(Mark::X) => x.to_owned(),
        Some(Mark::O) => o.to_owned(),
        None => empty
            .replace('#', &(index + 1).to_string())
            .replace('@', &index.to_string()),
    };
    let cells: Vec<String> = board.variant().squares().enumerate().map(cell).collect();
    cells.chunks(board.variant().size()).map(<[_]>::to_vec).collect()
}

/// Only misère needs its name. The other boards are told by their size.
fn name(game: &Game) -> &'static str {
    if game.board().variant() == Variant::Misere {
        "misere:\n"
    } else {
        ""
    }
}

#[test]
fn every_form_of_a_board_reads_back() {
    for game in games() {
        for Form(signs, write) in FORMS {
            let text = format!("{}{}", name(&game), write(&grid(&game, *signs)));
            let read = read_game(&text, None).map(|read| read.board());
            if signs[1] == "-1" && !text.contains("-1") {
                assert!(read.is_err(), "nothing shows that this is a matrix:\n{text}");
            } else {
                assert_eq!(read, Ok(game.board()), "\n{text}");
            }
        }
    }
}

#[test]
fn a_board_that_lacks_a_square_or_a_row_is_refused() {
    let mut rng = Rng::with_seed(3);
    for game in games() {
        for Form(signs, write) in FORMS {
            let whole = grid(&game, *signs);
            let mut less_a_square = whole.clone();
            let mut less_a_row = whole.clone();
            less_a_square[rng.usize(..whole.len())].remove(rng.usize(..whole.len()));
            less_a_row.remove(rng.usize(..whole.len()));
            for text in [write(&less_a_square), write(&less_a_row)] {
                assert!(read_game(&text, None).is_err(), "\n{text}");
            }
        }
    }
}

#[test]
fn every_form_of_moves_reads_back() {
    let forms = [
        "N. R,C\n",
        "N) (R, C) ",
        "N\tM\tR,C\r\n",
        "M R,C; ",
        "R;C\n",
        "R\tC\r\n",
        "> M: [R, C]\n",
        "M played row R, column C.\n",
        "M plays row R, column C. ",
        "move N: M, row R, column C\n",
        "move N: M, row R, column C, losing move\n",
        "move N: M, row R, column C, missed a win\n",
    ];
    for game in games() {
        for form in forms {
            let moves = (1..).zip(game.played()).map(|(number, mv)| {
                form.replace('N', &format!("{number}"))
                    .replace('M', &mv.mark().to_string())
                    .replace('R', &mv.square.row().to_string())
                    .replace('C', &mv.square.column().to_string())
            });
            let text = format!("{}:\n{}", game.board().variant().name(), moves.collect::<String>());
            assert_eq!(read_game(&text, None), Ok(game.clone()), "\n{text}");
        }
    }
}
