//! The letters or figurines in which moves are shown. Files and links always have English letters.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use crate::app::saved::read_setting;
use crate::app::words::t;
use crate::chess::Role;
use crate::chess::notation::San;

/// The name of the setting.
pub const SETTING: &str = "piece-letters";

/// From king to pawn, as the catalogue has them too.
const ENGLISH: &str = "KQRBNP";
/// The hollow ones, for both sides. The solid pawn is an emoji on many devices; none of these is.
const FIGURINES: &str = "♔♕♖♗♘♙";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lettering {
    #[default]
    Language,
    Figurines,
    English,
}

thread_local! {
    static PRESENT: Cell<Lettering> = const { Cell::new(Lettering::Language) };
}

impl Lettering {
    pub fn present() -> Self {
        PRESENT.get()
    }

    /// Figurines cannot be typed on a keyboard, so the language's letters stand for them.
    pub fn on_keyboard() -> Self {
        match Self::present() {
            Self::Figurines => Self::Language,
            letters => letters,
        }
    }

    pub fn adopt(self) {
        PRESENT.set(self);
    }

    pub fn letter(self, role: Role) -> char {
        let letters = match self {
            Self::Language => t!("chess-piece-letters"),
            Self::Figurines => FIGURINES,
            Self::English => ENGLISH,
        };
        // With any other number of letters, none could be trusted to mean its piece.
        let is_sound = letters.chars().count() == Role::ALL.len();
        let letter = letters.chars().rev().nth(role.index()).filter(|_| is_sound);
        letter.unwrap_or(role.letter())
    }

    /// Replaces each letter that begins a move or names a promotion.
    pub fn write(self, moves: &str) -> String {
        let mut written = String::with_capacity(moves.len());
        for (at, sign) in moves.char_indices() {
            let role = Role::from_letter(sign).filter(|_| {
                sign.is_ascii_uppercase() && names_piece(&moves[..at], &moves[at + 1..])
            });
            written.push(role.map_or(sign, |role| self.letter(role)));
        }
        written
    }
}

/// Whether a capital between these two texts is a move's, unlike the `N` of a novelty.
fn names_piece(before: &str, after: &str) -> bool {
    if let [.., b'1' | b'8', b'='] = before.as_bytes() {
        return true;
    }
    let is_part = |byte: &u8| matches!(byte, b'a'..=b'h' | b'1'..=b'8' | b'x');
    let length = after.bytes().take_while(is_part).count();
    let ends_in_square = matches!(after.as_bytes()[..length], [.., b'a'..=b'h', b'1'..=b'8']);
    ends_in_square && !before.ends_with(|c: char| c.is_ascii_alphabetic())
}

/// Takes up the stored text of the setting.
pub fn adopt(stored_setting: Option<&str>) {
    let stored: Option<Lettering> = stored_setting.and_then(|text| read_setting(text).ok());
    stored.unwrap_or_default().adopt();
}

/// A move or a line in standard letters, as the user wants to read it. It must not be given its own
/// result, since the Italian king's `R` would then become a rook.
pub fn shown(moves: &str) -> String {
    Lettering::present().write(moves)
}

pub fn san(san: San) -> String {
    shown(&san.to_string())
}

pub fn letter(role: Role) -> char {
    Lettering::present().letter(role)
}

/// What a pawn is to become, by its letter or figurine as shown, or else by its English letter.
pub fn promotion(typed: char) -> Option<Role> {
    [Lettering::present(), Lettering::Language, Lettering::English].into_iter().find_map(
        |lettering| {
            let is_typed = |&role: &Role| lettering.letter(role).eq_ignore_ascii_case(&typed);
            Role::PROMOTIONS.into_iter().find(is_typed)
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::saved::write_setting;
    use crate::app::words::use_language;

    const LINE: &str = "1.Nf3 Nbd7 2. Re1+ Kxe1!? 3…Qh4xe1# B1c3 exd8=Q+ b1=R O-O-O";

    #[test]
    fn the_setting_chooses_among_the_languages_letters_figurines_and_english() {
        use_language("it");
        let with = |lettering: Lettering| {
            adopt(Some(&write_setting(&lettering)));
            shown(LINE)
        };
        assert_eq!(with(Lettering::English), LINE);
        let italian = "1.Cf3 Cbd7 2. Te1+ Rxe1!? 3…Dh4xe1# A1c3 exd8=D+ b1=T O-O-O";
        assert_eq!(with(Lettering::Language), italian);
        assert_eq!(
            with(Lettering::Figurines),
            "1.♘f3 ♘bd7 2. ♖e1+ ♔xe1!? 3…♕h4xe1# ♗1c3 exd8=♕+ b1=♖ O-O-O"
        );
        for unset in [None, Some("damaged")] {
            adopt(unset);
            assert_eq!(shown(LINE), italian);
        }
        use_language("ko");
        assert_eq!(shown(LINE), LINE);
    }

    #[test]
    fn only_moves_change() {
        Lettering::Figurines.adopt();
        for text in ["e4 N", "e4 RR", "Bad Knight", "B90", "KQkq", "x=Q", "é", ""] {
            assert_eq!(shown(text), text);
        }
    }

    #[test]
    fn no_figurine_is_the_one_that_has_an_emoji() {
        let figurines = Role::ALL.map(|role| Lettering::Figurines.letter(role));
        assert!(figurines.iter().all(|it| ('\u{2654}'..'\u{265f}').contains(it)));
    }
}
