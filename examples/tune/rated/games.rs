//! Reads rated games: a CSV file with the columns `white_rating`, `black_rating` and `moves`.

use cubemate::chess::notation::read_game;
use cubemate::chess::{Move, Position};
use serde::Deserialize;

use crate::Outcome;

#[derive(Deserialize)]
struct Row {
    white_rating: u16,
    black_rating: u16,
    /// In SAN, with spaces between.
    moves: String,
}

pub struct RatedGame {
    /// White's and Black's.
    ratings: [u16; 2],
    pub moves: Vec<Move>,
}

impl RatedGame {
    /// That of the player who made the move with this index.
    pub fn rating_at(&self, ply: usize) -> u16 {
        self.ratings[ply % 2]
    }

    /// The position before each move, and the last one.
    pub fn positions(&self) -> Vec<Position> {
        let mut moves = self.moves.iter();
        let next = |position: &Position| position.play(*moves.next()?).ok();
        std::iter::successors(Some(Position::start()), next).collect()
    }
}

/// `benches/peers/opponent/people.mjs` has the same rule, and measures on these games alone. A game
/// that is in the file twice falls on one side.
fn is_held_out(row: &Row) -> bool {
    row.moves.len().is_multiple_of(4)
}

/// The games on standard input that are not held out.
pub fn for_fitting() -> Outcome<Vec<RatedGame>> {
    let mut games = Vec::new();
    for (row, line) in csv::Reader::from_reader(std::io::stdin()).deserialize().zip(2..) {
        let row: Row = row?;
        if is_held_out(&row) {
            continue;
        }
        let game =
            read_game(&row.moves).into_result().map_err(|it| format!("line {line}: {it}"))?;
        let moves = game.main_line().filter_map(|node| game.move_at(node)).collect();
        games.push(RatedGame { ratings: [row.white_rating, row.black_rating], moves });
    }
    if games.is_empty() { Err("there are no games on standard input".into()) } else { Ok(games) }
}
