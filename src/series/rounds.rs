//! The rounds that Undo can reach, and those among them that are kept to return to.
//!
//! A round that can be resumed, as [`Round::is_resumable`] has it, is kept until the player gives
//! it up, or until too many newer ones are.

use std::cmp::Reverse;

use super::round::{Fate, Recency, Round};
use super::settings::Settings;

/// How many games of any kind Undo reaches.
const MOST_RECENT: usize = 24;
/// How many unfinished games are kept besides the one in hand, however old they are.
const MOST_KEPT: usize = 40;
/// No release saves more rounds than this. A longer list is trimmed as it loads, so that the save
/// cannot outgrow its size limit.
const MOST_LOADED: usize = 72;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rounds {
    /// In the order in which they were last on the board, which is the order of Undo and Redo.
    all: Vec<Round>,
    /// The index of the game on the board. It is the last, unless Undo has gone back from that.
    in_hand: usize,
}

impl Rounds {
    pub(super) fn new(round: Round) -> Self {
        Self { all: vec![round], in_hand: 0 }
    }

    /// The rounds of a save.
    pub(crate) fn resume(all: Vec<Round>, in_hand: usize) -> Self {
        let mut rounds = Self { all, in_hand };
        if rounds.all.len() > MOST_LOADED {
            rounds.drop_old_rounds();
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

    /// All but the game in hand.
    pub(super) fn others_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        let (earlier, rest) = self.all.split_at_mut(self.in_hand);
        earlier.iter_mut().chain(&mut rest[1..])
    }

    /// The round in hand or, if that is a practice, the nearest before it that is none. That is
    /// usually the one that it came from.
    pub(super) fn last_non_practice(&self) -> &Round {
        &self.all[self.last_non_practice_index()]
    }

    pub(super) fn go_back(&mut self) -> Option<()> {
        self.in_hand = self.in_hand.checked_sub(1)?;
        Some(())
    }

    pub(super) fn go_forward(&mut self) -> Option<()> {
        self.later().first()?;
        self.in_hand += 1;
        // On an empty board, the next click would wipe out all its moves.
        self.current_mut().restore_if_emptied();
        Some(())
    }

    /// Puts `round` on the board. The game that was there meets its `fate`.
    pub(super) fn switch_to(&mut self, round: Round, fate: Fate) {
        let mut left = self.all.remove(self.in_hand);
        left.fate = fate;
        self.all.extend([left, round]);
        self.in_hand = self.all.len() - 1;
        self.tidy();
    }

    /// The round to return to for `settings`.
    pub(super) fn kept_for(&self, settings: Settings) -> Option<&Round> {
        Some(&self.all[self.index_kept_for(settings)?])
    }

    /// Takes that round out of the list, unless it is in hand already.
    pub(super) fn take_kept(&mut self, settings: Settings) -> Option<Round> {
        let index = self.index_kept_for(settings)?;
        if index == self.in_hand {
            return None;
        }
        if index < self.in_hand {
            self.in_hand -= 1;
        }
        Some(self.all.remove(index))
    }

    /// A person has just moved in the round in hand, so it goes to the end of the list.
    pub(super) fn make_newest_and_tidy(&mut self) {
        self.note_as_last_played();
        let round = self.all.remove(self.in_hand);
        self.all.push(round);
        self.in_hand = self.all.len() - 1;
        self.tidy();
    }

    /// The round in hand becomes the one that its board and opponent return to.
    pub(super) fn note_as_last_played(&mut self) {
        let newest = self.others_mut().filter_map(|other| other.last_played).max();
        let round = self.current_mut();
        round.last_played = Some(Recency::after(newest));
        round.fate = Fate::Kept;
        let round = round.clone();
        // Someone who tries one level after another leaves no copy of the game with each.
        for copy in self.others_mut().filter(|other| other.is_mere_copy_of(&round)) {
            copy.last_played = None;
        }
    }

    fn index_kept_for(&self, settings: Settings) -> Option<usize> {
        let is_for_them = |&index: &usize| self.all[index].has_board_and_opponent_of(settings);
        self.kept().into_iter().find(is_for_them)
    }

    /// The indices of the games to return to, with the one that was played last first. The game in
    /// hand is not given up, even if it was before Undo brought it back.
    fn kept(&self) -> Vec<usize> {
        let mut kept: Vec<usize> = (0..self.all.len()).collect();
        kept.retain(|&index| self.all[index].is_resumable());
        kept.retain(|&index| self.all[index].fate == Fate::Kept || index == self.in_hand);
        kept.sort_by_key(|&index| Reverse((self.all[index].last_played, index)));
        kept
    }

    fn tidy(&mut self) {
        self.all.iter_mut().for_each(Round::restore_if_emptied);
        // A disposable round is dropped, unless it is the last or Undo leads to it from a paste or
        // a practice.
        self.retain(|all, index| {
            !all[index].is_disposable()
                || all.get(index + 1).is_none_or(Round::is_paste_or_practice)
        });
        self.drop_old_rounds();
    }

    fn drop_old_rounds(&mut self) {
        let in_hand = self.in_hand;
        let mut kept = self.kept();
        kept.retain(|&index| index != in_hand);
        kept.truncate(MOST_KEPT);
        // A finished game stays for as long as retries of it go on.
        kept.push(self.last_non_practice_index());
        self.retain(|_, index| index.abs_diff(in_hand) <= MOST_RECENT || kept.contains(&index));
    }

    fn last_non_practice_index(&self) -> usize {
        let so_far = &self.all[..=self.in_hand];
        so_far
            .iter()
            .rposition(|round| !round.is_practice())
            .unwrap_or(self.in_hand)
    }

    fn retain(&mut self, stays: impl Fn(&[Round], usize) -> bool) {
        let staying: Vec<bool> = (0..self.all.len()).map(|index| stays(&self.all, index)).collect();
        self.in_hand = staying[..self.in_hand].iter().filter(|&&stays| stays).count();
        let mut staying = staying.into_iter();
        self.all.retain(|_| staying.next() == Some(true));
    }
}
