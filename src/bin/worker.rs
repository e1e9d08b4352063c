//! The Web Worker that runs long jobs for the page.

fn main() {
    cubemate::entry::worker();
}
