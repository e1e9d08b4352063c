use super::*;
use crate::app::cube::input::{Input, Source, TimedTurn};
use crate::app::incoming::{Contents, Incoming, Matter};
use crate::app::model::JobEvent;
use crate::app::model::harness::Harness;
use crate::app::saved::{Event, Host, RowChange, Shelf, Topic, Write};
use crate::app::undo::Direction;
use crate::cube::notation::{self, Notation};
use crate::cube::timing::{Measure, Score};
use crate::cube::{Move, Size};
use crate::jobs::cube::solve::Reply;

type Page = Harness<Play>;

fn answer(page: &mut Page, moves: &str) {
    page.reply("solver", &Reply::Sequence(moves.into()));
}

fn scrambled(scramble: &str) -> Page {
    let mut page = Harness::open("#/cube/play");
    answer(&mut page, scramble);
    page
}

fn shuffle(page: &mut Page, scramble: &str) {
    page.send(Action::Shuffle);
    answer(page, scramble);
}

fn enter(page: &mut Page, line: &str) {
    page.send(Action::Enter(line.into()));
}

fn type_keys(page: &mut Page, letters: &str) {
    for letter in letters.chars() {
        let code = format!("Key{}", letter.to_ascii_uppercase());
        page.send(Action::Key { code, text: letter.into(), at: 0.0 });
    }
}

fn written(moves: &[Move]) -> String {
    notation::write(moves, Notation::Standard)
}

fn played(page: &Page) -> String {
    written(page.model.game.attempt.moves())
}

/// Newest first.
fn scores(page: &Page) -> Vec<String> {
    let records = page.model.history().unwrap().newest_first();
    records.map(|(_, record)| wording::score(record.score())).collect()
}

fn best(page: &Page) -> Option<u32> {
    page.model.history().unwrap().statistics().best(Measure::Single).map(|best| best.millis)
}

/// What the browser does when another tab has written.
fn notice_other_tab(page: &mut Page) {
    page.store.host.report(Event::Changed(Topic::Rows(Record::table(Size::THREE))));
    page.send(Action::Show(None));
}

#[test]
fn solving_stops_the_clock_drops_the_queue_and_leaves_nothing_in_progress() {
    let mut page = scrambled("R U");
    assert!(page.titles(Shelf::Recent).is_empty());
    enter(&mut page, "time 3 y");
    page.wait(500);
    enter(&mut page, "u'f'rrr");
    assert_eq!(page.titles(Shelf::Recent), ["3×3 · 1 move into R U …"]);
    page.wait(60_000);
    let verdict = "Congratulations! Solved in 2 moves and 3.00 s.";
    assert_eq!(page.announcements.last().unwrap(), verdict);
    assert!(page.model.game.queue.is_empty() && !page.model.game.takes_moves());
    assert!(page.titles(Shelf::Recent).is_empty());

    let page = page.reload();
    assert_eq!(scores(&page), ["3.00"]);
    assert_eq!(page.model.game.waiting, Some(Waiting::Scramble(Size::THREE)));
}

#[test]
fn moves_before_q_are_played_first_and_in_order() {
    let mut page = scrambled("F2");
    enter(&mut page, "ru");
    enter(&mut page, "dq");
    assert_eq!(played(&page), "R");
    page.wait(300);
    assert_eq!(
        (&*played(&page), page.model.game.attempt.ending()),
        ("R U D", Some(Ending::GaveUp))
    );
    assert_eq!(scores(&page), ["DNF"]);
}

#[test]
fn moves_typed_during_a_shuffle_wait_for_it() {
    let mut page = scrambled("F2");
    enter(&mut page, "time 0 r shuffle u d");
    page.wait(0);
    answer(&mut page, "B");
    page.wait(0);
    assert_eq!(played(&page), "U D");
    page.press("Back to the last one");
    assert_eq!(played(&page), "R");
}

#[test]
fn the_buttons_do_not_wait_behind_slow_typed_moves() {
    let mut page = scrambled("F2");
    enter(&mut page, "time 60 r u d");
    page.send(Action::End);
    assert_eq!((&*played(&page), page.model.game.attempt.ending()), ("R", Some(Ending::GaveUp)));
    assert_eq!(page.notices, ["Left out 2 typed moves still waiting."]);

    shuffle(&mut page, "B");
    enter(&mut page, "r u");
    shuffle(&mut page, "L");
    page.wait(120_000);
    assert_eq!((&*written(page.model.game.attempt.scramble()), &*played(&page)), ("L", ""));
}

#[test]
fn two_shuffles_record_one_dnf_and_going_back_withdraws_it() {
    let mut page = scrambled("R U");
    enter(&mut page, "u'");
    shuffle(&mut page, "B");
    shuffle(&mut page, "L");
    assert_eq!(scores(&page), ["DNF"]);
    page.press("Back to the last one");
    let mut page = page.reload();
    assert_eq!((&*played(&page), scores(&page).len()), ("U'", 0));
    page.wait(2000);
    enter(&mut page, "r'");
    assert_eq!(scores(&page.reload()), ["2.00"]);
}

#[test]
fn undoing_every_move_does_not_escape_a_dnf() {
    let mut page = scrambled("R U");
    enter(&mut page, "f");
    page.send(Action::Retrace(Direction::Undo));
    shuffle(&mut page, "B");
    assert_eq!(scores(&page), ["DNF"]);
}

#[test]
fn another_size_is_a_dnf_and_the_attempt_can_be_finished_from_the_library() {
    let mut page = scrambled("R U");
    enter(&mut page, "u'");
    let entry = page.history_entry();
    page.send(Action::Resize(Size::ALL[0]));
    answer(&mut page, "F");
    assert_eq!((scores(&page).len(), page.titles(Shelf::Recent).len()), (0, 1));
    let mut page: Page = page.go_back(entry);
    assert_eq!(scores(&page), ["DNF"]);
    enter(&mut page, "r'");
    assert_eq!(scores(&page), ["0.00"]);
}

#[test]
fn an_untouched_scramble_survives_a_reload_and_is_no_dnf() {
    let mut page = scrambled("R U").reload();
    assert_eq!(written(page.model.game.attempt.scramble()), "R U");
    shuffle(&mut page, "B");
    page.send(Action::End);
    assert_eq!((scores(&page).len(), page.notices.len()), (0, 0));
}

#[test]
fn two_tabs_record_one_attempt_once() {
    let mut first = scrambled("R U");
    enter(&mut first, "u'");
    let [mut second, mut third] = [(); 2].map(|()| Page::open_in(&first.profile(), "#/cube/play"));
    first.wait(1000);
    enter(&mut first, "r'");
    // The second has not heard of it yet, and the third has.
    enter(&mut second, "r'");
    notice_other_tab(&mut third);
    assert_eq!(third.notices, ["This attempt has ended in another tab."]);
    shuffle(&mut third, "B");
    assert_eq!(scores(&first.reload()), ["1.00"]);
    assert!(third.titles(Shelf::Recent).is_empty());
}

#[test]
fn a_hint_marks_the_attempt_and_is_kept_while_followed() {
    let mut page = scrambled("R U2");
    page.send(Action::AskHint);
    answer(&mut page, "U2 R'");
    assert!(page.model.game.attempt.helped);
    enter(&mut page, "u");
    page.send(Action::AskHint);
    assert_eq!(page.announcements.last().unwrap(), "Hint: U");
    enter(&mut page, "f");
    page.send(Action::AskHint);
    assert_eq!((page.model.game.hint(), page.model.game.waiting), (None, Some(Waiting::Solution)));
}

#[test]
fn hints_can_follow_the_beginners_method_to_the_end() {
    use crate::cube::method::{Aim, Method};
    let mut page = scrambled("R U F' D2 L B' U2 R' F D");
    page.send(Action::HintBy(Some(Method::Beginner)));
    let (mut page, mut aims) = (page.reload(), Vec::new());
    while page.model.game.is_open() && aims.len() < 300 {
        page.send(Action::AskHint);
        page.finish_jobs();
        aims.push(page.model.game.hinted_step().unwrap().aim);
        let turn = page.model.game.hint().unwrap();
        page.input(Input::Turn(TimedTurn::new(turn, Source::Screen, 0.0)));
        page.wait(1000);
    }
    assert!(page.model.game.attempt.cube().is_solved() && page.model.game.attempt.helped);
    assert!(aims.contains(&Aim::Petal) && aims.iter().any(|aim| matches!(aim, Aim::Edge(_))));
}

#[test]
fn any_hint_can_be_typed_as_it_is_shown() {
    for size in Size::ALL {
        let blocks = (1..=size.layers()).flat_map(|last| (1..=last).map(move |first| first..=last));
        for (layers, face) in blocks.flat_map(|b| crate::cube::Face::ALL.map(|f| (b.clone(), f))) {
            let turn = Move::new(size, face, layers, -1).unwrap();
            let line = command::parse(&turn.to_string(), size, true).unwrap();
            assert_eq!(line.steps, [game::Step::Turn(turn)]);
        }
    }
}

#[test]
fn a_solve_after_looking_at_the_solver_is_no_best() {
    let mut page = scrambled("R");
    page.send(Action::OpenSolver);
    assert!(page.followed.take().unwrap().get("facelets").is_some());
    let mut page = page.reload();
    enter(&mut page, "r'");
    assert_eq!((scores(&page).len(), best(&page)), (1, None));
}

#[test]
fn help_typed_on_arrival_goes_to_the_command_line() {
    let mut early: Page = Harness::open("#/cube/play");
    type_keys(&mut early, "he");
    answer(&mut early, "R U");
    early.wait(100);
    type_keys(&mut early, "lp");
    let mut late = scrambled("R U");
    type_keys(&mut late, "Help");
    for mut page in [early, late] {
        page.wait(1000);
        assert!(!page.model.game.attempt.is_touched() && page.titles(Shelf::Recent).is_empty());
        assert_eq!(page.model.line.text, "help");
        enter(&mut page, "help me");
        assert_eq!((page.model.dialog, &*played(&page)), (Some(Dialog::Help), ""));
    }
}

#[test]
fn a_command_typed_after_the_end_goes_to_the_command_line() {
    let mut page = scrambled("R");
    type_keys(&mut page, "kshuffle");
    assert_eq!((&*played(&page), &*page.model.line.text), ("R'", "shuffle"));
}

#[test]
fn the_same_keys_within_a_solve_are_moves() {
    let mut page = scrambled("R U");
    type_keys(&mut page, "ihelp");
    assert_eq!(played(&page), "R F L' D' z");
    let mut page = page.reload();
    type_keys(&mut page, "help");
    assert_eq!(played(&page), "R F L' D' z");
}

#[test]
fn undo_and_redo_retrace_the_moves() {
    let mut page = scrambled("F2");
    enter(&mut page, "r");
    let turned = page.model.game.attempt.cube().clone();
    page.send(Action::Retrace(Direction::Undo));
    assert_eq!(page.model.game.attempt.cube(), scrambled("F2").model.game.attempt.cube());
    page.send(Action::Retrace(Direction::Redo));
    assert_eq!(page.reload().model.game.attempt.cube(), &turned);
}

#[test]
fn a_dead_worker_leaves_the_attempt_running() {
    let mut page = scrambled("F2");
    enter(&mut page, "r");
    page.send(Action::Shuffle);
    page.end_job("solver", JobEvent::Failed);
    assert!(page.model.game.is_open() && scores(&page).is_empty());
    shuffle(&mut page, "B");
    assert_eq!(scores(&page), ["DNF"]);
}

#[test]
fn a_deleted_attempt_leaves_the_figures_and_comes_back_from_the_bin() {
    let mut page = scrambled("R U");
    for seconds in [3, 1, 9, 4, 5, 6] {
        enter(&mut page, &format!("time {seconds} u'r'"));
        page.wait(10_000);
        shuffle(&mut page, "R U");
    }
    let average = |page: &Page| page.model.history().unwrap().statistics().current(Measure::Ao5);
    assert_eq!((best(&page), average(&page)), (Some(1000), Some(Score::Time(5000))));
    let (id, _) = *page.model.history().unwrap().newest_first().nth(4).unwrap();
    page.send(Action::Delete(id));
    page.send(Action::Delete(id));
    assert_eq!(
        (best(&page), page.titles(Shelf::Bin)),
        (Some(3000), vec!["3×3 attempt, 1.00".into()])
    );
    page.restore_bin();
    assert_eq!(scores(&page), ["6.00", "5.00", "4.00", "9.00", "1.00", "3.00"]);
}

#[test]
fn a_long_history_is_read_whole_and_added_to() {
    let mut page = scrambled("R");
    enter(&mut page, "r'");
    let template = (*page.model.history().unwrap().newest_first().next().unwrap().1).clone();
    let row = |id: u64| {
        let mut record = Record { ended: id, ..template.clone() };
        record.attempt.solve.millis = (10_000 + id * 7919 % 5000) as u32;
        (id, record)
    };
    for (id, record) in (1..=5000).map(row) {
        page.store.write(Write::PutRow(RowChange::new(
            Record::table(Size::THREE),
            id,
            None,
            &record,
        )));
    }
    let mut page = page.reload();
    answer(&mut page, "R U");
    enter(&mut page, "u'r'");
    page.wait(100);
    assert_eq!((scores(&page).len(), &*scores(&page)[0]), (5002, "0.10"));
}

#[test]
fn the_attempts_of_format_1_open_whole() {
    let page: Page = Harness::open_in_version_1("#/cube/play");
    assert_eq!((&*played(&page), scores(&page)), ("F R' U2", vec!["0.97".into()]));
    assert_eq!(page.model.delay.to_string(), "0.05");
}

#[test]
fn a_paste_waits_in_the_command_line_with_its_error() {
    let mut page = scrambled("F D");
    let paste = |page: &mut Page, text: &str| {
        page.take_in(Incoming { matter: Matter::Unknown, contents: Contents::Text(text.into()) });
    };
    paste(&mut page, "r k");
    assert!(page.model.line_error.as_ref().unwrap().starts_with("Column 3"));
    paste(&mut page, "time 0 r // first\nu\n");
    assert_eq!(page.model.line.text, "time 0 r /* first */ u");
    assert_eq!((played(&page).as_str(), &page.model.line_error), ("", &None));
}

#[test]
fn the_commands_are_english_in_every_language() {
    crate::app::words::use_language("it");
    let mut page = scrambled("F D");
    enter(&mut page, "q");
    let verdict = wording::verdict(&page.model.game.attempt).unwrap();
    crate::app::words::use_language("en");
    assert_eq!(verdict, "Tentativo terminato dopo 0 mosse e 0.00 s.");
}

fn timed(turn: &str, source: Source, clock_ms: f64) -> TimedTurn {
    TimedTurn::new(notation::parse(turn, Size::THREE).unwrap().moves()[0], source, clock_ms)
}

/// Waits, and then makes a turn that has this time by its own clock.
fn turn_after(page: &mut Page, wait: u64, turn: &str, source: Source, clock_ms: f64) {
    page.wait(wait);
    page.input(Input::Turn(timed(turn, source, clock_ms)));
}

fn newest(page: &Page) -> Record {
    (*page.model.history().unwrap().newest_first().next().unwrap().1).clone()
}

fn recorded(page: &Page) -> String {
    newest(page).attempt.solve.recording().unwrap().text()
}

#[test]
fn a_move_has_the_time_of_its_event_however_late_the_page_is() {
    let mut page = scrambled("R U F");
    turn_after(&mut page, 0, "y", Source::Screen, 100.0);
    turn_after(&mut page, 4000, "y'", Source::Screen, 4100.0);
    turn_after(&mut page, 900, "F'", Source::Screen, 5000.0);
    page.wait(700);
    page.send(Action::Key { code: "KeyF".into(), text: "f".into(), at: 5120.4 });
    turn_after(&mut page, 0, "R'", Source::Screen, 5250.0);
    assert_eq!(recorded(&page), "y@0 y'@0 F'@0 U'@120 R'@250");
    assert_eq!(scores(&page), ["0.25"]);
    assert!(newest(&page).attempt.replay_route().get("times").is_some());
}

#[test]
fn times_outlast_a_reload_and_an_undone_move_leaves_a_pause() {
    let mut page = scrambled("R U F D");
    enter(&mut page, "time 0.2 d' b");
    page.wait(1000);
    page.send(Action::Retrace(Direction::Undo));
    enter(&mut page, "f'");
    page.send(Action::Retrace(Direction::Undo));
    page.wait(500);
    page.send(Action::Retrace(Direction::Redo));
    let mut page = page.reload();
    // Three weeks, which is a time of ten digits.
    turn_after(&mut page, 1_814_400_000, "U'", Source::Screen, 7.0);
    let mut page = page.reload();
    turn_after(&mut page, 100, "R'", Source::Screen, 3.0);
    assert_eq!(recorded(&page), "D'@0 F'@1500 U'@1814401500 R'@1814401600");
}

#[test]
fn a_clock_that_stood_still_or_began_again_does_not_shorten_a_solve() {
    let mut page = scrambled("R U F");
    turn_after(&mut page, 0, "F'", Source::SmartCube, 90_000.0);
    turn_after(&mut page, 60_000, "U'", Source::SmartCube, 10.0);
    page.wait(400);
    page.input(Input::Turn(TimedTurn {
        is_time_known: false,
        ..timed("R'", Source::SmartCube, 10.0)
    }));
    assert_eq!(recorded(&page), "F'@0 U'@60000 R'@60400");
}

#[test]
fn a_smart_cube_turns_the_face_of_its_colour_and_only_on_an_open_3x3() {
    let mut page = scrambled("R U");
    enter(&mut page, "x");
    turn_after(&mut page, 0, "U'", Source::SmartCube, 1000.0);
    turn_after(&mut page, 130, "R'", Source::SmartCube, 1100.0);
    assert_eq!((&*recorded(&page), scores(&page)), ("x@0 B'@0 R'@100", vec!["0.10".into()]));

    for size in [Size::THREE, Size::ALL[2]] {
        page.send(Action::Resize(size));
        turn_after(&mut page, 0, "U", Source::SmartCube, 2000.0);
        answer(&mut page, "F");
        page.wait(1000);
        assert!(!page.model.game.attempt.is_touched());
    }
    turn_after(&mut page, 0, "U", Source::SmartCube, 3000.0);
    assert!(!page.model.game.attempt.is_touched());
}

#[test]
fn an_attempt_from_before_moves_had_times_goes_on_without_them() {
    let mut page: Page = Harness::open_in_version_1("#/cube/play");
    let finished = newest(&page).attempt;
    let route = finished.replay_route();
    assert_eq!((finished.turns(), route.get("times")), (20, None));
    assert_eq!(route.get("moves"), Some(&*finished.untimed_moves));
    enter(&mut page, "d");
    let mut page = page.reload();
    page.send(Action::End);
    let ended = newest(&page).attempt;
    assert_eq!((&*ended.untimed_moves, ended.solve.record), ("F R' U2 D", None));
}

#[test]
fn a_document_of_version_2_keeps_its_id() {
    use crate::app::saved::Content;
    let json = r#"{"id":9,"attempt":{"size":2,"scramble":"R","moves":"U","turns":1,
        "started":5000,"ending":null,"milliseconds":0,"helped":true}}"#;
    let document = saved::AttemptDocument::migrate(2, json).unwrap();
    let attempt = attempt::Attempt::from_saved(document.id, &document.attempt).unwrap();
    assert_eq!((attempt.id, attempt.running_since(), attempt.helped), (9, Some(5000), true));
    assert_eq!(written(attempt.moves()), "U");
}

#[test]
fn the_timer_is_given_the_attempts_that_count_with_their_moves() {
    use crate::cube::timing::import;
    let mut page = scrambled("L");
    page.send(Action::OpenSolver);
    enter(&mut page, "l'");
    assert!(!page.model.history().unwrap().has_timed_solve());
    shuffle(&mut page, "D");
    enter(&mut page, "f");
    shuffle(&mut page, "L D");
    enter(&mut page, "d'l'");
    page.wait(100);
    let history = page.model.history().unwrap();
    assert!(history.has_timed_solve() && scores(&page).len() == 3);
    let file = history.to_file(Size::THREE).contents;
    let text = crate::text::decode(file.downcast_ref::<Vec<u8>>().unwrap());
    let read = import::read(&text, crate::zone::Zone::UTC, &<_>::default(), &mut |_| {}).unwrap();
    assert_eq!(read.sessions[0].solves, [newest(&page).attempt.solve]);
}
