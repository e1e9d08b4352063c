//! Solving and scrambling.
