use std::collections::BTreeSet;

use super::proofs::check_proof;
use super::*;
use crate::game::Person;

fn facing(computer: Option<Mark>) -> Option<Person> {
    computer.map(|mark| Person { mark: mark.other(), first_move: 1 })
}

fn review_of(game: &Game, computer: Option<Mark>) -> Option<Review> {
    shared_cache().run_blocking(|analyst| review(game, facing(computer), analyst))
}

fn seeded_games() -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(5);
    // Small games are quick, and it takes many to see each way that one can end.
    let boards = [Variant::ALL, &Variant::ALL[..2], &Variant::ALL[..2]].concat();
    boards.into_iter().cycle().take(320).map(move |variant| {
        let mut game = Game::new(variant);
        while game.board().outcome().is_none() {
            game.play(rng.choice(game.board().empty_squares().collect::<Vec<_>>()).unwrap())
                .unwrap();
        }
        game
    })
}

#[test]
fn the_review_speaks_to_a_person_after_a_loss_a_win_and_a_draw() {
    let cases = [
        (
            "1,1 2,2 3,3 1,3 3,1 2,1 3,2",
            None,
            "O lost the game at move 4. It let X make two ways to win. Row 1, column 2 was safe.",
        ),
        (
            "1,1 2,2 3,3 1,3 3,1 2,1 3,2",
            Some(Mark::X),
            "Your move 4 lost the game. It let X make two ways to win. Row 1, column 2 was safe.",
        ),
        (
            "1,2 2,1 1,3 1,1 2,3 3,1",
            None,
            "At move 5, X did not block column 1. Move 3 had already lost the game.",
        ),
        (
            "1,1 2,2 1,2 3,3 1,3",
            Some(Mark::X),
            "At move 4, you did not block row 1. Row 1, column 3 was safe.",
        ),
        ("1,3 3,3 3,1 3,2 2,2", Some(Mark::O), "You saw the line that the computer left open."),
        (
            "1,1 2,2 3,3 1,3 3,1 2,1 3,2",
            Some(Mark::O),
            "You made two ways to win, and the computer could not block both.",
        ),
        (
            "1,1 2,1 1,2 2,2 3,3 2,3",
            None,
            "At move 5, X did not block row 2. Row 1, column 3 would have won.",
        ),
        (
            "misere: 2,2 1,1 1,2 3,3 3,2",
            None,
            "X lost the game at move 3. It let O use up the safe squares. Row 3, column 3 was safe.",
        ),
        ("XXX/OO./...", None, "The game was already lost for O on the pasted board."),
        (
            "1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1",
            None,
            "Nobody slipped. When both sides play well, it is a draw.",
        ),
        (
            "1,1 1,2 2,2 2,1 1,3 3,3 3,2 3,1 2,3",
            None,
            "X missed a win at move 7. Row 3, column 1 would have completed a line.",
        ),
        (
            "1,1 1,2 2,2 2,1 1,3 3,3 3,2 3,1 2,3",
            Some(Mark::X),
            "Your move 2 was a losing move. It let X make two ways to win. Row 2, column 2 was safe.",
        ),
        (
            "5x5: 2,1 2,2 4,3 2,4 2,3 4,4 3,3 1,3 5,3",
            None,
            "O lost the game at move 4. It gave X three in a row with both ends open. Row 3, column 3 was safe.",
        ),
    ];
    for (text, computer, expected) in cases {
        assert_eq!(
            Text::english().review(&review_of(&game(text), computer).unwrap(), facing(computer)),
            expected
        );
    }
    assert!(review_of(&game("1,1 1,2"), None).is_none());
}

#[test]
fn grades_agree_with_minimax() {
    let mut minimax = Minimax::default();
    let mut seen = Vec::new();
    let sign = |value: Value| value.cmp(&Value::Draw) as i8;
    for game in seeded_games() {
        for Graded { mv, grade, .. } in
            shared_cache().run_blocking(|analyst| grades(&game, analyst))
        {
            let best = true_best(&mut minimax, mv.board());
            let got = true_value(&mut minimax, mv.board(), mv.square);
            let expected = match (sign(best), sign(got)) {
                (best, got) if best == got => Grade::Ok,
                (_, 0) => Grade::MissedWin,
                _ => Grade::Losing,
            };
            assert_eq!(grade, expected, "{mv:?}");
            seen.push(grade);
        }
    }
    assert!(
        [Grade::Ok, Grade::MissedWin, Grade::Losing]
            .iter()
            .all(|grade| seen.contains(grade))
    );
}

#[test]
fn the_review_names_the_right_move_and_proves_it() {
    let mut minimax = Minimax::default();
    let mut seen = [0; 4];
    let text = Text::english();
    let mut reasons = BTreeSet::new();
    for (game, computer) in
        seeded_games().zip([None, Some(Mark::X), Some(Mark::O)].into_iter().cycle())
    {
        let values: Vec<(Value, Value)> = (game.played().iter())
            .map(|mv| {
                (
                    true_best(&mut minimax, mv.board()),
                    true_value(&mut minimax, mv.board(), mv.square),
                )
            })
            .collect();
        let review = review_of(&game, computer).unwrap();
        let words = text.review(&review, facing(computer));
        check_brevity(&words);
        let Some(mistake) = review.mistake() else {
            assert!(values.iter().all(|&pair| pair == (Value::Draw, Value::Draw)), "{game:?}");
            continue;
        };
        let mv = mistake.mv;
        let proof = mistake.proof.as_ref().unwrap();
        check_proof(&mut minimax, &text, proof);
        let (best, got) = values[mv.number() - 1];
        assert!(got < best, "{words} {game:?}");
        assert_eq!(true_value(&mut minimax, mv.board(), mistake.better.unwrap().square), best);

        let lost_for_good_at = |number: usize| {
            let mut from_then_on = values[number - 1..].iter().step_by(2);
            !values[number - 1].0.is_loss() && from_then_on.all(|(_, got)| got.is_loss())
        };
        let outcome = game.board().outcome().unwrap();
        let has_lost = outcome == Outcome::Win(mv.mark().other());
        let (kind, is_right) = match mistake.blame {
            Blame::DidNotBlock { line, lost_at } if has_lost => {
                let is_the_line = game.board().completed_lines().any(|own| own == line);
                (0, is_the_line && lost_for_good_at(lost_at.unwrap_or(mv.number())))
            }
            Blame::LostTheGame => (1, has_lost && lost_for_good_at(mv.number())),
            Blame::Graded(Grade::MissedWin) => (2, outcome == Outcome::Draw && got == Value::Draw),
            _ => (3, outcome == Outcome::Draw && computer == Some(mv.mark().other())),
        };
        assert!(is_right, "{words} {game:?}");
        assert_eq!(kind == 0, could_have_blocked(&game), "{words} {game:?}");
        seen[kind] += 1;

        let is_punished = matches!(review, Review::Punished(..));
        assert_eq!(is_punished, has_lost && computer == Some(mv.mark()));
        reasons.insert(check_pattern(&words, if is_punished { &game } else { &proof.sequence }));
    }
    assert!(seen.iter().all(|&count| count > 2), "{seen:?}");
    assert_eq!(reasons.len(), PATTERNS.len(), "{reasons:?}");
}

/// Whether the winner had just one square to win on, before the loser's last move.
fn could_have_blocked(game: &Game) -> bool {
    let [.., losers, winners] = game.played() else { return false };
    let variant = game.board().variant();
    let all: Vec<_> = variant.lines().collect();
    variant.goal() == Goal::MakeLine
        && gaps(&losers.board(), &all, winners.mark(), None) == [winners.square]
}

const PATTERNS: [&str; 11] = [
    "did not block",
    "a line to complete",
    "completed a line",
    "left open",
    "two ways to win",
    "both ends open",
    "use up the safe squares",
    "no safe square",
    "It made three in a row",
    "walked into one",
    "would have won",
];

/// Panics unless `game` ends in the way that `words` name. Returns that name.
fn check_pattern(words: &str, game: &Game) -> &'static str {
    let named = PATTERNS.into_iter().find(|name| words.contains(name)).expect(words);
    let last = game.played().last().unwrap();
    let all = game.board().variant().lines().collect::<Vec<_>>();
    let ways_to_win =
        || gaps(&game.played().iter().nth_back(1).unwrap().board(), &all, last.mark(), None);
    let was_forced =
        crate::testing::successors(last.board()).all(|end| end.completed_lines().next().is_some());
    let is_in_line = |a: &Square, b: &Square| {
        let apart = [a.row().abs_diff(b.row()), a.column().abs_diff(b.column())];
        matches!(apart, [0 | 4, 4] | [4, 0])
    };
    let is_true = match named {
        "did not block" => game.played().len() == 2 && ways_to_win() == [last.square],
        "a line to complete" => game.played().len() == 2 && !ways_to_win().is_empty(),
        "completed a line" => game.played().len() == 1,
        "left open" => ways_to_win().contains(&last.square),
        "two ways to win" => ways_to_win().len() >= 2,
        "both ends open" => ways_to_win()
            .iter()
            .any(|a| ways_to_win().iter().any(|b| is_in_line(a, b))),
        "use up the safe squares" | "no safe square" => was_forced,
        "would have won" => game.board().variant().goal() == Goal::AvoidLine,
        _ => !was_forced,
    };
    assert!(is_true, "{words} {game:?}");
    named
}
