//! Input, output and failure, the same for every command.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use crate::text;

pub type Outcome = Result<(), Failure>;

/// Why a command stopped early.
pub enum Failure {
    Input(BadInput),
    Usage(String),
    Write(io::Error),
}

#[derive(Debug, Serialize)]
pub struct BadInput {
    pub error: String,
    pub line: usize,
    pub column: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<&'static str>,
}

impl BadInput {
    /// A fault of the input as a whole.
    pub fn new(error: impl Display) -> Self {
        Self { error: error.to_string(), line: 1, column: 1, cause: None }
    }

    /// A fault at a byte offset of `source`.
    pub fn at(source: &str, offset: usize, error: impl Display) -> Self {
        let (line, column) = text::line_and_column(source, offset);
        Self { line, column, ..Self::new(error) }
    }
}

impl From<BadInput> for Failure {
    fn from(bad: BadInput) -> Self {
        Self::Input(bad)
    }
}

#[derive(clap::Args)]
pub struct Input {
    /// The input itself; without it and --file, standard input is read
    text: Option<String>,
    /// Read the input from a file
    #[arg(long, conflicts_with = "text")]
    file: Option<PathBuf>,
}

impl Input {
    /// Reads and decodes the input, refusing more than `megabytes` without reading the rest.
    pub fn read(self, megabytes: u64) -> Result<String, Failure> {
        if let Some(text) = self.text {
            return Ok(text);
        }
        let limit = megabytes * 1_000_000;
        let mut bytes = Vec::new();
        let (name, read) = match &self.file {
            Some(path) => (
                path.display().to_string(),
                File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)),
            ),
            None if io::stdin().is_terminal() => {
                return Err(Failure::Usage(
                    "give the input as an argument, with --file, or through a pipe".into(),
                ));
            }
            None => ("standard input".into(), io::stdin().take(limit + 1).read_to_end(&mut bytes)),
        };
        match read {
            Err(error) => Err(BadInput::new(format!("cannot read {name}: {error}")).into()),
            Ok(length) if length as u64 > limit => {
                Err(BadInput::new(format!("{name} is over the limit of {megabytes} MB")).into())
            }
            Ok(_) => Ok(text::decode(&bytes).into_owned()),
        }
    }
}

pub struct Output {
    json: bool,
    met_bad_input: AtomicBool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json, met_bad_input: AtomicBool::new(false) }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Prints one result: `record` under `--json`, else the text for people.
    pub fn result(&self, record: &impl Serialize, for_people: impl FnOnce() -> String) -> Outcome {
        let line = match self.json {
            true => serde_json::to_string(record).map_err(|error| Failure::Write(error.into()))?,
            false => for_people(),
        };
        writeln!(io::stdout(), "{line}").map_err(Failure::Write)
    }

    /// Tells the person something on standard error, where it cannot spoil a pipe.
    pub fn note(&self, note: impl Display) {
        let _ = writeln!(io::stderr(), "{note}");
    }

    /// Reports one bad item and lets the command go on to the next; the exit status will be 1.
    pub fn bad_input(&self, bad: &BadInput) -> Outcome {
        self.met_bad_input.store(true, Ordering::Relaxed);
        if self.json {
            return self.result(bad, String::new);
        }
        self.note(format_args!("error: line {}, column {}: {}", bad.line, bad.column, bad.error));
        Ok(())
    }

    pub fn finish(&self, outcome: Outcome) -> ExitCode {
        match outcome {
            Err(Failure::Input(bad)) => self.finish(self.bad_input(&bad)),
            Err(Failure::Usage(message)) => {
                self.note(format_args!("error: {message}"));
                ExitCode::from(2)
            }
            // A closed pipe only means that the reader, such as `head`, has had enough.
            Err(Failure::Write(error)) if error.kind() != io::ErrorKind::BrokenPipe => {
                self.note(format_args!("error: cannot write the output: {error}"));
                ExitCode::FAILURE
            }
            _ => ExitCode::from(u8::from(self.met_bad_input.load(Ordering::Relaxed))),
        }
    }
}
