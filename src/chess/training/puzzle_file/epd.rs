//! EPD records, whose solution is the operation `bm` (best moves) or `pv` (a whole line).

use super::{Flaw, Puzzle, label, line, position, starts_with_board, write_line};
use crate::chess::{Move, Position};

/// Files often leave out the semicolon before an operation, so these are known wherever they stand.
const OPERATIONS: [&str; 16] = [
    "bm", "pv", "am", "dm", "id", "sm", "pm", "ce", "acd", "acn", "acs", "eco", "hmvc", "fmvn",
    "c0", "c9",
];
const QUOTES: [char; 3] = ['"', '“', '”'];
/// What may stand between the moves of `bm`, besides signs and numbers.
const FILLERS: [&str; 5] = ["or", "e.p.", "ep", "ch", "mate"];

struct Record<'a> {
    fen: String,
    /// Each is its name, and then its operands.
    operations: Vec<Vec<&'a str>>,
}

/// Words, quoted texts with their quotes, and semicolons.
fn tokens(mut rest: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.trim_start().chars().next() {
        rest = rest.trim_start();
        let mut later = rest.char_indices().skip(1);
        let end = if first == ';' {
            Some(1)
        } else if QUOTES.contains(&first) {
            later.find(|(_, c)| QUOTES.contains(c)).map(|(at, c)| at + c.len_utf8())
        } else {
            later
                .find(|&(_, c)| c == ';' || c.is_whitespace() || QUOTES.contains(&c))
                .map(|it| it.0)
        };
        let (token, after) = rest.split_at(end.unwrap_or(rest.len()));
        tokens.push(token);
        rest = after;
    }
    tokens
}

/// The comments `c1` to `c8` look like pawn moves, and are told by the text that follows them.
fn starts_operation(tokens: &[&str]) -> bool {
    match tokens {
        [name, text, ..] if matches!(name.as_bytes(), [b'c', b'1'..=b'8']) => {
            text.starts_with(QUOTES)
        }
        [name, ..] => OPERATIONS.iter().any(|known| known.eq_ignore_ascii_case(name)),
        [] => false,
    }
}

impl<'a> Record<'a> {
    /// Some files number their records, keep the move counters, or lack a field.
    fn new(text: &'a str) -> Self {
        let tokens = tokens(text);
        let is_numbered = tokens.get(1).is_some_and(|second| starts_with_board(second));
        let tokens = &tokens[usize::from(is_numbered)..];
        let is_field = |&place: &usize| match place {
            0..4 => tokens[place] != ";" && !starts_operation(&tokens[place..]),
            _ => tokens[place].parse::<u32>().is_ok(),
        };
        let fields = (0..tokens.len().min(6)).take_while(is_field).count();
        let (mut operations, mut open) = (Vec::new(), Vec::new());
        for (place, &token) in tokens.iter().enumerate().skip(fields) {
            if token == ";" || starts_operation(&tokens[place..]) {
                operations.push(std::mem::take(&mut open));
            }
            if token != ";" {
                open.push(token.trim_matches(QUOTES));
            }
        }
        operations.push(open);
        Self { fen: tokens[..fields].join(" "), operations }
    }

    fn operands(&self, wanted: &str) -> Option<String> {
        self.operations.iter().find_map(|operation| {
            let (name, operands) = operation.split_first()?;
            name.eq_ignore_ascii_case(wanted).then(|| operands.join(" "))
        })
    }
}

pub fn is_record(text: &str) -> bool {
    let record = Record::new(text);
    starts_with_board(&record.fen)
        && ["bm", "pv", "am", "dm", "id"].iter().any(|name| record.operands(name).is_some())
}

/// `None` for an empty line or a comment.
pub fn read(record: &str) -> Option<Result<Puzzle, Flaw>> {
    let record = record.trim();
    let is_comment = record.starts_with(['#', ';', '%']) || record.starts_with("//");
    (!record.is_empty() && !is_comment).then(|| puzzle(&Record::new(record)))
}

fn puzzle(record: &Record) -> Result<Puzzle, Flaw> {
    let operands = |name| record.operands(name).unwrap_or_default();
    let start = position(&record.fen)?;
    let (mut best, mut mate) = (operands("bm"), operands("dm"));
    // Some suites of mates write `bm #2` for `dm 2`.
    if let Some(moves) = best.strip_prefix('#') {
        mate = moves.into();
        best.clear();
    }
    let mut others = best_moves(&start, &best)?;
    let mut moves = line(&start, &operands("pv"))?;
    if moves.is_empty() {
        moves.push(*others.first().ok_or(Flaw::NoOperation)?);
    }
    others.retain(|&other| other != moves[0]);
    let mate = mate.parse::<u8>().map(|moves| format!("mate mateIn{moves}"));
    Ok(Puzzle {
        name: label(&operands("id")),
        fen: start.portable_fen(),
        line: write_line(&start, &moves),
        others: write_line(&start, &others),
        themes: mate.unwrap_or_default(),
        ..Puzzle::default()
    })
}

/// Moves from one position. A check, a glyph or a move number may stand apart from its move.
fn best_moves(start: &Position, text: &str) -> Result<Vec<Move>, Flaw> {
    let is_move = |word: &&str| {
        let is_number = word.ends_with(['.', '…']) && !word.contains(char::is_alphabetic);
        word.contains(char::is_alphanumeric) && !is_number && !FILLERS.contains(word)
    };
    let mut moves = Vec::new();
    for word in text.split([' ', ',']).filter(is_move) {
        match line(start, word)?[..] {
            [played] => moves.push(played),
            _ => return Err(Flaw::NotAMove(label(word))),
        }
    }
    Ok(moves)
}
