//! Wasm exports for the PGN figures.

use cubemate::chess::game::{Game, NodeId};
use cubemate::chess::notation::{read_games, write_pgn};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use wasm_bindgen::prelude::*;

/// A file of games of up to 80 random legal plies, each with the seven usual tags.
#[wasm_bindgen]
pub fn pgn_sample(games: u32) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut file = String::new();
    for number in 0..games {
        let (mut game, mut node) = (Game::default(), NodeId::ROOT);
        for tag in ["Event", "Site", "White", "Black"] {
            let value = format!("{tag} number {}", random.random_range(0..=number));
            game.set_tag(tag, &value).expect("these are plain tags");
        }
        for _ in 0..80 {
            let moves = game.position(node).legal_moves();
            if !moves.is_empty() {
                let played = moves[random.random_range(..moves.len())];
                node = game.play(node, played).expect("the move is legal");
            }
        }
        file += &(write_pgn(&game) + "\n");
    }
    file
}

/// Splits the file, checks every move and builds every game's tree; returns the plies read.
#[wasm_bindgen]
pub fn pgn_import(file: &str) -> usize {
    read_games(file).map(|reading| reading.into_result().map_or(0, |game| game.move_count())).sum()
}
