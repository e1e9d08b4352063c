//! What a review leaves on a move: a remark for people, and a command that describes it.
//!
//! `[%review blunder g8f6 glyph text:4:9f2c01ab]` holds the verdict, the better move, whether the
//! move's glyph is the review's own, and the remark's [`Fingerprint`]. The engine's two lines follow
//! with their scores, so that the reason can be told in any language without the stored review.

use std::ops::Range;

use super::explanation::Explanation;
use crate::app::words::t;
use crate::chess::Position;
use crate::chess::game::{Annotations, Game, Nag, NodeId, Score};
use crate::chess::notation::{San, read_eval};
use crate::chess::training::review::{Finding, Verdict};
use crate::chess::training::{read_line, write_line};

const COMMAND: &str = "[%review ";
const OWN_GLYPH: &str = "glyph";
const FINGERPRINT: &str = "text:";
const PLAYED_LINE: &str = "played:";
const BEST_LINE: &str = "best:";
/// The bound keeps the search for a reason short, whatever a file claims.
const MOST_PLIES: usize = 32;

/// The verdicts that mark a weak move, from the mildest.
pub const MARKS: [Verdict; 3] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];

pub fn nag(verdict: Verdict) -> Nag {
    match verdict {
        Verdict::OnlyMove => Nag::GOOD,
        Verdict::Inaccuracy => Nag::DUBIOUS,
        Verdict::Mistake => Nag::MISTAKE,
        Verdict::Blunder => Nag::BLUNDER,
    }
}

/// A verdict's name in the command and in style sheets, which never changes.
pub fn key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::OnlyMove => "only",
        Verdict::Inaccuracy => "inaccuracy",
        Verdict::Mistake => "mistake",
        Verdict::Blunder => "blunder",
    }
}

/// The first sentence of a remark.
pub fn heading(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::OnlyMove => t!("board-remark-only-move"),
        Verdict::Inaccuracy => t!("board-remark-inaccuracy"),
        Verdict::Mistake => t!("board-remark-mistake"),
        Verdict::Blunder => t!("board-remark-blunder"),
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
    pub fn of_released(mark: Verdict, better: San) -> Self {
        let name = match mark {
            Verdict::Blunder => "Blunder",
            Verdict::Mistake => "Mistake",
            Verdict::Inaccuracy | Verdict::OnlyMove => "Inaccuracy",
        };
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
    pub verdict: Option<Verdict>,
    words: Vec<&'a str>,
}

impl<'a> Command<'a> {
    pub fn at(game: &'a Game, node: NodeId) -> Option<Self> {
        let mut commands = game.annotations(node).commands.iter();
        let arguments = commands.find_map(|it| it.strip_prefix(COMMAND)?.strip_suffix(']'))?;
        let words: Vec<&str> = arguments.split_whitespace().collect();
        let mut verdicts = MARKS.into_iter().chain([Verdict::OnlyMove]);
        Some(Self { verdict: verdicts.find(|&it| words.first() == Some(&key(it))), words })
    }

    pub fn owns_glyph(&self) -> bool {
        self.words.contains(&OWN_GLYPH)
    }

    /// In UCI.
    fn better(&self) -> Option<&'a str> {
        self.words.get(1).copied()
    }

    /// A line in UCI, and the mover's score after its first move.
    fn line(&self, name: &str) -> Option<(String, Option<Score>)> {
        let word = self.words.iter().find_map(|word| word.strip_prefix(name))?;
        let (moves, score) = word.split_once(':')?;
        let moves: Vec<&str> = moves.split(',').take(MOST_PLIES).collect();
        Some((moves.join(" "), read_eval(score).map(|eval| eval.score)))
    }

    /// `before` is the position in which the move was made.
    pub fn remark(&self, before: &Position) -> Option<Fingerprint> {
        self.words.iter().find_map(|word| Fingerprint::read(word)).or_else(|| {
            let better = San::new(before, before.parse_uci(self.better()?).ok()?);
            Some(Fingerprint::of_released(self.verdict?, better))
        })
    }
}

/// What the review that is written in a game says of a move. An earlier release wrote no lines, so
/// its marks have only the better move.
pub fn explanation(game: &Game, node: NodeId) -> Option<Explanation> {
    let command = Command::at(game, node)?;
    let (verdict, parent) = (command.verdict?, game.parent(node)?);
    let uci = |node| Some(write_line(game.start(), &[game.move_at(node)?]));
    let (before, own) = (game.position(parent), uci(node)?);
    let played = command.line(PLAYED_LINE).filter(|it| it.0.split(' ').next() == Some(&own));
    let has_lines = played.is_some();
    let (played, played_score) = played.unwrap_or((own, None));
    let (best, best_score) = command.line(BEST_LINE).unwrap_or((command.better()?.into(), None));
    let previous = game.parent(parent).and_then(|earlier| {
        Some(format!("{} {}", uci(parent)?, game.position(earlier).portable_fen()))
    });
    let finding = Finding {
        ply: game.ply(node),
        mover: before.turn(),
        fen: before.portable_fen(),
        played,
        best,
        chance: 0,
        engine: 0,
        verdict,
        is_exercise: false,
        played_score,
        best_score,
        cause: None,
        is_missed: false,
        previous: previous.unwrap_or_default(),
    };
    Explanation::with(&finding, if has_lines { finding.reason() } else { None })
}

/// Marks a move. The remark is stored with standard letters.
pub fn write(notes: &mut Annotations, finding: &Finding, explanation: &Explanation) {
    let better = explanation.better().unwrap_or(explanation.played());
    let better = write_line(&explanation.before, &[better]);
    let mut command = format!("{COMMAND}{} {better}", key(finding.verdict));
    if !notes.nags.iter().any(|nag| nag.judges_move()) {
        notes.toggle_nag(nag(finding.verdict));
        command = format!("{command} {OWN_GLYPH}");
    }
    let remark = explanation.stored_remark();
    let Fingerprint { words, checksum } = Fingerprint::of(&remark);
    command += &format!(" {FINGERPRINT}{words}:{checksum:08x}");
    for (name, line, score) in [
        (PLAYED_LINE, &finding.played, finding.played_score),
        (BEST_LINE, &finding.best, finding.best_score),
    ] {
        let line = write_line(&explanation.before, &read_line(&explanation.before, line));
        let score = score.map(|score| score.to_string()).unwrap_or_default();
        command += &format!(" {name}{}:{score}", line.replace(' ', ","));
    }
    notes.commands.push(command + "]");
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
    comments[index].replace_range(at, &explanation(game, node)?.remark());
    Some(comments)
}
