//! EPD records, whose solution is the operation `bm` (best moves) or `pv` (a whole line).

use super::{Puzzle, label, line, one_move, position, starts_with_board, write_line};

/// The FEN, and each operation's name and operands. Some files keep the move counters.
fn parts(record: &str) -> (String, Vec<(String, String)>) {
    let mut is_quoted = false;
    let mut pieces = record.split(|c| {
        is_quoted ^= c == '"';
        c == ';' && !is_quoted
    });
    let words: Vec<&str> = pieces.next().unwrap_or_default().split_whitespace().collect();
    let counters = words.iter().skip(4).take(2).take_while(|it| it.parse::<u32>().is_ok()).count();
    let (fen, first) = words.split_at(words.len().min(4 + counters));
    let first = first.join(" ");
    let operation = |text: &str| {
        let (name, operands) = text.trim().split_once(char::is_whitespace)?;
        Some((name.to_lowercase(), operands.trim().trim_matches('"').into()))
    };
    (fen.join(" "), [&*first].into_iter().chain(pieces).filter_map(operation).collect())
}

pub fn is_record(text: &str) -> bool {
    let is_known = |(name, _): &(String, String)| ["bm", "pv", "am", "dm", "id"].contains(&&**name);
    starts_with_board(text.trim_start()) && parts(text).1.iter().any(is_known)
}

/// `None` for an empty line or a comment.
pub fn read(record: &str) -> Option<Result<Puzzle, String>> {
    let record = record.trim();
    (!record.is_empty() && !record.starts_with(['#', ';', '%'])).then(|| puzzle(record))
}

fn puzzle(record: &str) -> Result<Puzzle, String> {
    let (fen, operations) = parts(record);
    let operands = |name| operations.iter().find(|it| it.0 == name).map_or("", |it| &*it.1);
    let start = position(&fen)?;
    // Some suites of mates write `bm #2` for `dm 2`.
    let (best, mate) = operands("bm")
        .strip_prefix('#')
        .map_or((operands("bm"), operands("dm")), |mate| ("", mate));
    let best = best.split([' ', ',']).filter(|word| !word.is_empty());
    let mut others = best.map(|word| one_move(&start, word)).collect::<Result<Vec<_>, _>>()?;
    let mut moves = line(&start, operands("pv"))?;
    if moves.is_empty() {
        moves.push(*others.first().ok_or("the record has no solution, which is bm or pv")?);
    }
    others.retain(|&other| other != moves[0]);
    let mate = mate.parse::<u8>().map(|moves| format!("mate mateIn{moves}"));
    Ok(Puzzle {
        name: label(operands("id")),
        fen: start.portable_fen(),
        line: write_line(&start, &moves),
        others: write_line(&start, &others),
        themes: mate.unwrap_or_default(),
        ..Puzzle::default()
    })
}
