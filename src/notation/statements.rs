//! What the words around a game say of it. There is one rule: whatever they say must be true of the
//! game that was read. A title that says nothing of it, such as `Homework 2: X vs O`, is skipped.

use super::error::Fact;
use super::tokens::is_lettered;
use crate::names::{Named, place_name};
use crate::rules::ultimate::Place;
use crate::rules::{BoardKind, Mark, Outcome, Position, Variant};

// Each of these lists words or phrases, with commas between them.
const STARTS: &str = "starts,started,begins,began,opens,opened,goes first,moves first,plays first,went first,moved first,move first,is first,first player";
const HAS_MOVED: &str = "last,just,played,moved";
const TURN: &str = "turn,next,to move,to play,to go,xs move,os move,xs go,os go";
const WON: &str = "wins,won,winner,victory,beat,beats";
const LOST: &str = "loses,lost,loser,resigns,resigned";
const ASKS: &str = "who,whose,why,how,can,if,will";
const LOOKS_AHEAD: &str = "find,to win,wins in,loses in,and wins";
const JOINS: &str = "vs,v,versus,and,or";
const DRAWN: &str = "draw,drawn,drew,tie,tied,stalemate,cats game";
const AROUND_DRAWN: &str = "its,it,is,was,a,the,cats,game";
const ENDED: &str = "result,outcome,over,ended,drew";
const PLACES: &str = "centre,center,middle,corner,edge,top,bottom,left,right";
const EMPTY: &str = "empty,blank,free,none,unplayed";
const FROM_ZERO: &str = "0 based,0 indexed,0 index,from 0,at 0,base 0,0 to 2,0 2";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Statement {
    Turn(Mark),
    /// It is singled out in a few words that we do not know, which most often give it the turn.
    Mention(Mark),
    MovedLast(Mark),
    Starts(Mark),
    /// The small board of Ultimate that the next move must be in, or else any.
    SentTo(Option<Place>),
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

impl Statement {
    /// What is true instead, if the statement is not.
    pub(super) fn refuted_by(self, board: &Position, form: Form) -> Option<Fact> {
        let state = board.outcome().map_or(Fact::Turn(board.turn()), Fact::Result);
        let (holds, fact) = match self {
            Self::Turn(mark) => (board.to_move() == Some(mark), state),
            Self::Mention(mark) => (board.to_move() != Some(mark.other()), state),
            Self::MovedLast(mark) => (board.turn() != mark, state),
            Self::Result(outcome) => (board.outcome() == Some(outcome), state),
            Self::Starts(mark) => (mark == Mark::X, Fact::XStarts),
            Self::SentTo(place) => (
                board.ultimate().is_some_and(|board| board.sent_to() == place),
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

/// All that a line of words states.
pub(super) fn of(line: &str) -> Vec<Statement> {
    // In brackets `empty` has been respelled as a dot, and a sheet has a comma before a mark.
    let line = format!("{}\n", line.trim())
        .replace("= .", "= empty")
        .replace(". =", "empty =");
    let line = line.replace(",x\n", " x").replace(",o\n", " o");
    let whole = Words::of(&line);
    let gives_turn = whole.has(TURN);
    let mut statements = Vec::new();
    for sentence in line.split_inclusive(['.', ';', '!', '?', ',']).map(Words::of) {
        // Beside a turn, a win is one that is still to come.
        let is_sure = !sentence.has(ASKS) && !sentence.has(LOOKS_AHEAD) && !gives_turn;
        let of_players = sentence
            .clauses()
            .into_iter()
            .flat_map(|(mark, clause)| clause.of_player(mark, is_sure));
        let of_players: Vec<Statement> = of_players.collect();
        let legend = sentence.legend();
        // `1 = X` singles nobody out, and `Puzzle 1: O to move` is no legend.
        let is_legend = !legend.is_empty()
            && of_players
                .iter()
                .all(|statement| matches!(statement, Statement::Mention(_)));
        statements.extend(if is_legend { legend } else { of_players });
        if is_sure && sentence.is_a_draw() {
            statements.push(Statement::Result(Outcome::Draw));
        }
    }
    whole.of_squares(&line).into_iter().chain(statements).collect()
}

pub(super) fn names(line: &str, wanted: Mark) -> bool {
    Words::of(line).iter().any(|word| mark(word) == Some(wanted))
}

/// The names of boards in `line`: any size, such as `6x6`, Ultimate, and misère even with a typo.
pub(super) fn boards_in(line: &str) -> Vec<String> {
    let words = Words::of(line);
    let misere = Variant::Misere.name();
    let ultimate = BoardKind::Ultimate.name();
    let is_number = |text: &str| text.parse::<u8>().is_ok();
    let name = |word: &str| match word.split_once('x') {
        Some((rows, columns)) if is_number(rows) && is_number(columns) => {
            (rows == columns || words.has("board,grid")).then(|| word.to_owned())
        }
        _ if word == ultimate || word == "uttt" => Some(ultimate.to_owned()),
        _ if word == "super" && words.has("super tic,super tictactoe") => Some(ultimate.to_owned()),
        _ => (strsim::osa_distance(word, misere) <= 1).then(|| misere.to_owned()),
    };
    words
        .iter()
        .filter_map(name)
        .chain(words.has("in a row loses").then(|| misere.to_owned()))
        .collect()
}

/// Words, numbers and signs for "is", each with a space on both sides.
struct Words(String);

impl Words {
    fn of(text: &str) -> Self {
        let text = text
            .replace("-1", " minus1")
            .replace('=', " is ")
            .replace('?', " who ");
        let words = text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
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

    fn has(&self, phrases: &str) -> bool {
        phrases
            .split(',')
            .any(|phrase| self.0.contains(&format!(" {phrase} ")))
    }

    /// What they say of how squares are written, and whether they write one.
    fn of_squares(&self, line: &str) -> Option<Statement> {
        let is_column = |word| is_among(word, "col,cols,column,columns");
        let mut axes = self
            .iter()
            .filter(|&word| is_column(word) || is_among(word, "row,rows"));
        let is_column_first = axes.next().is_some_and(is_column)
            && (axes.any(|word| !is_column(word)) || self.has("first,major"));
        let cells: Vec<&str> = line
            .split([',', ';', '\t'])
            .filter_map(|cell| cell.split_whitespace().next_back())
            .collect();
        let mut numbers = cells.split(|cell| !matches!(cell.as_bytes(), [b'0'..=b'9']));
        if is_column_first || self.has("x y,c r,across then down,row second,row comes second") {
            Some(Statement::ColumnFirst)
        } else if self.has(FROM_ZERO) || (self.has("bottom") && self.has("origin,from,1")) {
            Some(Statement::CountsOtherwise)
        } else {
            let is_a_place =
                self.has(PLACES) && self.iter().all(|word| word == "the" || is_among(word, PLACES));
            (is_a_place || numbers.any(|run| run.len() == 2)).then_some(Statement::Move)
        }
    }

    fn is_a_draw(&self) -> bool {
        let is_all = self
            .iter()
            .all(|word| is_among(word, DRAWN) || is_among(word, AROUND_DRAWN));
        self.has(DRAWN) && (is_all || self.has(ENDED))
    }

    /// Each number, with the mark or the empty square that it is given to.
    fn legend(&self) -> Vec<Statement> {
        let numbers = self
            .iter()
            .filter_map(|word| word.parse().ok())
            .filter(|number| (-1..=1).contains(number));
        let meanings = self
            .iter()
            .filter_map(|word| mark(word).map(Some).or(is_among(word, EMPTY).then_some(None)));
        numbers
            .zip(meanings)
            .map(|(number, mark)| Statement::Number(number, mark))
            .collect()
    }

    /// A sentence, cut before each mark but the first. The two of `X vs O` have nothing said of
    /// them.
    fn clauses(&self) -> Vec<(Mark, Self)> {
        let words: Vec<&str> = self.iter().collect();
        let marks: Vec<(usize, Mark)> = (0..)
            .zip(&words)
            .filter_map(|(at, word)| Some((at, mark(word)?)))
            .collect();
        let is_paired = |pair: &[(usize, Mark)]| {
            pair[0].1 != pair[1].1
                && pair[1].0 - pair[0].0 <= 3
                && words[pair[0].0..pair[1].0].iter().any(|word| is_among(word, JOINS))
        };
        let clause = |(index, &(at, mark)): (usize, &(usize, Mark))| {
            let start = if index == 0 { 0 } else { at };
            let end = marks.get(index + 1).map_or(words.len(), |next| next.0);
            let with_neighbours = &marks[index.saturating_sub(1)..marks.len().min(index + 2)];
            let is_alone = !with_neighbours.windows(2).any(is_paired);
            is_alone.then(|| (mark, Self(format!(" {} ", words[start..end].join(" ")))))
        };
        marks.iter().enumerate().filter_map(clause).collect()
    }

    /// Where a clause such as `O to move in the centre board` sends the next move.
    fn sent_to(&self) -> Option<Statement> {
        if !self.has(TURN) {
            return None;
        }
        let is_named = |&place: &Place| self.has(&format!("the {} board", place_name(place)));
        let named = Place::all().find(is_named);
        (named.is_some() || self.has("any open board")).then_some(Statement::SentTo(named))
    }

    /// What a clause says of its one `mark`.
    fn of_player(&self, mark: Mark, is_sure: bool) -> Vec<Statement> {
        let name = mark.name();
        let others = self.iter().count() - 1;
        let has_number = self.iter().any(|word| word.parse::<u8>().is_ok());
        let has_square = self.has(PLACES)
            || self.iter().any(|word| is_lettered(word, Variant::MAX_SIZE))
            || (has_number && self.has("plays,played,takes,took"));
        let starts = self.has(STARTS)
            || self.has(&format!(
                "{name} first,first {name},first move {name},starter {name},starting player {name}"
            ));
        let sent_to = self.sent_to();

        let mut made = Vec::new();
        if has_square && sent_to.is_none() && !self.has(ASKS) && !self.has(WON) {
            made.push(Statement::Move);
        }
        if self.has(&format!("{name} is empty,{name} means empty,empty is {name}")) {
            made.push(Statement::MarkIsEmpty);
        }
        if starts {
            made.push(Statement::Starts(mark));
        }
        if self.0.ends_with(" second ") {
            made.push(Statement::Starts(mark.other()));
        }
        if is_sure && self.has(WON) {
            made.push(Statement::Result(Outcome::Win(mark)));
        }
        if is_sure && self.has(LOST) {
            made.push(Statement::Result(Outcome::Win(mark.other())));
        }
        if !starts && self.has(TURN) {
            made.push(Statement::Turn(mark));
        } else if !starts && self.has(HAS_MOVED) {
            made.push(Statement::MovedLast(mark));
        }
        made.extend(sent_to);

        // `Playing as O` says who someone is, and `x = ` names a variable.
        let is_label = (others <= 2 || self.has("player"))
            && !self.has("as,me,i,you")
            && !self.0.ends_with(" is ");
        let is_singled_out =
            self.has(name) && !self.has(ASKS) && (is_label || self.has(LOOKS_AHEAD));
        if made.is_empty() && is_singled_out {
            vec![Statement::Mention(mark)]
        } else {
            made
        }
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(',').any(|own| own == word)
}

fn mark(word: &str) -> Option<Mark> {
    let names = [(Mark::X, "x,xs,crosses"), (Mark::O, "o,os,noughts")];
    names
        .into_iter()
        .find(|(_, names)| is_among(word, names))
        .map(|(mark, _)| mark)
}
