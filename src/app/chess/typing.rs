//! Typed moves. Only `R` has two meanings: the rook in English, and the king in Italian.
//!
//! It is the king if the letters on show or the letters that the user typed last say so. For someone
//! who reads Italian letters but types English ones, an `R` that fits both pieces plays neither.

use super::letters::Lettering;
use crate::app::model::{Context, Effect};
use crate::app::words::t;
use crate::chess::notation::{Letters, MoveError, San};
use crate::chess::{Move, Position, Role};

/// The letters that the user typed last on any chess page.
pub const SETTING: &str = "chess-letters";

pub struct Typist {
    stored: Letters,
    letters: Letters,
}

fn letters_on_show() -> Letters {
    match Lettering::on_keyboard().letter(Role::King) == 'R' {
        true => Letters::Romance,
        false => Letters::English,
    }
}

impl Typist {
    pub fn new(context: &Context) -> Self {
        Self::with(context.setting::<Option<Letters>>(SETTING).unwrap_or_else(letters_on_show))
    }

    pub fn with(letters: Letters) -> Self {
        Self { stored: letters, letters }
    }

    pub fn read_move(&mut self, position: &Position, text: &str) -> Result<Move, MoveError> {
        let is_in_doubt = (self.letters, letters_on_show()) == (Letters::English, Letters::Romance);
        if is_in_doubt && Letters::matter_to(text) {
            let king = Letters::Romance.read_move(position, text)?;
            let mut moves = match Letters::English.read_move(position, text) {
                Ok(rook) => vec![San::new(position, rook)],
                Err(MoveError::Ambiguous(rooks)) => rooks,
                Err(_) => return Ok(king),
            };
            moves.insert(0, San::new(position, king));
            return Err(MoveError::Ambiguous(moves));
        }
        let played = self.letters.read_move(position, text)?;
        self.letters = Letters::of_move(position, text, played).unwrap_or(self.letters);
        Ok(played)
    }

    /// A sentence to follow the refusal of `text`, for someone who may have meant a rook. It is
    /// empty where there is no doubt.
    pub fn remark(&self, text: &str) -> &'static str {
        match (self.letters, letters_on_show()) {
            _ if !Letters::matter_to(text) => "",
            (Letters::Romance, Letters::English) => t!("chess-r-is-king-as-typed"),
            (Letters::English, Letters::Romance) => t!("chess-r-is-king-as-shown"),
            _ => "",
        }
    }

    pub fn remember<A: 'static>(&self) -> Option<Effect<A>> {
        (self.letters != self.stored).then(|| Effect::set_setting(SETTING, &self.letters))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::chess::letters;
    use crate::app::words::{Worded, use_language};

    /// The king and a rook can both go to d1; only the king to e2, and only a rook to b1.
    fn position() -> Position {
        Position::from_fen("4k3/1P6/8/8/2B5/7Q/8/R3K1N1 w Q").unwrap()
    }

    fn typed(typist: &mut Typist, text: &str) -> String {
        let played = typist.read_move(&position(), text);
        played.map_or_else(|error| error.words(), |it| San::new(&position(), it).to_string())
    }

    #[test]
    fn every_move_can_be_typed_as_it_is_shown() {
        let locales = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/static/locales"));
        for folder in locales.unwrap() {
            use_language(folder.unwrap().file_name().to_str().unwrap());
            for lettering in [Lettering::Language, Lettering::Figurines, Lettering::English] {
                lettering.adopt();
                let mut typist = Typist::with(letters_on_show());
                for &played in position().legal_moves().iter() {
                    let text = letters::san(San::new(&position(), played));
                    assert_eq!(typist.read_move(&position(), &text), Ok(played), "{text}");
                }
                assert!(typist.remember::<()>().is_none());
            }
        }
    }

    #[test]
    fn in_italian_r_is_the_king_unless_english_letters_are_chosen() {
        use_language("it");
        let fresh = |text| typed(&mut Typist::with(letters_on_show()), text);
        assert_eq!(["Rd1", "Td1", "Cf3", "♖d1"].map(fresh), ["Kd1", "Rd1", "Nf3", "Rd1"]);
        assert_eq!(fresh("Rb1"), "il re muove di una casa alla volta");
        Lettering::Figurines.adopt();
        assert_eq!(fresh("Rd1"), "Kd1");
        Lettering::English.adopt();
        assert_eq!(fresh("Rd1"), "Rd1");
    }

    #[test]
    fn after_english_letters_an_italian_r_that_fits_both_pieces_plays_neither() {
        use_language("it");
        let mut typist = Typist::with(letters_on_show());
        assert_eq!(typed(&mut typist, "Nf3"), "Nf3");
        assert_eq!(typed(&mut typist, "Rd1"), "può voler dire Rd1 or Td1");
        assert_eq!(typed(&mut typist, "Re2"), "Ke2");
        assert!(typist.read_move(&position(), "Rb1").is_err());
        assert!(!typist.remark("Rb1").is_empty() && typist.remember::<()>().is_some());
        assert_eq!(["Kd1", "Td1", "Rd1"].map(|it| typed(&mut typist, it)), ["Kd1", "Rd1", "Kd1"]);
    }
}
