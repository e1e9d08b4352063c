//! Imports and syncs in words.

use crate::app::chess::train::repertoires;
use crate::app::cube::timer::tables::Details;
use crate::app::cube::train::records::OwnSet;
use crate::app::saved::{
    Fate, Kind, Outcome, PieceCount, Preview, Refusal, Row, RowData, Subject, Tally, Unsound,
};
use crate::text::{counted, grouped, shortened};

fn plural(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count as u64), if count == 1 { one } else { many })
}

/// `3 solves`, for so many rows of the tables with this name.
pub fn rows_name(table: &str, count: usize) -> String {
    let (one, many) = match table {
        "timer-sessions" => ("timer session", "timer sessions"),
        "timer-solves" => ("solve", "solves"),
        "attempts" => ("attempt in Play", "attempts in Play"),
        "drill-notes" => ("note on a case", "notes on cases"),
        "drill-sets" => ("algorithm set", "algorithm sets"),
        "drill-times" => ("drill time", "drill times"),
        "chess-cards" => ("chess card", "chess cards"),
        "chess-answers" => ("answer in chess training", "answers in chess training"),
        "chess-repertoires" => ("repertoire", "repertoires"),
        "chess-reviews" => ("game review", "game reviews"),
        _ => ("record", "records"),
    };
    plural(count, one, many)
}

fn subject_name(subject: &Subject, count: usize) -> String {
    match subject {
        Subject::Rows(table) => rows_name(table, count),
        Subject::Document(Kind::Search) => plural(count, "search", "searches"),
        Subject::Document(Kind::Puzzles) => plural(count, "set of puzzles", "sets of puzzles"),
        Subject::Document(Kind::Unreadable) => plural(count, "unreadable text", "unreadable texts"),
        Subject::Document(kind) => counted(count, &kind.name().to_lowercase()),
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
    name.map(|name| format!("“{}”", shortened(&name)))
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
            Fate::New => ("New", None),
            Fate::Returns => ("Returns", Some("You deleted these here after the backup was made.")),
            Fate::Changes => ("Changes", Some("The backup has changes that these lack.")),
            Fate::KeptBeside => (
                "Kept twice",
                Some("These were changed both here and there, so you get both versions."),
            ),
            Fate::EarlierVersion => (
                "Earlier versions",
                Some(
                    "These stay as they are now. The backup’s version is kept under Earlier versions.",
                ),
            ),
            Fate::NewInBin | Fate::Deleted => {
                ("New in the bin", Some("These were in the bin when the backup was made."))
            }
        };
        let lines = subjects.iter().map(|(subject, count)| {
            let mut names: Vec<_> =
                count.examples.iter().filter_map(|it| example_name(subject, it)).collect();
            names.extend((!names.is_empty() && count.count > names.len()).then(|| "…".into()));
            (subject_name(subject, count.count), names.join(", "))
        });
        sections.push(Section { title, about, lines: lines.collect() });
    }
    sections
}

/// What is wrong with a backup that can be imported all the same.
pub fn flaws(is_whole: bool, damaged: usize, pieces: PieceCount) -> Option<String> {
    let sentences = [
        (!is_whole).then(|| "This backup was not whole when it was made.".to_owned()),
        (damaged > 0).then(|| {
            let parts = plural(damaged, "part of it is", "parts of it are");
            format!("{parts} damaged or missing. Nothing here is replaced by a damaged part.")
        }),
        (pieces.missing > 0).then(|| {
            let pieces = plural(pieces.missing, "piece of a file of games or puzzles is", "pieces of files of games or puzzles are");
            format!("{pieces} neither here nor in it. Importing a sound backup, or that file again, mends this.")
        }),
    ];
    Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty())
}

fn mended(pieces: usize) -> String {
    format!(
        "{} of games or puzzles",
        plural(pieces, "lost piece of a file", "lost pieces of files")
    )
}

/// What a preview says besides its sections.
pub fn side_effects(Preview { pieces, settings, .. }: &Preview) -> Vec<String> {
    let mended = (pieces.mended > 0).then(|| format!("It mends {}.", mended(pieces.mended)));
    let settings =
        (*settings > 0).then(|| format!("It changes {}.", counted(*settings, "setting")));
    mended.into_iter().chain(settings).collect()
}

pub fn refusal(name: &str, cause: Refusal) -> String {
    let reason = match cause {
        Refusal::NotABackup => "it is not a Cubemate backup".into(),
        Refusal::Newer => "it was saved by a newer release".into(),
        Refusal::Broken { line } => {
            format!("it is not a whole Cubemate backup, and cannot be read past line {line}")
        }
        Refusal::Unread => "the browser could not read it".into(),
        Refusal::Stopped => "you stopped it".to_owned(),
    };
    format!("{name} was not imported: {reason}.")
}

fn listed(mut parts: Vec<String>) -> String {
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
}

/// How an import ended, and whether that is a warning.
pub fn outcome(outcome: &Outcome) -> (String, bool) {
    let (totals, pieces, damaged, is_whole) = match outcome {
        Outcome::Imported { totals, pieces, damaged, is_whole } => {
            (totals, *pieces, *damaged, *is_whole)
        }
        Outcome::Stopped(name) => {
            return (format!("Stopped. Nothing was imported from {name}."), false);
        }
        Outcome::NotStored(name) => {
            let cause = "browser storage is blocked or full, or the file has changed";
            return (format!("Nothing was imported from {name}: {cause}."), true);
        }
        Outcome::Interrupted(name) => {
            let text =
                format!("The import of {name} was cut off, so nothing was added. Import it again.");
            return (text, true);
        }
    };
    let total = |fate| totals.iter().find(|it| it.0 == fate).map_or(0, |it| it.1);
    let part = |fate, words: fn(usize) -> String| Some(total(fate)).filter(|it| *it > 0).map(words);
    let parts = [
        Some(format!("Imported {}", counted(total(Fate::New), "new item"))),
        part(Fate::Returns, |count| format!("brought back {}", counted(count, "item"))),
        part(Fate::Changes, |count| format!("updated {}", counted(count, "item"))),
        part(Fate::KeptBeside, |count| format!("kept both versions of {}", counted(count, "item"))),
        part(Fate::EarlierVersion, |count| format!("added {}", counted(count, "earlier version"))),
        part(Fate::NewInBin, |count| format!("put {} in the bin", counted(count, "item"))),
        (pieces.mended > 0).then(|| format!("mended {}", mended(pieces.mended))),
    ];
    let text = format!("{}.", listed(parts.into_iter().flatten().collect()));
    match flaws(is_whole, damaged, pieces) {
        Some(flaws) => (format!("{text} {flaws}"), true),
        None => (text, false),
    }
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
            Some(listed(counts.into_iter().map(|(it, count)| subject_name(it, count)).collect()))
        }
        _ => Some(counted(counts.values().sum(), "item")),
    }
}

pub fn synced_work(tally: &Tally) -> Option<String> {
    let work = arrived(tally, &[Fate::New, Fate::Returns, Fate::Changes, Fate::KeptBeside])?;
    Some(format!("From another device: {work}."))
}

pub fn synced_deletions(tally: &Tally) -> Option<String> {
    let deleted = arrived(tally, &[Fate::Deleted])?;
    Some(format!("Deleted on another device, and now in the bin here: {deleted}."))
}

pub fn unsound(name: &str, cause: Unsound) -> String {
    match cause {
        Unsound::Damaged => format!(
            "{name} is damaged or only half copied. Nothing was taken from it, and it will be tried again."
        ),
        Unsound::Newer => format!(
            "{name} comes from a newer release. Nothing is taken from it until Cubemate is updated here."
        ),
    }
}
