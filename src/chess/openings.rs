//! The names of openings, from lichess's list (CC0) in `static/data/openings.tsv`.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::game::Game;
use super::notation::read_move;
use super::{Move, Position, Variant};
use crate::data::Data;

/// The longest named line has 36 plies, and a transposition may lose a move or two on the way.
pub const DEEPEST_PLY: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, such as `B90`.
    pub eco: String,
    pub name: String,
}

/// The code and the name of each named position, by its key.
type Catalogue = FxHashMap<u64, [&'static str; 2]>;

impl Opening {
    fn new([eco, name]: [&str; 2]) -> Self {
        Self { eco: eco.into(), name: name.into() }
    }
}

/// The named positions of a line, each with its ply. Any order of moves may lead to one.
pub fn along(start: Position, moves: impl Iterator<Item = Move>) -> Vec<(usize, Opening)> {
    named(start, moves).into_iter().map(|(ply, entry)| (ply, Opening::new(entry))).collect()
}

/// The last named position of the main line.
pub fn of_game(game: &Game) -> Option<Opening> {
    let moves = game.main_line().map(|node| game.played(node));
    named(*game.start(), moves).pop().map(|(_, entry)| Opening::new(entry))
}

fn named(start: Position, moves: impl Iterator<Item = Move>) -> Vec<(usize, [&'static str; 2])> {
    let Some(catalogue) = catalogue().filter(|_| start.variant() == Variant::Standard) else {
        return Vec::new();
    };
    let later = moves.take(DEEPEST_PLY).scan(start, |position, played| {
        *position = position.after(played);
        Some(position.key())
    });
    let keys = std::iter::once(start.key()).chain(later).enumerate();
    keys.filter_map(|(ply, key)| Some((ply, *catalogue.get(&key)?))).collect()
}

fn catalogue() -> Option<&'static Catalogue> {
    static CATALOGUE: OnceLock<Catalogue> = OnceLock::new();
    let list = Data::Openings.bytes()?;
    Some(CATALOGUE.get_or_init(|| read_catalogue(str::from_utf8(list).unwrap_or_default())))
}

/// After a header, each row has a code, a name and numbered moves, with tabs between.
fn read_catalogue(list: &'static str) -> Catalogue {
    let mut catalogue = Catalogue::default();
    let mut line = Vec::new();
    for row in list.lines().skip(1) {
        let mut cells = row.split('\t');
        let [eco, name, moves] = [(); 3].map(|()| cells.next().unwrap_or_default());
        if let Some(position) = play(moves, &mut line) {
            catalogue.entry(position.key()).or_insert([eco, name]);
        }
    }
    catalogue
}

/// `line` has the last row's moves, each with the position after it. Neighbouring rows share most
/// of them, and those are not read again.
fn play(moves: &'static str, line: &mut Vec<(&'static str, Position)>) -> Option<Position> {
    let mut position = Position::start();
    for (ply, san) in moves.split(' ').filter(|word| !word.ends_with('.')).enumerate() {
        if line.get(ply).is_none_or(|known| known.0 != san) {
            line.truncate(ply);
            line.push((san, position.after(read_move(&position, san).ok()?)));
        }
        position = line[ply].1;
    }
    Some(position)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    fn name(text: &str) -> Option<String> {
        let game = read_game(text).into_result().unwrap();
        of_game(&game).map(|opening| format!("{} {}", opening.eco, opening.name))
    }

    #[test]
    fn every_row_has_the_name_that_the_esca_crate_gives_its_position() {
        for row in Data::Openings.text().unwrap().lines().skip(1) {
            let moves = row.rsplit('\t').next().unwrap();
            let mut theirs = esca::Game::new(esca::classic());
            for san in moves.split(' ').filter(|word| !word.ends_with('.')) {
                theirs.play_san(san).unwrap();
            }
            assert_eq!(name(moves), theirs.opening().map(|it| it.to_string()), "{row}");
        }
        assert_eq!(catalogue().unwrap().len(), esca::openings::count());
    }

    #[test]
    fn a_najdorf_is_named_by_any_route_and_stays_so() {
        for text in [
            "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
            "Nf3 c5 e4 a6 Nc3 d6 d4 cxd4 Nxd4 Nf6 Kd2 h5",
            "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 -- -- a6",
            "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6",
        ] {
            assert_eq!(name(text).unwrap(), "B90 Sicilian Defense: Najdorf Variation", "{text}");
        }
    }

    #[test]
    fn names_go_on_past_castling_and_promotion() {
        assert!(name("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7").unwrap().ends_with("Lopez: Closed"));
        let trap = "d4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2 fxg1=N+";
        assert!(name(trap).unwrap().contains("Lasker Trap"));
    }

    #[test]
    fn the_start_an_ending_and_chess960_have_no_name() {
        for text in ["", "4k3/8/8/8/8/8/4P3/4K3 w - - e4", "[Variant \"Chess960\"] e4 c5"] {
            assert_eq!(name(text), None, "{text}");
        }
    }
}
