//! Sequences as text.
