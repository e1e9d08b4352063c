//! The jobs of the cube worker.

pub mod find;
pub mod solve;

jobs! {
    in WorkerKind::Cube:
    super::backup::BackupJob,
    find::FindJob,
    solve::SolveJob,
}
