//! Reads a sentence about Ultimate as a player would, and checks it by trying moves under the rules.
//! Nothing here uses the coach's own way of seeing a board.

use crate::names::place_name;
use crate::rules::ultimate::{LINES, Place, Standing, Ultimate};
use crate::rules::{Mark, Outcome, Position, Square};

/// Some words of a sentence, and whether it is true of a move and of the board that it names.
type Claim = (&'static str, fn(Try, Place) -> bool);

/// What speaks for a move.
pub(super) const MERITS: &[Claim] = &[
    ("the third in a row", |mv, named| mv.takes(named) && mv.wins()),
    ("can win the game", |mv, _| mv.forces(|reply| reply.replies().any(Try::wins))),
    ("needs only one more", |mv, named| mv.takes(named) && is_in_line(mv.after, mv.us(), named, 2)),
    ("needed to win", |mv, named| mv.takes(named) && is_in_line(mv.before, mv.them(), named, 2)),
    (" takes the ", |mv, named| mv.takes(named)),
    ("needs to win", |mv, named| mv.saves(named) && is_in_line(mv.before, mv.them(), named, 2)),
    ("by blocking", |mv, named| mv.saves(named)),
    ("can take a board", |mv, _| mv.forces(Try::gives_any)),
    ("threatens to take", |mv, named| {
        mv.threatens(named) && is_in_line(mv.after, mv.us(), named, 2)
    }),
    ("gets a board or a free choice", |mv, _| mv.forces(|own| own.gives_any() || own.frees())),
    ("can take one too", |mv, _| {
        mv.gives_any() && mv.forces(|reply| !reply.takes_any() || reply.gives_any())
    }),
    ("makes two in a row", |mv, named| {
        mv.threatens(named) && pairs(mv.before, mv.us(), named) == 0
    }),
    ("from winning in", |mv, named| !mv.gives(named) && is_in_line(mv.before, mv.them(), named, 2)),
    ("from taking", |mv, named| !mv.gives(named) && pairs(mv.before, mv.them(), named) > 0),
    ("no board to take", |mv, _| !mv.gives_any() && !mv.frees()),
    ("cannot help", |mv, _| {
        let is_useless = |small| !is_in_line(mv.after, mv.them(), small, 0);
        mv.after.sent_to().is_some_and(is_useless)
    }),
    ("can neither take", |mv, _| mv.forces(|own| !own.takes_any() && !own.blocks(own.board()))),
    ("can neither make", |mv, _| {
        mv.forces(|own| !own.takes_any() && !own.threatens(own.board()) && !own.blocks(own.board()))
    }),
];

/// What a move gives away.
pub(super) const PRICES: &[Claim] = &[
    ("and can win there", |mv, named| mv.sends_to(named) && mv.lets_them_win_in(named)),
    ("and can win in", |mv, named| mv.frees() && mv.lets_them_win_in(named)),
    ("and can take it", |mv, named| mv.sends_to(named) && mv.gives(named)),
    ("and can take the", |mv, named| mv.frees() && mv.gives(named) && mv.boards_given() == 1),
    ("and can take one of", |mv, _| mv.frees() && mv.boards_given() > 1),
    ("gets a free choice", |mv, _| mv.frees() && !mv.gives_any()),
];

/// What is said of the moves that were not chosen.
pub(super) const ASIDES: &[Claim] = &[
    ("take one too", |mv, named| mv.could_take(named, Try::gives_any)),
    ("would let", |mv, named| mv.could_take(named, |own| own.replies().any(Try::wins))),
    ("would give", |mv, named| mv.could_take(named, Try::frees)),
    ("would send", |mv, named| {
        !mv.takes_any() && moves(mv.before).any(|own| own.takes_any() && own.sends_to(named))
    }),
];

/// A sentence that has been matched with its claim.
#[derive(Clone, Copy)]
pub(super) struct Said {
    pub(super) kind: &'static str,
    test: fn(Try, Place) -> bool,
    named: Place,
}

impl Said {
    /// `None` if `sentence` is none of `claims`.
    pub(super) fn read(sentence: &str, claims: &[Claim]) -> Option<Self> {
        let &(kind, test) = claims.iter().find(|(kind, _)| sentence.contains(kind))?;
        let is_named =
            |&small: &Place| sentence.contains(&format!("the {} board", place_name(small)));
        Some(Self { kind, test, named: Place::all().find(is_named).unwrap_or(Place::CENTRE) })
    }

    pub(super) fn is_true_of(self, mv: Try) -> bool {
        (self.test)(mv, self.named)
    }
}

/// Panics unless `sentence` is a true one about `mv`. Returns its kind.
#[track_caller]
pub(super) fn check(sentence: &str, mv: Try) -> &'static str {
    let said = [MERITS, PRICES, ASIDES]
        .iter()
        .find_map(|claims| Said::read(sentence, claims));
    let said = said.expect(sentence);
    assert!(said.is_true_of(mv), "{sentence} {mv:?}");
    if said.kind == "and can take one of" {
        assert!(sentence.contains(&format!(" {} boards", mv.boards_given())), "{sentence} {mv:?}");
    }
    said.kind
}

/// The merits that `words` tell of.
pub(super) fn merits(words: &str) -> Vec<Said> {
    words
        .split(". ")
        .filter_map(|sentence| Said::read(sentence, MERITS))
        .collect()
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Try {
    pub(super) before: Ultimate,
    pub(super) square: Square,
    pub(super) after: Ultimate,
}

impl Try {
    pub(super) fn new(position: Position, square: Square) -> Self {
        let before = *position.ultimate().unwrap();
        Self { before, square, after: before.play(square).unwrap() }
    }

    fn us(self) -> Mark {
        self.before.turn()
    }

    fn them(self) -> Mark {
        self.after.turn()
    }

    fn board(self) -> Place {
        Place::of(self.square)
    }

    pub(super) fn replies(self) -> impl Iterator<Item = Self> {
        moves(self.after)
    }

    pub(super) fn wins(self) -> bool {
        self.after.outcome() == Some(Outcome::Win(self.us()))
    }

    pub(super) fn takes_any(self) -> bool {
        self.after.standing(self.board()) == Standing::Taken(self.us())
    }

    fn takes(self, small: Place) -> bool {
        self.board() == small && self.takes_any()
    }

    fn sends_to(self, small: Place) -> bool {
        self.after.sent_to() == Some(small)
    }

    pub(super) fn frees(self) -> bool {
        self.after.sent_to().is_none() && self.after.outcome().is_none()
    }

    pub(super) fn gives_any(self) -> bool {
        self.replies().any(Self::takes_any)
    }

    fn gives(self, small: Place) -> bool {
        self.replies().any(|reply| reply.takes(small))
    }

    fn boards_given(self) -> usize {
        Place::all().filter(|&small| self.gives(small)).count()
    }

    fn lets_them_win_in(self, small: Place) -> bool {
        self.replies().any(|reply| reply.takes(small) && reply.wins())
    }

    fn saves(self, small: Place) -> bool {
        let is_gone = self.takes(small) || pairs(self.after, self.them(), small) == 0;
        self.blocks(small) && is_gone
    }

    /// Whether another move, which takes `small`, passes `test`.
    fn could_take(self, small: Place, test: fn(Self) -> bool) -> bool {
        !self.takes_any() && moves(self.before).any(|other| other.takes(small) && test(other))
    }

    fn forces(self, test: impl Fn(Self) -> bool) -> bool {
        self.after.outcome().is_none() && self.replies().all(test)
    }

    fn blocks(self, small: Place) -> bool {
        pairs(self.after, self.them(), small) < pairs(self.before, self.them(), small)
    }

    fn threatens(self, small: Place) -> bool {
        pairs(self.after, self.us(), small) > pairs(self.before, self.us(), small)
    }
}

pub(super) fn moves(board: Ultimate) -> impl Iterator<Item = Try> {
    board
        .legal_moves()
        .into_iter()
        .map(move |square| Try::new(Position::Ultimate(board), square))
}

/// How many lines of `small` have two of `mark` and an empty square.
fn pairs(board: Ultimate, mark: Mark, small: Place) -> usize {
    let count = |line: &[Place], own| {
        line.iter()
            .filter(|&&place| board.get(small.square(place)) == own)
            .count()
    };
    LINES
        .iter()
        .filter(|line| count(*line, Some(mark)) == 2 && count(*line, None) == 1)
        .count()
}

/// Whether `small` is in a line of boards that is open to `mark`, who has at least `held` of them.
fn is_in_line(board: Ultimate, mark: Mark, small: Place, held: usize) -> bool {
    let is_held = |own: &&Place| board.standing(**own) == Standing::Taken(mark);
    let has_room = |own: &Place| {
        board.standing(*own) == Standing::Open
            && LINES.iter().any(|line| {
                line.iter()
                    .all(|&place| board.get(own.square(place)) != Some(mark.other()))
            })
    };
    LINES.iter().any(|line| {
        line.contains(&small)
            && line.iter().filter(is_held).count() >= held
            && line.iter().all(|own| is_held(&own) || has_room(own))
    })
}
