use super::*;
use crate::app::chess::board::Gesture;
use crate::app::chess::desk::CollectionEvent;
use crate::app::chess::files::explorer::{Filter, Side};
use crate::chess::explorer::Tally;

impl Coach {
    fn exploring(mut self) -> Self {
        self.send(Action::Panels(panels::Action::Open(Some(Tab::Explorer))));
        self
    }

    fn continuations(&self) -> Vec<String> {
        let rows = self.0.model.explorer.findings.continuations.iter();
        rows.map(|row| {
            let Tally { games, white, draws, black } = row.tally;
            format!("{} {games}: +{white} ={draws} -{black}", row.san)
        })
        .collect()
    }

    fn opening(&self) -> Option<String> {
        self.0.model.naming.opening().map(|opening| format!("{} {}", opening.eco, opening.name))
    }
}

#[test]
fn the_opening_follows_the_position_and_stepping_needs_no_worker() {
    let mut coach = Coach::new();
    assert!(coach.0.running().is_empty());
    coach.send(Action::Importer(importer::Action::Paste(
        "Nf3 c5 e4 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Kd2".into(),
    )));
    assert_eq!(coach.opening().unwrap(), "B90 Sicilian Defense: Najdorf Variation");
    coach.0.send(Action::Study(study::Action::Step(3)));
    assert_eq!(
        (coach.opening().unwrap(), coach.0.running()),
        ("B27 Sicilian Defense".into(), vec![])
    );
    coach.study(study::Action::Step(0));
    assert_eq!(coach.opening(), None);
}

#[test]
fn the_explorer_counts_through_transpositions_for_all_or_one_players_colour() {
    let mut coach = Coach::with_file(CLUB).exploring();
    coach.study(study::Action::Step(3));
    assert_eq!(coach.continuations(), ["Nc6 1: +0 =1 -0", "d6 1: +1 =0 -0"]);
    coach.send(Action::Explorer(explorer::Action::SetFilter(Filter {
        player: "ana".into(),
        side: Side::Black,
    })));
    assert_eq!(coach.continuations(), ["Nc6 1: +0 =1 -0"]);
    assert_eq!(*coach.reload().exploring().0.model.explorer.findings.games, [1]);
}

#[test]
fn moves_tried_with_the_explorer_open_are_written_into_no_game() {
    let square = |name: &str| name.parse().unwrap();
    let ways: [&dyn Fn(&mut Coach); 4] = [
        &|coach| coach.play("d4"),
        &|coach| coach.send(Action::Command("d4".into())),
        &|coach| coach.send(Action::TryMove(read_move(&Position::start(), "d4").unwrap())),
        &|coach| {
            coach.study(study::Action::Gesture(Gesture::Lift(square("d2"))));
            coach.study(study::Action::Gesture(Gesture::Drop(square("d2"), Some(square("d4")))));
        },
    ];
    for try_d4 in ways {
        let mut coach = Coach::with_file(CLUB).exploring();
        try_d4(&mut coach);
        assert_eq!((coach.continuations(), coach.0.sounds), (vec!["d5 1: +0 =0 -1".into()], 1));
        coach.play("Nf6");
        assert!(!coach.0.collection().is_edited(0) && coach.0.recent().is_empty());
        coach.send(Action::Desk(desk::Action::LeaveTrial));
        assert_eq!((coach.key_on_board(), &*coach.moves()), (Some(0), "1. e4 c5 2. Nf3 d6"));
    }
}

#[test]
fn a_tried_line_goes_into_the_game_when_asked_and_a_note_on_it_is_kept_apart() {
    let mut coach = Coach::with_file(CLUB).exploring();
    coach.play("e4");
    assert_eq!(coach.key_on_board(), Some(0));
    coach.play("e5 Nf3");
    coach.comment("Or so");
    assert_eq!(coach.0.recent().len(), 1);
    coach.send(Action::Desk(desk::Action::KeepTrial));
    assert_eq!((&*coach.exported()[0], coach.ply()), ("1. e4 c5 (1... e5 2. Nf3) 2. Nf3 d6", 3));
}

#[test]
fn a_game_in_play_takes_the_moves_on_the_board_but_not_those_of_the_explorer() {
    let mut coach = Coach::with_file(CLUB);
    coach.0.new_game([clock(5.0)]);
    let mut coach = coach.exploring();
    coach.play("e4");
    coach.send(Action::TryMove(read_move(&coach.0.state().position(), "c5").unwrap()));
    assert_eq!((coach.ply(), coach.0.state().is_in_play()), (2, false));
    coach.step(Direction::Undo);
    assert!(coach.game().move_count() == 1 && coach.0.state().is_clock_running());
}

#[test]
fn the_explorer_reads_one_collection_while_another_is_edited_also_after_a_reload() {
    let mut coach = Coach::with_file(CLUB);
    let club = coach.id();
    coach.open_file("mine.pgn", "e4 e5 *\nb3 *");
    let mut coach = coach.reload().exploring();
    coach.send(Action::Importer(importer::Action::Explore(Some(club))));
    coach.study(study::Action::Step(1));
    coach.comment("Mine");
    assert_eq!(coach.continuations(), ["c5 1: +1 =0 -0"]);

    let mut coach = coach.reload().exploring();
    assert_eq!(coach.continuations(), ["c5 1: +1 =0 -0"]);
    coach.send(Action::Explorer(explorer::Action::OpenGame(0)));
    assert_eq!((&*coach.moves(), coach.ply()), ("1. e4 c5 2. Nf3 d6", 1));
    assert_eq!(coach.exported(), ["1. e4 {Mine} 1... e5", "1. b3"]);
    coach.send(Action::Importer(importer::Action::Explore(None)));
    assert_eq!(coach.continuations(), ["e5 1: +0 =0 -0"]);
}

#[test]
fn the_counts_follow_edits_additions_and_deletions() {
    let mut coach = Coach::with_file(CLUB);
    coach.open_game(2);
    coach.play("e4");
    let mut coach = coach.exploring();
    coach.study(study::Action::Edit(study::Edit::MakeMainLine));
    coach.study(study::Action::Step(0));
    assert_eq!(coach.continuations(), ["e4 2: +1 =0 -0", "Nf3 1: +0 =1 -0"]);
    coach.send(Action::Importer(importer::Action::Add(Input::Pasted("Nf3 0-1".into()))));
    coach.edit(Edit::Delete);
    assert_eq!(coach.continuations(), ["Nf3 2: +0 =1 -1", "e4 1: +1 =0 -0"]);
}

#[test]
fn games_are_found_by_an_opening_that_no_tag_names_and_by_the_position() {
    let mut coach = Coach::with_file(CLUB).exploring();
    coach.send(Action::List(list::Action::SetView(View {
        query: "sicilian defence B30".into(),
        ..View::default()
    })));
    assert_eq!(coach.listed(), ["Bo – Ana"]);
    coach.study(study::Action::Step(3));
    coach.send(Action::List(list::Action::SetView(View {
        is_by_position: true,
        ..View::default()
    })));
    coach.open_game(1);
    assert_eq!((coach.listed(), coach.ply()), (vec!["Ana – Bo".into(), "Bo – Ana".into()], 3));
}

#[test]
fn a_large_collection_is_indexed_when_asked_and_goes_on_after_its_worker_fails() {
    let mut coach = Coach::with_file(&format!("{{{}}} e4 1-0\n", "long ".repeat(2000)).repeat(210));
    assert_eq!(coach.continuations(), [""; 0]);
    coach.0.send(Action::Panels(panels::Action::Open(Some(Tab::Explorer))));
    let slot = coach.0.running()[0];
    while coach.continuations().is_empty() {
        coach.0.advance(slot);
    }
    let open = coach.0.model.desk.collections().listed().unwrap();
    assert!((10..30).contains(&open.work().unwrap().percent));
    coach.0.end_job(slot, JobEvent::Failed);
    let open = coach.0.model.desk.collections().listed().unwrap();
    assert!(open.index.as_ref().unwrap().is_halted && open.work().is_none());
    coach.send(Action::Desk(desk::Action::Collection(open.serial, CollectionEvent::GoOnIndexing)));
    assert_eq!(coach.continuations(), ["e4 210: +210 =0 -0"]);
}

#[test]
fn the_score_is_blacks_under_as_black_until_the_player_is_cleared() {
    let mut coach = Coach::with_file(CLUB).exploring();
    let mut score_of_d4 = |player: &str| {
        coach.send(Action::Explorer(explorer::Action::SetFilter(Filter {
            player: player.into(),
            side: Side::Black,
        })));
        let explorer = &coach.0.model.explorer;
        let d4 = explorer.findings.continuations.iter().find(|row| row.san == "d4").unwrap();
        d4.tally.score(explorer.filter.scoring_side())
    };
    assert_eq!([score_of_d4("ana"), score_of_d4("")], [Some(100), Some(0)]);
}
