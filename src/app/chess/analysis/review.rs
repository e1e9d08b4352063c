//! Writes a stored review into a game: evaluations, marks, remarks, better lines and accuracies.

use super::verdict;
use crate::app::chess::explanation::{Branch, Explanation};
use crate::app::chess::remark;
use crate::chess::Color;
use crate::chess::game::{Eval, Game, NodeId};
use crate::chess::training::review::Review;

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// Nothing that adds a move or a tag, so that the result can stand in for the game on screen.
    Notes,
    Whole,
}

/// The main line's nodes, with the root first.
pub(super) fn main_nodes(game: &Game) -> Vec<NodeId> {
    std::iter::once(NodeId::ROOT).chain(game.main_line()).collect()
}

pub(super) fn accuracy_tag(color: Color) -> &'static str {
    color.fold("WhiteAccuracy", "BlackAccuracy")
}

/// Whether the game has the review in its own annotations. A remark or a line that is missing there
/// has been removed by a person.
pub fn is_written(game: &Game, review: &Review) -> bool {
    let score = |node| game.annotations(node).eval.map(|eval| eval.score);
    main_nodes(game).into_iter().zip(&review.scores).all(|(node, &it)| score(node) == Some(it))
}

/// The game as it is shown or exported. It has no other accuracies than the review's.
pub fn with_review(game: &Game, review: &Review, extent: Extent) -> Game {
    let mut game = game.clone();
    if !is_written(&game, review) {
        write_moves(&mut game, review, extent);
    }
    write_accuracies(&mut game, review, extent);
    game
}

/// The game with the whole review written afresh.
pub fn annotated(game: &Game, review: &Review) -> Game {
    let mut game = game.clone();
    write_moves(&mut game, review, Extent::Whole);
    write_accuracies(&mut game, review, Extent::Whole);
    game
}

fn write_moves(game: &mut Game, review: &Review, extent: Extent) {
    let nodes = main_nodes(game);
    // First, since an earlier verdict may be known only by the evaluations about to be replaced.
    for &node in &nodes {
        verdict::erase(game, node);
    }
    for (&node, &score) in nodes.iter().zip(&review.scores) {
        game.annotations_mut(node).eval = Some(Eval { score, depth: None });
    }
    for (pair, ply) in nodes.windows(2).zip(1..) {
        let (parent, node) = (pair[0], pair[1]);
        let explained = review.finding_at(ply).and_then(|it| Some((it, Explanation::of(it)?)));
        match explained.filter(|(_, it)| it.before.key() == game.position(parent).key()) {
            Some((finding, explanation)) => {
                remark::write(game.annotations_mut(node), finding, &explanation);
                if extent == Extent::Whole {
                    add_better_line(game, parent, &explanation);
                }
            }
            None if verdict::by_evaluations(game, node).is_some() => {
                remark::write_fine(game.annotations_mut(node));
            }
            None => {}
        }
    }
}

/// As a variation, unless its first move is there already.
fn add_better_line(game: &mut Game, from: NodeId, explanation: &Explanation) {
    let Some(line) = explanation.line(Branch::Better) else { return };
    if game.children(from).all(|child| game.played(child) != line.moves[0]) {
        // In a game at its size limit, the comment alone names the better move.
        _ = line.moves.iter().try_fold(from, |node, &played| game.play(node, played));
    }
}

fn write_accuracies(game: &mut Game, review: &Review, extent: Extent) {
    for (color, side) in Color::ALL.into_iter().zip(&review.sides) {
        let tag = accuracy_tag(color);
        if extent == Extent::Whole || game.tag(tag).is_some() {
            match side.accuracy {
                Some(accuracy) => _ = game.set_tag(tag, &accuracy.to_string()),
                None => game.remove_tag(tag),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::chess::analysis::report::Report;
    use crate::app::chess::study::move_list::comments_after;
    use crate::app::words::use_language;
    use crate::chess::game::{Nag, Score};
    use crate::chess::notation::{read_game, write_movetext, write_pgn};
    use crate::chess::training::review::Verdict;
    use crate::chess::training::review::tests::hasty_review;

    const SCHOLARS_MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

    /// With no other finding than that of the blunder.
    fn review() -> Review {
        let mut review = hasty_review(SCHOLARS_MATE);
        review.findings.retain(|finding| finding.ply == 6);
        review
    }

    #[test]
    fn a_blunder_has_its_reason_and_better_line_and_survives_export() {
        let review = review();
        let reviewed = annotated(&read_game(SCHOLARS_MATE).game, &review);
        assert_eq!(annotated(&reviewed, &review), reviewed, "a second review adds nothing");

        let saved = read_game(&write_pgn(&reviewed)).game;
        let node = main_nodes(&saved)[6];
        let blunder = saved.annotations(node);
        assert!(is_written(&saved, &review));
        assert_eq!(
            (&blunder.nags[..], blunder.eval.unwrap().score),
            (&[Nag::BLUNDER][..], Score::Mate(1))
        );
        let better = saved.san(saved.next_sibling(node).unwrap()).unwrap();
        let remark = &blunder.comments[0];
        assert!(remark.starts_with("Blunder. Nf6 ") && remark.contains("mate"), "{remark}");
        assert!(remark.ends_with(&format!("{better} was best.")), "{remark}");
        assert_eq!(remark::explanation(&saved, node), Explanation::of(&review.findings[0]));

        let sides = Report::of(&saved).sides;
        assert_eq!(sides.map(|side| side.marks[2]), [0, 1]);
        assert_eq!(sides.map(|side| side.accuracy), review.sides.map(|side| side.accuracy));
    }

    #[test]
    fn the_reason_follows_the_language_without_the_stored_review() {
        let text = write_pgn(&annotated(&read_game(SCHOLARS_MATE).game, &review()));
        use_language("it");
        let game = read_game(&text).game;
        let remark = comments_after(&game, main_nodes(&game)[6]).concat();
        assert!(remark.starts_with("Errore grave. ") && remark.contains("Cf6"), "{remark}");
    }

    #[test]
    fn notes_add_no_move_and_no_tag_but_correct_another_accuracy() {
        let (review, game) =
            (review(), read_game(&format!("[BlackAccuracy \"99\"] {SCHOLARS_MATE}")).game);
        let shown = with_review(&game, &review, Extent::Notes);
        assert_eq!((shown.move_count(), shown.tag("WhiteAccuracy")), (7, None));
        let accuracy = review.sides[1].accuracy.unwrap().to_string();
        assert_eq!(shown.tag("BlackAccuracy"), Some(&*accuracy));
    }

    #[test]
    fn a_remark_that_a_person_has_removed_stays_away() {
        let review = review();
        let mut game = annotated(&read_game(SCHOLARS_MATE).game, &review);
        game.annotations_mut(main_nodes(&game)[6]).comments.clear();
        assert_eq!(with_review(&game, &review, Extent::Whole), game);
    }

    #[test]
    fn the_counts_are_the_reviews_own_whatever_glyphs_the_game_had() {
        let game = read_game("1. e4?? e5 2. Bc4 Nc6 3. Qh5 Nf6! {Mine.} 4. Qxf7# 1-0").game;
        let reviewed = annotated(&game, &review());
        assert_eq!(Report::of(&reviewed).sides.map(|side| side.marks[2]), [0, 1]);
        let blunder = reviewed.annotations(main_nodes(&reviewed)[6]);
        assert_eq!((&blunder.nags[..], &*blunder.comments[0]), (&[Nag::GOOD][..], "Mine."));
        assert!(blunder.comments[1].starts_with("Blunder."));
    }

    #[test]
    fn an_only_move_is_praised_and_is_no_mark() {
        let mut review = review();
        let finding = &mut review.findings[0];
        (finding.verdict, finding.best) = (Verdict::OnlyMove, finding.played.clone());
        let reviewed = annotated(&read_game(SCHOLARS_MATE).game, &review);
        assert!(write_movetext(&reviewed).contains("Nf6 $1"));
        assert!(comments_after(&reviewed, main_nodes(&reviewed)[6])[0].starts_with("Well found"));
        assert_eq!((Report::of(&reviewed).sides[1].marks, reviewed.move_count()), ([0; 3], 7));
    }
}
