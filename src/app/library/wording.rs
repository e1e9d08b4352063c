//! Imports, syncs and the Library's own changes in words.

use crate::app::chess::repertoires;
use crate::app::cube::timer::tables::Details;
use crate::app::cube::train::records::OwnSet;
use crate::app::saved::{
    Fate, Kind, Outcome, PieceCount, Preview, Refusal, Row, RowData, Subject, Tally, Unsound,
};
use crate::app::words::{self, t};
use crate::sorting::Sorting;
use crate::text::shortened;

/// What a change is about: one item by its title, or else so many.
pub enum Items {
    Titled(String),
    Counted(usize),
}

impl Items {
    pub fn binned(self) -> String {
        match self {
            Self::Titled(title) => t!("library-binned", title),
            Self::Counted(count) => t!("library-binned-items", count),
        }
    }

    pub fn restored(self) -> String {
        match self {
            Self::Titled(title) => t!("library-restored", title),
            Self::Counted(count) => t!("library-restored-items", count),
        }
    }

    pub fn destroy_warning(self) -> String {
        match self {
            Self::Titled(title) => t!("library-destroy-warning", title),
            Self::Counted(count) => t!("library-destroy-warning-items", count),
        }
    }

    pub fn destroyed(self) -> String {
        match self {
            Self::Titled(title) => t!("library-destroyed", title),
            Self::Counted(count) => t!("library-destroyed-items", count),
        }
    }
}

/// `3 solves`, for so many rows of the tables with this name.
pub fn rows_name(table: &str, count: usize) -> String {
    match table {
        "timer-sessions" => t!("library-count-sessions", count),
        "timer-solves" => t!("library-count-solves", count),
        "attempts" => t!("library-count-play-attempts", count),
        "drill-notes" => t!("library-count-case-notes", count),
        "drill-sets" => t!("library-count-algorithm-sets", count),
        "drill-times" => t!("library-count-drill-times", count),
        "chess-cards" => t!("library-count-chess-cards", count),
        "chess-answers" => t!("library-count-chess-answers", count),
        "chess-games" => t!("mine-count-games", count),
        "chess-puzzle-tries" => t!("session-library-tries", count),
        "chess-names" => t!("mine-count-names", count),
        "chess-repertoires" => t!("library-count-repertoires", count),
        "chess-results" => t!("opponent-library-results", count),
        "chess-reviews" => t!("library-count-reviews", count),
        "lessons" => t!("library-count-lessons", count),
        _ => t!("library-count-records", count),
    }
}

fn subject_name(subject: &Subject, count: usize) -> String {
    match subject {
        Subject::Rows(table) => rows_name(table, count),
        Subject::Document(Kind::Sequence) => t!("library-count-sequences", count),
        Subject::Document(Kind::Attempt) => t!("library-count-attempts", count),
        Subject::Document(Kind::Cube) => t!("library-count-cubes", count),
        Subject::Document(Kind::Search) => t!("library-count-searches", count),
        Subject::Document(Kind::Game) => t!("library-count-games", count),
        Subject::Document(Kind::Collection) => t!("library-count-collections", count),
        Subject::Document(Kind::Puzzles) => t!("library-count-puzzle-sets", count),
        Subject::Document(Kind::Unreadable) => t!("library-count-unreadable", count),
    }
}

fn example_name(subject: &Subject, data: &RowData) -> Option<String> {
    let name = match subject {
        Subject::Document(_) => data.document_title(),
        Subject::Rows(table) if table == Details::TABLE => {
            data.read().map(|it: Details| it.title())
        }
        Subject::Rows(table) if table == OwnSet::TABLE => data.read().map(|it: OwnSet| it.name),
        Subject::Rows(_) => data.read().map(|it: repertoires::Stored| it.label.unwrap_or(it.name)),
    };
    name.map(|name| t!("library-preview-example", name = shortened(&name)))
}

/// One heading of a preview.
#[derive(Debug, PartialEq, Eq)]
pub struct Section {
    pub title: &'static str,
    pub about: Option<&'static str>,
    /// What and how many, and the names of the first few.
    pub lines: Vec<(String, String)>,
}

pub fn sections(tally: &Tally) -> Vec<Section> {
    let mut sections = Vec::new();
    for (fate, subjects) in &tally.0 {
        let (title, about) = match fate {
            Fate::New => (t!("library-preview-new"), None),
            Fate::Returns => {
                (t!("library-preview-returns"), Some(t!("library-preview-returns-about")))
            }
            Fate::Changes => {
                (t!("library-preview-changes"), Some(t!("library-preview-changes-about")))
            }
            Fate::KeptBeside => {
                (t!("library-preview-twice"), Some(t!("library-preview-twice-about")))
            }
            Fate::EarlierVersion => {
                (t!("library-versions"), Some(t!("library-preview-earlier-about")))
            }
            Fate::NewInBin | Fate::Deleted => {
                (t!("library-preview-binned"), Some(t!("library-preview-binned-about")))
            }
        };
        let lines = subjects.iter().map(|(subject, count)| {
            let mut names: Vec<_> =
                count.examples.iter().filter_map(|it| example_name(subject, it)).collect();
            names.order_by(|a, b| words::compare(a, b));
            names.extend((!names.is_empty() && count.count > names.len()).then(|| "…".into()));
            (subject_name(subject, count.count), names.join(", "))
        });
        sections.push(Section { title, about, lines: lines.collect() });
    }
    sections
}

/// What is wrong with a backup that can be imported all the same.
pub fn flaws(is_whole: bool, damaged: usize, pieces: PieceCount) -> Option<String> {
    let text = words::sentences([
        (!is_whole).then(|| t!("library-flaw-not-whole").to_owned()),
        (damaged > 0).then(|| t!("library-flaw-damaged", count = damaged)),
        (pieces.missing > 0).then(|| t!("library-flaw-missing", count = pieces.missing)),
    ]);
    (!text.is_empty()).then_some(text)
}

/// What a preview says besides its sections.
pub fn side_effects(Preview { pieces, settings, .. }: &Preview) -> Vec<String> {
    let mended = (pieces.mended > 0).then(|| t!("library-preview-mends", count = pieces.mended));
    let settings = (*settings > 0).then(|| t!("library-preview-settings", count = *settings));
    mended.into_iter().chain(settings).collect()
}

pub fn refusal(name: &str, cause: Refusal) -> String {
    match cause {
        Refusal::NotABackup => t!("library-refused-not-a-backup", name),
        Refusal::Newer => t!("library-refused-newer", name),
        Refusal::Broken { line } => t!("library-refused-broken", name, line),
        Refusal::Unread => t!("library-refused-unread", name),
        Refusal::Stopped => t!("library-refused-stopped", name),
    }
}

/// How an import ended, and whether that is a warning.
pub fn outcome(outcome: &Outcome) -> (String, bool) {
    let (totals, pieces, damaged, is_whole) = match outcome {
        Outcome::Imported { totals, pieces, damaged, is_whole } => {
            (totals, *pieces, *damaged, *is_whole)
        }
        Outcome::Stopped(name) => return (t!("library-import-stopped", name), false),
        Outcome::NotStored(name) => return (t!("library-import-not-stored", name), true),
        Outcome::Interrupted(name) => return (t!("library-import-interrupted", name), true),
    };
    let total = |fate| totals.iter().find(|it| it.0 == fate).map(|it| it.1).filter(|it| *it > 0);
    let flaws = flaws(is_whole, damaged, pieces);
    let is_warning = flaws.is_some();
    let text = words::sentences([
        Some(t!("library-imported-new", count = total(Fate::New).unwrap_or(0))),
        total(Fate::Returns).map(|count| t!("library-imported-returned", count)),
        total(Fate::Changes).map(|count| t!("library-imported-changed", count)),
        total(Fate::KeptBeside).map(|count| t!("library-imported-twice", count)),
        total(Fate::EarlierVersion).map(|count| t!("library-imported-earlier", count)),
        total(Fate::NewInBin).map(|count| t!("library-imported-binned", count)),
        (pieces.mended > 0).then(|| t!("library-imported-mended", count = pieces.mended)),
        flaws,
    ]);
    (text, is_warning)
}

/// What came from another device with one of these fates, if anything did.
fn arrived(tally: &Tally, fates: &[Fate]) -> Option<String> {
    let mut counts = std::collections::BTreeMap::new();
    for (subject, count) in fates.iter().filter_map(|fate| tally.0.get(fate)).flatten() {
        *counts.entry(subject).or_insert(0) += count.count;
    }
    match counts.len() {
        0 => None,
        1..=3 => {
            let names: Vec<String> =
                counts.into_iter().map(|(subject, count)| subject_name(subject, count)).collect();
            Some(words::list(&names))
        }
        _ => {
            let count: usize = counts.values().sum();
            Some(t!("library-count-items", count))
        }
    }
}

pub fn synced_work(tally: &Tally) -> Option<String> {
    let things = arrived(tally, &[Fate::New, Fate::Returns, Fate::Changes, Fate::KeptBeside])?;
    Some(t!("library-synced", things))
}

pub fn synced_deletions(tally: &Tally) -> Option<String> {
    let things = arrived(tally, &[Fate::Deleted])?;
    Some(t!("library-synced-deletions", things))
}

pub fn unsound(name: &str, cause: Unsound) -> String {
    match cause {
        Unsound::Damaged => t!("library-folder-file-damaged", name),
        Unsound::Newer => t!("library-folder-file-newer", name),
    }
}
