//! The arguments of `position` and `go`.

use std::time::Duration;

use crate::chess::engine::{Clock, Limits};
use crate::chess::{Position, Variant};

/// A position, and the keys of those that led to it.
pub struct Played {
    pub position: Position,
    pub earlier: Vec<u64>,
}

impl Played {
    pub fn start(variant: Variant) -> Self {
        Self { position: Position::start().with_variant(variant), earlier: Vec::new() }
    }

    pub fn read(words: &[&str], variant: Variant) -> Result<Self, String> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let mut played = Self::start(variant);
        match parts.next().unwrap_or_default() {
            ["startpos"] => {}
            ["fen", fields @ ..] => {
                let position = Position::from_fen_as(&fields.join(" "), variant);
                played.position = position.map_err(|error| error.to_string())?;
            }
            _ => return Err("expected position startpos or position fen FEN".into()),
        }
        for text in parts.next().unwrap_or_default() {
            let m = played.position.parse_uci(text).map_err(|error| format!("{text}: {error}"))?;
            played.earlier.push(played.position.key());
            played.position = played.position.after(m);
        }
        Ok(played)
    }
}

pub struct Go {
    pub limits: Limits,
    pub until_stopped: bool,
}

impl Go {
    pub fn read(words: &[&str], position: &Position) -> Result<Self, String> {
        let (mut limits, mut until_stopped) = (Limits::default(), false);
        let (mut clock, mut has_clock) = (Clock::default(), false);
        let (our_time, our_increment) = position.turn().fold(("wtime", "winc"), ("btime", "binc"));
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            // Some programs send a negative time once the flag has fallen.
            let mut number = || match words.next().map(str::parse::<i64>) {
                Some(Ok(number)) => Ok(number.max(0).unsigned_abs()),
                _ => Err(format!("{word} needs a whole number")),
            };
            let count = |number: u64| Some(u32::try_from(number).unwrap_or(u32::MAX));
            match word {
                "infinite" | "ponder" => until_stopped = true,
                "depth" => limits.depth = count(number()?),
                "mate" => limits.mate = count(number()?),
                "nodes" => limits.nodes = Some(number()?),
                "movetime" => limits.time = Some(Duration::from_millis(number()?)),
                "movestogo" => clock.moves_to_go = count(number()?).filter(|&moves| moves > 0),
                _ if word == our_time => {
                    (clock.remaining, has_clock) = (Duration::from_millis(number()?), true)
                }
                _ if word == our_increment => clock.increment = Duration::from_millis(number()?),
                "wtime" | "btime" | "winc" | "binc" => _ = number()?,
                "searchmoves" => {
                    while let Some(text) =
                        words.next_if(|text| text.contains(|c: char| c.is_ascii_digit()))
                    {
                        limits.moves.push(
                            position.parse_uci(text).map_err(|error| format!("{text}: {error}"))?,
                        );
                    }
                }
                _ => return Err(format!("go has no argument \"{word}\"")),
            }
        }
        limits.clock = has_clock.then_some(clock);
        let Limits { depth, nodes, time, mate, .. } = limits;
        until_stopped |=
            !has_clock && depth.or(mate).is_none() && nodes.is_none() && time.is_none();
        Ok(Self { limits, until_stopped })
    }
}
