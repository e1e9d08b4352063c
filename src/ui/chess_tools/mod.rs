//! The chess tools.
