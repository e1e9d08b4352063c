//! The thread that holds the engine. It takes its tasks in turn, so that commands can be piped in
//! while the reader stays free to pass on a `stop`.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::arguments::{Go, Played};
use crate::chess::Move;
use crate::chess::engine::{Engine, Level, Rating, Search};
use crate::random;

/// Writes a line. If the program at the other end has gone, its closed input ends the session.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

pub enum Task {
    /// Gives the table so many megabytes.
    Resize(usize),
    Clear,
    Say(&'static str),
    Search(Box<Question>),
}

pub struct Question {
    pub played: Played,
    pub go: Go,
    pub level: Option<Level>,
    /// It takes the place of the level.
    pub rating: Option<Rating>,
}

/// A search that is running or waiting for its turn, until its flag is set.
struct Pending {
    stop: Arc<AtomicBool>,
    until_stopped: bool,
}

pub struct Thinker {
    tasks: Sender<Task>,
    thread: JoinHandle<()>,
    pending: Vec<Pending>,
}

impl Thinker {
    pub fn new(megabytes: usize) -> Self {
        let (tasks, queue) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut engine = Engine::new(megabytes);
            for task in queue {
                match task {
                    Task::Resize(megabytes) => {
                        // Two large tables might not fit at once.
                        drop(engine);
                        engine = Engine::new(megabytes);
                    }
                    Task::Clear => engine.clear(),
                    Task::Say(line) => say(line),
                    Task::Search(question) => answer(&mut engine, *question),
                }
            }
        });
        Self { tasks, thread, pending: Vec::new() }
    }

    pub fn queue(&mut self, mut task: Task) {
        self.pending.retain(|search| !search.stop.load(Ordering::Relaxed));
        if let Task::Search(question) = &mut task {
            let stop = question.go.limits.stop.insert(Arc::default()).clone();
            self.pending.push(Pending { stop, until_stopped: question.go.until_stopped });
        }
        let _ = self.tasks.send(task);
    }

    pub fn is_searching(&self) -> bool {
        self.pending.iter().any(|search| !search.stop.load(Ordering::Relaxed))
    }

    pub fn stop(&self) {
        self.stop_those(|_| true);
    }

    /// Stops a search that nothing else would end.
    pub fn stop_endless(&self) {
        self.stop_those(|search| search.until_stopped);
    }

    fn stop_those(&self, which: fn(&&Pending) -> bool) {
        for search in self.pending.iter().filter(which) {
            search.stop.store(true, Ordering::Relaxed);
        }
        self.thread.thread().unpark();
    }

    /// Waits for the searches that have a limit.
    pub fn finish(self) {
        self.stop_endless();
        drop(self.tasks);
        let _ = self.thread.join();
    }
}

fn answer(engine: &mut Engine, Question { played, go, level, rating }: Question) {
    let stop = go.limits.stop.clone().unwrap_or_default();
    let mut search = Search::new(played.position, &played.earlier, go.limits);
    if let Some(rating) = rating {
        search = search.at_rating(rating, &played.moves, random::fresh_seed());
    } else if let Some(level) = level {
        search = search.at_level(level, random::fresh_seed());
    }
    while engine.advance(&mut search, u64::MAX).is_continue() {
        report(&search);
    }
    report(&search);
    // The protocol forbids an answer to `go infinite` before `stop`, even with mate found.
    while go.until_stopped && !stop.load(Ordering::Relaxed) {
        thread::park();
    }
    stop.store(true, Ordering::Relaxed);
    let best = search.best_move().unwrap_or(Move::NULL);
    say(format_args!("bestmove {}", best.uci(search.position().variant())));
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
