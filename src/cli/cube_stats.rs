//! `cube stats`.

use serde::Serialize;

use super::io::{BadInput, Input, Outcome, Output};
use crate::cube::timing::import::{self, Problem};
use crate::cube::timing::{Measure, Precision, Score, Session, Solve, Statistics, UtcOffset};
use crate::text::counted;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

/// With every millisecond kept; the text for people follows the WCA's rounding.
#[derive(Serialize)]
struct Figures<'a> {
    name: Option<&'a str>,
    solves: usize,
    dnf: usize,
    mean_ms: Option<u32>,
    best_ms: Option<u32>,
    best_mo3_ms: Option<u32>,
    best_ao5_ms: Option<u32>,
    best_ao12_ms: Option<u32>,
    best_ao50_ms: Option<u32>,
    best_ao100_ms: Option<u32>,
    best_ao1000_ms: Option<u32>,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let text = args.input.read(import::MAX_MEGABYTES)?;
    let import = import::read(&text, UtcOffset(0), &mut |_| {}).map_err(|p| bad_input(&p))?;
    for session in &import.sessions {
        output.result(&figures(session), || table(session))?;
    }
    import.problems.iter().try_for_each(|problem| output.bad_input(&bad_input(problem)))?;
    if import.unlisted_problems > 0 {
        output.note(format_args!("and {}", counted(import.unlisted_problems, "more problem")));
    }
    Ok(())
}

fn bad_input(problem: &Problem) -> BadInput {
    match problem.has_place() {
        true => BadInput::placed(problem.line, problem.column, problem),
        false => BadInput::new(problem),
    }
}

fn statistics(session: &Session, precision: Precision) -> Statistics {
    Statistics::new(precision, session.solves.iter().map(Solve::score))
}

fn figures(session: &Session) -> Figures<'_> {
    let statistics = statistics(session, Precision::Thousandths);
    let best = |measure| statistics.best(measure).map(|best| best.millis);
    Figures {
        name: session.name.as_deref(),
        solves: session.solves.len(),
        dnf: statistics.dnfs(),
        mean_ms: statistics.mean(),
        best_ms: best(Measure::Single),
        best_mo3_ms: best(Measure::Mo3),
        best_ao5_ms: best(Measure::Ao5),
        best_ao12_ms: best(Measure::Ao12),
        best_ao50_ms: best(Measure::Ao50),
        best_ao100_ms: best(Measure::Ao100),
        best_ao1000_ms: best(Measure::Ao1000),
    }
}

fn table(session: &Session) -> String {
    let statistics = statistics(session, Precision::Hundredths);
    let text =
        |millis: Option<u32>| millis.map_or(Score::Dnf, Score::Time).text(Precision::Hundredths);
    let name = session.name.as_deref().unwrap_or("Session").replace(char::is_control, " ");
    let (solves, dnfs) =
        (counted(session.solves.len(), "solve"), counted(statistics.dnfs(), "DNF"));
    let mut table = format!("{name}: {solves}, {dnfs}, mean {}\n", text(statistics.mean()));
    table += &format!("  {:6} {:>10} {:>10}\n", "", "current", "best");
    for measure in Measure::ALL {
        let Some(current) = statistics.current(measure) else { break };
        let best = statistics.best(measure).map(|best| best.millis);
        table +=
            &format!("  {:6} {:>10} {:>10}\n", measure.name(), text(current.millis()), text(best));
    }
    table
}
