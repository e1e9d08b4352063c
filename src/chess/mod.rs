//! Chess and Chess960.
//!
//! A [`Position`] is always valid, and a [`Move`] comes only from a position in which it is legal.
//!
//! ```
//! use cubemate::chess::Position;
//!
//! let mut position = Position::start();
//! assert_eq!(position.legal_moves().len(), 20);
//! for text in ["f2f3", "e7e5", "g2g4", "d8h4"] {
//!     position = position.play(position.parse_uci(text)?)?;
//! }
//! assert!(position.is_checkmate());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod attacks;
mod bitboard;
pub(crate) mod catalog;
pub(crate) mod endings;
pub mod engine;
pub(crate) mod explain;
pub(crate) mod explorer;
pub mod fen;
pub mod game;
pub(crate) mod judgement;
pub(crate) mod lessons;
mod material;
#[doc(hidden)]
pub mod mining;
mod movegen;
mod moves;
pub mod notation;
pub(crate) mod openings;
mod piece;
mod position;
mod san;
mod setup;
mod square;
pub(crate) mod training;

pub use bitboard::{Bitboard, Squares};
pub use fen::FenError;
pub use moves::{CastlingSide, Move, MoveKind, MoveList, UciError};
pub use piece::{Color, Piece, Role};
pub use position::{IllegalMove, Position, Variant};
pub use setup::{Setup, SetupError};
pub use square::{ParseSquareError, Square};
