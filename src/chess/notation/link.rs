//! Links that carry a position or moves: our own, and those to lichess's and chess.com's boards.

use std::ops::Range;

use super::read::read_unlocated;
use super::{ReadError, Reading};
use crate::chess::Position;

const NOTHING_INSIDE: &str =
    "this link holds no moves; download the game from that site as PGN, and open that";

/// The length of the link that `text` starts with.
pub fn length(text: &str) -> Option<usize> {
    let is_link = text.starts_with("https://") || text.starts_with("http://");
    is_link.then(|| text.bytes().take_while(|byte| !byte.is_ascii_whitespace()).count())
}

/// `None` unless `source`, which stands at `at`, is one link.
pub fn read(source: &str, at: Range<usize>) -> Option<Reading> {
    if length(source)? < source.len() {
        return None;
    }
    let (path, query) = source.split_once('?').unwrap_or((source, ""));
    let (mut fen, mut moves) = in_path(path);
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        match &*name {
            "fen" => fen = value.into(),
            "moves" | "pgn" => moves = value.into(),
            _ => {}
        }
    }
    if fen.is_empty() && moves.is_empty() {
        return Some(Reading::refused(ReadError::unreadable(at, NOTHING_INSIDE)));
    }
    // Starting with a tag, this cannot be taken for a link again.
    let game = format!("[FEN \"{fen}\"]\n{moves}");
    let mut reading = read_unlocated(Position::start(), &game, 0..game.len());
    reading.game.remove_tag("FEN");
    if let Some(error) = &mut reading.error {
        error.at = at;
    }
    Some(reading)
}

/// `lichess.org/analysis/<FEN>` and `lichess.org/analysis/pgn/<moves>`, with `_` for a space.
fn in_path(path: &str) -> (String, String) {
    let path = path.split('#').next().unwrap_or(path);
    let rest = path.split_once("/analysis/").or_else(|| path.split_once("/editor/"));
    let rest = rest.map_or("", |(_, rest)| rest).replace(['_', '+'], " ");
    let rest = percent_encoding::percent_decode_str(&rest).decode_utf8_lossy();
    match rest.strip_prefix("pgn/") {
        Some(moves) => (String::new(), moves.into()),
        None if rest.matches('/').count() < 7 => Default::default(),
        None => {
            let fen = rest.trim_start_matches("standard/").trim_start_matches("fromPosition/");
            (fen.trim_start_matches("chess960/").into(), String::new())
        }
    }
}
