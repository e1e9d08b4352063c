//! The Library's shelves and their rows.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::library::{Action, Library, link_to};
use crate::app::saved::{BIN_DAYS, Id, Shelf, Summary};
use crate::text::grouped;
use crate::ui::platform::browser;
use crate::ui::widgets::{Icon, button, checkbox, group, icon_button, paragraph};

pub fn view(library: &Library, send: &Callback<Action>) -> Html {
    let matches: Vec<&Summary> = library.matches().collect();
    if matches.is_empty() {
        return match library.is_loaded() {
            true => paragraph("card library-empty", why_empty(library)),
            false => Html::default(),
        };
    }
    let shelves = [Shelf::SetAside, Shelf::Saved, Shelf::Recent, Shelf::Bin].map(|shelf| {
        let on_shelf: Vec<_> = matches.iter().copied().filter(|it| it.shelf == shelf).collect();
        section(shelf, &on_shelf, library, send)
    });
    [selection(library, matches.len(), send)].into_iter().chain(shelves).collect()
}

fn why_empty(library: &Library) -> String {
    match (library.on_side(library.filter.shows_bin).next(), library.filter.shows_bin) {
        (Some(_), _) => "Nothing matches.".into(),
        (None, true) => {
            format!("The bin is empty. What you delete stays here for {BIN_DAYS} days.")
        }
        (None, false) => {
            "Nothing is here yet. Whatever you change on any page is kept here.".into()
        }
    }
}

fn sending(send: &Callback<Action>, ids: &[Id], action: fn(Vec<Id>) -> Action) -> Callback<()> {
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
        (_, false) => vec![act("Delete selected", Icon::Trash, "danger", Action::Delete)],
        (_, true) => vec![
            act("Restore selected", Icon::TakeBack, "", Action::Restore),
            act("Delete selected for good", Icon::Trash, "danger", Action::AskToDestroy),
        ],
    };
    let count = (!ids.is_empty()).then(|| format!("{} selected", grouped(ids.len() as u64)));
    html! {
        <div class="library-selection row">
            {checkbox("Select all", ids.len() == matching, send.reform(Action::SelectAll))}
            <span class="muted">{count}</span>
            {actions}
        </div>
    }
}

fn section(shelf: Shelf, rows: &[&Summary], library: &Library, send: &Callback<Action>) -> Html {
    if rows.is_empty() {
        return Html::default();
    }
    let (title, about) = match shelf {
        Shelf::Saved => ("Saved", None),
        Shelf::Recent => ("Recent", Some("What you have changed, kept as you go.".into())),
        Shelf::SetAside => (
            "Set aside",
            Some("These are damaged or from a newer release. They are kept whole, and go into an export.".into()),
        ),
        Shelf::Bin => ("Bin", Some(format!("Each item stays here for {BIN_DAYS} days."))),
    };
    let shown: Html =
        rows.iter().take(library.rows_shown).map(|summary| row(summary, library, send)).collect();
    html! {
        <section class="card" aria-label={title}>
            <h2>{title}</h2>
            {about.map(|about: String| paragraph("muted", about))}
            <ul>{shown}</ul>
            if rows.len() > library.rows_shown {
                {button("Show more").on(send.reform(|()| Action::ShowMore))}
            }
        </section>
    }
}

fn row(summary: &Summary, library: &Library, send: &Callback<Action>) -> Html {
    let Summary { id, kind, shelf, time, .. } = summary;
    let title = if summary.title.is_empty() { "Untitled".into() } else { summary.title.clone() };
    let with_id = |action: fn(Id) -> Action| {
        let id = id.clone();
        send.reform(move |()| action(id.clone()))
    };
    let tool = |icon, label, on| icon_button(icon, label).class("quiet").once().on(on);
    let for_row = |action| sending(send, std::slice::from_ref(id), action);
    let tools = match shelf {
        Shelf::Bin => [
            tool(Icon::TakeBack, "Restore", for_row(Action::Restore)),
            tool(Icon::Trash, "Delete for good", for_row(Action::AskToDestroy)),
        ],
        Shelf::SetAside => [
            tool(Icon::Download, "Download", with_id(Action::Download)),
            tool(Icon::Trash, "Delete", for_row(Action::Delete)),
        ],
        Shelf::Saved | Shelf::Recent => [
            tool(Icon::Pen, "Rename", with_id(|id| Action::AskName(Some(id)))),
            tool(Icon::Trash, "Delete", for_row(Action::Delete)),
        ],
    };
    let name = match link_to(summary).filter(|_| *shelf != Shelf::Bin) {
        _ if library.renaming.as_ref() == Some(id) => {
            html! { <NameField id={id.clone()} name={summary.title.clone()} send={send.clone()} /> }
        }
        Some(link) => html! { <a href={link.to_string()}>{&title}</a> },
        None => html! { <span>{&title}</span> },
    };
    let selected = id.clone();
    let onchange = send.reform(move |event: Event| {
        Action::Select(
            selected.clone(),
            event.target_unchecked_into::<HtmlInputElement>().checked(),
        )
    });
    let when = Some(*time).filter(|time| *time > 0).map(browser::date_and_time);
    html! {
        <li key={id.to_string()} class="library-row">
            <label class="check">
                <input type="checkbox" aria-label={format!("Select {title}")} checked={library.is_selected(id)} {onchange} />
            </label>
            <div class="library-name">{name}</div>
            <p class="library-about"><span class="library-kind">{kind.name()}</span>{when}</p>
            {group("library-tools", tools)}
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct NameFieldProps {
    id: Id,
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
    let (id, field) = (props.id.clone(), node.clone());
    let rename = props.send.filter_reform(move |()| {
        Some(Action::Rename(id.clone(), field.cast::<HtmlInputElement>()?.value()))
    });
    let (on_enter, send) = (rename.clone(), props.send.clone());
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" if !event.is_composing() => _ = on_enter.emit(()),
        "Escape" => send.emit(Action::AskName(None)),
        _ => {}
    };
    html! { <input ref={node} type="text" aria-label="Name" maxlength="120" {onkeydown} onblur={move |_| _ = rename.emit(())} /> }
}
