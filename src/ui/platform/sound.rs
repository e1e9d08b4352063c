//! Short sounds, made from tones so that nothing has to be downloaded.

use std::cell::LazyCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::app::model::Tone;

/// An exponential fade cannot end at zero.
const SILENCE: f32 = 0.001;

thread_local! {
    static SPEAKER: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

/// Stays silent where the browser has no sound, or allows none before the first click.
pub fn play(tones: &[Tone]) {
    SPEAKER.with(|speaker| {
        let Some(speaker) = &**speaker else { return };
        let _ = speaker.resume();
        let _ = tones.iter().try_for_each(|tone| sound(speaker, tone));
    });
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
