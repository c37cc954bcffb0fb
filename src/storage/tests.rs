use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::game::Game;
use crate::names::Named;
use crate::notation;
use crate::opponent::{Level, Opponent};
use crate::preferences::{Preferences, Theme, Window};
use crate::rules::{BoardKind, Mark, Outcome, Square, Variant};
use crate::series::{
    Chosen, Fate, Purpose, PuzzleResult, Recency, Round, RoundKind, Rounds, Score, ScoreKey,
    Scores, Series, Settings,
};
use crate::testing::{game, seeded};
use crate::text::Text;

/// Every later release must open this file whole. Never edit it.
const VERSION_1: &str = include_str!("../../tests/data/save-v1.toml");
/// So must this one, which uses every key and name that version 2 added.
const VERSION_2: &str = include_str!("../../tests/data/save-v2.toml");
/// And this one, which does the same for version 3.
const VERSION_3: &str = include_str!("../../tests/data/save-v3.toml");
/// The window wrote this one in version 3, in a game that had gone on against another level.
const PLAYED_3: &str = include_str!("../../tests/data/save-v3-played.toml");
/// This one uses every key that version 4 added.
const VERSION_4: &str = include_str!("../../tests/data/save-v4.toml");
const SAVE_FILE: &str = "save.toml";
const DRAFT_FILE: &str = "save.toml.new";

fn folder_with(save: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(SAVE_FILE), save).unwrap();
    folder
}

fn open(folder: &Path) -> (Store, Save) {
    Store::open(Some(folder.to_owned()))
}

fn contents(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

impl Series {
    /// Panics unless its save opens as the same state. Only the chance to undo Reset score is lost.
    pub(crate) fn reopened(&self) -> Self {
        let written = Save { series: self.clone(), ..Save::default() }.to_toml();
        let loaded = Save::parse(written.as_bytes()).unwrap().series;
        let mut expected =
            Self::resume(self.rounds().clone(), self.scores().clone(), self.swaps_sides());
        expected.chosen_distances = self.chosen_distances.clone();
        expected.next_rank = self.next_rank;
        assert_eq!(loaded, expected);
        loaded
    }
}

fn key(board: BoardKind, opponent: Opponent) -> ScoreKey {
    ScoreKey { board, opponent, is_numbered: false }
}

fn version_1() -> Save {
    Save::parse(VERSION_1.as_bytes()).unwrap()
}

/// What `save` would be written as, without the one thing that version 4 adds to every game.
fn rewritten(save: &Save) -> String {
    let text = save.to_toml();
    text.split_inclusive('\n')
        .filter(|line| !line.starts_with("last_played = "))
        .collect()
}

#[test]
fn version_1_opens_whole() {
    let round = |text, played, opponent, play_as, is_before_reset, last_played| {
        let mut game = game(text);
        game.rewind_to(played);
        Round {
            game,
            kind: RoundKind::Played { is_before_reset },
            opponent,
            rank: None,
            is_numbered: false,
            play_as,
            side: play_as,
            last_played,
            fate: Fate::Kept,
        }
    };
    let mut previous = round("misere: .../.X./..O", 0, Opponent::Human, Mark::X, false, None);
    previous.kind = RoundKind::Pasted;
    previous.game.play(Square::new(1, 2)).unwrap();
    let [perfect, easy] = [Level::Perfect, Level::Easy].map(Opponent::Computer);
    let current = round("4x4: 2,2 1,1 3,3 4,4 2,3", 3, perfect, Mark::O, false, Some(Recency(1)));
    let next = round("1,1 2,1 1,2 2,2 1,3", 0, easy, Mark::X, true, Some(Recency(2)));
    let rounds = Rounds::resume(vec![previous, current, next], 1);
    let mut scores = Scores::default();
    scores.set(
        key(Variant::Classic.into(), Opponent::Human),
        Score { wins: 2, draws: 1, losses: 0, run: 0, best_run: 0 },
    );
    scores.set(
        key(Variant::FiveByFive.into(), Opponent::Computer(Level::Medium)),
        Score { wins: 3, draws: 4, losses: 5, run: 0, best_run: 0 },
    );
    let window = Window { width: 600.0, height: 800.0, zoom: 1.2, maximized: false };
    let preferences = Preferences {
        theme: Theme::Dark,
        animations: Some(false),
        language: None,
        show_values: true,
        window,
    };

    assert_eq!(version_1(), Save { series: Series::resume(rounds, scores, false), preferences });
    assert_eq!(Save::parse(version_1().to_toml().as_bytes()).unwrap(), version_1());
    let unchosen = VERSION_1.replace("animations = false", "animations = true");
    assert_eq!(Save::parse(unchosen.as_bytes()).unwrap().preferences.animations, None);
}

#[test]
fn version_4_opens_whole() {
    let save = Save::parse(VERSION_4.as_bytes()).unwrap();
    assert_eq!(save.to_toml(), VERSION_4);
    let mut series = save.series;
    assert_eq!(series.next_rank.number(), 5);
    assert_eq!(series.round().rank.map(|rank| rank.number()), Some(3));
    let continued = RoundKind::Practice { branch: 2, purpose: Purpose::Continuation };
    assert_eq!(series.rounds().earlier()[2].kind, continued);

    let mut moves_on = |board, opponent| {
        series.choose(Settings { board, opponent, play_as: Mark::X });
        series.game().played().len()
    };
    let large = Variant::FiveByFive.into();
    assert_eq!(moves_on(large, Opponent::Computer(Level::Perfect)), 4);
    assert_eq!(moves_on(large, Opponent::Computer(Level::Easy)), 2);
    assert_eq!(moves_on(BoardKind::Ultimate, Opponent::Human), 0, "that game was given up");
}

#[test]
fn version_2_opens_whole() {
    let save = Save::parse(VERSION_2.as_bytes()).unwrap();
    let numbered =
        VERSION_2.replace("human\"\nplay_as = \"x\"", "human\"\nplay_as = \"x\"\nnumbered = true");
    // Of its three classic puzzles, only the last was the one to return to.
    let expected = numbered
        .replace("\"solved\"", "\"solved\"\ngiven_up = true")
        .replace("\"skipped\"", "\"skipped\"\ngiven_up = true");
    assert_eq!(rewritten(&save), expected.replace("version = 2", "version = 4"));
    let rounds = save.series.rounds();
    let rounds = rounds
        .earlier()
        .iter()
        .chain([rounds.current()])
        .chain(rounds.later().iter().rev());
    let expected = [
        (RoundKind::Puzzle(PuzzleResult::Solved), Mark::X),
        (RoundKind::Played { is_before_reset: false }, Mark::O),
        (RoundKind::Practice { branch: 3, purpose: Purpose::Retry }, Mark::O),
        (RoundKind::Puzzle(PuzzleResult::Missed), Mark::X),
        (RoundKind::Puzzle(PuzzleResult::Revealed), Mark::X),
    ];
    assert!(rounds.map(|round| (round.kind, round.side)).eq(expected));
    assert_eq!(save.series.settings().opponent, Opponent::Computer(Level::Hard));
    assert!(save.series.rounds().earlier()[1].is_numbered);
    assert!(save.series.swaps_sides() && save.preferences.window.maximized);
    assert_eq!(save.preferences.animations, None);
    assert_eq!(save.preferences.language.unwrap().english_name, "Portuguese");
    let unknown = Save::parse(VERSION_2.replace("pt-BR", "tlh").as_bytes()).unwrap();
    assert_eq!((unknown.series, unknown.preferences.language), (save.series, None));
}

#[test]
fn version_3_opens_whole() {
    let save = Save::parse(VERSION_3.as_bytes()).unwrap();
    let expected = VERSION_3
        .replace("version = 3", "version = 4")
        .replace("replaced", "given_up");
    assert_eq!(rewritten(&save), expected);
    let series = &save.series;
    let rounds = save.series.rounds();
    let mut expected = game("ultimate: 5,5 4,6 2,8 5,4 5,2 4,5");
    expected.rewind_to(4);
    assert_eq!(
        (series.game(), series.settings().opponent),
        (&expected, Opponent::Computer(Level::Perfect))
    );

    let [replaced, numbered, puzzle] = rounds.earlier() else { panic!() };
    assert_eq!([replaced.fate, rounds.current().fate], [Fate::GivenUp, Fate::Kept]);
    assert!(numbered.is_numbered);
    assert!(matches!(numbered.kind, RoundKind::Played { is_before_reset: true, .. }));
    assert_eq!((puzzle.kind, puzzle.side), (RoundKind::Puzzle(PuzzleResult::Solved), Mark::O));
    assert_eq!(puzzle.game.start().marks_played(), 57);
    assert_eq!(puzzle.game.position().outcome(), Some(Outcome::Win(Mark::O)));
    assert_eq!(rounds.later()[0].kind, RoundKind::Pasted);

    let people = key(BoardKind::CLASSIC, Opponent::Human);
    let scores = [
        (people, Score { wins: 1, draws: 2, losses: 3, run: 0, best_run: 0 }),
        (
            ScoreKey { is_numbered: true, ..people },
            Score { wins: 4, draws: 5, losses: 6, run: 0, best_run: 0 },
        ),
        (
            key(BoardKind::Ultimate, Opponent::Puzzles),
            Score { wins: 9, draws: 0, losses: 1, run: 2, best_run: 7 },
        ),
    ];
    assert!(series.scores().iter().eq(scores));
    assert_eq!(series.chosen_distances, [(BoardKind::Ultimate, 4)].into());
    assert_eq!(save.preferences.language.unwrap().english_name, "Traditional Chinese");
}

#[test]
fn a_save_that_version_3_wrote_opens_whole_and_its_unfinished_games_are_kept() {
    let save = Save::parse(PLAYED_3.as_bytes()).unwrap();
    let as_before = rewritten(&save)
        .replace("continued = true\n", "")
        .replace("rank = 1\n", "")
        .replace("given_up", "replaced");
    assert_eq!(as_before, PLAYED_3.replace("version = 3", "version = 4"));

    let mut series = save.series;
    let in_hand = series.game().clone();
    let against_hard = series.settings();
    let against_easy = Settings { opponent: Opponent::Computer(Level::Easy), ..against_hard };
    assert_eq!(series.choose(Settings::default()), Some(Chosen::UnfinishedGame));
    assert_eq!(series.game(), &game("3,3 2,2"));
    assert_eq!(series.choose(against_easy), Some(Chosen::UnfinishedGame));
    assert_eq!(series.game(), &in_hand.opening(2));
    assert_eq!(series.choose(against_hard), Some(Chosen::UnfinishedGame));
    assert_eq!(series.game(), &in_hand);
}

#[test]
fn the_fullest_save_is_under_the_size_limit_and_opens_as_the_same_state() {
    let mut rng = fastrand::Rng::with_seed(1);
    let longest = (0..400)
        .map(|_| random_ultimate_game(&mut rng))
        .max_by_key(Vec::len)
        .unwrap();
    let (_, all_but_the_last) = longest.split_last().unwrap();
    let ultimate = Settings { board: BoardKind::Ultimate, ..Settings::default() };
    let mut series = Series::new(ultimate);
    series.toggle_swap_sides();
    // Forty unfinished games are kept behind as many finished ones as Undo reaches.
    for moves in [all_but_the_last; 41].into_iter().chain([&longest[..]; 26]) {
        series.open_empty_board(ultimate);
        for &square in moves {
            series.play(square, &Default::default()).unwrap();
        }
    }
    let mut scores = Scores::default();
    let most = Score::MAX;
    let score = Score { wins: most, draws: most, losses: most, run: most, best_run: most };
    for &board in BoardKind::CHOICES {
        for &opponent in Opponent::CHOICES {
            scores.set(key(board, opponent), score);
        }
        scores.set(ScoreKey { is_numbered: true, ..key(board, Opponent::Human) }, score);
    }
    let series = Series::resume(series.rounds().clone(), scores, true);
    assert_eq!(series.rounds().earlier().len() + 1, 65);

    let save = Save { series, ..version_1() };
    let text = save.to_toml();
    // No game is longer than 81 moves, and each takes four bytes.
    let longest_text = text.len() + 65 * 4 * (81 - all_but_the_last.len());
    // A save that is loaded may have 72 games.
    assert!(longest_text * 72 / 65 < notation::MAX_BYTES, "{}", text.len());
    assert_eq!(Save::parse(text.as_bytes()).unwrap(), save);
}

fn random_ultimate_game(rng: &mut fastrand::Rng) -> Vec<Square> {
    let mut game = Game::new(BoardKind::Ultimate);
    while let Some(square) = rng.choice(game.position().legal_moves()) {
        game.play(square).unwrap();
    }
    game.all_squares().collect()
}

#[test]
fn an_old_score_for_two_people_goes_to_the_players_that_it_showed() {
    let won = "board='classic'\nopponent='human'\nplay_as='x'\nscoring='counts'\nredo=''\nmoves='1,1 2,1 1,2 2,2 1,3'";
    let score = "[[scores]]\nboard='classic'\nopponent='human'\nwins=2\ndraws=0\nlosses=1";
    for (swap, now, earlier, shown, after_undoing_both) in [
        (false, false, false, "X 2, draws 0, O 1", "X 0, draws 0, O 1"),
        (
            true,
            false,
            true,
            "Player 1: 2, draws 0, Player 2: 1",
            "Player 1: 1, draws 0, Player 2: 0",
        ),
        (
            false,
            true,
            false,
            "Player 1: 2, draws 0, Player 2: 1",
            "Player 1: 1, draws 0, Player 2: 0",
        ),
        (false, false, true, "X 2, draws 0, O 1", "Player 1: 0, draws 0, Player 2: 0"),
    ] {
        let text = format!(
            "version=2\nswap_sides={swap}\n[game]\nswapped={now}\n{won}\n[[earlier]]\nswapped={earlier}\n{won}\n{score}"
        );
        let mut series = Save::parse(text.as_bytes()).unwrap().series;
        assert_eq!(Text::english().score(&series).spoken, shown);
        while series.undo().is_some() {}
        assert_eq!(Text::english().score(&series).spoken, after_undoing_both);
    }
}

#[test]
fn a_first_start_makes_the_folder_and_a_second_finds_the_save() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("data/tic-tac-toe");
    let (mut store, first) = open(&folder);
    assert_eq!(first, Save::default());
    assert!(store.save(&version_1()).unsaved.is_none());
    drop(store);
    assert_eq!(open(&folder).1, version_1());
}

#[test]
fn a_draft_torn_by_a_crash_is_ignored() {
    let folder = folder_with(VERSION_1);
    fs::write(folder.path().join(DRAFT_FILE), &VERSION_1[..40]).unwrap();
    let (mut store, save) = open(folder.path());
    assert_eq!(save, version_1());
    store.save(&Save::default());
    assert_eq!(contents(&folder, SAVE_FILE), Save::default().to_toml());
}

#[test]
fn hand_edits_that_change_nothing_open_as_usual() {
    let edits = [
        VERSION_1.replace('\n', "\r\n"),
        format!("\u{feff}{VERSION_1}"),
        format!("# mine\n{}", VERSION_1.replace("[game]", "[game] # the one that I am winning")),
        VERSION_1
            .replace("600.0", "600")
            .replace("\"dark\"", "'Dark'")
            .replace("2,2 1,1", "(2, 2); (1, 1)"),
    ];
    for text in edits {
        assert_eq!(open(folder_with(&text).path()).1, version_1(), "{text}");
    }
}

#[test]
fn absurd_numbers_are_clamped() {
    let text = VERSION_1
        .replace("wins = 2", "wins = 9000000000000000000")
        .replace("draws = 1", "draws = -7");
    let text = text
        .replace("600.0", "nan")
        .replace("800.0", "1e300")
        .replace("1.2", "0");
    let save = Save::parse(text.as_bytes()).unwrap();
    let score = save
        .series
        .scores()
        .get(key(Variant::Classic.into(), Opponent::Human));
    assert_eq!(score, Score { wins: Score::MAX, draws: 0, losses: 0, run: 0, best_run: 0 });
    assert_eq!(save.preferences.window, Window { height: 4320.0, zoom: 0.8, ..Window::default() });
}

#[test]
fn a_rank_outside_1_to_8_is_clamped() {
    for (written, expected) in [(-3, 1), (0, 1), (5, 5), (9, 8), (i64::MAX, 8)] {
        let text = PLAYED_3
            .replace("version = 3", &format!("version = 4\nnext_rank = {written}"))
            .replace("\"hard\"", &format!("\"hard\"\nrank = {written}"));
        let series = Save::parse(text.as_bytes()).unwrap().series;
        assert_eq!(series.next_rank.number(), expected);
        assert_eq!(series.round().rank.unwrap().number(), expected);
    }
}

#[test]
fn each_damaged_file_is_moved_aside_and_never_over_another() {
    let cases = [
        (String::new(), "it has no valid version"),
        (VERSION_1[..60].to_owned(), "see line 6"),
        (VERSION_1.replace("version = 1", "version = 0"), "it has no valid version"),
        (VERSION_1.replace("2,2 1,1 3,3", "2,2 2,2"), "[game] has an illegal move or board"),
        (VERSION_1.replace("2,2 1,1", "X played 2,2 1,1"), "[game] has an illegal move or board"),
        (VERSION_1.replace(".../.X./..O", "Was .../.X./..O"), "[previous] has an illegal"),
        (VERSION_1.replace("4,4 2,3", "9,9"), "[game] has an illegal move or board"),
        (
            VERSION_1.replace(".../.X./..O", "OOO/.../..."),
            "[previous] has an illegal move or board",
        ),
        (VERSION_1.replace("\"4x4\"", "\"9x9\""), "see line 4"),
        (VERSION_1.replace("start =", "strat ="), "see line 16"),
        (format!("{VERSION_1}{}", "#".repeat(notation::MAX_BYTES)), "it is over 64 KiB"),
        (format!("a = {}", "[".repeat(50_000)), "see line 1"),
    ];
    let folder = TempDir::new().unwrap();
    for (number, (text, cause)) in (1..).zip(&cases) {
        fs::write(folder.path().join(SAVE_FILE), text).unwrap();
        let (mut store, save) = open(folder.path());
        let report = store.save(&save);
        let message = Text::english().set_aside(&report.set_aside.unwrap());
        let kept_as = folder.path().join(format!("damaged-{number}.toml"));
        assert!(
            message.contains(cause) && message.contains(kept_as.to_str().unwrap()),
            "{message}"
        );
        assert_eq!(save, Save::default());
        assert!(report.unsaved.is_none());
    }
    for (number, (text, _)) in (1..).zip(&cases) {
        assert_eq!(&contents(&folder, &format!("damaged-{number}.toml")), text);
    }
}

#[test]
fn a_save_with_hundreds_of_games_keeps_its_score_and_loses_its_oldest_games() {
    let entry = |table| {
        format!(
            "[[{table}]]\nboard='4x4'\nopponent='easy'\nplay_as='x'\nscoring='counts'\nmoves='1,1'\nredo=''\n"
        )
    };
    for table in ["earlier", "later"] {
        let text = format!("{VERSION_2}\n{}", entry(table).repeat(700));
        let mut save = Save::parse(text.as_bytes()).unwrap();
        assert!(text.len() > 60_000 && save.to_toml().len() < 10_000);
        save.series
            .play(Square::new(1, 1), &Default::default())
            .unwrap_or_default();
        let loaded = Save::parse(save.to_toml().as_bytes()).unwrap();
        assert_eq!(loaded, save);
        assert_eq!(
            loaded
                .series
                .scores()
                .iter()
                .map(|(_, score)| score.wins)
                .sum::<u32>(),
            3
        );
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let newer = "version = 5\ngame = 'of another shape'\n";
    let folder = folder_with(newer);
    let (mut store, save) = open(folder.path());
    assert!(matches!(store.save(&save).unsaved, Some(Unsaved::NewerVersion)));
    assert_eq!(contents(&folder, SAVE_FILE), newer);
}

#[test]
fn a_second_window_never_saves() {
    let folder = folder_with(VERSION_1);
    let first = open(folder.path());
    let (mut second, save) = open(folder.path());
    assert_eq!(save, version_1());
    assert!(matches!(second.save(&Save::default()).unsaved, Some(Unsaved::SecondWindow)));
    drop(first);
    second.save(&Save::default());
    assert_eq!(contents(&folder, SAVE_FILE), VERSION_1);
}

#[test]
fn a_folder_that_cannot_be_written_is_tried_again() {
    // A file in the folder's place stops even a user whom permissions don't.
    let home = TempDir::new().unwrap();
    let folder = home.path().join("tic-tac-toe");
    fs::write(&folder, "").unwrap();
    let (mut store, _) = open(&folder);
    assert!(
        Text::english()
            .unsaved(&store.save(&version_1()).unsaved.unwrap())
            .contains(folder.to_str().unwrap())
    );
    fs::remove_file(&folder).unwrap();
    assert!(store.save(&version_1()).unsaved.is_none());
    assert_eq!(fs::read_to_string(folder.join(SAVE_FILE)).unwrap(), version_1().to_toml());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_keeps_the_last_save() {
    let folder = folder_with(VERSION_1);
    let draft = folder.path().join(DRAFT_FILE);
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    let (mut store, _) = open(folder.path());
    assert!(
        Text::english()
            .unsaved(&store.save(&Save::default()).unsaved.unwrap())
            .contains("the disk is full")
    );
    assert_eq!(contents(&folder, SAVE_FILE), VERSION_1);
    fs::remove_file(draft).unwrap();
    assert!(store.save(&Save::default()).unsaved.is_none());
}

#[test]
fn a_save_that_this_window_has_not_read_is_never_replaced() {
    let folder = TempDir::new().unwrap();
    let (mut store, save) = open(folder.path());
    store.save(&save);
    fs::write(folder.path().join(SAVE_FILE), VERSION_1).unwrap();
    assert!(matches!(store.save(&save).unsaved, Some(Unsaved::ChangedOutside)));
    assert_eq!(contents(&folder, SAVE_FILE), VERSION_1);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_are_kept_even_after_damage() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    for text in [VERSION_1, "damaged"] {
        let folder = TempDir::new().unwrap();
        let elsewhere = folder_with(text);
        let link = folder.path().join(SAVE_FILE);
        let target = elsewhere.path().join(SAVE_FILE);
        fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
        symlink(&target, &link).unwrap();
        assert!(open(folder.path()).0.save(&Save::default()).unsaved.is_none());
        assert_eq!(fs::read_link(&link).unwrap(), target);
        assert_eq!(contents(&elsewhere, SAVE_FILE), Save::default().to_toml());
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_nothing_gets_its_file_and_a_link_to_a_folder_leaves_that_alone() {
    for (target, stays_a_link) in [("kept/new.toml", true), ("kept", false)] {
        let folder = TempDir::new().unwrap();
        let link = folder.path().join(SAVE_FILE);
        fs::create_dir(folder.path().join("kept")).unwrap();
        std::os::unix::fs::symlink(target, &link).unwrap();
        open(folder.path()).0.save(&version_1());
        assert_eq!((open(folder.path()).1, link.is_symlink()), (version_1(), stays_a_link));
        assert!(folder.path().join("kept").is_dir());
    }
}

#[test]
fn a_save_that_changes_nothing_leaves_the_file_as_it_is() {
    let text = format!("# mine\n{VERSION_1}");
    let folder = folder_with(&text);
    let (mut store, save) = open(folder.path());
    assert!(store.save(&save).unsaved.is_none());
    assert_eq!(contents(&folder, SAVE_FILE), text);
}

#[test]
fn a_busy_saver_holds_nobody_up_and_then_writes_only_the_newest_state() {
    let folder = TempDir::new().unwrap();
    let (release, gate) = std::sync::mpsc::channel::<()>();
    let (entered, is_stuck) = std::sync::mpsc::channel();
    let stall = move || {
        entered.send(()).unwrap();
        let _ = gate.recv();
    };
    let saver = Saver::start(open(folder.path()).0, stall).unwrap();
    saver.save(Save::default());
    is_stuck.recv().unwrap();
    for save in [version_1(), Save::default(), version_1()] {
        saver.save(save);
    }
    assert_eq!(contents(&folder, SAVE_FILE), Save::default().to_toml());
    drop(release);
    saver.finish();
    assert_eq!(contents(&folder, SAVE_FILE), version_1().to_toml());
    assert_eq!(saver.reports().count(), 2);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_bytes_are_refused_or_give_a_save_that_loads_again(
        noise: Vec<u8>,
        place in 0..VERSION_1.len(),
        byte in prop::sample::select(b"0129-.,e\"[\n\xff".as_slice()),
    ) {
        let mut edited = VERSION_1.as_bytes().to_vec();
        edited[place] = byte;
        for bytes in [&noise, &edited, &edited[..place]] {
            if let Ok(save) = Save::parse(bytes) {
                prop_assert_eq!(Save::parse(save.to_toml().as_bytes()).unwrap(), save);
            }
        }
    }
}
