//! Spreads a set evenly over the bands of rating, and each band over the motifs.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::fmt;

use cubemate::chess::engine::Engine;
use cubemate::chess::mining::motifs;
use cubemate::chess::{Color, Move, Role, Square};

use crate::Outcome;
use crate::labelled::{BAND_WIDTH, Cell, Labelled, RATINGS};
use crate::row::Row;

/// A motif is wanted until it has this part of a band, however full the band is otherwise.
const LEAST_PART: usize = 16;
/// What a motif has beyond this part does not count towards filling its band.
const MOST_PART: usize = 2;

/// Two puzzles that share one of these are the same tactic from the same game, or might as well be.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    Start(u64),
    PawnsAndFirstSquare(u64, Square),
    KingsAndLine([Square; 2], usize, Vec<Move>),
}

fn likenesses(row: &Row) -> [Likeness; 3] {
    let start = row.start();
    let kings = Color::ALL.map(|color| start.king(color));
    [
        Likeness::Start(start.key()),
        Likeness::PawnsAndFirstSquare(start.by_role(Role::Pawn).0, row.line[0].to()),
        Likeness::KingsAndLine(kings, start.occupied().len() / 4, row.line.clone()),
    ]
}

/// The puzzles that are still to be had, none like another that was ever read.
#[derive(Default)]
pub struct Pool {
    cells: BTreeMap<Cell, VecDeque<Labelled>>,
    seen: HashSet<Likeness>,
}

impl Pool {
    pub fn read(&mut self, paths: &[&str]) -> Outcome {
        let mut engine = Engine::new(1);
        for path in paths {
            for (row, _) in Row::read(path)? {
                let likenesses = likenesses(&row);
                if !likenesses.iter().any(|it| self.seen.contains(it))
                    && let Some(puzzle) = Labelled::of(row, &mut engine)
                {
                    self.seen.extend(likenesses);
                    self.cells.entry(puzzle.cell()).or_default().push_back(puzzle);
                }
            }
        }
        Ok(())
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Labelled> {
        std::mem::take(&mut self.cells).into_values().flatten()
    }

    pub fn take_scarcest(
        &mut self,
        tally: &Tally,
        is_wanted: impl Fn(Cell) -> bool,
    ) -> Option<Labelled> {
        let cells =
            self.cells.iter_mut().filter(|(cell, left)| !left.is_empty() && is_wanted(**cell));
        cells.min_by_key(|(cell, _)| tally.plenty(**cell))?.1.pop_front()
    }
}

/// How many puzzles each cell has so far.
pub struct Tally {
    counts: BTreeMap<Cell, usize>,
    band_size: usize,
}

fn bands() -> impl ExactSizeIterator<Item = u16> {
    RATINGS.step_by(BAND_WIDTH.into())
}

impl Tally {
    pub fn new(set_size: usize) -> Self {
        Self { counts: BTreeMap::new(), band_size: set_size.div_ceil(bands().len()) }
    }

    pub fn add(&mut self, cell: Cell) {
        *self.counts.entry(cell).or_default() += 1;
    }

    fn count(&self, cell: Cell) -> usize {
        self.counts.get(&cell).copied().unwrap_or(0)
    }

    fn counts_where(&self, is_such: impl Fn(Cell) -> bool) -> impl Iterator<Item = usize> {
        self.counts.iter().filter(move |(cell, _)| is_such(**cell)).map(|(_, &count)| count)
    }

    pub fn lacks(&self, cell: Cell) -> bool {
        let (count, most) = (self.count(cell), self.band_size / MOST_PART);
        let filled: usize = self.counts_where(|it| it.0 == cell.0).map(|it| it.min(most)).sum();
        count < self.band_size / LEAST_PART || count < most && filled < self.band_size
    }

    /// The least comes first: a cell that has next to nothing, and then the emptiest band's motif
    /// that is rarest there and in the whole set.
    fn plenty(&self, cell: Cell) -> (bool, usize, usize) {
        let in_band = self.counts_where(|it| it.0 == cell.0).sum();
        let of_motif: usize = self.counts_where(|it| it.1 == cell.1).sum();
        let count = self.count(cell);
        (count >= self.band_size / LEAST_PART, in_band, count + of_motif / bands().len())
    }
}

/// A table of motifs by bands.
impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut row = |name: &str, count: &dyn Fn(u16) -> usize| {
            let cells: String = bands().map(|band| format!("{:6}", count(band))).collect();
            writeln!(out, "{name:17}{cells}")
        };
        row("from", &usize::from)?;
        for motif in motifs().map(Some).into_iter().chain([None]) {
            row(motif.unwrap_or("other"), &|band| self.count((band, motif)))?;
        }
        row("all", &|band| self.counts_where(|it| it.0 == band).sum())
    }
}
