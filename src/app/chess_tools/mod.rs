//! State of the chess tools page.
