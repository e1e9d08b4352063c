//! The worker.

/// Starts the worker.
pub fn run() {}
