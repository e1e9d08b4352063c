//! What is heard of the game: its sounds, its announcements and the ticking of its clock.

use crate::app::chess::sounds::{self, MUTED_SETTING, Sound};
use crate::app::chess::study::{Action, GameState};
use crate::app::model::{Context, Effect};

const CLOCK_TIMER: &str = "clock";
/// Timers stand still while a device sleeps, so a running clock is looked at this often.
const LONGEST_TICK_MS: u32 = 1000;

pub struct Feedback {
    pub is_muted: bool,
    announcement: String,
    /// Whether White and Black have been told that their time is low.
    is_warned: [bool; 2],
}

impl Feedback {
    pub(super) fn new(context: &Context) -> Self {
        let is_muted = context.setting(MUTED_SETTING);
        Self { is_muted, announcement: String::new(), is_warned: [false; 2] }
    }

    pub(super) fn mute<A: 'static>(&mut self, is_muted: bool) -> Effect<A> {
        self.is_muted = is_muted;
        Effect::set_setting(MUTED_SETTING, &is_muted)
    }

    pub(super) fn forget_warnings(&mut self) {
        self.is_warned = [false; 2];
    }

    pub(super) fn sound_of_change<A>(
        &self,
        before: &GameState,
        after: &GameState,
    ) -> Option<Effect<A>> {
        self.sound(sounds::of_change(before, after)?)
    }

    pub(super) fn follow(
        &mut self,
        state: &GameState,
        announcement: String,
        context: &Context,
    ) -> Vec<Effect<Action>> {
        let mut effects = self.watch_clock(state, context);
        if announcement != self.announcement {
            effects.push(Effect::Announce(announcement.clone()));
            self.announcement = announcement;
        }
        effects
    }

    /// Wakes the page when a flag falls or time gets low, and warns a person once of that.
    fn watch_clock(&mut self, state: &GameState, context: &Context) -> Vec<Effect<Action>> {
        let Some((clock, side)) = state.clock.and_then(|clock| Some((clock, clock.running()?)))
        else {
            return Vec::new();
        };
        let (left, low) = (clock.left(side, context.now), clock.control.low_time_ms());
        let was_warned = std::mem::replace(&mut self.is_warned[side.index()], left <= low);
        let is_person = state.opponent.is_none_or(|opponent| opponent.color() != side);
        let wait = if left > low { left - low } else { left }.min(LONGEST_TICK_MS);
        let mut effects = vec![Effect::after(CLOCK_TIMER, wait, Action::Tick)];
        if left <= low && is_person && !was_warned {
            effects.extend(self.sound(Sound::LowTime));
        }
        effects
    }

    pub(super) fn sound<A>(&self, sound: Sound) -> Option<Effect<A>> {
        (!self.is_muted).then(|| Effect::Sound(sound.tones()))
    }
}
