//! Counts the moves of the opening, and writes them as `src/chess/engine/rated/book.txt`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use cubemate::chess::engine::tuning::BOOK_RATINGS;
use cubemate::chess::{Position, Variant};

use super::games::RatedGame;

const MOST_PLIES: usize = 20;
/// A rarer move may be one person's slip.
const FEWEST_FOR_MOVE: u32 = 3;
const FEWEST_FOR_POSITION: u32 = 12;

/// For each position's key, the games at each of the book's ratings that had each move.
type Counts = HashMap<u64, BTreeMap<String, [u32; BOOK_RATINGS.len()]>>;

pub fn write(games: &[RatedGame]) -> String {
    let mut counts = Counts::new();
    for game in games {
        let turns = game.positions().into_iter().zip(&game.moves);
        for (ply, (position, m)) in turns.take(MOST_PLIES).enumerate() {
            let apart = |&band: &usize| BOOK_RATINGS[band].abs_diff(game.rating_at(ply));
            let band = (0..BOOK_RATINGS.len()).min_by_key(apart).unwrap_or(0);
            let moves = counts.entry(position.key()).or_default();
            moves.entry(m.uci(Variant::Standard).to_string()).or_default()[band] += 1;
        }
    }
    let mut text = String::new();
    write_from(Position::start(), 0, &mut counts, &mut text);
    text
}

/// Takes each position out of the counts, so that it is written once.
fn write_from(position: Position, plies: usize, counts: &mut Counts, text: &mut String) {
    let total = |games: &[u32]| games.iter().sum::<u32>();
    let mut moves = Vec::from_iter(counts.remove(&position.key()).unwrap_or_default());
    moves.retain(|(_, games)| total(games) >= FEWEST_FOR_MOVE);
    moves.sort_by_key(|(_, games)| Reverse(total(games)));
    if moves.iter().map(|(_, games)| total(games)).sum::<u32>() < FEWEST_FOR_POSITION {
        return;
    }
    for (written, games) in moves {
        *text += &format!("{plies} {written} {}\n", games.map(|it| it.to_string()).join(" "));
        if let Some(next) = position.parse_uci(&written).ok().and_then(|m| position.play(m).ok()) {
            write_from(next, plies + 1, counts, text);
        }
    }
}
