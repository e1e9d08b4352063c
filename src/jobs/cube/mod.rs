//! The jobs of the cube worker.

pub mod find;
pub mod scan;
pub mod solve;
pub mod teach;

jobs! {
    in WorkerKind::Cube:
    super::backup::BackupJob,
    find::FindJob,
    scan::ScanJob,
    solve::SolveJob,
    teach::TeachJob,
}
