//! Pasting a list of one's own algorithms, with a preview of every case in it.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::{CASES_LAYOUT, View};
use crate::app::cube::train::{Action, Edit, wording};
use crate::app::words::t;
use crate::cube::algs::list::{Choices, Columns, List};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Dialog, LongList, MarkedText, button, checkbox, error_line, group, text_of,
};

pub fn view(view: &View) -> Html {
    let form = &view.train.set_form;
    let list = Rc::new(form.set.read());
    let oninput =
        view.send.reform(|event: InputEvent| Action::Edit(Edit::NameSet(text_of(&event))));
    let choose = view.send.reform(|choices| Action::Edit(Edit::ReadSetAs(choices)));
    let can_save = list.error.is_none() && !list.cases.is_empty();
    html! {
        <Dialog title={t!("drill-set-dialog")} on_close={view.edit(|| Edit::CloseSet)}>
            <label class="field">
                <span>{t!("drill-set-name")}</span>
                <input type="text" maxlength="40" value={form.set.name.clone()} {oninput} />
            </label>
            <div class="field">
                <span>{t!("drill-set-list-about")}</span>
                <MarkedText text={form.set.list.clone()} label={t!("drill-set-list")} placeholder={t!("drill-set-list-example")} class="own-list"
                    error={list.error.as_ref().map(|error| error.at.clone())}
                    on_input={view.send.reform(|list| Action::Edit(Edit::TypeSet(list)))} />
            </div>
            {error_line(list.error.as_ref().map(|error| wording::list_error(error, &form.set.list)))}
            {list.columns.as_ref().map(|it| columns(it, form.set.choices, &choose)).unwrap_or_default()}
            if !list.cases.is_empty() {
                {cases(list.clone())}
                {judgements(&list, form.set.choices, &choose)}
            }
            <div class="own-algorithm">
                <p class="muted">{summary(&list)}</p>
                {button(t!("drill-set-save")).class("primary").enabled(can_save).on(view.edit(|| Edit::SaveSet))}
            </div>
        </Dialog>
    }
}

fn summary(list: &List) -> String {
    let count = list.cases.len();
    let cases = t!("drill-case-count", count);
    match list.rows_without_algorithm {
        _ if count == 0 => String::new(),
        _ if list.is_grid => t!("drill-set-grid-summary", count),
        0 => cases,
        rows => [cases, t!("drill-set-empty-rows", count = rows)].join(" · "),
    }
}

fn columns(columns: &Columns, choices: Choices, choose: &Callback<Choices>) -> Html {
    let options = |chosen: Option<usize>, blank: &str| {
        let titles = columns.titles.iter().enumerate().filter(|(_, title)| !title.is_empty());
        let titled = titles.map(|(place, title)| match columns.has_header {
            true => (Some(place), title.clone()),
            false => (Some(place), format!("{}: {title}", place + 1)),
        });
        Vec::from_iter(chosen.is_none().then(|| (None, blank.to_owned())).into_iter().chain(titled))
    };
    let on_name = choose.reform(move |name_column| Choices { name_column, ..choices });
    let on_algorithm =
        choose.reform(move |algorithm_column| Choices { algorithm_column, ..choices });
    group(
        "own-columns",
        [
            select(
                t!("drill-set-name-column"),
                options(columns.name, t!("drill-set-no-column")),
                columns.name,
                on_name,
            ),
            select(
                t!("drill-set-algorithm-column"),
                options(columns.algorithm, t!("common-choose")),
                columns.algorithm,
                on_algorithm,
            ),
        ],
    )
}

fn cases(list: Rc<List>) -> Html {
    let count = list.cases.len();
    let row = Callback::from(move |place: usize| {
        let Some(case) = list.cases.get(place) else { return Html::default() };
        html! {
            <li key={place}>
                <p class="own-case-name">
                    {wording::own_case_name(case, place, count)}
                    for name in &case.other_names { <span class="muted">{t!("drill-set-other-name", name)}</span> }
                </p>
                <p>
                    {&case.algorithms[0]}
                    for algorithm in &case.algorithms[1..] {
                        <span class="muted">{t!("drill-set-other-algorithm", algorithm)}</span>
                    }
                </p>
            </li>
        }
    });
    let label = t!("drill-set-cases");
    html! {
        <div class="own-cases" tabindex="0" role="group" aria-label={label}>
            <LongList layout={CASES_LAYOUT} {count} {row} {label} />
        </div>
    }
}

fn judgements(list: &List, choices: Choices, choose: &Callback<Choices>) -> Html {
    let on_names = choose.reform(move |has| Choices { has_names: Some(has), ..choices });
    let on_top = choose.reform(move |is_free| Choices { is_top_free: Some(is_free), ..choices });
    let names = list.has_names.map(|has| checkbox(t!("drill-set-has-names"), has, on_names));
    let top = checkbox(t!("drill-set-top-is-free"), list.is_top_free, on_top);
    group("own-judgements", names.into_iter().chain([top]))
}
