//! What the coach's label says. It is one thing at a time.

use super::notices::Confirmation;
use super::topic::Topic;
use super::view::View;
use crate::text::say;

/// A confirmation answers what the player has just done, and so takes the place of any advice.
pub(crate) fn words(view: View) -> String {
    let topic = view.study.topic();
    let mut confirmations = view.notices.confirmations().to_vec();
    // A review comes a moment after its game, by when that has been named.
    if view.coach_is_slow || matches!(topic, Some(Topic::Review(_))) {
        confirmations.retain(|confirmation| !confirmation.only_names_the_game());
    }
    let mut sentences: Vec<String> = confirmations
        .iter()
        .map(|confirmation| confirmation.sentence(view.text))
        .collect();
    // A hint and the miss that it costs answer the same press.
    let is_costly_hint = view.study.shows_hint() && confirmations == [Confirmation::MissedByHelp];
    if confirmations.is_empty() || is_costly_hint {
        sentences.extend(advice(view));
    }
    view.text.paragraph(sentences)
}

fn advice(view: View) -> Option<String> {
    let View { text, study, series, .. } = view;
    if let Some(refusal) = view.notices.refusal
        && let Some(rule) = text.why_refused(refusal, &study.position())
    {
        return Some(rule);
    }
    if view.coach_is_slow {
        return Some(say!(text, "coach-thinking"));
    }
    if let Some((proof, step)) = study.proof() {
        return Some(text.step(proof, &proof.steps[step]));
    }
    match study.topic() {
        Some(topic) => Some(about(topic, view)),
        None if study.is_looking_back() => None,
        None => text
            .puzzle(series)
            .or_else(|| text.rules_of_ultimate(series.round()))
            .or_else(|| text.tip_for_newcomers(series)),
    }
}

fn about(topic: Topic, View { text, series, .. }: View) -> String {
    let person = series.round().person();
    match topic {
        Topic::Hint(hint) => text.hint(hint),
        Topic::Slip(slip) => text.slip(slip),
        Topic::Mistake(mistake) => text.mistake(mistake, person),
        Topic::Review(review) => text.review(review, person),
        // A puzzle that is won at the second try gets its praise instead.
        Topic::Verdict(verdict) => text.puzzle(series).unwrap_or_else(|| text.verdict(verdict)),
        Topic::Task(old) => say!(text, "find-a-better-move", mark = old.mark()),
    }
}
