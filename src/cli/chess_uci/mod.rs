//! `chess uci`: the engine behind the Universal Chess Interface. The search has a thread of its
//! own, so that `stop` and `isready` are answered while it runs.

mod arguments;

use std::fmt::Display;
use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use arguments::{Go, Played};

use super::io::{BadInput, Outcome};
use crate::chess::engine::{Engine, Level, Search};
use crate::chess::{Move, Variant};
use crate::random;

/// An option that takes a whole number.
struct Spin {
    name: &'static str,
    default: usize,
    min: usize,
    max: usize,
}

const HASH: Spin = Spin { name: "Hash", default: 16, min: 1, max: 16_384 };
const MULTI_PV: Spin = Spin { name: "MultiPV", default: 1, min: 1, max: 256 };
/// 0 is full strength; 1 to 8 are the page's opponents.
const LEVEL: Spin = Spin { name: "Level", default: 0, min: 0, max: 8 };

impl Spin {
    fn read(&self, value: &str) -> Result<usize, String> {
        let Self { name, min, max, .. } = *self;
        let number = value.parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| format!("{name} takes a number from {min} to {max}, not \"{value}\""))
    }
}

pub fn run() -> Outcome {
    let mut session = Session {
        engine: None,
        thinking: None,
        played: Some(Played::start(Variant::Standard)),
        hash: HASH.default,
        lines: MULTI_PV.default,
        level: None,
        variant: Variant::Standard,
    };
    for line in io::stdin().lock().split(b'\n') {
        let line =
            line.map_err(|error| BadInput::new(format!("cannot read a command: {error}")))?;
        let line = String::from_utf8_lossy(&line);
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        if words.first() == Some(&"quit") {
            session.stop();
            break;
        }
        if let Err(fault) = session.obey(&words) {
            say(format_args!("info string error: {fault}"));
        }
    }
    session.wait();
    Ok(())
}

/// Writes a line. If the program at the other end has gone, its closed input ends the session.
fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

struct Thinking {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    until_stopped: bool,
}

struct Session {
    /// Made when first needed, and lent to the thread while it thinks.
    engine: Option<Engine>,
    thinking: Option<Thinking>,
    /// `None` after a position that could not be read, so that no move is given for another.
    played: Option<Played>,
    hash: usize,
    lines: usize,
    level: Option<Level>,
    variant: Variant,
}

impl Session {
    fn obey(&mut self, words: &[&str]) -> Result<(), String> {
        match *words {
            [] | ["debug" | "register", ..] => {}
            ["uci", ..] => introduce(),
            ["isready", ..] => {
                if self.thinking.is_none() {
                    self.engine = Some(self.take_engine());
                }
                say("readyok");
            }
            ["ucinewgame", ..] => {
                self.wait();
                self.engine.iter_mut().for_each(Engine::clear);
            }
            ["setoption", ref rest @ ..] => self.set_option(rest)?,
            ["position", ref rest @ ..] => {
                self.played = None;
                self.played = Some(Played::read(rest, self.variant)?);
            }
            ["go", ref rest @ ..] => {
                self.wait();
                self.go(rest).inspect_err(|_| say("bestmove 0000"))?;
            }
            ["stop" | "ponderhit", ..] => self.stop(),
            [unknown, ..] => return Err(format!("unknown command \"{unknown}\"")),
        }
        Ok(())
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), String> {
        let ["name", name, "value", value] = *words else {
            return Err("expected setoption name NAME value VALUE".into());
        };
        match (name.to_ascii_lowercase().as_str(), value.to_ascii_lowercase().as_str()) {
            ("hash", value) => {
                self.hash = HASH.read(value)?;
                self.wait();
                self.engine = None;
            }
            ("multipv", value) => self.lines = MULTI_PV.read(value)?,
            ("level", value) => self.level = Level::new(LEVEL.read(value)? as u8),
            ("uci_chess960", "true") => self.variant = Variant::Chess960,
            ("uci_chess960", "false") => self.variant = Variant::Standard,
            ("uci_chess960", _) => return Err("UCI_Chess960 is true or false".into()),
            _ => return Err(format!("there is no option \"{name}\"")),
        }
        Ok(())
    }

    fn take_engine(&mut self) -> Engine {
        self.engine.take().unwrap_or_else(|| Engine::new(self.hash))
    }

    fn go(&mut self, words: &[&str]) -> Result<(), String> {
        let Played { position, earlier } =
            self.played.as_ref().ok_or("there is no valid position")?;
        let Go { mut limits, until_stopped } = Go::read(words, position)?;
        let stop = Arc::new(AtomicBool::new(false));
        (limits.lines, limits.stop) = (self.lines, Some(stop.clone()));
        let mut search = Search::new(*position, earlier, limits);
        if let Some(level) = self.level {
            search = search.at_level(level, random::fresh_seed());
        }
        let (mut engine, stopped) = (self.take_engine(), stop.clone());
        let thread = thread::spawn(move || {
            while engine.advance(&mut search, u64::MAX).is_continue() {
                report(&search);
            }
            report(&search);
            // The protocol forbids an answer to `go infinite` before `stop`, even with mate found.
            while until_stopped && !stopped.load(Ordering::Relaxed) {
                thread::park();
            }
            let best = search.best_move().unwrap_or(Move::NULL);
            say(format_args!("bestmove {}", best.uci(search.position().variant())));
            engine
        });
        self.thinking = Some(Thinking { thread, stop, until_stopped });
        Ok(())
    }

    fn stop(&mut self) {
        if let Some(thinking) = &mut self.thinking {
            thinking.until_stopped = true;
        }
        self.wait();
    }

    /// Lets a search with a limit finish, so that commands can be piped in; stops one without.
    fn wait(&mut self) {
        let Some(Thinking { thread, stop, until_stopped }) = self.thinking.take() else { return };
        if until_stopped {
            stop.store(true, Ordering::Relaxed);
            thread.thread().unpark();
        }
        self.engine = thread.join().ok();
    }
}

fn introduce() {
    say(concat!("id name Cubemate ", env!("CARGO_PKG_VERSION")));
    say("id author the Cubemate project");
    for Spin { name, default, min, max } in [HASH, MULTI_PV, LEVEL] {
        say(format_args!("option name {name} type spin default {default} min {min} max {max}"));
    }
    say("option name UCI_Chess960 type check default false");
    say("uciok");
}

fn report(search: &Search) {
    let (position, nodes, elapsed) = (search.position(), search.nodes(), search.elapsed());
    if search.best_move().is_none() {
        say(if position.is_check() {
            "info depth 0 score mate 0"
        } else {
            "info depth 0 score cp 0"
        });
    }
    let per_second = u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1);
    for (rank, line) in (1..).zip(search.lines()) {
        let score = match line.mate() {
            Some(moves) => format!("mate {moves}"),
            None => format!("cp {}", line.centipawns()),
        };
        say(format_args!(
            "info depth {} multipv {rank} score {score} nodes {nodes} nps {per_second} time {} pv {}",
            line.depth(),
            elapsed.as_millis(),
            line.uci(position.variant()),
        ));
    }
}
