//! The filter: terms separated by commas, each about an effect, a length or moves.

use super::run::Finding;
use crate::cube::effect::{Change, Outline};
use crate::cube::layout::PieceKind;
use crate::cube::notation::{self, Notation};
use crate::cube::{Move, Size, simplify};

/// A shorter start of a word could be moves, as `ed` and `fl` are.
const SHORTEST_ABBREVIATION: usize = 3;
const NUMBERS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];
/// A word may be cut short, so each is given in its longest forms.
const WORDS: [(&str, Word); 12] = [
    ("cycles cycled", Word::Verb(Verb::Cycles)),
    ("swaps swapped", Word::Verb(Verb::Swaps)),
    ("twists twisted", Word::Verb(Verb::Twists)),
    ("flips flipped", Word::Verb(Verb::Flips)),
    ("corners", Word::Kind(PieceKind::Corner)),
    ("edges", Word::Kind(PieceKind::Edge)),
    ("wings", Word::Kind(PieceKind::Wing)),
    ("centres centers", Word::Kind(PieceKind::Centre)),
    ("pairs", Word::Pairs),
    ("sets", Word::Sets),
    ("moves turns", Word::Moves),
    ("pieces", Word::Pieces),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Number(usize),
    Verb(Verb),
    Kind(PieceKind),
    Pairs,
    Sets,
    Moves,
    Pieces,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    Cycles,
    Swaps,
    Twists,
    Flips,
}

/// Such as "swaps two pairs of edges", of which any part may be left out.
#[derive(Default)]
struct Phrase {
    verb: Option<Verb>,
    sets: Option<usize>,
    pieces: Option<usize>,
    kind: Option<PieceKind>,
}

enum Test {
    Length(usize),
    PiecesOff(usize),
    Effect(Vec<Phrase>),
    /// A move with no amount, which stands for every amount.
    Layers(Move),
    /// Moves in a row, and the notation that they were typed in.
    Moves(Vec<Move>, Notation),
}

pub struct Filter {
    /// Each with whether a result must pass it, or fail it.
    tests: Vec<(Test, bool)>,
    /// The terms that mean nothing.
    pub unreadable: Vec<String>,
}

impl Filter {
    /// `shown` is the cards' notation, which decides whether `17` is a code or a length.
    pub fn read(text: &str, size: Size, shown: Notation) -> Self {
        Self::of_terms(text, |term| Test::read(term, size, shown))
    }

    /// The solutions of a case all do the same, so a term about an effect means nothing there.
    pub fn read_for_case(text: &str, size: Size, shown: Notation) -> Self {
        let is_about_moves = |test: &Test| !matches!(test, Test::PiecesOff(_) | Test::Effect(_));
        Self::of_terms(text, |term| Test::read(term, size, shown).filter(is_about_moves))
    }

    fn of_terms(text: &str, read: impl Fn(&str) -> Option<Test>) -> Self {
        let mut filter = Self { tests: Vec::new(), unreadable: Vec::new() };
        for term in text.split(',').map(str::trim).filter(|term| !term.is_empty()) {
            let (first, rest) = term.split_once(char::is_whitespace).unwrap_or((term, ""));
            let excludes = ["no", "not", "without"].contains(&&*first.to_ascii_lowercase());
            let subject = if excludes { rest.trim_start() } else { term };
            match read(subject) {
                _ if subject.is_empty() => {}
                Some(test) => filter.tests.push((test, !excludes)),
                None => filter.unreadable.push(term.into()),
            }
        }
        filter
    }

    pub fn allows(&self, finding: &Finding) -> bool {
        self.tests.iter().all(|(test, wanted)| test.is_passed_by(finding) == *wanted)
    }
}

impl Test {
    fn read(text: &str, size: Size, shown: Notation) -> Option<Self> {
        let as_moves = || Self::of_moves(text, size);
        match text.parse() {
            Ok(length) if shown == Notation::Codes => as_moves().or(Some(Self::Length(length))),
            _ => Self::of_words(&text.to_lowercase()).or_else(as_moves),
        }
    }

    fn of_words(text: &str) -> Option<Self> {
        let names: Vec<&str> =
            text.split([' ', '-']).filter(|name| !["", "of", "off"].contains(name)).collect();
        let clauses = names.split(|&name| name == "and").filter(|clause| !clause.is_empty());
        let words = |clause: &[&str]| clause.iter().copied().map(Word::named).collect();
        let clauses: Vec<Vec<Word>> = clauses.map(words).collect::<Option<_>>()?;
        match &clauses[..] {
            [] => return None,
            [only] => match only[..] {
                [Word::Number(n)] | [Word::Number(n), Word::Moves] => return Some(Self::Length(n)),
                [Word::Number(n), Word::Pieces] => return Some(Self::PiecesOff(n)),
                _ => {}
            },
            _ => {}
        }
        clauses.iter().map(|words| Phrase::of(words)).collect::<Option<_>>().map(Self::Effect)
    }

    fn of_moves(text: &str, size: Size) -> Option<Self> {
        let sequence = notation::parse(text, size).ok()?;
        let has_no_amount = text.ends_with(|last: char| last.is_ascii_alphabetic());
        match (sequence.moves(), sequence.notation()) {
            ([], _) => None,
            (&[only], Notation::Standard) if has_no_amount => Some(Self::Layers(only)),
            (moves, notation) => Some(Self::Moves(moves.to_vec(), notation)),
        }
    }

    fn is_passed_by(&self, finding: &Finding) -> bool {
        let (turns, changes) =
            (&finding.turns, finding.outline().map_or(&[][..], Outline::changes));
        match self {
            Self::Length(length) => turns.len() == *length,
            Self::PiecesOff(pieces) => finding.outline().map(Outline::pieces_off) == Some(*pieces),
            Self::Effect(phrases) => phrases.iter().all(|phrase| phrase.fits(changes)),
            Self::Layers(like) => turns.iter().any(|t| t.with_quarters(1) == like.with_quarters(1)),
            Self::Moves(moves, Notation::Standard) => has_run(turns, moves),
            // On a card, a grid command may be half of a move, or a rotation around one.
            Self::Moves(moves, notation) => {
                let spaced = |moves| format!(" {} ", notation::write(moves, *notation));
                has_run(turns, &simplify(moves)) || spaced(turns).contains(&spaced(moves))
            }
        }
    }
}

fn has_run(turns: &[Move], run: &[Move]) -> bool {
    !run.is_empty() && turns.windows(run.len()).any(|window| window == run)
}

impl Word {
    fn named(name: &str) -> Option<Self> {
        let starts = |form: &str| name.len() >= SHORTEST_ABBREVIATION && form.starts_with(name);
        let spelled = || NUMBERS.into_iter().position(starts).map(|index| index + 1);
        let number = name.parse().ok().or_else(spelled).map(Self::Number);
        number.or_else(|| WORDS.iter().find(|(forms, _)| forms.split(' ').any(starts)).map(|w| w.1))
    }
}

impl Phrase {
    /// `None` if the words say one thing twice, as the codes `49 17` would.
    fn of(words: &[Word]) -> Option<Self> {
        let mut phrase = Self::default();
        for &word in words {
            let repeats = match word {
                Word::Number(number) => phrase.pieces.replace(number).is_some(),
                Word::Verb(verb) => phrase.verb.replace(verb).is_some_and(|other| other != verb),
                Word::Kind(kind) => phrase.kind.replace(kind).is_some(),
                Word::Sets | Word::Pairs => {
                    phrase.sets = phrase.pieces.take();
                    if word == Word::Pairs {
                        phrase.verb = Some(Verb::Swaps);
                    }
                    false
                }
                Word::Moves | Word::Pieces => false,
            };
            if repeats {
                return None;
            }
        }
        Some(phrase)
    }

    /// A number may count the pieces of one cycle, of alike cycles, or of the whole kind.
    fn fits(&self, changes: &[Change]) -> bool {
        changes.iter().any(|change| {
            let of_kind = changes.iter().filter(|other| other.kind == change.kind);
            let counts = [
                (change.length > 1).then_some(change.length.into()),
                self.sets.is_none().then_some(change.pieces()),
                (self.sets.is_none() && self.verb.is_none())
                    .then(|| of_kind.map(Change::pieces).sum()),
            ];
            self.kind.is_none_or(|kind| kind == change.kind)
                && self.verb.is_none_or(|verb| verb == Verb::of(change))
                && self
                    .sets
                    .is_none_or(|sets| sets == usize::from(change.count) && change.length > 1)
                && self.pieces.is_none_or(|pieces| counts.contains(&Some(pieces)))
        })
    }
}

impl Verb {
    fn of(change: &Change) -> Self {
        match change.length {
            1 if change.kind == PieceKind::Corner => Self::Twists,
            1 => Self::Flips,
            2 => Self::Swaps,
            _ => Self::Cycles,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::effect::Effect;
    use crate::jobs::cube::find::Detail;

    fn finding(size: Size, text: &str) -> Finding {
        let turns = notation::parse(text, size).unwrap().moves().to_vec();
        Finding {
            detail: Detail::Effect(Effect::of(size, &turns).outline()),
            turns,
            class: 0,
            rank: 0,
        }
    }

    fn check(layers: u8, sequence: &str, fitting: &[&str], others: &[&str]) {
        let size = Size::new(layers).unwrap();
        let finding = finding(size, sequence);
        for &term in fitting.iter().chain(others) {
            for (text, fits) in [(term.into(), true), (format!("No {term}"), false)] {
                let filter = Filter::read(&text, size, Notation::Standard);
                assert_eq!(filter.unreadable, [""; 0]);
                assert_eq!(filter.allows(&finding), fitting.contains(&term) == fits, "{text}");
            }
        }
    }

    #[test]
    fn whole_moves_are_matched() {
        let fitting = ["2U2", "2U", "3D2", "R", "R'", "2U2 R'", "2U2R’"];
        check(4, "2U2 R' 2U2 R", &fitting, &["U2", "U", "Uw", "R2", "2U'", "R' R", "2R"]);
    }

    #[test]
    fn moves_are_matched_in_any_notation() {
        let fitting = ["2L", "D:1", "D:1 L:1", "49 17", "L:0 L:0", "R:0 R:0", "GR"];
        check(3, "M E' U2 F", &fitting, &["U:1", "L:1 D:1", "17 49", "GU"]);
    }

    #[test]
    fn a_number_is_a_code_only_while_codes_are_shown() {
        let allows = |text, shown| {
            Filter::read(text, Size::THREE, shown).allows(&finding(Size::THREE, "E' M2 E M2"))
        };
        assert!(allows("17", Notation::Codes) && !allows("17", Notation::Standard));
        assert!(allows("4", Notation::Codes) && allows("4 moves", Notation::Standard));
    }

    #[test]
    fn effects_are_matched_however_they_are_spelled() {
        let fitting = ["3 corners", "Three Corners", "corner 3-cycle", "cycles", "cor", "3 pieces"];
        check(3, "[R U R', D]", &fitting, &["4 corners", "3 edges", "twisted", "centers"]);
        let fitting = ["centers", "centres", "4 centers", "two pairs", "swaps 2 pairs of centres"];
        check(3, "M2 E' M2 E", &fitting, &["3 centers", "3 pairs", "edges", "cycles"]);
        check(3, "(M' U)4", &["flips", "4 flipped edges"], &["twists", "1 edge", "4 sets"]);
    }

    #[test]
    fn a_cards_own_words_find_it() {
        for (layers, text) in
            [(3, "R U"), (3, "[M, E]"), (3, "(R U R' U')3"), (4, "U"), (5, "R Uw 3F"), (2, "R2 U2")]
        {
            let size = Size::new(layers).unwrap();
            let finding = finding(size, text);
            let words = finding.outline().unwrap().summary();
            let filter = Filter::read(&words, size, Notation::Standard);
            assert!(filter.unreadable.is_empty() && filter.allows(&finding), "{words}");
        }
    }

    #[test]
    fn a_term_that_means_nothing_is_named() {
        let filter = Filter::read("edges, no pretty, no, 4R, é", Size::THREE, Notation::Standard);
        assert_eq!(filter.unreadable, ["no pretty", "4R", "é"]);
    }
}
