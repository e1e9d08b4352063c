//! The openings that people of each rating play.
//!
//! `book.txt` is written by `examples/tune`. Its lines walk a tree of moves, depth first. Each has
//! the number of plies before the move, the move, and how many games had it at each of
//! [`BOOK_RATINGS`]. A position that several orders of moves reach is listed once.

use std::sync::LazyLock;

use super::Rating;
use crate::chess::{Move, Position};

/// A game counts for the one of these that is nearest to the mover's rating.
pub const BOOK_RATINGS: [u16; 4] = [1050, 1350, 1650, 1950];
/// Fewer games than this say too little about what is played in a position.
const FEWEST_GAMES: f32 = 5.0;
/// Below the book's ratings, a move of theory is known for each so many points.
const POINTS_PER_MOVE: u16 = 150;

struct Entry {
    key: u64,
    m: Move,
    games: [u16; BOOK_RATINGS.len()],
}

static BOOK: LazyLock<Vec<Entry>> =
    LazyLock::new(|| read(include_str!("book.txt")).unwrap_or_default());

fn read(text: &str) -> Option<Vec<Entry>> {
    let mut path = vec![Position::start()];
    let entry = |line: &str| {
        let mut words = line.split(' ');
        let plies: usize = words.next()?.parse().ok()?;
        let position = *path.get(plies)?;
        let m = position.parse_uci(words.next()?).ok()?;
        path.truncate(plies + 1);
        path.push(position.after(m));
        let mut games = [0; _];
        for count in &mut games {
            *count = words.next()?.parse().ok()?;
        }
        Some(Entry { key: position.key(), m, games })
    };
    text.lines().map(entry).collect()
}

/// The moves of the book, each with the number of games in which people near this rating chose it.
pub fn moves(position: &Position, rating: Rating) -> Vec<(Move, f32)> {
    let [lowest, second, .., highest] = BOOK_RATINGS;
    let moves_known = 1 + (rating.points() - Rating::RANGE.start()) / POINTS_PER_MOVE;
    if rating.points() < lowest && position.fullmoves() > moves_known.into() {
        return Vec::new();
    }
    let shares = BOOK_RATINGS.map(|band| {
        let apart = rating.points().clamp(lowest, highest).abs_diff(band);
        (1.0 - f32::from(apart) / f32::from(second - lowest)).max(0.0)
    });
    let weighed = |entry: &Entry| {
        let games = entry.games.iter().zip(shares).map(|(&games, share)| f32::from(games) * share);
        (entry.m, games.sum())
    };
    let key = position.key();
    let moves = Vec::from_iter(BOOK.iter().filter(|entry| entry.key == key).map(weighed));
    let games: f32 = moves.iter().map(|(_, games)| games).sum();
    if games >= FEWEST_GAMES { moves } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_book_is_a_legal_move() {
        assert!(BOOK.len() > 1000);
        assert_eq!(BOOK.len(), include_str!("book.txt").lines().count());
        assert!(read("0 e2e5 1 1 1 1").is_none());
    }

    #[test]
    fn the_sicilian_comes_with_the_rating() {
        let start = Position::start();
        let position = start.after(start.parse_uci("e2e4").unwrap());
        let [weak, strong] = [1000, 2000].map(|points| {
            let moves = moves(&position, Rating(points));
            let sicilian = moves.iter().find(|(m, _)| position.parse_uci("c7c5") == Ok(*m));
            sicilian.unwrap().1 / moves.iter().map(|(_, games)| games).sum::<f32>()
        });
        assert!(2.0 * weak < strong, "{weak} {strong}");
    }
}
