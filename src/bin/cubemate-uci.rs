//! `cubemate chess uci` as a program of its own, for hosts that pass no arguments.

fn main() -> std::process::ExitCode {
    cubemate::entry::uci()
}
