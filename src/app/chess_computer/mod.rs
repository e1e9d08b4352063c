//! State of the chess computer page.
