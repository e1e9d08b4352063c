//! A review's verdict on a move, as a game has it, and how it is taken out again.

use super::score::Standing;
use crate::app::chess::remark::{self, Command, Fingerprint};
use crate::chess::game::{Game, NodeId, Score};
use crate::chess::judgement::{BLUNDER, INACCURACY, MISTAKE, winning_chance};
use crate::chess::notation::San;
use crate::chess::training::review::Verdict;

/// Letting a mate this short slip is an inaccuracy, however much one still leads by.
const SHORT_MATE: i32 = 3;

/// What the evaluations before and after a move say of it, by the rule of the first releases.
pub fn by_evaluations(game: &Game, node: NodeId) -> Option<Verdict> {
    let score = |node| game.annotations(node).eval.map(|eval| eval.score);
    let before = score(game.parent(node)?)?;
    let ending = Standing::final_at(game, node).map(|ending| ending.chance);
    let after = ending.or(score(node).map(winning_chance))?;
    let sign = game.move_number(node).1.fold(1, -1);
    let loss = sign * (winning_chance(before) - after);
    let had_mate =
        matches!(before, Score::Mate(moves) if (1..=SHORT_MATE).contains(&(sign * moves)));
    match loss {
        BLUNDER.. => Some(Verdict::Blunder),
        MISTAKE.. => Some(Verdict::Mistake),
        INACCURACY.. => Some(Verdict::Inaccuracy),
        _ => (had_mate && loss > 0).then_some(Verdict::Inaccuracy),
    }
}

/// The review's mark on a move, whatever glyph the move bears. Release 0.1 and other sites write
/// no command, but they leave the evaluations, and a glyph on each move that they marked.
pub fn mark(game: &Game, node: NodeId) -> Option<Verdict> {
    match Command::at(game, node) {
        Some(command) => command.verdict,
        None => {
            let has_glyph = game.annotations(node).nags.iter().any(|nag| nag.judges_move());
            has_glyph.then(|| by_evaluations(game, node)).flatten()
        }
    }
}

/// Takes an earlier review's verdict off a move. A person's own glyph and words stay.
pub fn erase(game: &mut Game, node: NodeId) {
    let Some(parent) = game.parent(node) else { return };
    let (command, mark) = (Command::at(game, node), mark(game, node));
    let position = game.position(parent);
    let remarks: Vec<Fingerprint> = match (&command, mark) {
        (Some(command), _) => command.remark(&position).into_iter().collect(),
        (None, Some(mark)) => {
            let remark = |&better| Fingerprint::of_released(mark, San::new(&position, better));
            position.legal_moves().iter().map(remark).collect()
        }
        (None, None) => return,
    };
    let owns_glyph = command.map(|command| command.owns_glyph());
    let notes = game.annotations_mut(node);
    remark::remove_command(notes);
    let had_remark = remarks.into_iter().any(|remark| remark.remove_from(&mut notes.comments));
    if let Some(mark) = mark.filter(|_| owns_glyph.unwrap_or(had_remark)) {
        notes.nags.retain(|&nag| nag != remark::nag(mark));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::chess::explanation::Explanation;
    use crate::app::chess::study::move_list::comments_after;
    use crate::app::words::use_language;
    use crate::chess::notation::{read_game, write_movetext};

    fn marks_and_rest(text: &str) -> (Vec<Option<Verdict>>, String) {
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
        assert_eq!(marks, [Some(Verdict::Mistake), None, Some(Verdict::Blunder)]);
        assert_eq!(rest, "1. f3 $4 e5 $2 {Blunder. d5 was best.} 2. g4 {Grober Fehler.}");
    }

    /// A game whose first move has been judged in this language, between two comments of a person.
    fn judged_in(language: &str) -> (Game, NodeId) {
        use_language(language);
        let mut game = read_game("{[%eval 0.3]} 1. f3 {[%eval -3.0] Mine.}").game;
        let (fen, node) = (game.start().fen(), game.line_end(NodeId::ROOT));
        let finding = serde_json::json!({
            "ply": 1, "mover": game.start().turn(), "fen": fen, "played": "f2f3", "best": "g1f3",
            "chance": 530, "verdict": "blunder",
        });
        let finding = serde_json::from_value(finding).unwrap();
        remark::write(game.annotations_mut(node), &finding, &Explanation::of(&finding).unwrap());
        game.annotations_mut(node).comments.push("Also mine.".into());
        (game, node)
    }

    #[test]
    fn a_remark_is_found_in_another_language_though_a_program_has_joined_and_wrapped_it() {
        for language in ["it", "ko", "en"] {
            let text = write_movetext(&judged_in(language).0);
            assert!(text.contains("Nf3"), "{text}");
            use_language(if language == "en" { "it" } else { "en" });
            let joined = text.replace("} {", " ").replace(" Nf3", "\nNf3");
            assert_eq!(marks_and_rest(&text).1, "1. f3 {Mine.} {Also mine.}");
            assert_eq!(marks_and_rest(&joined).1, "1. f3 {Mine. Also mine.}");
        }
    }

    #[test]
    fn a_remark_is_shown_in_the_present_language_until_a_person_rewrites_it() {
        let (mut game, node) = judged_in("en");
        use_language("it");
        assert_eq!(comments_after(&game, node)[1], "Errore grave. La mossa migliore era Cf3.");
        game.annotations_mut(node).comments[1] = "Blunder. Nf3 was dull.".into();
        erase(&mut game, node);
        assert_eq!(comments_after(&game, node), ["Mine.", "Blunder. Nf3 was dull.", "Also mine."]);
    }

    #[test]
    fn a_command_with_foreign_or_damaged_lines_names_only_what_is_legal() {
        let remark = |command: &str| {
            let game = read_game(&format!("1. f3 {{[%review {command}]}}")).game;
            remark::explanation(&game, game.line_end(NodeId::ROOT)).map(|it| it.remark())
        };
        assert_eq!(remark("mistake e2e4").unwrap(), "Mistake. e4 was best.");
        assert_eq!(remark("mistake e2e4 played:g2g4,e7e5:#-1").unwrap(), "Mistake. e4 was best.");
        assert_eq!(remark("blunder e2e5 played:f2f3,,x: best:é:#").unwrap(), "Blunder.");
        assert_eq!([remark("fine"), remark("blunder")], [None, None]);
    }

    #[test]
    fn a_review_by_the_first_release_is_read_from_its_evaluations() {
        let (marks, rest) = marks_and_rest(
            "{[%eval 0.3,9]} 1. e4?? {[%eval 0.3,9] Mine.} f6? {[%eval 1.5,9] Mine. Mistake. e5 was \
             best. Or not.} (1... e5) 2. d4 {[%eval 1.5,9]} g5! {[%eval #1,9] Blunder. e6 was best.}",
        );
        assert_eq!(marks, [None, Some(Verdict::Mistake), None, Some(Verdict::Blunder)]);
        assert_eq!(rest, "1. e4 $4 {Mine.} 1... f6 {Mine. Or not.} (1... e5) 2. d4 g5 $1");
    }
}
