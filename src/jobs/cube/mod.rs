//! The jobs of the cube worker.

pub mod decode;
pub mod find;
pub mod prove;
pub mod scan;
pub mod shorten;
pub mod solve;
pub mod splits;
pub mod teach;
pub mod timer;
pub mod times_file;

jobs! {
    in WorkerKind::Cube:
    decode::DecodeJob,
    find::FindJob,
    prove::ProveJob,
    scan::ScanJob,
    shorten::ShortenJob,
    solve::SolveJob,
    splits::SplitsJob => [Algorithms],
    teach::TeachJob => [Algorithms],
    timer::CrossesJob,
    timer::DrawJob,
    timer::ScrambleJob,
    times_file::TimesFileJob,
}
