//! One search, from its workers' first replies to what is saved of it.

use serde::{Deserialize, Serialize};

use super::case::ShownCase;
use crate::cube::effect::Outline;
use crate::cube::finder::case::{Case, Solution};
use crate::cube::finder::{Card, Findings, Progress, Ranked};
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Face, Move, Size};
use crate::jobs::cube::find::{Detail, Hit, Insight, Kind, Refusal, Reply, Settings};

/// Results that took this long are not thrown away for those of the next search.
const COSTLY_MILLISECONDS: u64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Running,
    Finished,
    Stopped,
}

/// One result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub turns: Vec<Move>,
    pub detail: Detail,
    pub class: u64,
    pub rank: u64,
}

/// How a cube ends that has kept its top face, but is now held another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChangedHold {
    /// The home of the colour that is now on top.
    pub top_colour: Face,
    pub kept_face_at: Face,
}

impl Finding {
    fn of(hit: Hit, size: Size) -> Option<Self> {
        let turns = notation::parse(&hit.sequence, size).ok()?.moves().to_vec();
        Some(Self { turns, detail: hit.detail, class: hit.class, rank: hit.rank })
    }

    fn length(&self) -> u8 {
        self.turns.len() as u8
    }

    /// `None` for the solution of a case.
    pub fn outline(&self) -> Option<&Outline> {
        match &self.detail {
            Detail::Effect(outline) => Some(outline),
            Detail::Solution { .. } => None,
        }
    }

    pub fn solution(&self) -> Option<Solution> {
        match self.detail {
            Detail::Effect(_) => None,
            Detail::Solution { before, after, .. } => {
                Some(Solution { before, moves: self.turns.clone(), after })
            }
        }
    }

    /// An effect in words, in English, as the command writes it in JSON. `None` for the solution of a case.
    pub fn card(&self, notation: Notation) -> Option<Card> {
        self.outline().map(|outline| Card {
            sequence: self.written(notation),
            moves: self.length(),
            pieces_off: outline.pieces_off() as u8,
            effect: outline.summary(),
        })
    }

    pub fn changes_only_top(&self, size: Size) -> bool {
        Case::set_up_by(size, &self.turns).is_in_last_layer()
    }

    /// With a solution's free turns of the top.
    pub fn written(&self, notation: Notation) -> String {
        let plain = || notation::write(&self.turns, notation);
        self.solution().map_or_else(plain, |solution| solution.written(notation))
    }
}

impl Ranked for Finding {
    fn class(&self) -> u64 {
        self.class
    }

    fn rank(&self) -> u64 {
        self.rank
    }
}

#[derive(Clone)]
pub struct Run {
    pub settings: Settings,
    pub status: Status,
    pub refusal: Option<Refusal>,
    pub progress: Progress,
    pub milliseconds: u64,
    /// `None` unless a case is searched.
    pub case: Option<ShownCase>,
    pub insight: Insight,
    findings: Findings<Finding>,
    parts: Vec<Progress>,
    parts_running: usize,
    started_at: u64,
}

/// A search's results as they are saved, in the order they were found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    pub search: Settings,
    pub status: Status,
    pub complete_up_to: u8,
    pub milliseconds: u64,
    pub insight: Insight,
    pub results: Vec<SavedFinding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedFinding {
    pub sequence: String,
    pub detail: Detail,
    /// Lower comes first under "Shortest first".
    pub rank: u64,
}

impl Run {
    /// Times are in milliseconds, from any fixed moment.
    pub fn start(settings: Settings, parts: usize, now: u64) -> Self {
        let case = (settings.kind == Kind::SolveCase).then(|| settings.case.read(settings.size));
        Self {
            case: case.and_then(Result::ok).map(|case| ShownCase::new(&settings, &case)),
            insight: Insight::default(),
            settings,
            status: Status::Running,
            refusal: None,
            progress: Progress::default(),
            milliseconds: 0,
            findings: Findings::default(),
            parts: vec![Progress::default(); parts],
            parts_running: parts,
            started_at: now,
        }
    }

    pub fn receive(&mut self, part: usize, reply: Reply, now: u64) {
        if self.status != Status::Running {
            return;
        }
        self.milliseconds = now.saturating_sub(self.started_at);
        let size = self.settings.size;
        for finding in reply.hits.into_iter().filter_map(|hit| Finding::of(hit, size)) {
            self.findings.offer(finding);
        }
        self.parts[part] = reply.progress;
        self.progress = Progress::of_parts(&self.parts);
        self.refusal = reply.refusal;
        if let Some(insight) = reply.insight {
            self.insight = insight;
        }
        if self.refusal.is_some() {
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
        if let Some(first_cut) = self.findings.ranked().get(self.settings.wanted()) {
            let complete = self.progress.complete.min(first_cut.length().saturating_sub(1));
            let mut kept = Findings::default();
            for finding in self.findings().iter().filter(|found| found.rank < first_cut.rank) {
                kept.offer(finding.clone());
            }
            (self.findings, self.progress.complete) = (kept, complete);
        }
    }

    /// In the order they were found.
    pub fn findings(&self) -> &[Finding] {
        self.findings.as_found()
    }

    /// Whether no shorter sequence can have the same effect.
    pub fn proves_shortest(&self, finding: &Finding) -> bool {
        finding.length() <= self.progress.complete.saturating_add(1)
    }

    /// `None` unless the search keeps the top face and `finding` leaves it somewhere else.
    pub fn changed_hold(&self, finding: &Finding) -> Option<ChangedHold> {
        let Settings { kind: Kind::FewPieces, keep_face: true, size, .. } = self.settings else {
            return None;
        };
        let cube = Cube::solved(size).after(&finding.turns);
        let count = |face: Face, colour: Face| {
            let stickers = cube.stickers().chunks(size.stickers_per_face()).nth(face as usize);
            stickers.into_iter().flatten().filter(|&&other| other == colour).count()
        };
        let kept_face_at = Face::ALL.into_iter().max_by_key(|&face| count(face, Face::U))?;
        let top_colour = Face::ALL.into_iter().max_by_key(|&colour| count(Face::U, colour))?;
        (kept_face_at != Face::U).then_some(ChangedHold { top_colour, kept_face_at })
    }

    /// Whether the commutator that heads the list keeps to the search's moves.
    pub fn is_commutator_in_move_set(&self) -> bool {
        let size = self.settings.size;
        let commutator = self.insight.commutator.as_ref();
        let read = commutator.and_then(|(text, _)| notation::parse(text, size).ok());
        read.zip(self.settings.move_set().ok())
            .is_some_and(|(read, set)| set.contains_all(size, read.moves()))
    }

    pub fn was_costly(&self) -> bool {
        self.milliseconds >= COSTLY_MILLISECONDS && !self.findings().is_empty()
    }

    /// Whether starting again would soon find the same, which a random search would not.
    pub fn can_be_repeated(&self) -> bool {
        self.milliseconds < COSTLY_MILLISECONDS && !self.is_endless()
    }

    /// Whether it goes on at random until it is stopped.
    pub fn is_endless(&self) -> bool {
        self.settings.keep_going && self.case.is_none()
    }

    /// Tells one search from the next.
    pub fn started_at(&self) -> u64 {
        self.started_at
    }

    /// `None` while sampling, which has no end.
    pub fn percent(&self) -> Option<u32> {
        (!self.progress.is_done()).then_some(u32::from(self.progress.thousandths) / 10)
    }

    pub fn saved(&self) -> SavedRun {
        let saved = |finding: &Finding| SavedFinding {
            sequence: notation::write(&finding.turns, Notation::Standard),
            detail: finding.detail.clone(),
            rank: finding.rank,
        };
        SavedRun {
            search: self.settings.clone(),
            // So that it starts again when it is opened, and gives its reason again.
            status: if self.refusal.is_some() { Status::Running } else { self.status },
            insight: self.insight.clone(),
            complete_up_to: self.progress.complete,
            milliseconds: if self.refusal.is_some() { 0 } else { self.milliseconds },
            results: self.findings().iter().map(saved).collect(),
        }
    }

    /// A search that was running when it was saved comes back stopped. `None` if it is damaged.
    pub fn restore(saved: SavedRun) -> Option<Self> {
        let mut run = Self::start(saved.search, 0, 0);
        run.status = if saved.status == Status::Running { Status::Stopped } else { saved.status };
        (run.progress.complete, run.milliseconds) = (saved.complete_up_to, saved.milliseconds);
        run.insight = saved.insight;
        for (class, SavedFinding { sequence, detail, rank }) in (0..).zip(saved.results) {
            let hit = Hit { sequence, detail, class, rank };
            run.findings.offer(Finding::of(hit, run.settings.size)?);
        }
        Some(run)
    }
}
