//! What a sequence does to the pieces.
