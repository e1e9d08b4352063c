//! Pasting a list of one's own algorithms, with a preview of every case in it.

use yew::prelude::*;

use super::parts::View;
use crate::app::cube::train::{Action, Edit};
use crate::cube::algs::list::{Choices, Columns, List, OwnCase};
use crate::text::counted;
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{Dialog, MarkedText, button, checkbox, error_line, group, text_of};

const HINT: &str = "Sune: R U R' U R U2 R'\nF R U R' U' F' // T shape\nBD: [R' D' R, U2]";

pub fn view(view: &View) -> Html {
    let form = &view.train.set_form;
    let list = form.set.read();
    let oninput =
        view.send.reform(|event: InputEvent| Action::Edit(Edit::NameSet(text_of(&event))));
    let choose = view.send.reform(|choices| Action::Edit(Edit::ReadSetAs(choices)));
    let can_save = list.error.is_none() && !list.cases.is_empty();
    html! {
        <Dialog title="Your own algorithms" on_close={view.edit(|| Edit::CloseSet)}>
            <label class="field">
                <span>{"Name of the set"}</span>
                <input type="text" maxlength="40" value={form.set.name.clone()} {oninput} />
            </label>
            <div class="field">
                <span>{"One 3×3 algorithm a line, or cells from a spreadsheet"}</span>
                <MarkedText text={form.set.list.clone()} label="Algorithms" placeholder={HINT} class="own-list"
                    error={list.error.as_ref().map(|error| error.at.clone())}
                    on_input={view.send.reform(|list| Action::Edit(Edit::TypeSet(list)))} />
            </div>
            {error_line(list.error.as_ref().map(|error| error.message(&form.set.list)))}
            {list.columns.as_ref().map(|it| columns(it, form.set.choices, &choose))}
            if !list.cases.is_empty() {
                {cases(&list.cases)}
                {judgements(&list, form.set.choices, &choose)}
            }
            <div class="own-algorithm">
                <p class="muted">{summary(&list)}</p>
                {button("Save the set").class("primary").enabled(can_save).on(view.edit(|| Edit::SaveSet))}
            </div>
        </Dialog>
    }
}

fn summary(list: &List) -> String {
    let cases = counted(list.cases.len(), "case");
    match list.rows_without_algorithm {
        _ if list.cases.is_empty() => String::new(),
        _ if list.is_grid => format!("{cases}, named by row and then column"),
        0 => cases,
        rows => format!("{cases}, and {} without an algorithm", counted(rows, "row")),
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
            select("Column of names", options(columns.name, "None"), columns.name, on_name),
            select(
                "Column of algorithms",
                options(columns.algorithm, "Choose…"),
                columns.algorithm,
                on_algorithm,
            ),
        ],
    )
}

fn cases(cases: &[OwnCase]) -> Html {
    let row = |(place, case): (usize, &OwnCase)| {
        html! {
            <>
                <dt>
                    {case.name(place, cases.len())}
                    for name in &case.other_names { <span class="muted">{format!("also {name}")}</span> }
                </dt>
                <dd>
                    {&case.algorithms[0]}
                    for other in &case.algorithms[1..] { <span class="muted">{format!("or {other}")}</span> }
                </dd>
            </>
        }
    };
    html! {
        <div class="own-cases" tabindex="0" role="group" aria-label="Cases in the list">
            <dl>{for cases.iter().enumerate().map(row)}</dl>
        </div>
    }
}

fn judgements(list: &List, choices: Choices, choose: &Callback<Choices>) -> Html {
    let on_names = choose.reform(move |has| Choices { has_names: Some(has), ..choices });
    let on_top = choose.reform(move |is_free| Choices { is_top_free: Some(is_free), ..choices });
    let names =
        list.has_names.map(|has| checkbox("Lines begin with a name, not a setup", has, on_names));
    let top = checkbox("A turn of the top leaves a case the same", list.is_top_free, on_top);
    group("own-judgements", names.into_iter().chain([top]))
}
