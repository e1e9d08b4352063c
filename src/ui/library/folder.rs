//! The copy in a folder: choosing one, and how it stands.

use yew::prelude::*;

use crate::app::library::wording;
use crate::app::saved::SyncFailure;
use crate::text::counted;
use crate::ui::platform::browser;
use crate::ui::platform::storage::folder::{self, Standing, Trouble, use_standing};
use crate::ui::widgets::{Icon, button, error_line, group, note_line, paragraph};

const ABOUT: &str = "Cubemate can keep a backup in a folder as you work. If Dropbox, Syncthing or the \
    like carries that folder, every device that you choose it on holds the same work.";
const UNSUPPORTED: &str = "This browser cannot keep a copy in a folder, as Chrome and Edge can. To \
    carry your work to another device, import a backup there.";

#[component]
pub fn FolderCard() -> Html {
    let standing = use_standing();
    let body = match standing {
        Some(standing) => chosen(&standing),
        None if folder::is_supported() => {
            let choose =
                button("Keep a copy in a folder").icon(Icon::Folder).once().run(folder::choose);
            [paragraph("", ABOUT), group("row", [choose])].into_iter().collect()
        }
        None => paragraph("muted", UNSUPPORTED),
    };
    html! {
        <section class="card stack library-folder" aria-label="Folder">
            <h2>{"Copy in a folder"}</h2>
            {body}
        </section>
    }
}

fn chosen(Standing { name, is_busy, trouble, other_devices, unsound }: &Standing) -> Html {
    let folder = if name.is_empty() { "your folder".into() } else { format!("“{name}”") };
    let about = match (trouble, other_devices) {
        (Some(_), _) => format!("The copy in {folder} is not up to date."),
        (None, 0) => format!("Your work is copied to {folder} as it changes."),
        (None, others) => format!(
            "Your work is shared through {folder} with {}.",
            counted(*others, "other device")
        ),
    };
    let last = match folder::last_worked() {
        Some(time) => format!("Last worked: {}.", browser::date_and_time(time)),
        None if *is_busy => "Copying…".into(),
        None => "It has not worked yet.".into(),
    };
    let error = trouble.map(|trouble| match trouble {
        Trouble::Lapsed => "The browser’s permission to use the folder has lapsed.",
        Trouble::NotLoaded => "A part of Cubemate could not be loaded.",
        Trouble::Failed(SyncFailure::Folder) => "The folder could not be read or written. It may have been moved, or its disk may be full.",
        Trouble::Failed(SyncFailure::Storage) => "Browser storage is blocked or full, so nothing could be taken in.",
    });
    let main = match trouble {
        Some(Trouble::Lapsed) => {
            button("Allow again").class("primary").once().run(folder::allow_again)
        }
        Some(Trouble::Failed(_) | Trouble::NotLoaded) => {
            button("Try again").class("primary").once().run(folder::sync)
        }
        None => button("Check now").once().run(folder::sync),
    };
    html! {
        <>
            {paragraph("", about)}
            {paragraph("muted", last)}
            {error_line(error.map(String::from))}
            for (name, cause) in unsound { {note_line(wording::unsound(name, *cause))} }
            {group("row", [main, button("Stop using it").once().run(folder::stop)])}
        </>
    }
}
