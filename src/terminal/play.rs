//! One game, or puzzle after puzzle, played at prompts.

use std::io::{BufRead, Write};
use std::ops::ControlFlow::{self, Break, Continue};

use console::Term;

use super::failure::Failure;
use super::patience::with_word_if_slow;
use super::style::Style;
use crate::analysis::cache::AnalysisCache;
use crate::coach;
use crate::flags::Flags;
use crate::notation::{self, MAX_BYTES, ReadError};
use crate::opponent::Dice;
use crate::rules::Square;
use crate::series::{ComputerTask, PuzzleResult, RoundKind, Series, Settings, TaskResult};
use crate::text::{Text, say};

/// What the player asked for.
enum Request {
    Play(Square),
    NoSuchNumber,
    Undo,
    Hint,
    NextPuzzle,
    Quit,
}

pub(super) fn run(
    flags: Flags,
    style: Style,
    input: impl BufRead,
    output: impl Write,
) -> Result<(), Failure> {
    let screen = Term::stdout();
    let clears_screen = style == Style::Numbered && screen.is_term() && !console::is_dumb();
    let mut series = Series::new(flags.over(Settings::default()));
    if let Some(rank) = flags.rank {
        series.choose_rank(rank);
    }
    let prompter = Prompter {
        text: style.text(series.settings().board),
        series,
        dice: flags.dice(),
        style,
        cache: AnalysisCache::default(),
        screen: clears_screen.then_some(screen),
        input,
        output,
    };
    prompter.run()
}

struct Prompter<R, W> {
    series: Series,
    dice: Dice,
    style: Style,
    text: Text,
    cache: AnalysisCache,
    /// It is cleared before each board but a new puzzle.
    screen: Option<Term>,
    input: R,
    output: W,
}

impl<R: BufRead, W: Write> Prompter<R, W> {
    fn run(mut self) -> Result<(), Failure> {
        match self.style {
            Style::RowAndColumn => {
                self.print("Welcome to tic-tac-toe!\n")?;
                if let Some(rules) = self.text.rules_of_ultimate(self.series.round()) {
                    self.print_board(&format!("{rules}\n"))?;
                }
            }
            Style::Numbered if self.series.round().is_puzzle() => {}
            Style::Numbered => self.show_board("")?,
        }
        loop {
            let board = self.series.position();
            if let Some(outcome) = board.outcome() {
                self.print(&self.style.ending(&self.text, &board, outcome))?;
                if !self.series.round().is_puzzle() {
                    return self.print(self.style.after_the_end());
                }
                self.series.give_up_and_start_next();
            }
            match self.series.computer_task() {
                Some(task) => self.run_task(task)?,
                None => match self.ask()? {
                    Request::Play(square) => self.play(square)?,
                    Request::NoSuchNumber => self.no_such_number()?,
                    Request::Undo => self.undo()?,
                    Request::Hint => self.hint()?,
                    Request::NextPuzzle => self.series.give_up_and_start_next(),
                    Request::Quit => return self.print(self.style.farewell()),
                },
            }
        }
    }

    fn play(&mut self, square: Square) -> Result<(), Failure> {
        match self.series.play(square, &self.cache) {
            Ok(()) => self.show_board(""),
            Err(refusal) => {
                self.tell(&self.text.refusal(refusal))?;
                match self.text.why_refused(refusal, &self.series.position()) {
                    Some(rule) => self.tell(&rule),
                    None => Ok(()),
                }
            }
        }
    }

    fn no_such_number(&mut self) -> Result<(), Failure> {
        let last = self.series.position().kind().size().pow(2);
        self.tell(&format!("The square must be a number from 1 to {last}. Try again."))
    }

    fn run_task(&mut self, task: ComputerTask) -> Result<(), Failure> {
        let result = self.cache.run_blocking(|analyst| task.run(self.dice, analyst));
        self.series.finish_task(result.clone());
        match result {
            TaskResult::Reply { made_for, square } => {
                self.show_board(&format!("{} plays {square}.\n", made_for.turn()))
            }
            // The end of the last puzzle has only just been printed, so it stays on the screen.
            TaskResult::Puzzle(_) => {
                let score = self.text.score(&self.series).spoken;
                self.print_board(&format!("\n{score}. Type next to skip a puzzle.\n"))
            }
        }
    }

    fn undo(&mut self) -> Result<(), Failure> {
        // It never goes back to an earlier puzzle, which would end again and take this one's place.
        if !self.series.game().played().is_empty() && self.series.undo().is_some() {
            self.show_board("")
        } else {
            self.tell(&say!(self.text, "nothing-to-undo"))
        }
    }

    fn hint(&mut self) -> Result<(), Failure> {
        self.series.miss_puzzle();
        let board = self.series.position();
        let hint =
            with_word_if_slow(|| self.cache.run_blocking(|analyst| coach::hint(board, analyst)));
        let Some(hint) = hint else { return Ok(()) };
        let proof = hint.proof.as_ref().filter(|proof| proof.is_worth_showing());
        let claim = proof.map(|proof| self.text.claim(proof));
        self.tell(&self.text.paragraph([self.text.hint(&hint)].into_iter().chain(claim)))
    }

    fn show_board(&mut self, heading: &str) -> Result<(), Failure> {
        if let Some(screen) = &self.screen {
            screen.clear_screen()?;
        }
        self.print_board(heading)
    }

    fn print_board(&mut self, heading: &str) -> Result<(), Failure> {
        let board = self.style.board(&self.text, &self.series.position());
        let advice = self.puzzle_advice().map(|advice| advice + "\n").unwrap_or_default();
        self.print(&format!("{heading}{board}{advice}"))
    }

    /// What to look for or, under every board from then on, which move let the win go.
    fn puzzle_advice(&self) -> Option<String> {
        let Self { series, text, cache, .. } = self;
        let person = series.round().puzzler()?;
        let slip = cache.run_blocking(|analyst| {
            // The goal is read from the cache.
            analyst.analyze(series.position())?;
            coach::slip(series.game(), person, analyst)
        });
        let advice = match slip {
            Some(slip) => vec![text.slip(&slip)],
            None if series.round().kind == RoundKind::Puzzle(PuzzleResult::Solved) => {
                vec![say!(text, "puzzle-solved")]
            }
            None => text
                .goal(series, cache)
                .into_iter()
                .chain(text.puzzle(series))
                .collect(),
        };
        (!advice.is_empty()).then(|| text.paragraph(advice))
    }

    fn ask(&mut self) -> Result<Request, Failure> {
        let board = self.series.position();
        let mark = board.turn();
        if let Style::Numbered = self.style {
            return Ok(match self.prompt(&format!("Choose Number for {mark}\n"))? {
                Break(command) => command,
                Continue(answer) => notation::read_number(&answer)
                    .and_then(|number| board.kind().numbered_square(number))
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
        if line.is_empty() {
            return Ok(Break(Request::Quit));
        }
        let answer = notation::clean(&String::from_utf8_lossy(&line));
        Ok(match answer.as_str() {
            "quit" => Break(Request::Quit),
            "undo" => Break(Request::Undo),
            "next" if self.series.round().is_puzzle() => Break(Request::NextPuzzle),
            "hint" => Break(Request::Hint),
            _ => Continue(answer),
        })
    }

    fn tell(&mut self, message: &str) -> Result<(), Failure> {
        self.print(&self.style.message(message))
    }

    fn print(&mut self, text: &str) -> Result<(), Failure> {
        self.output.write_all(text.as_bytes())?;
        Ok(self.output.flush()?)
    }
}
