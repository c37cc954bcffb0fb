//! One game's history: the moves so far, and the ones taken back.

use crate::rules::{AnyMoveError, BoardKind, Mark, Position, Square};

/// A move, with the board that it was made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) before: Position,
    pub(crate) square: Square,
    number: usize,
}

impl Move {
    pub(crate) fn mark(&self) -> Mark {
        self.before.turn()
    }

    /// The first move is number 1. The marks of a pasted board count as moves, but not those of a
    /// puzzle.
    pub(crate) fn number(&self) -> usize {
        self.number
    }

    pub(crate) fn after(&self) -> Position {
        self.before.play(self.square).expect("a move of a game is legal")
    }

    pub(crate) fn ends_the_game(&self) -> bool {
        self.after().outcome().is_some()
    }
}

/// The one person in a game against the computer, whom the coach calls "you".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub(crate) mark: Mark,
    /// In a practice, anyone may have made the moves before this number.
    pub(crate) first_move: usize,
}

impl Person {
    pub(crate) fn made(self, mv: &Move) -> bool {
        mv.mark() == self.mark && mv.number() >= self.first_move
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    position: Position,
    played: Vec<Move>,
    /// The next move to redo is the last.
    undone: Vec<Move>,
    first_number: usize,
    /// The moves that led to its start, if they are known. Ultimate can only be written by its
    /// moves.
    lead_up: Vec<Square>,
}

impl Game {
    pub(crate) fn new(kind: impl Into<BoardKind>) -> Self {
        Self::starting_at(Position::new(kind.into()))
    }

    pub(crate) fn starting_at(start: impl Into<Position>) -> Self {
        let position = start.into();
        Self {
            position,
            played: Vec::new(),
            undone: Vec::new(),
            first_number: position.marks_played() + 1,
            lead_up: Vec::new(),
        }
    }

    /// A game that starts where this one stands.
    pub(crate) fn onward(&self) -> Self {
        Self { lead_up: self.all_squares().collect(), ..Self::starting_at(self.position) }
    }

    /// A game that starts where this one stands, with its moves numbered from 1.
    pub(crate) fn as_puzzle(&self) -> Self {
        Self { first_number: 1, ..self.onward() }
    }

    /// The squares of the moves that led up to it, and then of its own.
    pub(crate) fn all_squares(&self) -> impl Iterator<Item = Square> {
        self.lead_up
            .iter()
            .copied()
            .chain(self.played.iter().map(|mv| mv.square))
    }

    /// The number of the move that follows its first `moves`.
    pub(crate) fn number_after(&self, moves: usize) -> usize {
        self.first_number + moves
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    /// The board that the game began on, which is empty unless it was pasted or is a puzzle.
    pub(crate) fn start(&self) -> Position {
        self.position_after(0)
    }

    pub(crate) fn position_after(&self, moves: usize) -> Position {
        self.played.get(moves).map_or(self.position, |mv| mv.before)
    }

    /// Every position, from the start to the board as it stands.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        self.played.iter().map(|mv| mv.before).chain([self.position])
    }

    pub(crate) fn passes_through(&self, board: Position) -> bool {
        self.positions().any(|own| own == board)
    }

    /// How many of this game's moves led to `board`, which is one of its boards.
    pub(crate) fn moves_to(&self, board: &Position) -> usize {
        board.marks_played() - self.start().marks_played()
    }

    /// The first `moves` of this game, with nothing to redo.
    pub(crate) fn opening(&self, moves: usize) -> Self {
        let mut opening = self.clone();
        opening.rewind_to(moves);
        Self { undone: Vec::new(), ..opening }
    }

    pub(crate) fn played(&self) -> &[Move] {
        &self.played
    }

    /// The moves that were taken back, in the order that they would be redone.
    pub(crate) fn undone(&self) -> impl Iterator<Item = &Move> {
        self.undone.iter().rev()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn play(&mut self, square: Square) -> Result<(), AnyMoveError> {
        let before = self.position;
        let number = self.number_after(self.played.len());
        self.position = before.play(square)?;
        self.played.push(Move { before, square, number });
        self.undone.clear();
        Ok(())
    }

    /// Takes back every move but the first `moves`.
    pub(crate) fn rewind_to(&mut self, moves: usize) {
        if let Some(mv) = self.played.get(moves) {
            self.position = mv.before;
            self.undone.extend(self.played.drain(moves..).rev());
        }
    }

    /// Plays again the move that was last taken back. Returns whether there was one.
    pub(crate) fn redo(&mut self) -> bool {
        let Some(mv) = self.undone.pop() else {
            return false;
        };
        self.position = mv.after();
        self.played.push(mv);
        true
    }
}
