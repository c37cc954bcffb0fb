//! Random things that can happen to a series.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::shared_cache;
use crate::names::Named;
use crate::notation;
use crate::opponent::{Dice, Opponent, Rank};
use crate::rules::{BoardKind, Mark, Position, Square};
use crate::series::{ComputerTask, Series, Settings, TaskResult};

/// An index picks among the squares or the earlier boards.
#[derive(Clone, Debug)]
pub(crate) enum Step {
    Move(Index),
    BestMove,
    /// The computer moves at random, or makes a puzzle.
    Reply(Index),
    LateReply(Index),
    Undo,
    Redo,
    NewGame(Settings),
    /// A move made while only some of the game's moves are on show.
    MoveFrom(Index, Index),
    Face(Opponent),
    PlayAs(Mark),
    Paste(&'static str),
    ResetScore,
    NextGame,
    ToggleSwap,
    Hint,
    Visit(BoardKind),
    Restart,
    CallItADraw,
    ChooseRank(Rank),
    /// Both sides move at random, by this seed. A game of Ultimate is too long to end otherwise.
    PlayToTheEnd(u64),
}

/// Steps that stay with one board and opponent, and finish many games.
pub(crate) fn ranked_steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        6 => any::<u64>().prop_map(Step::PlayToTheEnd),
        5 => Just(Step::NextGame),
        4 => Just(Step::Undo),
        2 => Just(Step::Redo),
        2 => any::<Index>().prop_map(Step::Move),
        2 => (1..=8_i64).prop_map(|number| Step::ChooseRank(Rank::clamped(number))),
        1 => Just(Step::ResetScore),
        1 => Just(Step::Restart),
        1 => any::<(Index, Index)>().prop_map(|(moves, square)| Step::MoveFrom(moves, square)),
        1 => select(Mark::CHOICES).prop_map(Step::PlayAs),
    ];
    prop::collection::vec(step, 0..30)
}

pub(crate) fn steps() -> impl Strategy<Value = Vec<Step>> {
    let settings = (select(BoardKind::CHOICES), select(Opponent::CHOICES), select(Mark::CHOICES))
        .prop_map(|(board, opponent, play_as)| Settings { board, opponent, play_as });
    let step = prop_oneof![
        30 => any::<Index>().prop_map(Step::Move),
        20 => any::<Index>().prop_map(Step::Reply),
        4 => any::<Index>().prop_map(Step::LateReply),
        10 => Just(Step::BestMove),
        3 => Just(Step::NextGame),
        1 => Just(Step::ToggleSwap),
        2 => Just(Step::Hint),
        3 => select(BoardKind::CHOICES).prop_map(Step::Visit),
        2 => Just(Step::Restart),
        2 => Just(Step::CallItADraw),
        1 => Just(Step::NewGame(Settings { opponent: Opponent::Puzzles, ..Settings::default() })),
        16 => Just(Step::Undo),
        5 => Just(Step::Redo),
        2 => Just(Step::NewGame(Settings::default())),
        2 => settings.prop_map(Step::NewGame),
        1 => select(&["XX./OO./...", "misere: 1,1 2,1 1,2 2,2 1,3", "4x4: 2,2"][..]).prop_map(Step::Paste),
        1 => Just(Step::ResetScore),
        3 => any::<(Index, Index)>().prop_map(|(moves, square)| Step::MoveFrom(moves, square)),
        2 => select(Opponent::CHOICES).prop_map(Step::Face),
        1 => select(Mark::CHOICES).prop_map(Step::PlayAs),
    ];
    prop::collection::vec(step, 0..250)
}

impl Step {
    pub(crate) fn shown_moves(&self, series: &Series) -> usize {
        let all = series.game().played().len();
        match self {
            Self::MoveFrom(moves, _) => moves.index(all + 1),
            _ => all,
        }
    }

    /// `earlier` holds the boards that a late reply may have been made for.
    pub(crate) fn apply(&self, series: &mut Series, earlier: &[Position]) {
        let board = series.position();
        let pick = |index: &Index, board: Position| {
            let empty: Vec<Square> = board.legal_moves();
            if empty.is_empty() { Square::new(1, 1) } else { *index.get(&empty) }
        };
        let shown = self.shown_moves(series);
        match self {
            Self::Move(index) => _ = series.play(pick(index, board), &shared_cache()),
            // Openings on the large boards are slow to solve.
            Self::BestMove
                if board.kind().size().pow(2) - board.marks_played() > 19
                    && !series.round().is_puzzle() => {}
            Self::BestMove => {
                let cache = shared_cache();
                let best = cache
                    .run_blocking(|analyst| analyst.analyze(board))
                    .best_squares()
                    .next();
                _ = series.play(best.unwrap_or(Square::new(1, 1)), &cache);
            }
            Self::Reply(index) => series.finish_task(match series.computer_task() {
                Some(task @ ComputerTask::Puzzle { .. }) => {
                    shared_cache().run_blocking(|analyst| {
                        task.run(Dice::Seeded(index.index(99) as u64), analyst)
                    })
                }
                _ => TaskResult::Reply { made_for: board, square: pick(index, board) },
            }),
            Self::LateReply(index) => {
                let made_for = *index.get(earlier);
                series.finish_task(TaskResult::Reply { made_for, square: pick(index, made_for) });
            }
            Self::NextGame => series.give_up_and_start_next(),
            Self::ChooseRank(rank) => series.choose_rank(*rank),
            Self::PlayToTheEnd(seed) => {
                let mut rng = fastrand::Rng::with_seed(*seed);
                while let Some(square) = rng.choice(series.position().legal_moves()) {
                    if series.play(square, &shared_cache()).is_err() {
                        series
                            .finish_task(TaskResult::Reply { made_for: series.position(), square });
                    }
                }
            }
            Self::ToggleSwap => series.toggle_swap_sides(),
            Self::Hint => series.miss_puzzle(),
            Self::CallItADraw => series.call_it_a_draw(),
            Self::Visit(board) => {
                _ = series.choose(Settings { board: *board, ..series.settings() })
            }
            Self::Restart => *series = series.reopened(),
            Self::Undo => _ = series.undo(),
            Self::Redo => _ = series.redo(),
            Self::NewGame(settings) => series.open_empty_board(*settings),
            Self::MoveFrom(_, index) => {
                _ = series.play_from(shown, pick(index, series.game().position_after(shown)))
            }
            Self::Face(opponent) => {
                series.choose(Settings { opponent: *opponent, ..series.settings() });
            }
            Self::PlayAs(mark) => series.change_side(*mark),
            Self::Paste(text) => series.paste(notation::read_game(text, None).unwrap()),
            Self::ResetScore => series.reset_score(),
        }
    }
}
