use super::*;
use crate::app::chess::files::collection::Collection;
use crate::app::chess::files::listing::Row;
use crate::app::chess::files::store_new;
use crate::app::chess::my_games::{self, NewGame, Target};
use crate::app::chess::page::ChessPage;
use crate::app::chess::train::games::{GameRow, GamesAction};
use crate::app::model::JobEvent;
use crate::chess::Color;
use crate::chess::training::review::tests::hasty_review;

const GAMES: &str = r#"[White "Bo"] [Black "Müller, Ana"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0
[White "ana muller"] [Black "Cy"] 1. e4 e5 2. Ba6 Nxa6 1/2-1/2
[White "Cy"] [Black "Dee"] 1. f3 e5 2. g4 Qh4# 0-1
[White "Müller, Ana"] [Black "Eve"] 1. d4 1-0
"#;

fn reviewed() -> Page {
    let mut page = open();
    give(&mut page, Wanted::Games, GAMES);
    page
}

fn send(page: &mut Page, action: GamesAction) {
    page.send(Action::Games(action));
    settle(page);
}

fn rows(page: &Page) -> impl Iterator<Item = GameRow> {
    (0..).map_while(|index| page.model.games.row(index, &page.model.repertoires))
}

fn mistakes_of_first_game(page: &Page) -> Plan {
    Plan::MistakesOfGame(rows(page).last().unwrap().key)
}

fn names(page: &Page) -> Vec<&str> {
    page.model.games.names.own.iter().map(|(_, name)| &**name).collect()
}

fn untried(page: &Page) -> usize {
    page.model.games.untried_count(&page.model.cards)
}

#[test]
fn the_user_is_whoever_plays_most_until_they_say_otherwise() {
    let mut page = reviewed();
    assert_eq!(
        page.notices[0],
        "You are taken to be Müller, Ana, who plays in most of these games."
    );
    let games = &page.model.games;
    assert_eq!((games.count(), games.reviewed(), games.strangers.keys.len()), (4, (3, 3), 1));
    let summary = games.summary();
    assert_eq!(summary.colors.map(|it| (it.games, it.score())), [(2, Some(75)), (1, Some(0))]);
    let is_bishops = |it: &(Option<String>, _, _)| it.0.as_deref() == Some("Bishop's Opening");
    assert_eq!(summary.openings.iter().find(|it| is_bishops(it)).unwrap().1, Color::Black);

    page.press("That is not me");
    send(&mut page, GamesAction::Claim(Some("Cy".into())));
    let page = settled(page.reload());
    assert_eq!(
        (names(&page), page.model.games.reviewed(), untried(&page)),
        (vec!["Cy"], (2, 2), 1)
    );
}

#[test]
fn a_second_file_adds_what_is_new_and_hides_nothing() {
    let mut page = reviewed();
    let more = "[White \"ANA MÜLLER\"] [Black \"Fay\"] 1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1\n";
    page.wait(DAY / 24);
    give(&mut page, Wanted::Games, &format!("{more}{GAMES}"));
    assert_eq!(page.notices.last().unwrap(), "Added 1 game to My games. 4 were there already.");
    assert_eq!((page.model.games.reviewed(), untried(&page)), ((4, 4), 3));
    assert_eq!(rows(&page).next().unwrap().row.title, "ANA MÜLLER – Fay");
    assert_eq!(page.titles(Shelf::Saved), ["My games"]);
}

#[test]
fn strangers_games_wait_until_they_are_claimed_or_removed() {
    let mut page = reviewed();
    give(
        &mut page,
        Wanted::Games,
        "[White \"Cy\"] [Black \"Gus\"] 1. c4 *\n[White \"Hal\"] [Black \"Cy\"] 1. b3 *",
    );
    let games = &page.model.games;
    assert_eq!((games.reviewed(), &games.strangers.players[0]), ((3, 3), &("Cy".into(), 3)));
    send(&mut page, GamesAction::RemoveStrangers);
    assert_eq!((page.model.games.count(), page.titles(Shelf::Bin).len()), (3, 1));
    page.press("Undo");
    settle(&mut page);
    assert_eq!((page.model.games.count(), page.titles(Shelf::Bin).len()), (6, 0));
    send(&mut page, GamesAction::Claim(None));
    let page = settled(page.reload());
    assert_eq!((page.model.games.reviewed(), names(&page)), ((6, 6), vec!["Müller, Ana"]));
}

#[test]
fn a_fetched_game_tells_the_users_name_for_later_files() {
    let mut page = open();
    let pgn =
        "[Site \"https://lichess.org/abcd1234\"] [White \"Bo\"] [Black \"cy\"] 1. e4 *".into();
    let (games, context) =
        (vec![NewGame { pgn, own: Some(Color::Black) }], Context::new(0, 0, |_| None));
    page.run(vec![my_games::add(&Target::Mine, games, &context, |_| Action::LookAtClock)]);
    settle(&mut page);
    give(&mut page, Wanted::Games, GAMES);
    let counts = Color::ALL.map(|color| page.model.games.keys_as(color).len());
    assert_eq!((names(&page), counts), (vec!["cy"], [1, 2]));
    send(&mut page, GamesAction::Disown("cy".into()));
    assert_eq!((page.model.games.is_empty(), page.model.games.strangers.keys.len()), (true, 5));
}

#[test]
fn the_newest_game_is_reviewed_first_and_stop_holds_until_more_games_come() {
    let mut page = open();
    give_unreviewed(&mut page, GAMES);
    page.finish_review(hasty_review);
    assert_eq!(rows(&page).map(|row| row.sides.len()).collect::<Vec<_>>(), [1, 0, 0, 0]);
    let mut page = page.reload();
    finish_all_but_reviews(&mut page);
    assert_eq!(
        (page.model.games.reviewed(), page.model.games.reviewing().is_some()),
        ((1, 3), true)
    );
    page.send(Action::Games(GamesAction::Stop));
    let mut page = settled(page.reload());
    assert_eq!((page.model.games.reviewed(), page.model.games.reviewing()), ((1, 3), None));
    give(&mut page, Wanted::Games, "[White \"Müller, Ana\"] 1. c4 *");
    assert_eq!(page.model.games.reviewed(), (4, 4));
}

#[test]
fn a_failed_review_waits_for_the_user() {
    let mut page = open();
    give_unreviewed(&mut page, GAMES);
    page.end_job(reviewing::SLOT, JobEvent::Failed);
    assert_eq!((page.in_review(), page.model.games.reviewing()), (vec![], None));
    send(&mut page, GamesAction::Review);
    assert_eq!(page.model.games.reviewed(), (3, 3));
}

#[test]
fn what_an_earlier_release_had_chosen_joins_my_games_once() {
    for (player, own) in [("null", 4), ("\"Cy\"", 2)] {
        let mut page = open();
        let collection = Collection { name: "My games".into(), ..Collection::of(GAMES) };
        page.run(store_new(&collection, false));
        let choices = format!(
            r#"{{"collection":"test","is_reviewing":false,"players":{{"test":{player}}}}}"#
        );
        let choices: serde_json::Value = serde_json::from_str(&choices).unwrap();
        page.run(vec![Effect::set_setting("chess-train-games", &choices)]);
        let mut page = settled(page.reload());
        assert_eq!((page.model.games.count(), page.model.games.reviewed()), (4, (own, own)));
        assert_eq!(page.titles(Shelf::Saved), ["My games", "Games pasted earlier"]);
        send(&mut page, GamesAction::RemoveStrangers);
        assert_eq!(settled(page.reload()).model.games.count(), own);
    }
}

#[test]
fn a_wrong_move_is_punished_and_any_good_one_is_right() {
    let mut page = open();
    give(&mut page, Wanted::Games, &GAMES.lines().rev().collect::<Vec<_>>().join("\n"));
    begin(&mut page, Plan::NewMistakes);
    assert_eq!(drill(&page).prompt(), "The game went 3… Nf6. Find a better move for Black.");
    assert_eq!(
        play(&mut page, "a6"),
        (Tone::Bad, "a6 ignores the threat of mate in one with Qxf7#.".into())
    );
    act(&mut page, DrillAction::Jump(crate::app::timeline::Jump::Last));
    assert!(drill(&page).shown_position().is_checkmate());
    assert_eq!(play(&mut page, "Qe7").0, Tone::Good);

    next(&mut page);
    assert!(play(&mut page, "Ba6").1.starts_with("That is the move of the game. Ba6 "));
    act(&mut page, DrillAction::TryAgain);
    assert_eq!(play(&mut page, "Nc3").0, Tone::Good);
    assert_eq!(due(&page), [2, 0, 0]);

    for answer in ["g6", "Nf3"] {
        next(&mut page);
        assert_eq!(play(&mut page, answer).0, Tone::Good, "the missed ones come again");
    }
    next(&mut page);
    assert!(is_over(&page));
    assert_eq!(due(&page), [0; 3]);
    let page = days_later(page, 1);
    assert_eq!((due(&page), page.model.progress().streak), ([2, 0, 0], 1));
}

#[test]
fn help_keeps_a_card_due_and_a_removed_card_can_be_restored() {
    let mut page = reviewed();
    let plan = mistakes_of_first_game(&page);
    begin(&mut page, plan);
    assert!(act(&mut page, DrillAction::Hint).1.starts_with("Move the black"));
    assert!(act(&mut page, DrillAction::Reveal).1.starts_with("The move is"));
    let id = page.model.cards.due(page.model.today)[0].0;
    page.send(Action::Forget(id));
    assert_eq!(due(&page), [0; 3]);
    page.restore_bin();
    assert_eq!(due(&page), [1, 0, 0]);
}

#[test]
fn an_exercise_opens_in_its_game_whose_list_shows_the_review() {
    let mut page = reviewed();
    let plan = mistakes_of_first_game(&page);
    begin(&mut page, plan);
    let (link, position) = (drill(&page).link().1, *drill(&page).position());
    let mut board = page.go::<ChessPage>(&link.to_string());
    board.wait(10);
    board.finish_jobs();
    let study = board.model.study();
    assert_eq!((study.state.position(), study.flipped), (position, true));
    assert_eq!(study.state.game.tag("White"), Some("Bo"));
    let (open, key) = board.model.desk.home().unwrap();
    let details = Row::new(&open.games, key).details;
    assert!(details.contains("blunders 0–1"), "{details}");
}

#[test]
fn a_game_says_who_left_the_repertoire() {
    let mut page = open();
    give(&mut page, Wanted::Games, GAMES);
    give(&mut page, Wanted::Repertoire(Color::White), "1. e4 e5 2. Nf3 (2. f4)");
    give(&mut page, Wanted::Repertoire(Color::Black), "1. e4 e5 2. Nf3 Nc6");
    let mut words: Vec<_> = rows(&page).filter_map(|row| Some(row.departure?.0)).collect();
    words.reverse();
    assert_eq!(
        words,
        [
            "Your opponent left your repertoire with 2. Bc4",
            "You left your repertoire with 2. Ba6, instead of Nf3 or f4",
            "You left your repertoire with 1. d4, instead of e4",
        ]
    );
}
