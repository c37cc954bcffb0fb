//! `analyze`: each square's value and the hint, for people and for programs.

use std::ffi::OsString;
use std::io::Read;
use std::sync::Arc;

use serde_json::json;

use super::failure::Failure;
use super::style::{self, Style};
use crate::analysis::cache::AnalysisCache;
use crate::analysis::worth::{MoveWorths, Worth};
use crate::coach::{Event, Grade, Graded, Hint, Idea, Proof};
use crate::game::Game;
use crate::names::Named;
use crate::rules::{BoardKind, Goal, Mark, Outcome, Square};
use crate::solver::Value;
use crate::text::Text;
use crate::{coach, notation};

/// A board may begin with dashes, as `--X/-O-/---` does. A space before it tells it from a flag.
pub(super) fn shield_board(argument: OsString) -> OsString {
    let text = argument.to_string_lossy().to_lowercase();
    let word = text.split(['=', ' ', '\n']).next().unwrap_or_default();
    let is_flag = text == "--" || word.contains(|c: char| c.is_alphabetic() && !"xob".contains(c));
    if word.starts_with('-') && !is_flag {
        ["".into(), argument].join(" ".as_ref())
    } else {
        argument
    }
}

pub(super) fn read(
    words: &[OsString],
    input: impl Read,
    board: Option<BoardKind>,
) -> Result<Game, Failure> {
    let mut bytes = words.join(" ".as_ref()).into_encoded_bytes();
    if words.is_empty() {
        notation::limited(input).read_to_end(&mut bytes)?;
    }
    Ok(notation::read_game(&notation::decode(&bytes)?, board)?)
}

/// What the searches and the coach find.
struct Findings {
    values: Arc<MoveWorths>,
    hint: Option<Hint>,
    grades: Vec<Graded>,
}

fn study(game: &Game) -> Findings {
    AnalysisCache::default().now(|analyst| {
        Ok(Findings {
            values: analyst.analyze(game.position())?,
            hint: coach::hint(game.position(), analyst)?,
            grades: coach::grades(game, analyst)?,
        })
    })
}

pub(super) fn plain(game: &Game) -> String {
    let (board, text, Findings { values, hint, grades }) =
        (game.position(), Text::english(), study(game));
    // The drawing alone would read back as a classic board, or not at all.
    let needs_name = board.kind().goal() == Goal::AvoidLine || board.ultimate().is_some();
    let name = needs_name.then(|| format!("{}:", board.kind().name()));
    let (drawing, turn) = match board.ultimate() {
        Some(ultimate) => {
            (Style::RowAndColumn.ruled(ultimate).trim_end().to_owned(), text.to_move(&board))
        }
        None => (style::dotted(&board), format!("{} to move", board.turn())),
    };
    let state = board.outcome().map_or(turn, |end| end.to_string());
    let values = values.iter().map(|(square, worth)| {
        format!("Row {}, column {}: {}", square.row(), square.column(), text.worth(worth))
    });
    let advice = hint.iter().flat_map(|hint| {
        let proof = hint.proof.as_ref().map(|proof| best_play(&text, proof));
        [format!("Hint: {}", text.hint(hint))].into_iter().chain(proof)
    });
    let blocks: [Vec<String>; 4] = [
        name.into_iter().chain([drawing]).collect(),
        [state].into_iter().chain(values).collect(),
        advice.collect(),
        grades.iter().map(|own| text.move_name(&own.mv, Some(own.grade))).collect(),
    ];
    let blocks = blocks.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
    blocks.collect::<Vec<_>>().join("\n\n")
}

/// With no board to draw on, each move names its square.
fn best_play(text: &Text, proof: &Proof) -> String {
    let moves = proof.steps.iter().filter_map(|step| step.event).map(|(mv, event)| {
        let does = match event {
            Event::Wins(_) | Event::Ultimate(Idea::Wins(_)) => "wins at",
            Event::MustComplete(_) => "has to complete a line at",
            Event::Forks(_) => "makes two ways to win at",
            Event::Blocks(_) | Event::BlocksOnlyOne(_) | Event::BlocksAndThreatens(_) => {
                "blocks at"
            }
            Event::Threatens(_) => "makes a threat at",
            _ => "plays",
        };
        format!(" {} {does} {}.", mv.mark(), mv.square)
    });
    format!("Best play: {}{}", text.claim(proof), moves.collect::<String>())
}

pub(super) fn json(game: &Game) -> String {
    let (board, Findings { values, hint, grades }) = (&game.position(), study(game));
    let squares = values.iter().map(|(square, worth)| {
        let kind = match worth {
            Worth::Proved(Value::Win { .. }) => "win",
            Worth::Proved(Value::Draw) => "draw",
            Worth::Proved(Value::Loss { .. }) => "loss",
            Worth::Estimated(_) => "unknown",
        };
        let (row, column, plies) =
            (square.row(), square.column(), worth.proved().and_then(Value::plies));
        let mut entry = json!({"row": row, "column": column, "value": kind, "plies": plies});
        if let Worth::Estimated(chances) = worth {
            entry["chances"] = chances.into();
        }
        entry
    });
    let place = |square: Square| json!({"row": square.row(), "column": square.column()});
    let hint = hint.map(|hint| {
        let sequence = hint
            .proof
            .iter()
            .filter(|proof| proof.refuted().is_none())
            .flat_map(|proof| proof.sequence.played());
        json!({
            "row": hint.square.row(),
            "column": hint.square.column(),
            "reason": Text::english().hint(&hint),
            "sequence": sequence.map(|mv| place(mv.square)).collect::<Vec<_>>(),
        })
    });
    let moves = grades.iter().map(|Graded { mv, grade, .. }| {
        let grade = match grade {
            Grade::Ok => "ok",
            Grade::Mistake => "mistake",
            Grade::MissedWin => "missed_win",
            Grade::Losing => "losing",
        };
        json!({"row": mv.square.row(), "column": mv.square.column(), "grade": grade})
    });
    let result = match board.outcome() {
        None => "ongoing",
        Some(Outcome::Win(Mark::X)) => "x_wins",
        Some(Outcome::Win(Mark::O)) => "o_wins",
        Some(Outcome::Draw) => "draw",
    };
    json!({
        "board": board.kind().name(),
        "rows": notation::rows(board),
        "result": result,
        "to_move": board.to_move().map(|mark| mark.to_string()),
        "squares": squares.collect::<Vec<_>>(),
        "hint": hint,
        "moves": moves.collect::<Vec<_>>(),
    })
    .to_string()
}
