//! What to search for.

use super::alphabet::Alphabet;
use super::mask::Mask;
use super::plan::Plan;
use crate::cube::geometry::Axis;
use crate::cube::{Move, Size};
use crate::text::{counted, grouped};

/// A search: make one with [`Query::new`], then change the fields that should differ.
///
/// ```
/// use cubemate::cube::finder::{Goal, MoveSet, Query, find};
/// use cubemate::cube::{Size, notation};
///
/// let goal = Goal::FewPieces { max_pieces: 3, keep_face: false };
/// let mut query = Query::new(Size::THREE, 7, goal);
/// query.move_set = MoveSet::Generators(notation::parse("M U", Size::THREE)?.moves().to_vec());
/// assert_eq!(find(&query)?[0].moves().len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// The cube.
    pub size: Size,
    /// Every length up to this one is searched in full. At most 40.
    pub max_moves: u8,
    /// What a sequence must do.
    pub goal: Goal,
    /// The moves that it may use; all layers unless changed.
    pub move_set: MoveSet,
    /// The search ends once it has this many classes; no limit unless changed.
    pub max_results: usize,
    /// With a seed, the search goes on past `max_moves` without end, trying longer sequences
    /// at random.
    pub keep_going: Option<u64>,
    /// A search that needs more bytes than this is refused; 4 GB unless changed.
    pub max_memory: u64,
    /// With a mask: results that differ only by turns of the top before and after are one class.
    pub(crate) folds_top: bool,
}

/// What a sequence must do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Leave few pieces off. Results that differ by one of the 48 symmetries are one class.
    FewPieces {
        /// The most pieces off, from 1 to 12.
        max_pieces: u8,
        /// Leave the whole layer that starts on top as it is.
        keep_face: bool,
    },
    /// Keep these stickers and change something else. Results that differ by a symmetry of the
    /// mask are one class.
    Mask(Mask),
}

/// The moves that a search may use. Each counts as one, by any amount.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveSet {
    /// Any one layer, outer or inner.
    #[default]
    AllLayers,
    /// The six faces.
    OuterFaces,
    /// The columns of the front face, and its rows below the top one.
    RowsAndColumns,
    /// These moves and their repetitions: `R` allows `R2` and `R'`, but `R2` only itself.
    Generators(Vec<Move>),
}

/// Why a search is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FindError {
    /// `max_moves` is out of range.
    #[error("the length is a number of moves from 1 to {}", Query::MOST_MOVES)]
    Length,
    /// `max_pieces` is out of range.
    #[error("the most pieces off is a number from 1 to {}", Query::MOST_PIECES)]
    Pieces,
    /// No generator turns anything.
    #[error("give at least one move to search with, such as R U")]
    NoMoves,
    /// The mask or a generator is for another size.
    #[error("the mask and the moves must be for a {0} cube")]
    OtherSize(Size),
    /// The mask keeps nothing.
    #[error("choose at least one sticker to keep")]
    EmptyMask,
    /// The mask keeps everything.
    #[error("leave some stickers free to change")]
    FullMask,
    /// The search needs more than `max_memory`.
    #[error("this search needs {} of memory, over the limit of {}; {}",
        in_megabytes(*needed), in_megabytes(*limit), advice(*longest_that_fits))]
    TooLarge {
        /// The bytes needed.
        needed: u64,
        /// The bytes allowed.
        limit: u64,
        /// The greatest `max_moves` within the limit, if there is one.
        longest_that_fits: Option<u8>,
    },
    /// The system refused memory that the limit allowed.
    #[error("this device cannot spare the {} that the search needs", in_megabytes(*.0))]
    OutOfMemory(u64),
}

fn in_megabytes(bytes: u64) -> String {
    match bytes.div_ceil(1_000_000) {
        megabytes @ ..10_000 => format!("{} MB", grouped(megabytes)),
        megabytes @ ..10_000_000 => format!("{} GB", grouped(megabytes / 1000)),
        _ => "more than 10,000 GB".into(),
    }
}

fn advice(longest_that_fits: Option<u8>) -> String {
    match longest_that_fits {
        Some(length) => format!("the longest that fits is {}", counted(length.into(), "move")),
        None => "no search fits in so little".into(),
    }
}

impl Query {
    pub(crate) const MOST_MOVES: u8 = 40;
    pub(crate) const MOST_PIECES: u8 = 12;

    /// A full search of every length up to `max_moves`, over all layers.
    pub fn new(size: Size, max_moves: u8, goal: Goal) -> Self {
        Self {
            size,
            max_moves,
            goal,
            move_set: MoveSet::AllLayers,
            max_results: usize::MAX,
            keep_going: None,
            max_memory: 4_000_000_000,
            folds_top: false,
        }
    }

    /// The bytes that one [`Search`](super::Search) needs, apart from its results.
    ///
    /// # Errors
    ///
    /// A field out of range, or a need above `max_memory`.
    pub fn memory(&self) -> Result<u64, FindError> {
        Ok(Plan::new(self, &self.alphabet()?)?.memory())
    }

    /// Checks the fields and works out the moves.
    pub(super) fn alphabet(&self) -> Result<Alphabet, FindError> {
        let moves = self.move_set.moves(self.size);
        let fault = match &self.goal {
            _ if !(1..=Self::MOST_MOVES).contains(&self.max_moves) => FindError::Length,
            _ if moves.is_empty() => FindError::NoMoves,
            _ if moves.iter().any(|turn| turn.size() != self.size) => {
                FindError::OtherSize(self.size)
            }
            Goal::FewPieces { max_pieces: 1..=Self::MOST_PIECES, .. } => {
                return Ok(Alphabet::new(self.size, moves, None));
            }
            Goal::FewPieces { .. } => FindError::Pieces,
            Goal::Mask(mask) if mask.size() != self.size => FindError::OtherSize(self.size),
            Goal::Mask(mask) if !mask.kept().contains(&true) => FindError::EmptyMask,
            Goal::Mask(mask) if !mask.kept().contains(&false) => FindError::FullMask,
            Goal::Mask(mask) => return Ok(Alphabet::new(self.size, moves, Some(mask))),
        };
        Err(fault)
    }
}

impl MoveSet {
    pub(super) fn moves(&self, size: Size) -> Vec<Move> {
        let allows = |turn: &Move| {
            let layer = *turn.layers().start();
            match self {
                Self::OuterFaces => layer == 0 || layer == size.layers() - 1,
                Self::RowsAndColumns => {
                    turn.axis() == Axis::X || turn.axis() == Axis::Y && layer > 0
                }
                _ => true,
            }
        };
        match self {
            Self::Generators(moves) => moves.iter().copied().filter(|m| m.quarters() > 0).collect(),
            _ => Move::single_layers(size).filter(allows).collect(),
        }
    }

    /// Whether each of `turns` is a move of this set, or a repetition of one.
    pub(crate) fn contains_all(&self, size: Size, turns: &[Move]) -> bool {
        let own = self.moves(size);
        let repeats = |turn: &Move, own: &Move| {
            (turn.axis(), turn.layers()) == (own.axis(), own.layers())
                && (own.quarters() != 2 || turn.quarters() == 2)
        };
        turns.iter().all(|turn| own.iter().any(|own| repeats(turn, own)))
    }
}
