use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::*;
use crate::analysis::cache::AnalysisCache;
use crate::analysis::tactics;
use crate::rules::ultimate::Ultimate;
use crate::rules::{Board, Mark, Outcome, Position, Square, Variant};
use crate::solver::analyze;
use crate::testing::{
    Minimax, classic, play, random_moves, shared_cache, squares, successors, unfinished,
};

fn choices(level: Level, board: &Board) -> Vec<Square> {
    match level {
        Level::Easy => flat::easy(board),
        Level::Medium => flat::medium(board),
        Level::Hard => shared_cache().run_blocking(|analyst| flat::hard(board, analyst)),
        Level::Perfect => shared_cache().run_blocking(|analyst| flat::perfect(board, analyst)),
    }
}

fn wins_now(board: &Board) -> Vec<Square> {
    let wins = |square: &Square| {
        board.play(*square).unwrap().outcome() == Some(Outcome::Win(board.turn()))
    };
    board.empty_squares().filter(wins).collect()
}

/// Wins when it can, blocks when it must, and otherwise plays at random. It uses only the rules.
fn careful(board: &Board) -> Vec<Square> {
    let rival_wins_at = |square: &Square| {
        let mut elsewhere = board.empty_squares().filter(|other| other != square);
        elsewhere.any(|other| wins_now(&board.play(other).unwrap()).contains(square))
    };
    let wins = wins_now(board);
    if !wins.is_empty() {
        return wins;
    }
    let blocks: Vec<Square> = board.empty_squares().filter(rival_wins_at).collect();
    if blocks.is_empty() {
        board.empty_squares().collect()
    } else {
        blocks
    }
}

/// The exact chance that `winner` wins when the computer, as `side`, meets the careful player.
fn chance(winner: Mark, level: Level, side: Mark) -> f64 {
    fn from(
        board: Board,
        goal: Outcome,
        choose: &dyn Fn(&Board) -> Vec<Square>,
        known: &mut HashMap<Board, f64>,
    ) -> f64 {
        if let Some(outcome) = board.outcome() {
            return f64::from(outcome == goal);
        }
        if let Some(&chance) = known.get(&board) {
            return chance;
        }
        let moves = choose(&board);
        let total: f64 = moves
            .iter()
            .map(|&square| from(board.play(square).unwrap(), goal, choose, known))
            .sum();
        *known.entry(board).or_insert(total / moves.len() as f64)
    }
    let choose = |board: &Board| {
        if board.turn() == side {
            choices(level, board)
        } else {
            careful(board)
        }
    };
    from(Board::default(), Outcome::Win(winner), &choose, &mut HashMap::new())
}

#[test]
fn perfect_never_loses_a_small_game() {
    for variant in [Variant::Classic, Variant::Misere] {
        for side in [Mark::X, Mark::O] {
            let mut seen = HashSet::new();
            let mut stack = vec![Board::new(variant)];
            while let Some(board) = stack.pop() {
                assert_ne!(board.outcome(), Some(Outcome::Win(side.other())), "{board:?}");
                let next: Vec<Board> = if board.turn() == side {
                    choices(Level::Perfect, &board)
                        .into_iter()
                        .map(|square| board.play(square).unwrap())
                        .collect()
                } else {
                    successors(board).collect()
                };
                stack.extend(next.into_iter().filter(|&board| seen.insert(board)));
            }
            assert!(seen.len() > 100);
        }
    }
}

#[test]
fn perfect_never_loses_a_large_game() {
    for variant in [Variant::FourByFour, Variant::FiveByFive] {
        for seed in 0..12 {
            let side = [Mark::X, Mark::O][seed as usize % 2];
            let rival = [Level::Easy, Level::Medium, Level::Perfect][seed as usize % 3];
            let mut board = Board::new(variant);
            while let Some(mark) = board.to_move() {
                let level = if mark == side { Level::Perfect } else { rival };
                let square = shared_cache()
                    .run_blocking(|analyst| {
                        level.choose(Rank::LOWEST, &board.into(), Dice::Seeded(seed), analyst)
                    })
                    .unwrap();
                if mark == side {
                    assert_eq!(analyze(&board).value(square), analyze(&board).best_value());
                }
                board = board.play(square).unwrap();
            }
            assert_ne!(board.outcome(), Some(Outcome::Win(side.other())), "seed {seed}");
        }
    }
}

#[test]
fn perfect_wins_fastest_and_loses_slowest() {
    let mut minimax = Minimax::default();
    for board in [Variant::Classic, Variant::Misere].into_iter().flat_map(unfinished) {
        let best = minimax.best(board);
        for square in choices(Level::Perfect, &board) {
            assert_eq!(minimax.score(board, square), best, "{square} on {board:?}");
        }
    }
}

#[test]
fn perfect_sets_the_best_traps_there_are() {
    assert_eq!(choices(Level::Perfect, &Board::default()).len(), 9);
    let percent = |side| format!("{:.1}", 100.0 * chance(side, Level::Perfect, side));
    assert_eq!([percent(Mark::X), percent(Mark::O)], ["88.2", "26.0"]);
}

#[test]
fn perfect_presses_on_a_large_board() {
    let board = play(Variant::FiveByFive, &squares("1,1"));
    assert_eq!(choices(Level::Perfect, &board), squares("3,3"));
}

#[test]
fn a_careful_player_usually_beats_easy() {
    let chance = chance(Mark::X, Level::Easy, Mark::O);
    assert!(chance >= 0.75, "{chance}");
    assert_eq!(choices(Level::Easy, &classic("1,1 2,1 1,2 2,2 3,3")), squares("2,3"));
    assert_eq!(choices(Level::Easy, &classic("1,1 2,1 1,2")).len(), 6);
}

#[test]
fn medium_wins_and_blocks_but_falls_for_forks() {
    for board in unfinished(Variant::Classic) {
        assert_eq!(choices(Level::Medium, &board), careful(&board), "{board:?}");
    }
    let falls_for_it = choices(Level::Medium, &classic("1,1 2,2 3,3"));
    assert!(falls_for_it.contains(&Square::new(1, 3)));
    let forked = classic("1,1 2,2 3,3 1,3 3,1");
    assert!(
        choices(Level::Medium, &forked)
            .iter()
            .all(|&block| !wins_now(&forked.play(block).unwrap()).is_empty())
    );
}

#[test]
fn in_misere_easy_is_random_and_medium_avoids_lines() {
    for board in unfinished(Variant::Misere) {
        assert!(board.empty_squares().eq(choices(Level::Easy, &board)));
        let loses = |square: &Square| {
            board.play(*square).unwrap().outcome() == Some(Outcome::Win(board.turn().other()))
        };
        let is_forced = board.empty_squares().all(|square| loses(&square));
        assert_eq!(choices(Level::Medium, &board).iter().any(loses), is_forced);
    }
}

#[test]
fn the_positions_that_other_games_get_wrong() {
    let edges = squares("1,2 2,1 2,3 3,2");
    assert!(
        choices(Level::Perfect, &classic("3,3 2,2 1,1"))
            .iter()
            .all(|square| edges.contains(square))
    );
    for level in [Level::Medium, Level::Perfect] {
        assert_eq!(choices(level, &classic("3,3 2,2 3,2 3,1 1,2")), squares("1,3"));
    }
}

#[test]
fn hard_takes_every_win_within_two_moves_and_allows_none_that_it_could_avoid() {
    /// Whether the player to move can force a win within two moves, by the rules alone.
    fn wins_soon(board: Board, mark: Mark, plies: u8) -> bool {
        match board.outcome() {
            Some(outcome) => outcome == Outcome::Win(mark),
            None if plies == 0 => false,
            None if board.turn() == mark => {
                successors(board).any(|next| wins_soon(next, mark, plies - 1))
            }
            None => successors(board).all(|next| wins_soon(next, mark, plies - 1)),
        }
    }
    let mut rng = Rng::with_seed(8);
    let large = [Variant::FourByFour, Variant::FiveByFive]
        .into_iter()
        .cycle()
        .take(24);
    let large: Vec<Board> = large
        .zip(4..)
        .map(|(variant, marks)| play(variant, &random_moves(variant, 5 + marks % 9, &mut rng)))
        .collect();
    for board in [Variant::Classic, Variant::Misere]
        .into_iter()
        .flat_map(unfinished)
        .chain(large)
    {
        // In misère the winner's second move is followed by the loser's line.
        let plies = if board.variant() == Variant::Misere { 4 } else { 3 };
        let after = |square: &Square| board.play(*square).unwrap();
        let wins = |square: &Square| wins_soon(after(square), board.turn(), plies - 1);
        let is_safe = |square: &Square| !wins_soon(after(square), board.turn().other(), plies);
        let chosen: HashSet<Square> = choices(Level::Hard, &board).into_iter().collect();
        assert!(
            chosen.iter().all(wins) || !board.empty_squares().any(|own| wins(&own)),
            "{board:?}"
        );
        assert!(
            chosen.iter().all(is_safe) || !board.empty_squares().any(|own| is_safe(&own)),
            "{board:?}"
        );
    }
}

/// Wins, blocks and forks, and otherwise plays at random.
fn forker(board: &Board) -> Vec<Square> {
    let forks = tactics::forks(board, board.turn());
    let is_forced = [Mark::X, Mark::O]
        .iter()
        .any(|&mark| !tactics::threats(board, mark).is_empty());
    if is_forced || forks.is_empty() {
        choices(Level::Medium, board)
    } else {
        forks.into_iter().map(|(at, _)| at).collect()
    }
}

/// Hard's wins and losses in seeded games, half of them from each side.
fn hard_against(
    rival: impl Fn(&Board) -> Vec<Square>,
    variant: Variant,
    games: usize,
) -> (usize, usize) {
    let mut rng = Rng::with_seed(9);
    let mut wins = 0;
    let mut losses = 0;
    for side in [Mark::X, Mark::O].into_iter().cycle().take(games) {
        let mut board = Board::new(variant);
        while let Some(mark) = board.to_move() {
            let moves = if mark == side {
                choices(Level::Hard, &board)
            } else {
                rival(&board)
            };
            board = board.play(rng.choice(moves).unwrap()).unwrap();
        }
        wins += usize::from(board.outcome() == Some(Outcome::Win(side)));
        losses += usize::from(board.outcome() == Some(Outcome::Win(side.other())));
    }
    (wins, losses)
}

/// `GAMES=200` and `--nocapture` give the table in the figures.
#[test]
fn hard_stands_between_medium_and_perfect() {
    let games = std::env::var("GAMES").map_or(40, |games| games.parse().unwrap());
    for variant in [Variant::Classic, Variant::Misere, Variant::FiveByFive] {
        let (wins, losses) = hard_against(|board| choices(Level::Medium, board), variant, games);
        let (_, to_perfect) = hard_against(|board| choices(Level::Perfect, board), variant, games);
        println!(
            "{variant:?}, of {games}: beats Medium {wins}, loses to it {losses}, to Perfect {to_perfect}"
        );
        assert!(wins > 0 && wins >= 2 * losses && 10 * to_perfect >= games);
    }
    let (wins, losses) = hard_against(forker, Variant::FiveByFive, games);
    println!("FiveByFive, of {games}: beats the forker {wins}, loses to it {losses}");
    assert!(2 * losses < games);
}

#[test]
fn every_level_that_defends_still_blocks_one_of_two_threats() {
    let open_three = play(Variant::FiveByFive, &squares("3,3 3,2 2,2 4,4 2,3 5,3 2,4"));
    for (board, blocks) in [(classic("1,1 2,2 3,3 1,3 3,1"), "2,1 3,2"), (open_three, "2,1 2,5")] {
        for level in [Level::Medium, Level::Hard, Level::Perfect] {
            let mut chosen = choices(level, &board);
            chosen.dedup();
            assert_eq!(chosen, squares(blocks), "{level:?}");
        }
    }
}

#[test]
fn a_level_searches_no_board_that_is_already_solved() {
    let cache = AnalysisCache::default();
    let board = play(Variant::FiveByFive, &squares("3,3"));
    let stopped = std::sync::atomic::AtomicBool::new(true);
    assert!(flat::hard(&board, cache.analyst(&stopped)).is_err());
    cache.run_blocking(|analyst| flat::perfect(&board, analyst));
    assert!(flat::hard(&board, cache.analyst(&stopped)).is_ok());
}

/// The points of `first` in seeded games of Ultimate, half from each side.
fn points_on_ultimate(
    first: impl Fn(&Ultimate, &mut Rng) -> Option<Square>,
    second: Level,
    games: u64,
) -> f64 {
    let mut points = 0.0;
    for seed in 0..games {
        let side = [Mark::X, Mark::O][seed as usize % 2];
        let mut board = Ultimate::default();
        let mut rng = Rng::with_seed(seed);
        while board.outcome().is_none() {
            let square = if board.turn() == side {
                first(&board, &mut rng)
            } else {
                on_ultimate(second, &board, seed)
            };
            board = board.play(square.unwrap()).unwrap();
        }
        points += f64::from(board.outcome() == Some(Outcome::Win(side)))
            + f64::from(board.outcome() == Some(Outcome::Draw)) / 2.0;
    }
    points / games as f64
}

fn on_ultimate(level: Level, board: &Ultimate, seed: u64) -> Option<Square> {
    shared_cache().run_blocking(|analyst| {
        level.choose(Rank::LOWEST, &Position::Ultimate(*board), Dice::Seeded(seed), analyst)
    })
}

/// The benchmark has the figures. Here Master gets a few of its nodes, to be quick.
#[test]
fn on_ultimate_each_level_beats_the_one_below() {
    for (level, below) in [(Level::Medium, Level::Easy), (Level::Hard, Level::Medium)] {
        assert!(
            points_on_ultimate(|board, rng| on_ultimate(level, board, rng.u64(..)), below, 40)
                >= 0.7
        );
    }
    let manner = ultimate::Manner {
        effort: crate::analysis::ultimate::Effort { depth: 99, nodes: 5_000 },
        ..ultimate::MASTER
    };
    let master = |board: &Ultimate, rng: &mut Rng| {
        crate::stop::uninterrupted(|stop| ultimate::master(board, &manner, rng, stop))
    };
    assert!(points_on_ultimate(master, Level::Hard, 8) >= 0.7);
}

#[test]
fn on_ultimate_easy_takes_a_board_and_medium_also_blocks_and_hands_none_over() {
    let board = |moves| {
        *crate::testing::game(&format!("ultimate: {moves}"))
            .position()
            .ultimate()
            .unwrap()
    };
    let x_can_take = board("5,5 4,4 1,1 2,2 4,5 1,4 2,1 5,2");
    assert_eq!(
        [ultimate::easy(&x_can_take), ultimate::medium(&x_can_take)],
        [squares("6,5"), squares("6,5")]
    );
    let o_can_block = board("5,5 4,4 1,1 2,2 4,5 1,4 2,1 4,2 2,5");
    assert_eq!([ultimate::easy(&o_can_block).len(), ultimate::medium(&o_can_block).len()], [6, 1]);
    assert_eq!(ultimate::medium(&o_can_block), squares("6,5"));
    let o_could_send_x_to_the_centre = board("5,5 4,4 1,1 2,2 4,5");
    assert!(ultimate::easy(&o_could_send_x_to_the_centre).contains(&Square::new(2, 5)));
    assert!(!ultimate::medium(&o_could_send_x_to_the_centre).contains(&Square::new(2, 5)));
}

#[test]
fn on_ultimate_easy_takes_the_win_rather_than_another_board() {
    use crate::analysis::tactics::ultimate::{takings, winning_move, wins};

    let mut choices = 0;
    for seed in 0..300 {
        let game = crate::testing::ultimate_game([Level::Easy; 2], seed);
        for position in game.positions() {
            let board = position.ultimate().unwrap();
            let has_other_takings = takings(board).iter().any(|&square| !wins(board, square));
            if winning_move(board).is_some() && has_other_takings {
                assert!(ultimate::easy(board).iter().all(|&square| wins(board, square)));
                choices += 1;
            }
        }
    }
    assert!(choices >= 20, "{choices}");
}
