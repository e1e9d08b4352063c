use super::super::explorer::Side;
use super::*;
use crate::chess::explorer::Tally;

impl Coach {
    fn continuations(&self) -> Vec<String> {
        let rows = self.files().explorer.continuations.iter();
        rows.map(|row| {
            let Tally { games, white, draws, black } = row.tally;
            format!("{} {games}: +{white} ={draws} -{black}", row.san)
        })
        .collect()
    }

    fn opening(&self) -> Option<String> {
        self.files().naming.opening().map(|opening| format!("{} {}", opening.eco, opening.name))
    }
}

#[test]
fn the_opening_follows_the_position_and_stepping_needs_no_worker() {
    let mut coach = Coach::new();
    assert!(coach.0.running().is_empty());
    coach.send(Action::Paste("Nf3 c5 e4 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Kd2".into()));
    assert_eq!(coach.opening().unwrap(), "B90 Sicilian Defense: Najdorf Variation");
    coach.0.send(page::Action::Study(study::Action::Step(3)));
    assert_eq!(
        (coach.opening().unwrap(), coach.0.running()),
        ("B27 Sicilian Defense".into(), vec![])
    );
    coach.study(study::Action::Step(0));
    assert_eq!(coach.opening(), None);
}

#[test]
fn the_explorer_counts_through_transpositions_for_all_or_one_players_colour() {
    let mut coach = Coach::with_file(CLUB);
    coach.study(study::Action::Step(3));
    assert_eq!(coach.continuations(), ["Nc6 1: +0 =1 -0", "d6 1: +1 =0 -0"]);
    coach.send(Action::SetFilter(Filter { player: "ana".into(), side: Side::Black }));
    assert_eq!(coach.continuations(), ["Nc6 1: +0 =1 -0"]);
    assert_eq!(*coach.reload().files().explorer.games, [1]);
}

#[test]
fn a_move_of_the_explorer_leads_to_its_game_and_changes_none() {
    let mut coach = Coach::with_file(CLUB);
    coach.study(study::Action::Step(3));
    let [other, own] = [0, 1].map(|row| coach.files().explorer.continuations[row].played);
    assert_eq!([other, own].map(|played| coach.files().would_change_game(played)), [true, false]);
    coach.send(Action::FollowMove(other));
    assert_eq!((coach.files().key_on_board(), coach.ply()), (Some(1), 4));
}

#[test]
fn the_counts_follow_edits_additions_and_deletions() {
    let mut coach = Coach::with_file(CLUB);
    coach.send(Action::OpenGame(2));
    coach.play("e4");
    coach.study(study::Action::Edit(study::Edit::MakeMainLine));
    coach.study(study::Action::Step(0));
    assert_eq!(coach.continuations(), ["e4 2: +1 =0 -0", "Nf3 1: +0 =1 -0"]);
    coach.send(Action::Add(Input::Pasted("Nf3 0-1".into())));
    coach.edit(Edit::Delete);
    assert_eq!(coach.continuations(), ["Nf3 2: +0 =1 -1", "e4 1: +1 =0 -0"]);
}

#[test]
fn games_are_found_by_an_opening_that_no_tag_names_and_by_the_position() {
    let mut coach = Coach::with_file(CLUB);
    coach.send(Action::SetView(View { query: "sicilian defence B30".into(), ..View::default() }));
    assert_eq!(coach.listed(), ["Bo – Ana"]);
    coach.study(study::Action::Step(3));
    coach.send(Action::SetView(View { is_by_position: true, ..View::default() }));
    coach.send(Action::OpenGame(1));
    assert_eq!((coach.listed(), coach.ply()), (vec!["Ana – Bo".into(), "Bo – Ana".into()], 3));
}

#[test]
fn a_large_collection_is_indexed_when_asked_and_goes_on_after_its_worker_fails() {
    let mut coach = Coach::with_file(&format!("{{{}}} e4 1-0\n", "long ".repeat(2000)).repeat(210));
    assert_eq!(coach.continuations(), [""; 0]);
    coach.0.send(page::Action::Files(Action::Explore));
    while coach.continuations().is_empty() {
        coach.0.advance("files-index");
    }
    assert!((10..30).contains(&coach.files().work().unwrap().percent));
    coach.0.end_job("files-index", JobEvent::Failed);
    assert!(coach.files().index.is_halted && coach.files().work().is_none());
    coach.send(Action::GoOnIndexing);
    assert_eq!(coach.continuations(), ["e4 210: +210 =0 -0"]);
}

#[test]
fn the_score_is_blacks_under_as_black_until_the_player_is_cleared() {
    let mut coach = Coach::with_file(CLUB);
    let mut score_of_d4 = |player: &str| {
        coach.send(Action::SetFilter(Filter { player: player.into(), side: Side::Black }));
        let explorer = &coach.files().explorer;
        let d4 = explorer.continuations.iter().find(|row| row.san == "d4").unwrap();
        d4.tally.score(explorer.filter.scoring_side())
    };
    assert_eq!([score_of_d4("ana"), score_of_d4("")], [Some(100), Some(0)]);
}
