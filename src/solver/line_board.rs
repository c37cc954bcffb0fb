//! A four-in-a-row position, kept in the form that the threat search asks about: by its lines.

use std::array;

use super::bits::{self, CAPACITY, Lines, Squares};
use crate::rules::{Board, BoardKind, Mark, Variant};

const LINE_LENGTH: usize = 4;
const SYMMETRIES: usize = Variant::SYMMETRIES;

/// Lookup tables for one board.
pub(super) struct Grid {
    pub(super) squares_of: [Squares; CAPACITY],
    pub(super) lines_through: [Lines; CAPACITY],
    all_lines: Lines,
    /// `squares_of` again, with a byte for each square, so that weights are added to all at once.
    byte_masks: [[u8; CAPACITY]; CAPACITY],
    /// Each square's bit after each turn or reflection of the board.
    images: [[u64; SYMMETRIES]; CAPACITY],
}

impl Grid {
    pub(super) fn new(variant: Variant) -> Self {
        let masks: Vec<Squares> = bits::line_masks(variant).collect();
        assert!(variant.line_length() == LINE_LENGTH && masks.len() <= CAPACITY);
        let mut grid = Self {
            squares_of: Default::default(),
            lines_through: Default::default(),
            all_lines: (0..masks.len()).collect(),
            byte_masks: Default::default(),
            images: Default::default(),
        };
        for (line, &squares) in masks.iter().enumerate() {
            grid.squares_of[line] = squares;
            for square in squares.iter() {
                grid.lines_through[square] = grid.lines_through[square] | Lines::single(line);
                grid.byte_masks[line][square] = u8::MAX;
            }
        }
        let bit = |square| 1 << (BoardKind::Flat(variant).number_of(square) - 1);
        for (images, square) in grid.images.iter_mut().zip(variant.squares()) {
            *images = variant.images(square).map(bit);
        }
        grid
    }

    /// Adds `weight` to each square's total, once for each of `lines` that passes through it.
    pub(super) fn add_weight(&self, totals: &mut [u8; CAPACITY], lines: Lines, weight: u8) {
        for line in lines.iter() {
            *totals = array::from_fn(|square| {
                totals[square].saturating_add(self.byte_masks[line][square] & weight)
            });
        }
    }

    /// Every square that lies on one of `lines`.
    pub(super) fn cover(&self, lines: Lines) -> Squares {
        lines
            .iter()
            .fold(Squares::default(), |squares, line| squares | self.squares_of[line])
    }
}

/// The lines that one player can still complete, by how many marks each lacks.
#[derive(Clone, Copy)]
pub(super) struct OpenLines([Lines; LINE_LENGTH]);

impl OpenLines {
    pub(super) fn lacking(self, marks: usize) -> Lines {
        self.0[marks - 1]
    }

    pub(super) fn all(self) -> Lines {
        self.0.into_iter().fold(Lines::default(), |all, lines| all | lines)
    }

    /// Only the lines that `moves` more marks can complete.
    pub(super) fn within(self, moves: u8) -> Self {
        Self(array::from_fn(|i| if i < usize::from(moves) { self.0[i] } else { Lines::default() }))
    }

    /// The lines with their weights. An untouched line weighs 1, and each mark doubles that.
    pub(super) fn weighted(self) -> impl Iterator<Item = (Lines, u8)> {
        (1..=LINE_LENGTH).map(move |marks| (self.lacking(marks), 1 << (LINE_LENGTH - marks)))
    }

    pub(super) fn weight(self) -> u32 {
        self.weighted()
            .map(|(lines, weight)| lines.len() * u32::from(weight))
            .sum()
    }

    /// The weight of a completed line.
    pub(super) const FULL_WEIGHT: u32 = 1 << LINE_LENGTH;

    fn advanced(self, through: Lines) -> Self {
        Self(array::from_fn(|i| {
            let promoted = self.0.get(i + 1).copied().unwrap_or_default() & through;
            (self.0[i] - through) | promoted
        }))
    }

    fn blocked(self, through: Lines) -> Self {
        Self(self.0.map(|lines| lines - through))
    }
}

/// The same for all eight turns and reflections of a position, and for no other position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key(u64);

/// A position with no completed line, as the player to move sees it.
#[derive(Clone, Copy)]
pub(super) struct LineBoard {
    pub(super) mover: OpenLines,
    pub(super) waiter: OpenLines,
    pub(super) empty: Squares,
    /// Under each symmetry: the mover's squares in the low half, the waiter's in the high half.
    images: [u64; SYMMETRIES],
}

impl LineBoard {
    pub(super) fn new(board: &Board, grid: &Grid) -> Self {
        let untouched = Lines::default();
        let open = OpenLines([untouched, untouched, untouched, grid.all_lines]);
        let empty = (0..board.variant().square_count()).collect();
        let start = Self { mover: open, waiter: open, empty, images: [0; SYMMETRIES] };
        // The marks make no line, so any order of play that takes turns reaches this board.
        let mut marks = [Mark::X, Mark::O].map(|mark| bits::squares_with(board, Some(mark)).iter());
        (0..)
            .map_while(|ply| marks[ply % 2].next())
            .fold(start, |position, square| position.play(square, grid))
    }

    /// The move must not complete a line.
    pub(super) fn play(&self, square: usize, grid: &Grid) -> Self {
        let through = grid.lines_through[square];
        Self {
            mover: self.waiter.blocked(through),
            waiter: self.mover.advanced(through),
            empty: self.empty - Squares::single(square),
            images: array::from_fn(|i| {
                (self.images[i] | grid.images[square][i]).rotate_left(u32::BITS)
            }),
        }
    }

    pub(super) fn key(&self) -> Key {
        Key(self.images.into_iter().fold(u64::MAX, u64::min))
    }

    /// The squares that would complete one of `lines` at once.
    pub(super) fn winning_squares(&self, lines: OpenLines, grid: &Grid) -> Squares {
        grid.cover(lines.lacking(1)) & self.empty
    }
}
