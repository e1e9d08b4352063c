//! Recognising a text or a file from its first few kilobytes.

use super::Matter::{self, Algorithms, Backup, Facelets, Games, Moves, Position, Puzzles, Times};
use super::tally::Tally;
use super::tokens::{count_times, is_chess_board, words};
use crate::app::route::{Page, Route};
use crate::text::{is_blank, narrowed};

/// No more of a text or a file than this is looked at.
pub const SAMPLE_BYTES: usize = 8192;

const CUBE_SITES: [&str; 4] = ["alg.cubing.net", "alg.garron.us", "cubedb.net", "twizzle.net"];
const CHESS_SITES: [&str; 2] = ["lichess.org", "chess.com"];
const TIME_HEADINGS: [&str; 6] = ["time", "result", "single", "tempo", "기록", "시간"];
const ALGORITHM_HEADINGS: [&str; 2] = ["alg", "공식"];
/// Labels that make named lines the steps of one solve, and not a list of cases.
const STEPS: [&str; 11] = [
    "scramble",
    "solution",
    "inspection",
    "cross",
    "xcross",
    "eoline",
    "lse",
    "centers",
    "centres",
    "croce",
    "크로스",
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guess {
    /// All that it could be, the likeliest first. Empty if it is not recognised.
    pub matters: &'static [Matter],
    /// False if there is too little of it to be sure.
    pub is_plain: bool,
    pub link: Option<Link>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// To a page of Cubemate, on any host.
    Own(Route),
    Foreign,
}

pub(super) fn plainly(matters: &'static [Matter]) -> Guess {
    Guess { matters, is_plain: true, link: None }
}

impl Guess {
    pub fn of_text(text: &str) -> Self {
        let text = text.trim_matches(|c: char| c.is_whitespace() || is_blank(c));
        if let Some(guess) = link(text) {
            return guess;
        }
        let sample = narrowed(&text[..text.floor_char_boundary(SAMPLE_BYTES)]);
        let by_structure = [json, tagged_games, positions, facelets, headed_table];
        match by_structure.iter().find_map(|recognise| recognise(&sample)) {
            Some(matters) => plainly(matters),
            None => by_words(&sample),
        }
    }

    pub fn is_known(&self) -> bool {
        !self.matters.is_empty() || self.link.is_some()
    }
}

type Matters = Option<&'static [Matter]>;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    let cells = line.split([',', ';', '\t', '|']).map(|cell| cell.trim_matches([' ', '"']));
    cells.filter(|cell| !cell.is_empty())
}

fn link(text: &str) -> Option<Guess> {
    let url = text.trim_matches(['<', '>', '"', '“', '”']);
    let address = url.split('?').next()?;
    if url.contains(['\n', '\r']) || address.contains(' ') && !address.starts_with("http") {
        return None;
    }
    if let Some(route) = address.find("#/").and_then(|at| url[at..].parse::<Route>().ok()) {
        let matters: &[Matter] = match route.page {
            Page::Start => return None,
            Page::Replay if route.has_content() => &[Moves],
            Page::Solve if route.get("facelets").is_some() => &[Facelets],
            Page::Chess if route.has_content() => &[Games],
            _ => &[],
        };
        return Some(Guess { link: Some(Link::Own(route)), ..plainly(matters) });
    }
    let (has_scheme, rest) = address.split_once("://").map_or((false, address), |it| (true, it.1));
    let host = rest.split('/').next()?.to_ascii_lowercase();
    let is_on =
        |site: &&str| host.strip_suffix(site).is_some_and(|it| it.is_empty() || it.ends_with('.'));
    let has_game = ["?fen=", "&fen=", "?pgn=", "&pgn="].iter().any(|name| url.contains(name));
    let matters: &[Matter] = if CUBE_SITES.iter().any(is_on) {
        &[Moves]
    } else if has_scheme && has_game || rest.contains('/') && CHESS_SITES.iter().any(is_on) {
        &[Games]
    } else {
        return None;
    };
    Some(Guess { link: Some(Link::Foreign), ..plainly(matters) })
}

fn json(text: &str) -> Matters {
    if !text.strip_prefix('{')?.trim_start().starts_with('"') {
        return None;
    }
    if text.contains("\"cubemate-backup\"") {
        return Some(&[Backup]);
    }
    let of_timers = ["\"session", "\"solves\"", "\"properties\""];
    of_timers.iter().any(|field| text.contains(field)).then_some(&[Times])
}

fn tagged_games(text: &str) -> Matters {
    let is_tag = |line: &str| {
        let Some((name, value)) = line.strip_prefix('[').and_then(|it| it.split_once(['"', '“']))
        else {
            return false;
        };
        let name = name.trim();
        name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic()) && value.contains(']')
    };
    if !lines(text).any(is_tag) {
        return None;
    }
    Some(match (text.contains("[FEN"), text.contains("[Themes") || text.contains("[PuzzleId")) {
        (true, true) => &[Puzzles, Games],
        (true, false) => &[Games, Puzzles],
        (false, _) => &[Games],
    })
}

/// A FEN, a FEN and its moves, a list of FENs or EPD records, or a table of puzzles.
fn positions(text: &str) -> Matters {
    let has_board = |cell: &&str| cell.split(is_blank).any(is_chess_board);
    let line = lines(text).find(|line| cells(line).any(|cell| has_board(&cell)))?;
    let fields = cells(line).find(has_board)?.split_whitespace().count();
    let is_alone = lines(text).filter(|line| !crate::text::is_fence(line)).count() == 1;
    Some(if line.contains(" bm ") || line.contains(" pv ") {
        if is_alone { &[Position, Puzzles] } else { &[Puzzles, Games] }
    } else if fields <= 6 && cells(line).count() > 1 {
        &[Puzzles, Games]
    } else if fields <= 6 && is_alone {
        &[Position]
    } else {
        &[Games]
    })
}

fn facelets(text: &str) -> Matters {
    const LETTERS: &[u8; 10] = b"URFDLBWYOG";
    let (mut counts, mut blanks, mut others) = ([0; LETTERS.len()], 0, 0);
    for byte in words(text).flat_map(str::bytes).filter(|byte| !byte.is_ascii_whitespace()) {
        match LETTERS.iter().position(|&letter| letter == byte.to_ascii_uppercase()) {
            Some(index) => counts[index] += 1,
            None if byte == b'-' => blanks += 1,
            None => others += 1,
        }
    }
    let letters: usize = counts.iter().sum();
    let stickers = letters + blanks;
    let is_whole = (2..=7).any(|size| stickers == 6 * size * size);
    if others == 0 && is_whole && letters > 0 && counts.iter().all(|count| 6 * count <= stickers) {
        return Some(&[Facelets]);
    }
    // With a slip in them they could be plain turns too, but a scramble has primes and numbers.
    let is_run_together = text.split_whitespace().any(|word| word.len() >= 9);
    let is_near = is_run_together && (20..=300).contains(&letters) && 20 * others <= letters;
    is_near.then_some(&[Facelets, Moves])
}

fn headed_table(text: &str) -> Matters {
    lines(text).nth(1)?;
    let is_header = |line: &&str| cells(line).count() > 1 && count_times(line) == 0;
    lines(text).take(5).filter(is_header).find_map(|line| -> Matters {
        let line = line.to_ascii_lowercase();
        let has = |headings: &[&str]| {
            let mut short = cells(&line).filter(|cell| cell.split(' ').count() <= 3);
            short.any(|cell| headings.iter().any(|heading| cell.starts_with(heading)))
        };
        if has(&TIME_HEADINGS) && (line.contains("scramble") || !has(&ALGORITHM_HEADINGS)) {
            let has_figures = text.bytes().filter(u8::is_ascii_digit).count() >= 3;
            return has_figures.then_some(&[Times]);
        }
        (has(&ALGORITHM_HEADINGS) && Tally::of(text).sequences > 0).then_some(&[Algorithms])
    })
}

fn by_words(text: &str) -> Guess {
    let tally = Tally::of(text);
    let Tally { cube_moves, chess_moves, either_moves, other_words, times, sequences, .. } = tally;
    let is_mostly_moves = tally.moves() > 0 && tally.moves() >= other_words;
    let is_from_timer = text.contains("csTimer") && times > 0;
    let (matters, evidence): (&[Matter], usize) = if is_mostly_moves && chess_moves > cube_moves {
        (&[Games], chess_moves + either_moves)
    } else if is_from_timer || times > 0 && 2 * tally.lines_with_time > tally.lines {
        match (sequences, tally.lines) {
            (1, 1) => (&[Moves, Times], cube_moves),
            (1, _) => (&[Times, Moves], cube_moves),
            _ => (&[Times], times),
        }
    } else if is_mostly_moves && cube_moves > 0 {
        (sequence_or_list(text, &tally), cube_moves + either_moves)
    } else if is_mostly_moves {
        let has_small_letters = text.contains(['b', 'd', 'e', 'f']);
        (if has_small_letters { &[Games, Moves] } else { &[Moves, Games] }, either_moves)
    } else if other_words == 0 && tally.numbers > 0 {
        (bare_numbers(text), 0)
    } else {
        (&[], 0)
    };
    Guess { matters, is_plain: evidence >= 2, link: None }
}

fn sequence_or_list(text: &str, tally: &Tally) -> &'static [Matter] {
    let is_step = |word: &str| STEPS.iter().any(|step| word.eq_ignore_ascii_case(step));
    let is_one_solve = lines(text).any(|line| words(line).take(2).any(is_step));
    if is_one_solve || tally.named_sequences < 2 || 2 * tally.named_sequences <= tally.sequences {
        &[Moves, Algorithms]
    } else if tally.rows >= 2 {
        &[Algorithms]
    } else {
        &[Algorithms, Moves]
    }
}

/// The cube's codes, chess moves in ICCF numbers, or times in whole units.
fn bare_numbers(text: &str) -> &'static [Matter] {
    let numbers = || lines(text).flat_map(words);
    let is_two_squares = |word: &str| word.len() == 4 && !word.contains(['0', '9']);
    if !numbers().all(|word| word.bytes().all(|byte| byte.is_ascii_digit())) {
        &[]
    } else if numbers().all(|word| word.parse::<u8>().is_ok_and(|code| code < 128)) {
        &[Moves, Times]
    } else if numbers().all(|word| word.len() <= 2 || is_two_squares(word)) {
        &[Games, Times]
    } else if numbers().count() >= 3 {
        &[Times]
    } else {
        &[]
    }
}
