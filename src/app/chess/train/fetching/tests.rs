use super::*;
use crate::app::chess::sites::stand_in::{Fault, Game, Sites};
use crate::app::chess::train::TrainPage;
use crate::app::chess::train::picker::{PickerAction, Wanted};
use crate::app::model::FetchError;
use crate::app::model::harness::Harness;
use crate::app::saved::memory::finish;
use crate::app::saved::{Command, Item, Manage, Read, RowReader};
use crate::chess::Color;

type Page = Harness<TrainPage>;

const LINK: &str = "#/chess/train?tab=mistakes";
const MONTH: i64 = 30 * 24;

fn act(page: &mut Page, action: FetchAction) {
    page.send(Action::Fetch(action));
}

fn named(sites: &[Site]) -> Page {
    let mut page = Page::open(LINK);
    for &site in sites {
        act(&mut page, FetchAction::Type(Whose::Own, site, " @aNN ".into()));
    }
    page
}

/// One game every so many hours.
fn games(count: i64, hours: i64) -> Vec<Game> {
    (0..count).map(|number| Game::at(number * hours)).collect()
}

fn both(games: Vec<Game>) -> Sites {
    Sites { lichess: games.clone(), chess_com: games, ..Sites::default() }
}

fn fetch(page: &mut Page, sites: &mut Sites) {
    sites.asked.clear();
    act(page, FetchAction::Fetch(Whose::Own));
    sites.serve(page);
}

fn stored_in(page: &Page, target: &Target) -> Vec<StoredGame> {
    let reader = RowReader::new(|rows: Rows<StoredGame>| rows.rows);
    let rows = finish(page.store.read(Read::Rows(target.table(), reader))).unwrap();
    rows.into_iter().map(|(_, game)| game).collect()
}

fn count(page: &Page) -> usize {
    stored_in(page, &Target::Mine).len()
}

fn has(page: &Page, game: &Game, site: Site) -> bool {
    let pgn = game.pgn(site.name());
    stored_in(page, &Target::Mine).iter().any(|it| it.texts[0].trim() == pgn.trim())
}

fn said(page: &Page, site: Site) -> String {
    let Report { news, error } =
        page.model.fetching.form(Whose::Own).reports[site as usize].clone().unwrap();
    format!("{news} {}", error.unwrap_or_default()).trim().into()
}

#[test]
fn the_first_fetch_takes_the_latest_hundred_and_later_ones_all_that_is_new() {
    for site in Site::ALL {
        let (mut page, all) = (named(&[site]), games(260, 20));
        assert!(page.fetches.is_empty());
        fetch(&mut page, &mut both(all[..130].into()));
        assert_eq!(said(&page, site), format!("100 new games from {}.", site.name()));
        assert!(has(&page, &all[30], site) && !has(&page, &all[29], site));
        assert_eq!(stored_in(&page, &Target::Mine)[0].own, Some(Color::Black.into()));

        let (mut page, mut sites) = (page.reload(), both(all.clone()));
        assert!(page.fetches.is_empty());
        assert_eq!(page.model.fetching.form(Whose::Own).names[site as usize], "aNN");
        fetch(&mut page, &mut sites);
        assert_eq!(count(&page), 230);
        fetch(&mut page, &mut sites);
        assert_eq!(said(&page, site), format!("No new games on {}.", site.name()));
        assert!(sites.asked.len() <= 3, "{:?}", sites.asked);

        act(&mut page, FetchAction::FetchOlder(Whose::Own));
        sites.serve(&mut page);
        assert_eq!(count(&page), 260);
        assert!(said(&page, site).ends_with("There are no older ones."));
    }
}

#[test]
fn more_than_a_hundred_can_be_asked_for() {
    let mut page = named(&Site::ALL);
    act(&mut page, FetchAction::SetAmount(300));
    fetch(&mut page, &mut both(games(310, 5)));
    assert_eq!(count(&page), 600);
}

#[test]
fn wherever_a_fetch_is_cut_or_stopped_the_next_leaves_no_gap() {
    let all = games(24, 100);
    for (site, first, later) in
        [(Site::Lichess, "max", "lichess"), (Site::ChessCom, "2026/01", "2026/03")]
    {
        for share in [0, 13, 50, 99] {
            let mut page = named(&[site]);
            let mut sites =
                Sites { faults: vec![(first, Fault::Cut(share))], ..both(all[..12].into()) };
            fetch(&mut page, &mut sites);
            assert!(said(&page, site).ends_with("was cut. Try again to get the rest."));
            let kept = count(&page);
            assert_eq!(kept, all.iter().filter(|game| has(&page, game, site)).count());
            assert!(share < 50 || kept >= 5, "{kept}");

            let mut sites =
                Sites { faults: vec![(later, Fault::Silent(share))], ..both(all.clone()) };
            fetch(&mut page, &mut sites);
            act(&mut page, FetchAction::Stop);
            assert!(page.fetches.is_empty() && said(&page, site).starts_with("Stopped"));
            assert!(count(&page) < 24);
            fetch(&mut page, &mut sites);
            assert_eq!(count(&page), 24, "{site:?} {share}");
        }
    }
}

#[test]
fn a_game_that_ends_long_after_it_began_is_fetched_once_it_has_ended() {
    let (mut page, mut sites) = (named(&[Site::Lichess]), both(games(6, MONTH)));
    sites.lichess[1].is_over = false;
    sites.lichess[2].is_over = false;
    fetch(&mut page, &mut sites);
    assert_eq!(count(&page), 4);
    sites.lichess[1].is_over = true;
    fetch(&mut page, &mut sites);
    assert!(has(&page, &sites.lichess[1], Site::Lichess) && count(&page) == 5);
    sites.lichess.remove(2);
    fetch(&mut page, &mut sites);
    fetch(&mut page, &mut sites);
    assert_eq!(sites.asked.len(), 1);
}

#[test]
fn a_game_that_chess_com_lists_a_day_late_is_fetched_even_from_the_month_before() {
    let mut page = named(&[Site::ChessCom]);
    let mut sites = both([0, 31 * 24 + 1].map(Game::at).into());
    fetch(&mut page, &mut sites);
    sites.chess_com.insert(1, Game::at(31 * 24 - 2));
    fetch(&mut page, &mut sites);
    assert_eq!(count(&page), 3);
}

#[test]
fn each_failure_is_put_plainly_and_does_not_stop_the_other_site() {
    let status = |status| Fault::Error(FetchError::Status(status));
    for (site, at) in [(Site::Lichess, "lichess"), (Site::ChessCom, "archives")] {
        for (fault, words) in [
            (status(404), "has no player called “aNN”"),
            (status(410), "gone for good"),
            (status(429), "Wait a minute"),
            (status(401), ["personal token", "refused"][site as usize]),
            (status(503), "a problem of its own"),
            (Fault::Body("<html>Log in to the hotel's network</html>"), "other than games"),
            (Fault::Body("{\"games\": 3}"), "other than games"),
            (Fault::Error(FetchError::Offline), "You are offline"),
            (Fault::Error(FetchError::Unreachable), "cannot be reached"),
            (Fault::Error(FetchError::Busy), "Another tab"),
            (Fault::Silent(0), "stopped answering"),
        ] {
            let mut page = named(&Site::ALL);
            fetch(&mut page, &mut Sites { faults: vec![(at, fault)], ..both(games(2, 1)) });
            page.wait(30_000);
            assert!(said(&page, site).contains(words), "{}", said(&page, site));
            assert_eq!(
                (count(&page), page.fetches.len(), page.model.fetching.running()),
                (2, 0, None)
            );
        }
    }
}

#[test]
fn after_a_429_no_tab_asks_for_a_minute() {
    let faults = vec![("lichess", Fault::Error(FetchError::Status(429)))];
    let (mut page, mut sites) = (named(&[Site::Lichess]), Sites { faults, ..both(games(2, 1)) });
    fetch(&mut page, &mut sites);
    let mut other = Page::open_in(&page.profile(), LINK);
    other.wait(45_000);
    fetch(&mut other, &mut sites);
    assert!(sites.asked.is_empty() && said(&other, Site::Lichess).ends_with("in 15 seconds."));
    other.wait(15_000);
    fetch(&mut other, &mut sites);
    assert_eq!(count(&other), 2);
}

#[test]
fn a_month_that_is_gone_is_passed_over_and_never_asked_for_again() {
    let faults = vec![("2026/02", Fault::Error(FetchError::Status(410)))];
    let mut sites = Sites { faults, ..both([0, 1000, 1420].map(Game::at).into()) };
    let mut page = named(&[Site::ChessCom]);
    fetch(&mut page, &mut sites);
    assert!(said(&page, Site::ChessCom).starts_with("2 new games from chess.com. One month’s"));
    fetch(&mut page, &mut sites);
    assert!(sites.asked.iter().all(|address| !address.ends_with("02")), "{:?}", sites.asked);
}

#[test]
fn only_the_months_at_the_site_s_own_address_are_followed() {
    let list = r#"{"archives": ["https://api.chess.com.example/pub/player/ann/games/2026/02",
        "https://api.chess.com/pub/player/ann/games/2026/01"]}"#;
    let mut sites = Sites { faults: vec![("archives", Fault::Body(list))], ..both(games(3, 500)) };
    let mut page = named(&[Site::ChessCom]);
    fetch(&mut page, &mut sites);
    assert_eq!(sites.asked[1..], ["https://api.chess.com/pub/player/ann/games/2026/01"]);
    assert!(said(&page, Site::ChessCom).contains("left out"));
}

#[test]
fn variants_and_games_without_moves_are_counted_once() {
    let (mut page, mut sites) = (named(&Site::ALL), both(games(6, 1)));
    for (game, variant) in
        sites.lichess.iter_mut().zip(["Atomic", "Horde", "Atomic", "Chess960", "From Position"])
    {
        game.variant = variant;
    }
    sites.chess_com[0] = Game { variant: "bughouse", has_pgn: false, ..Game::at(0) };
    sites.chess_com[1].has_pgn = false;
    fetch(&mut page, &mut sites);
    assert_eq!(
        Site::ALL.map(|site| said(&page, site)),
        [
            "3 new games from lichess. 3 games were left out, since Cubemate does not play their variants: Atomic and Horde.",
            "4 new games from chess.com. One game was left out, since Cubemate does not play its variant: Bughouse. One game was left out, since it came without its moves.",
        ]
    );
    fetch(&mut page, &mut sites);
    assert_eq!(
        Site::ALL.map(|site| said(&page, site)),
        ["No new games on lichess.", "No new games on chess.com."]
    );
}

#[test]
fn without_a_proper_name_nothing_is_sent() {
    let mut page = named(&[]);
    for (text, words) in [(" ", "Enter a name"), ("a/../b", "is not a name on lichess")] {
        act(&mut page, FetchAction::Type(Whose::Own, Site::Lichess, text.into()));
        act(&mut page, FetchAction::Fetch(Whose::Own));
        assert!(page.model.fetching.form(Whose::Own).error.as_ref().unwrap().contains(words));
        assert!(page.fetches.is_empty());
    }
}

#[test]
fn a_double_press_and_a_second_tab_add_each_game_once() {
    let (mut page, mut sites) = (named(&Site::ALL), both(games(5, 1)));
    act(&mut page, FetchAction::Fetch(Whose::Own));
    let mut other = Page::open_in(&page.profile(), LINK);
    act(&mut other, FetchAction::Fetch(Whose::Own));
    fetch(&mut page, &mut sites);
    assert_eq!(sites.asked.len(), 3);
    sites.serve(&mut other);
    assert_eq!(
        (count(&other), said(&other, Site::Lichess).as_str()),
        (10, "No new games on lichess.")
    );
}

#[test]
fn what_has_arrived_is_stored_while_the_reply_waits_and_when_the_page_is_left() {
    for leaves in [false, true] {
        let mut sites = Sites { faults: vec![("max", Fault::Silent(55))], ..both(games(10, 1)) };
        let mut page = named(&[Site::Lichess]);
        fetch(&mut page, &mut sites);
        assert_eq!(page.model.fetching.progress(Whose::Own, Site::Lichess).unwrap().1, Some(5));
        if leaves {
            page = page.reload();
        } else {
            page.wait(STORE_MS.into());
        }
        assert_eq!(count(&page), 5);
    }
}

#[test]
fn games_that_could_not_be_stored_are_fetched_again() {
    let (mut page, all) = (named(&[Site::Lichess]), games(8, 100));
    fetch(&mut page, &mut both(all[..3].into()));
    page.profile().is_full.set(true);
    fetch(&mut page, &mut both(all.clone()));
    assert!(said(&page, Site::Lichess).contains("could not be saved"));
    let profile = page.profile();
    drop(page);
    profile.is_full.set(false);
    let mut page = Page::open_in(&profile, LINK);
    fetch(&mut page, &mut both(all));
    assert_eq!(count(&page), 8);
}

#[test]
fn the_record_is_not_trusted_once_its_games_are_gone() {
    let (mut page, mut sites) = (named(&Site::ALL), both(games(4, MONTH)));
    fetch(&mut page, &mut sites);
    let to_bin = || vec![Effect::run(Command::MoveToBin(Item::documents([my_games::id()])))];
    page.run(to_bin());
    fetch(&mut page, &mut sites);
    assert_eq!((count(&page), page.model.is_in_bin(&my_games::id())), (8, false));

    page.run(to_bin());
    page.empty_bin();
    assert_eq!(count(&page), 0);
    fetch(&mut page, &mut sites);
    assert_eq!(count(&page), 8);

    let elsewhere = Page::open(LINK);
    elsewhere.profile().settings.replace(page.profile().settings.borrow().clone());
    let mut elsewhere = elsewhere.reload();
    fetch(&mut elsewhere, &mut sites);
    assert_eq!(count(&elsewhere), 8);
}

#[test]
fn an_opponent_s_games_get_a_collection_of_their_own() {
    let (mut page, mut sites) = (named(&[]), both(games(3, 1)));
    act(&mut page, FetchAction::OpenOpponent);
    act(
        &mut page,
        FetchAction::Type(Whose::Opponent, Site::ChessCom, "chess.com/member/Ann".into()),
    );
    act(&mut page, FetchAction::Fetch(Whose::Opponent));
    sites.serve(&mut page);
    let target = Target::Opponent("ann".into());
    assert_eq!((stored_in(&page, &target).len(), count(&page)), (3, 0));
    assert_eq!(page.model.fetching.form(Whose::Opponent).collection, Some(target.id()));
    assert_eq!(page.reload().model.fetching.form(Whose::Own).names, ["", ""]);
}

#[test]
fn the_token_goes_to_lichess_alone_and_into_no_backup() {
    let (mut page, mut sites) = (named(&Site::ALL), both(games(2, 1)));
    act(&mut page, FetchAction::SetToken(" lip_secret\n".into()));
    let mut page = page.reload();
    assert_eq!(page.model.fetching.token, "lip_secret");
    for site in Site::ALL {
        act(&mut page, FetchAction::Type(Whose::Own, site, "Ann".into()));
    }
    fetch(&mut page, &mut sites);
    assert!(matches!(&sites.authorized[..], [it] if it.starts_with("https://lichess.org/api/")));
    assert!(sites.asked.iter().all(|address| !address.contains("secret")));

    let export = finish(page.store.manage(Manage::Export(Box::new(|export| export)))).unwrap();
    let backup = export.parts.concat();
    assert!(backup.contains(NAMES_SETTING) && !backup.contains("secret"));

    sites.faults.push(("lichess", Fault::Error(FetchError::Status(401))));
    fetch(&mut page, &mut sites);
    assert!(said(&page, Site::Lichess).starts_with("lichess does not accept your token."));
}

#[test]
fn a_link_to_a_study_becomes_a_repertoire_for_the_side_that_it_shows() {
    let faults = vec![("study", Fault::Error(FetchError::Offline))];
    let (mut page, mut sites) = (named(&[]), Sites { faults, ..Sites::default() });
    page.send(Action::Picker(PickerAction::Open(Wanted::Repertoire(Color::White))));
    page.send(Action::Picker(PickerAction::Type("https://lichess.org/study/AbCd1234".into())));
    assert!(page.fetches.is_empty());
    for is_offline in [true, false] {
        page.send(Action::Picker(PickerAction::UseText));
        assert!(page.model.picker_work().is_some());
        sites.serve(&mut page);
        page.finish_jobs();
        assert_eq!(page.model.picker.error.is_some(), is_offline);
    }
    assert_eq!(page.model.picker.wanted, None);
    assert_eq!(page.model.repertoires.chosen().unwrap().stored.color, Color::Black);
    assert!(page.titles(Shelf::Saved).contains(&"Gambits".into()));
}
