//! The table of distances, and the pieces in which it is kept.

use fearless_simd::{Level, dispatch};
use zerocopy::IntoBytes;

use super::cubies::{Cubies, MOVES, TURNS};
use super::filter::{Filter, Levels, Reading};
use super::memory::Words;
use super::patterns::{Batch, mix};
use super::size::TableSize;

/// Raised whenever a table of the same size would have other bits.
const FORMAT: u32 = 1;
const PIECE_WORDS: usize = 3_750_000;

pub type Checksum = [u8; 4];

/// How far each pattern is from solved, at the least.
pub struct Table {
    pub(super) size: TableSize,
    pub(super) filter: Filter,
}

/// The device has no room for a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

/// A table that is still to be made or read.
pub struct Blank(pub(super) Table);

impl Blank {
    pub fn new(size: TableSize) -> Result<Self, OutOfMemory> {
        let words = Words::zeroed(size.words()).ok_or(OutOfMemory)?;
        let levels = Levels::new(size.depth(), size.bits());
        Ok(Self(Table { size, filter: Filter { words, levels } }))
    }

    /// The largest that there is room for, from `size` down to `least`.
    pub fn fitting(size: TableSize, least: TableSize) -> Result<Self, OutOfMemory> {
        let sizes = std::iter::successors(Some(size), |size| size.smaller());
        sizes.filter(|&size| size >= least).find_map(|size| Self::new(size).ok()).ok_or(OutOfMemory)
    }

    pub fn size(&self) -> TableSize {
        self.0.size
    }
}

impl TableSize {
    /// Under which a table is kept.
    pub fn name(self) -> String {
        format!("optimal-{FORMAT}-{}mb", self.megabytes())
    }

    pub fn pieces(self) -> usize {
        self.words().div_ceil(PIECE_WORDS)
    }

    fn piece_words(self, piece: usize) -> std::ops::Range<usize> {
        piece * PIECE_WORDS..self.words().min((piece + 1) * PIECE_WORDS)
    }

    /// It covers the piece's place too, so pieces cannot be mixed up.
    fn checksum(self, piece: usize, bytes: &[u8]) -> Checksum {
        let crc = crc::Crc::<u32, crc::Table<16>>::new(&crc::CRC_32_ISCSI);
        let mut digest = crc.digest();
        digest.update(format!("{} {piece}", self.name()).as_bytes());
        digest.update(bytes);
        digest.finalize().to_le_bytes()
    }
}

impl Table {
    pub fn size(&self) -> TableSize {
        self.size
    }

    /// One of its [`TableSize::pieces`].
    pub fn piece(&self, piece: usize) -> (&[u8], Checksum) {
        let bytes = self.filter.words.read()[self.size.piece_words(piece)].as_bytes();
        (bytes, self.size.checksum(piece, bytes))
    }

    /// False only if `cube` surely needs more than `moves`.
    pub(super) fn allows(&self, cube: &Cubies, moves: u8) -> bool {
        let (mut batch, mut word) = (Batch::new(1), [0]);
        let hash = dispatch!(Level::new(), simd => {
            batch.set(0, cube.vector(simd));
            batch.hashes(simd, 1, drop)[0]
        });
        self.filter.reader().read(&[hash], &mut word);
        Reading::of(word[0], hash).allows(self.filter.levels.within(moves))
    }

    /// Whether it allows each step of some walks from solved. That catches what a checksum cannot:
    /// a table that is whole, but was made by other rules.
    fn passes_spot_check(&self) -> bool {
        (0..100).all(|walk| {
            let mut cube = Cubies::SOLVED;
            (1..=self.size.depth()).all(|moves| {
                let turn = &TURNS[(mix(walk, moves.into()) >> 32) as usize % MOVES];
                cube = dispatch!(Level::new(), simd => cube.then(simd, turn));
                self.allows(&cube, moves)
            })
        })
    }
}

/// Reads a kept table, a piece at a time.
pub struct Loading {
    table: Table,
    next: usize,
}

pub enum Loaded {
    Partly(Loading),
    Whole(Table),
    /// The room is handed back, to make the table in.
    Damaged(Blank),
}

impl Loading {
    pub fn new(Blank(table): Blank) -> Self {
        Self { table, next: 0 }
    }

    /// The piece to read next.
    pub fn next(&self) -> usize {
        self.next
    }

    /// `read` fills the next piece and returns its checksum, or `None` if it cannot.
    pub fn take(mut self, read: impl FnOnce(&mut [u8]) -> Option<Checksum>) -> Loaded {
        let size = self.table.size;
        let bytes = self.table.filter.words.write()[size.piece_words(self.next)].as_mut_bytes();
        let is_whole = read(bytes).is_some_and(|sum| sum == size.checksum(self.next, bytes));
        self.next += 1;
        if !is_whole {
            Loaded::Damaged(self.give_up())
        } else if self.next < size.pieces() {
            Loaded::Partly(self)
        } else if self.table.passes_spot_check() {
            Loaded::Whole(self.table)
        } else {
            Loaded::Damaged(self.give_up())
        }
    }

    fn give_up(mut self) -> Blank {
        let read = self.table.size.words().min(self.next * PIECE_WORDS);
        self.table.filter.words.write()[..read].fill(0);
        Blank(self.table)
    }
}
