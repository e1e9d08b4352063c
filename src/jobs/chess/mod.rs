//! The jobs of the chess worker.

pub mod decode;
pub mod engine;
pub mod index;
pub mod opening;
pub mod puzzles;
pub mod training;

jobs! {
    in WorkerKind::Chess:
    decode::DecodeJob,
    engine::EngineJob => [Network],
    index::IndexJob => [Openings],
    opening::OpeningJob => [Openings],
    puzzles::PuzzlesJob,
    puzzles::ShippedPuzzlesJob => [Puzzles],
    training::JudgeJob => [Network],
    training::ReviewJob => [Network, Openings],
}
