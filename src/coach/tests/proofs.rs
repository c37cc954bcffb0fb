//! Steps through proofs, and checks what each step draws and says by trying moves on its board.

use std::collections::BTreeSet;

use super::*;
use crate::rules::Line;
use crate::testing::successors;

/// Panics unless the step is true of its board. Returns the kind of its sentence.
fn check_step(previous: &Step, step: &Step) -> &'static str {
    let ((mv, event), after) = (step.event.unwrap(), step.board.flat().unwrap());
    assert_eq!((mv.before, mv.board().play(mv.square)), (previous.board, Ok(after)));
    let us = mv.mark();
    let them = mv.mark().other();
    let all: Vec<Line> = after.variant().lines().collect();
    let threatens = |mark, line| !gaps(&after, &[line], mark, None).is_empty();
    let is_made = |line| after.completed_lines().any(|own| own == line);
    let builds = |line: Line| {
        let count = |mark| line.squares().filter(|&own| after.get(own) == Some(mark)).count();
        line.contains(mv.square) && count(us) >= 2 && count(them) == 0
    };
    let dangers = gaps(&mv.board(), &all, them, None);
    let (kind, is_true, drawn) = match event {
        Event::Wins(line) => {
            ("and wins", is_made(line) && after.outcome() == Some(Outcome::Win(us)), vec![])
        }
        Event::MustComplete(line) => {
            let is_forced =
                successors(mv.board()).all(|end| end.outcome() == Some(Outcome::Win(them)));
            ("has no safe square left", is_made(line) && is_forced, vec![])
        }
        Event::Forks(fork) => {
            let is_open_three = fork[0].squares().filter(|&own| fork[1].contains(own)).count() == 3;
            let kind = if is_open_three { "both ends open" } else { "two ways to win" };
            (kind, gaps(&after, &fork, us, None).len() == 2, vec![(us, fork[0]), (us, fork[1])])
        }
        Event::BlocksOnlyOne(line) => (
            "can block only one",
            dangers.contains(&mv.square) && threatens(them, line),
            vec![(them, line)],
        ),
        Event::BlocksAndThreatens(line) => (
            "blocks, and threatens",
            dangers == [mv.square] && threatens(us, line),
            vec![(us, line)],
        ),
        Event::Blocks(line) => (
            "has to block",
            dangers == [mv.square] && gaps(&mv.board(), &[line], them, None) == dangers,
            vec![],
        ),
        Event::Threatens(line) => {
            ("threatens to complete", dangers.is_empty() && threatens(us, line), vec![(us, line)])
        }
        Event::BuildsTwo([a, b]) => (
            "two lines at once",
            builds(a) && builds(b) && a.direction() != b.direction(),
            vec![(us, a), (us, b)],
        ),
        Event::Builds(line) => ("builds on", builds(line), vec![(us, line)]),
        Event::DoesItsBest => ("no better move", dangers.is_empty(), vec![]),
        Event::LeavesSafeSquares(count) => {
            let safe = successors(after).filter(|next| next.completed_lines().next().is_none());
            let traps = all
                .iter()
                .filter(|&&line| threatens(them, line))
                .map(|&line| (them, line));
            (
                "takes a safe square",
                after.outcome().is_none() && safe.count() == count,
                traps.collect(),
            )
        }
        Event::Ultimate(_) => panic!("this is a flat board"),
    };
    assert!(is_true, "{step:?}");
    assert_eq!(step.drawing().lines, drawn);
    kind
}

/// Returns the kinds of its sentences.
pub(super) fn check_proof(minimax: &mut Minimax, text: &Text, proof: &Proof) -> Vec<&'static str> {
    check_sequence(minimax, &proof.sequence);
    let first = proof.first_move();
    let scene = &proof.steps[0];
    let value = true_value(minimax, first.board(), first.square);
    let best = true_best(minimax, first.board());
    let (claim, is_true) = match proof.claim {
        Claim::Decided => ("If both play their best", value == best),
        Claim::WouldHaveWon => ("would have won", value == best && value.is_win()),
        Claim::AllowsWin => ("against any defence", value.is_loss()),
        Claim::Tempting => ("is tempting", value.is_loss() && !best.is_loss()),
        Claim::LostTheGame => ("against any defence", value.is_loss() && !best.is_loss()),
    };
    assert!(is_true && scene.drawing().lines.is_empty(), "{proof:?}");
    assert_eq!(scene.board.get(first.square).is_some(), proof.refuted().is_some());
    assert_eq!(proof.steps.last().unwrap().board.outcome(), Some(Outcome::Win(proof.winner())));

    let moves = proof.steps.windows(2).map(|pair| check_step(&pair[0], &pair[1]));
    let kinds: Vec<&str> = [claim].into_iter().chain(moves).collect();
    for (step, kind) in proof.steps.iter().zip(&kinds) {
        let sentence = text.step(proof, step);
        assert!(
            sentence.contains(kind) && sentence.matches('.').count() == 1,
            "{kind}: {sentence}"
        );
        check_brevity(&sentence);
    }
    kinds
}

#[test]
fn every_step_is_best_play_and_is_told_truly_and_every_kind_occurs() {
    let mut minimax = Minimax::default();
    let text = Text::english();
    let mut told = BTreeSet::new();
    for board in positions() {
        let hint = hint_on(&board);
        let Some(proof) = &hint.proof else {
            assert!(solved(board).iter().all(|(_, value)| value == Value::Draw));
            continue;
        };
        assert_eq!(proof.first_move().board(), board);
        assert_eq!(proof.first_move().square == hint.square, proof.claim == Claim::Decided);
        told.extend(check_proof(&mut minimax, &text, proof));
    }
    // Two claims, and twelve kinds of move. The review's tests have the other two claims.
    assert_eq!(told.len(), 14, "{told:?}");
}
