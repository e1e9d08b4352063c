//! Which case comes next: the untried ones first, then the slow and the failed most often.

use rand::RngExt;

use super::deck::{Card, CardId};
use super::records::{Exercise, Form, Notebook, Status, Trials};
use crate::random::Generator;

/// However slow or fast a case is, it counts as at most this far from the middle one.
const MOST_TIME_RATIO: f64 = 4.0;
const WEIGHT_OF_A_FAILURE: f64 = 3.0;

/// The cases being practised, and what is known of them.
pub(super) struct Pool<'a> {
    pub cards: Vec<&'a Card>,
    pub notebook: &'a Notebook,
    pub trials: &'a Trials,
}

impl<'a> Pool<'a> {
    /// A case other than `previous`, unless so few are left that this would give it away.
    pub fn draw(
        &self,
        exercise: Exercise,
        previous: Option<CardId>,
        random: &mut Generator,
    ) -> Option<&'a Card> {
        let forms: Vec<Form> =
            self.cards.iter().map(|it| self.trials.form(it.id, exercise)).collect();
        let mut means: Vec<u32> = forms.iter().filter_map(|form| form.mean).collect();
        means.sort_unstable();
        let middle = means.get(means.len().saturating_sub(1) / 2).copied().unwrap_or(1);

        let is_previous = |card: &Card| Some(card.id) == previous;
        let cases = || self.cards.iter().copied().zip(&forms);
        let is_untried = |(card, form): &(&Card, &Form)| form.count == 0 && !is_previous(card);
        let has_untried = cases().any(|case| is_untried(&case));
        let weighted = cases().map(|case @ (card, form)| match has_untried {
            true => (card, f64::from(u8::from(is_untried(&case)))),
            false if is_previous(card) && self.cards.len() > 2 => (card, 0.0),
            false => (card, weight(form, middle, self.notebook.status(card.id))),
        });
        let weighted: Vec<_> = weighted.filter(|(_, weight)| *weight > 0.0).collect();
        let mut point = random.random::<f64>() * weighted.iter().map(|it| it.1).sum::<f64>();
        let hit = weighted.iter().find(|(_, weight)| {
            point -= weight;
            point < 0.0
        });
        hit.or(weighted.last()).map(|(card, _)| *card)
    }
}

fn weight(form: &Form, middle_millis: u32, status: Status) -> f64 {
    let ratio = form.mean.map_or(1.0, |mean| f64::from(mean) / f64::from(middle_millis.max(1)));
    // A quick case that fails must not hide behind its speed.
    let least = if form.recent_failures > 0 { 1.0 } else { 1.0 / MOST_TIME_RATIO };
    let by_failures = 1.0 + WEIGHT_OF_A_FAILURE * form.recent_failures as f64;
    let by_status = match status {
        Status::Unmarked => 1.0,
        Status::Learning => 2.0,
        Status::Learnt => 0.5,
    };
    ratio.clamp(least, MOST_TIME_RATIO).powi(2) * by_failures * by_status
}
