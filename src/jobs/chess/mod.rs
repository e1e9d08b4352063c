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
    engine::EngineJob,
    index::IndexJob,
    opening::OpeningJob,
    puzzles::PuzzlesJob,
    training::JudgeJob,
    training::ReviewJob,
}
