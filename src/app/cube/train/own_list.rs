//! Reading a pasted list of algorithms, one a line, named or not.

use std::ops::Range;

use super::deck::{SIZE, Unfit, moves_of, read_algorithm};
use crate::cube::algs::{Stage, state_solved_by};
use crate::cube::{Move, notation};
use crate::text::line_and_column;

const MOST_ALGORITHMS: usize = 1000;
const MOST_BYTES: usize = 200_000;
const MOST_NAME_CHARACTERS: usize = 60;
const SEPARATORS: [&str; 7] = [":", "=", ",", ";", "|", " - ", " – "];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Empty if it has none.
    pub name: String,
    pub text: String,
    pub moves: Vec<Move>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct ListError {
    pub at: Range<usize>,
    fault: Fault,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Unfit(Unfit),
    #[error("these moves leave the cube solved")]
    NoEffect,
    #[error("a set holds at most 1,000 algorithms and 200 KB of text")]
    TooMany,
}

impl ListError {
    pub fn message(&self, list: &str) -> String {
        let (line, column) = line_and_column(list, self.at.start);
        format!("Line {line}, column {column}: {}.", self.fault)
    }
}

pub fn read(list: &str) -> Result<Vec<Entry>, ListError> {
    let place = |part: &str| {
        let start = part.as_ptr().addr() - list.as_ptr().addr();
        start..start + part.len()
    };
    let (mut entries, mut heading) = (Vec::new(), String::new());
    for line in list.split(['\n', '\r']).filter(|line| !tidy(line).is_empty()) {
        let at = place(line);
        if entries.len() == MOST_ALGORITHMS || at.end > MOST_BYTES {
            return Err(ListError { at, fault: Fault::TooMany });
        }
        let (name, text) = split(line);
        let moves = match read_algorithm(text) {
            Ok(moves) if moves.is_empty() => {
                heading = tidy(line);
                continue;
            }
            Ok(moves) => moves,
            Err(_) if entries.is_empty() && is_table_header(line) => continue,
            Err(Unfit::Unreadable(error)) => {
                let at = text.get(error.span()).map_or(at, place);
                return Err(ListError { at, fault: Fault::Unfit(error.into()) });
            }
            Err(unfit) => return Err(ListError { at, fault: Fault::Unfit(unfit) }),
        };
        if state_solved_by(&moves).is_solved() {
            return Err(ListError { at, fault: Fault::NoEffect });
        }
        let (text, remark) = apart_from_words(text, &moves);
        let names = [tidy(name), remark, std::mem::take(&mut heading)];
        let name = names.into_iter().find(|name| !name.is_empty()).unwrap_or_default();
        entries.push(Entry { name, text, moves });
    }
    Ok(entries)
}

fn is_table_header(line: &str) -> bool {
    let is_title = |word: &str| ["alg", "algs", "algorithm", "algorithms"].contains(&word);
    line.to_lowercase().split(|c: char| !c.is_alphanumeric()).any(is_title)
}

/// A name as it is shown: without numbering, quotes or the signs around it.
fn tidy(name: &str) -> String {
    let is_sign = |c: char| c.is_whitespace() || "\u{feff}\"“”:=,;|-–#/*•".contains(c);
    let name = name.trim_matches(is_sign);
    let unnumbered = name.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
    unnumbered.unwrap_or(name).trim_matches(is_sign).chars().take(MOST_NAME_CHARACTERS).collect()
}

/// The name and the rest, where the notation would not know the name for one by itself.
fn split(line: &str) -> (&str, &str) {
    if let Some(cells) = line.trim().split_once('\t') {
        let length = |cell| read_algorithm(cell).map_or(0, |moves| moves.len());
        let is_name_last = cells.0.contains([' ', '[']) && length(cells.0) > length(cells.1).max(2);
        return if is_name_last { (cells.1, cells.0) } else { cells };
    }
    let cuts = SEPARATORS.into_iter().filter_map(|sign| line.split_once(sign));
    let Some((name, rest)) = cuts.min_by_key(|(name, _)| name.len()) else { return ("", line) };
    // `F, R' U' F' …` is the F permutation, and not a move more.
    let named_case = Stage::Pll.cases().iter().find(|case| case.name == tidy(name));
    let is_that_case = named_case
        .is_some_and(|case| read_algorithm(rest).is_ok_and(|moves| case.check(&moves).is_ok()));
    // A slip among moves must stay an error.
    let is_move = |word: &&str| read_algorithm(word).is_ok_and(|moves| moves.len() == 1);
    let is_words = name.split_whitespace().filter(is_move).count() < 2 && !name.contains('[');
    if is_that_case || is_words && read_algorithm(line).is_err() {
        (name, rest)
    } else {
        ("", line)
    }
}

/// An algorithm without its label and comment, so that moves can be written after it.
pub(super) fn without_words(text: &str) -> String {
    apart_from_words(text, &moves_of(text)).0
}

/// The algorithm as it is written, and the label before it or else the comment after it.
fn apart_from_words(text: &str, moves: &[Move]) -> (String, String) {
    let sequence = notation::parse(text, SIZE).unwrap_or_default();
    let places = || (0..moves.len()).filter_map(|index| sequence.source_of(index));
    let (first, last) = (places().map(|at| at.start).min(), places().map(|at| at.end).max());
    let start = text[..first.unwrap_or(0)].trim_end_matches(['(', '[', ' ']).len();
    let tail = &text[last.unwrap_or(text.len())..];
    let end = text.len() - tail.len() + tail.find(['/', '#', '"']).unwrap_or(tail.len());
    let (label, comment) = (tidy(&text[..start]), tidy(&text[end..]));
    let bare = text[start..end].trim().trim_end_matches([',', ';']);
    let is_same = read_algorithm(bare).is_ok_and(|read| read == moves);
    let algorithm = if is_same { bare.into() } else { notation::write(moves, Default::default()) };
    (algorithm, if label.is_empty() { comment } else { label })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SUNE: &str = "(R U R' U) R U2 R'";
    const F_PERM: &str = "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R";

    #[test]
    fn a_name_is_found_however_it_is_written() {
        let forms = [
            "N: A",
            "N = A",
            "N\tA",
            "A\tN",
            "N - A",
            "N,A",
            "N;A",
            "\"N\",\"A\"",
            "A // N",
            "A # N",
            "3. N: A",
            "- N: A",
            "// N\nA",
            "\u{feff}name,algorithm\r\n\r\nN,A\r\n",
        ];
        let mut misread = Vec::new();
        for (name, text) in [("Sune", SUNE), ("My best one", SUNE), ("Рыбка", SUNE), ("F", F_PERM)]
        {
            for form in forms {
                let list = form.replace('A', text).replace('N', name);
                let found = read(&list)
                    .map(|it| Vec::from_iter(it.into_iter().map(|it| (it.name, it.text))));
                if found != Ok(vec![(name.into(), text.into())]) {
                    misread.push((list, found));
                }
            }
        }
        assert!(misread.is_empty(), "{misread:#?}");
    }

    #[test]
    fn a_setup_or_a_commutator_is_no_name() {
        for text in ["U: [R, D]", "[R U R', D]", "[F: [R, U]]", "(R U)3"] {
            let entry = read(text).unwrap().remove(0);
            assert_eq!((&*entry.name, &*entry.text), ("", text));
        }
    }

    #[test]
    fn a_bad_line_is_refused_at_its_place() {
        for (list, message) in [
            ("R U\nMine one: R K", "Line 2, column 13: “K” is not a move."),
            ("R U K, F", "Line 1, column 5: “K” is not a move."),
            ("R U\n\nR R' y", "Line 3, column 1: these moves leave the cube solved."),
            ("(R U)101", "Line 1, column 1: an algorithm has at most 200 moves."),
        ] {
            assert_eq!(read(list).unwrap_err().message(list), message);
        }
        assert_eq!(read(&"R\n".repeat(1001)).unwrap_err().fault, Fault::TooMany);
    }
}
