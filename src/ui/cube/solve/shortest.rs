//! What is known of the shortest solution, and the proof of it.

use yew::prelude::*;

use crate::app::cube::solve::shortest::proof::{self, Stage};
use crate::app::cube::solve::shortest::{self, wording};
use crate::app::cube::solve::{Action, Solve};
use crate::app::words::t;
use crate::cube::Size;
use crate::cube::notation::{self, Notation};
use crate::cube::solver::optimal::{TableSize, Wanted};
use crate::ui::platform::browser;
use crate::ui::widgets::{
    Icon, button, choices, error_line, group, icon_button, note_line, paragraph, progress,
};

/// More are only copied.
const MOST_LISTED: usize = 200;

fn to_shortest(
    send: &Callback<Action>,
    action: impl Fn() -> shortest::Action + 'static,
) -> Callback<()> {
    send.reform(move |()| Action::Shortest(action()))
}

fn to_proof(send: &Callback<Action>, action: fn() -> proof::Action) -> Callback<()> {
    to_shortest(send, move || shortest::Action::Proof(action()))
}

pub fn view(state: &Solve, notation: Notation, send: &Callback<Action>) -> Html {
    if !state.shortest.is_shown() {
        return Html::default();
    }
    html! { <>{standing(state, send)}{proof(state, notation, send)}</> }
}

fn standing(state: &Solve, send: &Callback<Action>) -> Html {
    let (shortest, solution, size) =
        (&state.shortest, state.solver.solution(), state.entry().size());
    let (known, is_shortening) =
        (wording::standing(shortest, solution, size), shortest.is_shortening());
    let offer = if shortest.is_undone_scramble(solution) {
        let label =
            if size == Size::THREE { t!("proof-face-turns") } else { t!("proof-in-stages") };
        let button = button(label).once().enabled(state.solver.step == 0);
        // Nobody wants stages in the place of a few moves.
        let is_of_use = size == Size::THREE || !state.milestones().is_empty();
        is_of_use.then(|| button.on(send.reform(|()| Action::IgnoreScramble)))
    } else if size == Size::THREE {
        let (label, wanted) = match solution.len() <= shortest.least().into() {
            true => (t!("proof-list-all"), Wanted::AllShortest),
            false => (t!("proof-prove"), Wanted::One),
        };
        let is_free = match shortest.proof.stage {
            Stage::Closed | Stage::Failed(_) => true,
            Stage::Done => !shortest.proof.lists_all(),
            _ => false,
        };
        let prove = to_shortest(send, move || shortest::Action::Prove(wanted));
        is_free.then(|| button(label).once().test_id("prove").on(prove))
    } else {
        let stop = to_shortest(send, || shortest::Action::Stop);
        is_shortening.then(|| button(t!("proof-keep")).once().on(stop))
    };
    if known.is_none() && offer.is_none() {
        return Html::default();
    }
    html! {
        <div class="solve-standing" data-testid="standing" data-shortening={is_shortening.to_string()}>
            <p>
                if let Some(known) = known { <span>{known}</span> }
                if is_shortening { <span class="muted solve-shortening">{t!("proof-shortening")}</span> }
            </p>
            {offer.unwrap_or_default()}
        </div>
    }
}

fn proof(state: &Solve, notation: Notation, send: &Callback<Action>) -> Html {
    let proof = &state.shortest.proof;
    let working = |doing: String, percent: Option<u32>| {
        let stop = button(t!("common-stop")).icon(Icon::Stop).once();
        let head = [paragraph("", doing), stop.on(to_proof(send, || proof::Action::Close))];
        vec![group("solve-proof-head", head), progress(t!("solve-progress"), percent)]
    };
    let mut parts = match &proof.stage {
        Stage::Closed => return Html::default(),
        Stage::Looking => working(t!("solve-starting").into(), None),
        Stage::Asking(table) => asking(*table, send),
        Stage::Preparing(step, percent) => {
            working(wording::preparation(*step).into(), Some((*percent).into()))
        }
        Stage::Searching(tally) => {
            let doing = t!("proof-searching", count = tally.least());
            let mut parts = working(doing, Some((100.0 * tally.fraction()) as u32));
            parts.push(paragraph("muted", wording::time_left(tally)));
            parts
        }
        Stage::Done if proof.lists_all() => list(state, notation, send),
        Stage::Done => Vec::new(),
        Stage::Failed(failure) => vec![error_line(Some(wording::failure(*failure).into()))],
    };
    parts.extend(wording::shortfall(proof.shortfall).map(note_line));
    if parts.is_empty() {
        return Html::default();
    }
    html! {
        <section class="stack solve-proof" aria-label={t!("proof-label")} data-testid="proof">{for parts}</section>
    }
}

fn asking(table: TableSize, send: &Callback<Action>) -> Vec<Html> {
    let sizes = TableSize::FOR_BROWSERS.map(|size| (size, wording::megabytes(size)));
    let pick = |size| Action::Shortest(shortest::Action::Proof(proof::Action::Pick(size)));
    let answers = [
        button(t!("proof-make")).class("primary").once().on(to_proof(send, || proof::Action::Make)),
        button(t!("common-cancel")).once().on(to_proof(send, || proof::Action::Close)),
    ];
    vec![
        paragraph("", t!("proof-asks")),
        choices::segmented(t!("proof-table-size"), sizes, table, send.reform(pick)),
        paragraph("muted", wording::table_costs(table)),
        group("row even", answers),
    ]
}

fn list(state: &Solve, notation: Notation, send: &Callback<Action>) -> Vec<Html> {
    let all = state.shortest.proof.all();
    let text = Vec::from_iter(all.iter().map(|moves| notation::write(moves, notation))).join("\n");
    let row = |(index, (line, moves)): (usize, (&str, &Vec<_>))| {
        let choice = button(line.to_owned()).class("quiet mono").enabled(state.solver.step == 0);
        let choice = choice.pressed(moves == state.solver.solution());
        choice.on(to_shortest(send, move || shortest::Action::Choose(index)))
    };
    let rows =
        group("solve-proof-list", text.lines().zip(all).take(MOST_LISTED).enumerate().map(row));
    let head = [
        paragraph("", t!("proof-all", count = all.len(), moves = all.first().map_or(0, Vec::len))),
        icon_button(Icon::Copy, t!("proof-copy-all"))
            .run(move || browser::copy(t!("proof-all-copied"), &text)),
        icon_button(Icon::Close, t!("proof-close-list"))
            .on(to_proof(send, || proof::Action::Close)),
    ];
    let more = (all.len() > MOST_LISTED)
        .then(|| paragraph("muted", t!("proof-first-shown", count = MOST_LISTED)));
    [group("solve-proof-head", head), rows].into_iter().chain(more).collect()
}

/// The table that this device keeps, and the way to remove it.
pub fn kept_table(table: TableSize, send: &Callback<Action>) -> Html {
    let remove = button(t!("proof-remove-table")).once();
    let text = paragraph("muted", t!("proof-kept", size = wording::megabytes(table)));
    group("solve-standing", [text, remove.on(to_proof(send, || proof::Action::RemoveTable))])
}
