//! Commands embedded in comments: `[%clk 0:03:00]`, `[%eval 0.31]`, `[%cal Ge2e4]`, `[%csl Rf7]`.

use std::fmt::Write;
use std::time::Duration;

use crate::chess::game::{Annotations, Brush, Eval, Score, Shape};

const BRUSHES: [(char, Brush); 4] =
    [('G', Brush::Green), ('R', Brush::Red), ('Y', Brush::Yellow), ('B', Brush::Blue)];

/// Moves the commands of `comment` into `annotations`, and returns the prose that is left.
pub fn extract(comment: &str, annotations: &mut Annotations) -> String {
    // Files from chess servers have just this after every move.
    if let Some(value) = comment.trim_ascii().strip_prefix("[%clk ")
        && let ([value @ .., b']'], None) = (value.as_bytes(), annotations.clock)
        && let Some(time) = clock(value)
    {
        annotations.clock = Some(time);
        return String::new();
    }
    let mut prose = String::new();
    let mut rest = comment;
    while let Some(start) = rest.find("[%")
        && let Some(length) = rest[start..].find(']')
    {
        prose.push_str(&rest[..start]);
        let command = &rest[start..=start + length];
        // One that cannot be held exactly is kept as written.
        if read(&command[2..length], annotations).is_none() {
            annotations.commands.push(command.replace("\r\n", " ").replace(['\r', '\n'], " "));
        }
        rest = &rest[start + length + 1..];
        if prose.ends_with(' ') {
            rest = rest.strip_prefix(" \n").unwrap_or(rest).trim_start_matches(' ');
        }
    }
    prose + rest
}

fn read(command: &str, annotations: &mut Annotations) -> Option<()> {
    let (name, value) = command.trim_ascii().split_once(|c: char| c.is_ascii_whitespace())?;
    // Programs wrap a long command wherever the line is full.
    let value =
        &value.lines().flat_map(|line| line.split('\r')).map(str::trim_ascii).collect::<String>();
    match name {
        "clk" if annotations.clock.is_none() => annotations.clock = Some(clock(value.as_bytes())?),
        "eval" if annotations.eval.is_none() => annotations.eval = Some(eval(value)?),
        "cal" | "csl" => {
            let shapes: Option<Vec<_>> = value.split(',').map(shape).collect();
            annotations.shapes.extend(shapes?);
        }
        _ => return None,
    }
    Some(())
}

/// Reads a decimal as a whole number of its `places`-th decimal place, if that loses nothing.
fn fixed_point(text: &[u8], mut places: u32) -> Option<u32> {
    let (mut value, mut in_fraction) = (0u32, false);
    for &byte in text {
        match byte {
            b'.' if !in_fraction => in_fraction = true,
            b'0' if in_fraction && places == 0 => {}
            b'0'..=b'9' => {
                places = places.checked_sub(in_fraction.into())?;
                value = value.checked_mul(10)?.checked_add((byte - b'0').into())?;
            }
            _ => return None,
        }
    }
    value.checked_mul(10u32.pow(places)).filter(|_| matches!(text, [b'0'..=b'9', ..]))
}

fn clock(text: &[u8]) -> Option<Duration> {
    let mut parts = text.splitn(3, |&byte| byte == b':');
    let mut part = |places| fixed_point(parts.next()?, places).map(u64::from);
    Some(Duration::from_millis(part(0)? * 3_600_000 + part(0)? * 60_000 + part(3)?))
}

pub(crate) fn eval(text: &str) -> Option<Eval> {
    let (score, depth) = match text.split_once(',') {
        Some((score, depth)) => {
            (score, Some(fixed_point(depth.trim_ascii().as_bytes(), 0)?.try_into().ok()?))
        }
        None => (text, None),
    };
    let signed = |text: &str, places| {
        let size = fixed_point(text.strip_prefix(['-', '+']).unwrap_or(text).as_bytes(), places)?;
        i32::try_from(size).ok().map(|size| if text.starts_with('-') { -size } else { size })
    };
    let score = match score.strip_prefix('#') {
        Some(moves) => Score::Mate(signed(moves, 0)?),
        // ChessBase writes whole centipawns, always with a depth; others write pawns.
        None if depth.is_some() && !score.contains('.') => Score::Centipawns(signed(score, 0)?),
        None => Score::Centipawns(signed(score, 2)?),
    };
    Some(Eval { score, depth })
}

fn shape(text: &str) -> Option<Shape> {
    let text = text.trim_ascii();
    let &(_, brush) = BRUSHES.iter().find(|(letter, _)| text.starts_with(*letter))?;
    let from = text.get(1..3)?.parse().ok()?;
    let to = if text.len() == 3 { from } else { text.get(3..)?.parse().ok()? };
    Some(Shape { brush, from, to })
}

/// Every command of `annotations`, separated by spaces.
pub fn written(annotations: &Annotations) -> String {
    let mut text = String::new();
    if let Some(Eval { score, depth }) = annotations.eval {
        let _ = match depth {
            Some(depth) => write!(text, "[%eval {score},{depth}] "),
            None => write!(text, "[%eval {score}] "),
        };
    }
    if let Some(clock) = annotations.clock {
        let seconds = clock.as_secs();
        let fraction = format!(".{:03}", clock.subsec_millis());
        let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
        let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
        let _ = write!(text, "[%clk {hours}:{minutes:02}:{seconds:02}{fraction}] ");
    }
    // Runs of one kind, so that the shapes come back in the order they were drawn.
    let is_circle = |shape: &Shape| shape.from == shape.to;
    for run in annotations.shapes.chunk_by(|a, b| is_circle(a) == is_circle(b)) {
        let mut separator = if is_circle(&run[0]) { "[%csl " } else { "[%cal " };
        for shape in run {
            let _ = write!(text, "{separator}{}{}", BRUSHES[shape.brush as usize].0, shape.from);
            if !is_circle(shape) {
                let _ = write!(text, "{}", shape.to);
            }
            separator = ",";
        }
        text.push_str("] ");
    }
    for command in &annotations.commands {
        text.push_str(command);
        text.push(' ');
    }
    text.pop();
    text
}
