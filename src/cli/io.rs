//! Input, output and failure, the same for every command.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use crate::text;

const MOST_LINE_BYTES: usize = 1_000_000;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<&'static str>,
}

impl BadInput {
    /// A fault that has no place.
    pub fn new(error: impl Display) -> Self {
        Self { error: error.to_string(), line: None, column: None, cause: None }
    }

    pub fn placed(line: usize, column: usize, error: impl Display) -> Self {
        Self { line: Some(line), column: Some(column), ..Self::new(error) }
    }

    /// A fault at a byte offset of `source`.
    pub fn at(source: &str, offset: usize, error: impl Display) -> Self {
        let (line, column) = text::line_and_column(source, offset);
        Self::placed(line, column, error)
    }

    /// The same fault, found in this line of a longer input.
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.error)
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
    pub fn of_file(file: Option<PathBuf>) -> Self {
        Self { text: None, file }
    }

    /// The name of the input, for messages, and its bytes.
    fn open(self) -> Result<(String, Box<dyn Read>), Failure> {
        match (self.text, self.file) {
            (Some(text), _) => Ok(("the input".into(), Box::new(io::Cursor::new(text)))),
            (None, Some(path)) => match File::open(&path) {
                Ok(file) => Ok((path.display().to_string(), Box::new(file))),
                Err(error) => Err(unreadable(path.display(), &error)),
            },
            (None, None) if io::stdin().is_terminal() => Err(Failure::Usage(
                "give the input as an argument, with --file, or through a pipe".into(),
            )),
            (None, None) => Ok(("standard input".into(), Box::new(io::stdin()))),
        }
    }

    /// Reads and decodes the input, refusing more than `megabytes` without reading the rest.
    pub fn read(self, megabytes: u64) -> Result<String, Failure> {
        let ((name, source), limit) = (self.open()?, megabytes * 1_000_000);
        let mut bytes = Vec::new();
        match source.take(limit + 1).read_to_end(&mut bytes) {
            Err(error) => Err(unreadable(name, &error)),
            Ok(length) if length as u64 > limit => {
                Err(BadInput::new(format!("{name} is over the limit of {megabytes} MB")).into())
            }
            Ok(_) => Ok(text::decode(&bytes).into_owned()),
        }
    }

    /// Hands over each line that is not blank, with its number, as soon as it has arrived.
    /// There may be any number of them. Gives their count.
    pub fn each_line(self, mut take: impl FnMut(&str, usize) -> Outcome) -> Result<usize, Failure> {
        let (name, mut source) = self.open()?;
        let (mut decoder, mut piece) = (text::Decoder::default(), vec![0; 1 << 16]);
        let (mut line, mut number, mut count) = (String::new(), 1, 0);
        let (mut follows_return, mut bytes_in_line) = (false, 0);
        loop {
            let length = source.read(&mut piece).map_err(|error| unreadable(&name, &error))?;
            let text = match length {
                0 => std::mem::take(&mut decoder).finish() + "\n",
                _ => decoder.push(&piece[..length]),
            };
            bytes_in_line += length;
            for character in text.chars() {
                let ends_pair = std::mem::replace(&mut follows_return, character == '\r');
                match character {
                    '\n' if ends_pair => {}
                    '\n' | '\r' => {
                        if line.chars().any(|c| !c.is_whitespace() && c != '\u{feff}') {
                            count += 1;
                            take(&line, number)?;
                        }
                        line.clear();
                        (number, bytes_in_line) = (number + 1, 0);
                    }
                    _ => line.push(character),
                }
            }
            if bytes_in_line > MOST_LINE_BYTES {
                let bad = BadInput::new("this line is over the limit of 1 MB");
                return Err(bad.on_line(number).into());
            }
            if length == 0 {
                return Ok(count);
            }
        }
    }
}

fn unreadable(name: impl Display, error: &io::Error) -> Failure {
    BadInput::new(format!("cannot read {name}: {error}")).into()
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
        self.note(format_args!("error: {bad}"));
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
