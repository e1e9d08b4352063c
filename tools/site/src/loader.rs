//! Packs the files that splitting writes, and gives them a loader.
//!
//! Each set of pages that shares code gets a chunk, and most chunks are tiny. Apart they compress
//! badly and cost a request each, so every page's file carries a copy of its small ones.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use wasm_encoder::{CustomSection, Section};

use crate::add_to_head;

const LARGEST_PACKED_BYTES: usize = 30_000;

pub fn adapt(assets: &Path, site: &Path) -> io::Result<()> {
    let unknown = || io::Error::other("pages.js no longer loads its files in the known way");
    let written = fs::read_to_string(site.join("pages.js"))?;
    // What comes before links a file to the shell, and tells the shell when that is done.
    let (linking, _) = written.split_once("function makeLoad(").ok_or_else(unknown)?;
    let mut loader =
        linking.to_owned() + &fs::read_to_string(assets.join("scripts/page-loader.js"))?;
    let mut all_packed = BTreeSet::new();
    for entry in written.split("export const __wasm_split_load_").skip(1) {
        let (name, chunks) = read_entry(entry).ok_or_else(unknown)?;
        let own = format!("split_{name}.wasm");
        let (packed, apart) = pack(site, &own, chunks)?;
        loader += &format!(
            "export const __wasm_split_load_{name} = wrapAsyncCb(() => load({own:?}, {packed:?}, {apart:?}, getSharedImports()));\n"
        );
        if name == "replay" {
            let files = [&[own][..], &apart].concat().join(" ");
            add_to_head(site, &format!(r#"<meta name="cubemate-replay" content="{files}">"#))?;
        }
        all_packed.extend(packed);
    }
    all_packed.iter().try_for_each(|file| fs::remove_file(site.join(file)))?;
    fs::write(site.join("pages.js"), loader)
}

/// A page's name, and the files of the code that it shares with others.
fn read_entry(entry: &str) -> Option<(&str, Vec<String>)> {
    let (name, rest) = entry.split_once(" =")?;
    let (shared, _) = rest.split_once("\n, [")?.1.split_once(']')?;
    let chunks = shared.split(", ").filter_map(|chunk| chunk.strip_prefix("__"));
    Some((name, chunks.map(|chunk| format!("{chunk}.wasm")).collect()))
}

/// Appends the small chunks to a file, each as a custom section. Gives those, and the others.
fn pack(site: &Path, file: &str, chunks: Vec<String>) -> io::Result<(Vec<String>, Vec<String>)> {
    let (mut module, mut packed, mut apart) = (fs::read(site.join(file))?, Vec::new(), Vec::new());
    for chunk in chunks {
        let data = fs::read(site.join(&chunk))?;
        if data.len() > LARGEST_PACKED_BYTES {
            apart.push(chunk);
        } else {
            CustomSection { name: (&chunk).into(), data: data.into() }.append_to(&mut module);
            packed.push(chunk);
        }
    }
    fs::write(site.join(file), module)?;
    Ok((packed, apart))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_has_only_its_own_chunks() {
        let entry = "replay = load(() => {\n}\n, [__chunk_8, __chunk_9]));\nconst __chunk_7 = [];";
        let chunks = vec!["chunk_8.wasm".into(), "chunk_9.wasm".into()];
        assert_eq!(read_entry(entry), Some(("replay", chunks)));
        assert_eq!(read_entry("replay = load();"), None);
    }
}
