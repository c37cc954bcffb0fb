//! Random steps, checked against a separate account of the score.

use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::rules::{Mark, Outcome};
use crate::series::score::Table;
use crate::series::{Changed, Contest, Kind, Score, Series, Verdict};
use crate::solver::analyze;
use crate::testing::{Step, seeded, steps};

/// Each game ever begun, as it was last seen.
#[derive(Default)]
struct Ledger {
    games: Vec<Entry>,
    current: usize,
    /// The games that Undo has left.
    left: Vec<usize>,
    /// The games that the player's last step took out of the score.
    just_reset: Vec<usize>,
}

struct Entry {
    table: Table,
    side: Mark,
    outcome: Option<Outcome>,
    is_for_points: bool,
    is_missed_by_nobody: bool,
    reset: bool,
    /// A puzzle that is settled keeps its first outcome, if it has one.
    is_settled: bool,
    /// The game that Undo leads to from this one.
    before: Option<usize>,
}

impl Ledger {
    fn begin(&mut self, series: &Series, step: Option<&Step>) {
        let (round, is_paste) = (series.round(), matches!(step, Some(Step::Paste(_))));
        if let Some(left) = self.games.get_mut(self.current).filter(|_| round.is_practice()) {
            left.settle(None);
        }
        let before = match self.games.get(self.current) {
            Some(left) if left.is_missed_by_nobody && !round.is_practice() => {
                left.before.or(Some(self.current).filter(|_| is_paste))
            }
            left => left.map(|_| self.current),
        };
        self.current = self.games.len();
        self.left.clear();
        self.games.push(Entry {
            table: (round.settings().variant, round.contest()),
            side: round.side,
            outcome: None,
            is_for_points: !is_paste && !round.is_practice(),
            is_missed_by_nobody: !is_paste && !matches!(step, Some(Step::MoveFrom(..))),
            reset: false,
            is_settled: false,
            before,
        });
    }

    fn note(&mut self, step: &Step, before: &Series, after: &Series) {
        let moved = before.board() != after.board();
        let is_players_change = match step {
            Step::Reply(_) | Step::LateReply(_) | Step::ResetScore | Step::ToggleSwap => false,
            Step::BestMove | Step::Hint => before != after,
            Step::Move(_) | Step::MoveFrom(..) | Step::Undo | Step::Redo => before != after,
            _ => true,
        };
        let just_reset =
            if is_players_change { std::mem::take(&mut self.just_reset) } else { Vec::new() };
        match step {
            Step::Undo if !just_reset.is_empty() => {
                just_reset.into_iter().for_each(|index| self.games[index].reset = false)
            }
            Step::Undo if before.clone().undo() == Some(Changed::Game) => {
                self.left.push(self.current);
                self.current = self.games[self.current].before.unwrap();
            }
            Step::Redo if before.game().undone().count() == 0 => {
                self.current = self.left.pop().unwrap_or(self.current)
            }
            Step::Move(_) | Step::BestMove if moved => {
                self.left.clear();
                let (entry, square) =
                    (&mut self.games[self.current], after.game().played().last().unwrap().square);
                entry.is_missed_by_nobody = false;
                entry.reset &= entry.is_puzzle();
                if entry.is_puzzle() && !analyze(&before.board()).value(square).unwrap().is_win() {
                    entry.miss();
                }
            }
            Step::Reply(_) | Step::LateReply(_) if moved => {
                let entry = &mut self.games[self.current];
                entry.reset &= entry.is_puzzle();
                if before.round().kind == Kind::AwaitingPuzzle {
                    (entry.side, entry.is_missed_by_nobody) = (after.board().turn(), false);
                }
            }
            Step::Hint if before.round().kind != Kind::AwaitingPuzzle => {
                self.games[self.current].miss()
            }
            Step::ResetScore => {
                let table = self.games[self.current].table;
                let counts = |&index: &usize| {
                    self.games[index].table == table && self.games[index].point().is_some()
                };
                let counted: Vec<usize> = (0..self.games.len()).filter(counts).collect();
                counted.iter().for_each(|&index| self.games[index].reset = true);
                self.just_reset.extend(counted);
            }
            Step::Undo | Step::Redo => {}
            _ if is_players_change => self.begin(after, Some(step)),
            _ => {}
        }
        match (&mut self.games[self.current], after.board().outcome()) {
            (entry, outcome) if !entry.is_puzzle() => entry.outcome = outcome,
            (entry, outcome @ Some(_)) => entry.settle(outcome),
            _ => {}
        }
    }

    fn scores(&self) -> BTreeMap<Table, Score> {
        let mut scores: BTreeMap<Table, Score> = BTreeMap::new();
        for (entry, outcome) in self.games.iter().filter_map(|entry| Some((entry, entry.point()?)))
        {
            let score = scores.entry(entry.table).or_default();
            match outcome {
                Outcome::Draw => score.draws += 1,
                Outcome::Win(mark) if mark == entry.side => score.wins += 1,
                Outcome::Win(_) => score.losses += 1,
            }
        }
        scores
    }
}

impl Entry {
    fn is_puzzle(&self) -> bool {
        self.table.1 == Contest::Puzzles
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
        self.outcome.filter(|_| self.is_for_points && !self.reset)
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_sequence_keeps_the_board_legal_and_the_score_true(steps in steps()) {
        let mut series = Series::default();
        let mut ledger = Ledger::default();
        ledger.begin(&series, None);
        let mut boards = vec![series.board()];
        for step in steps {
            let before = series.clone();
            step.apply(&mut series, &boards);
            ledger.note(&step, &before, &series);

            let is_computers_turn = before.computer_task().is_some();
            let must_be_refused = match step {
                Step::Move(_) | Step::BestMove => is_computers_turn,
                Step::Reply(_) => !is_computers_turn,
                Step::LateReply(index) => !is_computers_turn || *index.get(&boards) != before.board(),
                _ => false,
            };
            prop_assert!(!must_be_refused || series == before);

            let (start, mut moves) = (series.game().start(), series.game().played().iter());
            let replayed = moves.try_fold(start, |board, mv| board.play(mv.square));
            prop_assert_eq!(replayed, Ok(series.board()));
            let is_played = matches!(series.round().kind, Kind::Played { .. });
            prop_assert!(start.marks_played() == 0 || !is_played);
            let entry = &ledger.games[ledger.current];
            prop_assert_eq!((series.round().table(), series.round().side), (entry.table, entry.side));
            prop_assert_eq!(series.scores().iter().collect::<BTreeMap<_, _>>(), ledger.scores());
            prop_assert_eq!(series.can_undo(), series.clone().undo().is_some());
            prop_assert_eq!(series.can_redo(), series.clone().redo().is_some());
            boards.push(series.board());

            let has_branched = matches!(step, Step::MoveFrom(..) | Step::Face(..) | Step::PlayAs(..));
            if has_branched && series != before && series.round().is_practice() {
                let shown = before.game().board_after(step.shown_moves(&before));
                prop_assert_eq!(series.game().board_after(step.shown_moves(&before)), shown);
                let mut undone = series.clone();
                while undone.undo() == Some(Changed::Moves) {}
                let mut origin = before.round().clone();
                origin.settle_puzzle(Verdict::NotCounted);
                prop_assert_eq!(undone.round(), &origin);
            }
        }
    }
}
