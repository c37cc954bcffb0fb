//! Decides whether a text is moves or a board, and which board it is played on.

use std::iter;

use super::bytes::MAX_BYTES;
use super::error::{Fact, ReadError, excerpt};
use super::parts::{self, Aside, Parts};
use super::statements::{self, Form, Statement};
use super::{clean, moves, plain, replay, squares, tokens};
use crate::game::Game;
use crate::names::Named;
use crate::rules::{BoardKind, Mark};

/// Reads a list of moves or a board. `asked` is the board that a flag chose.
pub(crate) fn read_game(written: &str, asked: Option<BoardKind>) -> Result<Game, ReadError> {
    if written.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let text = clean::normalize(written);
    let text = tokens::respell(&parts::of_json_report(&text).unwrap_or(text));
    let parts = Parts::of(&text)?;
    let chosen = match (parts.named, asked) {
        (Some(named), Some(asked)) if named != asked => Err(ReadError::TwoBoards { named, asked }),
        (named, asked) => Ok(named.or(asked)),
    }?;
    let (game, form) = read_body(&parts, chosen, written)?;
    if chosen.is_none() {
        check_board_names(&parts, game.position().kind(), form)?;
    }
    check_statements(&parts, written, form, |statement| {
        statement.refuted_by(&game.position(), form)
    })?;
    Ok(game)
}

fn read_body(
    parts: &Parts,
    kind: Option<BoardKind>,
    written: &str,
) -> Result<(Game, Form), ReadError> {
    let move_in_words = || {
        check_statements(parts, written, Form::Moves, |statement| {
            (statement == Statement::Move).then_some(Fact::MovesArePairs)
        })
    };
    let body = parts.body.as_str();
    let (moves, drawing): (Vec<_>, Vec<_>) = body.lines().partition(|l| moves::holds_a_move(l));
    let grid: String = drawing.concat().matches(['x', 'o', '.']).collect();
    if grid.len() == BoardKind::Ultimate.squares().count()
        || (kind == Some(BoardKind::Ultimate) && moves.is_empty() && !body.trim().is_empty())
    {
        return Ok((read_drawn_ultimate(&grid, &moves, kind)?, Form::Drawing));
    }
    // A board is tried first, since the end of a wrapped array can look like a move.
    match (squares::read(body), squares::read(&drawing.join("\n"))) {
        (Ok(cells), _) => {
            let form = if body.contains("-1") { Form::Matrix } else { Form::Drawing };
            Ok((Game::starting_at(replay::reach(kind, &cells)?), form))
        }
        _ if body.trim().is_empty() => match parts.named.filter(|_| !parts.has_title) {
            Some(kind) => Ok((Game::new(kind), Form::Moves)),
            None => Err(move_in_words().err().or(parts.fault()).unwrap_or(ReadError::Empty)),
        },
        (Err(error), _) if moves.is_empty() => Err(parts.fault().unwrap_or(error)),
        // `analyze` lists the moves under the board that they lead to.
        (_, Ok(cells)) => {
            let board = replay::reach(kind, &cells)?;
            let game = play(board.kind(), &moves).ok().filter(|game| game.position() == board);
            Ok((game.ok_or(ReadError::BoardAndMoves)?, Form::Drawing))
        }
        _ => {
            // Words after a move may be another move, so only a status is skipped.
            let is_status = |aside: &Aside| {
                let statements = statements::of(&aside.words);
                !statements.is_empty() && statements.into_iter().all(Statement::is_status)
            };
            let below =
                parts.asides.iter().filter(|aside| aside.rows_above > 0 && !is_status(aside));
            let lines: Vec<&str> =
                [body].into_iter().chain(below.map(|aside| aside.line)).collect();
            let game = play(kind.unwrap_or(BoardKind::CLASSIC), &lines);
            if matches!(game, Err(ReadError::OffBoard { .. })) && kind.is_none() {
                check_board_names(parts, BoardKind::CLASSIC, Form::Moves)?;
            }
            Ok((game?, Form::Moves))
        }
    }
}

fn play(kind: BoardKind, lines: &[&str]) -> Result<Game, ReadError> {
    let mut game = Game::new(kind);
    moves::play_moves(&mut game, &lines.join("\n")).map(|()| game)
}

/// Ultimate is read by its moves. The `grid` that is drawn with them only has to agree.
fn read_drawn_ultimate(
    grid: &str,
    moves: &[&str],
    kind: Option<BoardKind>,
) -> Result<Game, ReadError> {
    let game = play(BoardKind::Ultimate, moves)?;
    let agrees = plain::rows(&game.position()).concat().eq_ignore_ascii_case(grid)
        && kind.is_none_or(|kind| kind == BoardKind::Ultimate);
    match moves {
        _ if agrees => Ok(game),
        [] => Err(ReadError::UltimateGrid),
        _ => Err(ReadError::BoardAndMoves),
    }
}

/// Refuses words that speak of another board than the `assumed` one.
fn check_board_names(parts: &Parts, assumed: BoardKind, form: Form) -> Result<(), ReadError> {
    let own_size = format!("{0}x{0}", assumed.size());
    let mut names = parts.asides.iter().flat_map(|aside| statements::boards_in(aside.line));
    // Ultimate is also an everyday word, and no small drawing could be of that board.
    let may_mean_it = |name: &str| name != BoardKind::Ultimate.name() || form == Form::Moves;
    match names.find(|name| *name != own_size && name != assumed.name() && may_mean_it(name)) {
        None => Ok(()),
        Some(name) => Err(
            match BoardKind::from_name(&name.replace("3x3", "classic").replace("9x9", "ultimate")) {
                Some(suggested) => ReadError::TitleDisagrees { suggested, assumed },
                None => ReadError::UnknownBoard(excerpt(&name)),
            },
        ),
    }
}

/// Refuses the first line with a statement that `refute` has a fact against, and quotes it as `written`.
fn check_statements(
    parts: &Parts,
    written: &str,
    form: Form,
    refute: impl Fn(Statement) -> Option<Fact>,
) -> Result<(), ReadError> {
    let is_named = |mark| parts.asides.iter().any(|aside| statements::names(&aside.words, mark));
    let names_both = is_named(Mark::X) && is_named(Mark::O);
    for (aside, statement) in
        parts.asides.iter().flat_map(|aside| iter::repeat(aside).zip(statements::of(&aside.words)))
    {
        let is_a_title = match statement {
            Statement::Mention(_) => names_both,
            // Above a board, it describes the board.
            Statement::Move => form != Form::Moves && aside.rows_above == 0,
            _ => false,
        };
        if let Some(fact) = refute(statement).filter(|_| !is_a_title) {
            let text = excerpt(written.split(['\n', '\r']).nth(aside.index).unwrap_or_default());
            return Err(ReadError::Untrue { text, fact });
        }
    }
    Ok(())
}
