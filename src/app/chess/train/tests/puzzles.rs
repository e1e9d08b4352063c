use super::*;
use crate::app::chess::train::puzzles::{Filter, PuzzlesAction};
use crate::app::saved::{Command, Draft, Item, Kind, PIECES};

const FILE: &str = "PuzzleId,FEN,Moves,Rating,Themes
one,6k1/p4ppp/8/8/8/8/8/1R2R1K1 b - - 0 30,a7a6 e1e8,700,mate mateIn1
bad,6k1/p4ppp/8/8/8/8/8/1R2R1K1 b - - 0 30,a7a6 e1d8,700,mate
two,2r3k1/p4ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 30,a7a6 e2e8 c8e8 e1e8,1250,mate mateIn2
";

fn with_file(filter: Filter) -> Page {
    let mut page = open();
    give(&mut page, Wanted::Puzzles, FILE);
    page.send(Action::Puzzles(PuzzlesAction::SetFilter(filter)));
    let mut page = settled(page.reload());
    begin(&mut page, Plan::NewPuzzles);
    page
}

#[test]
fn an_import_reports_its_bad_rows_and_a_second_adds_nothing() {
    let mut page = open();
    give(&mut page, Wanted::Puzzles, FILE);
    assert_eq!(page.notices, ["Imported 2 puzzles."]);
    assert_eq!(page.model.puzzles.report.as_ref().unwrap().problems[0].line, 3);
    give(&mut page, Wanted::Puzzles, &FILE.replace(',', ";"));
    assert_eq!(page.notices[1], "You have these puzzles already, as mine.txt.");
    assert_eq!(page.titles(Shelf::Saved), ["mine.txt"]);
}

#[test]
fn a_file_that_holds_no_puzzle_is_refused() {
    let mut page = open();
    for (upload, cause) in [
        (Upload::of_bytes("all.zip", *b"PK\x03\x04\0\0\0\x07\x07"), "not text"),
        (Upload::of_bytes("games.pgn", "1. e4 *"), "Line 1: this game has no FEN tag"),
        (Upload::of_bytes("empty.csv", ""), "no puzzle"),
    ] {
        page.send(Action::Picker(PickerAction::Open(Wanted::Puzzles)));
        page.send(Action::Picker(PickerAction::Use(Input::File(upload))));
        settle(&mut page);
        assert!(
            page.model.picker.error.as_ref().unwrap().contains(cause),
            "{:?}",
            page.model.picker.error
        );
    }
    assert!(page.titles(Shelf::Saved).is_empty());
}

#[test]
fn a_puzzle_is_chosen_by_rating_and_another_mate_solves_it() {
    let mut page = with_file(Filter { band: Some(600), theme: None });
    assert_eq!(drill(&page).details().unwrap(), "Rated 700");
    let (tone, status) = play(&mut page, "Rb8");
    assert!(tone == Tone::Good && status.starts_with("Rb8# is right. That solves it."), "{status}");
    assert_eq!(drill(&page).details().unwrap(), "Rated 700 · Mate · Mate in 1");
    next(&mut page);
    assert!(is_over(&page));
    assert_eq!(due(&days_later(page, 10)), [0; 3]);
}

#[test]
fn a_missed_puzzle_goes_on_from_its_question_and_outlives_its_set() {
    let mut page = with_file(Filter { band: None, theme: Some("mateIn2".into()) });
    assert_eq!(play(&mut page, "Re8").1, "Re8+ is right. Go on.");
    assert_eq!(play(&mut page, "h3").0, Tone::Bad);
    act(&mut page, DrillAction::TryAgain);
    assert_eq!(play(&mut page, "Rxe8").0, Tone::Good);

    let set = page.model.puzzles.choice.set.clone().unwrap();
    page.run(vec![Effect::run(Command::MoveToBin(Item::documents([set])))]);
    page.empty_bin();
    let mut page = settled(page.reload());
    assert!(page.model.puzzles.error.is_some());
    begin(&mut page, Plan::Due(None));
    assert_eq!(drill(&page).heading(), "Puzzle two");
}

#[test]
fn the_shipped_puzzles_start_from_any_tab_and_say_that_their_rating_is_an_estimate() {
    let mut page = open();
    begin(&mut page, Plan::NewPuzzles);
    assert!(drill(&page).details().unwrap().ends_with("(our estimate)"));
    while drill(&page).step != Step::Done {
        act(&mut page, DrillAction::Reveal);
    }
    assert_eq!(due(&page), [0, 0, 1]);
}

#[test]
fn the_library_opens_a_set_only_when_asked() {
    let mut page = open();
    give(&mut page, Wanted::Puzzles, FILE);
    page.send(Action::Puzzles(PuzzlesAction::ChooseSet(None)));
    let id = page.model.stored(&[Kind::Puzzles]).next().unwrap().id.clone();
    let page: Page = page.go(&format!("#/chess/train?work={id}"));
    assert_eq!((page.model.tab, &page.model.puzzles.choice.set), (Tab::Puzzles, &Some(id)));
    assert_eq!(page.go::<TrainPage>("#/chess/train").model.tab, Tab::Today);
}

#[test]
fn a_puzzle_that_was_only_seen_comes_again_and_a_hint_counts_at_once() {
    let mut page = with_file(Filter { band: Some(600), theme: None });
    begin(&mut page, Plan::NewPuzzles);
    act(&mut page, DrillAction::Hint);
    assert_eq!(due(&page), [0, 0, 1]);
    play(&mut page, "Rb7");
    assert_eq!(page.model.cards.answers.len(), 1);
}

#[test]
fn importing_again_mends_a_set_whose_pieces_are_missing_whatever_their_ids() {
    for has_other_ids in [false, true] {
        let mut page = open();
        give(&mut page, Wanted::Puzzles, FILE);
        let id = page.model.puzzles.choice.set.clone().unwrap();
        if has_other_ids {
            let mut set = page.model.puzzles.set.clone().unwrap();
            set.pieces.iter_mut().for_each(|piece| piece.0 = "lost".into());
            page.run(vec![Effect::edit(&id, Draft::new("mine.txt", set))]);
        }
        page.run(vec![Effect::run(Command::MoveToBin(Item::documents([id])))]);
        page.profile().database.borrow_mut().retain(|key, _| !key.starts_with(PIECES));

        let mut page = settled(page.reload());
        give(&mut page, Wanted::Puzzles, FILE);
        assert_eq!(page.titles(Shelf::Saved), ["mine.txt"]);
        let mut page = settled(page.reload());
        begin(&mut page, Plan::NewPuzzles);
        assert!(drill(&page).heading().starts_with("Puzzle"));
    }
}
