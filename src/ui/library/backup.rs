//! Exporting everything, and importing it again.

use yew::prelude::*;

use crate::app::library::{Action, Library, RestoringAction};
use crate::ui::platform::{browser, storage};
use crate::ui::widgets::{Icon, button, error_line, group, paragraph, progress, upload_button};

const ABOUT: &str = "Your work is stored in this browser alone, which may clear it when space runs \
    short. An export holds all of it, with your times and settings. Importing one adds to what is here.";

pub fn view(library: &Library, send: &Callback<Action>) -> Html {
    let reminder = storage::reminder();
    let last = reminder.exported.map_or_else(
        || "You have not exported from this browser yet.".into(),
        |time| format!("Last export: {}.", browser::date_and_time(time)),
    );
    let (class, standing) = match reminder.has_much_unexported() {
        true => ("library-reminder", format!("{last} Much of your work is in no backup.")),
        false => ("muted", last),
    };
    let export = button(if library.is_exporting { "Exporting…" } else { "Export everything" })
        .icon(Icon::Download)
        .class("primary")
        .once()
        .on(send.reform(|()| Action::Export));
    let restoring = send.reform(Action::Restoring);
    let import = match library.restoring.percent() {
        None => upload_button("Import", restoring.reform(RestoringAction::Pick)),
        Some(percent) => group(
            "library-progress",
            [
                progress("Importing", Some(percent).filter(|percent| *percent > 0)),
                button("Stop").icon(Icon::Stop).on(restoring.reform(|()| RestoringAction::Stop)),
            ],
        ),
    };
    let error = library.restoring.error.clone().or(library.export_warning.map(String::from));
    html! {
        <section class="card stack library-backup" aria-label="Backup">
            <h2>{"Backup"}</h2>
            {paragraph("", ABOUT)}
            {paragraph(class, standing)}
            {group("row", [export, import])}
            {error_line(error)}
        </section>
    }
}
