//! What one word looks like. These only glance at it: the pages' readers decide what it means.

use crate::text::{is_blank, is_dash};

const PRIMES: &str = "'’‘′`´ʼ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    CubeMove,
    ChessMove,
    /// Such as `F2` or `d3`.
    EitherMove,
    Number,
    Other,
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| is_blank(c) || ",;:.…()[]<>\"“”*/|=•".contains(c);
    line.split(is_gap).filter(|word| !word.is_empty())
}

pub fn classify(word: &str) -> Token {
    if !word.contains(|c: char| c.is_alphabetic()) {
        return if word.starts_with("0-0") { Token::ChessMove } else { Token::Number };
    }
    match (is_cube_moves(word), is_chess_move(word)) {
        // Nobody turns a wide layer four times.
        (true, true)
            if word.contains(char::is_lowercase) && word.contains(|c| c > '3' && c < '9') =>
        {
            Token::ChessMove
        }
        (true, true) => Token::EitherMove,
        (true, false) => Token::CubeMove,
        (false, true) => Token::ChessMove,
        (false, false) => Token::Other,
    }
}

/// One move, or several that are run together.
fn is_cube_moves(word: &str) -> bool {
    let word = word.split('@').next().unwrap_or(word);
    if matches!(word, "GR" | "GL" | "GU" | "GD") {
        return true;
    }
    let (mut capitals, mut small, mut has_mark, mut previous) = (0, 0, false, ' ');
    for c in word.chars() {
        match c {
            'R' | 'L' | 'U' | 'D' | 'F' | 'B' | 'M' | 'E' | 'S' | 'X' | 'Y' | 'Z' => capitals += 1,
            'w' | 'i' if previous.is_alphabetic() => {}
            'r' | 'l' | 'u' | 'd' | 'f' | 'b' | 'm' | 'e' | 's' | 'x' | 'y' | 'z' => small += 1,
            _ if c.is_numeric() || c == '⁻' || PRIMES.contains(c) => has_mark = true,
            _ if is_dash(c) && previous.is_numeric() => {}
            _ => return false,
        }
        previous = c;
    }
    // "Red" and "sexy" are words.
    capitals + small == 1 || small == 0 && capitals > 0 || has_mark && capitals + small > 0
}

fn is_chess_move(word: &str) -> bool {
    let word = word.trim_end_matches(['+', '#', '!', '?']);
    if matches!(word, "O-O" | "O-O-O" | "o-o" | "o-o-o") {
        return true;
    }
    let is_file = |c: char| matches!(c.to_ascii_lowercase(), 'a'..='h');
    let is_rank = |c: char| matches!(c, '1'..='8');
    let word = word.strip_suffix(['Q', 'R', 'B', 'N', 'q', 'r', 'b', 'n']).unwrap_or(word);
    let Some(before) = word.strip_suffix(is_rank).and_then(|it| it.strip_suffix(is_file)) else {
        return false;
    };
    let before = before.strip_suffix(|c| matches!(c, 'x' | '×') || is_dash(c)).unwrap_or(before);
    let before = before.strip_suffix(is_rank).unwrap_or(before);
    let piece = before.strip_suffix(is_file).unwrap_or(before);
    // Any language's letter for a piece, or a figurine. Only the Russian king has two.
    piece == "Кр" || piece.chars().count() <= 1 && !piece.contains(char::is_numeric)
}

/// The ranks of a FEN. One with a slip in it counts, so that the board can name the slip.
pub fn is_chess_board(word: &str) -> bool {
    let is_part = |byte| b"/pnbrqkPNBRQK123456789".contains(&byte);
    let parts = word.bytes().filter(|&byte| is_part(byte)).count();
    word.matches('/').count() >= 6 && word.len() >= 13 && parts + 2 >= word.len()
}

/// How many words are written as solve times: `9.87`, `1:02.345`, `9,87` or `DNF`.
pub fn count_times(line: &str) -> usize {
    let is_time = |word: &str, point: char| {
        let word = word.trim_end_matches(['+', 's', ',']);
        word.split_once(point).is_some_and(|(whole, fraction)| {
            (2..=3).contains(&fraction.len())
                && whole.ends_with(|c: char| c.is_ascii_digit())
                && whole.bytes().all(|byte| byte.is_ascii_digit() || byte == b':')
                && fraction.bytes().all(|byte| byte.is_ascii_digit())
        })
    };
    let cells = line.split(|c| is_blank(c) || ";|\"()[]=".contains(c));
    let count_in = |cell: &str| {
        let is_result = |word: &&str| *word == "DNF" || is_time(word, '.');
        cell.split([',', '+']).filter(is_result).count().max(is_time(cell, ',').into())
    };
    cells.map(count_in).sum()
}
