//! Moves and games as text.
