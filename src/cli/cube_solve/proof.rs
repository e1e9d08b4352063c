//! `cube solve --optimal`.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar};

use super::tables::Tables;
use crate::cli::io::{BadInput, Output};
use crate::cube::solver::optimal::{
    Cubies, INSTANT, Reached, Search, Share, Table, TableSize, Tally, Wanted,
};
use crate::cube::solver::{Known, SURELY_SHORTEST, Shortening, SolveError};
use crate::cube::{Cube, Move, Size};

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "The shortest solution of a 3×3")]
pub struct Args {
    /// Find a solution in the fewest face turns, however long that takes
    #[arg(long, conflicts_with = "method")]
    optimal: bool,
    /// List every solution of that length
    #[arg(long, requires = "optimal")]
    all: bool,
    /// The most megabytes for the table, which comes in 4, 30, 120, 240, 500 and 1000
    #[arg(long, value_name = "MB", default_value = "256", value_parser = table_size)]
    max_memory: TableSize,
    /// Threads to search with [default: one a core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The folder that keeps the table [default: cubemate in the user's cache folder]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
}

fn table_size(text: &str) -> Result<TableSize, &'static str> {
    let megabytes = text.parse().or(Err("give a whole number of megabytes"))?;
    TableSize::within(megabytes).ok_or("the smallest table takes 4 MB")
}

pub struct Prover<'a> {
    lists_all: bool,
    threads: usize,
    /// Solutions under this length are found without a large table.
    needs_table_from: u8,
    tables: Tables<'a>,
    bar: &'a ProgressBar,
}

impl<'a> Prover<'a> {
    /// `None` unless a proof is asked for.
    pub fn new(args: Args, bar: &'a ProgressBar, output: &'a Output) -> Option<Self> {
        let threads = crate::cli::threads(args.threads);
        // Whoever names a folder expects a table in it.
        let needs_table_from =
            if args.tables.is_some() { SURELY_SHORTEST + 1 } else { TableSize::INSTANT_UNDER };
        let tables = Tables::new(args.max_memory, args.tables, threads, bar, output);
        args.optimal.then_some(Self { lists_all: args.all, threads, needs_table_from, tables, bar })
    }

    /// What is known once the proof is over or `patience` is spent, and all the shortest solutions
    /// if they are wanted and were found in that time.
    pub fn prove(
        &mut self,
        cube: &Cube,
        mut shortening: Shortening,
        patience: Option<Duration>,
    ) -> Result<(Known, Vec<Vec<Move>>), BadInput> {
        shortening.try_all_within(self.needs_table_from - 1);
        let known = shortening.known().clone();
        if known.is_optimal() && (!self.lists_all || known.best.is_empty()) {
            return Ok((known, Vec::new()));
        }
        if cube.size() != Size::THREE {
            let what = if self.lists_all {
                "--all needs a 3×3"
            } else {
                "--optimal needs a 2×2 or a 3×3"
            };
            return Err(BadInput::new(format_args!("{what}, and this is a {}", cube.size())));
        }
        let is_near = known.best.len() < self.needs_table_from.into();
        let table = if is_near { INSTANT.as_ref() } else { self.tables.get() };
        let table =
            table.ok_or_else(|| BadInput::new("there is no memory for even the smallest table"))?;
        let wanted = if self.lists_all { Wanted::AllShortest } else { Wanted::One };
        let tally = Tally::new(known.least, Some(known.best.len() as u8), wanted, self.threads);
        let mut proof = Proof { cube, known, tally, found: Vec::new() };
        proof.run(table, wanted, self.threads, patience, self.bar);
        proof.outcome(self.lists_all).map_err(BadInput::new)
    }
}

struct Proof<'a> {
    cube: &'a Cube,
    known: Known,
    tally: Tally,
    found: Vec<Vec<Move>>,
}

impl Proof<'_> {
    fn run(
        &mut self,
        table: &Table,
        wanted: Wanted,
        parts: usize,
        patience: Option<Duration>,
        bar: &ProgressBar,
    ) {
        let (started, lengths) = (Instant::now(), self.tally.lengths());
        let (cube, end) = (Cubies::of(self.cube), AtomicU8::new(lengths.end));
        let (sender, reports) = mpsc::channel::<(usize, Reached, Vec<Vec<Move>>)>();
        thread::scope(|scope| {
            for part in 0..parts {
                let mut search = Search::new(cube, lengths.clone(), wanted, Share { part, parts });
                let (sender, end) = (sender.clone(), &end);
                scope.spawn(move || {
                    loop {
                        let mut found = Vec::new();
                        search.end_before(end.load(Relaxed));
                        let flow = search.advance(table, |moves| found.push(moves));
                        if sender.send((part, search.reached(), found)).is_err() || flow.is_break()
                        {
                            break;
                        }
                    }
                });
            }
            drop(sender);
            let mut shown = started;
            for (part, reached, found) in reports {
                found.iter().for_each(|moves| self.tally.note_solution(moves.len()));
                self.found.extend(found);
                self.tally.hear(part, reached, started.elapsed().as_millis() as u64);
                end.store(self.tally.lengths().end, Relaxed);
                if self.tally.is_over() || patience.is_some_and(|it| started.elapsed() >= it) {
                    break;
                }
                if shown.elapsed() > Duration::from_millis(200) {
                    shown = Instant::now();
                    bar.set_message(self.standing());
                }
            }
        });
    }

    fn standing(&self) -> String {
        let time = |seconds: f64| HumanDuration(Duration::from_secs_f64(seconds.clamp(1.0, 1e9)));
        let left = self.tally.time_left().map_or_else(String::new, |left| {
            format!("; about {} left, {} at most", time(left.likely), time(left.most))
        });
        format!("· {} moves; none under {}{left}", self.tally.shortest(), self.tally.least())
    }

    /// Every solution is replayed on the plain model.
    fn outcome(mut self, lists_all: bool) -> Result<(Known, Vec<Vec<Move>>), SolveError> {
        if !self.found.iter().all(|moves| self.cube.clone().after(moves).is_solved()) {
            return Err(SolveError::Unverified);
        }
        self.found.retain(|moves| moves.len() == usize::from(self.tally.shortest()));
        self.found.sort_by_cached_key(|moves| super::written(moves));
        let best = self.found.first().cloned().unwrap_or(self.known.best);
        let all = if lists_all && self.tally.is_over() { self.found } else { Vec::new() };
        Ok((Known { best, least: self.tally.least() }, all))
    }
}
