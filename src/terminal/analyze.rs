//! `analyze`: reads a position, and prints each square's value and the hint for a person.

use std::ffi::OsString;
use std::io::Read;
use std::sync::Arc;

use super::failure::Failure;
use super::style::{self, Style};
use crate::analysis::cache::AnalysisCache;
use crate::analysis::worth::MoveWorths;
use crate::coach::{Event, Graded, Hint, Proof};
use crate::game::Game;
use crate::names::Named;
use crate::rules::{BoardKind, Goal, Position};
use crate::text::Text;
use crate::{coach, notation};

/// A board may begin with dashes, as `--X/-O-/---` does. A space before it tells it from a flag.
pub(super) fn shield_board(argument: OsString) -> OsString {
    let text = argument.to_string_lossy().to_lowercase();
    let word = text.split(['=', ' ', '\n']).next().unwrap_or_default();
    let is_flag = text == "--" || word.contains(|c: char| c.is_alphabetic() && !"xob".contains(c));
    if !word.starts_with('-') || is_flag {
        return argument;
    }
    let mut shielded = OsString::from(" ");
    shielded.push(argument);
    shielded
}

/// The game in `words` or, if there are none, in `input`.
pub(super) fn read(
    words: &[OsString],
    input: impl Read,
    board: Option<BoardKind>,
) -> Result<Game, Failure> {
    let mut bytes = words.join(" ".as_ref()).into_encoded_bytes();
    if words.is_empty() {
        notation::limited(input).read_to_end(&mut bytes)?;
    }
    let text = notation::decode(&bytes)?;
    Ok(notation::read_game(&text, board)?)
}

/// What the searches and the coach find.
pub(super) struct Findings {
    pub(super) worths: Arc<MoveWorths>,
    pub(super) hint: Option<Hint>,
    pub(super) grades: Vec<Graded>,
}

impl Findings {
    pub(super) fn of(game: &Game) -> Self {
        AnalysisCache::default().run_blocking(|analyst| {
            Ok(Self {
                worths: analyst.analyze(game.position())?,
                hint: coach::hint(game.position(), analyst)?,
                grades: coach::grades(game, analyst)?,
            })
        })
    }
}

pub(super) fn plain(game: &Game) -> String {
    let board = game.position();
    let text = Text::english();
    let Findings { worths, hint, grades } = Findings::of(game);

    let mut values = vec![state(&text, &board)];
    for (square, worth) in worths.iter() {
        values.push(format!(
            "Row {}, column {}: {}",
            square.row(),
            square.column(),
            text.worth(worth)
        ));
    }
    let mut advice = Vec::new();
    if let Some(hint) = hint {
        advice.push(format!("Hint: {}", text.hint(&hint)));
        advice.extend(hint.proof.map(|proof| best_play(&text, &proof)));
    }
    let moves: Vec<String> = grades
        .iter()
        .map(|own| text.move_name(&own.mv, Some(own.grade)))
        .collect();

    let mut blocks = vec![drawing(&board), values.join("\n"), advice.join("\n"), moves.join("\n")];
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n")
}

/// It has the board's name above it wherever it would not read back as that board without.
fn drawing(position: &Position) -> String {
    let name = position.kind().name();
    match position {
        Position::Ultimate(board) => {
            format!("{name}:\n{}", Style::RowAndColumn.ruled(board).trim_end())
        }
        Position::Flat(board) if board.variant().goal() == Goal::AvoidLine => {
            format!("{name}:\n{}", style::dotted(position))
        }
        Position::Flat(_) => style::dotted(position),
    }
}

fn state(text: &Text, position: &Position) -> String {
    match (position.outcome(), position) {
        (Some(outcome), _) => outcome.to_string(),
        (None, Position::Flat(_)) => format!("{} to move", position.turn()),
        (None, Position::Ultimate(_)) => text.to_move(position),
    }
}

/// With no board to draw on, each move names its square.
fn best_play(text: &Text, proof: &Proof) -> String {
    let mut sentences = vec![text.claim(proof)];
    for (mv, event) in proof.steps.iter().filter_map(|step| step.event) {
        let does = match event {
            Event::MustComplete(_) => "has to complete a line at",
            _ if mv.ends_the_game() => "wins at",
            Event::Forks(_) => "makes two ways to win at",
            Event::Blocks(_) | Event::BlocksOnlyOne(_) | Event::BlocksAndThreatens(_) => {
                "blocks at"
            }
            Event::Threatens(_) => "makes a threat at",
            _ => "plays",
        };
        sentences.push(format!("{} {does} {}.", mv.mark(), mv.square));
    }
    format!("Best play: {}", sentences.join(" "))
}
