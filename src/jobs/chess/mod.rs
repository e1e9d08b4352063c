//! The jobs of the chess worker.

pub mod decode;
pub mod engine;
pub mod index;
pub mod opening;

jobs! {
    in WorkerKind::Chess:
    decode::DecodeJob,
    engine::EngineJob,
    index::IndexJob,
    opening::OpeningJob,
}
