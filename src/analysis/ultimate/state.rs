//! A position of Ultimate in the form that the searches copy millions of times: nine bits for each
//! side in each small board.

use super::tables::{ALL, CERTAIN, LINES, Places, TABLES, Tables, each};
use crate::rules::ultimate::{Place, Standing, Ultimate};
use crate::rules::{Mark, Square};

/// A square, by its small board and its place in that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell {
    board: u8,
    place: u8,
}

impl Cell {
    pub(super) const COUNT: usize = 81;

    pub(super) fn of(square: Square) -> Self {
        Self { board: Place::of(square).index() as u8, place: Place::within(square).index() as u8 }
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.board * 9 + self.place)
    }
}

/// For the player to move.
pub(super) type Score = i32;

/// A line of three boards that are certain to be taken. The next two are on the same scale.
const LINE: u64 = 500;
const TAKEN_BOARD: Score = 25;
const FREE_CHOICE: Score = 50;

/// X is 0, and O is 1.
pub(super) type Side = usize;

/// Nobody has won in it. The searches ask [`State::can_win_now`] instead of making such a move.
#[derive(Clone, Copy)]
pub(super) struct State {
    tables: &'static Tables,
    pub(super) mover: Side,
    marks: [[Places; 9]; 2],
    /// The next two are each side's prospects in each small board, kept up as moves are made.
    chances: [[u16; 9]; 2],
    marks_needed: [[u8; 9]; 2],
    taken: [Places; 2],
    open: Places,
    /// The small boards that the mover may play in. There are none after a draw.
    playable: Places,
    /// Of the small boards alone.
    hash: u64,
}

impl State {
    pub(super) fn of(board: &Ultimate) -> Self {
        let set =
            |places: &mut dyn Iterator<Item = Place>| places.map(|place| 1 << place.index()).sum();
        let standing = |wanted| set(&mut Place::all().filter(|&own| board.standing(own) == wanted));
        let mut state = Self {
            tables: &TABLES,
            mover: usize::from(board.turn() == Mark::O),
            marks: [[0; 9]; 2],
            chances: [[0; 9]; 2],
            marks_needed: [[0; 9]; 2],
            taken: [Mark::X, Mark::O].map(|mark| standing(Standing::Taken(mark))),
            open: standing(Standing::Open),
            playable: set(&mut board.playable_boards()),
            hash: 0,
        };
        for small in Place::all() {
            for (side, mark) in [Mark::X, Mark::O].into_iter().enumerate() {
                let marked = small.squares().filter(|&square| board.get(square) == Some(mark));
                state.marks[side][small.index()] = set(&mut marked.map(Place::within));
            }
            state.hash ^= state.hash_of(small.index());
            state.note_prospects(small.index());
        }
        state
    }

    pub(super) fn play(&self, cell: Cell) -> Self {
        let (mut next, board) = (*self, usize::from(cell.board));
        next.marks[self.mover][board] |= 1 << cell.place;
        if self.takes_a_board(cell) {
            next.taken[self.mover] |= 1 << board;
            next.open &= !(1 << board);
        } else if next.empty(board) == 0 {
            next.open &= !(1 << board);
        }
        let sent_to = next.open & 1 << cell.place;
        next.playable = if sent_to == 0 { next.open } else { sent_to };
        next.hash ^= self.hash_of(board) ^ next.hash_of(board);
        next.note_prospects(board);
        next.mover = self.waiter();
        next
    }

    pub(super) fn waiter(&self) -> Side {
        self.mover ^ 1
    }

    /// Plain loops are much faster here than a chain of iterators.
    pub(super) fn for_each_move(&self, mut visit: impl FnMut(Cell)) {
        for board in each(self.playable) {
            for place in each(self.empty(board)) {
                visit(Cell { board: board as u8, place: place as u8 });
            }
        }
    }

    pub(super) fn taking_moves(&self) -> impl Iterator<Item = Cell> {
        each(self.playable).flat_map(move |board| {
            each(self.taking_places(board))
                .map(move |place| Cell { board: board as u8, place: place as u8 })
        })
    }

    pub(super) fn move_count(&self) -> u8 {
        self.count_empty(self.playable)
    }

    /// The empty squares of the open boards.
    pub(super) fn open_squares(&self) -> u8 {
        self.count_empty(self.open)
    }

    pub(super) fn is_drawn(&self) -> bool {
        self.playable == 0
    }

    pub(super) fn gives_free_choice(&self, cell: Cell) -> bool {
        self.open & 1 << cell.place == 0
    }

    pub(super) fn takes_a_board(&self, cell: Cell) -> bool {
        self.taking_places(usize::from(cell.board)) & 1 << cell.place != 0
    }

    pub(super) fn wins(&self, cell: Cell) -> bool {
        self.deciding_boards() & 1 << cell.board != 0 && self.takes_a_board(cell)
    }

    pub(super) fn can_win_now(&self) -> bool {
        each(self.deciding_boards()).any(|board| self.taking_places(board) != 0)
    }

    /// How the mover stands, at a glance.
    pub(super) fn judge(&self) -> Score {
        let choice =
            if self.playable & self.playable.wrapping_sub(1) == 0 { 0 } else { FREE_CHOICE };
        self.worth(self.mover) - self.worth(self.waiter()) + choice
    }

    /// The marks that `side` lacks in its cheapest line of boards.
    pub(super) fn marks_needed(&self, side: Side) -> u8 {
        let needed = &self.marks_needed[side];
        LINES.iter().fold(u8::MAX, |least, &[a, b, c]| least.min(needed[a] + needed[b] + needed[c]))
    }

    /// Two positions with one key are taken for the same. With 64 bits, a search will not meet two.
    pub(super) fn key(&self) -> u64 {
        self.hash ^ mix(u64::from(self.playable) << 33 | (self.mover as u64) << 32)
    }

    /// A line of boards is worth the chance of taking all three.
    fn worth(&self, side: Side) -> Score {
        let chance = |board: usize| u64::from(self.chances[side][board]);
        let lines: u64 = LINES.iter().map(|&[a, b, c]| chance(a) * chance(b) * chance(c)).sum();
        (lines * LINE / u64::from(CERTAIN).pow(3)) as Score
            + TAKEN_BOARD * self.taken[side].count_ones() as Score
    }

    fn note_prospects(&mut self, board: usize) {
        for side in 0..2 {
            let prospect =
                self.tables.prospect(self.marks[side][board], self.marks[side ^ 1][board]);
            (self.chances[side][board], self.marks_needed[side][board]) =
                (prospect.chance, prospect.marks_needed);
        }
    }

    /// The playable boards that would complete a line for the mover.
    fn deciding_boards(&self) -> Places {
        self.tables.gaps(self.taken[self.mover]) & self.playable
    }

    fn empty(&self, board: usize) -> Places {
        ALL & !(self.marks[0][board] | self.marks[1][board])
    }

    fn count_empty(&self, boards: Places) -> u8 {
        each(boards).map(|board| self.empty(board).count_ones() as u8).sum()
    }

    fn taking_places(&self, board: usize) -> Places {
        self.tables.gaps(self.marks[self.mover][board]) & self.empty(board)
    }

    /// Of a closed board only its holder matters, so more orders of play meet in one position.
    fn hash_of(&self, board: usize) -> u64 {
        let is_open = self.open & 1 << board != 0;
        let of = |side: Side| {
            u64::from(if is_open {
                self.marks[side][board]
            } else {
                ALL * (self.taken[side] >> board & 1)
            })
        };
        mix((board as u64 + 1) << 19 | u64::from(is_open) << 18 | of(0) << 9 | of(1))
    }
}

/// A position's moves, the most promising first. Most nodes end after a move or two, so each next
/// one is picked out rather than all sorted.
pub(super) struct Ranked {
    moves: [(i16, Cell); Cell::COUNT],
    count: usize,
}

impl Ranked {
    pub(super) const EMPTY: Self =
        Self { moves: [(0, Cell { board: 0, place: 0 }); Cell::COUNT], count: 0 };

    /// It is filled in place, since it is too large to copy at every node. `None` drops a move.
    pub(super) fn fill(&mut self, state: &State, promise: impl Fn(Cell) -> Option<i16>) {
        state.for_each_move(|cell| {
            if let Some(promise) = promise(cell) {
                self.moves[self.count] = (promise, cell);
                self.count += 1;
            }
        });
    }
}

impl Iterator for Ranked {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let best = (0..self.count).max_by_key(|&index| self.moves[index].0)?;
        self.count -= 1;
        self.moves.swap(best, self.count);
        Some(self.moves[self.count].1)
    }
}

/// Spreads each bit of `number` over all 64. The factors are the fractions of √3 and √5.
fn mix(number: u64) -> u64 {
    let stir = |number: u64| (number ^ number >> 32).wrapping_mul(0x3c6e_f372_fe94_f82b);
    let number = stir(stir(number.wrapping_mul(0xbb67_ae85_84ca_a73b)));
    number ^ number >> 32
}
