//! As much of the `wasm-bindgen` command as Trunk calls.
//!
//! The published command is a front for the same library, but brings a test runner and some 200
//! crates. This one is built from our own `Cargo.lock`, so no later release of anything affects it.

use std::env;

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if arguments == ["--version"] {
        println!("wasm-bindgen {}", wasm_bindgen_shared::version());
        return Ok(());
    }
    let (mut bindgen, folder) = configure(&arguments)?;
    bindgen.generate(folder)
}

/// Gives the generator, and the folder that it is to write to.
fn configure(arguments: &[String]) -> Result<(Bindgen, &str)> {
    let (mut bindgen, mut folder) = (Bindgen::new(), None);
    // The published command differs from the library in these two defaults.
    bindgen.typescript(true).omit_default_module_path(false);
    for argument in arguments {
        if let Some(path) = argument.strip_prefix("--out-dir=") {
            folder = Some(path);
        } else if let Some(name) = argument.strip_prefix("--out-name=") {
            bindgen.out_name(name);
        } else {
            match argument.as_str() {
                "--target=web" => bindgen.web(true)?,
                "--target=no-modules" => bindgen.no_modules(true)?,
                "--keep-debug" => bindgen.keep_debug(true),
                "--no-demangle" => bindgen.demangle(false),
                "--no-typescript" => bindgen.typescript(false),
                option if option.starts_with('-') => bail!("tools/bindgen has no option {option}"),
                input => bindgen.input_path(input),
            };
        }
    }
    Ok((bindgen, folder.context("--out-dir=FOLDER is missing")?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder(call: &str) -> Result<String, String> {
        let arguments: Vec<String> = call.split(' ').map(String::from).collect();
        configure(&arguments).map(|(_, folder)| folder.into()).map_err(|error| error.to_string())
    }

    #[test]
    fn trunks_call_is_read_and_an_unknown_option_is_not_passed_over() {
        let call = "--target=web --out-dir=a=b --out-name=app app.wasm --no-typescript";
        assert_eq!(folder(call), Ok("a=b".into()));
        assert_eq!(
            folder(&format!("{call} --target=deno")),
            Err("tools/bindgen has no option --target=deno".into())
        );
    }
}
