//! A review's verdict on a move, and how it is kept in the game.
//!
//! The verdict is a command in the move's comment, `[%review blunder g8f6 glyph]`: its mark, the
//! better move, and whether the glyph on the move is the review's own. The sentence beside it is
//! only for people.

use super::score::Standing;
use crate::chess::game::{Game, Nag, NodeId, Score};
use crate::chess::judgement::{BLUNDER, INACCURACY, MISTAKE, winning_chance};
use crate::chess::notation::San;
use crate::chess::{Move, Position};

/// Letting a mate this short slip is an inaccuracy, however much one still leads by.
const SHORT_MATE: i32 = 3;

const COMMAND: &str = "[%review ";
const OWN_GLYPH: &str = "glyph";
/// Clears a move whose evaluations alone would mark it.
const FINE: &str = "fine";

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
    fn for_loss(loss: i32) -> Option<Self> {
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
        let nouns =
            [["inaccuracy", "inaccuracies"], ["mistake", "mistakes"], ["blunder", "blunders"]];
        format!("{count} {}", nouns[self as usize][usize::from(count != 1)])
    }

    fn sentence(self, better: San) -> String {
        let name = ["Inaccuracy", "Mistake", "Blunder"][self as usize];
        format!("{name}. {better} was best.")
    }
}

/// What the evaluations before and after a move say of it.
pub fn by_evaluations(game: &Game, node: NodeId) -> Option<Mark> {
    let score = |node| game.annotations(node).eval.map(|eval| eval.score);
    let before = score(game.parent(node)?)?;
    let ending = Standing::final_at(game, node).map(|ending| ending.chance);
    let after = ending.or(score(node).map(winning_chance))?;
    let sign = game.move_number(node).1.fold(1, -1);
    let loss = sign * (winning_chance(before) - after);
    let had_mate =
        matches!(before, Score::Mate(moves) if (1..=SHORT_MATE).contains(&(sign * moves)));
    Mark::for_loss(loss).or((had_mate && loss > 0).then_some(Mark::Inaccuracy))
}

/// The words of the move's review command, if it has one.
fn command(game: &Game, node: NodeId) -> Option<Vec<&str>> {
    let mut commands = game.annotations(node).commands.iter();
    let arguments = commands.find_map(|it| it.strip_prefix(COMMAND)?.strip_suffix(']'))?;
    Some(arguments.split_whitespace().collect())
}

/// The review's mark on a move, whatever glyph the move bears. Release 0.1 and other sites write
/// no command, but they leave the evaluations, and a glyph on each move that they marked.
pub fn mark(game: &Game, node: NodeId) -> Option<Mark> {
    match command(game, node) {
        Some(words) => Mark::ALL.into_iter().find(|mark| words.first() == Some(&mark.key())),
        None => {
            let has_glyph = game.annotations(node).nags.iter().any(|nag| nag.judges_move());
            has_glyph.then(|| by_evaluations(game, node)).flatten()
        }
    }
}

/// Takes an earlier review's verdict off a move. A person's own glyph and words stay.
pub fn erase(game: &mut Game, node: NodeId) {
    let Some(parent) = game.parent(node) else { return };
    let (position, mark, words) = (game.position(parent), mark(game, node), command(game, node));
    let better = match &words {
        Some(words) => {
            words.get(1).and_then(|uci| position.parse_uci(uci).ok()).into_iter().collect()
        }
        None if mark.is_some() => position.legal_moves().to_vec(),
        None => return,
    };
    let owns_glyph = words.map(|words| words.contains(&OWN_GLYPH));
    let notes = game.annotations_mut(node);
    notes.commands.retain(|command| !command.starts_with(COMMAND));
    let Some(mark) = mark else { return };
    let mut sentences = better.iter().map(|&mv| mark.sentence(San::new(&position, mv)));
    let had_sentence = sentences.any(|sentence| remove_sentence(&mut notes.comments, &sentence));
    if owns_glyph.unwrap_or(had_sentence) {
        notes.nags.retain(|&nag| nag != mark.nag());
    }
}

/// Other software may have joined the sentence to a person's own comment.
fn remove_sentence(comments: &mut Vec<String>, sentence: &str) -> bool {
    let Some(index) = comments.iter().position(|comment| comment.contains(sentence)) else {
        return false;
    };
    let (before, after) = comments[index].split_once(sentence).unwrap_or_default();
    let rest = format!("{before}{}", after.trim_start()).trim().to_owned();
    comments.splice(index..=index, (!rest.is_empty()).then_some(rest));
    true
}

/// Judges the move that led from `position` to `node`, both of which have their evaluations.
pub fn write(game: &mut Game, position: &Position, node: NodeId, best: Move) -> Option<Mark> {
    let mark = by_evaluations(game, node)?;
    let is_blameless = game.move_at(node).is_none_or(|played| played == best);
    let notes = game.annotations_mut(node);
    if is_blameless {
        notes.commands.push(format!("{COMMAND}{FINE}]"));
        return None;
    }
    let mut command = format!("{COMMAND}{} {}", mark.key(), best.uci(position.variant()));
    if !notes.nags.iter().any(|nag| nag.judges_move()) {
        notes.toggle_nag(mark.nag());
        command = format!("{command} {OWN_GLYPH}");
    }
    notes.commands.push(command + "]");
    notes.comments.push(mark.sentence(San::new(position, best)));
    Some(mark)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::{read_game, write_movetext};

    fn marks_and_rest(text: &str) -> (Vec<Option<Mark>>, String) {
        let mut game = read_game(text).into_result().unwrap();
        let nodes: Vec<NodeId> = game.main_line().collect();
        let marks = nodes.iter().map(|&node| mark(&game, node)).collect();
        nodes.iter().for_each(|&node| erase(&mut game, node));
        game.annotations_mut(NodeId::ROOT).eval = None;
        nodes.iter().for_each(|&node| game.annotations_mut(node).eval = None);
        (marks, write_movetext(&game))
    }

    #[test]
    fn a_verdict_is_read_from_its_command_whatever_the_words_say() {
        let (marks, rest) = marks_and_rest(
            "1. f3?? {[%review mistake e2e4] Mistake. e4 was best.} e5? {Blunder. d5 was best.} \
             2. g4?? {[%review blunder e2e4 glyph] Grober Fehler.}",
        );
        assert_eq!(marks, [Some(Mark::Mistake), None, Some(Mark::Blunder)]);
        assert_eq!(rest, "1. f3 $4 e5 $2 {Blunder. d5 was best.} 2. g4 {Grober Fehler.}");
    }

    #[test]
    fn a_review_by_the_first_release_is_read_from_its_evaluations() {
        let (marks, rest) = marks_and_rest(
            "{[%eval 0.3,9]} 1. e4?? {[%eval 0.3,9] Mine.} f6? {[%eval 1.5,9] Mine. Mistake. e5 was \
             best. Or not.} (1... e5) 2. d4 {[%eval 1.5,9]} g5! {[%eval #1,9] Blunder. e6 was best.}",
        );
        assert_eq!(marks, [None, Some(Mark::Mistake), None, Some(Mark::Blunder)]);
        assert_eq!(rest, "1. e4 $4 {Mine.} 1... f6 {Mine. Or not.} (1... e5) 2. d4 g5 $1");
    }
}
