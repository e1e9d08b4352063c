//! Words that name what is being done, and are not moves: `Cross:`, `(F2L)`, a line that says `OLL`.
//!
//! A slip among moves must stay an error, so words count as a label only if they hold no prime
//! and at least one of them is plainly a word.

use arrayvec::{ArrayString, ArrayVec};

use super::scanner::{END, Scanner};

const MOST_WORDS: usize = 10;

const STEPS: &str = "inspection orientation memo scramble setup solution solve reconstruction \
    cross xcross xxcross xxxcross eocross eoline eo pair pairs slot block square layer face oll pll \
    coll cll cmll ocll ollcp cpll epll eoll vls wv sv eg ortega pbl auf eolr cp ep co htr edge \
    edges corner corners center centers centre centres pairing parity l2c l4c f2c l3c finish \
    skeleton step perm permutation stm htm etm qtm tps";
/// Names that could be read as moves, but never are.
const STEPS_IN_MOVE_LETTERS: &str = "f2l f2b f3l lse l6e l5e l4e l3e l2e f8e f4e f3e ell els mls \
    2e2c 2e2e 2c2c zbll zbls zbf2l lsll 1lll 2lll 4lll 1st 2nd 3rd 4th 2x2 3x3 4x4 5x5 6x6 7x7 2x2x1 2x2x2 2x2x3 \
    3x3x3 1x2x3 4x4x4 5x5x5 6x6x6 7x7x7 bld 3bld 4bld 5bld mbld";
/// As likely to be two moves, where moves are written without spaces.
const SHORT_NAMES: [&str; 7] = ["FB", "SB", "LL", "LS", "DR", "Ub", "Rb"];
const SLOTS: [&str; 4] = ["FR", "FL", "BR", "BL"];
/// These say what to do with the moves, so skipping them would give the wrong cube.
const INSTRUCTIONS: &str = "times twice thrice repeat repeated inverse inverted invert reverse \
    reversed mirror mirrored undo";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Scramble,
    Solution,
    Step,
    /// No word of it is a name that is known.
    Other,
}

pub(super) struct Label<'a> {
    pub topic: Topic,
    /// The scanner just past it.
    pub after: Scanner<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Step,
    StepInMoveLetters,
    ShortName,
    Number,
    Moves,
    /// A word such as `red` or `sexy`, which is no proof either way.
    Spelled,
    Word,
    /// Too short or odd to be sure of: `Aa`, `T`, or a slip such as `Kw2`.
    Code,
    Instruction,
}

struct Word<'a> {
    text: ArrayString<48>,
    kind: Kind,
    after: Scanner<'a>,
}

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|name| name.eq_ignore_ascii_case(word))
}

fn is_move_character(c: char) -> bool {
    c.is_ascii_digit() || "URFDLBMESXYZWI".contains(c.to_ascii_uppercase())
}

fn classify(word: &str) -> Kind {
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    let could_be_moves =
        word.chars().all(is_move_character) && !word.starts_with(['w', 'W', 'i', 'I']);
    // `OLL27`, `X-Cross` and `43STM` hold a name.
    let parts = || word.split(['-', '+', '/', '>', '_']);
    let names = |list| {
        parts().any(|part| {
            lists(list, part.trim_matches(|c: char| c.is_ascii_digit())) || lists(list, part)
        })
    };
    let is_lower = |c: char| c.is_lowercase();
    match letters {
        0 => Kind::Number,
        1 if could_be_moves && !word.contains('x') => Kind::Moves,
        2 if could_be_moves && word.contains('w') => Kind::Moves,
        _ if SHORT_NAMES.contains(&word) => Kind::ShortName,
        _ if names(STEPS) => Kind::Step,
        _ if parts().any(|part| lists(STEPS_IN_MOVE_LETTERS, part)) => Kind::StepInMoveLetters,
        _ if lists(INSTRUCTIONS, word) => Kind::Instruction,
        3.. if could_be_moves && word.chars().skip(1).all(is_lower) => Kind::Spelled,
        _ if could_be_moves || lists("GR GL GU GD", word) && word != "Gd" => Kind::Moves,
        // A range of layers.
        _ if word.starts_with(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c == '-' || is_move_character(c)) =>
        {
            Kind::Moves
        }
        3.. if word.chars().filter(|&c| is_lower(c)).count() > 1 => Kind::Word,
        2.. if word.chars().filter(|c| c.is_alphabetic() && !c.is_ascii()).count() > 1 => {
            Kind::Word
        }
        _ => Kind::Code,
    }
}

/// The letters and digits in view, with any hyphens and the like between them.
fn word(mut scanner: Scanner) -> Option<Word> {
    let mut text = ArrayString::new();
    loop {
        let joins = matches!(scanner.peek(), '-' | '+' | '/' | '>' | '_' | '.')
            && !text.is_empty()
            && scanner.peek_second().is_alphanumeric();
        if !scanner.peek().is_alphanumeric() && !joins {
            break;
        }
        text.try_push(scanner.peek()).ok()?;
        scanner.advance();
    }
    (!text.is_empty() && scanner.peek() != '\'').then(|| Word {
        kind: classify(&text),
        text,
        after: scanner,
    })
}

/// The words from the one in view on, as far as they could belong to a label.
struct Phrase<'a> {
    words: ArrayVec<Word<'a>, MOST_WORDS>,
    /// At the first character that is neither a word nor a gap.
    rest: Scanner<'a>,
}

impl<'a> Phrase<'a> {
    fn read(mut rest: Scanner<'a>, is_gap: fn(char) -> bool) -> Option<Self> {
        let mut words = ArrayVec::<Word, MOST_WORDS>::new();
        while let Some(mut next) = word(rest).filter(|_| !words.is_full()) {
            if next.kind == Kind::Moves {
                let mut ahead = next.after;
                ahead.skip_while(|c| c == ' ');
                let names_case = next.text.len() == 1
                    && matches!(ahead.peek().to_ascii_lowercase(), 'p' | 's' | 'c')
                    && word(ahead)
                        .is_some_and(|word| lists("perm permutation shape case cross", &word.text));
                if !(names_case || !words.is_empty() && SLOTS.contains(&&*next.text)) {
                    break;
                }
                next.kind = Kind::Code;
            }
            rest = next.after;
            rest.skip_while(is_gap);
            words.push(next);
        }
        (!words.is_empty()).then_some(Self { words, rest })
    }

    fn has(&self, kind: Kind) -> bool {
        self.words.iter().any(|word| word.kind == kind)
    }

    fn names_step(&self) -> bool {
        self.has(Kind::Step) || self.has(Kind::StepInMoveLetters)
    }

    /// Only where the text has spaces is `LL` or `FB` more likely a name than two moves.
    fn has_short_name(&self) -> bool {
        self.has(Kind::ShortName) && self.rest.text().contains(' ')
    }

    fn label(&self, after: Scanner<'a>) -> Label<'a> {
        let mut named = self.words.iter().filter(|word| word.kind != Kind::Number);
        let only_word = named.next().filter(|_| named.next().is_none());
        let topic = match only_word {
            Some(word) if lists("scramble setup", &word.text) => Topic::Scramble,
            Some(word) if lists("solution solve reconstruction", &word.text) => Topic::Solution,
            _ if self.has(Kind::Step) => Topic::Step,
            _ => Topic::Other,
        };
        Label { topic, after }
    }
}

/// Whether nothing but a comment is left on the line.
pub(super) fn at_line_end(mut scanner: Scanner) -> bool {
    scanner.skip_while(|c| matches!(c, ' ' | '\t' | '.' | ',' | ';' | '"'));
    matches!(scanner.peek(), END | '\n' | '#') || scanner.eat_all("//")
}

/// A label that opens a line, or a heading that fills it.
pub(super) fn at_line_start(scanner: Scanner) -> Option<Label> {
    let phrase = Phrase::read(scanner, |c| matches!(c, ' ' | '(' | ')' | '#' | '&' | '+' | '"'))?;
    let mut rest = phrase.rest;
    if matches!(&phrase.words[..], [view, at, ..] if lists("view", &view.text) && lists("at on", &at.text))
    {
        rest.skip_while(|c| c != '\n');
        return Some(Label { topic: Topic::Step, after: rest });
    }
    let is_named = phrase.names_step() || phrase.has(Kind::Word);
    // `Aa`, `H` and the letter pairs of blindfold sheets.
    let has_code = phrase.words.iter().any(|word| {
        word.kind == Kind::Code && word.text.chars().all(|c| c.is_ascii_alphabetic() || c == '-')
    });
    if rest.peek() == ':' {
        let mut after = rest;
        after.advance();
        let is_label = match phrase.words.last()? {
            // An address, or a mistaken grid command.
            _ if after.peek() == '/' => false,
            last if last.text.len() == 1 && after.at_digit() => is_named,
            _ if is_named || has_code || phrase.has(Kind::Instruction) => true,
            // `DR: [R, U]` is a conjugate.
            _ => phrase.has(Kind::ShortName) && !after.line_contains(','),
        };
        return is_label.then(|| phrase.label(after));
    }
    if phrase.has(Kind::Instruction) {
        return None;
    }
    let last = phrase.words.last()?;
    if at_line_end(rest) {
        return (phrase.names_step() || phrase.has_short_name()).then(|| phrase.label(rest));
    }
    // A spreadsheet's first column, or a name set off by a sign.
    let is_case = |word: &Word| {
        word.text.len() > 1 && !word.text.ends_with(['w', 'i']) || lists("H T V", &word.text)
    };
    let names_case = has_code && phrase.words.iter().all(is_case)
        || matches!(&*phrase.words[0].text, "Ub" | "Rb");
    if (is_named || names_case)
        && (['\t', ',', ';', '='].into_iter().any(|sign| rest.eat(sign)) || rest.eat_all("- "))
    {
        return Some(phrase.label(rest));
    }
    // `OLL 27 R U R'`. With no number, `F2L U` could as well have lost a space.
    let is_sure = phrase.has(Kind::Step) || phrase.names_step() && phrase.has(Kind::Number);
    let ends_in_name = matches!(last.kind, Kind::Step | Kind::StepInMoveLetters | Kind::Number);
    (is_sure && ends_in_name && last.after.peek() == ' ').then(|| phrase.label(last.after))
}

/// A label in the round or square bracket in view. A name such as `(Sune)` among moves may stand
/// for more moves, so only a step's name is a label there.
pub(super) fn in_brackets(mut scanner: Scanner, opens_line: bool) -> Option<Label> {
    let closer = if scanner.peek() == '(' { ')' } else { ']' };
    scanner.advance();
    scanner.skip_blanks();
    let phrase = Phrase::read(scanner, |c| matches!(c, ' ' | ',' | '#' | '&' | '+' | '!' | '.'))?;
    let mut after = phrase.rest;
    let is_repeated =
        |after: &Scanner| after.at_digit() || matches!(after.peek(), '\'' | '*' | 'x');
    if !after.eat(closer) || is_repeated(&after) || phrase.has(Kind::Instruction) {
        return None;
    }
    let is_case = phrase.words.iter().any(|word| lists("perm permutation parity", &word.text));
    let is_label = phrase.names_step() && !is_case
        || phrase.has_short_name()
        || (is_case || phrase.has(Kind::Word)) && (opens_line || at_line_end(after));
    let topic = if phrase.has(Kind::Step) { Topic::Step } else { Topic::Other };
    is_label.then_some(Label { topic, after })
}

/// Just past the name in view, if it is one like `F2L` that would otherwise be read as moves.
pub(super) fn step_in_move_letters(scanner: Scanner) -> Option<Scanner> {
    word(scanner).filter(|word| word.kind == Kind::StepInMoveLetters).map(|word| word.after)
}

/// Just past the word in view, if it is more like a label than like a slip in a move.
pub(super) fn likely_word(scanner: Scanner) -> Option<Scanner> {
    let word = word(scanner)?;
    let is_abbreviation = word.text.len() > 1
        && word.text.chars().all(|c| c.is_ascii_alphabetic())
        && !word.text.ends_with(['w', 'i'])
        && (word.text.len() == 2 || !word.text.starts_with(is_move_character));
    match word.kind {
        Kind::Number | Kind::Moves | Kind::ShortName => None,
        Kind::Code if !is_abbreviation => None,
        _ => Some(word.after),
    }
}
