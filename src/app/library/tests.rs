use super::*;
use crate::app::model::Upload;
use crate::app::model::harness::Harness;
use crate::app::saved::memory::Profile;

type Page = Harness<Library>;

fn library() -> Page {
    Page::open_in_version_1("#/library")
}

fn shown(page: &Page) -> Vec<Summary> {
    page.model.matches().cloned().collect()
}

fn import(page: &mut Page, text: &str) {
    page.send(Action::Restoring(RestoringAction::Pick(Upload::of_bytes("mine.json", text))));
    page.finish_jobs();
}

#[test]
fn a_renamed_item_is_found_by_its_words_without_their_accents_after_a_reload() {
    let mut page = library();
    let id = shown(&page)[0].id.clone();
    page.send(Action::AskName(Some(id.clone())));
    page.send(Action::Rename(id, "Réti\nfor Tuesday".into()));
    page.send(Action::Search("tues RETI".into()));
    let titles: Vec<_> = shown(&page.reload()).into_iter().map(|it| it.title).collect();
    assert_eq!(titles, ["Réti for Tuesday"]);
}

#[test]
fn deleting_a_selection_spares_what_the_filter_hides_and_can_be_undone_and_redone() {
    let mut page = library();
    let all = shown(&page);
    let games = all.iter().filter(|it| it.kind == Kind::Game).count();
    assert!(0 < games && games < all.len());
    page.send(Action::SelectAll(true));
    page.send(Action::ShowKind(Some(Kind::Game)));
    page.send(Action::Delete(page.model.selection()));
    assert_eq!(page.titles(Shelf::Bin).len(), games);

    page.send(Action::Step(Direction::Undo));
    page.send(Action::ShowKind(None));
    assert_eq!(shown(&page), all);
    page.send(Action::Step(Direction::Redo));
    assert_eq!(page.titles(Shelf::Bin).len(), games);
}

#[test]
fn an_export_restores_the_same_list_elsewhere() {
    let mut page = library();
    page.send(Action::Export);
    let (name, backup) = &page.downloads[0];
    assert_eq!(name, "cubemate-backup.json");
    let mut elsewhere = Page::open_in(&Profile::new(), "#/library");
    import(&mut elsewhere, backup);
    assert_eq!(shown(&elsewhere), shown(&page));
    import(&mut elsewhere, backup);
    assert_eq!(elsewhere.notices.last().unwrap(), "Imported 0 new items.");
}

#[test]
fn an_export_that_is_not_whole_says_so_then_and_when_it_is_imported() {
    let mut page = library();
    page.profile().is_blocked.set(true);
    page.send(Action::Export);
    assert_eq!(page.notices, [NOT_WHOLE]);
    let mut elsewhere = Page::open("#/library");
    import(&mut elsewhere, &page.downloads[0].1);
    assert!(elsewhere.notices[0].contains("was not whole"));
}

#[test]
fn another_file_is_refused_by_name() {
    let mut page = Page::open("#/library");
    import(&mut page, "1. e4 e5");
    let error = page.model.restoring.error.as_deref();
    assert_eq!(error, Some("mine.json was not imported: it is not a Cubemate backup."));
}
