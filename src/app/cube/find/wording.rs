//! The Find page's state in words.

use super::form::{Cost, Fault};
use super::listing::Order;
use super::run::{Run, Status, Tipped};
use crate::app::cube::drawing::look::Look;
use crate::app::cube::solve::wording::side;
use crate::cube::finder::case::{CaseError, Given, Ranking, SolutionCard};
use crate::cube::finder::{FindError, Preset, in_megabytes};
use crate::cube::{Face, Move, Size};
use crate::jobs::cube::find::{Counts, Kind, Moves, Refusal, Settings};
use crate::text::{counted, grouped};

/// A title quotes so many characters of a case.
const LONGEST_QUOTE: usize = 40;

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut sentence = text.to_owned();
    sentence.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    sentence
}

/// Names a search in the Library.
pub fn title(settings: &Settings) -> String {
    let goal = match settings.kind {
        Kind::FewPieces if settings.keep_face => {
            counted(settings.max_pieces.into(), "piece") + " below the top face"
        }
        Kind::FewPieces => counted(settings.max_pieces.into(), "piece"),
        Kind::KeepStickers => match super::form::preset_of(settings) {
            Some(kept) => format!("keeping {}", preset(kept, settings.size).to_lowercase()),
            None => {
                let kept = settings.mask().kept().iter().filter(|&&kept| kept).count();
                format!("keeping {}", counted(kept, "sticker"))
            }
        },
        Kind::SolveCase => {
            let text = Vec::from_iter(settings.case.text().split_whitespace()).join(" ");
            let cut =
                text.char_indices().nth(LONGEST_QUOTE).map(|(at, _)| format!("{}…", &text[..at]));
            let text = cut.unwrap_or(text);
            match settings.case.given {
                Given::Facelets => "a painted case".into(),
                _ if text.is_empty() => "a case".into(),
                Given::Setup => format!("the case after {text}"),
                Given::Algorithm => format!("the case of {text}"),
                Given::Cycle => format!("the cycle {text}"),
            }
        }
    };
    let moves = match settings.scope().moves {
        Moves::AllLayers => String::new(),
        Moves::OuterFaces => " of the outer faces".into(),
        Moves::RowsAndColumns => " of rows and columns".into(),
        Moves::Typed => format!(" of {}", settings.scope().generators),
    };
    let length = counted(settings.scope().max_moves.into(), "move");
    let further =
        if settings.keep_going && settings.kind != Kind::SolveCase { ", and longer" } else { "" };
    format!("{}, {goal}, up to {length}{moves}{further}", settings.size)
}

pub fn preset(preset: Preset, size: Size) -> &'static str {
    match preset {
        Preset::Cross => "Cross",
        Preset::FirstFace => "First face",
        Preset::FirstLayer => "First layer",
        Preset::FirstTwoLayers if size == Size::THREE => "First two layers",
        Preset::FirstTwoLayers => "All but the last layer",
        Preset::Corners => "All corners",
        Preset::Edges => "All edges",
        Preset::Centres => "Centres",
        Preset::CrossAndPair => "Cross and a pair",
        Preset::FirstBlock => "First block",
        Preset::LastLayerOriented => "Last layer oriented",
    }
}

pub fn counts(counts: &Counts, size: Size) -> &'static str {
    match counts {
        Counts::Everything => "Everything",
        Counts::Preset(stage) => preset(*stage, size),
        Counts::Painted(_) => "Your own stickers",
    }
}

pub fn order(order: Order) -> &'static str {
    match order {
        Order::Shortest | Order::Least(Ranking::Moves) => "Shortest first",
        Order::FewestPieces => "Fewest pieces first",
        Order::Newest => "Newest first",
        Order::Least(Ranking::Effort) => "Least effort first",
        Order::Least(Ranking::FaceTurns) => "Fewest face turns (HTM)",
        Order::Least(Ranking::QuarterTurns) => "Fewest quarter turns (QTM)",
        Order::Least(Ranking::SliceTurns) => "Fewest slice turns (STM)",
    }
}

/// A solution's length, counted as the list is sorted, and its effort.
pub fn measures(card: &SolutionCard, moves: &[Move], order: Order) -> String {
    let (ranking, unit) = match order {
        Order::Least(by @ Ranking::FaceTurns) => (by, "face turn"),
        Order::Least(by @ Ranking::QuarterTurns) => (by, "quarter turn"),
        Order::Least(by @ Ranking::SliceTurns) => (by, "slice turn"),
        _ => (Ranking::Moves, "move"),
    };
    let tenths = (card.effort * 10.0).round() as u32;
    format!(
        "{} · effort {}.{}",
        counted(ranking.measure(moves) as usize, unit),
        tenths / 10,
        tenths % 10
    )
}

pub fn cost(cost: Cost) -> String {
    const UNITS: [(f64, &str); 4] =
        [(86_400.0, "day"), (3_600.0, "hour"), (60.0, "minute"), (1.0, "second")];
    let Some(seconds) = cost.seconds else {
        return format!("Needs about {} of memory for each core.", in_megabytes(cost.bytes_each));
    };
    let time = match UNITS.into_iter().find(|(unit, _)| seconds >= 2.0 * unit) {
        _ if seconds > 365.0 * UNITS[0].0 => "years".into(),
        Some((unit, name)) => format!("about {}", counted((seconds / unit).round() as usize, name)),
        None => "a moment".into(),
    };
    format!("A full search takes {time}.")
}

pub fn case_error(error: &CaseError, look: &Look) -> String {
    let cause = match error {
        CaseError::Impossible(fault) => fault.describe(&|home| look.colour_name(home), &side),
        _ => error.to_string(),
    };
    capitalised(&cause) + "."
}

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Generators { column, error } => format!("Generators, column {column}: {error}."),
        Fault::Query(error) => capitalised(&format!("{error}.")),
        Fault::NoCase => "Type or paste a case to search for.".into(),
        Fault::Case(_) => "Mend the case above, and then search.".into(),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::OutOfMemory { bytes } => fault(&Fault::Query(FindError::OutOfMemory(bytes))),
        Refusal::Case(refusal) => capitalised(&format!("{refusal}.")),
        Refusal::BadSettings => {
            "This search could not start. Reload the page and try again.".into()
        }
    }
}

pub fn headline(run: &Run) -> String {
    let noun = if run.case.is_some() { "solution" } else { "result" };
    format!("{} on the {}", counted(run.findings().len(), noun), run.settings.size)
}

/// Only some shapes of commutator are tried, so none is proved to be the shortest.
pub fn commutator_heading(run: &Run) -> &'static str {
    if run.is_commutator_in_move_set() {
        "Shortest commutator found in these moves"
    } else {
        "Shortest commutator found in any layers"
    }
}

/// What the search is doing or how it ended, and which lengths are complete.
pub fn standing(run: &Run) -> String {
    let (seconds, tenths) = (grouped(run.milliseconds / 1000), run.milliseconds / 100 % 10);
    let doing = match run.status {
        Status::Running if run.progress.is_done() && run.is_endless() => {
            "Trying longer sequences at random".into()
        }
        Status::Running => "Searching".into(),
        Status::Stopped if run.refusal.is_some() => "Not searched".into(),
        Status::Stopped => format!("Stopped after {seconds}.{tenths} s"),
        Status::Finished if run.findings().len() >= run.settings.wanted() => {
            "Reached the limit on results".into()
        }
        Status::Finished if run.milliseconds < 100 => "Finished at once".into(),
        Status::Finished => format!("Finished in {seconds}.{tenths} s"),
    };
    match run.progress.complete {
        0 => format!("{doing}."),
        complete => format!("{doing}. Complete up to {}.", counted(complete.into(), "move")),
    }
}

/// What to try when nothing was found.
pub fn advice(run: &Run) -> &'static str {
    match (run.status, run.settings.kind) {
        (Status::Running, _) => "Results appear here as they are found.",
        (_, Kind::SolveCase) if run.refusal.is_some() => {
            "Change the case, what counts or the moves, and search again."
        }
        (Status::Stopped, _) => "Nothing was found before the search stopped.",
        (_, Kind::SolveCase) => "No solution is that short. Allow more moves, or other ones.",
        (_, Kind::KeepStickers) => {
            "No such sequence exists. Allow more moves, or keep fewer stickers."
        }
        (_, Kind::FewPieces) if run.settings.keep_face => {
            "No such sequence exists. Allow more moves or pieces, or let the top face change."
        }
        (_, Kind::FewPieces) => "No such sequence exists. Allow more moves or more pieces.",
    }
}

pub fn unreadable_term(term: &str, run: &Run) -> String {
    let (kinds, example) = match run.case {
        Some(_) => ("a length", "14 moves, no F2"),
        None => ("an effect, a length", "3 corners, 8 moves, no S"),
    };
    format!(
        "The filter leaves out “{term}”: it is not {kinds} or moves of the {}. \
        Put a comma between terms, as in “{example}”.",
        run.settings.size
    )
}

pub fn tipped(tipped: Tipped, look: &Look) -> String {
    let place = match tipped.kept_face_at {
        Face::U => "on top",
        Face::R => "on the right",
        Face::F => "in front",
        Face::D => "below",
        Face::L => "on the left",
        Face::B => "at the back",
    };
    format!("Ends with {} on top, and the kept face {place}", look.colour_name(tipped.top_colour))
}
