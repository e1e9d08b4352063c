//! Reviewing a game: gathering the engine's findings and writing them into the game.

use super::question::{self, Advice};
use super::report::Report;
use super::score::Standing;
use super::verdict;
use crate::chess::Color;
use crate::chess::game::{Eval, Game, NodeId};
use crate::jobs::chess::engine::{Finding, Reply, Request, Task};

/// The tail of a line is the least reliable part, and would crowd the move list.
const BETTER_LINE_PLIES: usize = 6;

/// The main line's nodes, with the root first.
pub(super) fn main_nodes(game: &Game) -> Vec<NodeId> {
    std::iter::once(NodeId::ROOT).chain(game.main_line()).collect()
}

/// A review under way.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub request: Request,
    /// By ply.
    findings: Vec<Option<Finding>>,
}

impl Run {
    pub fn new(game: &Game) -> Self {
        let nodes = main_nodes(game);
        let request = question::request(game, NodeId::ROOT, &nodes[1..], Task::Review);
        Self { request, findings: vec![None; nodes.len()] }
    }

    /// Whether the game still has the main line that is being reviewed.
    pub fn fits(&self, game: &Game) -> bool {
        Self::new(game).request == self.request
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
        let nodes = main_nodes(&game);
        let advised = self.findings.iter().enumerate().rev().filter_map(|(ply, found)| {
            let (node, next) = (nodes[ply], nodes.get(ply + 1).copied());
            let position = game.position(node);
            Some((node, next, position, Advice::read(&position, found.as_ref()?)?))
        });
        let advised: Vec<_> = advised.collect();
        // First, since an earlier verdict may be known only by the evaluations about to be replaced.
        for next in advised.iter().filter_map(|&(_, next, ..)| next) {
            verdict::erase(&mut game, next);
        }
        for (node, next, position, advice) in advised {
            let eval = Eval { score: advice.score, depth: u16::try_from(advice.depth).ok() };
            game.annotations_mut(node).eval = Some(eval);
            let judge = |next| verdict::write(&mut game, &position, next, advice.moves[0]);
            if next.and_then(judge).is_some() {
                add_line(&mut game, node, &advice);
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
    use crate::chess::game::{Nag, Score};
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
    fn the_counts_are_the_reviews_own_whatever_glyphs_the_game_had() {
        let game = read_game("1. e4?? e5 2. Bc4 Nc6 3. Qh5 Nf6! 4. Qxf7# 1-0").game;
        let reviewed = run(&game, usize::MAX).annotate(&game).unwrap();
        assert_eq!(Report::of(&reviewed).sides.map(|side| side.marks[2]), [0, 1]);
        let blunder = reviewed.annotations(main_nodes(&reviewed)[6]);
        assert_eq!(blunder.nags, [Nag::GOOD]);
        assert!(blunder.comments[0].starts_with("Blunder."));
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
