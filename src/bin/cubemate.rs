//! The `cubemate` command.

fn main() -> std::process::ExitCode {
    cubemate::entry::cli()
}
