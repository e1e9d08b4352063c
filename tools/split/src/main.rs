//! Replaces the page in Trunk's staging folder with a shell and a file for each split point.
//!
//! Splitting must come between the linker and wasm-bindgen, where Trunk has no hook, so this starts
//! again from what Cargo built. It is a program of its own so that `trunk serve` never compiles it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let site = PathBuf::from(env::args_os().nth(1).context("usage: cubemate-split STAGING_DIR")?);
    let program = env::current_exe()?;
    let target = program.ancestors().nth(2).context("run this with `cargo run`")?;
    let linked = target.join("wasm32-unknown-unknown/page/app.wasm");
    let whole = fs::read(&linked).with_context(|| format!("reading {}", linked.display()))?;

    let shell = site.join("app.wasm");
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&site, &shell);
    (options.main_module, options.link_name) = ("./app.js", "./pages.js");
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:?}"))?;
    split.split_modules.iter().try_for_each(|file| drop_names(file))?;

    Bindgen::new()
        .input_path(&shell)
        .web(true)?
        .typescript(false)
        .demangle(false)
        .keep_lld_exports(true)
        .remove_name_section(true)
        .generate(&site)?;
    Ok(fs::remove_file(shell)?)
}

fn drop_names(file: &Path) -> Result<()> {
    let mut module = walrus::ModuleConfig::new().generate_name_section(false).parse_file(file)?;
    module.emit_wasm_file(file)
}
