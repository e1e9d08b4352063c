//! One search, from its workers' first replies to what is saved of it.

use serde::{Deserialize, Serialize};

use super::form::as_sentence;
use super::listing::{Order, sorted};
use crate::cube::finder::{Card, Findings, Progress};
use crate::jobs::cube::find::{Hit, Reply, Settings};
use crate::text::{counted, grouped};

/// Results that took this long are worth an offer to bring them back.
const COSTLY_MILLISECONDS: u64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    Finished,
    Stopped,
}

pub struct Run {
    pub settings: Settings,
    pub status: Status,
    pub error: Option<String>,
    findings: Findings<Hit>,
    parts: Vec<Progress>,
    parts_running: usize,
    progress: Progress,
    started_at: u64,
    milliseconds: u64,
}

/// A search's results as they are saved, shortest first.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    search: Settings,
    finished: bool,
    complete_up_to: u8,
    milliseconds: u64,
    results: Vec<Card>,
}

impl Run {
    /// Times are in milliseconds, from any fixed moment.
    pub fn start(settings: Settings, parts: usize, now: u64) -> Self {
        Self {
            settings,
            status: Status::Running,
            error: None,
            findings: Findings::default(),
            parts: vec![Progress::default(); parts],
            parts_running: parts,
            progress: Progress::default(),
            started_at: now,
            milliseconds: 0,
        }
    }

    pub fn hear(&mut self, part: usize, reply: Reply, now: u64) {
        if self.status != Status::Running {
            return;
        }
        self.milliseconds = now.saturating_sub(self.started_at);
        reply.hits.into_iter().for_each(|hit| _ = self.findings.offer(hit));
        self.parts[part] = reply.progress;
        self.progress = Progress::of_parts(&self.parts);
        if let Some(error) = reply.error {
            self.error = Some(as_sentence(&format!("{error}.")));
            self.end(Status::Stopped);
        } else if self.findings.has_enough(self.settings.wanted(), self.progress) {
            self.end(Status::Finished);
        }
    }

    pub fn part_done(&mut self) {
        self.parts_running = self.parts_running.saturating_sub(1);
        if self.parts_running == 0 {
            self.end(Status::Finished);
        }
    }

    pub fn stop(&mut self) {
        self.end(Status::Stopped);
    }

    fn end(&mut self, status: Status) {
        if self.status != Status::Running {
            return;
        }
        self.status = status;
        // Between them the workers may have found more than was asked for.
        let ranked = sorted(self.hits(), Order::Shortest);
        if let Some(first_cut) = ranked.get(self.settings.wanted()) {
            let complete = self.progress.complete.min(first_cut.card.moves.saturating_sub(1));
            let mut kept = Findings::default();
            for hit in self.hits().iter().filter(|hit| hit.rank < first_cut.rank) {
                kept.offer(hit.clone());
            }
            (self.findings, self.progress.complete) = (kept, complete);
        }
    }

    /// In the order they were found.
    pub fn hits(&self) -> &[Hit] {
        self.findings.as_found()
    }

    /// Whether no shorter sequence can have the same effect.
    pub fn proves_shortest(&self, card: &Card) -> bool {
        card.moves <= self.progress.complete.saturating_add(1)
    }

    pub fn was_costly(&self) -> bool {
        self.milliseconds >= COSTLY_MILLISECONDS && !self.hits().is_empty()
    }

    /// `None` while sampling, which has no end.
    pub fn percent(&self) -> Option<u32> {
        (!self.progress.is_done()).then_some(u32::from(self.progress.thousandths) / 10)
    }

    pub fn headline(&self) -> String {
        format!("{} on the {}", counted(self.hits().len(), "result"), self.settings.size)
    }

    /// What the search is doing or how it ended, and which lengths are complete.
    pub fn standing(&self) -> String {
        let complete = usize::from(self.progress.complete);
        let (seconds, tenths) = (grouped(self.milliseconds / 1000), self.milliseconds / 100 % 10);
        let doing = match self.status {
            Status::Running if self.progress.is_done() && self.settings.keep_going => {
                "Trying longer sequences at random".into()
            }
            Status::Running => "Searching".into(),
            Status::Stopped => format!("Stopped after {seconds}.{tenths} s"),
            Status::Finished if self.hits().len() >= self.settings.wanted() => {
                "Reached the limit on results".into()
            }
            Status::Finished if self.milliseconds < 100 => "Finished at once".into(),
            Status::Finished => format!("Finished in {seconds}.{tenths} s"),
        };
        match complete {
            0 => format!("{doing}."),
            _ => format!("{doing}. Complete up to {}.", counted(complete, "move")),
        }
    }

    /// What to try when nothing was found.
    pub fn advice(&self) -> &'static str {
        match &self.settings {
            _ if self.status == Status::Running => "Results appear here as they are found.",
            _ if self.status == Status::Stopped => "Nothing was found before the search stopped.",
            Settings { uses_mask: true, .. } => {
                "No such sequence exists. Allow more moves, or keep fewer stickers."
            }
            Settings { keep_face: true, .. } => {
                "No such sequence exists. Allow more moves or pieces, or let the top face change."
            }
            _ => "No such sequence exists. Allow more moves or more pieces.",
        }
    }

    pub fn saved(&self) -> SavedRun {
        let results = sorted(self.hits(), Order::Shortest).into_iter().map(|hit| hit.card.clone());
        SavedRun {
            search: self.settings.clone(),
            finished: self.status == Status::Finished,
            complete_up_to: self.progress.complete,
            milliseconds: self.milliseconds,
            results: results.collect(),
        }
    }

    /// A search that was running when it was saved comes back stopped.
    pub fn restore(saved: SavedRun) -> Self {
        let mut run = Self::start(saved.search, 0, 0);
        run.status = if saved.finished { Status::Finished } else { Status::Stopped };
        (run.progress.complete, run.milliseconds) = (saved.complete_up_to, saved.milliseconds);
        for (place, card) in (0..).zip(saved.results) {
            run.findings.offer(Hit { card, class: place, rank: place });
        }
        run
    }
}
