use super::computer::Answer;
use super::engine::against_computer;
use super::*;
use crate::app::chess::board::Gesture;
use crate::app::chess::study::Strength;
use crate::app::model::JobEvent;
use crate::chess::Square;

/// After 1. e4 e5 2. Qh5 Nc6.
const QUEEN_OUT: &str = "r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3";

fn coached(fen: &str, more: impl IntoIterator<Item = Choice>) -> Browser {
    against_computer(fen, [Choice::Strength(Strength::of(Some(400)))].into_iter().chain(more))
}

impl Browser {
    /// Lets the coach and the computer think, and the computer's pause go by.
    fn let_them_think(&mut self) {
        self.finish("opponent");
        self.wait(400);
        self.finish("coach");
    }

    fn question(&self) -> Option<String> {
        self.model.computer.coach.warning().map(|warning| warning.question())
    }

    fn answer_coach(&mut self, answer: Answer) {
        self.send(Action::Computer(computer::Action::AnswerCoach(answer)));
    }

    fn hint(&mut self) -> String {
        self.send(Action::Computer(computer::Action::AskHint));
        self.finish("coach's hint");
        self.model.computer.coach.tip().unwrap().text()
    }

    fn plies(&self) -> usize {
        self.state().game.move_count()
    }
}

#[test]
fn the_coach_names_what_a_move_loses_and_lets_the_rest_pass() {
    for (fen, played, expected) in [
        (QUEEN_OUT, "Qxe5+", Some("Your queen can be taken.")),
        (QUEEN_OUT, "Ba6", Some("Your bishop can be taken.")),
        (QUEEN_OUT, "Bc4", None),
        // Only a pawn.
        (QUEEN_OUT, "b4", None),
        ("4r1k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w", "Rxd5", Some("You can be checkmated.")),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ke2", Some("You had checkmate in one move.")),
        ("6k1/pp3ppp/8/8/3n4/8/PP3PPP/R5K1 w", "Rc1", Some("That loses material.")),
        // Black's queen was there for the taking, but the rook is what the move loses.
        ("6k1/pp3ppp/2b5/7q/8/6N1/PP3PPP/3R2K1 w", "Rd5", Some("Your rook can be taken.")),
        // One of the forked pieces is lost whatever White does.
        ("6k1/pp3ppp/8/8/8/8/PPn2PPP/R3K3 w", "Kd2", None),
    ] {
        let mut browser = coached(fen, []);
        browser.play(played);
        browser.let_them_think();
        let asked = expected.map(|danger| format!("{danger} Take that back?"));
        assert_eq!(browser.question(), asked, "{played}");
        assert_eq!(browser.plies(), if expected.is_some() { 1 } else { 2 }, "{played}");
    }
}

#[test]
fn the_question_survives_a_reload_and_a_second_answer_does_nothing() {
    let mut browser = coached(QUEEN_OUT, []);
    browser.play("Qxe5+");
    browser.let_them_think();
    let mut browser = browser.reload();
    browser.let_them_think();
    browser.wait(60_000);
    let arrow = browser.model.computer.coach.shapes(browser.state())[0];
    assert_eq!((arrow.from, arrow.to), (Square::C6, Square::E5));

    browser.answer_coach(Answer::TakeBack);
    assert_eq!((browser.plies(), browser.question()), (0, None));
    browser.play("Qxe5+");
    browser.let_them_think();
    browser.answer_coach(Answer::PlayOn);
    browser.answer_coach(Answer::TakeBack);
    assert_eq!((browser.plies(), browser.question()), (2, None));
}

#[test]
fn the_clock_stands_still_while_the_coach_asks() {
    for (answer, plies) in [(Answer::TakeBack, 2), (Answer::PlayOn, 4)] {
        let mut browser = coached(QUEEN_OUT, [clock(1.0)]);
        browser.play("a3");
        browser.answer("a6");
        browser.play("Qxe5+");
        browser.let_them_think();
        browser.wait(600_000);
        let mut browser = browser.reload();
        browser.let_them_think();
        assert!(browser.state().is_paused() && browser.question().is_some());
        browser.answer_coach(answer);
        browser.let_them_think();
        assert!(browser.state().is_clock_running());
        assert_eq!(browser.plies(), plies);
    }
}

#[test]
fn no_premove_outlives_the_question() {
    let premove = |browser: &mut Browser| {
        browser.study(study::Action::Gesture(Gesture::Drop(Square::A2, Some(Square::A3))));
    };
    let mut browser = coached(QUEEN_OUT, []);
    browser.play("Qxe5+");
    premove(&mut browser);
    assert!(browser.model.study().marks().premove.any());
    browser.let_them_think();
    premove(&mut browser);
    browser.answer_coach(Answer::PlayOn);
    assert_eq!(browser.plies(), 2);
}

#[test]
fn a_coach_that_is_turned_off_or_fails_holds_nothing_up() {
    let mut browser = coached(QUEEN_OUT, []);
    browser.play("Qxe5+");
    browser.end_job("coach", JobEvent::Failed);
    browser.end_job("coach", JobEvent::Failed);
    browser.let_them_think();
    assert_eq!(browser.plies(), 2);

    browser.study(study::Action::TakeBack);
    browser.play("Qxe5+");
    browser.let_them_think();
    browser.answer_coach(Answer::TurnOff);
    assert_eq!(browser.plies(), 2);
    browser.send(Action::History(Direction::Undo));
    let mut browser = browser.reload();
    browser.play("Qxe5+");
    assert!(!browser.is_running("coach"));
}

#[test]
fn a_hint_comes_in_words_and_then_as_the_move() {
    for (fen, words, played) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "You can give checkmate in one move.", "Ra8#"),
        ("6k1/pp3ppp/8/7q/8/6N1/PP3PPP/3R2K1 b", "You can win the rook on d1.", "Qxd1+"),
        ("2r3k1/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w", "Look for a fork", "Ne7+"),
    ] {
        let side = if fen.ends_with('w') { Side::White } else { Side::Black };
        let mut browser = coached(fen, [Choice::Side(side)]);
        let first = browser.hint();
        assert!(first.starts_with(words), "{first}");
        assert_eq!(browser.model.computer.advised_move(), None);
        assert!(browser.hint().contains(played), "{fen}");
        let best = read_move(&browser.state().position(), played).ok();
        assert_eq!(browser.model.computer.advised_move(), best);
        browser.play(played);
        assert!(browser.model.computer.coach.tip().is_none());
    }
}

#[test]
fn the_coach_is_on_for_the_lowest_ratings_until_the_user_decides() {
    let mut browser = open("");
    let mut is_coached = |rating, decision: Option<bool>| {
        let choices = [Choice::Computer(true), Choice::Strength(Strength::of(Some(rating)))];
        browser.new_game(choices.into_iter().chain(decision.map(Choice::Coach)));
        browser.state().is_coached()
    };
    assert!(is_coached(900, None) && !is_coached(1000, None));
    assert!(!is_coached(400, Some(false)) && !is_coached(500, None));
}
