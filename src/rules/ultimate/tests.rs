use fastrand::Rng;

use super::*;
use crate::game::Game;
use crate::rules::BoardKind;

fn count_games(board: Ultimate, depth: u8) -> usize {
    let moves = board.legal_moves();
    match depth {
        1 => moves.len(),
        _ => moves
            .into_iter()
            .map(|square| count_games(board.play(square).unwrap(), depth - 1))
            .sum(),
    }
}

#[test]
fn the_game_tree_has_the_known_number_of_moves_at_each_depth() {
    let counts = [1, 2, 3, 4, 5, 6].map(|depth| count_games(Ultimate::default(), depth));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

/// The rules again, on one plain grid counted from 0. It shares nothing with them.
#[derive(Default)]
struct Plain {
    grid: [[Option<Mark>; 9]; 9],
    last: Option<(usize, usize)>,
}

fn three_in_a_row(at: impl Fn(usize, usize) -> Option<Mark>) -> Option<Mark> {
    [Mark::X, Mark::O].into_iter().find(|&mark| {
        let all = |place: &dyn Fn(usize) -> (usize, usize)| {
            (0..3).map(place).all(|(r, c)| at(r, c) == Some(mark))
        };
        (0..3).any(|n| all(&|i| (n, i)) || all(&|i| (i, n)))
            || all(&|i| (i, i))
            || all(&|i| (i, 2 - i))
    })
}

impl Plain {
    fn taker(&self, row: usize, column: usize) -> Option<Mark> {
        three_in_a_row(|r, c| self.grid[3 * row + r][3 * column + c])
    }

    fn winner(&self) -> Option<Mark> {
        three_in_a_row(|row, column| self.taker(row, column))
    }

    fn moves(&self) -> Vec<Square> {
        if self.winner().is_some() {
            return Vec::new();
        }
        let all = (0..81).map(|n| (n / 9, n % 9));
        let open: Vec<_> = all
            .filter(|&(r, c)| self.grid[r][c].is_none() && self.taker(r / 3, c / 3).is_none())
            .collect();
        let is_sent = |&(r, c): &(usize, usize)| {
            self.last
                .is_some_and(|(row, column)| (r / 3, c / 3) == (row % 3, column % 3))
        };
        let is_free = !open.iter().any(is_sent);
        open.into_iter()
            .filter(|own| is_free || is_sent(own))
            .map(|(r, c)| Square::new(r + 1, c + 1))
            .collect()
    }
}

/// Each move of some hundreds of random games, with the game just after it.
fn for_each_move(mut check: impl FnMut(&Game, Ultimate, Square, Ultimate)) {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let mut game = Game::new(BoardKind::Ultimate);
        let mut board = Ultimate::default();
        while let Some(square) = rng.choice(board.legal_moves()) {
            let before = board;
            board = before.play(square).unwrap();
            game.play(square).unwrap();
            check(&game, before, square, board);
        }
    }
}

#[test]
fn a_second_plain_implementation_agrees() {
    let mut plain = Plain::default();
    let mut endings = std::collections::HashSet::new();
    for_each_move(|_, before, square, after| {
        let playable = BoardKind::Ultimate.squares().filter(|&own| before.play(own).is_ok());
        assert_eq!(playable.collect::<Vec<_>>(), plain.moves());
        let row = square.row() - 1;
        let column = square.column() - 1;
        let marks = plain.grid.iter().flatten().flatten().count();
        plain.grid[row][column] = Some([Mark::X, Mark::O][marks % 2]);
        plain.last = Some((row, column));
        assert_eq!(after.legal_moves(), plain.moves());
        let outcome = plain
            .winner()
            .map(Outcome::Win)
            .or(plain.moves().is_empty().then_some(Outcome::Draw));
        assert_eq!(after.outcome(), outcome);
        if outcome.is_some() {
            endings.insert(outcome);
            plain = Plain::default();
        }
    });
    assert_eq!(endings.len(), 3);
}

#[test]
fn closed_boards_give_a_free_choice_count_for_nobody_if_full_and_reopen_with_undo() {
    let mut seen = [0; 3];
    for_each_move(|game, before, square, after| {
        let own = Place::of(square);
        let sent = Place::within(square);
        let open = Place::all().filter(|&board| after.standing(board) == Standing::Open);
        let empty_in_sent = sent.squares().find(|&own| after.get(own).is_none());
        let has_two_and_a_full_one = |line: &Three| {
            let count =
                |wanted| line.iter().filter(|&&board| after.standing(board) == wanted).count();
            line.contains(&own)
                && count(Standing::Taken(before.turn())) == 2
                && count(Standing::Full) == 1
        };
        let corner = match (after.standing(sent), empty_in_sent) {
            _ if after.outcome().is_some() => return,
            _ if after.standing(own) != Standing::Open
                && LINES.iter().any(has_two_and_a_full_one) =>
            {
                0
            }
            (Standing::Open, _) => return,
            _ if own == sent => 1,
            (_, Some(empty)) => {
                assert_eq!(after.play(empty), Err(AnyMoveError::Closed(sent)));
                2
            }
            _ => return,
        };
        assert!(corner == 0 || after.playable_boards().eq(open));
        seen[corner] += 1;

        let mut undone = game.clone();
        undone.rewind_to(game.played().len() - 1);
        assert!(
            undone.position().legal_moves() == before.legal_moves()
                && before.standing(own) == Standing::Open
        );
        assert!(undone.redo() && undone == *game);
    });
    assert!(seen.iter().all(|&count| count >= 5), "{seen:?}");
}

#[test]
fn each_refusal_names_its_cause() {
    let board = Ultimate::default().play(Square::new(5, 5)).unwrap();
    for ((row, column), cause) in [
        ((5, 5), AnyMoveError::Taken(Square::new(5, 5))),
        ((1, 1), AnyMoveError::MustPlayIn(Place(4))),
        ((0, 5), AnyMoveError::NoSuchRow { size: 9 }),
        ((5, usize::MAX), AnyMoveError::NoSuchColumn { size: 9 }),
    ] {
        assert_eq!(board.play(Square::new(row, column)), Err(cause));
    }
}
