//! The solver's speed and memory, on one core. Every analysis starts from an empty table.

#[path = "../tests/common/positions.rs"]
mod positions;

use std::hint::black_box;
use std::time::{Duration, Instant};

use minimax::{Evaluation, IterativeOptions, IterativeSearch, Strategy, Winner};
use tic_tac_toe::rules::{Board, Variant};
use tic_tac_toe::solver::analyze;

fn main() {
    for variant in [Variant::Classic, Variant::Misere] {
        report_slowest(&format!("{variant:?}"), &positions::up_to(variant, 9));
    }
    report_slowest("5×5 with up to three marks", &positions::up_to(Variant::FiveByFive, 3));
    // Before the peer runs, since its table would count too.
    println!("Peak memory: {}", peak_memory().as_deref().unwrap_or("unknown on this system"));

    let ours = median(21, || time_analysis(&Board::new(Variant::FourByFour)));
    let setups = [
        IterativeOptions::new(),
        IterativeOptions::new().with_mtdf(),
        IterativeOptions::new().with_countermoves(),
    ];
    let sizes = [1 << 20, 1 << 23, 1 << 26];
    let setups = setups
        .into_iter()
        .flat_map(|setup| sizes.map(|bytes| setup.with_table_byte_size(bytes)));
    let peer = setups
        .map(|setup| median(3, || time_peer(setup)))
        .min()
        .unwrap_or_default();
    println!(
        "Empty 4×4: all sixteen squares in {ours:.1?}; the minimax crate's best set-up, the root alone, in {peer:.1?}: {:.0} times as long",
        peer.div_duration_f64(ours)
    );
}

fn time_analysis(board: &Board) -> Duration {
    let start = Instant::now();
    black_box(analyze(black_box(board)));
    start.elapsed()
}

fn median(runs: usize, run: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<Duration> = std::iter::repeat_with(run).take(runs).collect();
    times.sort();
    times[runs / 2]
}

/// Times each board once, then the slowest few again, so that one hiccup doesn't set the figure.
fn report_slowest(name: &str, boards: &[Board]) {
    let mut timed: Vec<_> = boards.iter().map(|board| (time_analysis(board), board)).collect();
    timed.sort_by_key(|&(time, _)| time);
    let again = timed
        .iter()
        .rev()
        .take(30)
        .map(|(_, board)| median(5, || time_analysis(board)));
    let slowest = again.max().unwrap_or_default();
    let typical = timed[timed.len() / 2].0;
    println!("{name}, {} positions: median {typical:.1?}, slowest {slowest:.1?}", boards.len());
}

fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?
            .trim()
            .to_owned(),
    )
}

/// Building its table is left out of the peer's time.
fn time_peer(options: IterativeOptions) -> Duration {
    let mut search = IterativeSearch::new(FourByFour, options);
    search.set_max_depth(16);
    let start = Instant::now();
    black_box(search.choose_move(&Bitboards::default()));
    let time = start.elapsed();
    assert_eq!(search.root_value(), 0, "the peer must find the draw too");
    time
}

/// The 4×4 game for the peer, with bitboards, a hash for its table and the best squares first.
struct FourByFour;

#[derive(Clone, Copy, Default)]
struct Bitboards {
    mover: u16,
    waiter: u16,
}

const LINES: [u16; 10] =
    [0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];
const DIAGONALS_FIRST: [u8; 16] = [5, 6, 9, 10, 0, 3, 12, 15, 1, 2, 4, 7, 8, 11, 13, 14];

impl minimax::Game for FourByFour {
    type S = Bitboards;
    type M = u8;

    fn generate_moves(state: &Bitboards, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(state);
        if winner.is_none() {
            moves.extend(
                DIAGONALS_FIRST
                    .iter()
                    .filter(|&bit| (state.mover | state.waiter) >> bit & 1 == 0),
            );
        }
        winner
    }

    fn apply(state: &mut Bitboards, bit: u8) -> Option<Bitboards> {
        Some(Bitboards { mover: state.waiter, waiter: state.mover | 1 << bit })
    }

    fn get_winner(state: &Bitboards) -> Option<Winner> {
        if LINES.iter().any(|line| line & !state.waiter == 0) {
            return Some(Winner::PlayerJustMoved);
        }
        (state.mover | state.waiter == u16::MAX).then_some(Winner::Draw)
    }

    fn zobrist_hash(state: &Bitboards) -> u64 {
        fastrand::Rng::with_seed(u64::from(state.mover) << 16 | u64::from(state.waiter)).u64(..)
    }

    fn table_index(bit: u8) -> u16 {
        bit.into()
    }

    fn max_table_index() -> u16 {
        15
    }
}

/// An exact search has no use for a guess.
impl minimax::Evaluator for FourByFour {
    type G = Self;

    fn evaluate(&self, _: &Bitboards) -> Evaluation {
        0
    }
}
