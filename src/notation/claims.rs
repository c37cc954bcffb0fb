//! What the words around a game say of it. There is one rule: whatever they say must be true of the
//! game that was read. A title that says nothing of it, such as `Homework 2: X vs O`, is skipped.

use super::error::Fact;
use super::tokens::is_lettered;
use crate::names::{Named, place_name};
use crate::rules::ultimate::Place;
use crate::rules::{BoardKind, Mark, Outcome, Position, Variant};

const STARTS: &str = "first starts started starting starter begins began opens opened";
const HAS_MOVED: &str = "last just played moved";
const TURN: &[&str] =
    &["turn", "next", "to move", "to play", "to go", "xs move", "os move", "xs go", "os go"];
const WON: &str = "wins won winner victory beat beats";
const LOST: &str = "loses lost loser resigns resigned";
/// With these, a line asks about the game or looks ahead in it.
const WONDERS: &[&str] =
    &["who", "whose", "why", "how", "can", "if", "will", "find", "wins in", "loses in"];
const DRAWN: &str = "draw drawn tie tied stalemate";
const AROUND_DRAWN: &str = "its it is was a the game result outcome ended in";
const PLACES: &str = "centre center middle corner edge top bottom left right";
const EMPTY: &str = "empty blank free none unplayed";
const FROM_ZERO: &[&str] =
    &["0 based", "0 indexed", "0 index", "from 0", "at 0", "base 0", "0 to 2", "0 2"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Claim {
    Turn(Mark),
    /// It is singled out in words that we do not know, which most often give it the turn.
    Mention(Mark),
    MovedLast(Mark),
    Starts(Mark),
    /// The small board of Ultimate that the next move must be in.
    SentTo(Place),
    Result(Outcome),
    /// A move that is not written as one.
    Move,
    ColumnFirst,
    CountsOtherwise,
    /// A number of a matrix, and the mark or the empty square that it stands for.
    Number(i8, Option<Mark>),
    MarkIsEmpty,
}

/// How the game itself is written, which decides what words can bear on it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Moves,
    Matrix,
    Drawing,
}

impl Claim {
    /// What is true instead, if the claim is not.
    pub(super) fn refuted_by(self, board: &Position, form: Form) -> Option<Fact> {
        let state = board.outcome().map_or(Fact::Turn(board.turn()), Fact::Result);
        let (holds, fact) = match self {
            Self::Turn(mark) => (board.to_move() == Some(mark), state),
            Self::Mention(mark) => (board.to_move() != Some(mark.other()), state),
            Self::MovedLast(mark) => (board.turn() != mark, state),
            Self::Result(outcome) => (board.outcome() == Some(outcome), state),
            Self::Starts(mark) => (mark == Mark::X, Fact::XStarts),
            Self::SentTo(place) => (
                board.ultimate().is_some_and(|board| board.sent_to() == Some(place)),
                Fact::SentElsewhere,
            ),
            Self::Move => (false, Fact::MovesArePairs),
            Self::ColumnFirst => (form == Form::Drawing, Fact::RowFirst),
            Self::CountsOtherwise => (form != Form::Moves, Fact::CountsFromOne),
            Self::Number(number, mark) => {
                let ours = [(1, Some(Mark::X)), (-1, Some(Mark::O)), (0, None)];
                (form != Form::Matrix || ours.contains(&(number, mark)), Fact::Legend)
            }
            Self::MarkIsEmpty => (false, Fact::Legend),
        };
        (!holds).then_some(fact)
    }

    /// Whether it only reports how the game stands.
    pub(super) fn is_status(self) -> bool {
        matches!(self, Self::Turn(_) | Self::SentTo(_) | Self::Result(_))
    }
}

/// All that a line of words claims.
pub(super) fn of(line: &str) -> Vec<Claim> {
    // In brackets `empty` has been respelled as a dot, and a sheet has a comma before a mark.
    let line = format!("{}\n", line.trim()).replace("= .", "= empty").replace(". =", "empty =");
    let line = line.replace(",x\n", " x").replace(",o\n", " o");
    let sentences = line.split_inclusive(['.', ';', '!', '?', ',']).map(Words::of);
    let of_marks = sentences.flat_map(|sentence| sentence.of_marks());
    Words::of(&line).of_squares(&line).into_iter().chain(of_marks).collect()
}

/// The names of boards in `line`: any size, such as `6x6`, Ultimate, and misère even with a typo.
pub(super) fn boards_in(line: &str) -> Vec<String> {
    let misere = Variant::Misere.name();
    let name = |word: &str| match word.split_once('x') {
        Some((rows, columns)) if rows == columns && rows.parse::<u8>().is_ok() => {
            Some(word.to_owned())
        }
        _ if word == BoardKind::Ultimate.name() => Some(word.to_owned()),
        _ => (strsim::osa_distance(word, misere) <= 1).then(|| misere.to_owned()),
    };
    Words::of(line).iter().filter_map(name).collect()
}

/// Words, numbers and signs for "is", each with a space on both sides.
struct Words(String);

impl Words {
    fn of(text: &str) -> Self {
        let text = text.replace("-1", " minus1").replace('=', " is ").replace('?', " who ");
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut text = format!(" {} ", words.collect::<Vec<_>>().join(" ").replace("minus1", "-1"));
        for (n, name) in
            [(0, "zero"), (3, "three"), (4, "four"), (5, "five"), (6, "six"), (9, "nine")]
        {
            text = text.replace(&format!(" {name} "), &format!(" {n} "));
            for size in [format!(" {n} x {n} "), format!(" {n} by {n} "), format!(" size {n} ")] {
                text = text.replace(&size, &format!(" {n}x{n} "));
            }
        }
        Self(text)
    }

    fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace()
    }

    fn has(&self, words: &str) -> bool {
        self.iter().any(|word| is_among(word, words))
    }

    fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.0.contains(&format!(" {phrase} ")))
    }

    /// What they say of how squares are written, and whether they write one.
    fn of_squares(&self, line: &str) -> Option<Claim> {
        let is_column = |word| is_among(word, "col cols column columns");
        let mut axes = self.iter().filter(|&word| is_column(word) || is_among(word, "row rows"));
        let is_column_first = axes.next().is_some_and(is_column)
            && (axes.any(|word| !is_column(word)) || self.has("first major"));
        let cells: Vec<&str> = line
            .split([',', ';', '\t'])
            .filter_map(|cell| cell.split_whitespace().next_back())
            .collect();
        let mut numbers = cells.split(|cell| !matches!(cell.as_bytes(), [b'0'..=b'9']));
        if is_column_first || self.says(&["x y", "c r"]) {
            Some(Claim::ColumnFirst)
        } else if self.says(FROM_ZERO) || (self.has("bottom") && self.has("origin from 1")) {
            Some(Claim::CountsOtherwise)
        } else {
            let is_a_place =
                self.has(PLACES) && self.iter().all(|word| word == "the" || is_among(word, PLACES));
            (is_a_place || numbers.any(|run| run.len() == 2)).then_some(Claim::Move)
        }
    }

    /// What one sentence says of a player, of the result, or of what stands for a mark.
    fn of_marks(&self) -> Vec<Claim> {
        let is_drawn = self.has(DRAWN)
            && self.iter().all(|word| is_among(word, DRAWN) || is_among(word, AROUND_DRAWN));
        let numbers = self
            .iter()
            .filter_map(|word| word.parse().ok().filter(|number: &i8| (-1..=1).contains(number)));
        let meanings = self
            .iter()
            .filter_map(|word| mark(word).map(Some).or(is_among(word, EMPTY).then_some(None)));
        let legend: Vec<Claim> =
            numbers.zip(meanings).map(|(number, mark)| Claim::Number(number, mark)).collect();
        let marks: Vec<Mark> = self.iter().filter_map(mark).collect();
        let subject = marks
            .first()
            .filter(|first| !marks.contains(&first.other()) || !self.has("vs v versus and or"));
        match subject.map_or(Vec::new(), |&mark| self.of_player(mark)) {
            _ if is_drawn => vec![Claim::Result(Outcome::Draw)],
            claims if !claims.is_empty() => claims,
            // A variable may be called x.
            _ if !legend.is_empty() || !self.has("x o") || self.0.trim_end().ends_with(" is") => {
                legend
            }
            _ => marks.into_iter().map(Claim::Mention).collect(),
        }
    }

    fn of_player(&self, mark: Mark) -> Vec<Claim> {
        let after_mark = Self::of(
            &self
                .iter()
                .skip_while(|word| self::mark(word).is_none())
                .collect::<Vec<_>>()
                .join(" "),
        );
        let is_sure = !self.says(WONDERS);
        let has_number = after_mark.iter().any(|word| word.parse::<u8>().is_ok());
        let has_square = self.has(PLACES)
            || self.iter().any(is_lettered)
            || (has_number && self.has("plays played takes took"));
        // Before the mark, `first` may only number a puzzle.
        let starts = after_mark.has(STARTS) || (self.has(STARTS) && !after_mark.says(TURN));
        let sent_to = Place::all().find(|&own| {
            self.says(TURN) && self.says(&[&format!("the {} board", place_name(own))])
        });
        let claims = [
            (has_square && sent_to.is_none() && is_sure && !self.has(WON), Claim::Move),
            (self.has(EMPTY) && self.has("is means"), Claim::MarkIsEmpty),
            (starts, Claim::Starts(mark)),
            (after_mark.has("second"), Claim::Starts(mark.other())),
            (self.has(WON) && is_sure, Claim::Result(Outcome::Win(mark))),
            (self.has(LOST) && is_sure, Claim::Result(Outcome::Win(mark.other()))),
            (self.says(TURN) && !starts, Claim::Turn(mark)),
            (self.has(HAS_MOVED) && !starts && !self.says(TURN), Claim::MovedLast(mark)),
        ];
        claims
            .into_iter()
            .filter_map(|(is_made, claim)| is_made.then_some(claim))
            .chain(sent_to.map(Claim::SentTo))
            .collect()
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|own| own == word)
}

fn mark(word: &str) -> Option<Mark> {
    let names = [(Mark::X, "x xs crosses"), (Mark::O, "o os noughts")];
    names.into_iter().find(|(_, names)| is_among(word, names)).map(|(mark, _)| mark)
}
