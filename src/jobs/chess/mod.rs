//! The jobs of the chess worker.

mod batch;
pub mod catalog;
pub mod endings;
pub mod engine;
pub mod export;
pub mod index;
pub mod material;
pub mod opening;
pub mod puzzles;
pub mod training;

jobs! {
    in WorkerKind::Chess:
    catalog::CatalogJob,
    endings::ExactLinesJob,
    endings::PlayoutJob => [Network],
    engine::EngineJob => [Network],
    export::ExportJob,
    index::IndexJob => [Openings],
    material::MaterialJob,
    opening::OpeningJob => [Openings],
    puzzles::PartJob,
    puzzles::PuzzlesJob,
    puzzles::ShippedPuzzlesJob => [Puzzles],
    training::JudgeJob => [Network],
    training::ReviewJob => [Network, Openings],
}
