//! The computer as opponent and analyst: what to ask the engine, and what its answers mean.

pub mod levels;
pub mod question;
pub mod report;
pub mod review;
pub mod score;
