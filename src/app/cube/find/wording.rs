//! The Find page's state in words.

use super::form::{Cost, preset_of};
use super::listing::Order;
use super::run::{ChangedHold, Finding, Run, Status};
use crate::app::cube::drawing::look::Look;
use crate::app::cube::solve::wording::impossible;
use crate::app::words::{self, Worded, t};
use crate::cube::finder::Preset;
use crate::cube::finder::case::{CaseError, Given, Ranking, SolutionCard};
use crate::cube::notation::Notation;
use crate::cube::{Face, Move, Size};
use crate::jobs::cube::find::{CaseSettings, Counts, Kind, Moves, Settings};

/// A title quotes so many characters of a case.
const LONGEST_QUOTE: usize = 40;

/// Names a search in the Library.
pub fn title(settings: &Settings) -> String {
    let count = settings.max_pieces;
    let goal = match settings.kind {
        Kind::FewPieces if settings.keep_face => t!("find-title-pieces-below-top", count),
        Kind::FewPieces => t!("find-title-pieces", count),
        Kind::KeepStickers => mask_in_title(settings),
        Kind::SolveCase => case_in_title(&settings.case),
    };
    let count = settings.scope().max_moves;
    let scope = match settings.scope().moves {
        Moves::AllLayers => t!("find-title-all-layers", count),
        Moves::OuterFaces => t!("find-title-outer-faces", count),
        Moves::RowsAndColumns => t!("find-title-rows-columns", count),
        Moves::Typed => {
            t!("find-title-generators", count, generators = settings.scope().generators)
        }
    };
    let size = settings.size.to_string();
    if settings.keep_going && settings.kind != Kind::SolveCase {
        t!("find-title-endless", size, goal, scope)
    } else {
        t!("find-title", size, goal, scope)
    }
}

fn mask_in_title(settings: &Settings) -> String {
    match preset_of(settings) {
        Some(Preset::FirstTwoLayers) if settings.size != Size::THREE => {
            t!("find-title-keeping", preset = "all-but-last-layer")
        }
        Some(preset) => t!("find-title-keeping", preset = preset.name()),
        None => {
            let count = settings.mask().kept().iter().filter(|&&kept| kept).count();
            t!("find-title-keeping-stickers", count)
        }
    }
}

fn case_in_title(case: &CaseSettings) -> String {
    let mut text = Vec::from_iter(case.text().split_whitespace()).join(" ");
    if let Some((cut, _)) = text.char_indices().nth(LONGEST_QUOTE) {
        text.replace_range(cut.., "…");
    }
    match case.given {
        Given::Facelets => t!("find-title-painted-case").into(),
        _ if text.is_empty() => t!("find-title-empty-case").into(),
        Given::Setup => t!("find-title-setup", text),
        Given::Algorithm => t!("find-title-algorithm", text),
        Given::Cycle => t!("find-title-cycle", text),
    }
}

/// Names a result in the Library.
pub fn kept_title(finding: &Finding, moves: &str) -> String {
    match finding.outline() {
        Some(outline) => t!("find-title-result", effect = outline.words(), moves),
        None => t!("find-title-solution", moves),
    }
}

pub fn preset(preset: Preset, size: Size) -> &'static str {
    match preset {
        Preset::Cross => t!("find-preset-cross"),
        Preset::FirstFace => t!("find-preset-first-face"),
        Preset::FirstLayer => t!("find-preset-first-layer"),
        Preset::FirstTwoLayers if size == Size::THREE => t!("find-preset-first-two-layers"),
        Preset::FirstTwoLayers => t!("find-preset-all-but-last-layer"),
        Preset::Corners => t!("find-preset-corners"),
        Preset::Edges => t!("find-preset-edges"),
        Preset::Centres => t!("find-preset-centres"),
        Preset::CrossAndPair => t!("find-preset-cross-and-pair"),
        Preset::FirstBlock => t!("find-preset-first-block"),
        Preset::LastLayerOriented => t!("find-preset-last-layer-oriented"),
    }
}

pub fn counts(counts: &Counts, size: Size) -> &'static str {
    match counts {
        Counts::Everything => t!("find-counts-everything"),
        Counts::Preset(stage) => preset(*stage, size),
        Counts::Painted(_) => t!("find-counts-painted"),
    }
}

pub fn order(order: Order) -> &'static str {
    match order {
        Order::Shortest | Order::Least(Ranking::Moves) => t!("find-sort-shortest"),
        Order::FewestPieces => t!("find-sort-fewest-pieces"),
        Order::Newest => t!("find-sort-newest"),
        Order::Least(Ranking::Effort) => t!("find-sort-effort"),
        Order::Least(Ranking::FaceTurns) => t!("find-sort-face-turns"),
        Order::Least(Ranking::QuarterTurns) => t!("find-sort-quarter-turns"),
        Order::Least(Ranking::SliceTurns) => t!("find-sort-slice-turns"),
    }
}

/// A solution's length, counted as the list is sorted, and its effort.
pub fn measures(card: &SolutionCard, moves: &[Move], order: Order) -> String {
    let length = match order {
        Order::Least(by @ Ranking::FaceTurns) => t!("find-face-turns", count = by.measure(moves)),
        Order::Least(by @ Ranking::QuarterTurns) => {
            t!("find-quarter-turns", count = by.measure(moves))
        }
        Order::Least(by @ Ranking::SliceTurns) => t!("find-slice-turns", count = by.measure(moves)),
        _ => t!("find-moves", count = moves.len()),
    };
    [length, effort(card)].join(" · ")
}

fn effort(card: &SolutionCard) -> String {
    t!("find-effort", effort = words::decimal(card.effort, 1))
}

/// A line that reads back as the sequence, since the rest is a comment.
pub fn exported(finding: &Finding, notation: Notation) -> String {
    let mut remarks = vec![t!("find-moves", count = finding.turns.len())];
    remarks.extend(finding.outline().map(Worded::words));
    if let Some(solution) = finding.solution() {
        let card = solution.card(notation);
        remarks.push(effort(&card));
        remarks.extend(card.brackets);
    }
    format!("{}  // {}", finding.written(notation), remarks.join("; "))
}

pub fn memory(bytes: u64) -> String {
    match bytes.div_ceil(1_000_000) {
        count @ ..10_000 => t!("find-megabytes", count),
        megabytes => t!("find-gigabytes", count = megabytes / 1000),
    }
}

pub fn cost(cost: Cost) -> String {
    const MINUTE: f64 = 60.0;
    const HOUR: f64 = 60.0 * MINUTE;
    const DAY: f64 = 24.0 * HOUR;
    let Some(seconds) = cost.seconds else {
        return t!("find-needs-memory", memory = memory(cost.bytes_each));
    };
    let count_of = |unit: f64| (seconds / unit).round();
    match seconds {
        _ if seconds > 365.0 * DAY => t!("find-takes-years").into(),
        _ if seconds >= 2.0 * DAY => t!("find-takes-days", count = count_of(DAY)),
        _ if seconds >= 2.0 * HOUR => t!("find-takes-hours", count = count_of(HOUR)),
        _ if seconds >= 2.0 * MINUTE => t!("find-takes-minutes", count = count_of(MINUTE)),
        _ if seconds >= 2.0 => t!("find-takes-seconds", count = count_of(1.0)),
        _ => t!("find-takes-a-moment").into(),
    }
}

pub fn case_error(error: &CaseError, look: &Look) -> String {
    match error {
        CaseError::Moves(error) => t!("find-bad-moves", cause = error.words()),
        CaseError::Cycle(error) => error.kind.words(),
        CaseError::Facelets(error) => t!("find-bad-facelets", cause = error.words()),
        CaseError::Impossible(why) => {
            impossible(why, &Face::ALL.map(|home| look.colour_name(home)))
        }
    }
}

pub fn headline(run: &Run) -> String {
    let count = run.findings().len();
    let size = run.settings.size.to_string();
    match run.case {
        Some(_) => t!("find-solution-count", count, size),
        None => t!("find-result-count", count, size),
    }
}

/// Only some shapes of commutator are tried, so none is proved to be the shortest.
pub fn commutator_heading(run: &Run) -> &'static str {
    if run.is_commutator_in_move_set() {
        t!("find-commutator-in-moves")
    } else {
        t!("find-commutator-in-any-layers")
    }
}

/// What the search is doing or how it ended, and which lengths are complete.
pub fn standing(run: &Run) -> String {
    let seconds = words::decimal((run.milliseconds / 100) as f64 / 10.0, 1);
    let doing = match run.status {
        Status::Running if run.progress.is_done() && run.is_endless() => t!("find-sampling").into(),
        Status::Running => t!("find-searching").into(),
        Status::Stopped if run.refusal.is_some() => t!("find-not-searched").into(),
        Status::Stopped => t!("find-stopped-after", seconds),
        Status::Finished if run.findings().len() >= run.settings.wanted() => {
            t!("find-reached-limit").into()
        }
        Status::Finished if run.milliseconds < 100 => t!("find-finished-at-once").into(),
        Status::Finished => t!("find-finished-in", seconds),
    };
    let count = run.progress.complete;
    words::sentences([Some(doing), (count > 0).then(|| t!("find-complete-up-to", count))])
}

/// What to try when nothing is listed.
pub fn advice(run: &Run) -> &'static str {
    match (run.status, run.settings.kind) {
        _ if !run.findings().is_empty() => t!("find-advice-filter"),
        (Status::Running, _) => t!("find-advice-wait"),
        (_, Kind::SolveCase) if run.refusal.is_some() => t!("find-advice-refused"),
        (Status::Stopped, _) => t!("find-advice-stopped"),
        (_, Kind::SolveCase) => t!("find-advice-case"),
        (_, Kind::KeepStickers) => t!("find-advice-mask"),
        (_, Kind::FewPieces) if run.settings.keep_face => t!("find-advice-kept-face"),
        (_, Kind::FewPieces) => t!("find-advice-pieces"),
    }
}

pub fn filter_placeholder(run: &Run) -> &'static str {
    match run.case {
        Some(_) => t!("find-filter-case-placeholder"),
        None => t!("find-filter-placeholder"),
    }
}

pub fn unreadable_term(term: &str, run: &Run) -> String {
    let size = run.settings.size.to_string();
    match run.case {
        Some(_) => {
            t!("find-filter-case-unreadable", term, size, example = t!("find-filter-case-example"))
        }
        None => t!("find-filter-unreadable", term, size, example = t!("find-filter-example")),
    }
}

pub fn changed_hold(hold: ChangedHold, look: &Look) -> String {
    let colour = look.colour_name(hold.top_colour);
    t!("find-changed-hold", colour, face = hold.kept_face_at.letter())
}
