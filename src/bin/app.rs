//! The page.

fn main() {
    cubemate::entry::page();
}
