//! Results sorted, filtered and exported.

use serde::{Deserialize, Serialize};

use super::filter::{Filter, Term, read_terms};
use super::run::{Finding, Run};
use super::wording;
use crate::cube::finder::Card;
use crate::cube::finder::case::{Ranking, SolutionCard};
use crate::cube::notation::Notation;
use crate::jobs::cube::find::Detail;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    #[default]
    Shortest,
    FewestPieces,
    Newest,
    Least(Ranking),
}

impl Order {
    /// Those that the results of `run` can be put in.
    pub fn offered(run: &Run) -> &'static [Self] {
        match run.case {
            None => &[Self::Shortest, Self::FewestPieces, Self::Newest],
            Some(_) => &[
                Self::Shortest,
                Self::Least(Ranking::Effort),
                Self::Least(Ranking::FaceTurns),
                Self::Least(Ranking::QuarterTurns),
                Self::Least(Ranking::SliceTurns),
            ],
        }
    }

    /// What is sorted by before the rank.
    fn measure(self, finding: &Finding) -> u32 {
        match (self, &finding.detail) {
            (Self::FewestPieces, Detail::Effect(outline)) => outline.pieces_off() as u32,
            (Self::Least(Ranking::Effort), Detail::Solution { effort, .. }) => *effort,
            (Self::Least(ranking), _) => ranking.measure(&finding.turns),
            _ => 0,
        }
    }
}

/// How the user has chosen to see the results.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub order: Order,
    filter: String,
    /// What the filter meant in the language that it was typed in.
    #[serde(default)]
    terms: Vec<Term>,
}

impl View {
    pub fn filter(&self) -> &str {
        &self.filter
    }

    pub fn set_filter(&mut self, text: String) {
        self.terms = read_terms(&text, &self.terms);
        self.filter = text;
    }
}

pub struct Listing<'a> {
    /// All that pass the filter, in order.
    pub findings: Vec<&'a Finding>,
    /// Where each of them is among the search's findings.
    pub places: Vec<usize>,
    /// The terms of the filter that could not be read, and so were not applied.
    pub unreadable: Vec<String>,
    pub order: Order,
    notation: Notation,
}

impl<'a> Listing<'a> {
    pub fn new(run: &'a Run, view: &View, notation: Notation) -> Self {
        let filter_of = if run.case.is_some() { Filter::for_case } else { Filter::new };
        let filter = filter_of(read_terms(&view.filter, &view.terms), run.settings.size, notation);
        let all = run.findings();
        let mut places = Vec::from_iter((0..all.len()).filter(|&place| filter.allows(&all[place])));
        let order =
            Some(view.order).filter(|o| Order::offered(run).contains(o)).unwrap_or_default();
        match order {
            Order::Newest => places.reverse(),
            _ => places.sort_by_cached_key(|&place| (order.measure(&all[place]), all[place].rank)),
        }
        let findings = places.iter().map(|&place| &all[place]).collect();
        Self { findings, places, unreadable: filter.unreadable, order, notation }
    }

    /// The parts of the file. JSON is as the command writes it, and text is in the user's language.
    pub fn export(&self, format: Export) -> Vec<String> {
        if format == Export::Text {
            let line = |finding: &&Finding| wording::exported(finding, self.notation) + "\n";
            return vec![self.findings.iter().map(line).collect()];
        }
        let mut objects = Vec::from_iter(self.cards().iter().flat_map(serde_json::to_string));
        objects.extend(self.solution_cards().iter().flat_map(serde_json::to_string));
        vec!["[\n".into(), objects.join(",\n"), "\n]\n".into()]
    }

    pub fn cards(&self) -> Vec<Card> {
        self.findings.iter().filter_map(|finding| finding.card(self.notation)).collect()
    }

    pub fn solution_cards(&self) -> Vec<SolutionCard> {
        self.findings.iter().filter_map(|f| Some(f.solution()?.card(self.notation))).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Text,
    Json,
}

impl Export {
    /// The file's name and media type.
    pub fn file(self) -> (&'static str, &'static str) {
        match self {
            Self::Text => ("cubemate-finds.txt", "text/plain"),
            Self::Json => ("cubemate-finds.json", "application/json"),
        }
    }
}
