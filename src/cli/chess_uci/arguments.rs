//! The arguments of `position` and `go`.

use std::time::Duration;

use crate::chess::engine::{Clock, Limits};
use crate::chess::{Move, Position, Variant};

/// A position, the keys of those that led to it, and the moves between them.
#[derive(Clone)]
pub struct Played {
    pub position: Position,
    pub earlier: Vec<u64>,
    pub moves: Vec<Move>,
}

impl Played {
    pub fn start(variant: Variant) -> Self {
        Self {
            position: Position::start().with_variant(variant),
            earlier: Vec::new(),
            moves: Vec::new(),
        }
    }

    pub fn read(words: &[&str], variant: Variant) -> Result<Self, String> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let mut played = Self::start(variant);
        let start = parts.next().unwrap_or_default();
        let known = start.iter().position(|&word| matches!(word, "startpos" | "fen"));
        match &start[known.unwrap_or(0)..] {
            ["startpos", ..] => {}
            ["fen", fields @ ..] => {
                let position =
                    Position::from_fen_as(&fields[..fields.len().min(6)].join(" "), variant);
                played.position = position.map_err(|error| error.to_string())?;
            }
            _ => return Err("expected position startpos or position fen FEN".into()),
        }
        for text in parts.next().unwrap_or_default() {
            let m = played.position.parse_uci(text).map_err(|error| format!("{text}: {error}"))?;
            played.earlier.push(played.position.key());
            played.moves.push(m);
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
    /// Passes over whatever it does not know, as the protocol asks. `overhead` comes off the clock.
    pub fn read(words: &[&str], position: &Position, overhead: Duration) -> Self {
        let (mut limits, mut until_stopped) = (Limits::default(), false);
        let (mut clock, mut has_clock) = (Clock::default(), false);
        let (our_time, our_increment) = position.turn().fold(("wtime", "winc"), ("btime", "binc"));
        for (index, &word) in words.iter().enumerate() {
            let rest = &words[index + 1..];
            // Some programs send fractions, or a negative time once the flag has fallen.
            let number = rest.first().and_then(|next| next.parse::<f64>().ok());
            match (word, number) {
                ("infinite" | "ponder", _) => until_stopped = true,
                ("searchmoves", _) => {
                    limits.moves.extend(rest.iter().filter_map(|it| position.parse_uci(it).ok()));
                }
                ("depth", Some(plies)) => limits.depth = Some(plies as u32),
                ("mate", Some(moves)) => limits.mate = Some(moves as u32),
                ("nodes", Some(nodes)) => limits.nodes = Some(nodes as u64),
                ("movetime", Some(ms)) => limits.time = Some(Duration::from_millis(ms as u64)),
                ("movestogo", Some(moves @ 1.0..)) => clock.moves_to_go = Some(moves as u32),
                (_, Some(ms)) if word == our_time => {
                    clock.remaining = Duration::from_millis(ms as u64).saturating_sub(overhead);
                    has_clock = true;
                }
                (_, Some(ms)) if word == our_increment => {
                    clock.increment = Duration::from_millis(ms as u64);
                }
                _ => {}
            }
        }
        limits.clock = has_clock.then_some(clock);
        let Limits { depth, nodes, time, mate, .. } = limits;
        until_stopped |=
            !has_clock && depth.or(mate).is_none() && nodes.is_none() && time.is_none();
        Self { limits, until_stopped }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_overhead_comes_off_the_movers_clock() {
        let words = ["btime", "9", "wtime", "1000.5"];
        let go = Go::read(&words, &Position::start(), Duration::from_millis(300));
        assert_eq!(go.limits.clock, Some(Clock::new(Duration::from_millis(700), Duration::ZERO)));
    }
}
