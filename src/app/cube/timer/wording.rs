//! The timer's data in words.

use super::log::Log;
use crate::cube::timing::{Event, Measure, Precision, write_time};
use crate::text::{counted, grouped, shortened};

/// csTimer's codes for the official events that Cubemate does not scramble.
const OTHER_EVENTS: [(&str, &str); 9] = [
    ("333ft", "3×3 with feet"),
    ("333fm", "Fewest moves"),
    ("r3ni", "Multi-blind"),
    ("clkwca", "Clock"),
    ("mgmp", "Megaminx"),
    ("pyrso", "Pyraminx"),
    ("skbso", "Skewb"),
    ("sqrs", "Square-1"),
    ("ftoso", "FTO"),
];

pub fn event_name(event: &Event) -> String {
    match event {
        Event::Cube(size) => size.to_string(),
        Event::OneHanded => "3×3 one-handed".into(),
        Event::Blindfolded(size) => format!("{size} blindfolded"),
        Event::LastLayer => "Last layer".into(),
        Event::LastSlot => "Last slot".into(),
        Event::Cross(length) => format!("Cross in {}", counted(usize::from(*length), "move")),
        Event::Other(code) => match OTHER_EVENTS.iter().find(|(known, _)| known == code) {
            Some((_, name)) => (*name).into(),
            None => format!("Other ({})", shortened(code)),
        },
    }
}

pub fn measure_name(measure: Measure) -> String {
    match measure {
        Measure::Single => "single".into(),
        Measure::Mo3 => "mean of 3".into(),
        _ => format!("average of {}", grouped(measure.length() as u64)),
    }
}

/// `New best single and ao5!`
pub fn celebration(bests: &[Measure]) -> Option<String> {
    let names: Vec<&str> = bests.iter().map(|measure| measure.name()).collect();
    Some(match names.split_last()? {
        (only, []) => format!("New best {only}!"),
        (last, others) => format!("New best {} and {last}!", others.join(", ")),
    })
}

/// A mark on a plot: `12`, `12.5` or `1:30`.
pub fn round_time(millis: u32) -> String {
    let time = write_time(millis, Precision::Hundredths);
    if time.contains('.') { time.trim_end_matches('0').trim_end_matches('.').into() } else { time }
}

/// Each solve of an average: its index, and its time, in brackets if the average leaves it out.
pub fn average_times(log: &Log, measure: Measure, last: usize) -> Vec<(usize, String)> {
    let statistics = log.statistics();
    let time = |(index, is_trimmed): (usize, bool)| {
        let time = log.solves()[index].1.text(statistics.precision());
        (index, if is_trimmed { format!("({time})") } else { time })
    };
    measure.range(last).zip(statistics.trimmed(measure, last)).map(time).collect()
}

/// `Average of 5: 9.87`.
pub fn average_title(log: &Log, measure: Measure, last: usize) -> Option<String> {
    let value = log.statistics().at(measure, last)?.text(log.statistics().precision());
    Some(format!("{}: {value}", capitalised(&measure_name(measure))))
}

/// An average as cubers post it.
pub fn average_text(log: &Log, measure: Measure, last: usize) -> Option<String> {
    let mut text = average_title(log, measure, last)? + "\n";
    for ((index, time), number) in average_times(log, measure, last).into_iter().zip(1..) {
        let solve = &log.solves()[index].1;
        let comment =
            if solve.comment.is_empty() { String::new() } else { format!("[{}]", solve.comment) };
        text += format!("\n{number}. {time}{comment}   {}", solve.scramble).trim_end();
    }
    Some(text)
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl crate::app::words::Worded for crate::cube::timing::TimeError {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl crate::app::words::Worded for Measure {
    fn words(&self) -> String {
        measure_name(*self)
    }
}
