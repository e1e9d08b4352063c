//! Reviewing a game: gathering the engine's findings and writing them into the game.

use super::question::{self, Advice};
use super::report::Report;
use super::score::{Standing, winning_chance};
use crate::chess::game::{Eval, Game, Nag, NodeId, Score};
use crate::chess::notation::San;
use crate::chess::{Color, Position};
use crate::jobs::chess::engine::{Finding, Reply, Request, Task};

/// The tail of a line is the least reliable part, and would crowd the move list.
const BETTER_LINE_PLIES: usize = 6;
/// Letting a mate this short slip is an inaccuracy, however much one still leads by.
const SHORT_MATE: i32 = 3;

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
            ..50 => None,
            50..100 => Some(Self::Inaccuracy),
            100..150 => Some(Self::Mistake),
            150.. => Some(Self::Blunder),
        }
    }

    pub fn nag(self) -> Nag {
        [Nag::DUBIOUS, Nag::MISTAKE, Nag::BLUNDER][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Inaccuracy", "Mistake", "Blunder"][self as usize]
    }

    /// Such as `2 inaccuracies`.
    pub fn counted(self, count: usize) -> String {
        let nouns =
            [["inaccuracy", "inaccuracies"], ["mistake", "mistakes"], ["blunder", "blunders"]];
        format!("{count} {}", nouns[self as usize][usize::from(count != 1)])
    }

    fn comment(self, better: San) -> String {
        format!("{}. {better} was best.", self.name())
    }

    /// Finds the remark of an earlier review in a comment, which other software may have joined
    /// to a person's own words.
    fn take_from(comment: &mut String) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| {
            let opening = format!("{}. ", mark.name());
            let remark = comment.find(&opening).and_then(|start| {
                let (_move, rest) = comment[start + opening.len()..].split_once(' ')?;
                Some((start, rest.strip_prefix("was best.")?))
            });
            let rest =
                remark.map(|(start, rest)| format!("{}{}", &comment[..start], rest.trim_start()));
            rest.map(|rest| *comment = rest.trim().into()).is_some()
        })
    }
}

/// The main line's nodes, with the root first.
pub(super) fn main_nodes(game: &Game) -> Vec<NodeId> {
    std::iter::once(NodeId::ROOT).chain(game.main_line()).collect()
}

/// A review under way.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub request: Request,
    nodes: Vec<NodeId>,
    /// By ply.
    findings: Vec<Option<Finding>>,
}

impl Run {
    pub fn new(game: &Game) -> Self {
        let nodes = main_nodes(game);
        let request = question::request(game, NodeId::ROOT, &nodes[1..], Task::Review);
        Self { request, findings: vec![None; nodes.len()], nodes }
    }

    /// Whether the game still has the main line that is being reviewed.
    pub fn fits(&self, game: &Game) -> bool {
        let now = Self::new(game);
        now.nodes == self.nodes && now.request == self.request
    }

    pub fn take(&mut self, reply: Reply) {
        for found in reply.findings {
            if let Some(slot) = self.findings.get_mut(found.ply as usize) {
                *slot = Some(found);
            }
        }
    }

    /// Positions done, and positions in all.
    pub fn progress(&self) -> (usize, usize) {
        let left = self.findings.iter().take_while(|found| found.is_none()).count();
        (self.findings.len() - left, self.findings.len())
    }

    /// The game's report, with the graph as far as this run has got.
    pub fn preview(&self, game: &Game) -> Report {
        let mut report = Report::of(game);
        for (point, found) in report.points.iter_mut().zip(&self.findings) {
            if let Some(found) = found {
                point.standing = Some(Standing::of(question::score_for_white(found, !point.mover)));
            }
        }
        report
    }

    /// The game with everything found so far: evaluations, marks, better lines and, once every
    /// position is done, each side's accuracy. `None` if its main line has changed.
    pub fn annotate(&self, game: &Game) -> Option<Game> {
        let mut game = self.fits(game).then(|| game.clone())?;
        for (ply, found) in self.findings.iter().enumerate().rev() {
            let position = game.position(self.nodes[ply]);
            let Some(advice) = found.as_ref().and_then(|found| Advice::read(&position, found))
            else {
                continue;
            };
            let eval = Eval { score: advice.score, depth: u16::try_from(advice.depth).ok() };
            game.annotations_mut(self.nodes[ply]).eval = Some(eval);
            if let Some(&next) = self.nodes.get(ply + 1) {
                let mark = judge(&game, &position, next, &advice);
                write_mark(
                    &mut game,
                    next,
                    mark.map(|mark| (mark, San::new(&position, advice.moves[0]))),
                );
                if mark.is_some() {
                    add_line(&mut game, self.nodes[ply], &advice);
                }
            }
        }
        let report = Report::of(&game);
        for color in Color::ALL {
            let tag = format!("{}Accuracy", color.name());
            match report.sides[color.index()].accuracy {
                Some(accuracy) => _ = game.set_tag(&tag, &accuracy.to_string()),
                None => game.remove_tag(&tag),
            }
        }
        Some(game)
    }
}

/// Compares the move that led to `next` with the engine's choice.
fn judge(game: &Game, position: &Position, next: NodeId, advice: &Advice) -> Option<Mark> {
    if game.move_at(next)? == advice.moves[0] {
        return None;
    }
    let sign = position.turn().fold(1, -1);
    let after = game.annotations(next).eval.map(|eval| eval.score);
    let chance =
        Standing::final_at(game, next).map(|end| end.chance).or(after.map(winning_chance))?;
    let loss = sign * (winning_chance(advice.score) - chance);
    let had_mate =
        matches!(advice.score, Score::Mate(moves) if (1..=SHORT_MATE).contains(&(sign * moves)));
    Mark::for_loss(loss).or((had_mate && loss > 0).then_some(Mark::Inaccuracy))
}

/// Replaces an earlier review's verdict on a move. A person's own glyph and words stay.
fn write_mark(game: &mut Game, node: NodeId, verdict: Option<(Mark, San)>) {
    let annotations = game.annotations_mut(node);
    let nags = &mut annotations.nags;
    annotations.comments.retain_mut(|comment| {
        let Some(old) = Mark::take_from(comment) else { return true };
        nags.retain(|&nag| nag != old.nag());
        !comment.is_empty()
    });
    if let Some((mark, better)) = verdict {
        if !nags.iter().any(|nag| nag.judges_move()) {
            annotations.toggle_nag(mark.nag());
        }
        annotations.comments.push(mark.comment(better));
    }
}

/// Adds the better line as a variation, unless its first move is there already.
fn add_line(game: &mut Game, from: NodeId, advice: &Advice) {
    if game.children(from).all(|child| game.played(child) != advice.moves[0]) {
        // In a game at its size limit, the comment alone names the better move.
        let mut moves = advice.moves.iter().take(BETTER_LINE_PLIES);
        _ = moves.try_fold(from, |node, &m| game.play(node, m));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::{read_game, write_movetext, write_pgn};
    use crate::jobs::chess::engine::tests::replies;

    const SCHOLARS_MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

    fn run(game: &Game, most_replies: usize) -> Run {
        let mut run = Run::new(game);
        replies(run.request.clone(), most_replies).into_iter().for_each(|reply| run.take(reply));
        run
    }

    #[test]
    fn a_blunder_is_marked_with_a_better_line_and_survives_export() {
        let game = read_game(SCHOLARS_MATE).game;
        let run = run(&game, usize::MAX);
        assert_eq!(run.progress(), (8, 8));
        let reviewed = run.annotate(&game).unwrap();
        assert_eq!(
            run.annotate(&reviewed).as_ref(),
            Some(&reviewed),
            "a second review adds nothing"
        );

        let saved = read_game(&write_pgn(&reviewed)).game;
        let nodes = main_nodes(&saved);
        let blunder = saved.annotations(nodes[6]);
        assert_eq!(
            (&blunder.nags[..], blunder.eval.unwrap().score),
            (&[Nag::BLUNDER][..], Score::Mate(1))
        );
        let better = saved.san(saved.next_sibling(nodes[6]).unwrap()).unwrap();
        assert_eq!(blunder.comments, [format!("Blunder. {better} was best.")]);

        let [white, black] = Report::of(&saved).sides;
        assert_eq!((white.marks[2], black.marks[2]), (0, 1));
        assert!(white.accuracy > Some(75) && black.accuracy < Some(65), "{white:?} {black:?}");
        assert_eq!(saved.tag("BlackAccuracy"), Some(&*black.accuracy.unwrap().to_string()));
    }

    #[test]
    fn stopping_keeps_what_was_found_but_claims_no_accuracy() {
        let game = read_game(SCHOLARS_MATE).game;
        let has_passed_the_blunder = |run: &Run| run.progress().0 >= 3;
        let run = (1..9).map(|replies| run(&game, replies)).find(has_passed_the_blunder).unwrap();
        assert!(run.progress().0 < 8);
        let graph = run.preview(&game).points;
        assert_eq!(
            (&graph[0].standing, &graph[6].standing),
            (&None, &Some(Standing::of(Score::Mate(1))))
        );
        let reviewed = run.annotate(&game).unwrap();
        assert!(write_movetext(&reviewed).contains("Blunder."));
        assert_eq!(reviewed.tag("WhiteAccuracy"), None);
    }

    #[test]
    fn a_changed_main_line_is_left_alone() {
        let run = Run::new(&read_game("1. e4 e5").game);
        assert!(run.fits(&read_game("1. e4! e5 {solid} (1... c5)").game));
        assert_eq!(run.annotate(&read_game("1. e4 c5").game), None);
    }

    #[test]
    fn only_an_earlier_reviews_verdict_is_replaced() {
        let mut game =
            read_game("1. e4?? {Mine. Blunder. d4 was best. Or not.} e5? {Mistake. I was tired.}")
                .game;
        for node in main_nodes(&game) {
            write_mark(&mut game, node, None);
        }
        assert_eq!(game, read_game("1. e4 {Mine. Or not.} e5? {Mistake. I was tired.}").game);
    }

    #[test]
    fn stalemating_and_missing_a_mate_are_marked() {
        for (board, played, nag) in [
            ("7k/8/8/8/2K5/8/8/5Q2", "Qf7", Nag::BLUNDER),
            ("6k1/5ppp/8/8/8/8/PPPP4/NBK1R2N", "Kd1", Nag::DUBIOUS),
        ] {
            let game = read_game(&format!("[FEN \"{board} w - - 0 1\"] 1. {played}")).game;
            let reviewed = run(&game, usize::MAX).annotate(&game).unwrap();
            assert_eq!(reviewed.annotations(main_nodes(&game)[1]).nags, [nag], "{board}");
        }
    }
}
