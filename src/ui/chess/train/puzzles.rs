//! Choosing puzzles by set, rating and theme.

use yew::prelude::*;

use super::{Dispatch, bin_note, count, opening_picker, repeat_due, section, sending};
use crate::app::chess::train::cards::Area;
use crate::app::chess::train::picker::Wanted;
use crate::app::chess::train::puzzles::{Filter, PuzzleSet, PuzzlesAction, band_name};
use crate::app::chess::train::{Action, Plan, Tab, TrainPage};
use crate::app::saved::Kind;
use crate::jobs::chess::puzzles::Report;
use crate::text::counted;
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{Icon, button, error_line, group, icon_button, note_line, progress};

const ABOUT_SHIPPED: &str = "These come from games that our engine played against itself. Their ratings \
    are our estimate, and not a measure of how people fare.";

pub fn puzzles(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let puzzles = &page.puzzles;
    let mut sets = vec![(None, "Cubemate’s puzzles".to_owned())];
    sets.extend(page.stored(&[Kind::Puzzles]).map(|it| (Some(it.id.clone()), it.title.clone())));
    if sets.iter().all(|(id, _)| *id != puzzles.choice.set) {
        sets.push((
            puzzles.choice.set.clone(),
            puzzles.set.as_ref().map_or("Deleted puzzles".into(), |it| it.name.clone()),
        ));
    }
    let choose = dispatch.reform(|set| Action::Puzzles(PuzzlesAction::ChooseSet(set)));
    let rest = match (&puzzles.set, &puzzles.error) {
        (Some(set), _) => choices(page, set, dispatch),
        (None, None) => progress("Loading puzzles", None),
        (None, error) => {
            let again = button("Try again").on(sending(dispatch, Action::ShowTab(Tab::Puzzles)));
            group("stack", [error_line(error.clone()), group("row", [again])])
        }
    };
    let about = puzzles
        .choice
        .set
        .as_ref()
        .map_or_else(|| note_line(ABOUT_SHIPPED), |id| bin_note(page, id));
    let import = button("Import").icon(Icon::Open).on(opening_picker(Wanted::Puzzles, dispatch));
    html! {
        <>
            {section("Puzzles", import, [select("Set", sets, puzzles.choice.set.clone(), choose), rest, about])}
            {puzzles.report.as_ref().map(|report| problems(report, dispatch))}
        </>
    }
}

fn choices(page: &TrainPage, set: &PuzzleSet, dispatch: &Dispatch) -> Html {
    let filter = &page.puzzles.choice.filter;
    let change = dispatch.reform(|filter| Action::Puzzles(PuzzlesAction::SetFilter(filter)));
    let (band, theme) = (filter.band, filter.theme.clone());
    let bands = [(None, "Any rating".into())]
        .into_iter()
        .chain(set.bands().into_iter().map(|it| (Some(it), band_name(it))));
    let themes = set.themes().into_iter().map(|(name, theme)| (Some(theme.to_owned()), name));
    let themes = [(None, "Any theme".into())].into_iter().chain(themes);
    let fields = [
        select(
            "Rating",
            bands,
            band,
            change.reform(move |band| Filter { band, theme: theme.clone() }),
        ),
        select(
            "Theme",
            themes,
            filter.theme.clone(),
            change.reform(move |theme| Filter { band, theme }),
        ),
    ];
    let found = set.count(filter);
    let solve = button("Solve")
        .class("primary")
        .enabled(found > 0)
        .once()
        .on(sending(dispatch, Action::Start(Plan::NewPuzzles)));
    let repeat = repeat_due(page, Area::Puzzles, dispatch);
    let found =
        html! { <p class="muted" data-testid="puzzle-count">{counted(found, "puzzle")}</p> };
    group("stack", [group("row even", fields), group("row", [solve, repeat, found])])
}

fn problems(Report { problems, problem_count, .. }: &Report, dispatch: &Dispatch) -> Html {
    let dismiss = sending(dispatch, Action::Puzzles(PuzzlesAction::DismissReport));
    let list = html! {
        <ul class="training-problems" tabindex="0" aria-label="Problems in the file" data-testid="puzzle-problems">
            for problem in problems { <li>{format!("Line {}: {}.", count(problem.line), problem.cause)}</li> }
            if *problem_count > problems.len() { <li>{format!("and {} more", count(problem_count - problems.len()))}</li> }
        </ul>
    };
    let title = format!("{} could not be read", counted(*problem_count, "puzzle"));
    section(title, icon_button(Icon::Close, "Dismiss").class("quiet").on(dismiss), [list])
}
