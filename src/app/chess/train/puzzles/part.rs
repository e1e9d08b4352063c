//! A table that is packed, or too large to import whole, and the part of it that the user wants.

use super::theme_name;
use crate::app::upload::Upload;
use crate::app::words::{self, t};
use crate::chess::training::puzzle_file::Choice;
use crate::jobs::chess::puzzles::Part;
use crate::sorting::Sorting;
use crate::text::shortened;

/// The last is about as many as a file within the limit holds.
pub const PART_SIZES: [usize; 5] = [1000, 5000, 20_000, 100_000, 500_000];
/// Years of daily practice, read in a few seconds.
const USUAL_SIZE: usize = PART_SIZES[2];

#[derive(Clone)]
pub struct Offer {
    pub(super) file: Upload,
    pub part: Part,
}

impl Offer {
    pub(super) fn new(file: Upload) -> Self {
        Self { file, part: Part { choice: Choice::default(), puzzles: USUAL_SIZE } }
    }

    pub fn file_name(&self) -> String {
        shortened(&self.file.name)
    }

    /// Of two bounds that cross, the one that was not just chosen is lifted.
    pub fn choose(&mut self, mut part: Part) {
        let choice = &mut part.choice;
        if choice.least.zip(choice.most).is_some_and(|(least, most)| least > most) {
            if choice.least == self.part.choice.least {
                choice.least = None;
            } else {
                choice.most = None;
            }
        }
        self.part = part;
    }

    /// Tells two parts of one file apart in the Library.
    pub(super) fn set_name(&self) -> String {
        let Choice { least, most, theme } = &self.part.choice;
        let ratings = match (least, most) {
            (None, None) => None,
            (Some(least), None) => Some(t!("training-rating-over", rating = least.to_string())),
            (None, Some(most)) => {
                Some(t!("training-rating-under", rating = most.saturating_add(1).to_string()))
            }
            (Some(least), Some(most)) => Some(format!("{least}–{most}")),
        };
        let file = self.file.name.trim_end_matches(".zst").trim_end_matches(".csv");
        let details = [Some(file.to_owned()), theme.as_deref().map(theme_name), ratings];
        details.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

/// Each with its name for people, in the order of those names.
pub fn lichess_themes() -> Vec<(String, &'static str)> {
    let mut named: Vec<_> = LICHESS_THEMES.split(' ').map(|it| (theme_name(it), it)).collect();
    named.order_by(|one, other| words::compare(&one.0, &other.0));
    named
}

const LICHESS_THEMES: &str = "\
    advancedPawn advantage anastasiaMate arabianMate attackingF2F7 attraction backRankMate \
    bishopEndgame bodenMate capturingDefender castling clearance crushing defensiveMove \
    deflection discoveredAttack discoveredCheck doubleBishopMate doubleCheck dovetailMate \
    enPassant endgame equality exposedKing fork hangingPiece hookMate interference intermezzo \
    killBoxMate kingsideAttack knightEndgame long master masterVsMaster mate mateIn1 mateIn2 \
    mateIn3 mateIn4 mateIn5 middlegame oneMove opening pawnEndgame pin promotion queenEndgame \
    queenRookEndgame queensideAttack quietMove rookEndgame sacrifice short skewer smotheredMate \
    superGM trappedPiece underPromotion veryLong vukovicMate xRayAttack zugzwang";
