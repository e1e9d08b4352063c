//! The chess computer.
