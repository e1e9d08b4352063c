//! The slider, buttons, keys and autoplay that step through a sequence or a game.

use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Icon, choices, icon_button, text_of};
use crate::app::timeline::{Jump, Tempo};
use crate::text::grouped;
use crate::ui::platform::keys::use_keys;
use crate::ui::platform::use_setting;

/// The name of the [`Tempo`] setting.
pub const TEMPO: &str = "tempo";

#[derive(PartialEq, Properties)]
pub struct TimelineProps {
    /// The number of moves made, 0 to `len`.
    pub step: usize,
    pub len: usize,
    pub on_seek: Callback<usize>,
    /// Milliseconds a move at normal tempo.
    #[prop_or(420)]
    pub pace: u32,
}

#[component]
pub fn Timeline(props: &TimelineProps) -> Html {
    let TimelineProps { step, len, pace, .. } = *props;
    let (tempo, set_tempo) = use_setting::<Tempo>(TEMPO);
    // The step that autoplay last asked for; anything else that moves the timeline stops it.
    let played_to = use_state_eq(|| None);
    let playing = step < len && *played_to == Some(step);

    // On a busy page several keys can be pressed between two renders.
    let asked_for = use_mut_ref(|| step);
    asked_for.replace(step);

    let (on_seek, setter, asked) = (props.on_seek.clone(), played_to.setter(), asked_for.clone());
    let go = Callback::from(move |(target, play): (usize, bool)| {
        asked.replace(target);
        setter.set((play && target < len).then_some(target));
        on_seek.emit(target);
    });
    let latest_go = use_mut_ref(Callback::noop);
    latest_go.replace(go.clone());
    use_memo((playing, step, tempo), |_| {
        playing.then(|| {
            Timeout::new(tempo.scale(pace), move || latest_go.take().emit((step + 1, true)))
        })
    });

    let jump = go.reform(move |jump: Jump| (jump.target(*asked_for.borrow(), len), false));
    let toggle = go.reform(move |()| match playing {
        true => (step, false),
        false => (if step < len { step + 1 } else { 0 }, true),
    });
    let (key_jump, key_toggle) = (jump.clone(), toggle.clone());
    use_keys(Callback::from(move |event: KeyboardEvent| match event.key().as_str() {
        " " => {
            key_toggle.emit(());
            true
        }
        key => Jump::from_key(key).map(|jump| key_jump.emit(jump)).is_some(),
    }));

    let slider = use_node_ref();
    let input = slider.clone();
    // Set after `max`, or the browser would clamp it to the old length.
    use_effect(move || {
        input.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(&step.to_string()))
    });

    let step_button = |icon, label, to: Jump| {
        icon_button(icon, label).class("quiet").on(jump.reform(move |()| to))
    };
    let (play_icon, play_label) =
        if playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
    let position = format!("{} / {}", grouped(step as u64), grouped(len as u64));
    html! {
        <div class="timeline" role="group" aria-label="Timeline">
            <div class="timeline-buttons">
                {step_button(Icon::First, "Go to start", Jump::First)}
                {step_button(Icon::Previous, "Previous move", Jump::Previous)}
                {icon_button(play_icon, play_label).class("primary").enabled(len > 0).on(toggle)}
                {step_button(Icon::Next, "Next move", Jump::Next)}
                {step_button(Icon::Last, "Go to end", Jump::Last)}
            </div>
            <input ref={slider} type="range" min="0" max={len.to_string()} aria-label="Move" data-testid="step-slider"
                oninput={go.reform(move |event: InputEvent| (text_of(&event).parse().unwrap_or(step).min(len), false))} />
            <span class="timeline-position">{position}</span>
            {choices::select("Tempo", Tempo::CHOICES, tempo, set_tempo)}
        </div>
    }
}
