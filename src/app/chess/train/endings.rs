//! The named endings as cards: what they are called, and which to play next.

use super::TrainPage;
use super::cards::Question;
use super::schedule::Memory;
use crate::app::words::t;
use crate::chess::endings::named::Ending;

/// Names the ending that a link starts.
pub(super) const PARAMETER: &str = "ending";

/// One from a later release is known only by its id.
pub fn name(id: &str) -> String {
    if Ending::find(id).is_some() { t!("endings-name", id) } else { id.into() }
}

impl TrainPage {
    /// `None` if it has never been played.
    pub fn memory_of_ending(&self, ending: &Ending) -> Option<Memory> {
        self.cards.memory(Question::of_ending(ending.id))
    }

    /// The first that has never been played, from this one on and then from the start.
    pub fn next_new_ending(&self, from: &str) -> Option<&'static Ending> {
        let mut endings = Ending::all().skip_while(|it| it.id != from).chain(Ending::all());
        endings.find(|it| self.memory_of_ending(it).is_none())
    }
}
