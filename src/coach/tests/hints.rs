//! Reads each hint as a player would, and checks every claim in it by trying moves on the board.

use std::collections::BTreeSet;

use super::*;
use crate::rules::Line;
use crate::testing::successors;

/// A sentence with `*` for each part that varies. A is the player to move, and B the other one.
type Sentence = (&'static str, fn(&Facts, &[&str]) -> bool);

/// What follows the hinted square's name.
const REASONS: &[Sentence] = &[
    ("wins: it completes *.", |f, c| {
        f.completes(c[0], f.us) && f.after.outcome() == Some(Outcome::Win(f.us))
    }),
    ("wins: wherever B plays next, B makes a line and loses.", |f, _| {
        successors(f.after).all(|end| end.outcome() == Some(Outcome::Win(f.us)))
    }),
    ("completes * and loses, but A has no safe square left.", |f, c| {
        f.completes(c[0], f.us)
            && successors(f.board).all(|end| end.outcome() == Some(Outcome::Win(f.them)))
    }),
    ("is the last square, and ends the game in a draw.", |f, _| {
        f.after.outcome() == Some(Outcome::Draw)
    }),
    ("is as good as any square, because nobody can make a line any more.", |f, _| {
        !crate::analysis::tactics::can_still_make_a_line(&f.board)
    }),
    ("makes *; B can block only one *.", |f, c| {
        f.forks(&f.board, f.us, f.square, c[0]) && f.value == Value::Win { plies: 3 }
    }),
    ("blocks B, who is about to complete *.", |f, c| f.completes(c[0], f.them)),
    ("takes the square where B could make *.", |f, c| f.forks(&f.board, f.them, f.square, c[0])),
    ("blocks *, before B can use it to make two ways to win.", |f, c| {
        let drawn = f.lines("two ways");
        let forks_at = |at| gaps(&f.board, &drawn, f.them, Some(at)).len() >= 2;
        f.is_on(c[0], f.them, 1) && f.board.empty_squares().any(forks_at) && !f.can_fork(&f.after)
    }),
    ("threatens to complete *; B must block, and has no time to make two ways to win.", |f, c| {
        f.forces(c[0]) && f.can_fork(&f.board) && gaps(&f.blocked(), &f.all, f.them, None).len() < 2
    }),
    ("threatens to complete *, so B must block.", |f, c| f.forces(c[0])),
    ("builds two of A's lines at once: * and *.", |f, c| {
        c[0] != c[1] && f.is_on(c[0], f.us, 1) && f.is_on(c[1], f.us, 1)
    }),
    ("does two jobs: it builds on * for A, and gets in B's way in *.", |f, c| {
        f.is_on(c[0], f.us, 1) && f.is_on(c[1], f.them, 1)
    }),
    ("does two jobs in *: it builds A's line, and gets in B's way.", |f, c| {
        f.is_on(c[0], f.us, 1) && f.is_on(c[0], f.them, 1)
    }),
    ("gets in B's way in *, before that line can grow.", |f, c| f.is_on(c[0], f.them, 1)),
    ("builds on *, where A still has room for a line.", |f, c| f.is_on(c[0], f.us, 0)),
    (
        "is on * lines that are still open to A; the more open lines, the more ways to win.",
        |f, c| c[0] == f.open_lines(f.us).len().to_string(),
    ),
    (
        "is the only safe start; then copy each move of O on the opposite side of the centre.",
        |f, _| f.losses + 1 == 9 && mirroring_is_safe(f.after),
    ),
    (
        "copies O's move on the opposite side of the centre; if X keeps copying, X never makes the first line.",
        |f, _| f.board.get(opposite(f.square)) == Some(Mark::O) && mirroring_is_safe(f.after),
    ),
    (
        "uses up a square that was safe for B, and leaves the one where B would complete *.",
        |f, c| {
            !gaps(&f.board, &f.all, f.them, None).contains(&f.square)
                && !gaps(&f.after, &f.lines(c[0]), f.them, None).is_empty()
        },
    ),
    (
        "can never be part of a line for A, because every line through it already has an B.",
        |f, _| f.open_lines(f.us).is_empty(),
    ),
    (
        "is on only one line that A could complete: *; squares on few lines are the safest.",
        |f, c| f.open_lines(f.us) == f.lines(c[0]),
    ),
    ("keeps A's marks apart: it puts no two of them in a line that A could complete.", |f, _| {
        f.open_lines(f.us)
            .iter()
            .all(|line| line.squares().all(|square| f.board.get(square).is_none()))
    }),
    ("makes no line for A; whoever runs out of safe squares first loses.", |f, _| {
        f.after.outcome().is_none()
    }),
];

struct Facts {
    hint: Hint,
    board: Board,
    square: Square,
    after: Board,
    us: Mark,
    them: Mark,
    value: Value,
    losses: usize,
    all: Vec<Line>,
    /// Every line that has a name that the hint has used so far.
    named: std::cell::RefCell<Vec<Vec<Line>>>,
}

impl Facts {
    fn of(board: Board) -> Self {
        let hint = hint_on(&board);
        let analysis = solved(board);
        assert_eq!(analysis.value(hint.square), analysis.best_value());
        Self {
            board,
            square: hint.square,
            after: board.play(hint.square).unwrap(),
            us: board.turn(),
            them: board.turn().other(),
            value: analysis.best_value().unwrap(),
            losses: analysis.iter().filter(|(_, value)| value.is_loss()).count(),
            all: board.variant().lines().collect(),
            named: Vec::new().into(),
            hint,
        }
    }

    /// Those of the drawn lines that `name` speaks of.
    fn lines(&self, name: &str) -> Vec<Line> {
        let drawn: Vec<Line> =
            self.hint.drawing().lines.into_iter().map(|(_, line)| line).collect();
        let slant = |line: &Line| {
            let first = line.first();
            let last = line.last();
            (first.row() != last.row() && first.column() != last.column())
                .then_some(first.column() < last.column())
        };
        let first_slant = drawn.iter().find_map(slant);
        let is_named = |line: &Line| match name {
            "two ways" => true,
            "the diagonal" => slant(line).is_some() && slant(line) == first_slant,
            "the other diagonal" => slant(line).is_some() && slant(line) != first_slant,
            _ => {
                line.squares().all(|own| name == format!("row {}", own.row()))
                    || line.squares().all(|own| name == format!("column {}", own.column()))
            }
        };
        let lines: Vec<Line> = drawn.iter().copied().filter(is_named).collect();
        assert!(!lines.is_empty(), "no line is called {name}");
        self.named.borrow_mut().push(lines.clone());
        lines
    }

    fn completes(&self, name: &str, mark: Mark) -> bool {
        gaps(&self.board, &self.lines(name), mark, None).contains(&self.square)
    }

    fn forces(&self, name: &str) -> bool {
        !gaps(&self.after, &self.lines(name), self.us, None).is_empty()
            && gaps(&self.after, &self.all, self.them, None).is_empty()
    }

    fn blocked(&self) -> Board {
        self.after
            .play(gaps(&self.after, &self.all, self.us, None)[0])
            .unwrap()
    }

    /// Whether `mark` on the square `at` makes what `words` say.
    fn forks(&self, board: &Board, mark: Mark, at: Square, words: &str) -> bool {
        let made = |name: &str| gaps(board, &self.lines(name), mark, Some(at));
        if let Some(name) = words.strip_prefix("three in a row with both ends open, in ") {
            let apart = |a: Square, b: Square| {
                a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column()))
            };
            return matches!(made(name)[..], [a, b] if apart(a, b) == 4);
        }
        let (first, second) = words
            .strip_prefix("two ways to win, in ")
            .unwrap()
            .split_once(" and in ")
            .unwrap();
        let first = made(first);
        let second = made(second);
        first.iter().any(|a| second.iter().any(|b| a != b))
    }

    fn can_fork(&self, board: &Board) -> bool {
        board
            .empty_squares()
            .any(|at| gaps(board, &self.all, self.them, Some(at)).len() >= 2)
    }

    fn open_lines(&self, mark: Mark) -> Vec<Line> {
        let is_open = |line: &Line| {
            line.squares()
                .all(|square| self.board.get(square) != Some(mark.other()))
        };
        self.all
            .iter()
            .copied()
            .filter(|line| line.contains(self.square) && is_open(line))
            .collect()
    }

    /// Whether the hinted square is on such a line that is open to `mark`, with at least `marks`.
    fn is_on(&self, name: &str, mark: Mark, marks: usize) -> bool {
        let has_marks = |line: &Line| {
            line.squares().filter_map(|square| self.board.get(square)).count() >= marks
        };
        self.lines(name)
            .iter()
            .any(|line| self.open_lines(mark).contains(line) && has_marks(line))
    }

    /// Checks the claim that `text` begins with. Returns its pattern, and the rest of `text`.
    fn check<'a>(&self, claims: &[Sentence], text: &'a str) -> (&'static str, &'a str) {
        for &(pattern, is_true) in claims {
            let filled = pattern.split_inclusive([' ', '\'', ',', '.', ':', ';']).map(|word| {
                match word.split_at(1) {
                    ("A", rest) if rest.len() == 1 => format!("{}{rest}", self.us),
                    ("B", rest) if rest.len() == 1 => format!("{}{rest}", self.them),
                    _ => word.to_owned(),
                }
            });
            if let Some((found, rest)) = captures(&filled.collect::<String>(), text) {
                assert!(is_true(self, &found), "false: {text} {:?}", self.board);
                return (pattern, rest.trim_start());
            }
        }
        panic!("unchecked: {text}");
    }
}

fn opposite(square: Square) -> Square {
    Square::new(4 - square.row(), 4 - square.column())
}

/// Whatever O plays, X can answer opposite, and does not lose by it.
fn mirroring_is_safe(board: Board) -> bool {
    board.outcome() != Some(Outcome::Win(Mark::O))
        && board.empty_squares().all(|square| match board.play(square) {
            Ok(next) if next.outcome().is_none() => {
                next.play(opposite(square)).is_ok_and(mirroring_is_safe)
            }
            _ => true,
        })
}

/// What stands for each `*` of `pattern` at the start of `text`, and what is left after it.
fn captures<'a>(pattern: &str, text: &'a str) -> Option<(Vec<&'a str>, &'a str)> {
    let mut parts = pattern.split('*');
    let mut rest = text.strip_prefix(parts.next()?)?;
    let mut found = Vec::new();
    for part in parts {
        let (capture, after) =
            rest.split_once(part).filter(|(capture, _)| !capture.contains('.'))?;
        found.push(capture);
        rest = after;
    }
    Some((found, rest))
}

#[test]
fn every_claim_of_every_hint_is_true_and_every_kind_occurs() {
    let text = Text::english();
    let mut unseen: BTreeSet<&str> = REASONS.iter().map(|claim| claim.0).collect();
    for board in positions() {
        let facts = Facts::of(board);
        let words = text.hint(&facts.hint);
        let square = format!("Row {}, column {} ", facts.square.row(), facts.square.column());
        let (reason, rest) = facts.check(REASONS, words.strip_prefix(&square).unwrap());
        unseen.remove(reason);
        assert_eq!(rest, "", "one sentence is all");
        check_brevity(&words);

        let drawn: Vec<Line> =
            facts.hint.drawing().lines.into_iter().map(|(_, line)| line).collect();
        let named = facts.named.borrow();
        assert!(
            reason.starts_with("is on") || drawn.iter().all(|line| named.concat().contains(line)),
            "{words}"
        );

        // After the last square, the other player has no turn to be blocked.
        let must_block = facts.after.outcome() != Some(Outcome::Draw)
            && !gaps(&board, &facts.all, facts.them, None).is_empty();
        match board.variant().goal() {
            Goal::MakeLine if must_block => assert!(
                ["wins", "blocks B", "makes *"]
                    .iter()
                    .any(|verb| reason.starts_with(verb)),
                "{words}"
            ),
            Goal::MakeLine => {}
            Goal::AvoidLine => assert!(!words.contains("block"), "{words}"),
        }
    }
    assert_eq!(unseen, BTreeSet::new());
}

#[test]
fn a_hint_gives_the_idea_of_its_position() {
    for (position, idea) in [
        ("classic:", "Row 2, column 2 is on 4 lines that are still open to X;"),
        ("1,1 2,2 3,3", "X must block, and has no time to make two ways to win."),
        ("1,1 2,2 3,3 1,3", "Row 3, column 1 makes two ways to win, in "),
        ("OX./.X./.O.", "Row 3, column 1 takes the square where O could make two ways to win, in "),
        ("5x5: 3,3 2,2 3,4 3,5", "Row 2, column 4 builds two of X's lines at once: "),
        (
            "5x5: 2,1 2,2 4,3",
            "Row 3, column 3 does two jobs: it builds on the diagonal for O, and gets in X's way in column 3.",
        ),
        ("misere:", "copy each move of O on the opposite side"),
        ("misere: 2,2", "squares on few lines are the safest."),
        ("misere: 2,2 1,1", "Row 3, column 3 copies O's move"),
    ] {
        let words = Text::english().hint(&hint_on(&game(position).board()));
        assert!(words.contains(idea), "{position}: {words}");
    }
}
