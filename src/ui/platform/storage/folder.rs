//! When the copy in a folder is brought up to date, and how that last went.

use std::cell::{Cell, RefCell};

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use web_time::Instant;
use yew::prelude::*;

use super::directory::Directory;
use super::local::Area;
use super::{locks, store};
use crate::app::library::{link_to_bin, wording};
use crate::app::model::Notice;
use crate::app::route::{Page, Route};
use crate::app::saved::{SyncFailure, Synced, Unsound};
use crate::app::words::t;
use crate::ui::platform::browser;
use crate::ui::platform::notices;
use crate::ui::platform::split::from_library;
use crate::ui::platform::subscribers::{Subscribers, use_subscription};

const LAST_WORKED: &str = "cubemate.folder-worked";
const LEAST_WAIT_MS: u32 = 1500;
const MOST_WAIT_MS: u32 = 60_000;
/// The whole file is written each time, so a large one waits this many times as long as it takes.
const WAIT_FOR_WORK: u32 = 10;
const PATIENCE_MS: u32 = 30_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    Lapsed,
    /// The code for it could not be fetched.
    NotLoaded,
    Failed(SyncFailure),
}

/// How things stand with the chosen folder.
#[derive(Clone, Default)]
pub struct Standing {
    pub name: String,
    pub is_busy: bool,
    pub trouble: Option<Trouble>,
    pub other_devices: usize,
    pub unsound: Vec<(String, Unsound)>,
}

thread_local! {
    static STANDING: RefCell<Option<Standing>> = RefCell::default();
    static CHANGES: Subscribers = Subscribers::default();
    static NEXT: RefCell<Option<Timeout>> = RefCell::default();
    static WAIT_MS: Cell<u32> = const { Cell::new(LEAST_WAIT_MS) };
    /// `Some` while a sync runs, with whether another has been asked for since it began.
    static RUNNING: Cell<Option<bool>> = const { Cell::new(None) };
}

pub fn is_supported() -> bool {
    Directory::is_supported()
}

/// `None` if no folder is chosen.
#[hook]
pub fn use_standing() -> Option<Standing> {
    use_subscription(&CHANGES);
    STANDING.with_borrow(Clone::clone)
}

pub fn last_worked() -> Option<u64> {
    Area::Browser.get(LAST_WORKED)?.parse().ok()
}

pub(super) fn announce_change() {
    CHANGES.with(Subscribers::notify);
}

pub fn choose() {
    spawn_local(async {
        match Directory::pick().await {
            Ok(None) => {}
            Ok(Some(directory)) if directory.remember().await.is_ok() => {
                Area::Browser.remove(LAST_WORKED);
                sync();
            }
            _ => notices::warn(t!("saved-folder-unusable")),
        }
    });
}

/// The files stay in the folder.
pub fn stop() {
    spawn_local(async {
        match Directory::forget().await {
            Ok(()) => sync(),
            Err(_) => notices::warn(t!("saved-folder-not-released")),
        }
    });
}

pub fn allow_again() {
    spawn_local(async {
        if let Ok(Some(directory)) = Directory::remembered().await
            && directory.ask_to_be_allowed().await
        {
            sync();
        }
    });
}

/// Work has changed.
pub(super) fn sync_soon() {
    NEXT.with_borrow_mut(|next| {
        if next.is_none() && is_supported() {
            *next = Some(Timeout::new(WAIT_MS.get(), sync));
        }
    });
}

pub fn sync() {
    NEXT.take();
    if !is_supported() || RUNNING.replace(Some(RUNNING.get().is_some())).is_some() {
        return;
    }
    spawn_local(async {
        // If storage is blocked, the user has been told that already.
        if let Ok(directory) = Directory::remembered().await {
            let standing = match directory {
                Some(directory) => {
                    let unloaded = Standing {
                        name: directory.name(),
                        trouble: Some(Trouble::NotLoaded),
                        ..Standing::default()
                    };
                    from_library!(sync_with(directory => Directory) -> Standing).or(Some(unloaded))
                }
                None => None,
            };
            show(standing);
        }
        if RUNNING.take() == Some(true) {
            sync();
        }
    });
}

async fn sync_with(directory: Directory) -> Standing {
    let last = Standing {
        name: directory.name(),
        ..STANDING.with_borrow(Clone::clone).unwrap_or_default()
    };
    if !directory.is_allowed().await {
        return Standing { trouble: Some(Trouble::Lapsed), ..last };
    }
    STANDING.set(Some(Standing { is_busy: true, ..last.clone() }));
    announce_change();
    let Some(_turn) = locks::take("folder", PATIENCE_MS).await else {
        sync_soon();
        return last;
    };
    let (start, mut synced) = (Instant::now(), Synced::default());
    store().flush().await;
    let outcome = store().sync(&directory, &mut synced).await;
    if synced.has_written {
        let wait = (start.elapsed().as_millis() as u32).saturating_mul(WAIT_FOR_WORK);
        WAIT_MS.set(wait.clamp(LEAST_WAIT_MS, MOST_WAIT_MS));
    }
    if outcome.is_ok() {
        Area::Browser.set(LAST_WORKED, &browser::now().to_string());
    }
    // The page may open again on what has come, so these must outlast it.
    for tally in &synced.arrivals {
        if let Some(text) = wording::synced_work(tally) {
            notices::show_lasting(Notice { text, is_warning: false, button: None });
        }
        if let Some(text) = wording::synced_deletions(tally) {
            notices::show_lasting(Notice {
                text,
                is_warning: true,
                button: Some((t!("saved-open-bin"), going_to(link_to_bin()))),
            });
        }
    }
    let Synced { other_devices, unsound, .. } = synced;
    Standing { trouble: outcome.err().map(Trouble::Failed), other_devices, unsound, ..last }
}

fn going_to(route: Route) -> Callback<()> {
    Callback::from(move |()| browser::go_to(&route))
}

/// Says once that trouble has begun, and takes that back when it ends.
fn show(standing: Option<Standing>) {
    let trouble = standing.as_ref().and_then(|standing| standing.trouble);
    if STANDING.replace(standing).and_then(|before| before.trouble) != trouble {
        [t!("saved-folder-lapsed"), t!("saved-folder-failing")]
            .into_iter()
            .for_each(notices::withdraw);
        if let Some(trouble) = trouble {
            let (text, button) = match trouble {
                Trouble::Lapsed => (
                    t!("saved-folder-lapsed"),
                    (t!("saved-folder-allow"), Callback::from(|()| allow_again())),
                ),
                Trouble::Failed(_) | Trouble::NotLoaded => (
                    t!("saved-folder-failing"),
                    (t!("saved-open-library"), going_to(Route::to(Page::Library))),
                ),
            };
            notices::show_lasting(Notice {
                text: text.into(),
                is_warning: true,
                button: Some(button),
            });
        }
    }
    announce_change();
}
