//! Games as trees of moves.
