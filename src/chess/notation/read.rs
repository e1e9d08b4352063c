//! Reading whole games.

use std::ops::Range;

use super::error::{Cause, Note, Place, ReadError};
use super::header::Header;
use super::language::{ENGLISH, Language, OTHERS};
use super::lexer::{Kind, Lexer};
use super::link::{self, Link};
use super::movetext::Movetext;
use super::problem::{NoteKind, Problem};
use super::split::split_games;
use crate::chess::Position;
use crate::chess::game::{Game, Limit, Outcome};
use crate::sorting::Sorting;

/// A game, as far as it could be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game; after a fault, its tags and the legal moves that came before.
    pub game: Game,
    /// The fault that stopped the reader, if there was one.
    pub error: Option<ReadError>,
    /// What the reader assumed or noticed.
    pub notes: Vec<Note>,
    /// Whether the fault is only a tag that was passed over, so that all the moves were read.
    pub(crate) is_whole_despite_error: bool,
    /// The faults in variations, each of which made a comment of the rest of its variation.
    pub(crate) slips: Vec<ReadError>,
}

impl Reading {
    fn new(game: Game, error: Option<ReadError>, notes: Vec<Note>) -> Self {
        Self { game, error, notes, is_whole_despite_error: false, slips: Vec::new() }
    }

    fn refused(error: ReadError) -> Self {
        Self::new(Game::default(), Some(error), Vec::new())
    }

    /// The game, unless there was a fault.
    ///
    /// # Errors
    /// With [`Self::error`].
    pub fn into_result(self) -> Result<Game, ReadError> {
        self.error.map_or(Ok(self.game), Err)
    }

    /// For a game whose variations matter as much as its main line.
    pub(crate) fn into_faultless(self) -> Result<Game, ReadError> {
        let first = self.error.into_iter().chain(self.slips).min_by_key(|fault| fault.at.start);
        first.map_or(Ok(self.game), Err)
    }

    /// Whether there is a move, a position or a tag in it, as there is not in a mere sentence.
    pub(crate) fn is_game(&self) -> bool {
        self.game.move_count() > 0
            || *self.game.start() != Position::start()
            || self.game.tag("FEN").is_some()
            || self.game.tags().any(|(name, _)| name != "Result")
    }

    fn located(mut self, text: &str, place: &mut Place) -> Self {
        let mut faults: Vec<_> = self.error.iter_mut().chain(&mut self.slips).collect();
        faults.order_by_key(|fault| fault.at.start);
        for error in faults {
            place.locate(text, error);
        }
        self
    }
}

/// Reads one game: PGN, moves as people type them, a FEN with or without moves, or a link that
/// holds these. Of several games it reads the first, with a note; of none, an empty game.
///
/// ```
/// use cubemate::chess::notation::read_game;
///
/// let reading = read_game("1. e4 e5 2. Nf3 Nc6 3. Ke3");
/// assert_eq!(reading.game.move_count(), 4);
/// assert_eq!(
///     reading.error.unwrap().to_string(),
///     "line 1, column 24: 3. Ke3 is illegal: a king moves one square at a time"
/// );
/// ```
pub fn read_game(text: &str) -> Reading {
    read_moves(Position::start(), text)
}

/// [`read_game`] for moves that start from `start`, unless the text has a position of its own.
pub fn read_moves(start: Position, text: &str) -> Reading {
    let range = split_games(text, 0).next().unwrap_or(0..text.len());
    let mut reading = read_unlocated(start, text, range.clone());
    if range.end < text.len() {
        reading.notes.push(Note(NoteKind::OnlyFirstGame));
    }
    reading.located(text, &mut { Place::START })
}

/// Reads every game of a file, one at a time. A fault in one does not affect the others.
///
/// ```
/// use cubemate::chess::notation::read_games;
///
/// let file = "1. e4 e4 *\n\n1. d4 d5 *";
/// let faults: Vec<_> = read_games(file).map(|reading| reading.error.is_some()).collect();
/// assert_eq!(faults, [true, false]);
/// ```
pub fn read_games(text: &str) -> impl Iterator<Item = Reading> {
    let mut place = Place::START;
    split_games(text, 0)
        .map(move |range| read_unlocated(Position::start(), text, range).located(text, &mut place))
}

/// Reads the game at one of the ranges that [`split_games`] gave for `text`.
pub fn read_game_at(text: &str, range: Range<usize>) -> Reading {
    read_unlocated(Position::start(), text, range).located(text, &mut { Place::START })
}

/// Leaves the line and column of a fault at 1.
pub(crate) fn read_unlocated(start: Position, text: &str, range: Range<usize>) -> Reading {
    let (text, following) = text.split_at(text.floor_char_boundary(range.end));
    let from = text.floor_char_boundary(range.start);
    let source = text[from..].trim_ascii();
    if source.len() > Limit::GameBytes.maximum() {
        return Reading::refused(ReadError::new(from..from, Problem::OverLimit(Limit::GameBytes)));
    }
    if let Some(link) = link::read(source) {
        return read_link(link, from..text.len());
    }
    let mut header = Header::read(text, from);
    let (game, error) = header.new_game(text, start);
    let mut reading = match error {
        None => {
            let Attempt { mut reading, has_result, .. } = read_in_any_language(text, &header, game);
            if !has_result && following.starts_with("1.") && !ends_in_blank_line(text) {
                reading.notes.push(Note(NoteKind::NumbersRestart));
            }
            reading
        }
        error => Reading::new(game, error, Vec::new()),
    };
    header.notes.append(&mut reading.notes);
    reading.is_whole_despite_error = reading.error.is_none() && header.broken_tag.is_some();
    Reading { error: reading.error.or(header.broken_tag), notes: header.notes, ..reading }
}

/// The result with which some moves end, though they cannot be played through.
pub(crate) fn closing_result(text: &str) -> Option<Outcome> {
    let (mut depth, mut result) = (0_usize, None);
    for token in Lexer::new(text, 0) {
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            Kind::Result(outcome) if depth == 0 => result = outcome,
            _ => {}
        }
    }
    // The last word is read by itself too, since a comment before it may never be closed.
    let last_word = text.split_whitespace().next_back()?;
    let whole = Outcome::at_start_of(last_word).filter(|&(_, length)| length == last_word.len());
    whole.map(|(outcome, _)| outcome).or(result)
}

fn ends_in_blank_line(text: &str) -> bool {
    text[text.trim_ascii_end().len()..].matches('\n').nth(1).is_some()
}

/// A fault has no place inside the link, so it is given that of the whole: `at`.
fn read_link(Link { variant, fen, moves }: Link, at: Range<usize>) -> Reading {
    if fen.is_empty() && moves.is_empty() {
        return Reading::refused(ReadError::new(at, Problem::EmptyLink));
    }
    // Starting with a tag, this cannot be taken for a link again.
    let variant = if variant.is_empty() { variant } else { format!("[Variant \"{variant}\"]") };
    let game = format!("[FEN \"{fen}\"]{variant}\n{moves}");
    let mut reading = read_unlocated(Position::start(), &game, 0..game.len());
    reading.game.remove_tag("FEN");
    reading.game.remove_tag("Variant");
    for error in reading.error.iter_mut().chain(&mut reading.slips) {
        error.at = at.clone();
    }
    reading
}

/// The moves as one language reads them.
struct Attempt {
    reading: Reading,
    has_result: bool,
}

impl Attempt {
    fn new(language: Language, text: &str, header: &Header, game: Game) -> Self {
        let mut movetext = Movetext::new(text, header.end, game, language);
        header.comments.iter().for_each(|comment| movetext.comment(comment));
        let error = movetext.read().err();
        let Movetext { game, notes, slips, has_result, .. } = movetext;
        Self { reading: Reading { slips, ..Reading::new(game, error, notes) }, has_result }
    }

    /// How far the game was read, and then how far without any fault.
    fn reach(&self) -> [usize; 2] {
        [self.reading.error.as_ref(), self.reading.slips.first()]
            .map(|fault| fault.map_or(usize::MAX, |fault| fault.at.start))
    }
}

fn read_in_any_language(text: &str, header: &Header, game: Game) -> Attempt {
    let english = Attempt::new(ENGLISH, text, header, game);
    let fault = english.reading.error.as_ref().or(english.reading.slips.first());
    let Some(fault) = fault.filter(|fault| fault.cause != Cause::OverLimit) else {
        return english;
    };
    // A game in another language may have a wrong move of its own. That is the fault to report,
    // where the language gets past the letter that English could not read.
    let fits = |attempt: &Attempt| {
        attempt.reach() > english.reach()
            && attempt.reading.error.as_ref().is_none_or(|error| {
                fault.cause == Cause::UnreadableMove && error.cause != Cause::UnreadableMove
            })
    };
    let (mut best, mut names) = (None, Vec::new());
    for language in OTHERS.into_iter().filter(|it| it.could_be_that_of(&text[header.end..])) {
        let attempt = Attempt::new(language, text, header, english.reading.game.without_moves());
        let best_reach = best.as_ref().map(Attempt::reach).unwrap_or_default();
        if fits(&attempt) && attempt.reach() >= best_reach {
            if attempt.reach() > best_reach {
                names.clear();
                best = Some(attempt);
            }
            names.push(language.name);
        }
    }
    let Some(mut best) = best else { return english };
    best.reading.notes.push(Note(NoteKind::Letters(names)));
    best
}
