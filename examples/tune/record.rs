//! A played game as one line of text: `FEN;result;move:value move:value …`.

use std::fmt;
use std::str::FromStr;

use cubemate::chess::{Move, Position};

use crate::Outcome;

pub struct Record {
    pub start: Position,
    /// Each move, and what its search thought of White's chances, in centipawns.
    pub moves: Vec<(Move, i32)>,
    /// White's share of the point.
    pub result: f32,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{};{};", self.start, self.result)?;
        let variant = self.start.variant();
        self.moves.iter().try_for_each(|(m, value)| write!(f, " {}:{value}", m.uci(variant)))
    }
}

impl FromStr for Record {
    type Err = Box<dyn std::error::Error>;

    fn from_str(line: &str) -> Outcome<Self> {
        let [fen, result, words] = line.split(';').collect::<Vec<_>>()[..] else {
            return Err("expected FEN;result;moves".into());
        };
        let start = Position::from_fen(fen)?;
        let (mut position, mut moves) = (start, Vec::new());
        for word in words.split_ascii_whitespace() {
            let (text, value) = word.split_once(':').ok_or("expected move:value")?;
            let m = position.parse_uci(text)?;
            moves.push((m, value.parse()?));
            position = position.play(m)?;
        }
        Ok(Self { start, moves, result: result.parse()? })
    }
}
