//! Checks that every catalogue has every message that the source uses, with the right arguments,
//! and no other. Run it in the repository's root; its tests run it too.

mod catalogue;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use catalogue::Catalogue;
use source::Use;

/// The language from which the others are translated.
const ORIGINAL: &str = "en";
/// Files that name the messages of `boot.ftl`, without the prefix.
const BOOT_FILES: [&str; 3] = ["index.html", "static/scripts/boot.js", "tools/site/src/words.rs"];

fn main() -> io::Result<ExitCode> {
    let faults = check_repository(Path::new("."))?;
    faults.iter().for_each(|fault| println!("{fault}"));
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check_repository(root: &Path) -> io::Result<Vec<String>> {
    let mut catalogues = BTreeMap::<String, Catalogue>::new();
    for (path, text) in files(&root.join("static/locales"), "ftl")? {
        let (language, file) = path.split_once('/').unwrap_or_default();
        catalogues.entry(language.into()).or_default().add(file, &text);
    }
    let mut uses = Vec::new();
    for (path, text) in files(&root.join("src"), "rs")? {
        uses.extend(source::uses(&path, &text)?);
    }
    for file in BOOT_FILES {
        uses.extend(source::boot_uses(file, &fs::read_to_string(root.join(file))?));
    }
    Ok(check(&catalogues, &uses))
}

/// The path within `folder` and the text of each file with this ending.
fn files(folder: &Path, ending: &str) -> io::Result<Vec<(String, String)>> {
    let mut found = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|it| it == ending) {
            let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
            found.push((name.replace('\\', "/"), fs::read_to_string(&path)?));
        }
    }
    Ok(found)
}

fn check(catalogues: &BTreeMap<String, Catalogue>, uses: &[Use]) -> Vec<String> {
    let Some(original) = catalogues.get(ORIGINAL) else {
        return vec![format!("there is no catalogue for {ORIGINAL}")];
    };
    let mut faults = Vec::new();
    for (language, catalogue) in catalogues {
        let found = catalogue.faults().into_iter().chain(compare(original, catalogue));
        faults.extend(found.map(|fault| format!("{language}: {fault}")));
    }
    faults.extend(uses.iter().flat_map(|used| check_use(catalogues, used)));

    let referred = original.messages.values().flat_map(|message| &message.references);
    let used: BTreeSet<_> = uses.iter().map(|used| &used.id).chain(referred).collect();
    let unused = original.ids().filter(|id| !used.contains(id));
    faults.extend(unused.map(|id| format!("{ORIGINAL}: {id} is never used")));
    faults
}

fn compare(original: &Catalogue, translation: &Catalogue) -> Vec<String> {
    let mut faults = Vec::new();
    for id in original.ids() {
        if !translation.messages.contains_key(id) {
            faults.push(format!("{id} is missing"));
            continue;
        }
        let kept = translation.arguments(id);
        let lost = original.messages[id].shown.iter().filter(|name| !kept.contains(*name));
        faults.extend(lost.map(|name| format!("{id} leaves out ${name}")));
    }
    let extra = translation.ids().filter(|id| !original.messages.contains_key(*id));
    faults.extend(extra.map(|id| format!("{id} is not in {ORIGINAL}")));
    faults
}

/// An argument may serve only one language, such as a gender to agree with.
fn check_use(catalogues: &BTreeMap<String, Catalogue>, used: &Use) -> Vec<String> {
    let Use { file, id, arguments } = used;
    if !catalogues[ORIGINAL].messages.contains_key(id) {
        return vec![format!("{file}: there is no message {id}")];
    }
    let needed: BTreeSet<_> = catalogues.values().flat_map(|it| it.arguments(id)).collect();
    let missing = needed.difference(arguments).map(|name| format!("{file}: {id} needs ${name}"));
    let idle = arguments.difference(&needed).map(|name| format!("{file}: {id} has no ${name}"));
    missing.chain(idle).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_catalogue_is_complete() {
        assert_eq!(check_repository(Path::new("../..")).unwrap(), Vec::<String>::new());
    }

    fn faults(english: &str, italian: &str, code: &str) -> Vec<String> {
        let catalogues = [("en", english), ("it", italian)].map(|(language, text)| {
            let mut catalogue = Catalogue::default();
            catalogue.add("a.ftl", text);
            (language.to_owned(), catalogue)
        });
        check(&catalogues.into(), &source::uses("a.rs", code).unwrap())
    }

    #[test]
    fn an_argument_may_be_nested_or_serve_one_language() {
        let italian = "a-x = { $side ->\n *[white] { $n } { -pezzo }\n }\n-pezzo = re";
        let code = r#"html! { <p>{t!("a-x", n = f(1, 2), side)}</p> }"#;
        assert_eq!(faults("a-x = { $n }", italian, code), Vec::<String>::new());
    }

    #[test]
    fn each_kind_of_fault_is_found() {
        let (plain, counted) = (r#"t!("a-x")"#, r#"t!("a-x", n)"#);
        for (english, italian, code, fault) in [
            ("a-x = x", "", plain, "it: a-x is missing"),
            ("a-x = x", "a-x = x\na-y = y", plain, "it: a-y is not in en"),
            ("a-x = x", "a-x = x\na-x = y", plain, "it: a-x is there twice"),
            ("a-x = x", "a-x = { -re }", plain, "it: a-x refers to -re, which is missing"),
            ("a-x = { $n }", "a-x = x", counted, "it: a-x leaves out $n"),
            ("a-x = x", "a-x = { $n }", plain, "a.rs: a-x needs $n"),
            ("a-x = x", "a-x = x", counted, "a.rs: a-x has no $n"),
            ("a-x = x", "a-x = x", "", "en: a-x is never used"),
            ("", "", plain, "a.rs: there is no message a-x"),
            ("", "a-x = {", "", "it: a.ftl cannot be read at “a-x = {”"),
        ] {
            assert_eq!(faults(english, italian, code), [fault]);
        }
    }
}
