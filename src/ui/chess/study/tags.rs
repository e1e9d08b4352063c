//! The game's PGN tags, as a form.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Dispatch;
use crate::app::chess::study::{Action, Edit};
use crate::app::words::t;
use crate::chess::game::{Game, Outcome};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{group, text_of};

const USUAL: [&str; 6] = ["White", "Black", "Event", "Site", "Date", "Round"];

/// Other tags go by their names in PGN.
fn label(tag: &str) -> &str {
    match tag {
        "White" => t!("common-white"),
        "Black" => t!("common-black"),
        "Event" => t!("board-tag-event"),
        "Site" => t!("board-tag-site"),
        "Date" => t!("board-tag-date"),
        "Round" => t!("board-tag-round"),
        _ => tag,
    }
}

#[derive(Properties, PartialEq)]
pub struct TagsProps {
    pub game: Rc<Game>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Tags(TagsProps { game, dispatch }: &TagsProps) -> Html {
    // An emptied tag leaves the game, but its field must stay under the typist's hands.
    let names = use_mut_ref(|| USUAL.map(String::from).to_vec());
    for (name, _) in game.tags() {
        if name != "Result" && !names.borrow().iter().any(|known| known == name) {
            names.borrow_mut().push(name.to_owned());
        }
    }
    let field = |name: &String| {
        let tag = name.clone();
        let oninput = dispatch
            .reform(move |event: InputEvent| Action::Edit(Edit::Tag(tag.clone(), text_of(&event))));
        let value = game.tag(name).unwrap_or_default().to_owned();
        let translate = (!USUAL.contains(&name.as_str())).then_some("no");
        html! { <label class="field"><span {translate}>{label(name)}</span><input type="text" {value} {oninput} /></label> }
    };
    let mut fields: Vec<Html> = names.borrow().iter().map(field).collect();

    let on_result = dispatch.reform(|outcome| Action::Edit(Edit::Result(outcome)));
    let results = [
        (None, t!("board-no-result")),
        (Some(Outcome::WhiteWins), "1-0"),
        (Some(Outcome::BlackWins), "0-1"),
        (Some(Outcome::Draw), "½-½"),
    ];
    fields.insert(USUAL.len(), select(t!("board-tag-result"), results, game.outcome(), on_result));

    let known = game.clone();
    let onchange = dispatch.reform(move |event: Event| {
        let name = text_of(&event).trim().to_owned();
        event.target_unchecked_into::<HtmlInputElement>().set_value("");
        let value = known.tag(&name).unwrap_or("?").to_owned();
        Action::Edit(Edit::Tag(name, value))
    });
    fields.push(html! {
        <label class="field"><span>{t!("board-add-tag")}</span><input type="text" placeholder={t!("board-add-tag-example")} {onchange} /></label>
    });
    group("tags", fields)
}
