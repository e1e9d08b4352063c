//! The jobs of the chess worker.

pub mod engine;

jobs! {
    in WorkerKind::Chess:
    engine::EngineJob,
}
