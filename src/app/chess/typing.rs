//! Typed moves, read in the piece letters that the user typed last on any chess page.

use crate::app::model::{Context, Effect};
use crate::chess::notation::{Letters, MoveError};
use crate::chess::{Move, Position};

const SETTING: &str = "chess-letters";

pub struct Typist {
    stored: Letters,
    letters: Letters,
}

impl Typist {
    pub fn new(context: &Context) -> Self {
        Self::with(context.setting(SETTING))
    }

    pub fn with(letters: Letters) -> Self {
        Self { stored: letters, letters }
    }

    pub fn read_move(&mut self, position: &Position, text: &str) -> Result<Move, MoveError> {
        self.letters.read_move(position, text)
    }

    /// A sentence to follow the refusal of `text`, for someone who meant a rook.
    pub fn remark(&self, text: &str) -> &'static str {
        match self.letters.takes_r_for_king(text) {
            true => " R is the king in the piece letters that you last typed, and T the rook.",
            false => "",
        }
    }

    pub fn remember<A: 'static>(&self) -> Option<Effect<A>> {
        (self.letters != self.stored).then(|| Effect::set_setting(SETTING, &self.letters))
    }
}
