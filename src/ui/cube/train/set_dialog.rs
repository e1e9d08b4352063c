//! Pasting a list of one's own algorithms.

use yew::prelude::*;

use super::parts::View;
use crate::app::cube::train::{Action, Edit};
use crate::text::counted;
use crate::ui::widgets::{Dialog, MarkedText, button, error_line, text_of};

const HINT: &str = "Sune: R U R' U R U2 R'\nF R U R' U' F' // T shape\n[R U R', D]";
const NAMES_SHOWN: usize = 6;

pub fn view(view: &View) -> Html {
    let form = &view.train.set_form;
    let (entries, error) = match form.entries() {
        Ok(entries) => (entries, None),
        Err(error) => (Vec::new(), Some(error)),
    };
    let names: Vec<&str> =
        entries.iter().map(|it| &*it.name).filter(|name| !name.is_empty()).collect();
    let summary = match &names[..names.len().min(NAMES_SHOWN)] {
        _ if entries.is_empty() => String::new(),
        [] => counted(entries.len(), "algorithm"),
        shown => {
            let more = if shown.len() < entries.len() { ", …" } else { "" };
            format!("{}: {}{more}", counted(entries.len(), "algorithm"), shown.join(", "))
        }
    };
    let oninput =
        view.send.reform(|event: InputEvent| Action::Edit(Edit::NameSet(text_of(&event))));
    html! {
        <Dialog title="Your own algorithms" on_close={view.edit(|| Edit::CloseSet)}>
            <label class="field">
                <span>{"Name of the set"}</span>
                <input type="text" maxlength="40" value={form.set.name.clone()} {oninput} />
            </label>
            <div class="field">
                <span>{"One 3×3 algorithm a line, with or without a name"}</span>
                <MarkedText text={form.set.list.clone()} label="Algorithms" placeholder={HINT} class="own-list"
                    error={error.as_ref().map(|error| error.at.clone())}
                    on_input={view.send.reform(|list| Action::Edit(Edit::TypeSet(list)))} />
            </div>
            {error_line(error.map(|error| error.message(&form.set.list)))}
            <div class="own-algorithm">
                <p class="muted">{summary}</p>
                {button("Save the set").class("primary").enabled(!entries.is_empty()).on(view.edit(|| Edit::SaveSet))}
            </div>
        </Dialog>
    }
}
