//! `chess uci`: the engine behind the Universal Chess Interface. The search has a thread of its
//! own, so that `stop` and `isready` are answered while it runs.

mod arguments;
mod thinker;

use std::io::{self, BufRead};
use std::ops::ControlFlow;
use std::time::Duration;

use arguments::{Go, Played};
use thinker::{Question, Task, Thinker, say};

use super::io::{BadInput, Outcome};
use crate::chess::Variant;
use crate::chess::engine::{Level, Rating};

/// An option that takes a whole number.
struct Spin {
    name: &'static str,
    default: usize,
    min: usize,
    max: usize,
}

const HASH: Spin = Spin { name: "Hash", default: 16, min: 1, max: 16_384 };
const MULTI_PV: Spin = Spin { name: "MultiPV", default: 1, min: 1, max: 256 };
/// 0 is full strength.
const LEVEL: Spin = Spin { name: "Level", default: 0, min: 0, max: 8 };
/// The rated opponent, which plays while `UCI_LimitStrength` is on.
const ELO: Spin = Spin {
    name: "UCI_Elo",
    default: 1500,
    min: *Rating::RANGE.start() as usize,
    max: *Rating::RANGE.end() as usize,
};
/// Milliseconds kept back from the clock, besides the engine's own margin.
const OVERHEAD: Spin = Spin { name: "Move Overhead", default: 0, min: 0, max: 60_000 };
/// The search has one thread, but hosts refuse to start an engine that lacks an option they set.
const THREADS: Spin = Spin { name: "Threads", default: 1, min: 1, max: 1024 };

impl Spin {
    fn read(&self, value: &str) -> Result<usize, String> {
        let Self { name, min, max, .. } = *self;
        let number = value.parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| format!("{name} takes a number from {min} to {max}, not \"{value}\""))
    }
}

pub fn run() -> Outcome {
    let mut session = Session {
        thinker: Thinker::new(HASH.default),
        played: Some(Played::start(Variant::Standard)),
        lines: MULTI_PV.default,
        level: None,
        rating: Rating::new(ELO.default as u16),
        limits_strength: false,
        overhead: Duration::ZERO,
        variant: Variant::Standard,
    };
    for line in io::stdin().lock().split(b'\n') {
        let line =
            line.map_err(|error| BadInput::new(format!("cannot read a command: {error}")))?;
        let line = String::from_utf8_lossy(&line);
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        match session.execute(&words) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(fault) => say(format_args!("info string error: {fault}")),
        }
    }
    session.thinker.finish();
    Ok(())
}

struct Session {
    thinker: Thinker,
    /// `None` after a position that could not be read, so that no move is given for another.
    played: Option<Played>,
    lines: usize,
    level: Option<Level>,
    rating: Option<Rating>,
    limits_strength: bool,
    overhead: Duration,
    variant: Variant,
}

impl Session {
    /// Runs the first command among `words`; the protocol has unknown ones before it passed over.
    fn execute(&mut self, words: &[&str]) -> Result<ControlFlow<()>, String> {
        for (index, &word) in words.iter().enumerate() {
            let rest = &words[index + 1..];
            match word {
                "debug" | "register" => {}
                "uci" => introduce(),
                "isready" if self.thinker.is_searching() => say("readyok"),
                "isready" => self.thinker.queue(Task::Say("readyok")),
                "ucinewgame" => {
                    self.thinker.stop_endless();
                    self.thinker.queue(Task::Clear);
                }
                "setoption" => self.set_option(rest)?,
                "position" => {
                    self.played = None;
                    self.played = Some(Played::read(rest, self.variant)?);
                }
                "go" => self.go(rest)?,
                "stop" | "ponderhit" => self.thinker.stop(),
                "quit" => {
                    self.thinker.stop();
                    return Ok(ControlFlow::Break(()));
                }
                _ => continue,
            }
            return Ok(ControlFlow::Continue(()));
        }
        let unknown = |word| Err(format!("unknown command \"{word}\""));
        words.first().map_or(Ok(ControlFlow::Continue(())), unknown)
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), String> {
        let named = words.splitn(2, |&word| word == "name").nth(1);
        let named = named.ok_or("expected setoption name NAME value VALUE")?;
        let mut parts = named.splitn(2, |&word| word == "value").map(|part| part.join(" "));
        let (name, value) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        match (name.to_ascii_lowercase().as_str(), value.to_ascii_lowercase().as_str()) {
            ("hash", value) => self.thinker.queue(Task::Resize(HASH.read(value)?)),
            ("multipv", value) => self.lines = MULTI_PV.read(value)?,
            ("level", value) => self.level = Level::new(LEVEL.read(value)? as u8),
            ("uci_elo", value) => self.rating = Rating::new(ELO.read(value)? as u16),
            ("uci_limitstrength", "true") => self.limits_strength = true,
            ("uci_limitstrength", "false") => self.limits_strength = false,
            ("uci_limitstrength", _) => return Err("UCI_LimitStrength is true or false".into()),
            ("move overhead", value) => {
                self.overhead = Duration::from_millis(OVERHEAD.read(value)? as u64);
            }
            ("threads", value) if THREADS.read(value)? == 1 => {}
            ("threads", _) => say("info string the search uses one thread"),
            ("uci_chess960", "true") => self.variant = Variant::Chess960,
            ("uci_chess960", "false") => self.variant = Variant::Standard,
            ("uci_chess960", _) => return Err("UCI_Chess960 is true or false".into()),
            _ => return Err(format!("there is no option \"{name}\"")),
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> Result<(), String> {
        self.thinker.stop_endless();
        let Some(played) = self.played.clone() else {
            self.thinker.queue(Task::Say("bestmove 0000"));
            return Err("there is no valid position".into());
        };
        let mut go = Go::read(words, &played.position, self.overhead);
        go.limits.lines = self.lines;
        let (level, rating) = (self.level, self.rating.filter(|_| self.limits_strength));
        self.thinker.queue(Task::Search(Box::new(Question { played, go, level, rating })));
        Ok(())
    }
}

fn introduce() {
    say(concat!("id name Cubemate ", env!("CARGO_PKG_VERSION")));
    say("id author the Cubemate project");
    for Spin { name, default, min, max } in [HASH, MULTI_PV, LEVEL, OVERHEAD, THREADS, ELO] {
        say(format_args!("option name {name} type spin default {default} min {min} max {max}"));
    }
    say("option name UCI_LimitStrength type check default false");
    say("option name UCI_Chess960 type check default false");
    say("uciok");
}
