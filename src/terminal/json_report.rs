//! `analyze --json`. Programs rely on these fields, which `docs/command-line.md` lists.

use serde_json::{Value as Json, json};

use super::analyze::Findings;
use crate::analysis::worth::Worth;
use crate::coach::{Grade, Graded, Hint};
use crate::game::Game;
use crate::names::Named;
use crate::notation;
use crate::rules::{Mark, Outcome, Square};
use crate::solver::Value;
use crate::text::Text;

pub(super) fn of(game: &Game) -> String {
    let board = game.position();
    let findings = Findings::of(game);
    let result = match board.outcome() {
        None => "ongoing",
        Some(Outcome::Win(Mark::X)) => "x_wins",
        Some(Outcome::Win(Mark::O)) => "o_wins",
        Some(Outcome::Draw) => "draw",
    };
    let report = json!({
        "board": board.kind().name(),
        "rows": notation::rows(&board),
        "result": result,
        "to_move": board.to_move().map(|mark| mark.to_string()),
        "squares": findings.worths.iter().map(valued_square).collect::<Json>(),
        "hint": findings.hint.as_ref().map(hint),
        "moves": findings.grades.iter().map(graded_move).collect::<Json>(),
    });
    report.to_string()
}

fn place(square: Square) -> Json {
    json!({"row": square.row(), "column": square.column()})
}

fn valued_square((square, worth): (Square, Worth)) -> Json {
    let mut entry = place(square);
    entry["value"] = json!(match worth {
        Worth::Proved(Value::Win { .. }) => "win",
        Worth::Proved(Value::Draw) => "draw",
        Worth::Proved(Value::Loss { .. }) => "loss",
        Worth::Estimated(_) => "unknown",
    });
    entry["plies"] = json!(worth.proved().and_then(Value::plies));
    if let Worth::Estimated(chances) = worth {
        entry["chances"] = json!(chances);
    }
    entry
}

fn hint(hint: &Hint) -> Json {
    // A proof against a tempting move does not start with the hinted one.
    let sequence = match &hint.proof {
        Some(proof) if proof.refuted().is_none() => proof.sequence.played(),
        _ => &[],
    };
    let mut entry = place(hint.square);
    entry["reason"] = json!(Text::english().hint(hint));
    entry["sequence"] = sequence.iter().map(|mv| place(mv.square)).collect();
    entry
}

fn graded_move(graded: &Graded) -> Json {
    let mut entry = place(graded.mv.square);
    entry["grade"] = json!(match graded.grade {
        Grade::Ok => "ok",
        Grade::Mistake => "mistake",
        Grade::MissedWin => "missed_win",
        Grade::Losing => "losing",
    });
    entry
}
