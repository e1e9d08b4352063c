//! Reads the structure of a sequence: brackets and operators around moves of any one notation.

use std::ops::Range;

use super::error::{Fault, ParseError};
use super::filler::{Depth, Filler};
use super::length_note::LengthNote;
use super::note::{Note, Notes};
use super::scanner::{END, Scanner};
use super::tree::{self, Bracket, Expansion, Form, Node};
use super::{
    Lowercase, MAX_MOVES, MAX_NESTING, MAX_TEXT_BYTES, Notation, Sequence, Token, grid, standard,
};
use crate::cube::metrics::Metrics;
use crate::cube::{Face, Move, Size};

pub(super) fn parse(text: &str, size: Size, lowercase: Lowercase) -> Result<Sequence, ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong.at(text.floor_char_boundary(MAX_TEXT_BYTES)..text.len()));
    }
    let scanner = Scanner::new(text);
    let notation = detect(scanner);
    let mut parser = Parser {
        scanner,
        size,
        lowercase,
        notation,
        filler: if notation == Notation::Codes { Filler::FOR_CODES } else { Filler::FOR_LETTERS },
        tokens: Vec::new(),
        notes: Notes::default(),
        depth: 0,
        conjugates: 0,
    };
    let tree = parser.top_level()?;
    let mut expansion = Expansion::default();
    expansion.add(&tree, &parser.tokens);
    let Expansion { moves, origins } = expansion;
    Ok(Sequence { notation, tree, tokens: parser.tokens, moves, origins, notes: parser.notes.0 })
}

/// The first letter outside comments tells standard from grid; numbers alone are codes.
fn detect(mut scanner: Scanner) -> Notation {
    let (mut filler, mut notes) = (Filler::FOR_CODES, Notes::default());
    let (mut has_number, mut in_square_brackets) = (false, false);
    while filler.skip(&mut scanner, Depth::Top, &mut notes).is_ok() && scanner.peek() != END {
        if scanner.peek().is_alphabetic() {
            // `[R: U]` and `[R:2U]` are conjugates; `[R:0, U:1]` is made of grid commands.
            let mut ahead = scanner;
            ahead.advance();
            let conjugate = in_square_brackets
                && ahead.eat(':')
                && (!matches!(ahead.number(), Ok(Some(_)))
                    || ahead.peek().is_alphabetic()
                    || ahead.peek() == '-');
            return if grid::at_command(&scanner) && !conjugate {
                Notation::Grid
            } else {
                Notation::Standard
            };
        }
        in_square_brackets |= scanner.peek() == '[';
        has_number |= scanner.at_digit();
        filler.at_line_start = false;
        match scanner.at_digit() {
            true => scanner.skip_while(|c| c.is_ascii_digit()),
            false => scanner.advance(),
        }
    }
    if has_number { Notation::Codes } else { Notation::Standard }
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    size: Size,
    lowercase: Lowercase,
    notation: Notation,
    filler: Filler,
    tokens: Vec<Token>,
    notes: Notes,
    /// Brackets that are open, and conjugates that are; each is capped, to bound the recursion.
    depth: usize,
    conjugates: usize,
}

/// What length notes are checked against; the indices are of top-level nodes.
#[derive(Default)]
struct Tally {
    /// Where the last note stood, and the length of all before it.
    counted: usize,
    total: Metrics,
    line_start: usize,
}

impl Parser<'_> {
    fn top_level(&mut self) -> Result<Vec<Node>, ParseError> {
        let mut nodes = Vec::new();
        let mut tally = Tally::default();
        let mut moves = 0u64;
        loop {
            self.filler.skip(&mut self.scanner, Depth::Top, &mut self.notes)?;
            if self.filler.at_line_start {
                tally.line_start = nodes.len();
            }
            let start = self.scanner.offset();
            match self.scanner.peek() {
                END => return Ok(nodes),
                ')' | ']' => return Err(Fault::Unopened.at(self.scanner.here())),
                ',' => self.skip_comma(),
                '(' | '[' if self.skip_length_note(&nodes, &mut tally)? => {}
                _ => {
                    let node = self.node()?;
                    let added =
                        if let Node::Bracket(bracket) = &node { bracket.length.moves } else { 1 };
                    moves = moves.saturating_add(added);
                    if moves > MAX_MOVES {
                        return Err(Fault::TooManyMoves.at(self.scanner.since(start)));
                    }
                    nodes.push(node);
                }
            }
        }
    }

    fn skip_comma(&mut self) {
        if self.notation == Notation::Standard {
            self.notes.add(Note::CommasSeparate);
        }
        self.filler.skip_comma(&mut self.scanner);
    }

    /// A note may count the whole text, its own line, or all since the last note.
    fn skip_length_note(&mut self, nodes: &[Node], tally: &mut Tally) -> Result<bool, ParseError> {
        let note = LengthNote::read(self.scanner).filter(|_| self.notation == Notation::Standard);
        let Some(note) = note else { return Ok(false) };
        let start = self.scanner.offset();
        let since = |first: usize| tree::length(&nodes[first..], &self.tokens);
        let (since_last_note, line) =
            (since(tally.counted), since(tally.line_start.max(tally.counted)));
        (tally.counted, tally.total) = (nodes.len(), tally.total + since_last_note);
        if [tally.total, since_last_note, line].into_iter().any(|length| note.matches(length)) {
            self.notes.add(Note::Length(note.after.quote(note.after.since(start))));
            self.scanner = note.after;
            return Ok(true);
        }
        // `(2f)` may still be a move in brackets.
        let mut inside = self.scanner;
        inside.advance();
        let is_move =
            standard::read_move(&mut inside, self.size, self.lowercase, &mut Notes::default())
                .is_ok();
        note.mismatch(start, since_last_note).filter(|_| !is_move).map_or(Ok(false), Err)
    }

    fn node(&mut self) -> Result<Node, ParseError> {
        self.filler.at_line_start = false;
        let start = self.scanner.offset();
        let turn = match (self.scanner.peek(), self.notation) {
            ('[', Notation::Standard) if let Some(rotation) = self.bracket_rotation() => rotation,
            ('(' | '[', _) => return self.bracket(),
            (':', Notation::Standard) => return Err(self.stray_colon()),
            (_, Notation::Standard) => {
                standard::read_move(&mut self.scanner, self.size, self.lowercase, &mut self.notes)?
            }
            (_, Notation::Grid) => grid::read_command(&mut self.scanner, self.size)?,
            (_, Notation::Codes) => grid::read_code(&mut self.scanner, self.size)?,
        };
        self.tokens.push(Token { turn, at: self.scanner.since(start) });
        Ok(Node::Move(self.tokens.len() as u32 - 1))
    }

    fn stray_colon(&self) -> ParseError {
        let mut ahead = self.scanner;
        ahead.advance();
        match (self.tokens.last(), ahead.number()) {
            (Some(token), Ok(Some(_))) if token.at.end == self.scanner.offset() => {
                Fault::GridInStandard.at(ahead.since(token.at.start))
            }
            _ => Fault::StrayColon.at(self.scanner.here()),
        }
    }

    /// `[r]`, `[u']` and `[f2]` were the WCA's names for x, y' and z2.
    fn bracket_rotation(&mut self) -> Option<Move> {
        let mut ahead = self.scanner;
        ahead.advance();
        let letter = ahead.peek();
        let face = Face::from_letter(letter.to_ascii_uppercase())?;
        ahead.advance();
        let times = standard::amount(&mut ahead).ok()?.times;
        if !letter.is_ascii_lowercase() || self.lowercase == Lowercase::Face || !ahead.eat(']') {
            return None;
        }
        let repeats = standard::amount(&mut ahead).ok()?.times;
        self.notes.add(Note::BracketRotation(ahead.quote(ahead.since(self.scanner.offset()))));
        self.scanner = ahead;
        Some(Move::new(self.size, face, 1..=self.size.layers(), times)?.times(repeats))
    }

    fn bracket(&mut self) -> Result<Node, ParseError> {
        let (opener, opening) = (self.scanner.peek(), self.scanner.here());
        self.scanner.advance();
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err(Fault::TooDeep.at(opening));
        }
        let (form, first, second) = self.bracket_body(opener, &opening)?;
        self.depth -= 1;
        if opener == '[' && form == Form::Group && self.notation == Notation::Standard {
            self.notes.add(Note::PlainBrackets);
        }
        let times = self.repeat_count()?;
        Ok(Node::Bracket(Box::new(Bracket::new(form, first, second, times, &self.tokens))))
    }

    fn repeat_count(&mut self) -> Result<i32, ParseError> {
        let mut ahead = self.scanner;
        ahead.skip_blanks();
        let start = ahead.offset();
        if ahead.eat('*') {
            ahead.skip_blanks();
            if ahead.at_digit() {
                self.scanner = ahead;
            }
        } else if ahead.eat('x') && ahead.number()?.is_some() {
            self.notes.add(Note::RotationAfterGroup(ahead.quote(ahead.since(start))));
        }
        Ok(standard::amount(&mut self.scanner)?.times)
    }

    /// Reads up to and including the closing bracket.
    fn bracket_body(
        &mut self,
        opener: char,
        opening: &Range<usize>,
    ) -> Result<(Form, Vec<Node>, Vec<Node>), ParseError> {
        let closer = if opener == '(' { ')' } else { ']' };
        // In a list of codes such as `[49, 17, 33]` commas only separate.
        let has_operators = opener == '[' && self.notation != Notation::Codes;
        let (mut form, mut first, mut nodes) = (Form::Group, Vec::new(), Vec::new());
        loop {
            self.filler.skip(&mut self.scanner, Depth::InBrackets, &mut self.notes)?;
            match self.scanner.peek() {
                END => return Err(Fault::Unclosed.at(opening.clone())),
                _ if self.scanner.eat(closer) => break,
                ')' | ']' => return Err(Fault::Mismatched(opener).at(self.scanner.here())),
                ',' | ':' if has_operators && form == Form::Commutator => {
                    return Err(Fault::ThirdPart.at(self.scanner.here()));
                }
                ',' if has_operators => {
                    self.scanner.advance();
                    (form, first) = (Form::Commutator, std::mem::take(&mut nodes));
                }
                ':' if has_operators => {
                    self.scanner.advance();
                    (form, first) = (Form::Conjugate, nodes);
                    nodes = self.conjugated(opening)?;
                    break;
                }
                ',' => self.skip_comma(),
                _ => nodes.push(self.node()?),
            }
        }
        self.filler.at_line_start = false;
        Ok((form, first, nodes))
    }

    /// What follows a conjugate's colon. Blindfold solvers write `[A: B, C]` for `[A: [B, C]]`.
    fn conjugated(&mut self, opening: &Range<usize>) -> Result<Vec<Node>, ParseError> {
        self.conjugates += 1;
        if self.conjugates > MAX_NESTING {
            return Err(Fault::TooDeep.at(opening.clone()));
        }
        let (form, first, second) = self.bracket_body('[', opening)?;
        self.conjugates -= 1;
        if form == Form::Group {
            return Ok(second);
        }
        self.notes.add(Note::ChainedConjugate);
        Ok(vec![Node::Bracket(Box::new(Bracket::new(form, first, second, 1, &self.tokens)))])
    }
}
