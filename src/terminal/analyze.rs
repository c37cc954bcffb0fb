//! `analyze`: each square's value and the hint, for people and for programs.

use std::ffi::OsString;
use std::io::Read;

use clap::builder::{OsStringValueParser, TypedValueParser};
use serde_json::json;

use super::{Failure, style};
use crate::names::Named;
use crate::rules::{Board, Mark, Outcome, Variant};
use crate::solver::{self, Value};
use crate::{coach, notation};

/// A board may begin with dashes, as `--X/-O-/---` does, but a mistyped flag is still a bad flag.
pub(super) fn position_argument() -> impl TypedValueParser<Value = OsString> {
    OsStringValueParser::new().try_map(|argument| {
        let text = argument.to_string_lossy().to_lowercase();
        let word = text.split(['=', ' ', '\n']).next().unwrap_or_default();
        let is_flag = word.starts_with('-')
            && word.contains(|c: char| c.is_alphabetic() && !"xob".contains(c));
        if is_flag { Err("there is no such flag") } else { Ok(argument) }
    })
}

pub(super) fn read(
    argument: Option<OsString>,
    input: impl Read,
    variant: Option<Variant>,
) -> Result<Board, Failure> {
    let mut bytes = Vec::new();
    match argument {
        Some(argument) => bytes = argument.into_encoded_bytes(),
        None => _ = notation::limited(input).read_to_end(&mut bytes)?,
    }
    Ok(notation::read_game(&notation::decode(&bytes)?, variant)?.board())
}

pub(super) fn plain(board: &Board) -> String {
    let drawing = style::dotted(board);
    if let Some(outcome) = board.outcome() {
        return format!("{drawing}\n\n{outcome}");
    }
    let analysis = solver::analyze(board);
    let values =
        analysis.iter().map(|(square, value)| format!("{}: {value}\n", square.capitalized()));
    let hint = coach::hint(board, &analysis).map(|hint| hint.to_string()).unwrap_or_default();
    format!("{drawing}\n\n{} to move\n{}\nHint: {hint}", board.turn(), values.collect::<String>())
}

pub(super) fn json(board: &Board) -> String {
    let analysis = solver::analyze(board);
    let squares = analysis.iter().map(|(square, value)| {
        let kind = match value {
            Value::Win { .. } => "win",
            Value::Draw => "draw",
            Value::Loss { .. } => "loss",
        };
        json!({"row": square.row(), "column": square.column(), "value": kind, "plies": value.plies()})
    });
    let hint = coach::hint(board, &analysis)
        .map(|hint| json!({"row": hint.square.row(), "column": hint.square.column(), "reason": hint.to_string()}));
    let result = match board.outcome() {
        None => "ongoing",
        Some(Outcome::Win(Mark::X)) => "x_wins",
        Some(Outcome::Win(Mark::O)) => "o_wins",
        Some(Outcome::Draw) => "draw",
    };
    json!({
        "board": board.variant().name(),
        "rows": notation::rows(board),
        "result": result,
        "to_move": board.to_move().map(|mark| mark.to_string()),
        "squares": squares.collect::<Vec<_>>(),
        "hint": hint,
    })
    .to_string()
}
