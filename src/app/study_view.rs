//! A read-only view of a [`Study`] and its round. It works out which board is on show, and which of
//! the coach's findings go with it.

use super::study::{OnShow, Study};
use super::topic::Topic;
use crate::coach::{Drawing, Mistake, Proof, Review, Step};
use crate::game::Move;
use crate::rules::{Position, Square};
use crate::series::Round;

#[derive(Clone, Copy)]
pub(crate) struct StudyView<'a> {
    round: &'a Round,
    study: &'a Study,
}

impl<'a> StudyView<'a> {
    pub(crate) fn new(round: &'a Round, study: &'a Study) -> Self {
        Self { round, study }
    }

    /// The board on show: the game's, an earlier one, or one of a proof.
    pub(crate) fn position(self) -> Position {
        self.step().map_or_else(|| self.real_position(), |step| step.board)
    }

    /// The board on show, without the moves that a proof adds.
    pub(crate) fn real_position(self) -> Position {
        self.round.game.position_after(self.moves().len())
    }

    /// The game's moves that are on show.
    pub(crate) fn moves(self) -> &'a [Move] {
        &self.round.game.played()[..self.study.shown_moves(&self.round.game)]
    }

    pub(crate) fn is_looking_back(self) -> bool {
        self.study.looking_at(&self.round.game).is_some()
    }

    /// Whether an earlier board or a proof is on show. Undo and Redo then step through that.
    pub(crate) fn is_off_the_game(self) -> bool {
        self.is_looking_back() || self.proof().is_some()
    }

    pub(crate) fn can_step_back(self) -> bool {
        match self.proof() {
            Some((_, step)) => step > 0,
            None => !self.moves().is_empty(),
        }
    }

    pub(crate) fn can_step_on(self) -> bool {
        match self.proof() {
            Some((proof, step)) => step + 1 < proof.steps.len(),
            None => self.is_looking_back(),
        }
    }

    /// The newest mark on show.
    pub(crate) fn last_square(self) -> Option<Square> {
        if let Some((mv, _)) = self.step().and_then(|step| step.event) {
            return Some(mv.square);
        }
        let refuted = self.proof().and_then(|(proof, _)| proof.refuted());
        refuted.or(self.moves().last()).map(|mv| mv.square)
    }

    /// Whether a proof has put moves on the board that were never played.
    pub(crate) fn has_unreal_moves(self) -> bool {
        self.position() != self.real_position()
    }

    pub(crate) fn is_only_shown(self, square: Square) -> bool {
        self.position().get(square) != self.real_position().get(square)
    }

    /// What the coach is speaking of. During Show me, it is what is being proved.
    pub(crate) fn topic(self) -> Option<Topic<'a>> {
        match self.study.on_show() {
            OnShow::Game => self.topic_of_game(),
            OnShow::Hint { .. } | OnShow::HintsProof { .. } => {
                self.study.coach.answer()?.hint.as_ref().map(Topic::Hint)
            }
            OnShow::Earlier { .. } => self.topic_of_move(self.moves().last()?),
            OnShow::BeforeMistake { moves } => self.topic_of_move(&self.round.game.played()[moves]),
            OnShow::MistakesProof { mistake, .. } => self.topic_of_move(&mistake),
        }
    }

    fn topic_of_game(self) -> Option<Topic<'a>> {
        let advice = self.study.coach.answer()?;
        let topics = [
            advice.slip.as_ref().map(Topic::Slip),
            advice.review.as_ref().map(Topic::Review),
            advice.verdict.as_ref().map(Topic::Verdict),
            advice.task.as_ref().map(Topic::Task),
        ];
        topics.into_iter().flatten().next()
    }

    fn topic_of_move(self, mv: &Move) -> Option<Topic<'a>> {
        let advice = self.study.coach.answer();
        if let Some(slip) = advice.and_then(|advice| advice.slip.as_ref())
            && slip.mv == *mv
        {
            return Some(Topic::Slip(slip));
        }
        self.mistakes().find(|mistake| mistake.mv == *mv).map(Topic::Mistake)
    }

    /// The review's own mistake comes first, since it knows how the game went on. The graded moves
    /// follow, once there are grades.
    fn mistakes(self) -> impl Iterator<Item = &'a Mistake> {
        let review = self.study.coach.answer().and_then(|advice| advice.review.as_ref());
        let graded = self.study.grader.answer().into_iter().flatten();
        review.and_then(Review::mistake).into_iter().chain(graded)
    }

    /// Where Next mistake goes: on through the same player's, round to the earlier ones, and then
    /// to the other player's. Against the computer, the person's come first.
    pub(crate) fn next_mistake(self) -> Option<Move> {
        let Topic::Mistake(Mistake { mv: current, .. }) = self.topic()? else { return None };
        let all = self.mistakes().map(|mistake| mistake.mv);
        let unseen = all.filter(|mv| mv != current && !self.study.has_seen(mv));
        unseen.min_by_key(|mv| {
            let is_computers = !self.round.a_person_made(mv);
            let is_others = mv.mark() != current.mark();
            let is_passed = !is_others && mv.number() < current.number();
            (is_computers, is_others, is_passed, mv.number())
        })
    }

    pub(crate) fn is_before_mistake(self) -> bool {
        matches!(self.study.on_show(), OnShow::BeforeMistake { .. })
    }

    pub(crate) fn shows_hint(self) -> bool {
        matches!(self.topic(), Some(Topic::Hint(_)))
    }

    /// The move that let a puzzle's win go, whatever is on show.
    pub(crate) fn slip(self) -> Option<&'a Move> {
        let slip = self.study.coach.answer()?.slip.as_ref()?;
        Some(&slip.mv)
    }

    /// The move that Try again goes back to. The review of a win has nothing to try again.
    pub(crate) fn move_to_retry(self) -> Option<Move> {
        let topic = self.topic()?;
        let mv = topic.faulted_move()?;
        let is_win = matches!(topic, Topic::Review(_)) && !self.round.a_person_made(&mv);
        (!is_win).then_some(mv)
    }

    /// What Show me would play out.
    pub(crate) fn offered_proof(self) -> Option<&'a Proof> {
        self.topic()?.proof().filter(|proof| proof.is_worth_showing())
    }

    /// The proof on show, and which of its steps.
    pub(crate) fn proof(self) -> Option<(&'a Proof, usize)> {
        match self.study.on_show() {
            OnShow::HintsProof { step, .. } | OnShow::MistakesProof { step, .. } => {
                Some((self.offered_proof()?, step))
            }
            _ => None,
        }
    }

    pub(crate) fn step(self) -> Option<&'a Step> {
        self.proof().map(|(proof, step)| &proof.steps[step])
    }

    /// The lines that the coach is speaking of.
    pub(crate) fn drawing(self) -> Drawing {
        match self.step() {
            Some(step) => step.drawing(),
            None => self.topic().map(Topic::drawing).unwrap_or_default(),
        }
    }

    /// The empty square that the coach recommends, which gets four green corners.
    pub(crate) fn framed_square(self) -> Option<Square> {
        let Some((proof, step)) = self.proof() else { return self.topic()?.framed_square() };
        let recommends = step == 0 && proof.refuted().is_none();
        recommends.then(|| proof.first_move().square)
    }

    /// The move that the coach is finding fault with, which gets a red outline.
    pub(crate) fn outlined_square(self) -> Option<Square> {
        match self.proof() {
            Some((proof, _)) => proof.refuted().map(|mv| mv.square),
            None => self.topic()?.outlined_square(),
        }
    }
}
