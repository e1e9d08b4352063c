//! The Web Worker that runs the chess pages' long jobs.

fn main() {
    cubemate::entry::worker::chess();
}
