//! Moves and games as text: SAN, PGN, and the many ways in which people type them.
//!
//! ```
//! use cubemate::chess::notation::{read_game, write_movetext};
//!
//! let game = read_game("1.e4 e5 2.♘f3 nc6 (2… d6!?) 3.f1-b5 {Spanish}").into_result()?;
//! assert_eq!(write_movetext(&game), "1. e4 e5 2. Nf3 Nc6 (2... d6 $5) 3. Bb5 {Spanish}");
//! # Ok::<(), cubemate::chess::notation::ReadError>(())
//! ```

// In layers, each of which uses only those before it:
// 1. `language`, `tag_pair`, `link`, `commands` and `comment` know one small form each.
// 2. `lexer` cuts text into tokens, and `pattern` takes a move apart.
// 3. `illegal`, then `typed`, match a move to a position. `problem`, then `error`, say what
//    went wrong.
// 4. `heading`, then `split`, find the games of a file.
// 5. `header` and `movetext` read the two halves of a game, and `read` joins them.
mod commands;
mod comment;
mod diagram;
mod error;
mod header;
mod heading;
mod illegal;
mod language;
mod lexer;
mod link;
mod movetext;
mod pattern;
mod problem;
mod read;
mod split;
mod tag_pair;
mod typed;
mod write;

pub(crate) use commands::eval as read_eval;
pub(crate) use comment::{UNREAD, of_unread as unread_comment};
pub(crate) use diagram::write_diagram;
pub use error::{Cause, Note, ReadError};
pub(crate) use illegal::Reason;
pub use illegal::{Illegal, why_illegal};
pub(crate) use language::LanguageName;
pub(crate) use problem::{NoteKind, Problem};
pub use read::{Reading, read_game, read_game_at, read_games, read_moves};
pub(crate) use read::{closing_result, read_unlocated};
pub(crate) use split::game_end;
pub use split::split_games;
pub(crate) use tag_pair::unescaped;
pub(crate) use typed::Letters;
pub use typed::{MoveError, read_move};
pub use write::{san_line, uci_line, write_movetext, write_pgn};

pub use super::san::San;
