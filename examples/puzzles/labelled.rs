//! A puzzle with its themes and its rating, if it is worth asking.

use std::ops::Range;

use cubemate::chess::Move;
use cubemate::chess::engine::Engine;
use cubemate::chess::mining::{estimate, motifs, themes};

use crate::row::Row;

pub const RATINGS: Range<u16> = 600..2200;
pub const BAND_WIDTH: u16 = 200;

/// lichess has hardly any wins of material in one move, so a higher estimate of one is not believed.
const HARDEST_CAPTURE: u16 = 1200;

/// The least rating of a band, and the most telling motif.
pub type Cell = (u16, Option<&'static str>);

pub struct Labelled {
    pub row: Row,
    pub themes: Vec<&'static str>,
    pub rating: u16,
}

impl Labelled {
    pub fn of(row: Row, engine: &mut Engine) -> Option<Self> {
        let mut themes = themes(&row.before, row.mistake, &row.line);
        let motifs: Vec<_> = themes.iter().copied().filter(is_motif).collect();
        if is_trivial(&row, &motifs) {
            return None;
        }
        if !motifs.contains(&"mate") {
            themes.insert(motifs.len(), "winsMaterial");
        }
        let rating = estimate(&row.before, row.mistake, &row.line, engine);
        let is_doubtful =
            row.line.len() == 1 && !motifs.contains(&"mate") && rating >= HARDEST_CAPTURE;
        (RATINGS.contains(&rating) && !is_doubtful).then_some(Self { row, themes, rating })
    }

    pub fn cell(&self) -> Cell {
        (self.rating - self.rating % BAND_WIDTH, Some(self.themes[0]).filter(is_motif))
    }
}

fn is_motif(theme: &&str) -> bool {
    motifs().contains(theme)
}

/// There is nothing to find but taking back, or an exchange that plays itself.
fn is_trivial(row: &Row, motifs: &[&str]) -> bool {
    let moves: Vec<Move> = [row.mistake].into_iter().chain(row.line.iter().copied()).collect();
    let takes_back =
        |pair: &[Move]| pair.iter().all(|it| it.is_capture() && it.to() == pair[0].to());
    let has_tactic = motifs.iter().any(|it| !matches!(*it, "hangingPiece" | "winsExchange"));
    match row.line[..] {
        _ if motifs.contains(&"mate") => false,
        _ if moves.chunks_exact(2).all(takes_back) => true,
        [_] => motifs.is_empty(),
        _ if has_tactic => false,
        _ => {
            takes_back(&moves[..2])
                || row.line[0].is_capture() && moves[2..].chunks_exact(2).all(takes_back)
        }
    }
}
