//! Asking the engine about one position, and reading its answer.

use crate::chess::game::{Game, NodeId, Score};
use crate::chess::notation::San;
use crate::chess::{Color, Move, Position};
use crate::jobs::chess::engine::{Finding, Reply, Request, Task};

/// After this many reversible plies the game is drawn, whatever was repeated before them.
const REPETITION_HORIZON: u32 = 100;
/// The rated opponent attends to so many of the last moves.
const PLIES_IN_MIND: u32 = 2;

/// A request for the moves that lead from one node of a game through those of `path`.
fn request(game: &Game, from: NodeId, path: &[NodeId], task: Task) -> Request {
    let start = game.position(from);
    let mut moves = String::new();
    for &node in path {
        moves += &format!("{} ", game.played(node).uci(start.variant()));
    }
    Request { fen: start.portable_fen(), moves, task }
}

/// Two questions are equal when the same answer serves both, whatever else changed in the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub position: Position,
    pub request: Request,
}

impl Question {
    /// `None` if the node has been deleted, or has no move to think about.
    pub fn new(game: &Game, node: NodeId, task: Task) -> Option<Self> {
        let position = game.contains(node).then(|| game.position(node))?;
        let (mut from, mut path) = (node, Vec::new());
        let least = if matches!(task, Task::PlayRated { .. }) { PLIES_IN_MIND } else { 0 };
        for _ in 0..position.halfmoves().clamp(least, REPETITION_HORIZON) {
            let Some(parent) = game.parent(from) else { break };
            path.push(from);
            from = parent;
        }
        path.reverse();
        position
            .has_legal_moves()
            .then(|| Self { position, request: request(game, from, &path, task) })
    }

    /// The lines of a reply, best first, less any that are not legal here.
    pub fn answer(&self, reply: &Reply) -> Vec<Advice> {
        let lines = reply.findings.iter().filter_map(|found| Advice::read(&self.position, found));
        lines.collect()
    }
}

/// A line of play whose moves are known to be legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// At least one.
    pub moves: Vec<Move>,
    /// For White.
    pub score: Score,
    /// For the side to move; a mate is worth about 30,000.
    pub centipawns: i32,
    pub depth: u32,
}

impl Advice {
    fn read(start: &Position, found: &Finding) -> Option<Self> {
        let (mut position, mut moves) = (*start, Vec::new());
        for text in found.moves.split(' ') {
            let m = position.parse_uci(text).ok()?;
            position = position.after(m);
            moves.push(m);
        }
        let score = score_for_white(found, start.turn());
        Some(Self { moves, score, centipawns: found.centipawns, depth: found.depth })
    }

    pub fn written(&self, start: &Position) -> Vec<String> {
        written(start, &self.moves)
    }
}

/// Each move as a score sheet has it, in standard letters: `12… Nf6`, `13. e5`, `Nd5`.
pub fn written(start: &Position, moves: &[Move]) -> Vec<String> {
    let (mut position, mut written) = (*start, Vec::new());
    for &m in moves {
        written.push(match position.turn() {
            Color::Black if !written.is_empty() => San::new(&position, m).to_string(),
            _ => numbered_move(&position, m),
        });
        position = position.after(m);
    }
    written
}

pub fn numbered_move(position: &Position, played: Move) -> String {
    numbered(position.fullmoves(), position.turn(), San::new(position, played))
}

fn score_for_white(found: &Finding, turn: Color) -> Score {
    let sign = turn.fold(1, -1);
    found.mate.map_or(Score::Centipawns(sign * found.centipawns), |moves| Score::Mate(sign * moves))
}

pub(super) fn numbered(number: u32, mover: Color, san: San) -> String {
    format!("{number}{} {san}", mover.fold(".", "…"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;
    use crate::jobs::chess::engine::tests::replies;

    const PLAY: Task = Task::Play { level: 6, seed: 1, clock: None };

    fn at_end(text: &str) -> Option<Question> {
        let game = read_game(text).game;
        Question::new(&game, game.line_end(NodeId::ROOT), PLAY)
    }

    fn ask(question: &Question) -> Vec<Advice> {
        question.answer(&replies(question.request.clone(), 1)[0])
    }

    #[test]
    fn a_question_changes_with_the_position_and_not_with_the_notes() {
        assert_eq!(at_end("1. e4"), at_end("1. e4 {best by test}"));
        assert_ne!(at_end("1. e4"), at_end("1. d4"));
    }

    #[test]
    fn only_the_moves_that_could_repeat_are_sent() {
        let request = at_end("1. e4 e5 2. Nf3 -- 3. Ng1").unwrap().request;
        assert_eq!(request.moves.trim(), "g1f3 0000 f3g1");
        assert_eq!(request.fen, at_end("1. e4 e5").unwrap().position.fen());
    }

    #[test]
    fn the_rated_opponent_is_also_told_of_a_capture_and_the_move_before_it() {
        let game = read_game("1. e4 d5 2. exd5").game;
        let task = Task::PlayRated { rating: 1000, seed: 1, clock: None };
        let question = Question::new(&game, game.line_end(NodeId::ROOT), task).unwrap();
        assert_eq!(question.request.moves.trim(), "d7d5 e4d5");
        assert_eq!(ask(&question).len(), 1);
    }

    #[test]
    fn scores_are_for_white_and_lines_are_numbered() {
        let question = at_end("1. f3 e5 2. g4").unwrap();
        let line = &ask(&question)[0];
        assert_eq!(line.score, Score::Mate(-1));
        assert_eq!(line.written(&question.position), ["2… Qh4#"]);
        assert_eq!(at_end("1. f3 e5 2. g4 Qh4#"), None);
    }

    #[test]
    fn chess960_castling_survives_the_trip() {
        let question = at_end("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1").unwrap();
        assert_eq!(ask(&question)[0].written(&question.position), ["1. O-O-O#"]);
    }

    #[test]
    fn a_reply_meant_for_another_position_gives_no_move() {
        let reply = &replies(at_end("1. e4").unwrap().request, 1)[0];
        assert_eq!(at_end("1. e4 e5").unwrap().answer(reply), []);
    }
}
