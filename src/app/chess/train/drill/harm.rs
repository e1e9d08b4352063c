//! What is wrong with an answer, in words.

use crate::app::chess::train::wording::written;
use crate::app::words::{self, t};
use crate::chess::notation::San;
use crate::chess::training::punishment::{Balance, Harm, MATERIAL};

#[derive(Clone, Copy)]
pub enum Origin {
    /// The answer repeats the mistake of the game.
    Game,
    New,
}

pub fn describe(played: San, harm: Option<Harm>, origin: Origin) -> String {
    let played = written(played);
    let origin = match origin {
        Origin::Game => "game",
        Origin::New => "new",
    };
    match harm {
        None => t!("training-wrong", played, origin),
        Some(Harm::Mate(moves)) => t!("training-allows-mate", played, origin, moves),
        Some(Harm::Stalemate) => t!("training-stalemates", played, origin),
        Some(Harm::Promotion) => t!("training-lets-promote", played, origin),
        Some(Harm::Material(change)) => material(played, origin, change),
    }
}

fn material(played: String, origin: &str, change: Balance) -> String {
    let (mut lost, mut gained) = (Vec::new(), Vec::new());
    for ((role, _), change) in MATERIAL.into_iter().zip(change) {
        let (role, count) = (role.name(), change.unsigned_abs());
        match change {
            ..0 => lost.push(t!("training-lost-pieces", role, count)),
            0 => {}
            1.. => gained.push(t!("training-gained-pieces", role, count)),
        }
    }
    let lost = words::list(&lost);
    if gained.is_empty() {
        t!("training-loses", played, origin, lost)
    } else {
        t!("training-loses-for", played, origin, lost, gained = words::list(&gained))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Position;

    #[test]
    fn the_page_says_what_the_command_says() {
        let start = Position::start();
        let played = San::new(&start, start.parse_uci("e2e4").unwrap());
        let materials =
            [[0, 0, -1, 0, 0], [0, -1, 0, 1, -2], [-1, 2, 0, 0, -1]].map(Harm::Material);
        let others = [Harm::Mate(1), Harm::Mate(3), Harm::Stalemate, Harm::Promotion];
        for harm in materials.into_iter().chain(others) {
            assert_eq!(describe(played, Some(harm), Origin::New), format!("e4 {harm}."));
        }
    }
}
