//! Adapts the script that splitting writes to load the pages' files.

use std::path::Path;
use std::{fs, io};

use crate::add_to_head;

pub fn adapt(assets: &Path, site: &Path) -> io::Result<()> {
    let unknown = || io::Error::other("pages.js no longer loads its files in the known way");
    let mut loader = fs::read_to_string(site.join("pages.js"))?;
    let replay = files_of(&loader, "replay").ok_or_else(unknown)?;
    add_to_head(site, &format!(r#"<meta name="cubemate-replay" content="{}">"#, replay.join(" ")))?;

    for (call, ours) in [
        // wasm-bindgen's loaders cope with a host that serves `.wasm` under another type; this one does not.
        ("WebAssembly.instantiateStreaming(", "instantiateAnyType("),
        // boot.js may have begun the download already.
        ("fetch(new URL(", "download(new URL("),
    ] {
        if !loader.contains(call) {
            return Err(unknown());
        }
        loader = loader.replace(call, ours);
    }
    let helper = fs::read_to_string(assets.join("scripts/page-loader.js"))?;
    fs::write(site.join("pages.js"), format!("{loader}\n{helper}"))
}

/// A page's own file, and those of the code that it shares with others.
fn files_of(loader: &str, name: &str) -> Option<Vec<String>> {
    let (_, entry) = loader.split_once(&format!("const __wasm_split_load_{name} ="))?;
    let (shared, _) = entry.split_once("\n, [")?.1.split_once(']')?;
    let shared = shared.split(", ").filter_map(|chunk| chunk.strip_prefix("__"));
    let own = format!("split_{name}");
    Some([&*own].into_iter().chain(shared).map(|file| format!("{file}.wasm")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_has_its_own_file_and_only_its_chunks() {
        let loader = "export const __wasm_split_load_chess = load(() => {\n}\n, [__chunk_7]));\n\
            export const __wasm_split_load_replay = load(() => {\n}\n, [__chunk_8, __chunk_9]));";
        let files = files_of(loader, "replay").unwrap();
        assert_eq!(files, ["split_replay.wasm", "chunk_8.wasm", "chunk_9.wasm"]);
        assert_eq!(files_of(loader, "timer"), None);
    }
}
