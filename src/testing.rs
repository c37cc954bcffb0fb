//! Helpers for the unit tests.

#[path = "../tests/common/minimax.rs"]
mod minimax;
#[path = "../tests/common/positions.rs"]
mod positions;
mod steps;
pub(crate) mod ultimate_games;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

pub(crate) use minimax::Minimax;
pub(crate) use positions::*;
pub(crate) use steps::{Step, ranked_steps, steps};

use crate::analysis::cache::AnalysisCache;
use crate::game::{Game, Move};
use crate::notation;
use crate::opponent::{Dice, Level, Rank};
use crate::rules::{Board, BoardKind};
use crate::series::Series;

/// One cache for all the tests that only need values, so that they search no position twice.
pub(crate) fn shared_cache() -> AnalysisCache {
    static SHARED: LazyLock<AnalysisCache> = LazyLock::new(AnalysisCache::default);
    SHARED.clone()
}

pub(crate) fn game(text: &str) -> Game {
    notation::read_game(text, None).unwrap()
}

/// Most tests are of the flat boards.
impl Game {
    pub(crate) fn board(&self) -> Board {
        self.position().flat().unwrap()
    }
}

impl Series {
    pub(crate) fn board(&self) -> Board {
        self.game().board()
    }
}

impl Move {
    pub(crate) fn board(&self) -> Board {
        self.before.flat().unwrap()
    }
}

/// Panics unless `assets/man` has what `command` makes. With `UPDATE_MAN` set, it writes that.
pub(crate) fn check_man_pages(command: clap::Command) {
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/man");
    let made = TempDir::new().unwrap();
    let folder = if std::env::var_os("UPDATE_MAN").is_some() {
        &kept
    } else {
        made.path()
    };
    clap_mangen::generate_to(command, folder).unwrap();
    for page in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let [kept, made] = [kept.join(page.file_name()), page.path()].map(fs::read_to_string);
        assert_eq!(kept.unwrap(), made.unwrap());
    }
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

/// A seeded game of Ultimate between X at one level and O at another.
pub(crate) fn ultimate_game(levels: [Level; 2], seed: u64) -> Game {
    let mut game = Game::new(BoardKind::Ultimate);
    let cache = AnalysisCache::default();
    for level in levels.into_iter().cycle() {
        match cache.run_blocking(|analyst| {
            level.choose(Rank::LOWEST, &game.position(), Dice::Seeded(seed), analyst)
        }) {
            Some(square) => game.play(square).unwrap(),
            None => break,
        }
    }
    game
}
