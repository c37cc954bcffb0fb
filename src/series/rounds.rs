//! The games that are kept, in the order in which they were last played.

use super::round::{Round, Seat, Verdict};

/// How many games Undo reaches, besides the latest of each board and opponent.
const MOST_KEPT: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rounds {
    all: Vec<Round>,
    /// The place of the game in hand. It is the last, unless Undo has gone back from that.
    in_hand: usize,
}

impl Rounds {
    pub(super) fn new(round: Round) -> Self {
        Self { all: vec![round], in_hand: 0 }
    }

    /// Whatever the game saved is kept whole. Only a far longer list loses its oldest games.
    pub(crate) fn resume(earlier: Vec<Round>, current: Round, later: Vec<Round>) -> Self {
        let in_hand = earlier.len();
        let mut rounds = Self { all: [earlier, vec![current], later].concat(), in_hand };
        if rounds.all.len() > 3 * MOST_KEPT {
            rounds.keep_nearest();
        }
        rounds
    }

    pub(crate) fn current(&self) -> &Round {
        &self.all[self.in_hand]
    }

    pub(super) fn current_mut(&mut self) -> &mut Round {
        &mut self.all[self.in_hand]
    }

    /// Undo reaches the last of these first.
    pub(crate) fn earlier(&self) -> &[Round] {
        &self.all[..self.in_hand]
    }

    /// Redo reaches the first of these first.
    pub(crate) fn later(&self) -> &[Round] {
        &self.all[self.in_hand + 1..]
    }

    pub(super) fn all_mut(&mut self) -> &mut [Round] {
        &mut self.all
    }

    /// The game in hand or, if that is a practice, the one that it came from.
    pub(super) fn parent(&self) -> &Round {
        self.all[..=self.in_hand]
            .iter()
            .rfind(|round| !round.is_practice())
            .unwrap_or(self.current())
    }

    pub(super) fn go_back(&mut self) -> Option<()> {
        self.in_hand = self.in_hand.checked_sub(1)?;
        Some(())
    }

    pub(super) fn go_forward(&mut self) -> Option<()> {
        self.later().first()?;
        self.in_hand += 1;
        Some(())
    }

    pub(super) fn start(&mut self, round: Round) {
        self.leave();
        self.in_hand = self.all.len();
        self.all.push(round);
        self.make_latest();
    }

    /// Goes to the unfinished game of `seat`, if there is one besides the game in hand.
    pub(super) fn return_to(&mut self, seat: Seat) -> Option<()> {
        let is_here = self.current().seat() == Some(seat) && self.current().is_unfinished();
        self.latest(seat).filter(|&place| !is_here && self.all[place].is_unfinished())?;
        self.leave();
        let place = self.latest(seat)?;
        self.all[place..].rotate_left(1);
        self.make_latest();
        Some(())
    }

    /// The game in hand is being played, so it replaces the others of its board and opponent.
    pub(super) fn make_latest(&mut self) {
        let seat = self.current().seat();
        for (place, round) in self.all.iter_mut().enumerate() {
            if seat.is_some() && round.seat() == seat {
                round.is_replaced = place != self.in_hand;
            }
        }
        self.move_to_end();
    }

    /// An unfinished game that Undo brought back stays the one to return to. No other does.
    fn leave(&mut self) {
        if self.current().is_unfinished() {
            return self.make_latest();
        }
        // Older saves do not say which games were replaced.
        let latest = self.current().seat().and_then(|seat| self.latest(seat));
        self.all[self.in_hand].is_replaced |= latest.is_some_and(|latest| latest != self.in_hand);
        self.move_to_end();
    }

    fn move_to_end(&mut self) {
        // Undo took their moves back only to get past them.
        self.all[self.in_hand + 1..].iter_mut().for_each(Round::restore);
        self.all[self.in_hand..].rotate_left(1);
        self.in_hand = self.all.len() - 1;
        // Undo leads out of a paste or a practice to what it left, if only to an empty board.
        let leads_back = |next: &Round| next.seat().is_none();
        self.keep(|rounds, place| {
            rounds.all[place].is_worth_keeping() || rounds.all.get(place + 1).is_none_or(leads_back)
        });
        self.keep_nearest();
    }

    /// An open puzzle stops counting once the game in hand passes through its board, whether by a
    /// paste, a practice or the same moves.
    pub(super) fn discount_puzzles_on_show(&mut self) {
        let (game, in_hand) = (self.current().game.clone(), self.in_hand);
        for (_, other) in self.all.iter_mut().enumerate().filter(|&(place, _)| place != in_hand) {
            if other.is_open_puzzle()
                && other.game.positions().any(|board| game.positions().any(|own| own == board))
            {
                other.settle_puzzle(Verdict::NotCounted);
            }
        }
    }

    fn latest(&self, seat: Seat) -> Option<usize> {
        self.all.iter().rposition(|round| round.seat() == Some(seat) && !round.is_replaced)
    }

    /// The one rule by which a game that anyone played is dropped.
    fn keep_nearest(&mut self) {
        self.keep(|rounds, place| {
            place.abs_diff(rounds.in_hand) <= MOST_KEPT
                || rounds.all[place].seat().is_some_and(|seat| rounds.latest(seat) == Some(place))
        });
    }

    fn keep(&mut self, is_kept: impl Fn(&Self, usize) -> bool) {
        let kept: Vec<bool> = (0..self.all.len()).map(|place| is_kept(self, place)).collect();
        self.in_hand = kept[..self.in_hand].iter().filter(|&&is_kept| is_kept).count();
        let mut kept = kept.into_iter();
        self.all.retain(|_| kept.next() == Some(true));
    }
}
