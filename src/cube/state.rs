//! The colours of a cube's stickers.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::geometry::{Face, Size};
use super::layout::{Layout, Piece};
use super::moves::Move;
use super::symmetry::Symmetry;

/// A cube as its stickers' colours. It need not be solvable.
///
/// Its text form is the facelet string: the faces U R F D L B, each row by row as in the net.
///
/// ```
/// use cubemate::cube::{Cube, Face, Move};
///
/// let mut cube: Cube = "UUUURRRRFFFFDDDDLLLLBBBB".parse()?;
/// cube.apply(Move::face(cube.size(), Face::U, 1));
/// assert_eq!(cube.to_string(), "UUUUBBRRRRFFDDDDFFLLLLBB");
/// # Ok::<(), cubemate::cube::FaceletError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cube {
    size: Size,
    stickers: Vec<Face>,
}

/// How a cube differs from the nearest solved one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Displacement {
    pub pieces_off: usize,
    /// For each sticker, whether its colour is wrong.
    pub wrong: Vec<bool>,
    /// Turns the cube as it lies so that the most pieces are home.
    pub rotation: Symmetry,
}

impl Cube {
    /// The solved cube.
    pub fn solved(size: Size) -> Self {
        Self { size, stickers: (0..size.stickers()).map(|sticker| size.face_of(sticker)).collect() }
    }

    /// `None` unless there are 6·N² stickers.
    pub(crate) fn from_stickers(stickers: Vec<Face>) -> Option<Self> {
        let size = Size::ALL.into_iter().find(|size| size.stickers() == stickers.len())?;
        Some(Self { size, stickers })
    }

    /// The cube's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The colours in facelet order.
    pub fn stickers(&self) -> &[Face] {
        &self.stickers
    }

    /// Makes one move.
    ///
    /// # Panics
    ///
    /// If the move is for another size.
    pub fn apply(&mut self, turn: Move) {
        assert!(turn.size() == self.size, "the move is for another size of cube");
        turn.permute(&mut self.stickers);
    }

    /// The cube after `moves`.
    ///
    /// # Panics
    ///
    /// If a move is for another size.
    #[must_use]
    pub fn after(mut self, moves: &[Move]) -> Self {
        for &turn in moves {
            self.apply(turn);
        }
        self
    }

    /// The cube with each place given the sticker from the place that `sources` names.
    pub(crate) fn permuted(&self, sources: &[u16]) -> Self {
        let stickers = sources.iter().map(|&source| self.stickers[usize::from(source)]).collect();
        Self { size: self.size, stickers }
    }

    /// Whether the cube is solved, held any way up.
    pub fn is_solved(&self) -> bool {
        let one_colour = |face: &[Face]| face.iter().all(|&colour| colour == face[0]);
        self.stickers.chunks(self.size.stickers_per_face()).all(one_colour)
            && self.pieces_off() == 0
    }

    /// Pieces with a wrong colour, in whichever of the 24 orientations gives the fewest.
    pub fn pieces_off(&self) -> usize {
        self.displacement().pieces_off
    }

    pub(crate) fn displacement(&self) -> Displacement {
        let is_wrong = |colours: &[Face; 6], sticker: usize| {
            self.stickers[sticker] != colours[self.size.face_of(sticker) as usize]
        };
        let mut best = (usize::MAX, Symmetry::IDENTITY, Face::ALL);
        for &rotation in Symmetry::rotations() {
            let colours = Face::ALL.map(|face| rotation.face(face));
            let is_off =
                |piece: &&Piece| piece.stickers().any(|sticker| is_wrong(&colours, sticker));
            let off = Layout::of(self.size).pieces.iter().filter(is_off).count();
            if off < best.0 {
                best = (off, rotation, colours);
            }
        }
        let (pieces_off, rotation, colours) = best;
        let wrong = (0..self.stickers.len()).map(|sticker| is_wrong(&colours, sticker)).collect();
        Displacement { pieces_off, wrong, rotation }
    }

    /// The cross-shaped net in letters, for a terminal or the clipboard.
    pub(crate) fn text_net(&self) -> String {
        let n = usize::from(self.size.layers());
        let mut lines = vec![vec![' '; 4 * (2 * n + 1)]; 3 * n];
        for (sticker, colour) in self.stickers.iter().enumerate() {
            let (across, down) = self.size.face_of(sticker).net_cell();
            let (row, column) = self.size.row_and_column(sticker);
            lines[down * n + row][across * (2 * n + 1) + 2 * column] = colour.letter();
        }
        let lines = lines.iter().map(|line| line.iter().collect::<String>().trim_end().to_owned());
        lines.collect::<Vec<_>>().join("\n")
    }
}

/// Why a text is not a facelet string.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FaceletError {
    /// A character that names no face.
    #[error("“{found}” is not one of the faces U, R, F, D, L and B")]
    NotAFace {
        /// Its byte offset.
        at: usize,
        /// The character.
        found: char,
    },
    /// A character that names no colour, in a text of colour letters.
    #[error("“{found}” is not one of the colours w, y, r, o, g and b")]
    NotAColour {
        /// Its byte offset.
        at: usize,
        /// The character.
        found: char,
    },
    /// A number of letters that fits no size.
    #[error("a cube has 24, 54, 96, 150, 216 or 294 facelets, and this has {0}")]
    WrongLength(usize),
}

impl FaceletError {
    /// The byte offset of the fault; 0 when it concerns the whole text.
    pub fn offset(&self) -> usize {
        self.place().map_or(0, |at| at.start)
    }

    /// The bytes at fault, unless it is the whole text.
    pub(crate) fn place(&self) -> Option<Range<usize>> {
        match *self {
            Self::NotAFace { at, found } | Self::NotAColour { at, found } => {
                Some(at..at + found.len_utf8())
            }
            Self::WrongLength(_) => None,
        }
    }
}

impl FromStr for Cube {
    type Err = FaceletError;

    /// Reads facelets in either case, as face letters or as the colours of the usual scheme: white
    /// on top and green in front. White space, quotes and separators between them are ignored.
    fn from_str(text: &str) -> Result<Self, FaceletError> {
        let is_filler = |c: char| c.is_whitespace() || ",;|\"“”\u{200b}\u{feff}".contains(c);
        let letters = text.char_indices().filter(|&(_, c)| !is_filler(c));
        // R and B are in both alphabets, and mean the same in each.
        let count =
            |own: &str| text.matches(|c: char| own.contains(c.to_ascii_uppercase())).count();
        let in_colours = count("WYOG") > count("UDLF");
        let face = |(at, found): (usize, char)| {
            let letter = found.to_ascii_uppercase();
            if in_colours {
                let face = "WRGYOB".find(letter).map(|index| Face::ALL[index]);
                face.ok_or(FaceletError::NotAColour { at, found })
            } else {
                Face::from_letter(letter).ok_or(FaceletError::NotAFace { at, found })
            }
        };
        let stickers: Vec<Face> = letters.map(face).collect::<Result<_, _>>()?;
        let length = stickers.len();
        Self::from_stickers(stickers).ok_or(FaceletError::WrongLength(length))
    }
}

impl TryFrom<String> for Cube {
    type Error = FaceletError;

    fn try_from(text: String) -> Result<Self, FaceletError> {
        text.parse()
    }
}

impl From<Cube> for String {
    fn from(cube: Cube) -> Self {
        cube.to_string()
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stickers.iter().try_for_each(|colour| colour.fmt(f))
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
