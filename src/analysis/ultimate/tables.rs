//! All that the searches ask about one small board, worked out when Ultimate is first searched.

use std::array;
use std::sync::LazyLock;

/// A set of the nine places, with a bit for each in reading order.
pub(super) type Places = u16;
pub(super) const ALL: Places = 0x1ff;

/// The rules' own lines again, as constants that the compiler can unroll. A test compares them.
pub(super) const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [0, 3, 6], [0, 4, 8], [1, 4, 7], [2, 5, 8], [2, 4, 6], [3, 4, 5], [6, 7, 8]];

/// A chance of 1.
pub(super) const CERTAIN: u16 = 1 << 10;
/// More marks than any game has.
pub(super) const NEVER: u8 = 82;

const SETS: usize = ALL as usize + 1;

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

pub(super) struct Tables {
    /// For each set, the places that would complete a line with it.
    gaps: [Places; SETS],
    /// Each set as digits of base 3.
    ternary: [u16; SETS],
    prospects: Vec<Prospect>,
}

/// How one player stands in a small board.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// Of taking it, if both players marked it at random.
    pub(super) chance: u16,
    /// The fewest marks that would take it.
    pub(super) marks_needed: u8,
}

pub(super) fn each(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(place)
    })
}

impl Tables {
    pub(super) fn gaps(&self, marks: Places) -> Places {
        self.gaps[usize::from(marks & ALL)]
    }

    pub(super) fn prospect(&self, own: Places, other: Places) -> Prospect {
        self.prospects[self.index(own, other)]
    }

    fn index(&self, own: Places, other: Places) -> usize {
        usize::from(
            self.ternary[usize::from(own & ALL)] + 2 * self.ternary[usize::from(other & ALL)],
        )
    }

    fn new() -> Self {
        let masks = LINES.map(|line| line.iter().fold(0, |mask: Places, place| mask | 1 << place));
        let gaps = array::from_fn(|set| {
            let lacking = masks.iter().map(|mask| mask & !(set as Places));
            lacking.filter(|lacking| lacking.count_ones() == 1).fold(0, |all, gap| all | gap)
        });
        let ternary =
            array::from_fn(|set| each(set as Places).map(|place| 3_u16.pow(place as u32)).sum());
        let prospects = vec![Prospect::default(); 3_usize.pow(9)];
        let mut tables = Self { gaps, ternary, prospects };
        // A board's successors have larger sets, so they are done before it.
        for own in (0..=ALL).rev() {
            for other in (0..=ALL).rev().filter(|other| other & own == 0) {
                let index = tables.index(own, other);
                tables.prospects[index] = tables.work_out(&masks, own, other);
            }
        }
        tables
    }

    fn work_out(&self, lines: &[Places], own: Places, other: Places) -> Prospect {
        let open = lines.iter().filter(|&line| line & other == 0);
        let is_lost = lines.iter().any(|line| line & !other == 0);
        match open.map(|line| (line & !own).count_ones() as u8).min().filter(|_| !is_lost) {
            None => Prospect { chance: 0, marks_needed: NEVER },
            Some(0) => Prospect { chance: CERTAIN, marks_needed: 0 },
            Some(marks_needed) => {
                let empty = ALL & !(own | other);
                let after = |place: usize| [(own | 1 << place, other), (own, other | 1 << place)];
                let chances = each(empty)
                    .flat_map(after)
                    .map(|(own, other)| self.prospect(own, other).chance);
                Prospect {
                    chance: chances.sum::<u16>() / (2 * empty.count_ones() as u16),
                    marks_needed,
                }
            }
        }
    }
}
