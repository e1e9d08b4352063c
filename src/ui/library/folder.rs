//! The copy in a folder: choosing one, and how it stands.

use yew::prelude::*;

use crate::app::library::wording;
use crate::app::saved::SyncFailure;
use crate::app::words::{self, t};
use crate::ui::platform::storage::folder::{self, Standing, Trouble, use_standing};
use crate::ui::widgets::{Icon, button, error_line, group, note_line, paragraph};

#[component]
pub fn FolderCard() -> Html {
    let standing = use_standing();
    let body = match standing {
        Some(standing) => chosen(&standing),
        None if folder::is_supported() => {
            let choose =
                button(t!("library-folder-choose")).icon(Icon::Folder).once().run(folder::choose);
            [paragraph("", t!("library-folder-about")), group("row", [choose])]
                .into_iter()
                .collect()
        }
        None => paragraph("muted", t!("library-folder-unsupported")),
    };
    html! {
        <section class="card stack library-folder" aria-label={t!("library-folder")}>
            <h2>{t!("library-folder-title")}</h2>
            {body}
        </section>
    }
}

fn chosen(Standing { name, is_busy, trouble, other_devices, unsound }: &Standing) -> Html {
    let about = match (trouble, *other_devices, name.as_str()) {
        (Some(_), _, "") => t!("library-folder-nameless-outdated").into(),
        (Some(_), _, name) => t!("library-folder-outdated", name),
        (None, 0, "") => t!("library-folder-nameless-copying").into(),
        (None, 0, name) => t!("library-folder-copying", name),
        (None, count, "") => t!("library-folder-nameless-shared", count),
        (None, count, name) => t!("library-folder-shared", name, count),
    };
    let last = match folder::last_worked() {
        Some(time) => t!("library-folder-last", date = words::date_and_time(time)),
        None if *is_busy => t!("library-folder-busy").into(),
        None => t!("library-folder-never").into(),
    };
    let error = trouble.map(|trouble| match trouble {
        Trouble::Lapsed => t!("library-folder-lapsed"),
        Trouble::NotLoaded => t!("library-folder-not-loaded"),
        Trouble::Failed(SyncFailure::Folder) => t!("library-folder-failed"),
        Trouble::Failed(SyncFailure::Storage) => t!("library-folder-storage-failed"),
    });
    let main = match trouble {
        Some(Trouble::Lapsed) => {
            button(t!("library-folder-allow")).class("primary").once().run(folder::allow_again)
        }
        Some(Trouble::Failed(_) | Trouble::NotLoaded) => {
            button(t!("common-try-again")).class("primary").once().run(folder::sync)
        }
        None => button(t!("library-folder-check")).once().run(folder::sync),
    };
    html! {
        <>
            {paragraph("", about)}
            {paragraph("muted", last)}
            {error_line(error.map(String::from))}
            for (name, cause) in unsound { {note_line(wording::unsound(name, *cause))} }
            {group("row", [main, button(t!("library-folder-stop")).once().run(folder::stop)])}
        </>
    }
}
