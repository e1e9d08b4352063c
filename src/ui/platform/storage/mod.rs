//! The tab's one [`Store`], in the browser.

mod database;
mod directory;
mod events;
pub mod folder;
mod host;
mod lifetime;
mod local;
pub(super) mod locks;
pub mod settings;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use futures_util::lock::Mutex;
use wasm_bindgen_futures::spawn_local;

use crate::app::route::Route;
use crate::app::saved::{Id, Manage, Opening, Read, Store, Topic};
use crate::app::words::t;
use crate::ui::platform::notices;
use crate::ui::platform::split::from_library;
pub use events::reminder;
use host::Browser;
pub use lifetime::start;
pub use local::Area;

/// What a page's model is told without having asked.
pub enum Signal {
    Suspending,
    Changed(Topic),
    /// A document that it has open is no longer what it has. The shell opens the page again.
    Replaced,
}

type Listener = dyn Fn(&Signal);

thread_local! {
    static STORE: Rc<Store<Browser>> = Rc::new(Store::new(Browser));
    /// Two visits that opened one document at once would take each other for another tab.
    static OPENING: Rc<Mutex<()>> = Rc::default();
    static HAS_OPENED: Cell<bool> = const { Cell::new(false) };
    static LISTENERS: RefCell<Vec<Weak<Listener>>> = RefCell::default();
}

pub fn store() -> Rc<Store<Browser>> {
    STORE.with(Rc::clone)
}

/// The listener is called for as long as what this returns is kept.
pub fn listen(listener: Rc<Listener>) -> Rc<Listener> {
    LISTENERS.with_borrow_mut(|listeners| {
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Rc::downgrade(&listener));
    });
    listener
}

fn signal(signal: &Signal) {
    let listeners = LISTENERS.with_borrow(Clone::clone);
    listeners.iter().filter_map(Weak::upgrade).for_each(|listener| listener(signal));
}

fn flush() {
    spawn_local(async { _ = store().flush().await });
}

/// Lets the page store what it has, and writes that without delay.
pub fn suspend() {
    signal(&Signal::Suspending);
    flush();
}

/// Answers a page's request.
pub async fn read<A>(request: Read<A>) -> Option<A> {
    // A tab that has closed since this page opened may have left a change to that document.
    if matches!(request, Read::Document(..)) {
        lifetime::recover().await;
    }
    store().read(request).await
}

pub async fn manage(request: Manage<()>) {
    async fn manage(request: Manage<()>) {
        store().manage(request).await;
    }
    if from_library!(manage(request => Manage<()>) -> ()).is_none() {
        notices::warn(t!("saved-part-not-loaded"));
    }
}

/// Leaves the page on show, and finds what the next opens on.
pub async fn open(link: Route, in_history: Option<Id>) -> Opening {
    let turns = OPENING.with(Rc::clone);
    let _turn = turns.lock().await;
    store().leave_page();
    lifetime::recover().await;
    let opening = store().open(link, in_history).await;
    store().close_unused_documents();
    if !HAS_OPENED.replace(true) {
        lifetime::after_first_opening();
    }
    opening
}
