//! Decides whether a text is moves or a board, and which board it is played on.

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
        (Some(named), Some(asked)) if named != asked => {
            return Err(ReadError::TwoBoards { named, asked });
        }
        (named, asked) => named.or(asked),
    };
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
    let body = parts.body.as_str();
    if body.trim().is_empty() {
        return Ok((read_without_body(parts, written)?, Form::Moves));
    }
    let (moves, drawing): (Vec<_>, Vec<_>) =
        body.lines().partition(|line| moves::holds_a_move(line));
    let grid: String = drawing.concat().matches(['x', 'o', '.']).collect();
    let has_81_squares = grid.len() == BoardKind::Ultimate.squares().count();
    if has_81_squares || (kind == Some(BoardKind::Ultimate) && moves.is_empty()) {
        return Ok((read_drawn_ultimate(&grid, &moves, kind)?, Form::Drawing));
    }

    // A board is tried first, since the end of a wrapped array can look like a move.
    match squares::read(body) {
        Ok(cells) => {
            let form = if body.contains("-1") { Form::Matrix } else { Form::Drawing };
            return Ok((Game::starting_at(replay::reach(kind, &cells)?), form));
        }
        Err(error) if moves.is_empty() => return Err(parts.fault().unwrap_or(error)),
        Err(_) => {}
    }
    // `analyze` lists the moves under the board that they lead to.
    if let Ok(cells) = squares::read(&drawing.join("\n")) {
        let board = replay::reach(kind, &cells)?;
        return match play(board.kind(), &moves) {
            Ok(game) if game.position() == board => Ok((game, Form::Drawing)),
            _ => Err(ReadError::BoardAndMoves),
        };
    }
    Ok((read_moves(parts, kind)?, Form::Moves))
}

/// A board's name alone is its empty board. Any other text has no game, and the error says why not.
fn read_without_body(parts: &Parts, written: &str) -> Result<Game, ReadError> {
    if let Some(kind) = parts.named
        && !parts.has_title
    {
        return Ok(Game::new(kind));
    }
    check_statements(parts, written, Form::Moves, |statement| {
        (statement == Statement::Move).then_some(Fact::MovesArePairs)
    })?;
    Err(parts.fault().unwrap_or(ReadError::Empty))
}

fn read_moves(parts: &Parts, kind: Option<BoardKind>) -> Result<Game, ReadError> {
    let mut lines = vec![parts.body.as_str()];
    for aside in &parts.asides {
        // Words after a move may be another move, so only a status is skipped.
        if aside.rows_above > 0 && !is_status(aside) {
            lines.push(aside.line);
        }
    }
    let game = play(kind.unwrap_or(BoardKind::CLASSIC), &lines);
    // A title that names a larger board explains a move off the classic one.
    if matches!(game, Err(ReadError::OffBoard { .. })) && kind.is_none() {
        check_board_names(parts, BoardKind::CLASSIC, Form::Moves)?;
    }
    game
}

fn is_status(aside: &Aside) -> bool {
    let statements = statements::of(&aside.words);
    !statements.is_empty() && statements.into_iter().all(Statement::is_status)
}

fn play(kind: BoardKind, lines: &[&str]) -> Result<Game, ReadError> {
    moves::List::read(lines)?.play(kind)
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
    if agrees {
        Ok(game)
    } else if moves.is_empty() {
        Err(ReadError::UltimateGrid)
    } else {
        Err(ReadError::BoardAndMoves)
    }
}

/// Refuses words that speak of another board than the `assumed` one.
fn check_board_names(parts: &Parts, assumed: BoardKind, form: Form) -> Result<(), ReadError> {
    let own_size = format!("{0}x{0}", assumed.size());
    let mut names = parts
        .asides
        .iter()
        .flat_map(|aside| statements::boards_in(aside.line));
    // Ultimate is also an everyday word, and no small drawing could be of that board.
    let may_mean_it = |name: &str| name != BoardKind::Ultimate.name() || form == Form::Moves;
    let other = names.find(|name| *name != own_size && name != assumed.name() && may_mean_it(name));
    let Some(name) = other else { return Ok(()) };
    match BoardKind::from_name(&name.replace("3x3", "classic").replace("9x9", "ultimate")) {
        Some(suggested) => Err(ReadError::TitleDisagrees { suggested, assumed }),
        None => Err(ReadError::UnknownBoard(excerpt(&name))),
    }
}

/// Refuses the first line with a statement that `refute` has a fact against, and quotes it as
/// `written`.
fn check_statements(
    parts: &Parts,
    written: &str,
    form: Form,
    refute: impl Fn(Statement) -> Option<Fact>,
) -> Result<(), ReadError> {
    let is_named = |mark| parts.asides.iter().any(|aside| statements::names(&aside.words, mark));
    let names_both = is_named(Mark::X) && is_named(Mark::O);
    for aside in &parts.asides {
        for statement in statements::of(&aside.words) {
            let is_a_title = match statement {
                Statement::Mention(_) => names_both,
                // Above a board, it describes the board.
                Statement::Move => form != Form::Moves && aside.rows_above == 0,
                _ => false,
            };
            if !is_a_title && let Some(fact) = refute(statement) {
                let line = written.split(['\n', '\r']).nth(aside.index).unwrap_or_default();
                return Err(ReadError::Untrue { text: excerpt(line), fact });
            }
        }
    }
    Ok(())
}
