//! `cube find`.

mod case;

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};

use super::io::{BadInput, Failure, Outcome, Output};
use crate::cube::finder::{
    Card, FindError, Findings, Found, Goal, Mask, MoveSet, Preset, Progress, Query, Ranked, Search,
};
use crate::cube::notation::{self, Notation};
use crate::cube::{Face, Size};
use crate::{random, text};

/// A few milliseconds of a search.
const SLICE: u32 = 50_000;
const MASK_RESULTS: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// Layers along an edge, 2 to 7
    #[arg(long, default_value = "3")]
    size: Size,
    /// Search every length up to this one
    #[arg(long, value_name = "L", value_parser = from_one_to(Query::MOST_MOVES))]
    max_moves: u8,
    /// List the classes with at most this many pieces off
    #[arg(long, value_name = "D", required_unless_present_any = ["mask", "given"])]
    #[arg(conflicts_with = "given", value_parser = from_one_to(Query::MOST_PIECES))]
    max_pieces: Option<u8>,
    /// Only classes that leave the top layer alone
    #[arg(long, conflicts_with_all = ["mask", "given"])]
    keep_face: bool,
    /// Instead, keep these stickers, or with a case solve only these: cross, cross-and-pair,
    /// first-block, first-face, first-layer, first-two-layers, last-layer-oriented, corners, edges,
    /// centres, or facelets with a dot for each sticker that does not count
    #[arg(long, conflicts_with = "max_pieces")]
    mask: Option<String>,
    /// Turns of the top before and after are free: uncounted in a case, folded with --mask
    #[arg(long, conflicts_with = "max_pieces")]
    auf: bool,
    /// The moves to use
    #[arg(long, value_enum, default_value_t, value_name = "SET")]
    move_set: NamedSet,
    /// Instead, use these moves and their repetitions, such as "R U"
    #[arg(long, value_name = "MOVES", conflicts_with = "move_set")]
    generators: Option<String>,
    /// Stop after this many results [default: 100 with --mask and no case]
    #[arg(long, value_name = "COUNT")]
    max_results: Option<NonZeroUsize>,
    /// Past --max-moves, try longer sequences at random until stopped
    #[arg(long, conflicts_with = "given")]
    keep_going: bool,
    /// The seed for --keep-going
    #[arg(long, requires = "keep_going")]
    seed: Option<u64>,
    /// Stop after this long, keeping what was found
    #[arg(long)]
    seconds: Option<u32>,
    /// The notation to write sequences in
    #[arg(long, value_enum, default_value_t, value_name = "NOTATION")]
    to: Written,
    /// Threads to search with, memory permitting [default: one a core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The most megabytes that the search may take
    #[arg(long, value_name = "MB", default_value_t = 4000)]
    max_memory: u32,
    #[command(flatten)]
    case: case::Args,
}

fn from_one_to(most: u8) -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=i64::from(most))
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum NamedSet {
    /// Any one layer, outer or inner
    #[default]
    All,
    /// The six faces
    Outer,
    /// Columns, and rows below the top one
    RowsColumns,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Written {
    #[default]
    Standard,
    Grid,
    Codes,
}

/// What one thread did in one slice.
struct Report {
    part: usize,
    found: Vec<Found>,
    progress: Progress,
}

pub fn run(args: &Args, output: &Output) -> Outcome {
    if let Some((given, text)) = args.case.given() {
        return case::run(given, text, args, output);
    }
    let query = args.query()?;
    let refusal = |error: FindError| Failure::from(BadInput::new(error));
    let affordable = query.max_memory / query.memory().map_err(refusal)?;
    let parts = args.threads().min(affordable as usize);
    let searches: Result<Vec<_>, _> = (0..parts).map(|i| Search::part(&query, i, parts)).collect();
    let searches = searches.map_err(refusal)?;

    let mut listing = Listing::new(&query, args.notation(), output);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(64 * parts);
        for (part, search) in searches.into_iter().enumerate() {
            let sender = sender.clone();
            scope.spawn(move || work(part, search, &sender));
        }
        drop(sender);
        listing.follow(receiver, parts, args.patience())
    })
}

/// Searches until the end, or until nobody listens.
fn work(part: usize, mut search: Search, sender: &SyncSender<Report>) {
    loop {
        let mut found = Vec::new();
        let flow = search.advance(SLICE, |result| found.push(result));
        let report = Report { part, found, progress: search.progress() };
        if sender.send(report).is_err() || flow.is_break() {
            return;
        }
    }
}

impl Args {
    fn query(&self) -> Result<Query, BadInput> {
        let goal = match &self.mask {
            Some(text) => Goal::Mask(read_mask(text, self.size)?),
            None => Goal::FewPieces {
                max_pieces: self.max_pieces.unwrap_or(0),
                keep_face: self.keep_face,
            },
        };
        let mut query = Query::new(self.size, self.max_moves, goal);
        query.move_set = self.move_set(self.size)?;
        query.folds_top = self.auf;
        let unless_given = if self.mask.is_some() { MASK_RESULTS } else { usize::MAX };
        query.max_results = self.max_results.map_or(unless_given, usize::from);
        query.keep_going = self.keep_going.then(|| self.seed.unwrap_or_else(random::fresh_seed));
        query.max_memory = self.bytes();
        Ok(query)
    }

    fn move_set(&self, size: Size) -> Result<MoveSet, BadInput> {
        Ok(match (&self.generators, self.move_set) {
            (Some(text), _) => match notation::parse_generators(text, size) {
                Ok(sequence) => MoveSet::Generators(sequence.moves().to_vec()),
                Err(error) => return Err(BadInput::at(text, error.span().start, error)),
            },
            (None, NamedSet::All) => MoveSet::AllLayers,
            (None, NamedSet::Outer) => MoveSet::OuterFaces,
            (None, NamedSet::RowsColumns) => MoveSet::RowsAndColumns,
        })
    }

    fn threads(&self) -> usize {
        super::threads(self.threads)
    }

    fn bytes(&self) -> u64 {
        u64::from(self.max_memory) * 1_000_000
    }

    fn notation(&self) -> Notation {
        Notation::ALL[self.to as usize]
    }

    fn patience(&self) -> Option<Duration> {
        self.seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }
}

fn read_mask(text: &str, size: Size) -> Result<Mask, BadInput> {
    if let Some(preset) = Preset::named(text) {
        return Ok(Mask::preset(size, preset));
    }
    let marks: Vec<(usize, char)> = text.char_indices().filter(|c| !c.1.is_whitespace()).collect();
    if marks.len() != size.stickers() {
        return Err(BadInput::new(format!(
            "a mask is one of {}; or {} facelets for the {size}, and this has {}",
            Vec::from_iter(Preset::every().map(Preset::name)).join(", "),
            size.stickers(),
            text::counted(marks.len(), "character"),
        )));
    }
    for (sticker, &(at, mark)) in marks.iter().enumerate() {
        let face = size.face_of(sticker);
        if mark != '.' && Face::from_letter(mark.to_ascii_uppercase()) != Some(face) {
            let fault = format!("“{mark}” stands where only {face} (keep) or a dot (free) can");
            return Err(BadInput::at(text, at, fault));
        }
    }
    Ok(Mask::new(size, |sticker| marks[sticker].1 != '.'))
}

/// Prints each length once every thread has finished it, so that the order is the same each time.
struct Listing<'a> {
    query: &'a Query,
    notation: Notation,
    output: &'a Output,
    bar: ProgressBar,
    findings: Findings<Found>,
    /// The places in `findings` of the classes not yet printed.
    waiting: Vec<usize>,
    printed: usize,
}

impl<'a> Listing<'a> {
    fn new(query: &'a Query, notation: Notation, output: &'a Output) -> Self {
        Self {
            query,
            notation,
            output,
            bar: progress_bar(),
            findings: Findings::default(),
            waiting: Vec::new(),
            printed: 0,
        }
    }

    fn follow(
        &mut self,
        reports: Receiver<Report>,
        parts: usize,
        patience: Option<Duration>,
    ) -> Outcome {
        let started = Instant::now();
        let mut progresses = vec![Progress::default(); parts];
        let mut complete = 0;
        for Report { part, found, progress } in reports {
            for result in found {
                let place = self.findings.as_found().len();
                if self.findings.offer(result) {
                    self.waiting.push(place);
                }
            }
            progresses[part] = progress;
            let overall = Progress::of_parts(&progresses);
            if overall.is_done() {
                self.print_up_to(u8::MAX)?;
            } else if overall.complete > complete {
                self.print_up_to(overall.complete)?;
            }
            complete = overall.complete;
            self.bar.set_position(overall.thousandths.into());
            self.bar.set_message(standing(self.findings.as_found().len(), complete));
            let is_late = patience.is_some_and(|patience| started.elapsed() >= patience);
            if is_late || self.findings.has_enough(self.query.max_results, overall) {
                break;
            }
        }
        self.bar.finish_and_clear();
        self.print_up_to(u8::MAX)?;
        if let Some(first_cut) = self.waiting.first() {
            complete = complete.min(self.findings.as_found()[*first_cut].moves().len() as u8 - 1);
        }
        self.output.note(standing(self.printed, complete));
        Ok(())
    }

    fn print_up_to(&mut self, length: u8) -> Outcome {
        let results = self.findings.as_found();
        self.waiting.sort_unstable_by_key(|&place| results[place].rank());
        let due = self.waiting.partition_point(|&p| results[p].moves().len() <= length.into());
        let due = due.min(self.query.max_results - self.printed);
        if due == 0 {
            return Ok(());
        }
        self.printed += due;
        self.bar.suspend(|| {
            self.waiting.drain(..due).try_for_each(|place| {
                let size = self.query.size;
                let card = Card::new(size, &results[place]).written_in(size, self.notation);
                self.output.result(&card, || card.to_string())
            })
        })
    }
}

fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {msg}");
    ProgressBar::new(1000).with_style(style.unwrap_or(ProgressStyle::default_bar()))
}

fn standing(results: usize, complete: u8) -> String {
    let complete = text::counted(complete.into(), "move");
    format!("{}; complete up to {complete}", text::counted(results, "result"))
}
