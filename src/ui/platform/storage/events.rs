//! What the page does, and tells the user, when the store reports something.

use std::cell::{Cell, RefCell};

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::local::Area;
use super::{Signal, folder, lifetime, locks, store};
use crate::app::library::wording;
use crate::app::model::Notice;
use crate::app::route::{Page, Route};
use crate::app::saved::reminder::Reminder;
use crate::app::saved::{CopyCause, Event, Item, read_setting, write_setting};
use crate::app::words::t;
use crate::text::shortened;
use crate::ui::platform::browser;
use crate::ui::platform::notices;

const SAVE_DELAY_MS: u32 = 250;
const RETRY_MS: u32 = 5000;
const REMINDER: &str = "cubemate.reminder";

thread_local! {
    static NEXT_FLUSH: RefCell<Option<Timeout>> = RefCell::default();
    static IS_FAILING: Cell<bool> = const { Cell::new(false) };
}

pub fn is_failing() -> bool {
    IS_FAILING.get()
}

pub fn handle(event: Event) {
    match event {
        Event::Dirty => flush_after(if is_failing() { RETRY_MS } else { SAVE_DELAY_MS }),
        Event::Failing => {
            if !IS_FAILING.replace(true) {
                notices::show_lasting(with_library_button(t!("saved-failing"), true));
            }
            flush_after(RETRY_MS);
        }
        Event::Healthy => {
            if IS_FAILING.replace(false) {
                notices::withdraw(t!("saved-failing"));
                notices::notify(t!("saved-healthy"));
            }
        }
        Event::Committed(topics) => {
            lifetime::tell_other_tabs(&topics);
            folder::sync_soon();
        }
        Event::Changed(topic) => super::signal(&Signal::Changed(topic)),
        Event::Worked(amount) => count_work(amount),
        Event::Copied(CopyCause::Saved) => {
            notices::notify(t!("saved-copy-of-saved"));
        }
        Event::Copied(CopyCause::OpenElsewhere) => notices::notify(if locks::are_available() {
            t!("saved-open-elsewhere")
        } else {
            t!("saved-perhaps-open-elsewhere")
        }),
        Event::Kept { is_committed: true } => {
            notices::show(with_library_button(t!("saved-done"), false));
        }
        Event::Kept { is_committed: false } => {
            notices::show(with_library_button(t!("saved-not-stored"), true))
        }
        Event::Removed { item, title } => {
            notices::offer(t!("saved-moved-to-bin", title), t!("common-undo"), restore(item));
        }
        Event::OpenedInBin(id) => {
            notices::offer(t!("saved-in-bin"), t!("common-restore"), restore(Item::Document(id)))
        }
        Event::Revived(title) => {
            notices::withdraw(t!("saved-in-bin"));
            let text = t!("saved-revived", title = shortened(&title));
            notices::show(with_library_button(&text, false));
        }
        Event::Replaced => super::signal(&Signal::Replaced),
        Event::KeptBoth(title) => {
            let text = t!("saved-both-versions", title = shortened(&title));
            notices::show_lasting(with_library_button(&text, false));
        }
        Event::Previewed if browser::is_on(Page::Library) => {}
        Event::Previewed => {
            notices::show(with_library_button(t!("saved-backup-read"), true));
        }
        Event::Imported(outcome) => {
            let (text, is_warning) = wording::outcome(&outcome);
            notices::show_lasting(Notice { text, is_warning, button: None });
        }
        Event::SetAside => notices::show(with_library_button(t!("saved-set-aside"), true)),
        Event::Exported => change_reminder(|reminder| reminder.mark_exported(browser::now())),
    }
}

fn restore(item: Item) -> Callback<()> {
    Callback::from(move |()| {
        let items = [item.clone()];
        spawn_local(async move { _ = store().restore(&items).await });
    })
}

fn flush_after(milliseconds: u32) {
    NEXT_FLUSH.with_borrow_mut(|timer| {
        timer.get_or_insert_with(|| {
            Timeout::new(milliseconds, || {
                NEXT_FLUSH.take();
                super::flush();
            })
        });
    });
}

fn with_library_button(text: &str, is_warning: bool) -> Notice<Callback<()>> {
    let open = Callback::from(|()| browser::go_to(&Route::to(Page::Library)));
    Notice { text: text.into(), is_warning, button: Some((t!("saved-open-library"), open)) }
}

pub fn reminder() -> Reminder {
    Area::Browser.get(REMINDER).and_then(|text| read_setting(&text).ok()).unwrap_or_default()
}

fn change_reminder<T>(change: impl FnOnce(&mut Reminder) -> T) -> T {
    let mut reminder = reminder();
    let answer = change(&mut reminder);
    Area::Browser.set(REMINDER, &write_setting(&reminder));
    answer
}

fn count_work(amount: u32) {
    let is_time_to_ask = change_reminder(|reminder| {
        reminder.add_work(amount);
        reminder.take_request_to_persist(browser::now())
    });
    // Pages served over plain HTTP have no storage manager.
    let manager = window().navigator().storage();
    if is_time_to_ask && manager.is_object() {
        manager.persist().into_iter().for_each(|answer| {
            spawn_local(async { drop(wasm_bindgen_futures::JsFuture::from(answer).await) });
        });
    }
}

pub fn remind_to_export() {
    if reminder().has_much_unexported() && change_reminder(|it| it.take_reminder(browser::now())) {
        notices::show(with_library_button(t!("saved-reminder"), true));
    }
}
