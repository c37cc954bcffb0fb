//! One game, played at prompts.

use std::io::{BufRead, Write};
use std::ops::ControlFlow::{self, Break, Continue};

use super::Failure;
use super::style::Style;
use crate::analyses::Analyses;
use crate::notation::{self, MAX_BYTES, ReadError};
use crate::opponent::{Dice, Level};
use crate::rules::Square;
use crate::series::Series;
use crate::text::{Text, say};
use crate::{coach, solver};

/// What the player asked for.
enum Request {
    Play(Square),
    NoSuchNumber,
    Undo,
    Hint,
    Quit,
}

pub(super) struct Session<R, W> {
    pub(super) series: Series,
    pub(super) dice: Dice,
    pub(super) style: Style,
    pub(super) text: Text,
    pub(super) input: R,
    pub(super) output: W,
}

impl<R: BufRead, W: Write> Session<R, W> {
    pub(super) fn run(mut self) -> Result<(), Failure> {
        self.print(&self.style.opening(&self.series.board()))?;
        loop {
            let board = self.series.board();
            if let Some(outcome) = board.outcome() {
                return self.print(&self.style.ending(&self.text, &board, outcome));
            }
            let text = match self.series.round().computer_to_move() {
                Some(level) => self.reply(level),
                None => match self.ask()? {
                    Request::Play(square) => self.play(square),
                    Request::NoSuchNumber => {
                        let last = board.variant().square_count();
                        self.style.message(&format!(
                            "The square must be a number from 1 to {last}. Try again."
                        ))
                    }
                    Request::Undo => self.undo(),
                    Request::Hint => self.hint(),
                    Request::Quit => return self.print(self.style.farewell()),
                },
            };
            self.print(&text)?;
        }
    }

    fn play(&mut self, square: Square) -> String {
        match self.series.play(square) {
            Ok(()) => self.new_board(""),
            Err(refusal) => self.style.message(&self.text.refusal(refusal)),
        }
    }

    fn reply(&mut self, level: Level) -> String {
        let board = self.series.board();
        let square = solver::uninterrupted(|stop| level.choose(&board, self.dice, stop));
        let square = square.expect("an unfinished game has a move");
        self.series.reply(board, square).expect("the computer chooses among legal moves");
        self.new_board(&format!("{} plays {square}.\n", board.turn()))
    }

    fn undo(&mut self) -> String {
        match self.series.undo() {
            Some(_) => self.new_board(""),
            None => self.style.message(&say!(self.text, "nothing-to-undo")),
        }
    }

    fn hint(&self) -> String {
        let board = self.series.board();
        let hint = Analyses::default().now(|analyst| coach::hint(&board, analyst));
        hint.map(|hint| self.style.message(&self.text.hint(&hint))).unwrap_or_default()
    }

    fn new_board(&self, heading: &str) -> String {
        format!("{}{heading}{}", self.style.fresh_screen(), self.style.board(&self.series.board()))
    }

    fn ask(&mut self) -> Result<Request, Failure> {
        let board = self.series.board();
        let mark = board.turn();
        if let Style::Numbered { .. } = self.style {
            return Ok(match self.prompt(&format!("Choose Number for {mark}\n"))? {
                Break(command) => command,
                Continue(answer) => notation::read_number(&answer)
                    .and_then(|number| board.variant().numbered_square(number))
                    .map_or(Request::NoSuchNumber, Request::Play),
            });
        }
        let row = match self.prompt(&format!("{mark} - Enter the row: "))? {
            Break(command) => return Ok(command),
            Continue(row) => row,
        };
        Ok(match self.prompt(&format!("{mark} - Enter the column: "))? {
            Break(command) => command,
            Continue(column) => Request::Play(notation::read_square(&row, &column)),
        })
    }

    /// The answer to `question`, unless it is a command. The end of input is `quit`.
    fn prompt(&mut self, question: &str) -> Result<ControlFlow<Request, String>, Failure> {
        self.print(question)?;
        let mut line = Vec::new();
        notation::limited(&mut self.input).read_until(b'\n', &mut line)?;
        if line.len() > MAX_BYTES {
            // The line may never end, so there is no next answer to wait for.
            return Err(ReadError::TooLong.into());
        }
        let answer = notation::clean(&String::from_utf8_lossy(&line));
        Ok(match answer.as_str() {
            _ if line.is_empty() => Break(Request::Quit),
            "quit" => Break(Request::Quit),
            "undo" => Break(Request::Undo),
            "hint" => Break(Request::Hint),
            _ => Continue(answer),
        })
    }

    fn print(&mut self, text: &str) -> Result<(), Failure> {
        self.output.write_all(text.as_bytes())?;
        Ok(self.output.flush()?)
    }
}
