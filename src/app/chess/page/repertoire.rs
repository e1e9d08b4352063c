//! Adding the line on show to a repertoire.

use crate::app::chess::repertoires::{self, Line, Stored};
use crate::app::chess::study::GameState;
use crate::app::model::{Context, Effect};
use crate::app::saved::{RowId, Rows, Topic};
use crate::app::words::t;
use crate::chess::Color;

type Effects = Vec<Effect<Action>>;

#[derive(Clone, Debug)]
pub enum Action {
    /// Opens the choice of a repertoire.
    Choose,
    Cancel,
    AddTo(RowId),
    AddToNew(Color),
    /// Puts away the bar of the chosen repertoire.
    Leave,
    Read(Rows<Stored>),
}

#[derive(Default)]
pub struct RepertoireBuilder {
    /// `None` until they are needed and have been read.
    pub all: Option<Vec<(RowId, Stored)>>,
    /// The one that a line was last added to, or that the link named.
    pub chosen: Option<RowId>,
    pub is_choosing: bool,
}

impl RepertoireBuilder {
    pub(super) fn new(chosen: Option<RowId>) -> (Self, Effects) {
        (Self { chosen, ..Self::default() }, Vec::from_iter(chosen.map(|_| Self::read())))
    }

    pub(super) fn refresh(&self, topic: &Topic) -> Effects {
        let is_own = matches!(topic, Topic::Rows(table) if *table == repertoires::table());
        Vec::from_iter((is_own && self.all.is_some()).then(Self::read))
    }

    fn read() -> Effect<Action> {
        Effect::read_rows(repertoires::table(), Action::Read)
    }

    pub fn in_hand(&self) -> Option<&(RowId, Stored)> {
        self.all.as_ref()?.iter().find(|(id, _)| Some(*id) == self.chosen)
    }

    pub(super) fn update(
        &mut self,
        action: Action,
        state: &GameState,
        context: &Context,
    ) -> Effects {
        match action {
            Action::Choose => {
                self.is_choosing = true;
                return vec![Self::read()];
            }
            Action::Cancel => self.is_choosing = false,
            Action::AddTo(id) => return self.add(id, state).unwrap_or_default(),
            Action::AddToNew(color) => return self.add_to_new(color, state, context),
            Action::Leave => self.chosen = None,
            Action::Read(Rows { rows, .. }) => self.all = Some(rows),
        }
        Vec::new()
    }

    fn add_to_new(&mut self, color: Color, state: &GameState, context: &Context) -> Effects {
        let Some(all) = self.all.as_mut().filter(|_| self.is_choosing) else { return Vec::new() };
        let names: Vec<&str> = all.iter().map(|(_, stored)| stored.title()).collect();
        let (id, stored) = Stored::start(color, &names, context);
        let mut effects = vec![Effect::put_row(repertoires::table(), id, None, &stored)];
        all.push((id, stored));
        effects.extend(self.add(id, state).unwrap_or_default());
        effects
    }

    /// With no move on show, it only chooses the repertoire.
    fn add(&mut self, id: RowId, state: &GameState) -> Option<Effects> {
        (self.chosen, self.is_choosing) = (Some(id), false);
        let (_, stored) = self.all.as_mut()?.iter_mut().find(|(own, _)| *own == id)?;
        let line = Line::to(&state.game, state.cursor).filter(|line| !stored.has(line))?;
        let said = t!("repertoire-line-added", name = stored.title());
        Some(vec![stored.add(id, line), Effect::Announce(said)])
    }
}
