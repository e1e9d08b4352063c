//! Our own puzzles, which a worker reads when they are first needed.

use super::{PuzzleSet, PuzzlesAction};
use crate::app::chess::train::{Action, Effects};
use crate::app::model::{Effect, JobEvent};
use crate::app::saved::Id;
use crate::jobs::chess::puzzles::{Reply, ShippedPuzzlesJob};

const SLOT: &str = "shipped-puzzles";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Unread,
    Reading,
    Read,
    Failed,
}

#[derive(Default)]
pub struct Shipped {
    pub stage: Stage,
    pub set: PuzzleSet,
    /// The text of each of the set's pieces.
    texts: Vec<String>,
}

impl Shipped {
    /// Reads them, unless that is done or under way.
    pub fn load(&mut self) -> Effects {
        if matches!(self.stage, Stage::Reading | Stage::Read) {
            return Vec::new();
        }
        *self = Self { stage: Stage::Reading, ..Self::default() };
        let on_event = |event| Action::Puzzles(PuzzlesAction::Shipped(event));
        vec![Effect::start_job::<ShippedPuzzlesJob>(SLOT, &(), on_event)]
    }

    pub fn take(&mut self, event: JobEvent<Reply>) -> Effects {
        match event {
            JobEvent::Reply(Reply::Piece(contents, text)) => {
                let id = Id::from(&*format!("shipped-{}", self.texts.len()));
                self.set.pieces.push((id, contents));
                self.texts.push(text);
            }
            JobEvent::Reply(_) => {}
            JobEvent::Failed => *self = Self { stage: Stage::Failed, ..Self::default() },
            JobEvent::Done => {
                self.stage = if self.texts.is_empty() { Stage::Failed } else { Stage::Read };
                return vec![Effect::EndWorker(SLOT.into())];
            }
        }
        Vec::new()
    }

    pub fn text(&self, id: &Id) -> Option<&str> {
        let place = self.set.pieces.iter().position(|(own, _)| own == id)?;
        Some(&self.texts[place])
    }
}
