//! Decides whether a text is moves or a board, and which board it is played on.

use super::bytes::MAX_BYTES;
use super::error::{Fact, ReadError, excerpt};
use super::moves::{self, List, Notation};
use super::parts::{self, Aside, Parts};
use super::statements::{self, Form, Statement};
use super::{clean, plain, record, replay, squares, tokens};
use crate::game::Game;
use crate::names::Named;
use crate::rules::{BoardKind, Mark};

/// Reads a list of moves or a board. `asked` is the board that a flag chose.
pub(crate) fn read_game(written: &str, asked: Option<BoardKind>) -> Result<Game, ReadError> {
    if written.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let normal = clean::normalize(written);
    let text = parts::of_json_report(&normal).unwrap_or_else(|| record::without_tags(&normal));
    let text = tokens::respell(&text);

    // A board can look like moves in another notation, as `1-3/456/789` does. So ours comes first.
    let mut read = read_in(Notation::RowColumn, &text, written, asked);
    if read.is_err() {
        let notation = moves::notation_of(&text);
        if notation != Notation::RowColumn {
            read = read_in(notation, &text, written, asked);
        }
    }
    // Moves that go on from a position must not be played from the start.
    let is_small = read.as_ref().is_ok_and(|game| game.position().flat().is_some());
    if !is_small && record::has_position(&normal) {
        return Err(ReadError::UltimateGrid);
    }
    read
}

/// `text` is what was `written`, in the reader's own spelling.
fn read_in(
    notation: Notation,
    text: &str,
    written: &str,
    asked: Option<BoardKind>,
) -> Result<Game, ReadError> {
    let parts = Parts::of(text, notation)?;
    let chosen = match (parts.named, asked) {
        (Some(named), Some(asked)) if named != asked => {
            return Err(ReadError::TwoBoards { named, asked });
        }
        (named, asked) => named.or(asked),
    };
    let (game, form) = match (notation, chosen) {
        (Notation::RowColumn, _) => read_body(&parts, chosen, written)?,
        (_, Some(board @ BoardKind::Flat(_))) if notation.is_only_for_ultimate() => {
            return Err(ReadError::OnlyForUltimate(board));
        }
        _ => {
            if notation == Notation::Sheet {
                parts.asides.iter().try_for_each(check_heading)?;
            }
            (read_moves(&parts, notation, chosen)?, Form::Moves)
        }
    };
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
    let (moves, drawing): (Vec<_>, Vec<_>) = body
        .lines()
        .partition(|line| moves::holds_a_move(line, Notation::RowColumn));
    let grid: String = drawing.concat().matches(['x', 'o', '.']).collect();
    let has_81_squares = grid.len() == BoardKind::Ultimate.squares().count();
    if has_81_squares {
        return Ok((read_drawn_ultimate(&grid, &moves, kind)?, Form::Drawing));
    }
    if kind == Some(BoardKind::Ultimate) && moves.is_empty() {
        return Err(why_no_moves_of_ultimate(body));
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
    Ok((read_moves(parts, Notation::RowColumn, kind)?, Form::Moves))
}

fn why_no_moves_of_ultimate(body: &str) -> ReadError {
    let has_marks = body.contains(['x', 'o']);
    let has_digits = body.contains(|c: char| c.is_ascii_digit());
    if has_digits && !has_marks {
        ReadError::BareNumbers
    } else {
        ReadError::UltimateGrid
    }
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

fn read_moves(
    parts: &Parts,
    notation: Notation,
    kind: Option<BoardKind>,
) -> Result<Game, ReadError> {
    let mut lines = vec![parts.body.as_str()];
    for aside in &parts.asides {
        // Words after a move may be another move, so only a status is skipped.
        if aside.rows_above > 0 && !is_status(aside) {
            lines.push(aside.line);
        }
    }
    let game = List::read(&lines.join("\n"), notation)?.play(kind);
    // A title that names a larger board explains a move off the classic one.
    if matches!(game, Err(ReadError::OffBoard { .. })) && kind.is_none() {
        check_board_names(parts, BoardKind::CLASSIC, Form::Moves)?;
    }
    game
}

/// The last two numbers of a sheet's row are taken for a row and a column. This refuses a heading
/// which says that they are something else.
fn check_heading(aside: &Aside) -> Result<(), ReadError> {
    let cells: Vec<&str> = aside.line.split(moves::WALLS).map(str::trim).collect();
    let is_of_marks = |cell: &&str| ["", "player", "mark", "side"].contains(cell);
    match cells.iter().position(|cell| cell.starts_with("col")) {
        Some(column) if !cells[column + 1..].iter().all(is_of_marks) => Err(ReadError::BareNumbers),
        None if cells.iter().any(|cell| cell.ends_with("board")) && cells.len() > 1 => {
            Err(ReadError::SeemsBoardAndSquare)
        }
        _ => Ok(()),
    }
}

fn is_status(aside: &Aside) -> bool {
    let statements = statements::of(&aside.words);
    !statements.is_empty() && statements.into_iter().all(Statement::is_status)
}

fn play(kind: BoardKind, lines: &[&str]) -> Result<Game, ReadError> {
    List::read(&lines.join("\n"), Notation::RowColumn)?.play(Some(kind))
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
