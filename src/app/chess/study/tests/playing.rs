use super::*;
use crate::app::chess::study::new_game::{Choice, Form, FormError};
use crate::chess::{Color, Role, Variant};

const PROMOTING: &str = "2r4k/1P6/8/8/8/8/6p1/K7 w - - 0 1";
const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";

impl Page {
    fn seconds_left(&self) -> [u32; 2] {
        Color::ALL.map(|color| self.study.state.clock.unwrap().left(color, self.now) / 1000)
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
        assert_eq!(page.study.state.spoken_move(), "White castles kingside");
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
    assert_eq!(page.study.state.spoken_move(), "White pawn b7 takes rook c8, promotes to knight");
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
    let mut page = Page::start("", Choices::default());
    page.play("f3 e5 g4 Qh4");
    assert_eq!(page.situation(), "Black wins by checkmate");
    assert_eq!(page.study.state.game.tag("Result"), Some("0-1"));
    assert_eq!(names(page.study.marks().danger), "e1");
    assert_eq!(page.send(Action::TakeBack).situation(), "Black to move");
    assert_eq!(page.study.state.outcome(), None);
}

#[test]
fn a_resigned_game_takes_no_more_moves_but_can_be_analysed() {
    let mut page = Page::start("", Choices::default());
    assert_eq!(page.play("e4").send(Action::Resign).situation(), "White wins by resignation");
    assert_eq!(page.drag("e7", "e5").refusal(), "The game is over");
    page.send(Action::Step(0)).play("d4").send(Action::BackToGame);
    assert_eq!(page.situation(), "White wins by resignation");
    assert_eq!(page.send(Action::TakeBack).situation(), "Black to move");
    assert_eq!(page.moves(), "1. e4 (1. d4)");
}

#[test]
fn a_game_broken_off_has_no_result_and_the_computer_rests() {
    let mut page = Page::start("", computer(Side::White));
    assert_eq!(page.play("e4").send(Action::Stop).situation(), "Game ended without a result");
    assert_eq!((page.study.state.outcome(), page.study.state.turn()), (None, None));
    assert!(page.step(Direction::Undo).study.state.turn().is_some());
}

#[test]
fn repetition_needs_a_claim_unless_claims_are_automatic() {
    let mut page = Page::open("");
    assert!(page.play(SHUFFLE).situation().contains("can be claimed"));
    assert_eq!(page.send(Action::Draw).situation(), "Draw by threefold repetition");

    let mut page = Page::open("");
    page.study.automatic_claims = true;
    page.play(SHUFFLE);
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
    assert_eq!(page.send(Action::TogglePause).wait(999).situation(), "The clock is paused");
    assert_eq!(page.send(Action::TogglePause).wait(1).seconds_left(), [282, 293]);
}

#[test]
fn analysis_presses_no_clock_and_a_take_back_returns_the_time() {
    let mut page = Page::start("", timed(5, 0));
    page.play("e4").wait(10).play("e5").wait(20).send(Action::Step(1)).play("c5");
    assert_eq!(page.wait(5).seconds_left(), [275, 290]);
    assert_eq!(page.step(Direction::Undo).seconds_left(), [275, 290]);
    assert_eq!(page.send(Action::TakeBack).wait(1).seconds_left(), [300, 299]);
}

#[test]
fn a_move_after_the_flag_does_not_count_even_if_no_tick_came() {
    let mut page = Page::start("", timed(1, 0));
    page.play("e4").wait(61).play("e5");
    assert_eq!((page.study.step(), page.situation()), (1, "White wins on time".into()));
    assert_eq!(page.study.state.game.tag("Termination"), Some("Time forfeit"));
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
fn resigning_against_a_side_that_cannot_mate_is_a_draw() {
    for (fen, expected) in [
        ("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", "Draw: resigned, but no mate is possible"),
        ("4k3/8/8/8/8/8/8/Q3K3 b - - 0 1", "White wins by resignation"),
        ("4kn2/8/8/8/8/8/P7/4K3 w - - 0 1", "Black wins by resignation"),
    ] {
        let mut page = Page::start(fen, Choices::default());
        assert_eq!(page.send(Action::Resign).situation(), expected, "{fen}");
    }
}

#[test]
fn a_paused_clock_stays_paused_through_a_move_and_a_take_back() {
    let mut page = Page::start("", timed(5, 0));
    page.play("e4 e5").wait(10).send(Action::TogglePause);
    assert!(page.drag("g1", "f3").refusal().starts_with("The clock is paused"));
    assert!(page.play("Nf3").refusal().starts_with("The clock is paused"));
    assert_eq!((page.wait(50).seconds_left(), page.study.step()), ([290, 300], 2));
    assert_eq!(page.send(Action::TakeBack).wait(50).seconds_left(), [300, 300]);
}

#[test]
fn stepping_through_a_timed_game_shows_the_time_at_each_move() {
    let mut page = Page::start("", timed(5, 0));
    page.play("e4").wait(10).play("e5").wait(20).play("Nf3").wait(30);
    let faces = |page: &mut Page, step| {
        let state = &page.send(Action::Step(step)).study.state;
        Color::ALL.map(|color| state.clock_face(color).unwrap())
    };
    assert!(matches!(faces(&mut page, 1), [ClockFace::Live(_), ClockFace::Live(_)]));
    page.send(Action::Resign);
    assert_eq!(faces(&mut page, 2), [300_000, 290_000].map(ClockFace::Recorded));
    assert_eq!(faces(&mut page, 0), [300_000, 300_000].map(ClockFace::Recorded));
}

#[test]
fn taking_back_never_makes_a_variation_the_game() {
    let mut page = Page::start("", Choices::default());
    page.play("f3 e5 g4").send(Action::Step(2)).play("e4 Nf6").send(Action::TakeBack);
    assert_eq!((page.moves(), page.study.step()), ("1. f3 e5".into(), 2));
}

#[test]
fn an_imported_game_has_nothing_to_take_back() {
    let mut page = Page::open("1. e4 e5 2. Nf3 1-0");
    page.send(Action::Step(1)).send(Action::TakeBack);
    assert_eq!(page.refusal(), "There is no move to take back");
    assert_eq!((page.moves(), page.study.state.score()), ("1. e4 e5 2. Nf3".into(), "1-0".into()));
}

#[test]
fn a_side_line_against_the_computer_says_so_and_leads_back_or_becomes_the_game() {
    let mut page = Page::start("", computer(Side::White));
    page.play("e4").answer("e5").play("Nf3").answer("Nc6").send(Action::Step(0)).play("d4");
    assert_eq!(page.situation(), "A side line: the computer only answers in the game");
    assert_eq!(page.send(Action::BackToGame).situation(), "Your move");
    assert_eq!(page.study.step(), 4);
    page.send(Action::Step(0)).play("d4").send(Action::PlayOnFromHere).answer("d5");
    assert_eq!(page.moves(), "1. d4 (1. e4 e5 2. Nf3 Nc6) 1... d5");
}

#[test]
fn minutes_may_have_a_fraction_and_a_bad_time_is_explained() {
    let shown = Page::open("").study.state;
    let mut form = Form::new(timed(5, 0));
    for (text, seconds) in [("0.5", 30), (" 2,5", 150), ("1½", 90), ("0:45", 45), ("180", 10_800)]
    {
        form.choose(Choice::Minutes(text.into()));
        let clock = form.choices.game(shown.position(), "?", 0).clock.unwrap();
        assert_eq!((form.error(&shown), clock.banked(Color::White)), (None, seconds * 1000));
    }
    for text in ["", "0", "181", "NaN", "-1", "1:75", "five"] {
        form.choose(Choice::Minutes(text.into()));
        assert_eq!(form.error(&shown), Some(FormError::Minutes), "{text}");
    }
}

#[test]
fn no_game_starts_from_a_finished_position() {
    let mated = Page::open("1. f3 e5 2. g4 Qh4#").study.state;
    let mut form = Form::new(Choices { start: Start::Current, ..Choices::default() });
    assert_eq!((form.choices.start, form.error(&mated)), (Start::Standard, None));
    form.choose(Choice::Start(Start::Current));
    assert_eq!(form.error(&mated), Some(FormError::FinishedPosition));
}

#[test]
fn the_date_tag_knows_leap_years() {
    let tag = |moment| new_game::date_tag(crate::zone::Zone::UTC.local(moment).date());
    let tags = [0, 951_868_799, 951_868_800, 1_798_761_599].map(tag);
    assert_eq!(tags, ["1970.01.01", "2000.02.29", "2000.03.01", "2026.12.31"]);
}

#[test]
fn a_rematch_changes_colours_unless_the_position_was_set_up() {
    for (start, plays_white) in [("", true), ("4k3/8/8/8/8/8/8/Q3K3 w", false)] {
        let last = Page::start(start, computer(Side::White)).study.state;
        let again = new_game::rematch(&last, "?", 1);
        assert_eq!(again.opponent.unwrap().plays_white, plays_white);
        assert_eq!(again.position(), last.position());
    }
}

#[test]
fn a_reply_never_lands_on_a_position_that_has_changed() {
    let mut page = Page::start("", computer(Side::White));
    let stale = page.play("e4").reply("e5");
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
    assert!(!page.answer("e4").study.state.can_take_back());
    page.send(Action::Step(1)).play("e5").answer("Nf3");
    page.send(Action::Step(1)).play("c5").send(Action::BackToGame).send(Action::TakeBack);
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
    let line = Page::open("1. e4 e5").study.state.game;
    page.send(Action::Play(line.main_line().flat_map(|node| line.move_at(node)).collect()));
    assert_eq!(page.moves(), "1. e4");
    assert_eq!(page.play("e5").refusal(), "It is the computer’s move");
}

#[test]
fn chess960_and_a_random_side_vary_with_the_seed() {
    let choices = Choices { start: Start::Chess960, ..computer(Side::Random) };
    let games: Vec<_> = (0..12).map(|seed| choices.game(Default::default(), "?", seed)).collect();
    assert!(games.iter().all(|state| state.position().variant() == Variant::Chess960));
    assert!(games.iter().any(|state| state.position() != games[0].position()));
    assert!(games.iter().any(|state| state.opponent != games[0].opponent));
}
