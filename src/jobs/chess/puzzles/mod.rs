//! Reads a file of puzzles into pieces of alike rating, so that the page never holds them all.

mod part;
mod unpacker;

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

pub use self::part::{Part, PartJob, Request};
pub use self::unpacker::Damage;
use crate::chess::training::puzzle::Puzzle;
use crate::chess::training::puzzle_file::{Problem, PuzzleReader};
use crate::data::Data;
use crate::jobs::Job;
use crate::text;

/// The page reads a piece within a frame or two.
const PUZZLES_A_PIECE: usize = 2000;
const PUZZLES_A_SLICE: usize = 1000;
/// A file of the wrong kind may have a problem on each of a million lines.
const MOST_PROBLEMS_LISTED: usize = 5000;
/// More than this is a table with some other column under the heading "Themes".
const MOST_THEMES_A_PIECE: usize = 200;

/// A stretch of ratings, named by its least. `None` is for puzzles that have no rating.
pub type Band = Option<u16>;
pub const BAND_WIDTH: u16 = 200;
/// The first band also has all below it, and the last all above.
pub const BANDS: std::ops::RangeInclusive<u16> = 600..=2400;

/// What a piece holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    pub band: Band,
    pub puzzles: usize,
    /// How many have each theme.
    pub themes: BTreeMap<String, usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// The same for the same puzzles, however their file was saved.
    pub fingerprint: u64,
    pub problems: Vec<Problem>,
    pub problem_count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Percent(u32),
    /// The text is a JSON list of puzzles.
    Piece(Contents, String),
    Finished(Report),
    NotText,
    /// It is for [`PartJob`], which alone gives the next two.
    Packed,
    NoTable,
    Damaged(Damage),
}

/// Gathers puzzles into pieces, and problems into the report.
#[derive(Default)]
struct Sorter {
    waiting: BTreeMap<Band, Vec<Puzzle>>,
    report: Report,
    count: usize,
    is_shipped: bool,
}

impl Sorter {
    fn take(&mut self, read: Result<Puzzle, Problem>, reply: &mut dyn FnMut(Reply)) {
        let report = &mut self.report;
        let puzzle = match read {
            Ok(puzzle) => Puzzle { is_rating_estimated: self.is_shipped, ..puzzle },
            Err(problem) => {
                report.problem_count += 1;
                report.problems.push(problem);
                return report.problems.truncate(MOST_PROBLEMS_LISTED);
            }
        };
        let mut hasher = fnv::FnvHasher::with_key(report.fingerprint);
        for text in [&puzzle.fen, &puzzle.line, &puzzle.themes] {
            hasher.write(text.as_bytes());
        }
        hasher.write(&puzzle.rating.unwrap_or(0).to_le_bytes());
        report.fingerprint = hasher.finish();
        self.count += 1;
        let puzzles = self.waiting.entry(band(&puzzle)).or_default();
        puzzles.push(puzzle);
        if puzzles.len() == PUZZLES_A_PIECE {
            reply(piece(&std::mem::take(puzzles)));
        }
    }

    fn finish(self, reply: &mut dyn FnMut(Reply)) {
        self.waiting.values().filter(|it| !it.is_empty()).for_each(|it| reply(piece(it)));
        reply(Reply::Finished(self.report));
    }
}

/// Reads the attached file.
#[derive(Default)]
pub struct PuzzlesJob {
    file: Vec<u8>,
    is_packed: bool,
    reader: Option<PuzzleReader>,
    sorter: Sorter,
}

impl Job for PuzzlesJob {
    const KIND: &'static str = "puzzles";
    type Request = ();
    type Reply = Reply;

    fn attach(&mut self, bytes: Vec<u8>) {
        self.file = bytes;
    }

    fn start(&mut self, (): ()) {
        let is_packed = text::is_zstandard(&self.file);
        let text = (!is_packed).then(|| text::decode(&self.file).into_owned());
        let reader = text.filter(|text| !text::is_binary(text)).map(PuzzleReader::new);
        *self = Self { is_packed, reader, ..Self::default() };
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        let Some(reader) = &mut self.reader else {
            reply(if self.is_packed { Reply::Packed } else { Reply::NotText });
            return ControlFlow::Break(());
        };
        let percent = reader.percent();
        for _ in 0..PUZZLES_A_SLICE {
            let Some(read) = reader.next() else {
                std::mem::take(self).sorter.finish(reply);
                return ControlFlow::Break(());
            };
            self.sorter.take(read, reply);
        }
        if reader.percent() != percent {
            reply(Reply::Percent(reader.percent()));
        }
        ControlFlow::Continue(())
    }
}

/// Reads our own puzzles.
#[derive(Default)]
pub struct ShippedPuzzlesJob(PuzzlesJob);

impl Job for ShippedPuzzlesJob {
    const KIND: &'static str = "shipped-puzzles";
    type Request = ();
    type Reply = Reply;

    fn start(&mut self, (): ()) {
        let reader = Data::Puzzles.text().map(|text| PuzzleReader::new(text.into()));
        let sorter = Sorter { is_shipped: true, ..Sorter::default() };
        self.0 = PuzzlesJob { reader, sorter, ..PuzzlesJob::default() };
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        self.0.advance(reply)
    }
}

fn band(puzzle: &Puzzle) -> Band {
    puzzle.rating.map(|rating| (rating - rating % BAND_WIDTH).clamp(*BANDS.start(), *BANDS.end()))
}

/// Of some puzzles of one band.
fn piece(puzzles: &[Puzzle]) -> Reply {
    let mut themes = BTreeMap::<String, usize>::new();
    for theme in puzzles.iter().flat_map(|puzzle| puzzle.themes.split_whitespace()) {
        if themes.len() < MOST_THEMES_A_PIECE || themes.contains_key(theme) {
            *themes.entry(theme.into()).or_default() += 1;
        }
    }
    let contents = Contents { band: band(&puzzles[0]), puzzles: puzzles.len(), themes };
    Reply::Piece(contents, serde_json::to_string(puzzles).expect("a puzzle has no map"))
}
