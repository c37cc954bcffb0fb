//! What the coach says of Ultimate is true, tells moves apart, and hides no price.

use std::collections::BTreeSet;

use super::claims::{self, ASIDES, MERITS, PRICES, Try, check, moves};
use super::*;
use crate::analysis::worth::{MoveWorths, Worth};
use crate::coach::ultimate::Comparison;
use crate::opponent::Level::{Easy, Hard, Medium};
use crate::rules::Position;
use crate::rules::ultimate::Ultimate;
use crate::testing::ultimate_game;

fn boards(games: u64) -> impl Iterator<Item = Ultimate> {
    let all = (0..games).flat_map(|seed| ultimate_game([Medium; 2], seed).played().to_vec());
    all.map(|mv| *mv.before.ultimate().unwrap())
}

/// It could be a best move: it neither misses a win at once nor needlessly allows one.
fn is_sound(mv: &Try) -> bool {
    let loses = |mv: Try| mv.replies().any(Try::wins);
    mv.wins() || (!moves(mv.before).any(Try::wins) && (!loses(*mv) || moves(mv.before).all(loses)))
}

/// Made-up worths, by which `best` is the best move and a few others are far worse. With these, any
/// sound move can be hinted, and no search is needed.
fn worths_favouring(best: Try, rng: &mut Rng) -> MoveWorths {
    let mut worth = |mv: Try| match rng.choice([58, 52, 52, 40]) {
        Some(chances) if mv.square != best.square => Worth::Estimated(chances),
        _ => Worth::Estimated(60),
    };
    moves(best.before).map(|mv| (mv.square, worth(mv))).collect()
}

/// Panics unless every sentence of a hint is true, and it leaves out nothing that it must say.
/// Returns the kinds of its sentences.
fn check_hint(words: &str, mv: Try, worths: &MoveWorths) -> Vec<&'static str> {
    check_brevity(words);
    let costing = |costs: std::ops::Range<u8>| {
        moves(mv.before).filter(move |other| costs.contains(&worths.cost(other.square)))
    };
    let merits = claims::merits(words);
    for worse in costing(15..101) {
        let is_as_true = merits.iter().all(|merit| merit.is_true_of(worse));
        assert!(merits.is_empty() || !is_as_true, "{words} {mv:?} {worse:?}");
    }
    let price = words.split(". ").find(|sentence| sentence.starts_with("But "));
    let says = |part| price.is_some_and(|price| price.contains(part));
    assert_eq!(says("free choice"), mv.frees(), "{words} {mv:?}");
    assert_eq!(says(" and can "), mv.gives_any(), "{words} {mv:?}");
    let takes_and_goes_on = |other: Try| other.takes_any() && other.after.outcome().is_none();
    let passes_up_a_board = !mv.takes_any() && moves(mv.before).any(takes_and_goes_on);
    assert_eq!(words.contains("Taking "), passes_up_a_board, "{words} {mv:?}");

    let check_one = |sentence: &str| match (sentence.contains("as good"), costing(0..5).count()) {
        (false, _) => check(sentence, mv),
        (true, 2) if sentence.starts_with("Another move") => "as good",
        (true, 3..) if sentence.starts_with("Other moves") => "as good",
        (true, _) => panic!("{words} {worths:?}"),
    };
    words.split(". ").skip(1).map(check_one).collect()
}

#[test]
fn every_hint_is_true_of_its_move_and_of_no_mistake_and_every_kind_of_sentence_occurs() {
    let text = Text::english();
    let mut rng = Rng::with_seed(1);
    let mut told = BTreeSet::new();
    for board in boards(60) {
        let sound: Vec<Try> = moves(board).filter(is_sound).collect();
        let mv = rng.choice(sound).unwrap();
        let worths = worths_favouring(mv, &mut rng);
        let hint = Hint {
            board: Position::Ultimate(board),
            square: mv.square,
            worth: Worth::Proved(Value::Draw),
            reason: Reason::Ultimate(Account::of_hint(&board, mv.square, &worths)),
            proof: None,
        };
        told.extend(check_hint(&text.hint(&hint), mv, &worths));
        for (mark, line) in hint.drawing().lines {
            assert!(line.squares().all(|own| board.get(own) != Some(mark.other())));
        }
    }
    assert_eq!(told.len(), MERITS.len() + PRICES.len() + ASIDES.len() + 1, "{told:?}");
}

/// Panics unless `words` say what is true of one of the two moves and not of the other. Returns
/// the way in which they do it.
pub(super) fn check_fault(words: &str, played: Try, better: Try) -> &'static str {
    let last = words.rsplit(". ").next().unwrap();
    let merit = claims::merits(last).pop();
    if let Some((_, rest)) = words.split_once("It allows a reply at row ") {
        let digit = |index: usize| usize::from(rest.as_bytes()[index] - b'0');
        let square = Square::new(digit(0), digit("1, column ".len()));
        check(last, Try::new(Position::Ultimate(played.after), square));
        assert!(!better.replies().any(|reply| merit.unwrap().is_true_of(reply)), "{words}");
        "allowed"
    } else if let Some(merit) = merit {
        check(last, better);
        assert!(!merit.is_true_of(played), "{words} {played:?}");
        "lacked"
    } else if let Some(price) = claims::Said::read(last, PRICES) {
        check(last, played);
        assert!(!price.is_true_of(better), "{words} {better:?}");
        assert_eq!(words.contains("to a closed board"), played.frees());
        "paid"
    } else {
        assert!(last.starts_with(&format!("Row {}, ", better.square.row())), "{words}");
        "vague"
    }
}

#[test]
fn every_fault_tells_its_move_from_the_better_one_and_every_kind_occurs() {
    let text = Text::english();
    let mut rng = Rng::with_seed(2);
    let mut told = BTreeSet::new();
    for board in boards(30) {
        let mut all: Vec<Try> = moves(board).collect();
        rng.shuffle(&mut all);
        let [played, .., better] = all[..] else { continue };
        let reply = rng.choice(played.after.legal_moves());
        let comparison = Comparison { played: played.square, better: better.square, reply };
        for fault in Fault::all(&board, comparison) {
            told.insert(check_fault(&text.fault(fault, board.turn()), played, better));
        }
    }
    assert_eq!(told, BTreeSet::from(["allowed", "lacked", "paid"]));
}

/// Panics unless it ends as its first move's value says, and each step is best play and told truly.
pub(super) fn check_proof(text: &Text, cache: &AnalysisCache, proof: &Proof) {
    let first = proof.first_move();
    let values = |board| cache.run_blocking(|analyst| analyst.analyze(board));
    let value = values(first.before)
        .worth(first.square)
        .and_then(Worth::proved)
        .unwrap();
    let winner = if value.is_win() { first.mark() } else { first.mark().other() };
    assert_eq!(Some(proof.sequence.played().len()), value.plies().map(usize::from));
    assert_eq!(proof.sequence.position().outcome(), Some(Outcome::Win(winner)));
    for step in &proof.steps[1..] {
        let (mv, _) = step.event.unwrap();
        // A proof may pass through a position that Values cannot settle by itself.
        if values(mv.before).is_exact() {
            assert_eq!(values(mv.before).worth(mv.square), values(mv.before).best());
        }
        let words = text.step(proof, step);
        for sentence in words.split(". ").filter(|own| !own.contains("no better move")) {
            check(sentence, Try::new(mv.before, mv.square));
        }
    }
}

#[test]
fn hints_of_whole_games_claim_only_what_the_values_show() {
    let text = Text::english();
    let cache = shared_cache();
    let mut claims = BTreeSet::new();
    for (seed, levels) in (0..).zip([[Hard, Hard], [Hard, Easy], [Medium, Hard]]) {
        let game = ultimate_game(levels, seed);
        for mv in game.played().iter().rev().take(14) {
            let hint = cache.run_blocking(|analyst| hint(mv.before, analyst)).unwrap();
            let worths = cache.known(&mv.before).unwrap();
            let words = text.hint(&hint);
            assert_eq!(worths.worth(hint.square), worths.best());
            assert_eq!(words.contains(" looks best."), hint.worth.proved().is_none());
            if matches!(hint.reason, Reason::Ultimate(_)) {
                check_hint(&words, Try::new(mv.before, hint.square), &worths);
            }
            if let Some(proof) = &hint.proof {
                check_proof(&text, &cache, proof);
                claims.insert(format!("{:?}", proof.claim));
            }
        }
    }
    assert_eq!(claims.len(), 2, "{claims:?}");
}

fn hint_in(game: &Game) -> String {
    let hint = shared_cache().run_blocking(|analyst| hint(game.position(), analyst));
    Text::english().hint(&hint.unwrap())
}

#[test]
fn a_hint_names_its_price_and_the_board_that_it_passes_up() {
    use crate::testing::ultimate_games::{DRAW, SLOW_LOSS, opening};
    let passing_up = game("ultimate: 6,4 9,1 9,3 8,9 6,8 8,5 4,4 1,3 1,7 3,1 7,1");
    assert_eq!(
        [hint_in(&opening(SLOW_LOSS, 28)), hint_in(&opening(DRAW, 36)), hint_in(&passing_up)],
        [
            "Row 9, column 5 looks best. O can neither take a board nor block X.",
            "Row 1, column 7 holds the draw. X saves the top right board, by blocking O. But O gets a free choice, and can take one of 2 boards.",
            "Row 3, column 3 looks best. Another move is about as good. Taking the top left board would let X take one too.",
        ]
    );
}

#[test]
fn only_a_proved_change_of_result_is_more_than_a_mistake() {
    let [win, draw, loss] =
        [Value::Win { plies: 3 }, Value::Draw, Value::Loss { plies: 4 }].map(Worth::Proved);
    let win_at_once = Worth::Proved(Value::Win { plies: 1 });
    let slow_loss = Worth::Proved(Value::Loss { plies: 8 });
    let about = Worth::Estimated;
    for (best, played, grade) in [
        (about(60), about(46), Grade::Ok),
        (about(60), about(45), Grade::Mistake),
        (about(1), loss, Grade::Mistake),
        (slow_loss, loss, Grade::Ok),
        (win_at_once, about(99), Grade::Mistake),
        (win_at_once, win, Grade::Ok),
        (about(60), loss, Grade::Mistake),
        (win, about(86), Grade::Ok),
        (win, about(85), Grade::Mistake),
        (win, draw, Grade::MissedWin),
        (win, loss, Grade::Losing),
        (draw, loss, Grade::Losing),
    ] {
        let values: MoveWorths = [(Square::new(1, 1), best), (Square::new(1, 2), played)]
            .into_iter()
            .collect();
        assert_eq!(Grade::of(Square::new(1, 2), &values), grade, "{played:?} for {best:?}");
    }
}
