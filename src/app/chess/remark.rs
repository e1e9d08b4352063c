//! What a review leaves on a move: a remark for people, and a command that describes it.
//!
//! `[%review blunder g8f6 glyph text:4:9f2c01ab]` holds the mark, the better move, whether the
//! move's glyph is the review's own, and the remark's [`Fingerprint`].

use std::ops::Range;

use super::letters;
use crate::app::words::t;
use crate::chess::game::{Annotations, Game, Nag, NodeId};
use crate::chess::judgement::{BLUNDER, INACCURACY, MISTAKE};
use crate::chess::notation::San;
use crate::chess::{Move, Position};

const COMMAND: &str = "[%review ";
const OWN_GLYPH: &str = "glyph";
const FINGERPRINT: &str = "text:";

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// For a move that costs so many thousandths of the point.
    pub fn for_loss(loss: i32) -> Option<Self> {
        match loss {
            ..INACCURACY => None,
            INACCURACY..MISTAKE => Some(Self::Inaccuracy),
            MISTAKE..BLUNDER => Some(Self::Mistake),
            BLUNDER.. => Some(Self::Blunder),
        }
    }

    pub fn nag(self) -> Nag {
        [Nag::DUBIOUS, Nag::MISTAKE, Nag::BLUNDER][self as usize]
    }

    /// Its name in the command and in style sheets, which never changes.
    pub fn key(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// Such as `2 inaccuracies`.
    pub fn counted(self, count: usize) -> String {
        match self {
            Self::Inaccuracy => t!("board-inaccuracies", count),
            Self::Mistake => t!("board-mistakes", count),
            Self::Blunder => t!("board-blunders", count),
        }
    }

    fn remark(self, better: &str) -> String {
        match self {
            Self::Inaccuracy => t!("board-remark-inaccuracy", better),
            Self::Mistake => t!("board-remark-mistake", better),
            Self::Blunder => t!("board-remark-blunder", better),
        }
    }
}

/// Finds a text again by the number and the checksum of its words, since other programs join
/// comments and wrap their lines. A remark that a person has rewritten is theirs, and is not found.
#[derive(Clone, Copy, PartialEq)]
pub struct Fingerprint {
    words: usize,
    checksum: u32,
}

impl Fingerprint {
    fn of(text: &str) -> Self {
        // FNV-1a. Checksums are stored, so it must never change.
        let add = |sum: u32, byte: u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let checksum = text.split_whitespace().flat_map(str::bytes).fold(0x811c_9dc5, add);
        Self { words: text.split_whitespace().count(), checksum }
    }

    /// Of the remark that releases without fingerprints stored, which was always English.
    pub fn of_released(mark: Mark, better: San) -> Self {
        let name = ["Inaccuracy", "Mistake", "Blunder"][mark as usize];
        Self::of(&format!("{name}. {better} was best."))
    }

    fn read(word: &str) -> Option<Self> {
        let (words, checksum) = word.strip_prefix(FINGERPRINT)?.split_once(':')?;
        // The bound keeps the search short, whatever a file claims.
        let words = usize::from(words.parse::<u8>().ok().filter(|&words| words > 0)?);
        Some(Self { words, checksum: u32::from_str_radix(checksum, 16).ok()? })
    }

    /// The comment that holds the text, and its bytes there.
    fn find(self, comments: &[String]) -> Option<(usize, Range<usize>)> {
        comments.iter().enumerate().find_map(|(index, comment)| {
            let offset = |word: &str| word.as_ptr().addr() - comment.as_ptr().addr();
            let words: Vec<&str> = comment.split_whitespace().collect();
            words.windows(self.words).find_map(|run| {
                let last = run.last()?;
                let at = offset(run[0])..offset(last) + last.len();
                (Self::of(&comment[at.clone()]) == self).then_some((index, at))
            })
        })
    }

    /// Says whether the text was there.
    pub fn remove_from(self, comments: &mut Vec<String>) -> bool {
        let Some((index, at)) = self.find(comments) else { return false };
        let comment = comments.remove(index);
        let rest = format!("{}{}", &comment[..at.start], comment[at.end..].trim_start());
        if !rest.trim().is_empty() {
            comments.insert(index, rest.trim().into());
        }
        true
    }
}

/// The review's command on a move.
pub struct Command<'a> {
    /// `None` clears a move whose evaluations alone would mark it.
    pub mark: Option<Mark>,
    pub owns_glyph: bool,
    /// In UCI.
    better: Option<&'a str>,
    fingerprint: Option<Fingerprint>,
}

impl<'a> Command<'a> {
    pub fn at(game: &'a Game, node: NodeId) -> Option<Self> {
        let mut commands = game.annotations(node).commands.iter();
        let arguments = commands.find_map(|it| it.strip_prefix(COMMAND)?.strip_suffix(']'))?;
        let words: Vec<&str> = arguments.split_whitespace().collect();
        Some(Self {
            mark: Mark::ALL.into_iter().find(|mark| words.first() == Some(&mark.key())),
            owns_glyph: words.contains(&OWN_GLYPH),
            better: words.get(1).copied(),
            fingerprint: words.iter().find_map(|word| Fingerprint::read(word)),
        })
    }

    fn better(&self, before: &Position) -> Option<San> {
        Some(San::new(before, before.parse_uci(self.better?).ok()?))
    }

    /// `before` is the position in which the move was made.
    pub fn remark(&self, before: &Position) -> Option<Fingerprint> {
        self.fingerprint
            .or_else(|| Some(Fingerprint::of_released(self.mark?, self.better(before)?)))
    }
}

/// Marks a move that was made in `before`. The remark is stored with standard letters.
pub fn write(notes: &mut Annotations, mark: Mark, before: &Position, better: Move) {
    let mut command = format!("{COMMAND}{} {}", mark.key(), better.uci(before.variant()));
    if !notes.nags.iter().any(|nag| nag.judges_move()) {
        notes.toggle_nag(mark.nag());
        command = format!("{command} {OWN_GLYPH}");
    }
    let remark = mark.remark(&San::new(before, better).to_string());
    let Fingerprint { words, checksum } = Fingerprint::of(&remark);
    notes.commands.push(format!("{command} {FINGERPRINT}{words}:{checksum:08x}]"));
    notes.comments.push(remark);
}

pub fn write_fine(notes: &mut Annotations) {
    notes.commands.push(format!("{COMMAND}fine]"));
}

pub fn remove_command(notes: &mut Annotations) {
    notes.commands.retain(|command| !command.starts_with(COMMAND));
}

/// The comments after a move, if a review's remark is among them, with that remark in the present
/// language and letters.
pub fn reworded(game: &Game, node: NodeId) -> Option<Vec<String>> {
    let command = Command::at(game, node)?;
    let before = game.position(game.parent(node)?);
    let mut comments = game.annotations(node).comments.clone();
    let (index, at) = command.remark(&before)?.find(&comments)?;
    let remark = command.mark?.remark(&letters::san(command.better(&before)?));
    comments[index].replace_range(at, &remark);
    Some(comments)
}
