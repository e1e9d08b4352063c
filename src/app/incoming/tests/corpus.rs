//! Recognition of files and texts as people have them.
//!
//! The rules were written beside the first, third, fifth … case of each source. The others are held out.

use std::fs;
use std::path::PathBuf;

use super::*;

/// Texts, in the field of that name, and the page that they are for.
const TEXTS: [(&str, &str, Page); 6] = [
    ("chess/typed.jsonl", "text", Page::Chess),
    ("chess/reported.jsonl", "text", Page::Chess),
    ("cube/sequences.jsonl", "moves", Page::Replay),
    ("cube/reported.jsonl", "moves", Page::Replay),
    ("cube/lists.jsonl", "text", Page::Train),
    ("cube/timer/reported.jsonl", "text", Page::Timer),
];

const FOLDERS: [(&str, &[&str], Page); 5] = [
    ("chess/pgn", &["pgn"], Page::Chess),
    ("chess/puzzles", &["csv"], Page::ChessTrain),
    ("cube/timer", &["txt", "csv"], Page::Timer),
    ("cube/smart", &["csv"], Page::Timer),
    ("cube/scan", &["jpg"], Page::Solve),
];

struct Case {
    name: String,
    bytes: Vec<u8>,
    page: Page,
    is_held_out: bool,
}

fn cases() -> Vec<Case> {
    let root = PathBuf::from(std::env::var("CUBEMATE_CORPUS").unwrap_or("../shared/corpus".into()));
    let mut cases = Vec::new();
    for (source, field, page) in TEXTS {
        for (index, line) in fs::read_to_string(root.join(source)).unwrap().lines().enumerate() {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            let text = case[field].as_str().unwrap();
            if case.get("error").is_none() && !text.trim().is_empty() {
                let name = format!("{source} {}", case["id"]);
                cases.push(Case { name, bytes: text.into(), page, is_held_out: index % 2 == 1 });
            }
        }
    }
    for (folder, endings, page) in FOLDERS {
        let entries = fs::read_dir(root.join(folder)).unwrap();
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| endings.iter().any(|ending| path.extension().unwrap() == *ending));
        paths.sort();
        for (index, path) in paths.iter().enumerate() {
            let (name, bytes) = (path.display().to_string(), fs::read(path).unwrap());
            cases.push(Case { name, bytes, page, is_held_out: index % 2 == 1 });
        }
    }
    cases
}

/// `None` if it is refused.
fn page_reached(case: &Case, from: Page) -> Option<Page> {
    match &route_files(vec![file("file", &case.bytes)], from).0[0] {
        Step::Deliver(page, _) => Some(*page),
        Step::Follow(route) => Some(route.page),
        Step::Refuse(_) => None,
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_files_and_texts_reach_their_page_and_are_never_taken_from_it() {
    let cases = cases();
    for is_held_out in [false, true] {
        let half: Vec<_> = cases.iter().filter(|case| case.is_held_out == is_held_out).collect();
        let astray = |from: fn(&Case) -> Page| -> Vec<_> {
            let reached = half.iter().map(|case| (case, page_reached(case, from(case))));
            let wrong = reached.filter(|(case, page)| *page != Some(case.page));
            wrong.map(|(case, page)| format!("{}: {page:?}", case.name)).collect()
        };
        let (missed, taken_away) = (astray(|_| Page::Start), astray(|case| case.page));
        println!("held out: {is_held_out}, cases: {}", half.len());
        println!("missed from the start page: {missed:#?}\ntaken from their page: {taken_away:#?}");
        assert!(20 * missed.len() <= half.len() && taken_away.is_empty());
    }
}
