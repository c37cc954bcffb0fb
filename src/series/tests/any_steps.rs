//! Random steps, checked against a separate account of every game that was ever begun.

use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::game::Game;
use crate::opponent::{Opponent, Rank};
use crate::rules::{Mark, Outcome, Position, Square};
use crate::series::{
    Changed, Chosen, PuzzleResult, Round, RoundKind, Score, ScoreKey, Series, Settings,
};
use crate::testing::{Step, ranked_steps, seeded, shared_cache, steps};

#[derive(Default)]
struct Ledger {
    games: Vec<Entry>,
    current: usize,
    /// The games that the player's last step took out of the score.
    just_reset: Vec<usize>,
}

/// A game as it was last seen.
struct Entry {
    game: Game,
    key: ScoreKey,
    side: Mark,
    rank: Option<Rank>,
    branch: Option<usize>,
    outcome: Option<Outcome>,
    is_for_points: bool,
    has_persons_move: bool,
    reset: bool,
    /// A puzzle that is settled keeps its first outcome, if it has one.
    is_settled: bool,
}

/// What tells a game from others, however much of it is undone.
fn whole(game: &Game) -> (Position, Vec<Square>) {
    (
        game.start(),
        game.played()
            .iter()
            .chain(game.undone())
            .map(|mv| mv.square)
            .collect(),
    )
}

impl Ledger {
    fn begin(&mut self, round: &Round) {
        self.current = self.games.len();
        self.games.push(Entry {
            game: round.game.clone(),
            key: round.score_key(),
            side: round.side,
            rank: round.rank,
            branch: round.branch(),
            outcome: None,
            is_for_points: !round.is_paste_or_practice(),
            has_persons_move: false,
            reset: false,
            is_settled: false,
        });
    }

    /// Panics unless `round` is a game that was begun, and counts as it did then.
    fn go_to(&mut self, round: &Round) {
        let is_it = |entry: &Entry| {
            (entry.key, entry.side, whole(&entry.game))
                == (round.score_key(), round.side, whole(&round.game))
                && (entry.branch, entry.rank) == (round.branch(), round.rank)
                && entry.is_for_points != round.is_paste_or_practice()
                && entry.point().is_some() == round.point().is_some()
                && (!entry.is_open_puzzle() || round.is_open_puzzle())
        };
        self.current = self.games.iter().rposition(is_it).expect("a game that was begun");
    }

    fn note(&mut self, step: &Step, before: &Series, after: &Series) {
        let moved = before.position() != after.position();
        let is_players_change = match step {
            Step::Reply(_) | Step::LateReply(_) | Step::ResetScore | Step::ChooseRank(_) => false,
            Step::NewGame(_) | Step::NextGame | Step::Paste(_) | Step::PlayAs(..) => true,
            // The computer's move alone is no change of the player's.
            Step::PlayToTheEnd(_) => {
                let mut new_moves = after.game().played()[before.game().played().len()..].iter();
                new_moves.any(|mv| after.round().a_person_made(mv))
            }
            _ => before != after,
        };
        let just_reset = if is_players_change {
            std::mem::take(&mut self.just_reset)
        } else {
            Vec::new()
        };
        let returns = |settings| before.clone().choose(settings) == Some(Chosen::UnfinishedGame);
        match step {
            Step::Undo => match before.clone().undo() {
                Some(Changed::Score) => just_reset
                    .into_iter()
                    .for_each(|index| self.games[index].reset = false),
                Some(Changed::Round) => self.go_to(after.round()),
                _ => {}
            },
            Step::Redo if before.clone().redo() == Some(Changed::Round) => {
                self.go_to(after.round())
            }
            Step::Move(_) | Step::BestMove | Step::CallItADraw if moved => {
                let entry = &mut self.games[self.current];
                let square = after.game().played()[before.game().played().len()].square;
                entry.has_persons_move = true;
                entry.reset &= entry.is_puzzle();
                let values =
                    || shared_cache().run_blocking(|analyst| analyst.analyze(before.position()));
                if entry.is_puzzle() && !values().worth(square).unwrap().is_win() {
                    entry.miss();
                }
            }
            Step::PlayToTheEnd(_) if moved => {
                let entry = &mut self.games[self.current];
                let mut new_moves = after.game().played()[before.game().played().len()..].iter();
                entry.has_persons_move |= new_moves.any(|mv| mv.mark() == entry.side);
                entry.reset = false;
            }
            Step::Reply(_) | Step::LateReply(_) if moved => {
                let entry = &mut self.games[self.current];
                entry.reset &= entry.is_puzzle();
                if before.round().kind == RoundKind::AwaitingPuzzle {
                    entry.side = after.position().turn();
                }
            }
            Step::Hint if before.round().kind != RoundKind::AwaitingPuzzle => {
                self.games[self.current].miss()
            }
            Step::ResetScore => {
                let key = self.games[self.current].key;
                for (index, entry) in self.games.iter_mut().enumerate() {
                    if entry.key == key && entry.point().is_some() {
                        entry.reset = true;
                        self.just_reset.push(index);
                    }
                }
            }
            Step::ToggleSwap => {
                let entry = &mut self.games[self.current];
                if entry.is_for_points && entry.side == Mark::X && entry.outcome.is_none() {
                    entry.key.is_numbered =
                        after.swaps_sides() && entry.key.opponent == Opponent::Human;
                }
            }
            Step::ChooseRank(rank) => {
                let entry = &mut self.games[self.current];
                if entry.rank.is_some() && entry.is_for_points && !entry.has_persons_move {
                    entry.rank = Some(*rank);
                }
            }
            Step::Redo | Step::Restart => {}
            Step::Face(..) | Step::Visit(_) if returns(after.settings()) => {
                self.go_to(after.round());
            }
            _ if is_players_change => self.begin(after.round()),
            _ => {}
        }
        let entry = &mut self.games[self.current];
        entry.game = after.game().clone();
        match after.position().outcome() {
            outcome if !entry.is_puzzle() => entry.outcome = outcome,
            outcome @ Some(_) => entry.settle(outcome),
            None => {}
        }
        for (index, other) in self.games.iter_mut().enumerate() {
            let is_on_show = after.game().positions().any(|board| board == other.game.start());
            if index != self.current && is_on_show && other.is_open_puzzle() {
                other.settle(None);
            }
        }
    }

    fn scores(&self) -> BTreeMap<ScoreKey, Score> {
        let mut scores: BTreeMap<ScoreKey, Score> = BTreeMap::new();
        for (entry, outcome) in self.games.iter().filter_map(|entry| Some((entry, entry.point()?)))
        {
            let score = scores.entry(entry.key).or_default();
            match outcome {
                Outcome::Draw => score.draws += 1,
                Outcome::Win(mark) if mark == entry.side => score.wins += 1,
                Outcome::Win(_) => score.losses += 1,
            }
        }
        scores
    }

    /// Panics unless Undo reaches each of the last games that a person moved in.
    fn check_undo(&self, mut series: Series) {
        while series.redo().is_some() {}
        let mut reached = vec![whole(series.game())];
        while series.undo().is_some() {
            reached.push(whole(series.game()));
        }
        // A return to an older game makes that a recent one, and crowds these.
        for entry in self
            .games
            .iter()
            .rev()
            .take(12)
            .filter(|entry| entry.has_persons_move)
        {
            assert!(reached.contains(&whole(&entry.game)));
        }
    }
}

impl Entry {
    fn is_puzzle(&self) -> bool {
        self.key.opponent == Opponent::Puzzles
    }

    fn is_open_puzzle(&self) -> bool {
        self.is_puzzle()
            && self.is_for_points
            && !self.is_settled
            && self.game.start().marks_played() > 0
    }

    fn settle(&mut self, outcome: Option<Outcome>) {
        if self.is_puzzle() && !std::mem::replace(&mut self.is_settled, true) {
            self.outcome = outcome;
        }
    }

    fn miss(&mut self) {
        self.settle(Some(Outcome::Win(self.side.other())));
    }

    fn point(&self) -> Option<Outcome> {
        if self.is_for_points && !self.reset { self.outcome } else { None }
    }
}

/// Panics unless the next rank has followed the score, and the game in hand has kept its own.
fn check_ranks(step: &Step, before: &Series, after: &Series, ledger: &Ledger) {
    let rank = after.round().rank;
    assert_eq!(rank, ledger.games[ledger.current].rank);
    assert_eq!(rank.is_some(), after.settings().has_ranks());

    let key = after.round().score_key();
    let old = before.scores().get(key);
    let new = after.scores().get(key);
    let is_reset_or_restored = match step {
        Step::Undo => before.clone().undo() == Some(Changed::Score),
        _ => matches!(step, Step::ResetScore),
    };
    let expected = match (step, rank.map(Rank::number)) {
        (Step::ChooseRank(chosen), _) => chosen.number(),
        (_, Some(rank)) if new != old && !is_reset_or_restored => {
            if new.wins > old.wins {
                (rank + 1).min(8)
            } else if new.losses > old.losses {
                (rank - 1).max(1)
            } else {
                rank
            }
        }
        _ => before.next_rank.number(),
    };
    assert_eq!(after.next_rank.number(), expected, "{step:?}");
    if matches!(step, Step::NextGame) && rank.is_some() {
        assert_eq!(rank, Some(before.next_rank));
    }
}

fn check_steps(mut series: Series, steps: Vec<Step>) {
    let mut ledger = Ledger::default();
    ledger.begin(series.round());
    let mut boards = vec![series.position()];
    for step in steps {
        let before = series.clone();
        step.apply(&mut series, &boards);
        ledger.note(&step, &before, &series);

        let is_computers_turn = before.computer_task().is_some();
        let must_be_refused = match step {
            Step::Move(_) | Step::BestMove => is_computers_turn,
            Step::Reply(_) => !is_computers_turn,
            Step::LateReply(index) => {
                !is_computers_turn || *index.get(&boards) != before.position()
            }
            _ => false,
        };
        assert!(!must_be_refused || series == before);

        let start = series.game().start();
        let replayed = series
            .game()
            .played()
            .iter()
            .try_fold(start, |board, mv| board.play(mv.square));
        assert_eq!(replayed, Ok(series.position()));
        let is_played = matches!(series.round().kind, RoundKind::Played { .. });
        assert!(start.marks_played() == 0 || !is_played);
        let entry = &ledger.games[ledger.current];
        assert_eq!((series.round().score_key(), series.round().side), (entry.key, entry.side));
        let without_runs = |(key, score)| (key, Score { run: 0, best_run: 0, ..score });
        let counts: BTreeMap<_, _> = series.scores().iter().map(without_runs).collect();
        assert_eq!(counts, ledger.scores());
        check_ranks(&step, &before, &series, &ledger);
        assert_eq!(series.can_undo(), series.clone().undo().is_some());
        assert_eq!(series.can_redo(), series.clone().redo().is_some());
        check_new_practice(&step, &before, &series);
        boards.push(series.position());
    }
    ledger.check_undo(series.reopened());
}

/// Panics unless a practice that `step` began starts on the board on show, and Undo leads back.
fn check_new_practice(step: &Step, before: &Series, after: &Series) {
    let has_branched = match step {
        Step::MoveFrom(..) | Step::PlayAs(_) => true,
        Step::Face(_) => before.clone().choose(after.settings()) == Some(Chosen::NewRound),
        _ => false,
    };
    if !has_branched || after == before || !after.round().is_practice() {
        return;
    }
    let shown = step.shown_moves(before);
    assert_eq!(after.game().position_after(shown), before.game().position_after(shown));
    let mut undone = after.clone();
    while undone.undo() == Some(Changed::Moves) {}
    let Round { fate, last_played, .. } = *undone.round();
    let mut origin = Round { fate, last_played, ..before.round().clone() };
    origin.restore_if_emptied();
    origin.settle_puzzle(PuzzleResult::Revealed);
    assert_eq!(undone.round(), &origin);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_sequence_keeps_every_game_the_score_and_the_save_true(steps in steps()) {
        check_steps(Series::default(), steps);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_rank_follows_the_score_through_undo_reset_and_restart(steps in ranked_steps()) {
        check_steps(Series::new(Settings::RANKED), steps);
    }
}
