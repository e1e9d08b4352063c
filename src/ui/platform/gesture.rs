//! The moments at which Safari allows what it otherwise refuses, such as sound and a wake lock.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;

/// A finger counts only once it lifts. Older versions of iOS count `touchend` alone.
const GESTURES: [&str; 4] = ["keydown", "mousedown", "pointerup", "touchend"];

/// Calls `act` during every key press, click and tap, until the result is dropped.
pub fn on_gesture(act: impl Fn() + Clone + 'static) -> [EventListener; 4] {
    GESTURES.map(|name| {
        // In the capture phase, since the stopwatch keeps its keys from going any further.
        let (act, options) = (act.clone(), EventListenerOptions::run_in_capture_phase());
        EventListener::new_with_options(&window(), name, options, move |_| act())
    })
}
