//! What a reviewed game shows: its graph, its marks and each side's accuracy. All of it is read
//! from the game's own annotations, so it is the same after saving, or for an imported review.

use super::question::numbered;
use super::review::{accuracy_tag, main_nodes};
use super::score::Standing;
use super::verdict;
use crate::app::chess::letters;
use crate::app::chess::remark::{self, MARKS};
use crate::app::words::t;
use crate::chess::game::{Game, NodeId, Score};
use crate::chess::training::review::{Review, Verdict};
use crate::chess::{Color, judgement};

/// A position of the main line.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    pub node: NodeId,
    /// `None` where it has not been evaluated.
    pub standing: Option<Standing>,
    /// The move that led here: who made it, and how bad it was.
    pub mover: Color,
    pub mark: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Side {
    /// In percent, once all of the side's moves have been evaluated.
    pub accuracy: Option<u32>,
    /// How many of each, in the order of [`MARKS`].
    pub marks: [usize; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// By ply, the start first.
    pub points: Vec<Point>,
    /// White, then Black.
    pub sides: [Side; 2],
    /// Whether the game has any evaluation to show.
    pub is_reviewed: bool,
}

impl Report {
    pub fn of(game: &Game) -> Self {
        let (mut points, mut mover) = (Vec::new(), !game.start().turn());
        for node in main_nodes(game) {
            let standing = game.annotations(node).eval.map(|eval| Standing::of(eval.score));
            let mark = verdict::mark(game, node);
            points.push(Point { node, standing, mover, mark });
            mover = !mover;
        }
        let is_reviewed = points.len() > 1 && points.iter().any(|point| point.standing.is_some());
        if let Some(last) = points.last_mut()
            && let Some(result) = Standing::final_at(game, last.node)
        {
            last.standing = Some(result);
        }
        let sides = Color::ALL.map(|color| Side {
            // The review that wrote the tag knew more than the evaluations tell.
            accuracy: accuracy(&points, color).map(|own| {
                game.tag(accuracy_tag(color)).and_then(|tag| tag.parse().ok()).unwrap_or(own)
            }),
            marks: MARKS.map(|mark| points.iter().filter(|point| point.is(color, mark)).count()),
        });
        Self { points, sides, is_reviewed }
    }

    /// With the accuracies of the game's stored review, which count before any others.
    pub fn with_result(mut self, review: &Review) -> Self {
        for (side, stored) in self.sides.iter_mut().zip(&review.sides) {
            side.accuracy = stored.accuracy;
        }
        self
    }

    /// With the graph as far as a review has got. Its scores are White's, by ply.
    pub fn with_progress(mut self, scores: &[Option<Score>]) -> Self {
        for (point, &score) in self.points.iter_mut().zip(scores) {
            point.standing = score.map(Standing::of).or(point.standing.take());
            self.is_reviewed |= score.is_some();
        }
        self
    }

    /// The ply of a node, or of the place where its variation leaves the main line.
    pub fn ply_of(&self, game: &Game, node: NodeId) -> usize {
        let path = game.path(node);
        path.iter().zip(&self.points[1..]).take_while(|&(&id, point)| id == point.node).count()
    }

    /// Each evaluated point's place on the graph: plies across, and 0 at the top for a white win.
    fn plotted(&self) -> impl Iterator<Item = (usize, i32, &Point)> {
        let points = self.points.iter().enumerate();
        points.filter_map(|(ply, point)| Some((ply, 1000 - point.standing.as_ref()?.chance, point)))
    }

    /// An SVG path around White's share of the graph, reaching past its lower edge.
    pub fn white_area(&self) -> String {
        let mut path = String::new();
        for (x, y, _) in self.plotted() {
            if path.is_empty() {
                path = format!("M{x} 1100");
            }
            path += &format!("L{x} {y}");
        }
        if path.is_empty() { path } else { path + "V1100z" }
    }

    /// An SVG path over the plies before the first evaluation and after the last.
    pub fn unknown_area(&self) -> String {
        let end = self.points.len() - 1;
        let ply = |point: Option<(usize, i32, &Point)>| point.map_or(end, |(ply, ..)| ply);
        let (first, last) = (ply(self.plotted().next()), ply(self.plotted().last()));
        format!("M0 -99H{first}V1099H0zM{last} -99H{end}V1099H{last}z")
    }

    /// An SVG path with a line of no length at each move that has this mark.
    pub fn dots(&self, mark: Verdict) -> String {
        let marked = self.plotted().filter(|(_, _, point)| point.mark == Some(mark));
        marked.fold(String::new(), |path, (x, y, _)| path + &format!("M{x} {y}h0"))
    }

    /// A side's next move with this mark after a ply, going round to the start.
    pub fn next_marked(&self, after: usize, color: Color, mark: Verdict) -> Option<NodeId> {
        let (before, later) = self.points.split_at((after + 1).min(self.points.len()));
        later.iter().chain(before).find(|point| point.is(color, mark)).map(|point| point.node)
    }
}

impl Point {
    fn is(&self, color: Color, mark: Verdict) -> bool {
        self.mover == color && self.mark == Some(mark)
    }

    /// Such as `3… Nf6?? #1`.
    pub fn caption(&self, game: &Game) -> String {
        let (number, mover) = game.move_number(self.node);
        let played = match game.san(self.node) {
            Some(san) => letters::shown(&numbered(number, mover, san)),
            None => t!("board-graph-start").into(),
        };
        let glyph = self.mark.and_then(|mark| remark::nag(mark).symbol()).unwrap_or_default();
        let label = self.standing.as_ref().map_or("", |standing| &standing.label);
        format!("{played}{glyph} {label}")
    }
}

fn accuracy(points: &[Point], color: Color) -> Option<u32> {
    let mut losses = Vec::new();
    for (ply, pair) in points.windows(2).enumerate() {
        // Other sites give the starting position no evaluation.
        if pair[1].mover != color || ply == 0 && pair[0].standing.is_none() {
            continue;
        }
        let change = pair[0].standing.as_ref()?.chance - pair[1].standing.as_ref()?.chance;
        losses.push(color.fold(change, -change));
    }
    judgement::accuracy(&losses)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    const REVIEWED: &str = "1. e4 {[%eval 0.3]} f6? {[%eval 1.5]} (1... e5 2. Nf3) 2. d4 {[%eval 1.5]} \
        g5?? {[%eval #1]} 3. Qh5# 1-0";

    #[test]
    fn a_review_made_elsewhere_is_shown() {
        let game = read_game(REVIEWED).game;
        let report = Report::of(&game);
        let [white, black] = report.sides;
        assert_eq!(white, Side { accuracy: Some(100), marks: [0, 0, 0] });
        // Black's moves lose 107 and 365 thousandths, so they score 61.5 and 19.0.
        assert_eq!(black, Side { accuracy: Some(35), marks: [0, 1, 1] });
        assert_eq!(report.points[4].caption(&game), "2… g5?? #1");
        assert_eq!(report.points[5].caption(&game), "3. Qh5# 1–0");
    }

    #[test]
    fn a_gap_in_the_evaluations_means_no_accuracy() {
        let report = Report::of(&read_game(&REVIEWED.replace("{[%eval #1]}", "")).game);
        assert_eq!(report.sides.map(|side| side.accuracy), [None, None]);
        assert!(
            report.is_reviewed && !Report::of(&read_game("1. f3 e5 2. g4 Qh4#").game).is_reviewed
        );
    }

    #[test]
    fn places_in_the_game_map_onto_the_graph() {
        let game = read_game(REVIEWED).game;
        let report = Report::of(&game);
        let mistake = report.points[2].node;
        assert_eq!(report.white_area(), "M1 1100L1 472L2 365L3 365L4 0L5 0V1100z");
        assert_eq!(report.unknown_area(), "M0 -99H1V1099H0zM5 -99H5V1099H5z");
        assert_eq!(report.dots(Verdict::Mistake), "M2 365h0");
        assert_eq!(report.ply_of(&game, mistake), 2);
        assert_eq!(report.ply_of(&game, game.line_end(game.next_sibling(mistake).unwrap())), 1);
        assert_eq!(report.next_marked(5, Color::Black, Verdict::Mistake), Some(mistake));
        assert_eq!(report.next_marked(0, Color::White, Verdict::Mistake), None);
    }
}
