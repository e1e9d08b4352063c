//! The jobs of the cube worker.

pub mod find;
pub mod solve;

jobs! {
    in WorkerKind::Cube:
    find::FindJob,
    solve::SolveJob,
}
