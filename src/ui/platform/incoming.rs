//! Takes pastes, drops and files from the browser.

use yew::Callback;

use crate::app::incoming::Incoming;
use crate::app::route::Page;

pub fn start() {}

/// Hands over what is meant for `page`, for as long as what this returns is kept.
pub fn listen(_page: Page, take: Callback<Incoming>) -> Callback<Incoming> {
    take
}
