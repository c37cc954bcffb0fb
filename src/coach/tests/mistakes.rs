//! Every loss has a move to look at, and every graded move has a reason and a better square.

use std::collections::BTreeSet;

use super::claims::Try;
use super::ultimate::{check_fault, check_proof};
use super::*;
use crate::game::{Move, Person};
use crate::opponent::Level::{Easy, Hard, Medium};
use crate::testing::ultimate_game;
use crate::testing::ultimate_games::{DRAW, SLIPPED_AWAY};

const PERSON_AS_X: Option<Person> = Some(Person { mark: Mark::X, first_move: 1 });

fn review_of(game: &Game, person: Option<Person>) -> Review {
    shared_cache()
        .run_blocking(|analyst| review(game, person, analyst))
        .unwrap()
}

/// Panics unless all that is said of a `mistake` on Ultimate is true. Returns its kind of reason.
fn check_mistake(text: &Text, mistake: &Mistake) -> &'static str {
    let cache = shared_cache();
    let words = text.mistake(mistake, None);
    check_brevity(&words);
    let Move { before, square, .. } = mistake.mv;
    let worths = cache.known(&before).unwrap();
    let played = worths.worth(square).unwrap();
    let better = mistake.better.unwrap();
    assert!(worths.worth(better.square) == worths.best() && better.worth > played);
    if words.contains("lost the game at") || words.contains("a losing move") {
        assert!(played.is_loss() && better.worth.proved().is_some(), "{words}");
    }
    if words.contains("would have won") || words.contains("missed a win") {
        assert!(better.worth.is_win(), "{words}");
    }
    if let Some(proof) = &mistake.proof {
        check_proof(text, &cache, proof);
    }
    let played = Try::new(before, square);
    if let Blame::DidNotBlock { line, .. } = mistake.blame {
        let winning = played.replies().find(|reply| reply.wins()).unwrap();
        assert!(line.contains(winning.square) && before.play(winning.square).is_ok());
        return "did not block";
    }
    check_fault(&words, played, Try::new(before, better.square))
}

#[test]
fn on_ultimate_each_loser_gets_a_move_and_each_graded_move_a_reason_and_a_better_square() {
    let text = Text::english();
    let mut told = BTreeSet::new();
    for (seed, levels) in (0..6).zip([[Hard, Hard], [Hard, Easy], [Medium, Hard]].iter().cycle()) {
        let game = ultimate_game(*levels, seed);
        let review = review_of(&game, None);
        check_brevity(&text.review(&review, None));
        if let Some(Outcome::Win(winner)) = game.position().outcome() {
            assert_eq!(review.mistake().unwrap().mv.mark(), winner.other());
        }
        let mistakes = shared_cache().run_blocking(|analyst| mistakes(&game, analyst));
        let graded = shared_cache().run_blocking(|analyst| grades(&game, analyst));
        let graded = graded.iter().filter(|own| own.grade != Grade::Ok).map(|own| own.mv);
        assert!(graded.eq(mistakes.iter().map(|mistake| mistake.mv)));
        for mistake in mistakes.iter().chain(review.mistake()) {
            told.insert(check_mistake(&text, mistake));
        }
    }
    assert!(told.is_superset(&["allowed", "lacked", "paid"].into()), "{told:?}");
}

#[test]
fn a_loss_with_no_graded_move_names_the_costliest() {
    let game = game(SLIPPED_AWAY);
    let mistakes = shared_cache().run_blocking(|analyst| mistakes(&game, analyst));
    assert!(mistakes.iter().all(|mistake| mistake.mv.mark() == Mark::O));
    let review = review_of(&game, PERSON_AS_X);
    let text = Text::english();
    let number = review.mistake().unwrap().mv.number();
    assert_eq!(
        text.review(&review, PERSON_AS_X),
        format!("The game slipped away a little at a time. Move {number} cost the most.")
    );
    assert_ne!(check_mistake(&text, review.mistake().unwrap()), "vague");
}

#[test]
fn on_ultimate_only_the_one_line_that_could_win_counts_as_not_blocked() {
    let two_ways = "ultimate: 8,8 5,4 5,2 5,6 4,7 3,1 9,2 8,4 4,3 3,9 9,9 8,7 6,1 7,2 1,4 2,1 7,6 3,7 \
                    9,3 9,7 8,3 4,9 1,8 2,4 5,7 3,8 8,5 5,5 7,3 6,9 8,9 6,8 7,4 2,2 9,6 9,8";
    let last = *game(two_ways).played().last().unwrap();
    assert!(crate::analysis::tactics::unblocked_threat(last.before, last.square).is_none());
}

#[test]
fn the_review_of_a_draw_against_the_computer_is_of_your_own_mistake() {
    let said = |person| Text::english().review(&review_of(&game(DRAW), person), person);
    assert!(said(None).starts_with("O missed a win at move 42."));
    assert_eq!(
        said(PERSON_AS_X),
        "Your move 37 was a losing move. Row 1, column 7 was safe. X saves the top right board, by blocking O."
    );
}

#[test]
fn a_second_try_is_set_against_the_move_that_it_replaces() {
    let opening = game(DRAW).opening(30);
    let worths = shared_cache().run_blocking(|analyst| analyst.analyze(opening.position()));
    let tries = || {
        worths.iter().map(|(square, worth)| {
            let mut retry = opening.clone();
            retry.play(square).unwrap();
            (retry.played()[30], worth.chances())
        })
    };
    let mut told = BTreeSet::new();
    for ((old, had), (new, has)) in tries().flat_map(|old| tries().map(move |new| (old, new))) {
        let verdict = shared_cache().run_blocking(|analyst| verdict(new, Some(old), analyst));
        let is_short_of_best = worths.cost(new.square) >= 5;
        let (kind, rest) = if has >= had + 5 {
            ("better", format!("go up from {had}% to {has}%."))
        } else if has + 5 <= had {
            ("worse", format!("go down from {had}% to {has}%."))
        } else {
            ("about the same", format!("are {has}%, and were {had}%."))
        };
        let still = if kind == "better" && is_short_of_best {
            " There is an even better move."
        } else {
            ""
        };
        let expected = format!("That looks {kind}: your chances {rest}{still}");
        assert_eq!(Text::english().verdict(&verdict), expected);
        assert!(verdict.falls_short || !is_short_of_best);
        told.insert((kind, still));
    }
    assert_eq!(told.len(), 4, "{told:?}");
}

#[test]
fn a_slip_says_what_it_allowed_and_keeps_the_winning_square_a_secret() {
    let text = Text::english();
    let mut told = BTreeSet::new();
    for board in positions().into_iter().step_by(7) {
        let analysis = solved(board);
        let Some((square, value)) = analysis.iter().filter(|(_, value)| !value.is_win()).last()
        else {
            continue;
        };
        let mut puzzle = Game::starting_at(board).as_puzzle();
        puzzle.play(square).unwrap();
        let person = Person { mark: board.turn(), first_move: 1 };
        let slip = shared_cache().run_blocking(|analyst| slip(&puzzle, person, analyst));
        assert_eq!(slip.is_some(), analysis.best_value().unwrap().is_win());
        let Some(slip) = slip else { continue };
        let words = text.slip(&slip);
        check_brevity(&words);
        assert_eq!(words.ends_with("hold the draw."), value == Value::Draw, "{words}");
        if let Allowed::Block(line) = slip.allowed {
            let after = puzzle.board();
            let [gap] = gaps(&after, &[line], board.turn(), None)[..] else { panic!("{words}") };
            assert_eq!(solved(after).value(gap), Some(Value::Draw));
        }
        let all: Vec<_> = board.variant().lines().collect();
        let has_no_threat = gaps(&puzzle.board(), &all, board.turn(), None).is_empty();
        assert!(slip.allowed != Allowed::Time || has_no_threat, "{words}");
        told.insert(format!("{:?}", std::mem::discriminant(&slip.allowed)));
    }
    assert_eq!(told.len(), 4);
}
