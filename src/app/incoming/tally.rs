//! Counts of what the lines of a text hold, from which moves, lists and times are told apart.

use super::tokens::{Token, classify, count_times, words};

#[derive(Default)]
pub struct Tally {
    pub cube_moves: usize,
    pub chess_moves: usize,
    pub either_moves: usize,
    pub numbers: usize,
    /// Those among moves, as opposed to names and headings.
    pub other_words: usize,
    pub times: usize,
    /// Lines that are not empty without their comments.
    pub lines: usize,
    pub lines_with_time: usize,
    /// Lines with several cube moves, and those of them that follow a name.
    pub sequences: usize,
    pub named_sequences: usize,
    /// Those whose name is in a column of its own.
    pub rows: usize,
}

impl Tally {
    pub fn of(text: &str) -> Self {
        let mut tally = Self::default();
        let mut heading = 0;
        for line in without_comments(text).split(['\n', '\r']) {
            if words(line).next().is_some() {
                heading = tally.add_line(line.trim(), heading);
            }
        }
        tally
    }

    /// `heading` is the number of words in the line above, if it had nothing else. This gives the
    /// same for the next line.
    fn add_line(&mut self, line: &str, heading: usize) -> usize {
        let (mut moves, mut name, mut others) = (0, 0, 0);
        for token in words(line).map(classify) {
            match token {
                Token::CubeMove => self.cube_moves += 1,
                Token::ChessMove => self.chess_moves += 1,
                Token::EitherMove => self.either_moves += 1,
                Token::Number => self.numbers += 1,
                Token::Other => others += 1,
            }
            if matches!(token, Token::CubeMove | Token::EitherMove) {
                moves += 1;
            }
            if moves < 2 {
                name = others;
            }
        }
        self.lines += 1;
        self.other_words += others;
        let times = count_times(line);
        let is_sequence = moves >= 3 && moves > others;
        let starts_with_word = line.starts_with(char::is_alphabetic) && !line.starts_with("DNF");
        // A sheet may give a time beside each algorithm, and a receipt a price beside each thing.
        if times > 0 && !(is_sequence && starts_with_word) && (is_sequence || others <= 3 * times) {
            self.times += times;
            self.lines_with_time += 1;
        }
        if is_sequence {
            self.sequences += 1;
            self.other_words -= name + heading;
            if name > 0 || heading > 0 || starts_with_code(line) {
                self.named_sequences += 1;
            }
            if name > 0 && line.contains(['\t', '|']) {
                self.rows += 1;
            }
        }
        if !is_sequence && moves <= 2 && others <= 4 { others } else { 0 }
    }

    pub fn moves(&self) -> usize {
        self.cube_moves + self.chess_moves + self.either_moves
    }
}

/// A name of a blindfold sheet, such as `BD:` or `UBL RDF:`, whose letters could be moves.
fn starts_with_code(line: &str) -> bool {
    line.split_once([':', '\t']).is_some_and(|(code, _)| {
        let is_letters =
            |word: &str| word.len() > 1 && word.bytes().all(|it| it.is_ascii_uppercase());
        code.split(' ').all(is_letters) && !code.starts_with('G')
    })
}

/// Takes out the comments of both notations. A line that starts with `#` or `%` is one too.
fn without_comments(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let is_after_gap = kept.is_empty() || kept.ends_with([' ', '\n', '\r']);
        let end = match first {
            '{' => rest.find('}').map(|at| at + 1),
            '/' if rest.starts_with("/*") => rest.find("*/").map(|at| at + 2),
            '/' if rest.starts_with("//") => rest.find(['\n', '\r']),
            '#' | '%' if is_after_gap => rest.find(['\n', '\r']),
            _ => {
                kept.push(first);
                rest = &rest[first.len_utf8()..];
                continue;
            }
        };
        kept.push(' ');
        rest = &rest[end.unwrap_or(rest.len())..];
    }
    kept
}
