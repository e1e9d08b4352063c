//! Choosing puzzles by set, rating and theme.

use yew::prelude::*;

use super::{
    Dispatch, Handle, bin_note, opening_picker, problem_list, rating_figure, repeat_due, section,
    sending,
};
use crate::app::chess::train::cards::Area;
use crate::app::chess::train::picker::Wanted;
use crate::app::chess::train::puzzles::{Filter, Level, PuzzleSet, PuzzlesAction, band_name};
use crate::app::chess::train::{Action, Plan, Tab, TrainPage};
use crate::app::saved::Kind;
use crate::app::words::{Worded, t};
use crate::jobs::chess::puzzles::Report;
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, button, error_line, figures, group, icon_button, note_line, progress,
};

pub fn puzzles(model: &Handle) -> Html {
    let (page, dispatch) = (&*model.state(), &model.send);
    let puzzles = &page.puzzles;
    let mut sets = vec![(None, t!("training-shipped-set").to_owned())];
    sets.extend(page.stored(&[Kind::Puzzles]).map(|it| (Some(it.id.clone()), it.title.clone())));
    if sets.iter().all(|(id, _)| *id != puzzles.choice.set) {
        sets.push((
            puzzles.choice.set.clone(),
            puzzles.set.as_ref().map_or(t!("training-deleted-set").into(), |it| it.name.clone()),
        ));
    }
    let choose = dispatch.reform(|set| Action::Puzzles(PuzzlesAction::ChooseSet(set)));
    let rest = match (&puzzles.set, &puzzles.error) {
        (Some(set), _) => choices(page, set, dispatch),
        (None, None) => progress(t!("training-loading-puzzles"), None),
        (None, error) => {
            let again =
                button(t!("common-try-again")).on(sending(dispatch, Action::ShowTab(Tab::Puzzles)));
            group("stack", [error_line(error.clone()), group("row", [again])])
        }
    };
    let about = puzzles
        .choice
        .set
        .as_ref()
        .map_or_else(|| note_line(t!("training-about-shipped")), |id| bin_note(page, id));
    let import =
        button(t!("common-import")).icon(Icon::Open).on(opening_picker(Wanted::Puzzles, dispatch));
    html! {
        <>
            {section(t!("training-tab-puzzles"), import, [select(t!("training-set"), sets, puzzles.choice.set.clone(), choose), rest, about])}
            {puzzles.report.as_ref().map(|report| problems(report, model)).unwrap_or_default()}
        </>
    }
}

fn choices(page: &TrainPage, set: &PuzzleSet, dispatch: &Dispatch) -> Html {
    let filter = &page.puzzles.choice.filter;
    let change = dispatch.reform(|filter| Action::Puzzles(PuzzlesAction::SetFilter(filter)));
    let (band, bands) = (filter.band, set.bands());
    let own = (!bands.is_empty()).then(|| (Level::Own, t!("session-my-level").to_owned()));
    let level = match page.puzzles.choice.level() {
        Level::Own if bands.is_empty() => Level::Any,
        level => level,
    };
    let levels = (own.into_iter().chain([(Level::Any, t!("training-any-rating").into())]))
        .chain(bands.into_iter().map(|it| (Level::Band(it), band_name(it))));
    let themes = set.themes().into_iter().map(|(name, theme)| (Some(theme.to_owned()), name));
    let themes = [(None, t!("training-any-theme").into())].into_iter().chain(themes);
    let fields = [
        select(
            t!("training-rating"),
            levels,
            level,
            dispatch.reform(|level| Action::Puzzles(PuzzlesAction::SetLevel(level))),
        ),
        select(
            t!("training-theme-field"),
            themes,
            filter.theme.clone(),
            change.reform(move |theme| Filter { band, theme }),
        ),
    ];
    let found = set.count(filter);
    let solve = button(t!("training-solve"))
        .class("primary")
        .enabled(found > 0)
        .once()
        .on(sending(dispatch, Action::Start(Plan::NewPuzzles)));
    let repeat = repeat_due(page, Area::Puzzles, dispatch);
    let found = html! { <p class="muted" data-testid="puzzle-count">{t!("training-puzzle-count", count = found)}</p> };
    let tried = (t!("session-puzzles-tried"), super::count(page.results.count()));
    let rating = rating_figure(page, None).map(|rating| figures(&[rating, tried]));
    let rows = [group("row even", fields), group("row", [solve, repeat, found])];
    group("stack", rows.into_iter().chain(rating))
}

fn problems(Report { problems, problem_count, .. }: &Report, model: &Handle) -> Html {
    let dismiss = sending(&model.send, Action::Puzzles(PuzzlesAction::DismissReport));
    let model = model.clone();
    let describe = Callback::from(move |index: usize| {
        Some(model.state().puzzles.report.as_ref()?.problems.get(index)?.words())
    });
    let label = t!("training-unread-list");
    let list = problem_list(label, "puzzle-problems", problems.len(), *problem_count, describe);
    let title = t!("training-unread-count", count = *problem_count);
    section(
        title,
        icon_button(Icon::Close, t!("training-dismiss")).class("quiet").on(dismiss),
        [list],
    )
}
