//! What follows from every action: storing, sounds, the clock's timer and the engine's work.

use std::rc::Rc;

use super::documents::{OpenGame, Place};
use super::versions::Cause;
use super::{Action, ChessPage, Screen};
use crate::app::chess::command::Answer;
use crate::app::chess::editor::Editor;
use crate::app::chess::sounds::{self, Sound};
use crate::app::chess::study::{self, GameState};
use crate::app::model::{Context, Effect, Effects, map_effects};

const CLOCK_TIMER: &str = "clock";
/// Timers stand still while a device sleeps, so a running clock is looked at this often.
const LONGEST_TICK_MS: u32 = 1000;

impl ChessPage {
    /// Deals with what an action has done to the game that stayed on the board.
    pub(super) fn after_change(&mut self, before: &GameState, cause: Cause) -> Effects<Self> {
        let state = &self.study().state;
        let mut effects = self.sound(sounds::of_change(before, state));
        let is_same = Rc::ptr_eq(&state.game, &before.game)
            && (state.clock, state.ending) == (before.clock, before.ending)
            && state.bad_link == before.bad_link;
        if !is_same {
            self.link = None;
            self.games.forget_outdated_visits();
            effects.extend(self.keep_version_if_lost(before, cause));
            effects.extend(self.store_change());
            effects.extend(self.check_review());
        }
        effects
    }

    pub(super) fn store_change(&mut self) -> Effects<Self> {
        let mut game = self.games.current.clone();
        let effects = self.store(&mut game);
        self.games.current = game;
        effects
    }

    /// A change goes to the game's collection or, if it has none any more, to its own document.
    pub(super) fn store(&mut self, game: &mut OpenGame) -> Effects<Self> {
        game.is_stored = true;
        game.origin = game.origin.filter(|&origin| self.files.holds(origin));
        let Some(origin) = game.origin else { return vec![Effect::edit(&game.id, game.draft())] };
        let recorded = self.files.record(origin, &game.study.state.game);
        let mut effects = map_effects(recorded, Action::Files);
        effects.extend(game.store_as_latest());
        effects
    }

    /// Brings everything else into line with what is on show. It is cheap when nothing has changed.
    pub(super) fn settle(&mut self, context: &Context) -> Effects<Self> {
        let OpenGame { study, origin, .. } = &self.games.current;
        let (state, position) = (&study.state, study.state.position());
        let (game, cursor) = (&state.game, state.cursor);
        let mut effects = map_effects(self.opponent.follow(state, context), Action::Opponent);
        effects.extend(map_effects(self.hint.follow(game, cursor), Action::Hinted));
        effects.extend(map_effects(self.analysis.follow(game, cursor), Action::Analysed));
        effects.extend(map_effects(self.files.follow(*origin, game, cursor), Action::Files));
        if self.answer.is_outdated(&position) {
            self.answer = Answer::default();
        }
        let announcement = study.announcement();
        if announcement != self.announcement {
            effects.push(Effect::Announce(announcement.clone()));
            self.announcement = announcement;
        }
        effects.extend(self.watch_clock(context));
        effects.extend(self.store_place());
        effects
    }

    pub(super) fn place(&self) -> Place {
        let study = self.study();
        Place {
            cursor: study.state.game.address(study.state.cursor),
            flipped: study.flipped,
            hides_coming: self.hides_coming,
            editor: self
                .editor
                .as_ref()
                .filter(|_| self.screen == Screen::Editor)
                .map(Editor::saved),
            files: self.files.saved(),
        }
    }

    fn store_place(&mut self) -> Effects<Self> {
        let place = self.place();
        let game = &mut self.games.current;
        if self.stored_place.as_ref().is_some_and(|(id, stored)| (id, stored) == (&game.id, &place))
        {
            return Vec::new();
        }
        self.stored_place = Some((game.id.clone(), place.clone()));
        let mut effects = vec![Effect::store_place(&game.id, place)];
        if !std::mem::replace(&mut game.is_stored, true) {
            effects.push(Effect::store_unlisted(&game.id, game.draft()));
        }
        effects
    }

    /// Wakes the page when a flag falls or time gets low, and warns a person once of that.
    fn watch_clock(&mut self, context: &Context) -> Effects<Self> {
        let GameState { clock, opponent, .. } = self.study().state;
        let Some((clock, side)) = clock.and_then(|clock| Some((clock, clock.running()?))) else {
            return Vec::new();
        };
        let (left, low) = (clock.left(side, context.now), clock.control.low_time_ms());
        let was_warned = std::mem::replace(&mut self.is_warned[side.index()], left <= low);
        let is_person = opponent.is_none_or(|opponent| opponent.color() != side);
        let mut effects =
            self.sound((left <= low && is_person && !was_warned).then_some(Sound::LowTime));
        let wait = if left > low { left - low } else { left }.min(LONGEST_TICK_MS);
        effects.push(Effect::after(CLOCK_TIMER, wait, Action::Study(study::Action::Tick)));
        effects
    }

    fn sound(&self, sound: Option<Sound>) -> Effects<Self> {
        let heard = sound.filter(|_| !self.is_muted);
        heard.map(|sound| Effect::Sound(sound.tones())).into_iter().collect()
    }
}
