use super::*;
use crate::chess::{Color, Role, Variant};

const PROMOTING: &str = "2r4k/1P6/8/8/8/8/6p1/K7 w - - 0 1";
const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";

impl Page {
    fn seconds_left(&self) -> [u32; 2] {
        Color::ALL.map(|color| self.study.sheet.clock.unwrap().left(color, self.now) / 1000)
    }
}

#[test]
fn a_click_selects_a_second_unselects_and_another_piece_takes_over() {
    let mut page = Page::open("1. e4 d5");
    let marks = page.click("e4").study.marks();
    assert_eq!((names(marks.destinations), names(marks.captures)), ("d5 e5".into(), "d5".into()));
    assert_eq!(page.click("e4").study.marks().selected, None);
    assert_eq!(page.click("e4 g1 f3").moves(), "1. e4 d5 2. Nf3");
    assert_eq!(names(page.study.marks().last_move), "g1 f3");
}

#[test]
fn the_king_castles_by_its_square_or_by_its_rook() {
    for squares in ["e1 g1", "e1 h1"] {
        let mut page = Page::open("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
        assert_eq!(page.click(squares).moves(), "1. O-O");
        assert_eq!(page.study.sheet.spoken_move(), "White castles kingside");
    }
    let mut page = Page::open("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    assert_eq!(page.click("e1").drag("h1", "f1").moves(), "1. Rf1");
}

#[test]
fn a_chess960_king_that_stays_put_castles_by_its_rook() {
    let mut page = Page::open("4k3/8/8/8/8/8/8/6KR w H - 0 1");
    assert!(page.click("g1").study.marks().destinations.contains(Square::H1));
    assert_eq!(page.click("h1").moves(), "1. O-O");
}

#[test]
fn a_promotion_waits_for_its_piece_and_any_square_cancels_it() {
    let mut page = Page::open(PROMOTING);
    assert_eq!(page.drag("b7", "c8").study.marks().promotion, Some(Square::C8));
    assert_eq!(page.click("d4").study.marks().promotion, None);
    page.send(Action::Gesture(Gesture::Promote(Role::Queen)));
    assert_eq!(page.moves(), "");
    page.drag("b7", "c8").send(Action::Flip).send(Action::Gesture(Gesture::Promote(Role::Knight)));
    assert_eq!(page.moves(), "1. bxc8=N");
    assert_eq!(page.study.sheet.spoken_move(), "White pawn b7 takes rook c8, promotes to knight");
}

#[test]
fn a_refused_move_says_why() {
    let mut page = Page::open(PROMOTING);
    assert_eq!(page.drag("g2", "g1").refusal(), "It is White’s move");
    assert_eq!(page.study.marks().promotion, None);
    let mut page = Page::open("1. e4 e5 2. Nc3 Bb4 3. d3 a6");
    assert!(page.drag("c3", "d5").refusal().contains("pinned"));
    assert_eq!(page.click("a2").refusal(), "");
}

#[test]
fn mate_ends_the_game_and_taking_it_back_reopens_it() {
    let mut page = Page::open("");
    page.play("f3 e5 g4 Qh4");
    assert_eq!(page.situation(), "Black wins by checkmate");
    assert_eq!(page.study.sheet.game.tag("Result"), Some("0-1"));
    assert_eq!(names(page.study.marks().danger), "e1");
    assert_eq!(page.send(Action::TakeBack).situation(), "Black to move");
    assert_eq!(page.study.sheet.outcome(), None);
}

#[test]
fn a_resigned_game_takes_no_more_moves_but_can_be_analysed() {
    let mut page = Page::open("1. e4");
    assert_eq!(page.send(Action::Resign).situation(), "White wins by resignation");
    assert_eq!(page.drag("e7", "e5").refusal(), "The game is over");
    page.send(Action::Step(0)).play("d4").send(Action::LeaveVariation);
    assert_eq!(page.situation(), "White wins by resignation");
    assert_eq!(page.send(Action::TakeBack).situation(), "Black to move");
    assert_eq!(page.moves(), "1. e4 (1. d4)");
}

#[test]
fn a_game_broken_off_has_no_result_and_the_computer_rests() {
    let mut page = Page::start("", computer(Side::White));
    assert_eq!(page.play("e4").send(Action::Stop).situation(), "Game ended without a result");
    assert_eq!((page.study.sheet.outcome(), page.study.sheet.turn()), (None, None));
    assert!(page.send(Action::Undo).study.sheet.turn().is_some());
}

#[test]
fn repetition_needs_a_claim_unless_claims_are_automatic() {
    let mut page = Page::open("");
    assert!(page.play(SHUFFLE).situation().contains("can be claimed"));
    assert_eq!(page.send(Action::Draw).situation(), "Draw by threefold repetition");

    let mut page = Page::open("");
    page.send(Action::AutomaticClaims(true)).play(SHUFFLE);
    assert_eq!(page.situation(), "Draw by threefold repetition");

    let mut page = Page::open("");
    page.play(SHUFFLE).play(SHUFFLE);
    assert_eq!(page.situation(), "Draw by fivefold repetition");
    assert_eq!(page.drag("e2", "e4").refusal(), "The game is over");
}

#[test]
fn the_clock_starts_with_the_first_move_and_adds_its_increment() {
    let mut page = Page::start("", timed(5, 3));
    assert_eq!(page.wait(99).seconds_left(), [300, 300]);
    assert_eq!(page.play("e4").wait(10).play("e5").wait(20).seconds_left(), [283, 293]);
    assert!(page.moves().ends_with("e5 {[%clk 0:04:53]}"), "{}", page.moves());
    assert_eq!(page.send(Action::Pause).wait(999).situation(), "The clock is paused");
    assert_eq!(page.send(Action::Pause).wait(1).seconds_left(), [282, 293]);
}

#[test]
fn analysis_presses_no_clock_and_a_take_back_returns_the_time() {
    let mut page = Page::start("", timed(5, 0));
    page.play("e4").wait(10).play("e5").wait(20).send(Action::Step(1)).play("c5");
    assert_eq!(page.wait(5).seconds_left(), [275, 290]);
    assert_eq!(page.send(Action::Undo).seconds_left(), [275, 290]);
    assert_eq!(page.send(Action::TakeBack).wait(1).seconds_left(), [300, 299]);
}

#[test]
fn a_move_after_the_flag_does_not_count_even_if_no_tick_came() {
    let mut page = Page::start("", timed(1, 0));
    page.play("e4").wait(61).play("e5");
    assert_eq!((page.study.step(), page.situation()), (1, "White wins on time".into()));
    assert_eq!(page.study.sheet.game.tag("Termination"), Some("Time forfeit"));
}

#[test]
fn time_out_is_a_draw_only_against_a_side_that_cannot_mate() {
    for (fen, first, is_draw) in [
        ("4k3/7q/8/8/8/8/8/4K3 w - - 0 1", "Kd1", true),
        ("4k3/7q/8/8/8/8/8/4KN2 w - - 0 1", "Kd1", true),
        ("4k3/7p/8/8/8/8/8/4KN2 w - - 0 1", "Kd1", false),
        // Black's only move takes White's last piece.
        ("7k/6pp/8/8/8/8/Q7/4K3 w - - 0 1", "Qg8", true),
    ] {
        let mut page = Page::start(fen, timed(1, 0));
        page.play(first).wait(60).send(Action::Tick);
        let expected = if is_draw { "Draw: time ran out" } else { "White wins on time" };
        assert!(page.situation().starts_with(expected), "{fen}: {}", page.situation());
    }
}

#[test]
fn a_replaced_game_comes_back_with_the_time_it_had() {
    let mut page = Page::start("", timed(1, 0));
    page.play("e4").wait(10).send(Action::Open(Page::open("1. d4").study.sheet));
    assert_eq!(page.wait(500).send(Action::Undo).wait(1).seconds_left(), [60, 49]);
}

#[test]
fn a_reply_never_lands_on_a_position_that_has_changed() {
    let mut page = Page::start("", computer(Side::White));
    let stale = page.play("e4").reply("e5", 0);
    page.send(Action::TakeBack).send(stale.clone());
    assert_eq!(page.moves(), "");
    // The same node of another game.
    let mut page = Page::start("", computer(Side::White));
    assert_eq!(page.play("d4").send(stale).moves(), "1. d4");
}

#[test]
fn the_computer_plays_on_while_earlier_moves_are_on_show() {
    let mut page = Page::start("", computer(Side::White));
    page.play("e4").send(Action::Step(0)).answer("c5");
    assert_eq!((page.study.step(), page.study.line.len()), (0, 2));
}

#[test]
fn taking_back_against_the_computer_returns_to_the_persons_turn() {
    let mut page = Page::start("", computer(Side::Black));
    assert!(page.study.flipped);
    assert!(!page.answer("e4").study.sheet.can_take_back());
    page.send(Action::Step(1)).play("e5").answer("Nf3");
    page.send(Action::Step(1)).play("c5").send(Action::LeaveVariation).send(Action::TakeBack);
    assert_eq!((page.moves(), page.situation()), ("1. e4".into(), "Your move".into()));
}

#[test]
fn a_premove_is_made_if_the_reply_leaves_it_legal() {
    let mut page = Page::start("", computer(Side::White));
    assert_eq!(names(page.play("e4").drag("e4", "d5").study.marks().premove), "e4 d5");
    assert_eq!(page.answer("d5").moves(), "1. e4 d5 2. exd5");
    page.click("d5 e6").answer("Nf6");
    assert_eq!((page.study.step(), names(page.study.marks().premove)), (4, String::new()));
    page.play("c4").click("d2 d4 h5").answer("c6");
    assert_eq!(page.study.step(), 6);
}

#[test]
fn nobody_moves_for_the_computer() {
    let mut page = Page::start("", computer(Side::White));
    let line = Page::open("1. e4 e5").study.sheet.game;
    page.send(Action::Play(line.main_line().flat_map(|node| line.move_at(node)).collect()));
    assert_eq!(page.moves(), "1. e4");
    assert_eq!(page.play("e5").refusal(), "It is the computer’s move");
}

#[test]
fn the_computer_takes_a_draw_only_when_it_stands_worse() {
    let mut page = Page::start("", computer(Side::White));
    page.play("e4").answer("e5").send(Action::Draw);
    assert_eq!(page.refusal(), "The computer declines the draw");
    let blunder = page.play("Nf3").reply("Qh4", -800);
    assert_eq!(page.send(blunder).send(Action::Draw).situation(), "Draw by agreement");
}

#[test]
fn chess960_and_a_random_side_vary_with_the_seed() {
    let choices = Choices { opening: Opening::Chess960, ..computer(Side::Random) };
    let sheets: Vec<_> = (0..12).map(|seed| choices.sheet(Default::default(), "?", seed)).collect();
    assert!(sheets.iter().all(|sheet| sheet.position().variant() == Variant::Chess960));
    assert!(sheets.iter().any(|sheet| sheet.position() != sheets[0].position()));
    assert!(sheets.iter().any(|sheet| sheet.opponent != sheets[0].opponent));
}
