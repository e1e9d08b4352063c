//! Searches for sequences that move few pieces.
