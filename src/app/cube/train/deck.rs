//! The sets that can be drilled, and the cards in them.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;

use super::wording;
use crate::app::cube::replay::Source;
use crate::app::cube::solve::lesson::algorithm_name;
use crate::app::cube::wording::{case_name, case_nickname};
use crate::app::route::{Page, Route};
use crate::app::saved::RowId;
use crate::cube::algs::list::{List, OwnCase, Reach};
use crate::cube::algs::{
    Case, CaseId, Fit, Misfit, Set, Stage, Unfit, moves_of, read_algorithm, state_solved_by,
};
use crate::cube::layout::Layout;
use crate::cube::method::Algorithm;
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Face, Move, Size, invert};
use crate::random::Generator;
use crate::sorting::Sorting;

pub const SIZE: Size = Size::THREE;

/// In the order of the page.
pub const SHEETS: [Set; 5] = [Set::Pll, Set::Oll, Set::F2l, Set::TwoLookPll, Set::TwoLookOll];

const BEGINNER: &str = "beginner";
/// Beyond the ids of every sheet's cases.
const FIRST_BEGINNER_ID: CardId = 0xbe00;

/// What links and stored settings call a sheet.
fn key_of(set: Set) -> &'static str {
    match set {
        Set::Pll => "pll",
        Set::Oll => "oll",
        Set::F2l => "f2l",
        Set::TwoLookPll => "two-look-pll",
        Set::TwoLookOll => "two-look-oll",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckId {
    Sheet(Set),
    Beginner,
    Own(RowId),
}

impl Default for DeckId {
    fn default() -> Self {
        Self::Sheet(Set::Pll)
    }
}

impl fmt::Display for DeckId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sheet(set) => f.write_str(key_of(*set)),
            Self::Beginner => f.write_str(BEGINNER),
            Self::Own(id) => write!(f, "own-{id:x}"),
        }
    }
}

impl FromStr for DeckId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let sheet = SHEETS.into_iter().find(|&set| key_of(set).eq_ignore_ascii_case(text));
        let own = || RowId::from_str_radix(text.strip_prefix("own-")?, 16).ok();
        let beginner = text.eq_ignore_ascii_case(BEGINNER).then_some(Self::Beginner);
        sheet.map(Self::Sheet).or(beginner).or_else(|| own().map(Self::Own)).ok_or(())
    }
}

/// The same for a case in every set that has it, so that its times go with it.
pub type CardId = RowId;

pub fn card_id(case: CaseId) -> CardId {
    (case.stage() as u64) << 8 | u64::from(case.number())
}

#[derive(Debug)]
pub struct Card {
    pub id: CardId,
    /// The ids of its other angles, under which it may have been drilled.
    pub(super) other_ids: Vec<CardId>,
    pub name: String,
    pub nickname: &'static str,
    /// As the sheets spell it. Empty in a set of the user's own.
    pub group: &'static str,
    /// At least one.
    pub algorithms: Vec<String>,
    pub(super) subject: Subject,
    /// It is drawn as in the course.
    pub(super) taught: Option<Algorithm>,
}

#[derive(Debug)]
pub(super) enum Subject {
    Sheet(&'static Case),
    /// Exactly this cube, but for turns of the top where they are free and `reach` allows them.
    Own {
        state: Cube,
        reach: Reach,
        is_top_free: bool,
    },
}

/// Opens the drill on these cases, and leaves the user's own choice as it is.
pub fn link_to_drill(cases: &[CaseId]) -> Route {
    let has = |stage| cases.iter().any(|case| case.stage() == stage);
    let sets = [
        (Stage::EdgeOrientation, Set::TwoLookOll),
        (Stage::CornerPermutation, Set::TwoLookPll),
        (Stage::F2l, Set::F2l),
        (Stage::Oll, Set::Oll),
    ];
    let set = sets.into_iter().find(|&(stage, _)| has(stage)).map_or(Set::Pll, |(_, set)| set);
    let ids: Vec<String> = cases.iter().map(|&case| card_id(case).to_string()).collect();
    let route = Route::to(Page::Train).with("set", &DeckId::Sheet(set));
    route.with("mode", &"drill").with("cases", &ids.join("."))
}

pub fn sheet(set: Set) -> Vec<Card> {
    let cases = set.cases();
    let mut cards: Vec<Card> = cases.iter().copied().map(Card::of).collect();
    cards.order_by_key(|card| cases.iter().position(|case| case.group == card.group));
    cards
}

/// Each is drilled on the cube that it solves, as a case of one's own is.
pub fn beginner() -> Vec<Card> {
    let card = |&algorithm: &Algorithm| {
        let state = state_solved_by(&algorithm.moves(SIZE));
        Card {
            id: FIRST_BEGINNER_ID + algorithm as CardId,
            other_ids: Vec::new(),
            name: algorithm_name(algorithm).into(),
            nickname: "",
            group: "",
            algorithms: vec![algorithm.text().into()],
            subject: Subject::Own { reach: Reach::of(&state), state, is_top_free: true },
            taught: Some(algorithm),
        }
    };
    Algorithm::all(SIZE).iter().map(card).collect()
}

/// A case keeps the id under which it `has_note`, however its list is edited.
pub fn own(list: List, has_note: impl Fn(CardId) -> bool) -> Vec<Card> {
    let (count, is_top_free) = (list.cases.len(), list.is_top_free);
    let card = |(place, case): (usize, OwnCase)| {
        let name = wording::own_case_name(&case, place, count);
        let OwnCase { algorithms, state, mut ids, .. } = case;
        let id = ids.iter().copied().find(|&id| has_note(id)).unwrap_or(ids[0]);
        ids.retain(|other| *other != id);
        let subject = Subject::Own { reach: Reach::of(&state), state, is_top_free };
        Card {
            id,
            other_ids: ids,
            name,
            nickname: "",
            group: "",
            algorithms,
            subject,
            taught: None,
        }
    };
    list.cases.into_iter().enumerate().map(card).collect()
}

impl Card {
    pub fn of(case: &'static Case) -> Self {
        Self {
            id: card_id(case.id),
            other_ids: Vec::new(),
            name: case_name(case).into(),
            nickname: case_nickname(case),
            group: case.group,
            algorithms: case.algorithms.iter().map(|&text| text.into()).collect(),
            subject: Subject::Sheet(case),
            taught: None,
        }
    }

    pub fn title(&self) -> String {
        match self.nickname {
            "" => self.name.clone(),
            nickname => format!("{} · {nickname}", self.name),
        }
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        match self.subject {
            Subject::Sheet(case) => Some(case.id.stage()),
            Subject::Own { .. } => None,
        }
    }

    /// A cube that shows this case, at a random angle if it has any.
    pub fn random_state(&self, random: &mut Generator) -> Cube {
        let reach = match self.subject {
            Subject::Sheet(case) => return case.random_state(random),
            Subject::Own { is_top_free: false, .. } => Reach::Anywhere,
            Subject::Own { reach, .. } => reach,
        };
        let mut quarters = |is_free: bool| if is_free { random.random_range(0..4) } else { 0 };
        let fit = Fit {
            before: quarters(reach != Reach::Anywhere),
            after: quarters(reach == Reach::LastLayer),
        };
        state_solved_by(&fit.around(&moves_of(&self.algorithms[0])))
    }

    /// The turns of the top with which `algorithm` solves this case on `cube`.
    pub fn fit(&self, cube: &Cube, algorithm: &[Move]) -> Option<Fit> {
        if let Some(stage) = self.stage() {
            return stage.fit(cube, algorithm);
        }
        let angles =
            if matches!(self.subject, Subject::Own { is_top_free: true, .. }) { 16 } else { 1 };
        let mut fits = (0..angles).map(|index| Fit { before: index / 4, after: index % 4 });
        fits.find(|fit| cube.clone().after(&fit.around(algorithm)).is_solved())
    }

    pub fn check(&self, text: &str) -> Result<(), Unfit> {
        let moves = read_algorithm(text)?;
        match &self.subject {
            Subject::Sheet(case) => case.check(&moves)?,
            Subject::Own { state, .. } => self.fit(state, &moves).ok_or(Misfit::Unsolved)?,
        };
        Ok(())
    }

    /// `algorithm` as it is played on `cube`, with the turns of the top in brackets.
    pub fn solution(&self, cube: &Cube, algorithm: &str) -> String {
        let moves = moves_of(algorithm);
        let fit = self.fit(cube, &moves).unwrap_or_default();
        let whole = fit.around(&moves);
        let bracketed = |turn: Option<&Move>, quarters| {
            turn.filter(|_| quarters > 0).map(|turn| format!("({turn})"))
        };
        let (before, after) =
            (bracketed(whole.first(), fit.before), bracketed(whole.last(), fit.after));
        Vec::from_iter([before, Some(algorithm.into()), after].into_iter().flatten()).join(" ")
    }

    /// Plays `algorithm` from its case. `hold` is the rotation that puts the last layer on top.
    pub fn replay_link(&self, algorithm: &str, hold: &str) -> Route {
        let moves = self.solution(&self.state_for(algorithm), algorithm);
        let moves = format!("{moves} // {}", self.title());
        Source { ends_at_setup: true, ..Source::new(SIZE, hold, &moves) }.route_at(Some(0))
    }

    /// The case at the angle that `algorithm` starts from, with the most pieces in place.
    pub(super) fn state_for(&self, algorithm: &str) -> Cube {
        let moves = moves_of(algorithm);
        let angles = if self.stage().is_some_and(is_permutation) { 0..4 } else { 0..1 };
        let states = angles.map(|after| state_solved_by(&Fit { before: 0, after }.around(&moves)));
        // Of equals, the one that moves fewest corners, as sheets draw the G permutations.
        let corners_off = |cube: &Cube| {
            [9, 18, 36, 45].into_iter().filter(|&s| cube.stickers()[s] != SIZE.face_of(s)).count()
        };
        (states.min_by_key(|cube| (cube.pieces_off(), corners_off(cube))))
            .unwrap_or_else(|| Cube::solved(SIZE).after(&invert(&moves)))
    }

    /// The search for other algorithms.
    pub fn search_link(&self, algorithm: &str) -> Route {
        let moves = notation::write(&moves_of(algorithm), Notation::Standard);
        let mask = match self.stage() {
            Some(Stage::F2l) => "first-two-layers".into(),
            Some(Stage::Oll) => "last-layer-oriented".into(),
            Some(Stage::EdgeOrientation) => mask_without(|top, size| size == 3 || !top),
            Some(Stage::CornerPermutation) => mask_without(|top, size| size == 2 && !top),
            Some(Stage::Pll) | None => String::new(),
        };
        let has_angles = !matches!(
            self.subject,
            Subject::Own { reach: Reach::Anywhere, .. } | Subject::Own { is_top_free: false, .. }
        );
        let auf = if has_angles { "1" } else { "" };
        Route::to(Page::Find).with("solved-by", &moves).with("mask", &mask).with("auf", &auf)
    }
}

pub(super) fn is_permutation(stage: Stage) -> bool {
    matches!(stage, Stage::Pll | Stage::CornerPermutation)
}

/// Facelets with a dot for each last-layer sticker that `is_free` picks, given whether it is on
/// top and how many stickers its piece has.
fn mask_without(is_free: fn(bool, usize) -> bool) -> String {
    let mark = |place| {
        let (face, piece) = (SIZE.face_of(place), Layout::of(SIZE).piece_with(place));
        let is_last = piece.stickers().any(|sticker| SIZE.face_of(sticker) == Face::U);
        if is_last && is_free(face == Face::U, piece.stickers.len()) { '.' } else { face.letter() }
    };
    (0..SIZE.stickers()).map(mark).collect()
}
