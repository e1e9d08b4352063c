//! Short sounds, made from tones so that nothing has to be downloaded.

use std::cell::{Cell, LazyCell};

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, OscillatorType};

use super::gesture::on_gesture;
use crate::app::model::Tone;

/// An exponential fade cannot end at zero.
const SILENCE: f32 = 0.001;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Locked,
    /// It has been allowed to start, and is suspended until the first sound.
    Unlocked,
    InUse,
}

thread_local! {
    static SPEAKER: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
    static STAGE: Cell<Stage> = const { Cell::new(Stage::Locked) };
}

/// Safari lets sound start only during a gesture, and from then on at any time. An inspection call
/// or the computer's move comes long after one, so the speaker is started ahead of them.
pub fn start() {
    // One that is in use is started again, since iOS stops it for a call or a locked screen.
    std::mem::forget(on_gesture(|| {
        if STAGE.get() != Stage::Unlocked {
            resume();
        }
    }));
}

/// Stays silent where the browser has no sound, or allows none before the first click.
pub fn play(tones: &[Tone]) {
    STAGE.set(Stage::InUse);
    if let Some(speaker) = resume() {
        let _ = tones.iter().try_for_each(|tone| sound(&speaker, tone));
    }
}

fn resume() -> Option<AudioContext> {
    let speaker = SPEAKER.with(|speaker| (**speaker).clone())?;
    let (resuming, unused) = (speaker.resume(), speaker.clone());
    spawn_local(async move {
        // Even playing silence would drain the battery, and hold on to wireless headphones.
        if succeeds(resuming).await && STAGE.get() == Stage::Locked {
            STAGE.set(Stage::Unlocked);
            succeeds(unused.suspend()).await;
        }
    });
    Some(speaker)
}

async fn succeeds(call: Result<Promise, JsValue>) -> bool {
    let Ok(promise) = call else { return false };
    JsFuture::from(promise).await.is_ok()
}

fn sound(speaker: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let start = speaker.current_time() + f64::from(tone.start_ms) / 1000.0;
    let end = start + f64::from(tone.length_ms) / 1000.0;
    let (oscillator, volume) = (speaker.create_oscillator()?, speaker.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(tone.hertz.into());
    volume.gain().set_value_at_time(SILENCE.max(f32::from(tone.volume) / 100.0), start)?;
    volume.gain().exponential_ramp_to_value_at_time(SILENCE, end)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&speaker.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
