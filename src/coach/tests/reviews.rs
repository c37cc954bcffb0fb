use super::*;
use crate::game::Person;

fn facing(computer: Option<Mark>) -> Option<Person> {
    computer.map(|mark| Person { mark: mark.other(), first_move: 1 })
}

fn review_of(game: &Game, computer: Option<Mark>) -> Option<Review> {
    AnalysisCache::default().now(|analyst| review(game, facing(computer), analyst))
}

fn seeded_games() -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(5);
    Variant::ALL.iter().cycle().take(160).map(move |&variant| {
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
            "1,3 3,3 3,1 3,2 2,2",
            None,
            "O lost the game at move 2 (row 3, column 3). Row 2, column 2 was safe.",
        ),
        (
            "1,3 3,3 3,1 3,2 2,2",
            Some(Mark::X),
            "Your move 2 (row 3, column 3) lost the game. Row 2, column 2 was safe.",
        ),
        (
            "1,3 3,3 3,1 3,2 2,2",
            Some(Mark::O),
            "Your move 3 (row 3, column 1) settled it: from there on, the computer could not stop you.",
        ),
        (
            "1,1 2,2 1,2 3,3 1,3",
            Some(Mark::O),
            "Your move 5 (row 1, column 3) settled it: you saw the line that the computer left open.",
        ),
        (
            "1,1 2,1 1,2 2,2 3,3 2,3",
            None,
            "X lost the game at move 5 (row 3, column 3). Row 1, column 3 would have won.",
        ),
        (
            "misere: 2,2 1,1 1,2 3,3 3,2",
            None,
            "X lost the game at move 3 (row 1, column 2). Row 3, column 3 was safe.",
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
            "X missed a win at move 7 (row 3, column 2). Row 3, column 1 would have won. \
             Twice X could have completed a line at once: look for that first.",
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
    let (mut minimax, mut seen) = (Minimax::default(), Vec::new());
    let sign = |value: Value| value.cmp(&Value::Draw) as i8;
    for game in seeded_games() {
        for (mv, grade) in AnalysisCache::default().now(|analyst| grades(&game, analyst)) {
            let (best, got) = (
                true_best(&mut minimax, mv.before),
                true_value(&mut minimax, mv.before, mv.square),
            );
            let expected = match (sign(best), sign(got)) {
                (best, got) if best == got => Grade::Ok,
                (_, 0) => Grade::MissedWin,
                _ => Grade::Losing,
            };
            assert_eq!(grade, expected, "{mv:?}");
            seen.push(grade);
        }
    }
    assert!([Grade::Ok, Grade::MissedWin, Grade::Losing].iter().all(|grade| seen.contains(grade)));
}

#[test]
fn the_review_names_the_right_move_and_proves_it() {
    let (mut minimax, mut seen) = (Minimax::default(), [0; 3]);
    for (game, computer) in
        seeded_games().zip([None, Some(Mark::X), Some(Mark::O)].into_iter().cycle())
    {
        let values: Vec<(Value, Value)> = (game.played().iter())
            .map(|mv| {
                (true_best(&mut minimax, mv.before), true_value(&mut minimax, mv.before, mv.square))
            })
            .collect();
        let Some(Review::KeyMove { mv, finding, sequence }) = review_of(&game, computer) else {
            assert!(values.iter().all(|&pair| pair == (Value::Draw, Value::Draw)), "{game:?}");
            continue;
        };
        check_sequence(&mut minimax, &sequence);
        let index = mv.number() - 1;
        let ((best, got), mark) = (values[index], mv.mark());
        let mut from_then_on = values[index..].iter().step_by(2);
        let (kind, is_right, outcome) = match finding {
            Finding::Lost { could_win, .. } => {
                let is_for_good = from_then_on.all(|(_, got)| got.is_loss());
                (
                    0,
                    !best.is_loss() && could_win == best.is_win() && is_for_good,
                    Outcome::Win(mark.other()),
                )
            }
            Finding::MissedWin { .. } => (1, best.is_win() && got == Value::Draw, Outcome::Draw),
            Finding::Slipped => panic!("this is no puzzle"),
            Finding::Settled => {
                let is_for_good = from_then_on.all(|(_, got)| got.is_win());
                (
                    2,
                    is_for_good && !values[index - 1].0.is_loss() && computer == Some(mark.other()),
                    Outcome::Win(mark),
                )
            }
        };
        assert!(is_right && game.board().outcome() == Some(outcome), "{finding:?} {game:?}");
        if let Some(better) = finding.better() {
            assert_eq!(true_value(&mut minimax, mv.before, better), best);
        }
        seen[kind] += 1;
    }
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}
