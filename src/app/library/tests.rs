use super::*;
use crate::app::cube::replay::{self, Field, Replay, Tool};
use crate::app::cube::timer::{self, Timer, importing};
use crate::app::incoming::{Contents, Matter};
use crate::app::model::harness::Harness;
use crate::app::saved::memory::Profile;
use crate::app::saved::{Event, Importing, Kind};
use crate::app::upload::Upload;

type Page = Harness<Library>;

const VERSION_2: &str = include_str!("../../../tests/data/saved-v2.json");
const CHESS_TRAINING: &str = include_str!("../../../tests/data/saved-v2-chess-training.json");

fn library() -> Page {
    Page::open_in_version_1("#/library")
}

fn shown(page: &Page) -> Vec<Listed> {
    page.model.matches().map(|listed| Listed::clone(listed)).collect()
}

fn lines(page: &Page) -> Vec<String> {
    let line = |it: Listed| format!("{}: {}", it.title, it.detail.unwrap_or_default());
    shown(page).into_iter().map(line).collect()
}

fn pick(page: &mut Page, text: &str) {
    page.send(Action::Backups(BackupAction::Pick(Upload::of_bytes("mine.json", text))));
}

/// Gives what the user is told afterwards.
fn import(page: &mut Page, text: &str) -> String {
    pick(page, text);
    page.send(Action::Backups(BackupAction::Confirm));
    let said = |event: &Event| {
        if let Event::Imported(it) = event { Some(wording::outcome(it).0) } else { None }
    };
    page.store.host.events.borrow().iter().rev().find_map(said).unwrap()
}

fn export(page: &mut Page) -> (String, String) {
    page.send(Action::Backups(BackupAction::Export(Destination::Download)));
    page.downloads.pop().unwrap()
}

fn rename(page: &mut Page, item: &Item, name: &str) {
    page.send(Action::AskName(Some(item.clone())));
    page.send(Action::Rename(item.clone(), name.into()));
}

/// The Library of a browser whose Timer has imported these files.
fn after_timer_imports(files: &[&str]) -> Page {
    let mut page = Harness::<Timer>::open("#/cube/timer");
    for file in files {
        for action in [
            timer::Action::Import(Upload::of_bytes("times.txt", *file)),
            timer::Action::Importing(importing::Action::Confirm),
        ] {
            page.send(action);
            while page.running().contains(&importing::WORKER.into()) {
                page.advance(importing::WORKER);
            }
        }
    }
    page.go("#/library")
}

fn cstimer(solves: &[(u32, &str)]) -> String {
    let solve = |(date, comment): &(u32, &str)| {
        format!(r#"[[0,9000],"R U{date}","{comment}",{}]"#, 1_700_000_000 + date)
    };
    format!(r#"{{"session1":[{}]}}"#, solves.iter().map(solve).collect::<Vec<_>>().join(","))
}

#[test]
fn a_renamed_item_is_found_by_its_words_without_their_accents_after_a_reload() {
    let mut page = library();
    let item = shown(&page)[0].item.clone();
    rename(&mut page, &item, "Réti\nfor Tuesday");
    page.send(Action::Search("tues RETI".into()));
    let titles: Vec<_> = shown(&page.reload()).into_iter().map(|it| it.title).collect();
    assert_eq!(titles, ["Réti for Tuesday"]);
}

#[test]
fn deleting_a_selection_spares_what_the_filter_hides_and_can_be_undone_and_redone() {
    let mut page = library();
    let (all, game) = (shown(&page), Category::Document(Kind::Game));
    let games = all.iter().filter(|it| it.category == game).count();
    assert!(0 < games && games < all.len());
    page.send(Action::SelectAll(true));
    page.send(Action::ShowCategory(Some(game)));
    page.send(Action::Delete(page.model.selection()));
    assert_eq!(page.titles(Shelf::Bin).len(), games);

    page.send(Action::Step(Direction::Undo));
    page.send(Action::ShowCategory(None));
    assert_eq!(shown(&page), all);
    page.send(Action::Step(Direction::Redo));
    assert_eq!(page.titles(Shelf::Bin).len(), games);
}

#[test]
fn sessions_sets_and_repertoires_are_searched_renamed_and_deleted_like_the_rest() {
    let mut page = Page::open("#/library");
    import(&mut page, VERSION_2);
    import(&mut page, CHESS_TRAINING);
    for (query, before, after) in [
        ("session", "3×3: 2 solves", "Renamed: 3×3 · 2 solves"),
        (
            "algorithm sune",
            "Mine: 1 line · Sune: R U R' U R U2 R'",
            "Renamed: 1 line · Sune: R U R' U R U2 R'",
        ),
        ("repertoire", "white.pgn: As White", "Renamed: As White · from “white.pgn”"),
    ] {
        page.send(Action::Search(query.into()));
        assert_eq!(lines(&page), [before]);
        let item = shown(&page)[0].item.clone();
        rename(&mut page, &item, "Renamed");
        page.send(Action::Delete(vec![item]));
        assert!(shown(&page).is_empty());
        page.press("Undo");
        page = page.reload();
        assert_eq!(lines(&page), [after]);
    }
}

#[test]
fn one_timer_file_imported_on_two_devices_is_one_session() {
    let mut laptop = after_timer_imports(&[&cstimer(&[(1, ""), (2, "")])]);
    let mut phone = after_timer_imports(&[&cstimer(&[(1, ""), (2, "lucky"), (3, "")])]);
    assert_eq!(import(&mut laptop, &export(&mut phone).1), "Imported 1 new item. Updated 1 item.");
    assert_eq!(lines(&laptop), ["1: 3×3 · 3 solves"]);
}

#[test]
fn sessions_merge_by_date_with_each_solve_once_and_that_can_be_undone() {
    let files =
        [cstimer(&[(1, ""), (4, ""), (5, ""), (7, "")]), cstimer(&[(2, ""), (4, "twin"), (6, "")])];
    let mut page = after_timer_imports(&[&files[0], &files[1]]);
    let apart = lines(&page);
    page.send(Action::SelectAll(true));
    page.send(Action::Merge(page.model.selection()));
    assert_eq!(page.notices, ["Merged 2 sessions into “1”, with 6 solves."]);

    let link = shown(&page)[0].link.clone().unwrap().to_string();
    let timer = Harness::<Timer>::open_in(&page.profile(), &link);
    let solves = timer
        .model
        .log
        .solves()
        .iter()
        .map(|(_, it)| format!("{}{}", &it.scramble[3..], it.comment));
    assert_eq!(solves.collect::<Vec<_>>(), ["1", "2", "4twin", "5", "6", "7"]);
    page.press("Undo");
    assert_eq!(lines(&page), apart);

    let mut other = Page::open("#/library");
    import(&mut other, &export(&mut page).1);
    for page in [&mut page, &mut other] {
        page.send(Action::SelectAll(true));
        page.send(Action::Merge(page.model.selection()));
    }
    import(&mut page, &export(&mut other).1);
    assert_eq!(lines(&page), ["1: 3×3 · 6 solves"]);
    page.empty_bin();
    page.press("Undo");
    assert_eq!(lines(&page), ["1: 3×3 · 6 solves"]);
}

#[test]
fn restored_is_said_only_once_it_is_stored() {
    let mut page = library();
    let items = vec![shown(&page)[0].item.clone()];
    page.send(Action::Delete(items.clone()));
    page.profile().is_full.set(true);
    page.send(Action::Restore(items));
    assert!(page.notices.last().unwrap().starts_with("This could not be stored"));
}

#[test]
fn a_preview_says_what_is_new_returns_and_changes_and_outlasts_the_page() {
    let mut page = Page::open("#/library");
    import(&mut page, VERSION_2);
    let mut other = Page::open("#/library");
    import(&mut other, VERSION_2);
    import(&mut other, CHESS_TRAINING);
    let find = |title: &str| shown(&page).into_iter().find(|it| it.title == title).unwrap().item;
    let (set, session) = (find("Mine"), find("3×3"));
    rename(&mut other, &set, "Ours");
    page.send(Action::Delete(vec![session]));

    let before = page.profile().database.borrow().clone();
    pick(&mut page, &export(&mut other).1);
    assert!(*page.profile().database.borrow() == before);
    let mut page: Page = page.go::<Replay>("#/cube").go("#/library");
    let Importing::Previewing(preview) = &page.model.backups.importing else {
        panic!("no preview")
    };
    let sections = wording::sections(&preview.tally);
    let line = |what: &str, names: &str| (what.to_owned(), names.to_owned());
    assert_eq!(
        sections.iter().map(|it| it.title).collect::<Vec<_>>(),
        ["New", "Returns", "Changes"]
    );
    assert!(sections[0].lines.contains(&line("2 collections", "“games.pgn”, “white.pgn”")));
    assert_eq!(sections[1].lines, [line("1 timer session", "“3×3”"), line("2 solves", "")]);
    assert_eq!(sections[2].lines, [line("1 algorithm set", "“Ours”")]);
    let said = import(&mut page, &export(&mut other).1);
    assert_eq!(said, "Imported 11 new items. Brought back 3 items. Updated 1 item.");
}

#[test]
fn text_that_was_simplified_or_typed_over_is_restored_after_a_reload() {
    let replace =
        [replay::Action::Use(Tool::Simplify), replay::Action::Type(Field::Moves, "F".into())];
    for action in replace {
        let mut page = Harness::<Replay>::open("#/cube");
        page.send(replay::Action::Type(Field::Moves, "R R // cross".into()));
        page.send(action);
        let page = page.reload();
        let link = page.model.versions_link().unwrap().to_string();
        let mut page: Page = page.go(&link);
        let (version, excerpt) =
            page.model.versions.as_ref().unwrap().list.as_ref().unwrap()[0].clone();
        assert_eq!(excerpt, "R R // cross");
        page.send(Action::RestoreVersion(version));
        let link = page.followed.clone().unwrap().to_string();
        assert_eq!(page.go::<Replay>(&link).model.source.moves, "R R // cross");
    }
}

#[test]
fn an_export_restores_the_same_list_elsewhere() {
    let mut page = library();
    let (name, backup) = export(&mut page);
    assert_eq!(name, "cubemate-backup.json");
    let mut elsewhere = Page::open_in(&Profile::new(), "#/library");
    import(&mut elsewhere, &backup);
    assert_eq!(shown(&elsewhere), shown(&page));
    assert_eq!(import(&mut elsewhere, &backup), "Imported 0 new items.");
}

#[test]
fn an_export_that_is_not_whole_says_so_then_and_when_it_is_imported() {
    let mut page = library();
    page.profile().is_blocked.set(true);
    let (_, backup) = export(&mut page);
    assert_eq!(page.notices, [page.model.backups.export_warning().unwrap()]);
    assert!(import(&mut Page::open("#/library"), &backup).contains("was not whole"));
}

#[test]
fn a_pasted_or_dropped_backup_is_previewed_before_it_is_imported() {
    let file = Upload::of_bytes("mine.json", VERSION_2);
    for contents in [Contents::Text(VERSION_2.into()), Contents::Files(vec![file])] {
        let mut page = Page::open("#/library");
        page.take_in(Incoming { matter: Matter::Backup, contents });
        assert!(matches!(page.model.backups.importing, Importing::Previewing(_)));
        assert!(shown(&page).is_empty());
        page.send(Action::Backups(BackupAction::Confirm));
        assert!(lines(&page).contains(&"3×3: 2 solves".into()));
    }
}

#[test]
fn an_unknown_file_is_refused_by_name_and_a_second_is_not_dropped_in_silence() {
    let mut page = Page::open("#/library");
    let files = ["mine.json", "more.json"].map(|name| Upload::of_bytes(name, "Dear diary"));
    page.take_in(Incoming { matter: Matter::Unknown, contents: Contents::Files(files.into()) });
    let Importing::Refused { name, cause } = &page.model.backups.importing else { panic!("taken") };
    assert_eq!(
        wording::refusal(name, *cause),
        "mine.json was not imported: it is not a Cubemate backup."
    );
    assert!(page.notices[0].starts_with("Only “mine.json” is previewed"));
}
