//! A link to lichess in the dialog that takes games, a repertoire or puzzles.

use super::picker::PickerAction;
use super::{Action, Effects, TrainPage};
use crate::app::chess::sites::Heard;
use crate::app::chess::sites::link::Link;
use crate::app::model::{Context, Effect};

impl TrainPage {
    pub(super) fn fetch_link(&mut self, link: Link, context: &Context) -> Effects {
        let mut effects = Vec::new();
        if self.picker.wanted.is_some() && !self.picker.is_busy {
            let action = |_, heard| Action::LinkHeard(heard);
            let started = self.picker.link.start(link, action, &mut effects, context);
            self.picker.is_busy = started.is_ok();
            self.picker.error = started.err();
        }
        effects
    }

    /// What has come is then used as if it had been chosen.
    pub(super) fn hear_link(&mut self, heard: Heard, context: &Context) -> Effects {
        let mut effects = Vec::new();
        match self.picker.link.hear(heard, &mut effects, context) {
            Some(Ok(mut fetched)) => {
                self.picker.is_busy = false;
                effects.extend(fetched.warning.take().map(Effect::warn));
                effects.extend(self.pick(PickerAction::Use(fetched.into_input())));
            }
            Some(Err(error)) => effects.extend(self.end_picking(Err(error))),
            None => {}
        }
        effects
    }
}
