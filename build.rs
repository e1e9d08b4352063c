//! Keeps the relocations in the released page, which `tools/split` needs to take it apart.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name| std::env::var(name).unwrap_or_default();
    if setting("CARGO_CFG_TARGET_FAMILY") == "wasm" && setting("PROFILE") == "release" {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
}
