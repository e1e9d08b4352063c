//! The letters that name the pieces.

use crate::chess::Role;

/// Letters for the knight, bishop, rook, queen and king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub name: &'static str,
    letters: &'static [u8; 5],
}

pub const ENGLISH: Language = Language { name: "English", letters: b"NBRQK" };

/// Any two of these give a letter that they share the same meaning, so when several fit a game,
/// they agree on its moves.
pub const OTHERS: [Language; 4] = [
    Language { name: "German", letters: b"SLTDK" },
    Language { name: "Dutch", letters: b"PLTDK" },
    Language { name: "French", letters: b"CFTDR" },
    Language { name: "Spanish or Italian", letters: b"CATDR" },
];

impl Language {
    pub fn is_english(self) -> bool {
        self.letters[0] == b'N'
    }

    /// The piece that a letter of either case, or a figurine, stands for.
    pub fn role(self, letter: char) -> Option<Role> {
        const FIGURINES: [Role; 6] =
            [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
        if ('♔'..='♟').contains(&letter) {
            return Some(FIGURINES[(letter as usize - '♔' as usize) % 6]);
        }
        let upper = letter.to_ascii_uppercase();
        let index = self.letters.iter().position(|&known| char::from(known) == upper)?;
        Some(Role::ALL[index + 1])
    }
}
