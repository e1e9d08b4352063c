use super::*;
use crate::app::chess::files::listing::Row;
use crate::app::chess::page::ChessPage;
use crate::app::chess::train::games::GamesAction;
use crate::chess::Color;

const GAMES: &str = r#"[White "Bo"] [Black "Müller, Ana"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0
[White "ana muller"] [Black "Cy"] 1. e4 e5 2. Ba6 Nxa6 1/2-1/2
[White "Cy"] [Black "Dee"] 1. f3 e5 2. g4 Qh4# 0-1
[White "Müller, Ana"] [Black "Eve"] 1. d4 1-0
"#;

fn reviewed() -> Page {
    let mut page = open();
    give(&mut page, Wanted::Games, GAMES);
    page.send(Action::Games(GamesAction::Review));
    settled(page)
}

#[test]
fn the_user_is_whoever_plays_most_until_they_say_otherwise() {
    let mut page = reviewed();
    let games = &page.model.games;
    assert_eq!((games.player.as_deref(), games.reviewed()), (Some("Müller, Ana"), (3, 3)));
    let summary = games.summary();
    assert_eq!(summary.colors.map(|it| (it.games, it.score())), [(2, Some(75)), (1, Some(0))]);
    assert_eq!(summary.phases, [(2, 6), (0, 0), (0, 0)]);
    assert!(
        summary
            .openings
            .iter()
            .any(|it| (it.0.as_deref(), it.1) == (Some("Bishop's Opening"), Color::Black))
    );

    page.send(Action::Games(GamesAction::SetPlayer(Some("Cy".into()))));
    let page = settled(page.reload());
    assert_eq!(page.model.games.reviewed(), (1, 2));
    assert_eq!(page.model.games.untried_count(&page.model.cards), 0);
}

#[test]
fn a_review_goes_on_after_a_reload_unless_it_was_stopped() {
    let mut page = open();
    give(&mut page, Wanted::Games, GAMES);
    page.send(Action::Games(GamesAction::Review));
    while page.model.games.reviewed().0 == 0 {
        page.advance("review");
    }
    let mut page = page.reload();
    while page.running().contains(&"reading".into()) {
        page.advance("reading");
    }
    assert_eq!((page.model.games.reviewed(), page.model.games.is_reviewing()), ((1, 3), true));
    page.send(Action::Games(GamesAction::Stop));
    assert_eq!(settled(page.reload()).model.games.reviewed(), (1, 3));
}

#[test]
fn a_wrong_move_is_punished_and_any_good_one_is_right() {
    let mut page = reviewed();
    begin(&mut page, Plan::NewMistakes);
    assert_eq!(drill(&page).prompt(), "The game went 3… Nf6. Find a better move for Black.");
    assert_eq!(play(&mut page, "a6"), (Tone::Bad, "a6 allows mate in one.".into()));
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
    begin(&mut page, Plan::MistakesOfGame(0));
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
    begin(&mut page, Plan::MistakesOfGame(0));
    let (link, position) = (drill(&page).link().1, *drill(&page).position());
    let mut board = page.go::<ChessPage>(&link.to_string());
    board.wait(10);
    board.finish_jobs();
    let study = board.model.study();
    assert_eq!((study.state.position(), study.flipped), (position, true));
    assert_eq!(study.state.game.tag("White"), Some("Bo"));
    let details = Row::new(&board.model.desk.collections().listed().unwrap().games, 0).details;
    assert!(details.contains("blunders 0–1"), "{details}");
}

#[test]
fn a_game_says_who_left_the_repertoire() {
    let mut page = open();
    give(&mut page, Wanted::Games, GAMES);
    give(&mut page, Wanted::Repertoire(Color::White), "1. e4 e5 2. Nf3 (2. f4)");
    give(&mut page, Wanted::Repertoire(Color::Black), "1. e4 e5 2. Nf3 Nc6");
    let rows = (0..).map_while(|index| page.model.games.row(index, &page.model.repertoires));
    let words: Vec<_> = rows.map(|row| row.departure.unwrap().0).collect();
    assert_eq!(
        words,
        [
            "Your opponent left your repertoire with 2. Bc4",
            "You left your repertoire with 2. Ba6, instead of Nf3 or f4",
            "You left your repertoire with 1. d4, instead of e4",
        ]
    );
}
