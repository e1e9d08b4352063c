//! The running time, on its own so that its ticks redraw nothing else.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::app::cube::play::wording;
use crate::ui::platform::browser;

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    pub since: Option<u64>,
    /// The milliseconds to show while it is not running.
    pub stopped_at: u64,
}

#[component]
pub fn Clock(props: &ClockProps) -> Html {
    let redraw = use_force_update();
    use_effect_with(props.since.is_some(), |running| {
        let ticks = running.then(|| Interval::new(100, move || redraw.force_update()));
        move || drop(ticks)
    });
    let mut time = wording::time(
        props.since.map_or(props.stopped_at, |since| browser::now().saturating_sub(since)),
    );
    // Running hundredths would only flicker.
    if props.since.is_some() {
        time.pop();
    }
    html! { <span class="play-clock" role="timer" data-testid="play-clock">{time}</span> }
}
