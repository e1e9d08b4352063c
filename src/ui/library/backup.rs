//! Exporting everything, and importing it again.

use yew::prelude::*;

use crate::app::library::{BackupAction, Backups, Destination, wording};
use crate::app::saved::Importing;
use crate::ui::platform::storage::{self, folder::use_standing};
use crate::ui::platform::{browser, files};
use crate::ui::widgets::{Icon, button, error_line, group, paragraph, progress, upload_button};

const ABOUT: &str = "This browser may clear your work when space runs short. An export holds all of \
    it, with your times and settings. Importing one brings back what is missing, and deletes nothing.";
const ABOUT_SENDING: &str = "On the other device, open this page and import the file.";

pub fn view(backups: &Backups, send: &Callback<BackupAction>) -> Html {
    let exporting = |label, icon, to| {
        let label = if backups.exporting == Some(to) { "Exporting…" } else { label };
        (button(label).icon(icon).once(), send.reform(move |()| BackupAction::Export(to)))
    };
    let (export, on_export) = exporting("Export everything", Icon::Download, Destination::Download);
    let (share, on_share) =
        exporting("Send to another device", Icon::Share, Destination::ShareSheet);
    let working = |label, percent: u32| {
        let stop =
            button("Stop").icon(Icon::Stop).once().on(send.reform(|()| BackupAction::Cancel));
        let bar = progress(label, Some(percent).filter(|percent| *percent > 0));
        group("library-progress", [paragraph("muted", format!("{label}…")), bar, stop])
    };
    let import = match backups.importing {
        Importing::Reading { percent } => working("Reading", percent),
        Importing::Storing { percent } => working("Importing", percent),
        _ => upload_button("Import", send.reform(BackupAction::Pick)),
    };
    let error = match &backups.importing {
        Importing::Refused { name, cause } => Some(wording::refusal(name, *cause)),
        _ => backups.export_warning.map(String::from),
    };
    html! {
        <section class="card stack library-backup" aria-label="Backup">
            <h2>{"Backup"}</h2>
            {paragraph("", ABOUT)}
            <LastBackup exporting={backups.exporting} />
            {group("row", [export.class("primary").on(on_export), import])}
            {error_line(error)}
            if files::can_share() {
                {group("row", [share.on(on_share)])}
                {paragraph("muted", ABOUT_SENDING)}
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct LastBackupProps {
    /// It is drawn again when an export ends.
    exporting: Option<Destination>,
}

#[component]
fn LastBackup(_: &LastBackupProps) -> Html {
    // A copy in the folder is a backup too.
    let _standing = use_standing();
    let reminder = storage::reminder();
    let last = reminder.exported.map_or_else(
        || "You have made no backup from this browser yet.".into(),
        |time| format!("Last backup: {}.", browser::date_and_time(time)),
    );
    match reminder.has_much_unexported() {
        true => paragraph("library-reminder", format!("{last} Much of your work is in no backup.")),
        false => paragraph("muted", last),
    }
}
