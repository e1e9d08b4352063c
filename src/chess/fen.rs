//! Forsyth-Edwards Notation, with the X-FEN and Shredder forms of castling rights for Chess960.
//!
//! ```
//! use cubemate::chess::Position;
//!
//! // Missing fields are filled in, and rights without their rook are dropped.
//! let position = Position::from_fen("r3k3/8/8/8/8/8/8/4K2R w KQkq")?;
//! assert_eq!(position.fen(), "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
//! # Ok::<(), cubemate::chess::FenError>(())
//! ```

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::{CastlingSide, Color, Piece, Position, Role, Setup, SetupError, Square, Variant};

/// Why a text does not give a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum FenError {
    /// It is not FEN.
    #[error("{reason}")]
    Malformed {
        /// The bytes at fault.
        at: Range<usize>,
        /// What is wrong with them.
        reason: String,
    },
    /// It is FEN, but no game could reach the position.
    #[error(transparent)]
    Impossible(#[from] SetupError),
}

impl FenError {
    /// The byte at which the fault starts; 0 for an impossible position.
    pub fn offset(&self) -> usize {
        match self {
            Self::Malformed { at, .. } => at.start,
            Self::Impossible(_) => 0,
        }
    }

    /// `malformed-fen` or `impossible-position`.
    pub fn cause(&self) -> &'static str {
        match self {
            Self::Malformed { .. } => "malformed-fen",
            Self::Impossible(_) => "impossible-position",
        }
    }
}

/// [`FenError::Malformed`] with its reason as data. That variant is released, and can gain no field.
#[derive(Debug)]
pub(crate) struct Malformed {
    pub at: Range<usize>,
    pub flaw: FenFlaw,
}

impl From<Malformed> for FenError {
    fn from(Malformed { at, flaw }: Malformed) -> Self {
        Self::Malformed { at, reason: flaw.to_string() }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
pub(crate) enum FenFlaw {
    #[error("the FEN is empty")]
    Empty,
    #[error("a board has 8 ranks, but this one has {0}")]
    Ranks(usize),
    #[error("rank {rank} needs 8 squares, but has {squares}")]
    RankLength { rank: usize, squares: usize },
    #[error("\"{0}\" is neither a piece nor a count of empty squares")]
    Letter(char),
    #[error("the side to move must be w or b")]
    Turn,
    #[error("castling rights are written with KQkq, the rooks' files, or -")]
    Castling,
    #[error("the en passant field must be a square, such as e3, or -")]
    EnPassant,
    #[error("a move counter must be a whole number, 0 or more")]
    Counter,
    #[error("a FEN has six fields at most")]
    TooManyFields,
}

/// Something that the reader assumed or left out, which the person should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum FenNote {
    /// The text has the board alone.
    WhiteToMoveAssumed,
    /// A right to castle lacks its king or its rook.
    CastlingDropped,
    /// The castling rights make sense only in Chess960.
    Chess960Assumed,
    /// The text goes on with EPD operations.
    OperationsIgnored,
    /// The castling or the en passant field is empty.
    FieldMissing,
    /// No pawn can just have passed the en passant square.
    EnPassantDropped,
    /// A semicolon ends the text.
    SemicolonIgnored,
}

impl fmt::Display for FenNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WhiteToMoveAssumed => "The FEN names no side to move, so White moves.",
            Self::CastlingDropped => {
                "A castling right was dropped: its king or rook is off its home square."
            }
            Self::Chess960Assumed => "The position was read as Chess960.",
            Self::OperationsIgnored => "The EPD operations after the position were left out.",
            Self::FieldMissing => "An empty castling or en passant field was read as -.",
            Self::EnPassantDropped => {
                "The en passant square was dropped: no pawn has just passed it."
            }
            Self::SemicolonIgnored => "The semicolon after the FEN was left out.",
        })
    }
}

/// A FEN that has been read, but not yet validated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fen {
    /// What it describes.
    pub setup: Setup,
    /// What was assumed on the way.
    pub notes: Vec<FenNote>,
}

#[derive(Clone, Copy)]
struct Field<'a> {
    start: usize,
    text: &'a str,
}

impl Field<'_> {
    fn fault(self, flaw: FenFlaw) -> Malformed {
        Malformed { at: self.start..self.start + self.text.len(), flaw }
    }

    fn part(self, offset: usize, length: usize) -> Self {
        Self { start: self.start + offset, text: &self.text[offset..offset + length] }
    }

    /// Word processors turn a hyphen into a dash.
    fn is_none(self) -> bool {
        matches!(self.text, "-" | "–" | "—" | "−")
    }

    fn is_counter(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn counter(self) -> Result<u32, Malformed> {
        self.text.parse().map_err(|_| self.fault(FenFlaw::Counter))
    }

    fn split(self, separates: fn(char) -> bool) -> impl Iterator<Item = Self> {
        let base = self.text.as_ptr().addr();
        self.text
            .split(separates)
            .map(move |part| self.part(part.as_ptr().addr() - base, part.len()))
    }
}

/// Reads a FEN, of which every field but the board may be missing. Castling rights written as
/// rook files, or on a Chess960 starting array, make the position Chess960 whatever `variant` is.
///
/// # Errors
/// [`FenError::Malformed`], with the place.
pub fn read(text: &str, variant: Variant) -> Result<Fen, FenError> {
    Ok(parse(text, variant)?)
}

/// As [`read`], with an error that a page can put into words.
pub(crate) fn parse(text: &str, variant: Variant) -> Result<Fen, Malformed> {
    let whole = Field { start: 0, text };
    // Links to positions put underscores for spaces.
    let separates = |c: char| c.is_whitespace() || c == '_' || c == '\u{feff}';
    let position = whole.part(0, text.find(';').unwrap_or(text.len()));
    let has_semicolon = position.text.len() < text.len();
    let mut fields = position.split(separates).filter(|field| !field.text.is_empty()).peekable();
    let mut fen = Fen { setup: Setup { variant, ..Setup::empty() }, notes: Vec::new() };

    read_board(fields.next().ok_or_else(|| whole.fault(FenFlaw::Empty))?, &mut fen.setup)?;
    match fields.next() {
        None => fen.notes.push(FenNote::WhiteToMoveAssumed),
        Some(Field { text: "w" | "W", .. }) => {}
        Some(Field { text: "b" | "B", .. }) => fen.setup.turn = Color::Black,
        Some(field) => return Err(field.fault(FenFlaw::Turn)),
    }
    let castling = fields.next_if(|it| !it.is_counter() && it.text.parse::<Square>().is_err());
    let en_passant = fields.next_if(|field| !field.is_counter());
    if (castling.is_none() || en_passant.is_none()) && fields.peek().is_some() {
        fen.notes.push(FenNote::FieldMissing);
    }
    if let Some(field) = castling.filter(|field| !field.is_none()) {
        read_castling(field, &mut fen)?;
    }
    if let Some(field) = en_passant.filter(|field| !field.is_none()) {
        read_en_passant(field, &mut fen)?;
    }
    let mut operations = position.text.len();
    for (index, field) in fields.enumerate() {
        if has_semicolon && field.text.starts_with(|c: char| c.is_ascii_alphabetic()) {
            operations = field.start;
            break;
        }
        let counter = match index {
            0 => &mut fen.setup.halfmoves,
            1 => &mut fen.setup.fullmoves,
            _ => return Err(field.fault(FenFlaw::TooManyFields)),
        };
        if !field.is_none() {
            *counter = field.counter()?;
        }
    }
    match text[operations..].trim_end() {
        ";" => fen.notes.push(FenNote::SemicolonIgnored),
        _ => read_operations(whole.part(operations, text.len() - operations), &mut fen)?,
    }
    Ok(fen)
}

fn read_en_passant(field: Field, fen: &mut Fen) -> Result<(), Malformed> {
    let square = field.text.to_ascii_lowercase().parse::<Square>();
    let square = square.map_err(|_| field.fault(FenFlaw::EnPassant))?;
    match fen.setup.en_passant_candidates().contains(square) {
        true => fen.setup.en_passant = Some(square),
        false => fen.notes.push(FenNote::EnPassantDropped),
    }
    Ok(())
}

/// EPD gives the move counters as two of its operations: `hmvc 3; fmvn 9;`.
fn read_operations(field: Field, fen: &mut Fen) -> Result<(), Malformed> {
    let mut has_others = false;
    for operation in field.split(|c| c == ';') {
        let mut words = operation.split(char::is_whitespace).filter(|word| !word.text.is_empty());
        match (words.next().map(|name| name.text), words.next()) {
            (Some("hmvc"), Some(value)) => fen.setup.halfmoves = value.counter()?,
            (Some("fmvn"), Some(value)) => fen.setup.fullmoves = value.counter()?,
            (name, _) => has_others |= name.is_some(),
        }
    }
    fen.notes.extend(has_others.then_some(FenNote::OperationsIgnored));
    Ok(())
}

fn read_board(field: Field, setup: &mut Setup) -> Result<(), Malformed> {
    let field = field.part(0, field.text.strip_suffix('/').unwrap_or(field.text).len());
    let ranks = field.split(|c| c == '/').count();
    if ranks != 8 {
        return Err(field.fault(FenFlaw::Ranks(ranks)));
    }
    for (row, rank) in field.split(|c| c == '/').zip((0..8).rev()) {
        let mut files = 0usize;
        for (offset, c) in row.text.char_indices() {
            if let Some(empty @ 1..) = c.to_digit(10) {
                files = files.saturating_add(empty as usize);
                continue;
            }
            let piece = Piece::from_letter(c)
                .ok_or_else(|| row.part(offset, c.len_utf8()).fault(FenFlaw::Letter(c)))?;
            if files < 8 {
                setup.board[rank * 8 + files] = Some(piece);
            }
            files = files.saturating_add(1);
        }
        if files != 8 {
            return Err(row.fault(FenFlaw::RankLength { rank: rank + 1, squares: files }));
        }
    }
    Ok(())
}

fn read_castling(field: Field, fen: &mut Fen) -> Result<(), Malformed> {
    let setup = &mut fen.setup;
    let names_files = field.text.contains(|c: char| matches!(c, 'A'..='H' | 'a'..='h'));
    if setup.variant == Variant::Standard && (names_files || is_shuffled_start(setup)) {
        setup.variant = Variant::Chess960;
        fen.notes.push(FenNote::Chess960Assumed);
    }
    let mut dropped = false;
    for (offset, c) in field.text.char_indices() {
        let color = if c.is_ascii_uppercase() { Color::White } else { Color::Black };
        let rook = match c.to_ascii_lowercase() {
            'k' => setup.castling_candidate(color, CastlingSide::King),
            'q' => setup.castling_candidate(color, CastlingSide::Queen),
            file @ 'a'..='h' => Square::new(file as u8 - b'a', color.back_rank()),
            '-' => continue,
            _ => {
                return Err(field.part(offset, c.len_utf8()).fault(FenFlaw::Castling));
            }
        };
        match rook {
            Some(rook) => setup.castling |= rook,
            None => dropped = true,
        }
    }
    let sound = setup.sound_castling();
    if dropped || sound != setup.castling {
        fen.notes.push(FenNote::CastlingDropped);
    }
    setup.castling = sound;
    Ok(())
}

/// Whether the board is a Chess960 starting array other than the usual one.
fn is_shuffled_start(setup: &Setup) -> bool {
    setup.board[16..48].iter().all(Option::is_none)
        && setup.board.iter().flatten().count() == 32
        && setup.board != Setup::starting(518, Variant::Standard).board
        && (0..960).any(|number| Setup::starting(number, Variant::Chess960).board == setup.board)
}

#[derive(Clone, Copy, PartialEq)]
enum Rights {
    /// X-FEN: `KQkq`, but a rook's file when another rook stands further out.
    Wings,
    /// Shredder: always the rook's file.
    Files,
}

fn write(setup: &Setup, rights: Rights) -> String {
    let mut text = String::with_capacity(90);
    for (rank, row) in setup.board.chunks(8).enumerate().rev() {
        for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
            text.push(run[0].map_or(char::from(b'0' + run.len() as u8), Piece::letter));
        }
        text.push(if rank > 0 { '/' } else { ' ' });
    }
    text.push_str(setup.turn.fold("w ", "b "));
    for color in Color::ALL {
        for (side, wing) in CastlingSide::ALL.into_iter().zip([Role::King, Role::Queen]) {
            for rook in setup.castling & setup.castling_candidates(color, side) {
                let by_wing =
                    rights == Rights::Wings && setup.castling_candidate(color, side) == Some(rook);
                let letter = if by_wing { wing.letter() } else { rook.file_char() };
                text.push(color.fold(letter.to_ascii_uppercase(), letter.to_ascii_lowercase()));
            }
        }
    }
    if text.ends_with(' ') {
        text.push('-');
    }
    let en_passant = setup.en_passant.map_or_else(|| "-".into(), |square| square.to_string());
    format!("{text} {en_passant} {} {}", setup.halfmoves, setup.fullmoves)
}

impl Setup {
    /// The FEN, which keeps the variant as [`Position::portable_fen`] does.
    pub fn fen(&self) -> String {
        write(self, if self.variant == Variant::Chess960 { Rights::Files } else { Rights::Wings })
    }
}

impl Position {
    /// Reads and validates a FEN, as leniently as [`read`].
    ///
    /// # Errors
    /// If the text is not FEN, or no game could reach the position.
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        Self::from_fen_as(text, Variant::Standard)
    }

    /// [`Self::from_fen`] when the variant is known.
    ///
    /// # Errors
    /// If the text is not FEN, or no game could reach the position.
    pub fn from_fen_as(text: &str, variant: Variant) -> Result<Self, FenError> {
        Ok(read(text, variant)?.setup.validate()?)
    }

    /// The FEN; for Chess960, X-FEN. It names an en passant square only if the capture is legal.
    pub fn fen(&self) -> String {
        write(&self.to_setup(), Rights::Wings)
    }

    /// The FEN with castling rights as the rooks' files.
    pub fn shredder_fen(&self) -> String {
        write(&self.to_setup(), Rights::Files)
    }

    /// A FEN that keeps its castling rights for a reader who is not told the variant: plain for
    /// standard chess, Shredder's for Chess960.
    pub fn portable_fen(&self) -> String {
        self.to_setup().fen()
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Self::from_fen(text)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fen())
    }
}
