//! Lookup tables for all that the searches ask about one small board. They are worked out when
//! Ultimate is first searched.

use std::array;
use std::sync::LazyLock;

/// A set of the nine places, with a bit for each in reading order.
pub(super) type Places = u16;
pub(super) const ALL: Places = 0x1ff;

/// The rules' own lines again, as constants that the compiler can unroll. A test compares them.
pub(super) const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [0, 3, 6], [0, 4, 8], [1, 4, 7], [2, 5, 8], [2, 4, 6], [3, 4, 5], [6, 7, 8]];

/// The probability of taking a board is counted in parts of this.
pub(super) const CERTAIN: u16 = 1 << 10;
/// The marks needed for a board that cannot be taken. It is more than any game has.
pub(super) const NEVER: u8 = 82;

const SETS: usize = ALL as usize + 1;

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

pub(super) struct Tables {
    /// For each set, the places that would complete a line with it.
    gaps: [Places; SETS],
    /// Each set's bits, read as a number in base 3.
    ternary: [u16; SETS],
    /// One for each small board, by [`Tables::index`].
    prospects: Vec<Prospect>,
}

/// How one player stands in a small board.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// The chance of taking it, if its squares were given to either player at random.
    pub(super) chance: u16,
    /// The fewest marks that would take it.
    pub(super) marks_needed: u8,
}

/// The index of each place in the set.
pub(super) fn each(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if places == 0 {
            return None;
        }
        let lowest = places.trailing_zeros() as usize;
        places &= places - 1;
        Some(lowest)
    })
}

impl Tables {
    pub(super) fn gaps(&self, marks: Places) -> Places {
        self.gaps[usize::from(marks & ALL)]
    }

    pub(super) fn prospect(&self, own: Places, other: Places) -> Prospect {
        self.prospects[self.index(own, other)]
    }

    /// A small board as nine digits of base 3: 0 for empty, 1 for `own` and 2 for `other`.
    fn index(&self, own: Places, other: Places) -> usize {
        let ones = self.ternary[usize::from(own & ALL)];
        let twos = 2 * self.ternary[usize::from(other & ALL)];
        usize::from(ones + twos)
    }

    fn new() -> Self {
        let lines = LINES.map(|[a, b, c]| (1 << a) | (1 << b) | (1 << c));
        let gaps = array::from_fn(|marks| gaps(&lines, marks as Places));
        let ternary =
            array::from_fn(|set| each(set as Places).map(|place| 3_u16.pow(place as u32)).sum());
        let prospects = vec![Prospect::default(); 3_usize.pow(9)];
        let mut tables = Self { gaps, ternary, prospects };
        // A chance depends on those after one more mark. Such sets are larger numbers, so they go
        // first.
        for own in (0..=ALL).rev() {
            for other in (0..=ALL).rev().filter(|other| other & own == 0) {
                let index = tables.index(own, other);
                tables.prospects[index] = tables.work_out(&lines, own, other);
            }
        }
        tables
    }

    fn work_out(&self, lines: &[Places], own: Places, other: Places) -> Prospect {
        let is_lost = lines.iter().any(|line| line & !other == 0);
        let open_lines = lines.iter().filter(|&line| line & other == 0);
        let fewest = open_lines.map(|line| (line & !own).count_ones() as u8).min();
        let marks_needed = match fewest {
            Some(marks) if !is_lost => marks,
            _ => return Prospect { chance: 0, marks_needed: NEVER },
        };
        if marks_needed == 0 {
            return Prospect { chance: CERTAIN, marks_needed };
        }
        let empty = ALL & !(own | other);
        let mut total = 0;
        for place in each(empty) {
            total += self.prospect(own | (1 << place), other).chance;
            total += self.prospect(own, other | (1 << place)).chance;
        }
        Prospect { chance: total / (2 * empty.count_ones() as u16), marks_needed }
    }
}

/// The places that would complete one of `lines` for a player who has `marks`.
fn gaps(lines: &[Places], marks: Places) -> Places {
    let mut gaps = 0;
    for line in lines {
        let lacking = line & !marks;
        if lacking.count_ones() == 1 {
            gaps |= lacking;
        }
    }
    gaps
}
