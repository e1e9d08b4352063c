//! The Find page's state in words.

use super::form::Fault;
use super::run::{Run, Status, Tipped};
use crate::app::cube::drawing::look::Look;
use crate::cube::finder::{FindError, Preset};
use crate::cube::{Face, Size};
use crate::jobs::cube::find::{Kind, Moves, Refusal, Settings};
use crate::text::{counted, grouped};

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
    };
    let moves = match settings.moves {
        Moves::AllLayers => String::new(),
        Moves::OuterFaces => " of the outer faces".into(),
        Moves::RowsAndColumns => " of rows and columns".into(),
        Moves::Typed => format!(" of {}", settings.generators),
    };
    let length = counted(settings.max_moves.into(), "move");
    let further = if settings.keep_going { ", and longer" } else { "" };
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
    }
}

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Generators { column, error } => format!("Generators, column {column}: {error}."),
        Fault::Query(error) => capitalised(&format!("{error}.")),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::OutOfMemory { bytes } => fault(&Fault::Query(FindError::OutOfMemory(bytes))),
        Refusal::BadSettings => {
            "This search could not start. Reload the page and try again.".into()
        }
    }
}

pub fn headline(run: &Run) -> String {
    format!("{} on the {}", counted(run.findings().len(), "result"), run.settings.size)
}

/// What the search is doing or how it ended, and which lengths are complete.
pub fn standing(run: &Run) -> String {
    let (seconds, tenths) = (grouped(run.milliseconds / 1000), run.milliseconds / 100 % 10);
    let doing = match run.status {
        Status::Running if run.progress.is_done() && run.settings.keep_going => {
            "Trying longer sequences at random".into()
        }
        Status::Running => "Searching".into(),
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
        (Status::Stopped, _) => "Nothing was found before the search stopped.",
        (_, Kind::KeepStickers) => {
            "No such sequence exists. Allow more moves, or keep fewer stickers."
        }
        (_, Kind::FewPieces) if run.settings.keep_face => {
            "No such sequence exists. Allow more moves or pieces, or let the top face change."
        }
        (_, Kind::FewPieces) => "No such sequence exists. Allow more moves or more pieces.",
    }
}

pub fn unreadable_term(term: &str, size: Size) -> String {
    format!(
        "The filter leaves out “{term}”: it is not an effect, a length or moves of the {size}. \
        Put a comma between terms, as in “3 corners, 8 moves, no S”."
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
