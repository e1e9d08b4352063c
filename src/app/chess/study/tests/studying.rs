use rand::RngExt;

use super::*;
use crate::chess::game::{Brush, Nag, NodeId, Shape};
use crate::chess::{Color, Role};

#[test]
fn a_different_move_makes_a_variation_that_can_be_promoted_and_deleted() {
    let mut page = Page::open("1. e4 e5 2. Nf3");
    page.send(Action::Step(1)).play("c5 c3");
    assert_eq!(page.moves(), "1. e4 e5 (1... c5 2. c3) 2. Nf3");
    assert_eq!(page.edit(Edit::Promote).moves(), "1. e4 c5 (1... e5 2. Nf3) 2. c3");
    page.send(Action::Step(2)).edit(Edit::Delete);
    assert_eq!((page.moves(), page.study.step()), ("1. e4 e5 2. Nf3".into(), 1));
    assert_eq!(
        page.step(Direction::Undo).step(Direction::Undo).moves(),
        "1. e4 e5 (1... c5 2. c3) 2. Nf3"
    );
    assert_eq!(page.step(Direction::Redo).moves(), "1. e4 c5 (1... e5 2. Nf3) 2. c3");
}

#[test]
fn the_timeline_stays_on_a_variation_until_it_is_left() {
    let mut page = Page::open("1. e4 e5 (1... c5 2. c3 d5) (1... e6) 2. Nf3");
    page.send(Action::Step(2)).send(Action::NextAlternative).send(Action::Step(0));
    assert_eq!(page.send(Action::Step(99)).study.state.spoken_move(), "Black pawn d7 to d5");
    assert!(page.study.is_in_variation());
    assert_eq!(page.send(Action::BackToGame).study.state.spoken_move(), "Black pawn e7 to e5");
    page.send(Action::PreviousAlternative);
    assert_eq!(page.study.state.spoken_move(), "Black pawn e7 to e6");
}

#[test]
fn replaying_a_move_that_is_there_changes_nothing() {
    let mut page = Page::open("1. e4 e5");
    page.send(Action::Step(0)).play("e4");
    assert_eq!(page.study.step(), 1);
    assert!(page.past.is_empty());
}

#[test]
fn a_result_goes_with_the_last_move_of_the_main_line() {
    let mut page = Page::open("[Termination \"Normal\"] 1. e4 e5 (1... c5) (1... e6) 1-0");
    page.send(Action::PreviousAlternative).edit(Edit::Promote);
    assert_eq!(page.study.state.score(), "1-0");
    assert_eq!(page.edit(Edit::MakeMainLine).situation(), "White to move");
    assert_eq!(page.study.message, Some(Message::Undoable(Loss::Result)));
    assert_eq!(page.study.state.game.tag("Termination"), None);
    assert_eq!(page.step(Direction::Undo).study.state.score(), "1-0");
    let mut page = Page::open("1. f3 e5 2. g4 Qh4# 0-1");
    assert_eq!(page.edit(Edit::Delete).study.state.outcome(), None);
}

#[test]
fn playing_on_after_a_finished_game_leaves_its_record_alone() {
    let mut page = Page::open("1. f3 e5 1-0");
    assert_eq!(page.play("g4 Qh4").situation(), "Black wins by checkmate");
    assert_eq!(page.send(Action::BackToGame).situation(), "White wins");
    assert_eq!(page.play("e4").moves(), "1. f3 e5 (1... e5 2. g4 (2. e4) 2... Qh4#)");
}

#[test]
fn recorded_clocks_follow_the_move_on_show() {
    let mut page = Page::open("1. e4 {[%clk 0:01:00]} e5 {[%clk 0:00:58]} 2. Nf3 {[%clk 0:00:50]}");
    let mut times = |step| {
        let state = &page.send(Action::Step(step)).study.state;
        Color::ALL.map(|color| state.clock_face(color))
    };
    assert_eq!(times(3), [50_000, 58_000].map(ClockFace::Recorded).map(Some));
    assert_eq!(times(1), [Some(ClockFace::Recorded(60_000)), None]);
}

#[test]
fn the_example_is_a_whole_game() {
    let mut page = Page::open("");
    page.study = Study::new(new_game::example());
    assert_eq!(page.study.step(), 0);
    assert_eq!(page.send(Action::Step(33)).situation(), "White wins by checkmate");
}

#[test]
fn comments_glyphs_and_tags_are_edited_and_restored() {
    let mut page = Page::open("1. e4 {One} {Two}");
    page.edit(Edit::Comment(1, "Too".into()));
    page.edit(Edit::Tag("White".into(), "Tal".into())).edit(Edit::Glyph(Nag::GOOD));
    assert_eq!(page.study.state.game.annotations(page.study.state.cursor).nags, [Nag::GOOD]);
    assert_eq!(page.step(Direction::Undo).study.state.game.tag("White"), Some("Tal"));
    assert_eq!(page.step(Direction::Undo).moves(), "1. e4 {One} {Too}");
    assert_eq!(page.step(Direction::Undo).moves(), "1. e4 {One} {Two}");
    assert_eq!(page.edit(Edit::Comment(0, String::new())).moves(), "1. e4 {Two}");
}

#[test]
fn drawing_an_arrow_twice_removes_it() {
    let arrow = Gesture::Draw(Shape { brush: Brush::Red, from: Square::G1, to: Square::F3 });
    let mut page = Page::open("1. e4");
    assert_eq!(page.send(Action::Gesture(arrow)).moves(), "1. e4 {[%cal Rg1f3]}");
    assert_eq!(page.send(Action::Gesture(arrow)).moves(), "1. e4");
}

#[test]
fn titles_tell_games_apart() {
    for (text, title) in [
        ("1. c4 {English} e5", "White – Black, 1 move: 1.c4 e5"),
        ("1. e4 e5 2. Bc4 Nc6 3. Qh5", "White – Black, 3 moves: 1.e4 e5 2.Bc4 Nc6 … 3.Qh5"),
        ("[White \"Tal\"] [Event \"Riga\"] 1. d4", "Tal – Black, 1 move: Riga, 1.d4"),
        ("4k3/r7/8/8/8/8/P7/R3K3 w", "White – Black, 0 moves: KRP v KR"),
    ] {
        assert_eq!(Page::open(text).study.state.title(), title);
    }
}

#[test]
fn any_run_of_actions_keeps_the_cursor_on_the_line_and_can_be_undone() {
    for seed in 0..30 {
        let mut random = crate::random::seeded(seed);
        let choices = Choices { computer: seed % 2 == 0, ..timed(1, 1) };
        let mut page = Page::start("r3k3/6P1/8/8/8/8/1p6/4K2R w Kq - 0 1", choices);
        for _ in 0..300 {
            let state = &page.study.state;
            let node = state.turn().map_or(state.cursor, |turn| turn.node);
            let position = state.game.position(node);
            let moves = position.legal_moves();
            let mv = moves.get(random.random_range(0..moves.len().max(1))).copied();
            let anywhere = Square::from_index(random.random_range(0..64)).unwrap();
            let action = match (random.random_range(0..28), mv) {
                (0..8, Some(mv)) => Action::Gesture(Gesture::Drop(mv.from(), Some(mv.to()))),
                (8..13, Some(mv)) => Action::ComputerMove(ComputerMove { node, position, mv }),
                (13, _) => Action::Gesture(Gesture::Promote(Role::Rook)),
                (14, _) => Action::Gesture(Gesture::Tap(anywhere)),
                (15 | 16, _) => Action::Step(random.random_range(0..12)),
                (17, _) => Action::TakeBack,
                (18, _) => Action::Edit(Edit::Delete),
                (19, _) => Action::Edit(Edit::Promote),
                (20, _) => Action::Edit(Edit::MakeMainLine),
                (21, _) => Action::NextAlternative,
                (22, _) => Action::Resign,
                (24, _) => Action::TogglePause,
                (25, _) => Action::BackToGame,
                (number, _) => {
                    page.step(if number == 23 { Direction::Redo } else { Direction::Undo });
                    Action::Tick
                }
            };
            page.wait(random.random_range(0..4)).send(action);
            let Study { state, line, .. } = &page.study;
            assert!(line.iter().all(|&node| state.game.contains(node)));
            assert!(state.cursor == NodeId::ROOT || line[page.study.step() - 1] == state.cursor);
            let is_running = state.clock.is_some_and(|clock| clock.running().is_some());
            assert!(!is_running || state.outcome().is_none());
        }
        while !page.past.is_empty() {
            page.step(Direction::Undo);
        }
        assert_eq!(page.moves(), "");
    }
}
