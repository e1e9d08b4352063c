use super::*;
use crate::app::incoming::Matter;

const TYPO: &str = "[White \"Ana\"] [Result \"1-0\"] 1. e4 e5 2. Ke3 Nc6 1-0";

#[test]
fn a_game_cut_short_has_no_result_and_can_be_mended_after_a_reload() {
    for action in [
        Action::Importer(importer::Action::Paste(TYPO.into())),
        Action::Importer(importer::Action::OpenFiles(vec![upload("a.pgn", TYPO)])),
    ] {
        let mut coach = Coach::new();
        coach.send(action);
        assert_eq!((coach.moves(), coach.game().outcome()), ("1. e4 e5".into(), None));

        let mut coach = coach.reload();
        let field = &coach.0.model.importer.field;
        assert_eq!(&field.text[field.report.fault.clone().unwrap()], "Ke3");
        assert_eq!(coach.0.model.tab(), Some(Tab::Import));
        coach.send(Action::Importer(importer::Action::Type(TYPO.replace("Ke3", "Nf3"))));
        assert_eq!(coach.0.model.importer.field.report.error, None);
        coach.send(Action::Importer(importer::Action::Load));
        assert_eq!((coach.ply(), coach.game().tag("Result")), (4, Some("1-0")));
        assert_eq!(coach.0.model.tab(), None);
    }
}

#[test]
fn a_broken_tag_costs_neither_the_result_nor_its_text() {
    let mut coach = Coach::new();
    coach.send(Action::Importer(importer::Action::Paste(
        "[Result \"1-0\"]\n[Event]\n\n1. e4 1-0".into(),
    )));
    assert_eq!(coach.game().tag("Result"), Some("1-0"));
    assert_eq!(coach.moves(), "{Could not be read: [Event]} 1. e4");
}

#[test]
fn a_game_of_a_collection_is_mended_even_after_it_was_annotated() {
    let mut coach = Coach::with_file(&format!("{CLUB}{TYPO}"));
    coach.send(Action::List(list::Action::SetView(View {
        query: "faulty".into(),
        ..View::default()
    })));
    assert_eq!(coach.listed(), ["Ana"]);
    coach.open_game(3);
    assert!(
        coach.0.model.desk.report().unwrap().error.as_ref().unwrap().starts_with("Line 4, column")
    );
    coach.comment("Mine");
    let mut coach = coach.reload();
    coach.send(Action::Dialog(dialog::Action::Mend));
    let Some(Dialog::Mend { text, .. }) = coach.0.model.dialog.clone() else { panic!("no dialog") };
    coach.send(Action::Dialog(dialog::Action::Type(format!("{CLUB}{text}"))));
    coach.send(Action::Dialog(dialog::Action::Confirm));
    coach.send(Action::Dialog(dialog::Action::Type(text.replace("Ke3", "Nf3"))));
    coach.send(Action::Dialog(dialog::Action::Confirm));
    assert_eq!(
        (coach.0.model.desk.report().unwrap(), coach.game().tag("Result")),
        (&Report::default(), Some("1-0"))
    );
    assert_eq!(coach.exported()[3], "{Mine} 1. e4 e5 2. Nf3 Nc6");
    assert_eq!(coach.listed(), [""; 0]);

    coach.step(Direction::Undo);
    assert_eq!((coach.listed(), coach.moves()), (vec!["Ana".into()], "{Mine} 1. e4 e5".into()));
    coach.step(Direction::Redo);
    assert_eq!(coach.game().move_count(), 4);
}

#[test]
fn an_unreadable_game_takes_its_turn_on_the_board_and_is_not_written_over() {
    let variant = "[Variant \"Crazyhouse\"] 1. e4 d5 2. exd5 Qxd5 3. P@e4 *";
    let mut coach = Coach::with_file(&format!("{variant}\n{CLUB}"));
    assert_eq!(coach.key_on_board(), Some(0));
    coach.play("d4");
    coach.send(Action::List(list::Action::ExportAll));
    assert!(coach.0.downloads[0].1.starts_with(variant));
    assert_eq!(coach.0.titles(Shelf::Recent).len(), 1);
}

#[test]
fn what_holds_no_game_is_refused_by_its_cause_and_the_board_stays() {
    let huge = Upload { bytes: 100_000_001, ..upload("huge.pgn", "") };
    for (file, cause) in [
        (upload("games.zip", "PK\u{3}\u{4}\0\0e4"), "not text"),
        (upload("empty.pgn", " \n"), "no game"),
        (huge, "over the limit of 100 MB"),
    ] {
        let mut coach = Coach::new();
        coach.play("e4");
        coach.send(Action::Importer(importer::Action::OpenFiles(vec![file])));
        assert!(
            coach.0.model.importer.field.report.error.as_ref().unwrap().contains(cause),
            "{cause}"
        );
        assert_eq!(coach.moves(), "1. e4");
    }
}

#[test]
fn a_large_file_shows_progress_and_can_be_stopped() {
    let text = format!("{{{}}} e4 *\n", "long ".repeat(2000)).repeat(150);
    let open = || Action::Importer(importer::Action::OpenFiles(vec![upload("big.pgn", &text)]));
    let mut coach = Coach::new();
    coach.0.send(open());
    coach.0.advance("files");
    assert_eq!(coach.0.model.importer.work(), Some(Work { label: "Reading", percent: 16 }));
    while coach.0.model.importer.work().unwrap().label == "Reading" {
        coach.0.advance("files");
    }
    assert_eq!(coach.0.model.importer.work(), Some(Work { label: "Finding games", percent: 63 }));
    coach.0.send(Action::Importer(importer::Action::Stop));
    assert_eq!((coach.0.model.importer.work(), coach.0.running()), (None, vec![]));
    assert!(!coach.0.model.has_collection());

    coach.0.send(open());
    assert_eq!(coach.settled().reload().exported().len(), 150);
}

#[test]
fn pasted_games_are_listed_once_they_are_changed() {
    let mut coach = Coach::new();
    coach.send(Action::Importer(importer::Action::Paste(CLUB.into())));
    let mut coach = coach.reload();
    assert_eq!((coach.0.game_count(), coach.0.titles(Shelf::Saved).len()), (3, 0));
    coach.edit(Edit::Rename("Tuesday".into()));
    assert_eq!(coach.0.titles(Shelf::Saved), ["Tuesday"]);
}

#[test]
fn a_different_file_of_the_same_name_gets_another_name_and_offers_the_earlier_one() {
    let mut coach = Coach::with_file(CLUB);
    coach.comment("Mine");
    ["c4 *", "f4 *"].iter().for_each(|more| coach.open_file("club.pgn", &format!("{CLUB}{more}")));
    assert_eq!(coach.0.titles(Shelf::Saved), ["club (3).pgn", "club (2).pgn", "club.pgn"]);
    coach.0.press("Open that one");
    assert!(coach.moves().starts_with("{Mine}"));
}

#[test]
fn a_file_is_the_same_collection_in_any_browser_and_a_paste_is_not() {
    let identity = |coach: &Coach| (coach.id(), coach.0.collection().number);
    let (first, mut second) = (Coach::with_file(CLUB), Coach::new());
    second.0.wait(5000);
    second.send(Action::Importer(importer::Action::Paste(CLUB.into())));
    assert_ne!(first.id(), second.id());
    second.open_file("other name.pgn", CLUB);
    assert_eq!(identity(&first), identity(&second));
}

#[test]
fn a_file_that_is_opened_again_keeps_its_changes_and_mends_its_pieces_even_in_the_bin() {
    let mut coach = Coach::with_file(CLUB);
    coach.edit(Edit::Delete);
    coach.comment("Mine");
    let id = coach.id();
    coach.close();
    coach.0.run(vec![Effect::run(Command::MoveToBin(Item::documents([id])))]);
    coach.lose_pieces();

    let mut coach = coach.reload();
    coach.open_file("renamed.pgn", CLUB);
    assert!(coach.0.notices[0].starts_with("You have this file already, as club.pgn"));
    assert_eq!(coach.0.titles(Shelf::Saved), ["club.pgn"]);
    let games = coach.reload().exported();
    assert_eq!(games, ["{Mine} 1. Nf3 c5 2. e4 Nc6", "1. d4 d5"]);
}

#[test]
fn several_files_add_nothing_to_the_collection_of_the_first_alone() {
    let mut coach = Coach::with_file(CLUB);
    coach.send(Action::Importer(importer::Action::OpenFiles(vec![
        upload("club.pgn", CLUB),
        upload("b.pgn", "c4 *\nb3 *"),
    ])));
    assert_eq!(coach.0.game_count(), 5);
    coach.open_file("club.pgn", CLUB);
    assert_eq!((coach.0.game_count(), coach.0.titles(Shelf::Saved).len()), (3, 2));
}

#[test]
fn words_that_are_no_game_are_not_added_and_stay_in_the_dialog_with_their_fault() {
    let mut coach = Coach::with_file(CLUB);
    for (typed, error) in [
        ("See you on Tuesday", "Line 1, column 1: "),
        ("e4 is the best move", "Line 1, column 4: "),
        ("1. e4 e5 1-0\n\nThanks for reading", "Line 3, column 1: "),
        ("{Only a remark}", "There is no game in this text."),
    ] {
        coach.send(Action::Dialog(dialog::Action::Open(Dialog::add(typed.into()))));
        coach.send(Action::Dialog(dialog::Action::Confirm));
        let Some(Dialog::Add { text, report }) = &coach.0.model.dialog else { panic!("{typed}") };
        assert!(text == typed && report.error.as_ref().unwrap().starts_with(error), "{report:?}");
    }
    coach.send(Action::Importer(importer::Action::Add(Input::File(upload(
        "letter.txt",
        "Dear Ana, see you on Tuesday.",
    )))));
    let refusal = "Nothing was added: there is no game or position to read.";
    assert_eq!((coach.0.notices.last().unwrap().as_str(), coach.listed().len()), (refusal, 3));

    coach
        .send(Action::Dialog(dialog::Action::Open(Dialog::add("1. c4 e5 *\n\n1. f4 f4 *".into()))));
    coach.send(Action::Dialog(dialog::Action::Confirm));
    assert_eq!((&coach.0.model.dialog, coach.listed().len()), (&None, 5));
}

#[test]
fn a_sentence_does_not_mend_a_game() {
    let mut coach = Coach::with_file("1. e4 e4 *\n\n1. d4 *");
    coach.send(Action::Dialog(dialog::Action::Mend));
    coach.send(Action::Dialog(dialog::Action::Type("Ask Ana for the moves".into())));
    coach.send(Action::Dialog(dialog::Action::Confirm));
    assert!(coach.0.model.dialog.is_some());
    assert_eq!(coach.0.collection().text_to_mend(0), "1. e4 e4 *");
}

#[test]
fn an_export_shows_progress_and_offers_no_file_once_stopped_or_failed() {
    let mut coach = Coach::with_file(&format!("{{{}}} e4 *\n", "long ".repeat(2000)).repeat(100));
    coach.0.send(Action::List(list::Action::ExportAll));
    while coach.0.model.list.work().unwrap().percent == 0 {
        coach.0.advance("files-export");
    }
    assert!((30..50).contains(&coach.0.model.list.work().unwrap().percent));
    coach.send(Action::List(list::Action::StopExport));
    coach.0.send(Action::List(list::Action::ExportAll));
    coach.0.end_job("files-export", JobEvent::Failed);
    assert_eq!((coach.0.model.list.work(), coach.0.downloads.len()), (None, 0));
}

#[test]
fn a_file_whose_worker_fails_is_refused_and_can_be_chosen_again() {
    let mut coach = Coach::new();
    coach.0.send(Action::Importer(importer::Action::OpenFiles(vec![upload("club.pgn", CLUB)])));
    coach.0.end_job("files", JobEvent::Failed);
    assert!(
        coach.0.model.importer.field.report.error.as_ref().unwrap().contains("Choose it again")
    );
    coach.open_file("club.pgn", CLUB);
    assert_eq!(coach.0.game_count(), 3);
}

#[test]
fn what_the_shell_hands_over_goes_to_the_board_or_to_the_open_editor() {
    const KINGS: &str = "k7/8/8/8/8/8/8/K7 w - - 0 1";
    let text = |matter, text: &str| Incoming { matter, contents: Contents::Text(text.into()) };
    let mut coach = Coach::new();
    coach.0.take_in(text(Matter::Games, "1. e4 e5"));
    assert_eq!(coach.moves(), "1. e4 e5");
    coach.0.take_in(text(Matter::Unknown, "See you on Tuesday"));
    assert!(coach.0.model.importer.field.report.error.as_ref().unwrap().starts_with("Line 1"));

    coach.send(Action::Screens(screens::Action::OpenEditor));
    coach.0.take_in(text(Matter::Position, KINGS));
    assert_eq!(coach.0.model.screens.open_editor().unwrap().fen(), KINGS);
    assert_eq!(coach.moves(), "1. e4 e5");

    let contents = Contents::Files(vec![upload("club.pgn", CLUB)]);
    coach.0.take_in(Incoming { matter: Matter::Games, contents });
    coach.settle();
    assert_eq!((coach.0.game_count(), &coach.0.model.screens.shown), (3, &Screen::Game));
    coach.0.take_in(text(Matter::Position, KINGS));
    assert_eq!(coach.game().start().fen(), KINGS);
}
