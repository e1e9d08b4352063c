//! Games as trees of moves, with their tags and annotations.
//!
//! ```
//! use cubemate::chess::game::{Game, NodeId, Status};
//! use cubemate::chess::notation::{read_move, write_movetext};
//!
//! let mut game = Game::default();
//! let mut node = NodeId::ROOT;
//! for text in ["f3", "e5", "g4", "Qh4"] {
//!     node = game.play(node, read_move(&game.position(node), text)?)?;
//! }
//! assert_eq!(game.status(node), Status::Checkmate);
//!
//! game.play(NodeId::ROOT, read_move(game.start(), "e4")?)?;
//! assert_eq!(write_movetext(&game), "1. f3 (1. e4) 1... e5 2. g4 Qh4#");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotations;
mod edit;
mod limit;
mod nag;
mod nag_table;
mod outcome;
mod status;
mod tags;
mod tree;
mod walk;

pub use annotations::{Annotations, Brush, Eval, Score, Shape};
pub use edit::EditError;
pub use limit::Limit;
pub use nag::Nag;
pub use outcome::Outcome;
pub use status::Status;
pub(crate) use tags::{is_within_tag_limit, tag_name_length, variant_named};
pub use tree::{Game, NodeId};
pub use walk::Visit;
