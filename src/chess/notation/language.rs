//! The letters that name the pieces.

use arrayvec::ArrayVec;

use crate::chess::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum LanguageName {
    English,
    German,
    Dutch,
    French,
    SpanishOrItalian,
    Russian,
}

impl LanguageName {
    pub fn in_english(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::German => "German",
            Self::Dutch => "Dutch",
            Self::French => "French",
            Self::SpanishOrItalian => "Spanish or Italian",
            Self::Russian => "Russian",
        }
    }
}

/// Letters for the knight, bishop, rook, queen and king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub name: LanguageName,
    letters: [&'static str; 5],
}

pub const ENGLISH: Language =
    Language { name: LanguageName::English, letters: ["N", "B", "R", "Q", "K"] };

/// The Latin K and C look the same, and are often typed instead. The king is `Кр`.
const RUSSIAN: Language =
    Language { name: LanguageName::Russian, letters: ["КK", "СC", "Л", "Ф", ""] };

/// In these, `R` is the king.
pub const ROMANCE: [Language; 2] = [
    Language { name: LanguageName::French, letters: ["C", "F", "T", "D", "R"] },
    Language { name: LanguageName::SpanishOrItalian, letters: ["C", "A", "T", "D", "R"] },
];

/// Russian apart, any two of these give a letter that they share the same meaning, so when several fit a game,
/// they agree on its moves.
pub const OTHERS: [Language; 5] = [
    Language { name: LanguageName::German, letters: ["S", "L", "T", "D", "K"] },
    Language { name: LanguageName::Dutch, letters: ["P", "L", "T", "D", "K"] },
    ROMANCE[0],
    ROMANCE[1],
    RUSSIAN,
];

impl Language {
    pub fn is_english(self) -> bool {
        self.letters[0] == "N"
    }

    /// Without a Russian piece letter in sight, `Kf3` is a mistake and not a knight's move.
    pub fn could_be_that_of(self, moves: &str) -> bool {
        self != RUSSIAN || moves.contains(['К', 'С', 'Л', 'Ф'])
    }

    /// Puts a figurine in place of a king's name of two letters.
    pub fn shorten_king(self, letters: &mut ArrayVec<char, 10>) {
        if matches!(letters[..], ['К' | 'K', 'р' | 'p', ..]) && self == RUSSIAN {
            letters.remove(0);
            letters[0] = '♔';
        }
    }

    /// The piece that a letter of either case, or a figurine, stands for.
    pub fn role(self, letter: char) -> Option<Role> {
        const FIGURINES: [Role; 6] =
            [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
        if ('♔'..='♟').contains(&letter) {
            return Some(FIGURINES[(letter as usize - '♔' as usize) % 6]);
        }
        let upper = letter.to_ascii_uppercase();
        let index = self.letters.iter().position(|known| known.contains(upper))?;
        Some(Role::ALL[index + 1])
    }
}
