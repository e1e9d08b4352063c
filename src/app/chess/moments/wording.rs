//! What Key moments says.

use super::moment::{Event, Judged, Moment};
use super::{Moments, Step};
use crate::app::chess::analysis::question::numbered_move;
use crate::app::chess::study::Refusal;
use crate::app::chess::wording::side_key;
use crate::app::chess::{letters, reasons, remark};
use crate::app::words::{self, Worded, t};
use crate::chess::notation::San;
use crate::chess::training::read_line;
use crate::chess::training::review::judging::Outcome;
use crate::chess::training::review::{Finding, Verdict};

/// A question or a verdict, and what is to be added to it.
pub struct Status {
    pub lead: String,
    pub details: Option<String>,
}

impl From<String> for Status {
    fn from(lead: String) -> Self {
        Self { lead, details: None }
    }
}

/// The game's move with its number, as it is shown.
fn numbered(finding: &Finding) -> Option<String> {
    let before = finding.before()?;
    let played = *read_line(&before, &finding.played).first()?;
    Some(letters::shown(&numbered_move(&before, played)))
}

impl Moment {
    /// What happened in the game.
    pub fn story(&self) -> String {
        let played = numbered(&self.finding).unwrap_or_default();
        t!("moments-was-played", played, verdict = remark::key(self.finding.verdict))
    }

    fn status(&self) -> Status {
        let side = side_key(self.finding.mover);
        let question = match self.finding.verdict {
            Verdict::OnlyMove => t!("moments-find-only", side),
            _ => t!("moments-find-better", side),
        };
        let (lead, details) = match &self.event {
            Event::Asked => (self.story(), question),
            Event::Hinted => {
                (self.story(), t!("moments-hint", square = self.best().from().to_string()))
            }
            Event::Refused(refusal) => return Refusal::Board(*refusal).to_string().into(),
            Event::NoVerdict => (t!("moments-no-verdict").into(), question),
            &Event::Tried(played) => {
                let played = letters::san(San::new(&self.explanation.before, played));
                return t!("moments-judging", played).into();
            }
            Event::Judged(judged) => return self.verdict(judged),
        };
        Status { lead, details: Some(details) }
    }

    fn verdict(&self, judged: &Judged) -> Status {
        let before = &self.explanation.before;
        let [played, best] = [judged.played, self.best()].map(|it| San::new(before, it));
        let (played, best) = (letters::san(played), letters::san(best));
        let why = judged.reason.as_ref().map(|reason| reasons::sentence(reason, before));
        let naming = if why.is_some() { "later" } else { "here" };
        let lead = match judged.outcome {
            _ if judged.is_revealed => t!("moments-shown", played, naming),
            _ if judged.is_as_in_game => t!("moments-as-in-game", played, naming),
            Outcome::Right => t!("moments-right", played, naming),
            Outcome::AsGood => t!("moments-as-good", played, best),
            Outcome::StillWinning => t!("moments-still-winning", played),
            Outcome::Wrong => t!("moments-wrong", played, naming),
        };
        let missed = judged.missed.map(|cause| t!("moments-misses", cause = cause.words()));
        Status { lead, details: why.or(missed) }
    }
}

impl Moments {
    pub fn status(&self) -> Status {
        let (count, found) = (self.found.len(), self.found.iter().filter(|&&it| it).count());
        match &self.moment {
            Some(moment) => moment.status(),
            None if !self.has_review() => String::from(t!("moments-reviewing")).into(),
            None if count > 0 => t!("moments-result", found, count).into(),
            None => t!("moments-none", side = self.side.map_or("both", side_key)).into(),
        }
    }

    /// Such as `Moment 2 of 4`.
    pub fn place(&self) -> Option<String> {
        let (number, count) = (self.found.len() + 1, self.findings().len());
        self.moment.as_ref().map(|_| t!("moments-place", number, count))
    }

    /// For each moment that is over: its ply, whether it was found, and that in words.
    pub fn results(&self) -> Vec<(usize, bool, String)> {
        let row = |(finding, &is_found): (&Finding, &bool)| {
            let glyph = remark::nag(finding.verdict);
            let played = format!("{}{glyph}", numbered(finding)?);
            let text = if is_found {
                t!("moments-row-found", played)
            } else {
                t!("moments-row-missed", played)
            };
            Some((finding.ply, is_found, text))
        };
        self.findings().into_iter().zip(&self.found).filter_map(row).collect()
    }

    /// What a screen reader should say now.
    pub fn announcement(&self) -> String {
        let Status { lead, details } = self.status();
        let is_asking = self.moment.as_ref().is_some_and(|it| it.step() == Step::Asking);
        let text = words::sentences([Some(lead), details]);
        match self.place().filter(|_| is_asking) {
            Some(place) => t!("board-two-sentences", first = place, second = text),
            None => text,
        }
    }
}
