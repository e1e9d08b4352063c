//! Finishes the site that Trunk has staged. It is a Rust program so that a build needs no shell.
//!
//! Every build gets its style sheets gathered, and all its code in a folder named after the contents, so
//! that no cache can mix two builds. Data goes into files that are each named after their own
//! contents, so that an update fetches only what changed. A release also has its pages split, and gets the
//! Content-Security-Policy and the service worker, both of which would break live reloading in development.

mod editions;
mod loader;
mod words;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self' https://lichess.org https://api.chess.com; \
    worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

/// What the page's script imports while its split points lead nowhere.
const UNSPLIT: &str = "wasm_split_placeholder";

/// The sheets that the others build on, in order.
const FIRST_STYLES: [&str; 3] = ["theme.css", "controls.css", "shell.css"];

#[derive(Clone, Copy, PartialEq)]
enum Profile {
    Development,
    Release,
}

fn main() -> io::Result<()> {
    let from_trunk = |name| {
        env::var_os(name).ok_or_else(|| io::Error::other(format!("no {name}; run `trunk build`")))
    };
    let profile = match from_trunk("TRUNK_PROFILE")?.to_str() {
        Some("release") => Profile::Release,
        _ => Profile::Development,
    };
    let assets = PathBuf::from(from_trunk("TRUNK_SOURCE_DIR")?).join("static");
    let site = PathBuf::from(from_trunk("TRUNK_STAGING_DIR")?);
    if fs::read_to_string(site.join("app.js"))?.contains(UNSPLIT) {
        split_pages(&site)?;
        loader::adapt(&assets, &site)?;
    }
    finish(&assets, &site, profile)
}

fn split_pages(site: &Path) -> io::Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--package", "cubemate-split", "--"]).arg(site);
    cargo.status()?.success().then_some(()).ok_or_else(|| io::Error::other("splitting failed"))
}

fn finish(assets: &Path, site: &Path, profile: Profile) -> io::Result<()> {
    let script = |name| fs::read_to_string(assets.join("scripts").join(name));
    for (file, styles) in gather_styles(&assets.join("styles"))? {
        let styles = match profile {
            Profile::Development => styles,
            Profile::Release => bare_rules(&styles),
        };
        fs::write(site.join(file), styles)?;
    }
    for worker in files(site)?.iter().filter(|file| file.ends_with("-worker.js")) {
        let bindings = fs::read_to_string(site.join(worker))?;
        fs::write(site.join(worker), bindings + &script("worker-start.js")?)?;
    }

    let editions = editions::all(&assets.with_file_name("src"))?;
    add_to_head(site, &words::publish(&assets.join("locales"), &editions, site)?)?;
    add_to_head(site, &publish_folder(&assets.join("data"), site)?)?;

    let service_worker = match profile {
        Profile::Development => script("service-worker-off.js")?,
        Profile::Release => {
            add_release_tags(site)?;
            script("service-worker.js")?
        }
    };
    let release = release_name(site, &service_worker)?;
    move_code_into(site, &release)?;
    let service_worker = service_worker
        .replace("__RELEASE__", &release)
        .replace(r#"["__FILES__"]"#, &format!("{:?}", files(site)?));
    fs::write(site.join("service-worker.js"), service_worker)
}

/// The files under `folder`, as relative URLs: its own by name, and then each subfolder's.
fn files(folder: &Path) -> io::Result<Vec<String>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(|entry| (entry.path().is_dir(), entry.file_name()));
    let mut found = Vec::new();
    for entry in entries {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            found.extend(files(&entry.path())?.iter().map(|file| format!("{name}/{file}")));
        } else if !name.starts_with('.') {
            // Many hosts refuse hidden files, and one missing file would fail an offline install.
            found.push(name);
        }
    }
    Ok(found)
}

/// One file for the sheets of each subfolder, which only some pages fetch, and one for the rest.
fn gather_styles(folder: &Path) -> io::Result<BTreeMap<String, String>> {
    let mut sheets = files(folder)?;
    sheets.retain(|file| file.ends_with(".css"));
    sheets.sort_by_key(|sheet| FIRST_STYLES.iter().take_while(|first| *first != sheet).count());
    let mut gathered = BTreeMap::<String, String>::new();
    for sheet in sheets {
        let name = sheet.split_once('/').map_or("styles", |(subfolder, _)| subfolder);
        let rules = fs::read_to_string(folder.join(&sheet))?;
        *gathered.entry(format!("{name}.css")).or_default() += &format!("/* {sheet} */\n{rules}\n");
    }
    Ok(gathered)
}

/// Comments and indents are a fifth of the styles' download. No string of ours holds a `/*`.
fn bare_rules(styles: &str) -> String {
    let rules: String = styles.split("*/").filter_map(|part| part.split("/*").next()).collect();
    let lines = rules.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

/// Publishes each file under its name without the ending, and gives the tags.
fn publish_folder(folder: &Path, site: &Path) -> io::Result<String> {
    let publish = |file: &String| {
        let contents = fs::read(folder.join(file))?;
        let name = file.split('.').next().unwrap_or(file);
        // Hosts compress `.txt`, but not always `.tsv` or `.csv`.
        let ending = if str::from_utf8(&contents).is_ok() { "txt" } else { "bin" };
        publish_data(site, name, ending, &contents)
    };
    files(folder)?.iter().map(publish).collect()
}

/// Writes a file of data, and gives the tag by which the page finds it.
fn publish_data(site: &Path, name: &str, ending: &str, contents: &[u8]) -> io::Result<String> {
    // The page checks this hash, and a new toolchain must not change it.
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(contents);
    let file = format!("data/{name}-{:016x}.{ending}", hasher.finish());
    fs::create_dir_all(site.join("data"))?;
    fs::write(site.join(&file), contents)?;
    Ok(format!(r#"<meta name="cubemate-data-{name}" content="{file}">"#))
}

fn add_release_tags(site: &Path) -> io::Result<()> {
    let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#);
    let offline = r#"<meta name="cubemate-service-worker" content="service-worker.js">"#;
    add_to_head(site, &(policy + offline))
}

/// The tags go before the title, and so before all that is loaded, which the policy must precede.
fn add_to_head(site: &Path, tags: &str) -> io::Result<()> {
    let page = fs::read_to_string(site.join("index.html"))?;
    let (before, after) =
        page.split_once("<title>").ok_or_else(|| io::Error::other("index.html has no title"))?;
    fs::write(site.join("index.html"), format!("{before}{tags}<title>{after}"))
}

fn release_name(site: &Path, service_worker: &str) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    service_worker.hash(&mut hasher);
    for file in files(site)? {
        (&file, fs::read(site.join(&file))?).hash(&mut hasher);
    }
    Ok(format!("release-{:016x}", hasher.finish()))
}

/// Moves scripts, styles and wasm into `folder`, and points the page at them there.
fn move_code_into(site: &Path, folder: &str) -> io::Result<()> {
    let is_code = |file: &String| [".css", ".js", ".wasm"].iter().any(|end| file.ends_with(end));
    let mut page = fs::read_to_string(site.join("index.html"))?;
    for file in files(site)?.into_iter().filter(is_code) {
        let moved = site.join(folder).join(&file);
        fs::create_dir_all(moved.parent().unwrap_or(site))?;
        fs::rename(site.join(&file), moved)?;
        page = page.replace(&format!("/{file}\""), &format!("/{folder}/{file}\""));
    }
    fs::write(site.join("index.html"), page)
}

#[cfg(test)]
mod tests;
