//! The Library's shelves and their rows.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::library::{Action, Category, Library, Listed};
use crate::app::saved::{BIN_DAYS, Id, Item, Shelf};
use crate::app::words::{self, t};
use crate::ui::platform::ModelHandle;
use crate::ui::widgets::{
    Icon, ListLayout, LongList, button, checkbox, group, icon_button, paragraph,
};

const LAYOUT: ListLayout = ListLayout::InPage { first: 50, more: 200 };

/// A card of the list.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Shelf(Shelf),
    Sessions,
    Training,
}

impl Section {
    const ALL: [Self; 6] = [
        Self::Shelf(Shelf::SetAside),
        Self::Shelf(Shelf::Saved),
        Self::Shelf(Shelf::Recent),
        Self::Training,
        Self::Sessions,
        Self::Shelf(Shelf::Bin),
    ];

    fn of(listed: &Listed) -> Self {
        match (listed.shelf, listed.category) {
            (Shelf::Saved, Category::Session) => Self::Sessions,
            (Shelf::Saved, Category::AlgorithmSet | Category::Repertoire) => Self::Training,
            (shelf, _) => Self::Shelf(shelf),
        }
    }
}

pub fn view(model: &Rc<ModelHandle<Library>>) -> Html {
    let (library, send) = (&*model.state(), &model.send);
    let matches: Vec<&Rc<Listed>> = library.matches().collect();
    if matches.is_empty() {
        let why = library.is_loaded().then(|| paragraph("card library-empty", why_empty(library)));
        return why.unwrap_or_default();
    }
    let shelves = Section::ALL.map(|which| {
        let rows = matches.iter().copied().filter(|it| Section::of(it) == which);
        section(which, rows.cloned().collect(), model.clone())
    });
    [selection(library, matches.len(), send)].into_iter().chain(shelves).collect()
}

fn why_empty(library: &Library) -> String {
    match (library.on_side(library.filter.shows_bin).next(), library.filter.shows_bin) {
        (Some(_), _) => t!("library-no-match").into(),
        (None, true) => {
            t!("library-bin-empty", days = BIN_DAYS)
        }
        (None, false) => t!("library-empty").into(),
    }
}

fn sending(send: &Callback<Action>, ids: &[Item], action: fn(Vec<Item>) -> Action) -> Callback<()> {
    let ids = ids.to_vec();
    send.reform(move |()| action(ids.clone()))
}

fn selection(library: &Library, matching: usize, send: &Callback<Action>) -> Html {
    let ids = library.selection();
    let act = |label, icon, class, action| {
        button(label).icon(icon).class(class).once().on(sending(send, &ids, action))
    };
    let actions = match (ids.len(), library.filter.shows_bin) {
        (0, _) => Vec::new(),
        (_, false) if library.can_merge(&ids) => vec![
            act(t!("library-merge"), Icon::Merge, "", Action::Merge),
            act(t!("library-delete-selected"), Icon::Trash, "danger", Action::Delete),
        ],
        (_, false) => {
            vec![act(t!("library-delete-selected"), Icon::Trash, "danger", Action::Delete)]
        }
        (_, true) => vec![
            act(t!("library-restore-selected"), Icon::TakeBack, "", Action::Restore),
            act(t!("library-destroy-selected"), Icon::Trash, "danger", Action::AskToDestroy),
        ],
    };
    let count = (!ids.is_empty()).then(|| t!("library-selected", count = ids.len()));
    html! {
        <div class="library-selection row">
            {checkbox(t!("library-select-all"), ids.len() == matching, send.reform(Action::SelectAll))}
            <span class="muted">{count}</span>
            if !actions.is_empty() { {group("row library-actions", actions)} }
        </div>
    }
}

fn section(which: Section, rows: Vec<Rc<Listed>>, model: Rc<ModelHandle<Library>>) -> Html {
    if rows.is_empty() {
        return Html::default();
    }
    let (title, about) = match which {
        Section::Sessions => {
            (t!("library-sessions"), (rows.len() > 1).then(|| t!("library-sessions-about").into()))
        }
        Section::Training => (t!("library-training"), None),
        Section::Shelf(Shelf::Saved) => (t!("library-saved"), None),
        Section::Shelf(Shelf::Recent) => {
            (t!("library-recent"), Some(t!("library-recent-about").into()))
        }
        Section::Shelf(Shelf::SetAside) => {
            (t!("library-set-aside"), Some(t!("library-set-aside-about").into()))
        }
        Section::Shelf(Shelf::Bin) => {
            (t!("library-bin"), Some(t!("library-bin-about", days = BIN_DAYS)))
        }
    };
    // With another filter, the list starts again with its first rows.
    let (key, count) = (format!("{:?}", model.state().filter), rows.len());
    let row = Callback::from(move |index: usize| {
        rows.get(index).map(|listed| row(listed, &model.state(), &model.send)).unwrap_or_default()
    });
    html! {
        <section class="card" aria-label={title}>
            <h2>{title}</h2>
            {about.map(|about: String| paragraph("muted", about))}
            <><LongList {key} layout={LAYOUT} {count} {row} label={title} class="library-rows" /></>
        </section>
    }
}

fn tools(Listed { item, shelf, has_versions, .. }: &Listed, send: &Callback<Action>) -> Html {
    let tool = |icon, label, on| icon_button(icon, label).class("quiet").once().on(on);
    let for_row = |action| sending(send, std::slice::from_ref(item), action);
    let for_document = |icon, label, action: fn(Id) -> Action| match item.clone() {
        Item::Document(id) => tool(icon, label, send.reform(move |()| action(id.clone()))),
        Item::Row(..) | Item::Deletion(..) => Html::default(),
    };
    let delete = tool(Icon::Trash, t!("common-delete"), for_row(Action::Delete));
    let tools = match shelf {
        Shelf::Bin => vec![
            tool(Icon::TakeBack, t!("common-restore"), for_row(Action::Restore)),
            tool(Icon::Trash, t!("library-destroy"), for_row(Action::AskToDestroy)),
        ],
        Shelf::SetAside => {
            vec![for_document(Icon::Download, t!("library-download"), Action::Download), delete]
        }
        Shelf::Saved | Shelf::Recent => {
            let versions = has_versions.then(|| {
                for_document(Icon::History, t!("library-versions"), |id| {
                    Action::ShowVersions(Some(id))
                })
            });
            let rename = tool(
                Icon::Pen,
                t!("library-rename"),
                for_row(|mut items| Action::AskName(items.pop())),
            );
            vec![versions.unwrap_or_default(), rename, delete]
        }
    };
    group("library-tools", tools)
}

fn row(listed: &Listed, library: &Library, send: &Callback<Action>) -> Html {
    let Listed { item, category, detail, shelf, time, link, .. } = listed;
    let title =
        if listed.title.is_empty() { t!("library-untitled").into() } else { listed.title.clone() };
    let name = match link.as_ref().filter(|_| *shelf != Shelf::Bin) {
        _ if library.renaming.as_ref() == Some(item) => {
            html! { <NameField item={item.clone()} name={listed.title.clone()} send={send.clone()} /> }
        }
        Some(link) => html! { <a href={link.to_string()}>{&title}</a> },
        None => html! { <span>{&title}</span> },
    };
    let selected = item.clone();
    let onchange = send.reform(move |event: Event| {
        Action::Select(
            selected.clone(),
            event.target_unchecked_into::<HtmlInputElement>().checked(),
        )
    });
    let when = Some(*time).filter(|time| *time > 0).map(words::date_and_time);
    html! {
        <li key={format!("{item:?}")} class="library-row">
            <label class="check">
                <input type="checkbox" aria-label={t!("library-select", title = &title)} checked={library.is_selected(item)} {onchange} />
            </label>
            <div class="library-title">
                <div class="library-name">{name}</div>
                {detail.clone().map(|detail| paragraph("library-detail", detail))}
            </div>
            <p class="library-about"><span class="library-kind">{category.name()}</span>{when}</p>
            {tools(listed, send)}
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct NameFieldProps {
    item: Item,
    name: String,
    send: Callback<Action>,
}

/// Enter or leaving it takes the name, and Escape drops it.
#[component]
fn NameField(props: &NameFieldProps) -> Html {
    let node = use_node_ref();
    let (field, name) = (node.clone(), props.name.clone());
    use_effect_with((), move |()| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.set_value(&name);
            let _ = field.focus();
            field.select();
        }
    });
    let (item, field) = (props.item.clone(), node.clone());
    let rename = props.send.filter_reform(move |()| {
        Some(Action::Rename(item.clone(), field.cast::<HtmlInputElement>()?.value()))
    });
    let (on_enter, send) = (rename.clone(), props.send.clone());
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" if !event.is_composing() => _ = on_enter.emit(()),
        "Escape" => send.emit(Action::AskName(None)),
        _ => {}
    };
    html! { <input ref={node} type="text" aria-label={t!("common-name")} maxlength="120" {onkeydown} onblur={move |_| _ = rename.emit(())} /> }
}
