//! Following a smart cube.

use super::{Solve, usual_hues};
use crate::app::cube::solve::editor::{Edit, UndoStep};
use crate::app::cube::solve::mirror;
use crate::app::cube::solve::place::Screen;
use crate::app::model::{Context, Effect, Effects};
use crate::app::timeline::Control;
use crate::cube::Move;

impl Solve {
    pub(super) fn hear_mirror(
        &mut self,
        action: mirror::Action,
        context: &Context,
    ) -> Effects<Self> {
        let is_led_back = self.screen == Screen::Follow && self.mirror.way_back().is_some();
        match action {
            mirror::Action::Take => self.take_smart_cube(UndoStep::Own, context),
            mirror::Action::Rested if self.mirror.off_the_way().is_some() && !is_led_back => {
                self.take_smart_cube(UndoStep::Shared, context)
            }
            mirror::Action::Rotated if self.solver.next().is_some_and(Move::is_rotation) => {
                self.control(Control::Seek(self.solver.step + 1), context)
            }
            mirror::Action::Rested | mirror::Action::Rotated => vec![Effect::SkipRedraw],
        }
    }

    pub(super) fn take_smart_cube(&mut self, undo: UndoStep, context: &Context) -> Effects<Self> {
        let Some(entry) = self.mirror.entry(usual_hues(context)) else { return Vec::new() };
        if self.solver.next().is_none() || self.screen != Screen::Follow {
            self.screen = Screen::Overview;
        }
        let effects = self.settle(Edit { undo, ..Edit::afresh(entry) }, context);
        // It knows where it is, so there is no place to return to.
        self.solver.bookmark = None;
        effects
    }
}
