//! The Library page: all that is saved in this browser, and its export and import.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::app::route::Route;
use crate::app::saved::{Record, SetAside, Shelf};
use crate::text::{self, counted};
use crate::ui::platform::browser;
use crate::ui::widgets::{Icon, button, error_line, file_button, group, icon_button, paragraph};
use crate::ui::{PageProps, notices, storage};

/// Room for several files of games at their own limit.
const MAX_BACKUP_BYTES: f64 = 500e6;
const ROWS_AT_FIRST: usize = 50;

#[component]
pub fn LibraryPage(_props: &PageProps) -> Html {
    storage::use_store_changes();
    let error = use_state(|| None);
    let shown = use_state(|| ROWS_AT_FIRST);
    let setter = error.setter();
    let on_pick = Callback::from(move |file| {
        let setter = setter.clone();
        spawn_local(async move { setter.set(import(file).await.err()) });
    });
    let export = || {
        spawn_local(async {
            browser::download(
                "cubemate-backup.json",
                "application/json",
                &storage::backup::export().await,
            )
        })
    };

    let shelf = |shelf: Shelf| {
        let mut rows: Vec<Html> = storage::with_store(|store| {
            store.shelf(shelf).take(*shown + 1).map(record_row).collect()
        });
        if rows.len() > *shown {
            let limit = shown.clone();
            rows[*shown] = button("Show more").run(move || limit.set(*limit * 4));
        }
        rows
    };
    let set_aside: Vec<Html> =
        storage::with_store(|store| store.set_aside.iter().map(set_aside_row).collect());
    let backup = [
        button("Export everything").icon(Icon::Download).run(export),
        file_button("Import", ".json", on_pick),
    ];
    group(
        "library stack",
        [
            match set_aside.is_empty() {
                true => Html::default(),
                false => section(
                    "Set aside",
                    "This release cannot open these. They are kept whole, and go into an export.",
                    set_aside,
                ),
            },
            section(
                "Saved games and sequences",
                "Save on the Replay, Find and Chess pages puts them here.",
                shelf(Shelf::Kept),
            ),
            section(
                "Work in progress",
                "Saved as you go. Following a link or using another tab starts a new entry.",
                shelf(Shelf::Work),
            ),
            section(
                "Backup",
                "Everything is stored in this browser alone. An export also holds your settings and cube attempts; importing one adds to what is here.",
                vec![group("row", backup), error_line((*error).clone())],
            ),
        ],
    )
}

async fn import(file: File) -> Result<(), String> {
    let refusal = |reason: &str| format!("{} was not imported: {reason}.", file.name());
    if file.size() > MAX_BACKUP_BYTES {
        return Err(refusal("it is over the limit of 500 MB"));
    }
    let bytes = browser::read_bytes(&file).await.ok_or_else(|| refusal("it could not be read"))?;
    let added =
        storage::backup::import(&text::decode(&bytes)).await.map_err(|reason| refusal(&reason))?;
    notices::notify(format!("Imported {}.", counted(added, "new item")));
    Ok(())
}

fn section(title: &'static str, about: &'static str, rows: Vec<Html>) -> Html {
    html! { <section class="card" aria-label={title}><h2>{title}</h2>{paragraph("muted", about)}{rows}</section> }
}

fn record_row(record: &Record) -> Html {
    let title = if record.title.is_empty() { "Untitled" } else { &record.title };
    let open = button(title.to_owned())
        .class("inline")
        .link(Route::to(record.page).with("work", &record.id).to_string());
    row(
        record.page.name(),
        open,
        paragraph("muted", browser::date_and_time(record.changed)),
        &record.id,
    )
}

fn set_aside_row(entry: &SetAside) -> Html {
    let text = entry.text.clone();
    let download = button("Download")
        .class("quiet")
        .run(move || browser::download("set-aside.txt", "text/plain", &text));
    row("Data", paragraph("", format!("{}: {}", entry.key, entry.reason)), download, &entry.key)
}

fn row(kind: &'static str, title: Html, detail: Html, key: &str) -> Html {
    let key = key.to_owned();
    let delete =
        icon_button(Icon::Trash, "Delete").class("quiet").run(move || storage::delete(&key));
    group("library-row", [paragraph("library-kind", kind), title, detail, delete])
}
