//! Exporting everything, and importing it again.

use yew::prelude::*;

use crate::app::library::{BackupAction, Backups, Destination, wording};
use crate::app::saved::Importing;
use crate::app::words::{self, t};
use crate::ui::platform::files;
use crate::ui::platform::storage::{self, folder::use_standing};
use crate::ui::widgets::{Icon, button, error_line, group, paragraph, progress, upload_button};

pub fn view(backups: &Backups, send: &Callback<BackupAction>) -> Html {
    let exporting = |label, icon, to| {
        let label = if backups.exporting == Some(to) { t!("library-exporting") } else { label };
        (button(label).icon(icon).once(), send.reform(move |()| BackupAction::Export(to)))
    };
    let (export, on_export) =
        exporting(t!("library-export"), Icon::Download, Destination::Download);
    let (share, on_share) = exporting(t!("library-send"), Icon::Share, Destination::ShareSheet);
    let working = |label, percent: u32| {
        let stop = button(t!("common-stop"))
            .icon(Icon::Stop)
            .once()
            .on(send.reform(|()| BackupAction::Cancel));
        let bar = progress(label, Some(percent).filter(|percent| *percent > 0));
        group("library-progress", [paragraph("muted", label), bar, stop])
    };
    let import = match backups.importing {
        Importing::Reading { percent } => working(t!("library-reading"), percent),
        Importing::Storing { percent } => working(t!("library-importing"), percent),
        _ => upload_button(t!("common-import"), send.reform(BackupAction::Pick)),
    };
    let error = match &backups.importing {
        Importing::Refused { name, cause } => Some(wording::refusal(name, *cause)),
        _ => backups.export_warning().map(String::from),
    };
    html! {
        <section class="card stack library-backup" aria-label={t!("library-backup")}>
            <h2>{t!("library-backup")}</h2>
            {paragraph("", t!("library-backup-about"))}
            <LastBackup exporting={backups.exporting} />
            {group("row", [export.class("primary").on(on_export), import])}
            {error_line(error)}
            if files::can_share() {
                {group("row", [share.on(on_share)])}
                {paragraph("muted", t!("library-send-about"))}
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
        || t!("library-backup-never").into(),
        |time| t!("library-backup-last", date = words::date_and_time(time)),
    );
    if reminder.has_much_unexported() {
        let due = t!("library-backup-due").to_owned();
        paragraph("library-reminder", words::sentences([Some(last), Some(due)]))
    } else {
        paragraph("muted", last)
    }
}
