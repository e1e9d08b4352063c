//! One algorithm a line, and the name that may stand before it.

use super::cells::is_blank;
use super::{Choices, Reader};
use crate::cube::algs::{Stage, Unfit, moves_of, read_algorithm, state_solved_by};
use crate::cube::{Move, Size, notation};

const MOST_NAME_CHARACTERS: usize = 60;
const SEPARATORS: [&str; 7] = [":", "=", ",", ";", "|", " - ", " – "];
const PRIMES: [char; 5] = ['\'', '’', '′', '‘', '`'];

/// What stands before a line's first separator.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Name,
    /// `BD` or `UBL RDF`, which can be played, but are not how moves are written.
    LikelyName,
    /// `U`, which is a setup unless other lines have a name there.
    LikelyMoves,
}

struct Cut<'a> {
    opening: Opening,
    name: &'a str,
    separator: &'static str,
    rest: &'a str,
}

pub(super) fn read_all(lines: &[&str], choices: Choices, reader: &mut Reader) {
    let lines: Vec<(&str, Option<Cut>)> =
        lines.iter().filter(|line| !tidy(line).is_empty()).map(|line| (*line, cut(line))).collect();
    let cuts = || lines.iter().filter_map(|(_, cut)| cut.as_ref());
    let naming = SEPARATORS.map(|separator| {
        let is_named =
            |cut: &Cut| cut.separator == separator && cut.opening != Opening::LikelyMoves;
        cuts().any(is_named).then_some(separator)
    });
    let mut heading = String::new();
    for (line, cut) in &lines {
        let named = cut.as_ref().filter(|cut| {
            let is_judged = choices.has_names.unwrap_or(naming.contains(&Some(cut.separator)));
            if cut.opening != Opening::Name {
                reader.list.has_names.get_or_insert(is_judged);
            }
            cut.opening == Opening::Name || is_judged
        });
        let (name, text) = named.map_or(("", *line), |cut| (cut.name, cut.rest));
        if is_heading(text) {
            heading = tidy(line);
            continue;
        }
        reader.add(tidy(name), text, std::mem::take(&mut heading));
    }
}

/// A comment, a title, or a name with its algorithm on the next line.
fn is_heading(text: &str) -> bool {
    let is_word = |word: &str| {
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        letters > 2 && !word.contains(PRIMES) && word.chars().any(|c| !c.is_ascii_uppercase())
    };
    match read_algorithm(text) {
        Ok(moves) => moves.is_empty(),
        // A slip among moves must stay an error.
        Err(_) => count_of_moves(text) == 0 && !text.contains('[') && words(text).any(is_word),
    }
}

fn cut(line: &str) -> Option<Cut<'_>> {
    let cuts = SEPARATORS.into_iter().filter_map(|sign| Some((line.split_once(sign)?, sign)));
    let ((name, rest), separator) = cuts.min_by_key(|((name, _), _)| name.len())?;
    // An address, a comment and a grid command such as `R:0` have no name before their signs.
    let is_grid_command =
        separator == ":" && name.trim().len() == 1 && rest.starts_with(char::is_numeric);
    if name.contains(['[', '#']) || name.contains("//") || rest.starts_with("//") || is_grid_command
    {
        return None;
    }
    let plain = tidy(name);
    let is_playable = read_algorithm(&plain).is_ok_and(|moves| !moves.is_empty());
    let is_code =
        |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic) && !is_move(word);
    let opening = match count_of_moves(&plain) {
        _ if is_name_of(&plain, rest) => Opening::Name,
        _ if plain.is_empty() => return None,
        0 | 1 if !is_playable => Opening::Name,
        _ if !is_playable || plain.contains(PRIMES) => return None,
        _ if words(&plain).all(is_code) => Opening::LikelyName,
        // In `R, U, F` the commas only part the moves.
        _ if separator == "," && !looks_like_algorithm(rest.split(',').next()?) => return None,
        0 | 1 if read_algorithm(line).is_err() || separator != ":" => Opening::Name,
        _ if separator == ":" && read_algorithm(line).is_ok() => Opening::LikelyMoves,
        _ => return None,
    };
    Some(Cut { opening, name, separator, rest })
}

/// `F, R' U' F' …` is the F permutation, and not a move more.
pub fn is_name_of(name: &str, algorithm: &str) -> bool {
    let named = Stage::Pll.cases().iter().find(|case| case.name == name);
    named.is_some_and(|case| case.check(&moves_of(algorithm)).is_ok())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "()[],:/\"".contains(c)).filter(|it| !is_blank(it))
}

/// `RW` and `DI` are pairs of letters before they are `Rw` and `D'`.
fn is_move(word: &str) -> bool {
    word.chars().filter(char::is_ascii_uppercase).count() < 2
        && word.contains(char::is_alphabetic)
        && read_algorithm(word).is_ok_and(|moves| moves.len() == 1)
}

/// How many of the words are moves.
pub fn count_of_moves(text: &str) -> usize {
    words(text).filter(|word| is_move(word)).count()
}

/// Whether a cell is meant as moves, even if it has a slip. Names such as `F` and `BD` are not.
pub fn looks_like_algorithm(cell: &str) -> bool {
    let (moves, all) = (count_of_moves(cell), words(cell).count());
    let is_playable = || read_algorithm(cell).is_ok_and(|moves| !moves.is_empty());
    moves > 1 && 2 * moves > all
        || (moves > 1 || cell.contains(PRIMES) || cell.contains(['[', ':'])) && is_playable()
}

/// Blindfold sheets leave the brackets out. It is meant so if it cycles three pieces.
pub fn is_commutator_without_brackets(first: &str, second: &str) -> bool {
    let is_cycle = |moves: Vec<Move>| (2..=3).contains(&state_solved_by(&moves).pieces_off());
    count_of_moves(first) > 0 && read_algorithm(&format!("[{first}, {second}]")).is_ok_and(is_cycle)
}

/// The moves of `text`, how they are shown, and the label or comment beside them.
pub fn algorithm(text: &str) -> Result<(Vec<Move>, String, String), Unfit> {
    let moves = read_algorithm(text)?;
    let (written, remark) = apart_from_words(text, &moves);
    match written.split_once(',').filter(|_| !written.contains(['[', ':'])) {
        Some((first, second)) if is_commutator_without_brackets(first, second) => {
            let written = format!("[{written}]");
            Ok((moves_of(&written), written, remark))
        }
        _ => Ok((moves, written, remark)),
    }
}

/// A name as it is shown: without numbering, quotes or the signs around it.
pub fn tidy(name: &str) -> String {
    let is_sign = |c: char| c.is_whitespace() || "\u{feff}\"“”:=,;|-–#/*•".contains(c);
    let name = name.trim_matches(is_sign);
    let unnumbered = name.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
    unnumbered.unwrap_or(name).trim_matches(is_sign).chars().take(MOST_NAME_CHARACTERS).collect()
}

/// An algorithm without its label and comment, so that moves can be written after it.
pub fn without_words(text: &str) -> String {
    apart_from_words(text, &moves_of(text)).0
}

/// The algorithm as it is written, and the label before it or else the comment after it.
fn apart_from_words(text: &str, moves: &[Move]) -> (String, String) {
    let sequence = notation::parse(text, Size::THREE).unwrap_or_default();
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
