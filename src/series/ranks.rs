//! Which rank the next game against Hard on Ultimate has.

use super::score::Point;
use super::{Difficulty, Round, Series, Settings};
use crate::opponent::Rank;

impl Series {
    /// The rank that a choice of Hard on Ultimate would lead to.
    pub(crate) fn rank_on_offer(&self) -> Rank {
        let round = match self.round() {
            round if round.rank.is_some() => Some(round),
            _ => self.rounds.kept_for(Settings::RANKED),
        };
        round.and_then(|round| round.rank).unwrap_or(self.next_rank)
    }

    /// Sets the rank of the next game. That is the game in hand, until a person has moved in it.
    pub(crate) fn choose_rank(&mut self, rank: Rank) {
        self.next_rank = rank;
        if self.can_choose_rank() {
            self.rounds.current_mut().rank = Some(rank);
        }
    }

    pub(crate) fn can_choose_rank(&self) -> bool {
        let round = self.round();
        round.rank.is_some() && !round.is_practice() && round.is_disposable()
    }

    /// The rank that Easier or Harder would choose.
    pub(crate) fn other_rank(&self, way: Difficulty) -> Option<Rank> {
        if !self.can_choose_rank() {
            return None;
        }
        let rank = self.round().rank?;
        match way {
            Difficulty::Easier => rank.lower(),
            Difficulty::Harder => rank.higher(),
        }
    }

    /// An empty board with these settings, and the next rank if they have ranks.
    pub(super) fn new_round(&self, settings: Settings) -> Round {
        Round::new(settings, self.swaps_sides, self.next_rank)
    }

    /// The game in hand has just scored its point, or lost it to Undo.
    pub(super) fn follow_point_with_rank(&mut self) {
        let Some(rank) = self.round().rank else { return };
        self.next_rank = match self.round().point() {
            Some(Point::Win) => rank.higher().unwrap_or(rank),
            Some(Point::Loss) => rank.lower().unwrap_or(rank),
            Some(Point::Draw) | None => rank,
        };
    }
}
