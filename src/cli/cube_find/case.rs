//! `cube find --case`, and the other ways to give a case.

use std::time::Instant;

use super::{progress_bar, read_mask, standing};
use crate::cli::io::{BadInput, Outcome, Output};
use crate::cube::finder::case::{
    Brackets, Case, CaseQuery, CaseSearch, Given, Ranking, Refusal, Resources, Solution,
};
use crate::text::counted;

/// Some ten milliseconds of each thread, which makes starting the threads cheap.
const SLICE: u32 = 4_000_000;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Solve a case")]
pub struct Args {
    /// List every sequence that solves the cube which these moves set up
    #[arg(long, value_name = "MOVES", group = "given")]
    case: Option<String>,
    /// The case that this algorithm solves
    #[arg(long, value_name = "MOVES", group = "given")]
    solved_by: Option<String>,
    /// The case that needs this cycle, in piece names or Speffz letters: "UFR UBL RDF", "C A P"
    #[arg(long, value_name = "STICKERS", group = "given")]
    cycle: Option<String>,
    /// The case that has these colours
    #[arg(long, group = "given")]
    facelets: Option<String>,
    /// Let the solved cube be held another way, if the moves leave no choice
    #[arg(long, requires = "given")]
    any_hold: bool,
    /// Print the solutions at the end, in this order [default: shortest first, as they come]
    #[arg(long, value_enum, value_name = "BY", requires = "given")]
    sort: Option<Ranking>,
}

impl Args {
    pub fn given(&self) -> Option<(Given, &str)> {
        let ways = [
            (Given::Setup, &self.case),
            (Given::Algorithm, &self.solved_by),
            (Given::Cycle, &self.cycle),
            (Given::Facelets, &self.facelets),
        ];
        ways.into_iter().find_map(|(given, text)| Some((given, text.as_deref()?)))
    }
}

pub fn run(given: Given, text: &str, args: &super::Args, output: &Output) -> Outcome {
    let started = Instant::now();
    let query = query(given, text, args)?;
    let problem = query.problem();
    let commutator = match &problem {
        Ok(problem) => problem.commutator(),
        Err(refusal) => query.commutator_despite(*refusal),
    };
    if let Some(commutator) = commutator {
        output.note(describe(&commutator, &query));
    }
    let problem = problem.map_err(|refusal| match refusal {
        Refusal::OtherHold => BadInput::new(format!("{refusal}, which --any-hold allows")),
        _ => BadInput::new(refusal),
    })?;
    let resources = Resources { threads: args.threads(), part: 0, parts: 1, bytes: args.bytes() };
    let mut search = CaseSearch::new(problem, resources);

    let print = |solution: Solution| {
        let card = solution.card(args.notation());
        output.result(&card, || card.to_string())
    };
    let (bar, mut waiting, mut found) = (progress_bar(), Vec::new(), 0);
    loop {
        let flow = search.advance(SLICE, |solution| {
            waiting.push(solution);
            found += 1;
        });
        if args.case.sort.is_none() && !waiting.is_empty() {
            bar.suspend(|| waiting.drain(..).try_for_each(print))?;
        }
        bar.set_position(search.progress().thousandths.into());
        bar.set_message(standing(found, search.progress().complete));
        if flow.is_break() || args.patience().is_some_and(|limit| started.elapsed() >= limit) {
            break;
        }
    }
    bar.finish_and_clear();
    let ranking = args.case.sort.unwrap_or_default();
    waiting.sort_by_cached_key(|solution| ranking.measure(&solution.moves));
    waiting.into_iter().try_for_each(print)?;
    output.note(standing(found, search.progress().complete));
    Ok(())
}

fn describe(commutator: &Brackets, query: &CaseQuery) -> String {
    let is_in_set = query.move_set.contains_all(query.case.size(), &commutator.as_written());
    let scope = if is_in_set { "these moves" } else { "any layers" };
    let length = counted(commutator.moves().len(), "move");
    format!("shortest commutator found in {scope}: {commutator} ({length})")
}

fn query(given: Given, text: &str, args: &super::Args) -> Result<CaseQuery, BadInput> {
    let mut case = Case::read(given, text, args.size).map_err(|error| match error.place() {
        Some(at) => BadInput::at(text, at.start, error),
        None => BadInput::new(error),
    })?;
    case.any_hold |= args.case.any_hold;
    let size = case.size();
    Ok(CaseQuery {
        mask: args.mask.as_ref().map(|mask| read_mask(mask, size)).transpose()?,
        auf: args.auf,
        max_results: args.max_results.map_or(usize::MAX, usize::from),
        ..CaseQuery::new(case, args.move_set(size)?, args.max_moves)
    })
}
