//! A position of Ultimate in the form that the searches copy millions of times. It is made of
//! bitboards: nine bits for each side in each small board.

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
    pub(super) const FIRST: Self = Self { board: 0, place: 0 };

    pub(super) fn of(square: Square) -> Self {
        Self { board: Place::of(square).index() as u8, place: Place::within(square).index() as u8 }
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.board * 9 + self.place)
    }
}

/// How good a position is for the mover. An even one is 0.
pub(super) type Score = i32;

/// The score for a line of three boards that are all certain to be taken.
const LINE_SCORE: u64 = 500;
/// The score for each board that is taken, whatever lines it is in.
const TAKEN_BOARD_SCORE: Score = 25;
/// The score for being free to play in any open board.
const FREE_CHOICE_SCORE: Score = 50;

/// A player, as an index into the arrays below.
pub(super) type Side = usize;

const SIDES: [(Side, Mark); 2] = [(0, Mark::X), (1, Mark::O)];

/// A position that nobody has won. The searches ask [`State::can_win_now`] instead of making a
/// winning move.
#[derive(Clone, Copy)]
pub(super) struct State {
    tables: &'static Tables,
    pub(super) mover: Side,
    /// By side, and then by small board, as are the next two.
    marks: [[Places; 9]; 2],
    /// The chance of taking that board, out of [`CERTAIN`].
    taking_chance: [[u16; 9]; 2],
    /// The fewest marks that would take it.
    marks_needed: [[u8; 9]; 2],
    /// The small boards that each side holds.
    taken: [Places; 2],
    /// The small boards that are neither taken nor full.
    open: Places,
    /// The small boards that the mover may play in. There are none after a draw.
    playable: Places,
    /// The XOR of the nine small boards' hashes, so that a move has to update only one.
    hash: u64,
}

impl State {
    pub(super) fn of(board: &Ultimate) -> Self {
        let boards_that_are =
            |standing| set_of(Place::all().filter(|&small| board.standing(small) == standing));
        let mut state = Self {
            tables: &TABLES,
            mover: match board.turn() {
                Mark::X => 0,
                Mark::O => 1,
            },
            marks: [[0; 9]; 2],
            taking_chance: [[0; 9]; 2],
            marks_needed: [[0; 9]; 2],
            taken: SIDES.map(|(_, mark)| boards_that_are(Standing::Taken(mark))),
            open: boards_that_are(Standing::Open),
            playable: set_of(board.playable_boards()),
            hash: 0,
        };
        for small in Place::all() {
            for (side, mark) in SIDES {
                let marked = small.squares().filter(|&square| board.get(square) == Some(mark));
                state.marks[side][small.index()] = set_of(marked.map(Place::within));
            }
            state.hash ^= state.hash_of(small.index());
            state.note_prospects(small.index());
        }
        state
    }

    pub(super) fn play(&self, cell: Cell) -> Self {
        let board = usize::from(cell.board);
        let mut next = *self;
        next.marks[self.mover][board] |= 1 << cell.place;
        if self.takes_a_board(cell) {
            next.taken[self.mover] |= 1 << board;
            next.open &= !(1 << board);
        } else if next.empty(board) == 0 {
            next.open &= !(1 << board);
        }
        let sent_to = next.open & (1 << cell.place);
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

    /// It overlooks a move that closes the very board that it sends to, which does for move
    /// ordering.
    pub(super) fn gives_free_choice(&self, cell: Cell) -> bool {
        !has(self.open, cell.place)
    }

    pub(super) fn takes_a_board(&self, cell: Cell) -> bool {
        has(self.taking_places(usize::from(cell.board)), cell.place)
    }

    pub(super) fn wins(&self, cell: Cell) -> bool {
        has(self.deciding_boards(), cell.board) && self.takes_a_board(cell)
    }

    pub(super) fn can_win_now(&self) -> bool {
        each(self.deciding_boards()).any(|board| self.taking_places(board) != 0)
    }

    /// The static evaluation: how the mover stands, with no search.
    pub(super) fn evaluate(&self) -> Score {
        let lead = self.score_of(self.mover) - self.score_of(self.waiter());
        if has_several(self.playable) {
            lead + FREE_CHOICE_SCORE
        } else {
            lead
        }
    }

    /// The fewest marks with which `side` could complete a line of boards.
    pub(super) fn marks_needed(&self, side: Side) -> u8 {
        let needed = &self.marks_needed[side];
        LINES
            .iter()
            .fold(u8::MAX, |least, &[a, b, c]| least.min(needed[a] + needed[b] + needed[c]))
    }

    /// The hash of the whole position. Two positions with one key are taken for the same: with 64
    /// bits, a search will not meet such a pair.
    pub(super) fn key(&self) -> u64 {
        // These bits lie above any that `hash_of` uses.
        let turn = (u64::from(self.playable) << 33) | ((self.mover as u64) << 32);
        self.hash ^ mix(turn)
    }

    /// Each line of boards scores by the chance of taking all three.
    fn score_of(&self, side: Side) -> Score {
        let chance = |board: usize| u64::from(self.taking_chance[side][board]);
        let lines: u64 = LINES.iter().map(|&[a, b, c]| chance(a) * chance(b) * chance(c)).sum();
        let for_lines = (lines * LINE_SCORE / u64::from(CERTAIN).pow(3)) as Score;
        let for_boards = TAKEN_BOARD_SCORE * self.taken[side].count_ones() as Score;
        for_lines + for_boards
    }

    fn note_prospects(&mut self, board: usize) {
        for side in 0..2 {
            let own = self.marks[side][board];
            let other = self.marks[side ^ 1][board];
            let prospect = self.tables.prospect(own, other);
            self.taking_chance[side][board] = prospect.chance;
            self.marks_needed[side][board] = prospect.marks_needed;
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

    /// The empty places of `board` on which the mover would take it.
    fn taking_places(&self, board: usize) -> Places {
        self.tables.gaps(self.marks[self.mover][board]) & self.empty(board)
    }

    /// Of a closed board only its holder matters, so more orders of play meet in one position.
    fn hash_of(&self, board: usize) -> u64 {
        const OPEN: u64 = 1 << 18;
        let pack = |x: Places, o: Places| (u64::from(x) << 9) | u64::from(o);
        let all_if_held = |side: Side| if has(self.taken[side], board as u8) { ALL } else { 0 };
        let contents = if has(self.open, board as u8) {
            OPEN | pack(self.marks[0][board], self.marks[1][board])
        } else {
            pack(all_if_held(0), all_if_held(1))
        };
        mix(((board as u64 + 1) << 19) | contents)
    }
}

fn set_of(places: impl Iterator<Item = Place>) -> Places {
    places.map(|place| 1 << place.index()).sum()
}

fn has(places: Places, place: u8) -> bool {
    places & (1 << place) != 0
}

fn has_several(places: Places) -> bool {
    let without_lowest = places & places.wrapping_sub(1);
    without_lowest != 0
}

/// A hash function that spreads each bit of `number` over all 64. Its factors are arbitrary odd
/// numbers: the fractional bits of √3 and √5.
fn mix(number: u64) -> u64 {
    let fold = |number: u64| number ^ (number >> 32);
    let number = number.wrapping_mul(0xbb67_ae85_84ca_a73b);
    let number = fold(number).wrapping_mul(0x3c6e_f372_fe94_f82b);
    let number = fold(number).wrapping_mul(0x3c6e_f372_fe94_f82b);
    fold(number)
}
