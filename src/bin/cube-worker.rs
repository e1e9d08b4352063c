//! The Web Worker that runs the cube pages' long jobs.

fn main() {
    cubemate::entry::worker::cube();
}
