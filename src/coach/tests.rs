//! Reads each hint as a player would, and checks every claim in it by trying moves on the board.

use fastrand::Rng;

use super::*;
use crate::rules::{Line, Mark, Outcome, Variant};
use crate::solver::{Value, analyze, uninterrupted};
use crate::testing::{classic, game, play, random_moves, successors, unfinished};

/// The empty squares on which `mark` would complete one of `lines`, were `extra` its square too.
fn gaps(board: &Board, lines: &[Line], mark: Mark, extra: Option<Square>) -> Vec<Square> {
    let completes = |gap: Square, line: &Line| {
        line.contains(gap)
            && line.squares().all(|s| s == gap || Some(s) == extra || board.get(s) == Some(mark))
    };
    board
        .empty_squares()
        .filter(|&gap| Some(gap) != extra && lines.iter().any(|line| completes(gap, line)))
        .collect()
}

fn named_square(name: &str) -> Square {
    let (row, column) = name.strip_prefix("row ").unwrap().split_once(", column ").unwrap();
    Square::new(row.parse().unwrap(), column.parse().unwrap())
}

fn named_lines(name: &str, variant: Variant) -> Vec<Line> {
    let is_named = |line: &Line| {
        let all = |test: &dyn Fn(Square) -> bool| line.squares().all(test);
        let is_diagonal = line.first().row() != line.last().row()
            && line.first().column() != line.last().column();
        match name.strip_prefix("the diagonal from ") {
            Some("the top left") => all(&|s| s.row() == s.column()),
            Some("the top right") => all(&|s| s.row() + s.column() == variant.size() + 1),
            Some(square) => is_diagonal && line.first() == named_square(square),
            None => {
                all(&|s| name == format!("row {}", s.row()))
                    || all(&|s| name == format!("column {}", s.column()))
            }
        }
    };
    let lines: Vec<Line> = variant.lines().filter(is_named).collect();
    assert!(!lines.is_empty(), "no line is called {name}");
    lines
}

/// What stands in `text` for each `*` of `pattern`.
fn captures<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let mut parts = pattern.split('*');
    let mut rest = text.strip_prefix(parts.next()?)?;
    let mut found = Vec::new();
    for part in parts {
        let (capture, after) = rest.split_once(part)?;
        found.push(capture);
        rest = after;
    }
    rest.is_empty().then_some(found)
}

/// Panics unless the hint is a best move and its sentence is true. Returns the sentence's pattern.
fn check_hint(board: &Board) -> &'static str {
    let analysis = analyze(board);
    let hint = hint(board, &analysis).unwrap();
    let (square, sentence) = (hint.square, hint.to_string());
    let value = analysis.value(square).unwrap();
    assert_eq!(Some(value), analysis.best_value());

    let (us, them, variant) = (board.turn(), board.turn().other(), board.variant());
    let after = board.play(square).unwrap();
    let all: Vec<Line> = variant.lines().collect();
    let through: Vec<Line> = variant.lines().filter(|line| line.contains(square)).collect();
    let holds = |line: &Line, mark| line.squares().any(|s| board.get(s) == Some(mark));
    let lines = |name: &str| named_lines(name, variant);
    let completes = |name: &str, mark| gaps(board, &lines(name), mark, None).contains(&square);
    let threatens = |name: &str| !gaps(&after, &lines(name), us, None).is_empty();
    let forces = |name: &str| threatens(name) && gaps(&after, &all, them, None).is_empty();
    let blocked = || after.play(gaps(&after, &all, us, None)[0]).unwrap();
    let forks = |board: &Board, mark, at| gaps(board, &all, mark, Some(at)).len() >= 2;
    let can_fork = |board: &Board, mark| board.empty_squares().any(|at| forks(board, mark, at));
    let wins_in = |count: &str| value.to_string() == format!("Wins in {count}");
    let loses_in = |count: &str| value.to_string() == format!("Loses in {count}");
    let unblocked = through.iter().filter(|line| !holds(line, them)).count().to_string();
    let draws = value == Value::Draw;
    let losses = analysis.iter().filter(|(_, value)| value.is_loss()).count();
    let double = gaps(&after, &all, us, None).len() >= 2 && value == Value::Win { plies: 3 };
    let open_to = |name: &str, rival| {
        lines(name).iter().any(|line| line.contains(square) && !holds(line, rival))
    };

    // A is the player to move, and B the other one.
    type Claim<'a> = (&'static str, &'a dyn Fn(&[&str]) -> bool);
    let claims: [Claim; 28] = [
        ("wins: it completes *.", &|c| {
            completes(c[0], us) && after.outcome() == Some(Outcome::Win(us))
        }),
        ("makes two ways to win, at both ends of *, and B can block only one.", &|c| {
            double && gaps(&after, &lines(c[0]), us, None).len() == 2
        }),
        ("makes two ways to win, in * and in *, and B can block only one.", &|c| {
            double && threatens(c[0]) && threatens(c[1])
        }),
        ("blocks B in *, and A can force a win in * moves.", &|c| {
            completes(c[0], them) && wins_in(c[1])
        }),
        ("threatens to complete *, so B must block, and then * makes two ways to win.", &|c| {
            forces(c[0])
                && analyze(&blocked()).value(named_square(c[1])) == Some(Value::Win { plies: 3 })
        }),
        ("threatens to complete *, so B must block, and A can force a win in * moves.", &|c| {
            forces(c[0]) && wins_in(c[1])
        }),
        ("wins: wherever B plays next, B makes a line and loses.", &|_| {
            successors(after).all(|end| end.outcome() == Some(Outcome::Win(us)))
        }),
        ("builds up to two ways to win at once: A can force a win in * moves.", &|c| wins_in(c[0])),
        ("leaves B too few safe squares: A can force B to make a line in * moves.", &|c| {
            wins_in(c[0])
        }),
        ("blocks B, who is about to complete *.", &|c| completes(c[0], them)),
        ("stops a fork: B could have played * and made two ways to win.", &|c| {
            let at = if c[0] == "there" { square } else { named_square(c[0]) };
            forks(board, them, at) && !can_fork(&after, them)
        }),
        ("threatens to complete *, so B must block instead of making two ways to win.", &|c| {
            forces(c[0]) && can_fork(board, them) && gaps(&blocked(), &all, them, None).len() < 2
        }),
        ("is the only move that keeps the draw: anywhere else, B can force a win.", &|_| {
            draws && losses + 1 == analysis.iter().count()
        }),
        ("keeps the draw and threatens to complete *, so B must block.", &|c| {
            draws && forces(c[0])
        }),
        ("is the last square, and ends the game in a draw.", &|_| {
            after.outcome() == Some(Outcome::Draw)
        }),
        ("keeps the draw: every line already has both an X and an O.", &|_| {
            all.iter().all(|line| holds(line, us) && holds(line, them))
        }),
        ("keeps the draw and is safe: every line through it already has an B.", &|_| {
            draws && through.iter().all(|line| holds(line, them))
        }),
        ("keeps the draw, while * other * would let B force a win.", &|c| {
            draws && c[0] == losses.to_string()
        }),
        ("keeps the draw and is on just * * that A must take care not to complete.", &|c| {
            draws && c[0] == unblocked
        }),
        ("keeps the draw and is on * lines that B has not blocked.", &|c| {
            draws && c[0] == unblocked
        }),
        ("keeps the draw and builds on *, where A still has room for a line.", &|c| {
            draws && open_to(c[0], them)
        }),
        ("keeps the draw and spoils a line for B in *.", &|c| draws && open_to(c[0], us)),
        ("keeps the draw, and so does every other square.", &|_| draws && losses == 0),
        ("blocks B in *, but B can still win at *.", &|c| {
            completes(c[0], them)
                && after.play(named_square(c[1])).unwrap().outcome() == Some(Outcome::Win(them))
        }),
        ("blocks B in *, but B can still force a win in * moves.", &|c| {
            completes(c[0], them) && loses_in(c[1])
        }),
        ("completes * and loses, but A has no safe square left.", &|c| {
            completes(c[0], us)
                && successors(*board).all(|end| end.outcome() == Some(Outcome::Win(them)))
        }),
        ("holds out longest, but B can still force a win in * moves.", &|c| loses_in(c[0])),
        ("holds out longest, but B can force A to make a line in * moves.", &|c| loses_in(c[0])),
    ];
    let predicate = sentence.strip_prefix(&format!("{} ", square.capitalized())).unwrap();
    for (pattern, is_true) in claims {
        if let Some(found) = captures(
            &pattern.replace('A', &us.to_string()).replace('B', &them.to_string()),
            predicate,
        ) {
            assert!(is_true(&found), "false: {sentence} {board:?}");
            return pattern;
        }
    }
    panic!("unchecked: {sentence}");
}

#[test]
fn every_classic_hint_is_best_and_true_and_no_block_goes_unsaid() {
    let boards = unfinished(Variant::Classic);
    assert_eq!(boards.len(), 4_520);
    let all: Vec<Line> = Variant::Classic.lines().collect();
    for board in boards {
        let pattern = check_hint(&board);
        if !gaps(&board, &all, board.turn().other(), None).is_empty() {
            assert!(
                ["wins", "blocks", "makes two"].iter().any(|verb| pattern.starts_with(verb)),
                "{pattern}"
            );
        }
    }
}

#[test]
fn every_misere_hint_is_best_and_true() {
    for board in unfinished(Variant::Misere) {
        assert!(!check_hint(&board).contains("block"));
    }
}

#[test]
fn hints_on_large_boards_are_best_and_true() {
    let mut rng = Rng::with_seed(4);
    for variant in [Variant::FourByFour, Variant::FiveByFive] {
        for marks in (0..variant.square_count()).cycle().take(600) {
            check_hint(&play(variant, &random_moves(variant, marks, &mut rng)));
        }
    }
}

#[test]
fn the_most_telling_reason_is_chosen() {
    let sentence = |moves| hint(&classic(moves), &analyze(&classic(moves))).unwrap().to_string();
    assert_eq!(
        sentence(""),
        "Row 2, column 2 keeps the draw and is on 4 lines that O has not blocked."
    );
    assert_eq!(
        sentence("1,1 2,2 3,3"),
        "Row 1, column 2 threatens to complete column 2, so X must block instead of making two ways to win."
    );
    assert_eq!(
        sentence("1,1 2,2 3,3 1,3"),
        "Row 3, column 1 makes two ways to win, in column 1 and in row 3, and O can block only one."
    );
}

#[test]
fn the_review_names_the_move_that_lost_for_good() {
    let reviewed =
        |game| uninterrupted(|stop| review(&game, stop)).map(|review| review.to_string());
    let cases = [
        (
            "1,3 3,3 3,1 3,2 2,2",
            "O lost the game at move 2 (row 3, column 3). Row 2, column 2 would have held the draw.",
        ),
        (
            "1,1 1,2 2,2 3,3 3,1 2,1 1,3",
            "O lost the game at move 2 (row 1, column 2). Row 2, column 2 would have held the draw.",
        ),
        (
            "1,1 2,1 1,2 2,2 3,3 2,3",
            "X lost the game at move 5 (row 3, column 3). Row 1, column 3 would have led to a win.",
        ),
        (
            "misere: 2,2 1,1 1,2 3,3 3,2",
            "X lost the game at move 3 (row 1, column 2). Row 3, column 3 would have held the draw.",
        ),
        ("XXX/OO./...", "The game was already lost for O on the pasted board."),
    ];
    for (text, expected) in cases {
        assert_eq!(reviewed(game(text)).as_deref(), Some(expected));
    }
    assert_eq!(reviewed(game("1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1")), None);
}

#[test]
fn after_the_reviewed_move_the_loser_never_had_a_chance() {
    let mut rng = Rng::with_seed(5);
    for &variant in Variant::ALL.iter().cycle().take(120) {
        let mut game = crate::game::Game::new(variant);
        while game.board().outcome().is_none() {
            game.play(rng.choice(game.board().empty_squares().collect::<Vec<_>>()).unwrap())
                .unwrap();
        }
        let Some(Review { loser, mistake }) = uninterrupted(|stop| review(&game, stop)) else {
            assert_eq!(game.board().outcome(), Some(Outcome::Draw));
            continue;
        };
        let turns = &game.played()[mistake.unwrap().moves_before..];
        let best = |turn: &crate::game::Turn| analyze(&turn.before).best_value().unwrap();
        assert_eq!(turns[0].before.turn(), loser);
        assert!(!best(&turns[0]).is_loss());
        assert!(analyze(&turns[0].before).value(turns[0].square).unwrap().is_loss());
        assert!(turns.iter().step_by(2).skip(1).all(|turn| best(turn).is_loss()));
    }
}
