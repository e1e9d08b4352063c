//! A puzzle: a position and the line that solves it.

use serde::{Deserialize, Serialize};

use super::{moves_id, position_id, read_line};
use crate::chess::{Move, Position};

/// Moves are in UCI notation, with spaces between.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub name: String,
    pub fen: String,
    /// The opponent's move that leads to the puzzle, if it has one.
    pub lead: String,
    /// It starts with the solver's move.
    pub line: String,
    /// First moves that are as good as the line's.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub others: String,
    /// Likewise for the solver's later moves, each with its place in the line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub later_others: Vec<(usize, String)>,
    pub rating: Option<u16>,
    /// The rating does not come from how people have fared.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_rating_estimated: bool,
    /// In lichess's spelling, such as `mateIn2 backRankMate`.
    pub themes: String,
}

/// A puzzle that can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The position before the opponent's leading move, and that move.
    pub lead: Option<(Position, Move)>,
    pub start: Position,
    /// Never empty.
    pub line: Vec<Move>,
    /// Moves that are right too, each with its place in the line.
    others: Vec<(usize, Move)>,
}

impl Puzzle {
    /// `None` if it was damaged in storage.
    pub fn solution(&self) -> Option<Solution> {
        let first = Position::from_fen(&self.fen).ok()?;
        let lead = read_line(&first, &self.lead).first().map(|&played| (first, played));
        let start = lead.map_or(first, |(before, played)| before.after(played));
        let line = read_line(&start, &self.line);
        let first_others = self.others.split(' ').map(|uci| (0, uci));
        let later_others = self.later_others.iter().map(|(place, uci)| (*place, uci.as_str()));
        let read = |(place, uci)| {
            let position = line.get(..place)?.iter().fold(start, |it, &played| it.after(played));
            Some((place, position.parse_uci(uci).ok()?))
        };
        let others = first_others.chain(later_others).filter_map(read).collect();
        (!line.is_empty()).then_some(Solution { lead, start, line, others })
    }

    pub fn has_theme(&self, theme: &str) -> bool {
        self.themes.split(' ').any(|own| own == theme)
    }
}

impl Solution {
    /// Names the position together with the line that solves it.
    pub fn answer_id(&self) -> u64 {
        moves_id(position_id(&self.start), self.line.iter().copied())
    }

    /// What remains to be played after `played`, the move at this place in the line. `None` if the
    /// move is wrong. Any mate is right.
    pub fn after(&self, place: usize, position: &Position, played: Move) -> Option<&[Move]> {
        if self.line.get(place) == Some(&played) {
            return Some(&self.line[place + 1..]);
        }
        let is_other = self.others.contains(&(place, played));
        (is_other || position.after(played).is_checkmate()).then_some(&[])
    }
}
