//! No order of edits, replacements, deletions, tab changes and storage failures loses an edit.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const TABS: usize = 3;

#[derive(Clone, Copy, Debug)]
enum Step {
    Edit,
    Replace,
    Save,
    Flush,
    /// Each of these picks from a list by its number.
    Delete(usize),
    Restore(usize),
    OpenFromLibrary(usize),
    GoBack(usize),
    OpenPage,
    Reload,
    CloseAndOpenAnother,
    FillDiskAfter(u32),
    BlockStorage,
    MendStorage,
}

fn step() -> impl Strategy<Value = Step> {
    use Step::*;
    let plain = vec![Replace, Save, Flush, Flush, OpenPage, Reload, CloseAndOpenAnother];
    prop_oneof![
        8 => Just(Edit),
        9 => prop::sample::select(plain),
        1 => (0..9usize).prop_map(Delete),
        1 => (0..9usize).prop_map(Restore),
        2 => (0..9usize).prop_map(OpenFromLibrary),
        2 => (0..9usize).prop_map(GoBack),
        1 => (0..3u32).prop_map(FillDiskAfter),
        1 => Just(BlockStorage),
        2 => Just(MendStorage),
    ]
}

struct Browser {
    profile: Rc<Profile>,
    /// What closed tabs had no time to write.
    stashes: Vec<String>,
    history: Vec<Option<Id>>,
    edit_count: u32,
}

impl Browser {
    /// Opens a page in the order that the browser's host does.
    fn arrive(&mut self, store: Store<Tab>, link: Route, in_history: Option<Id>) -> Editor {
        self.history.push(store.shown());
        store.leave_page();
        if !self.stashes.is_empty() {
            self.stashes.drain(..).for_each(|stash| store.take_stash(&stash));
            finish(store.flush());
        }
        Editor::arrive(store, link, in_history)
    }

    fn close(&mut self, editor: Editor) {
        self.history.push(editor.store.shown());
        self.stashes.extend(editor.store.stash());
    }

    fn mend(&self) {
        self.profile.is_blocked.set(false);
        self.profile.writes_left.set(None);
    }

    fn take(&mut self, step: Step, mut editor: Editor) -> Editor {
        self.profile.now.update(|now| now + 1000);
        let (page, list) = (Route::to(Page::Replay), finish(editor.store.list()));
        let pick = |number: usize| list.get(number % list.len().max(1)).map(|it| it.id.clone());
        let items = |number| Item::documents(pick(number));
        match step {
            Step::Edit => {
                self.edit_count += 1;
                editor.edit(self.edit_count);
                let elsewhere = Profile::new().new_tab();
                import(&elsewhere, &export(&editor.store));
                assert!(listed_edits(&elsewhere).contains(&self.edit_count), "not in the export");
            }
            Step::Replace => editor.replace(),
            Step::Save => editor.save(),
            Step::Flush => _ = editor.flush(),
            Step::Delete(number) => _ = finish(editor.store.move_to_bin(&items(number))),
            Step::Restore(number) => _ = finish(editor.store.restore(&items(number))),
            Step::OpenFromLibrary(number) => {
                let link = pick(number).into_iter().fold(page, |link, id| link.with_document(&id));
                return self.arrive(editor.store, link, None);
            }
            Step::GoBack(number) => {
                let id = self.history.iter().rev().nth(number).cloned().flatten();
                return self.arrive(editor.store, page, id);
            }
            Step::OpenPage => return self.arrive(editor.store, page, None),
            Step::Reload | Step::CloseAndOpenAnother => {
                let id = editor.store.shown().filter(|_| matches!(step, Step::Reload));
                self.close(editor);
                return self.arrive(self.profile.new_tab(), page, id);
            }
            Step::FillDiskAfter(writes) => self.profile.writes_left.set(Some(writes)),
            Step::BlockStorage => self.profile.is_blocked.set(true),
            Step::MendStorage => self.mend(),
        }
        editor
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 500,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_edit_stays_recoverable(steps in prop::collection::vec((0..TABS, step()), 1..50)) {
        let profile = Profile::new();
        let mut tabs: Vec<_> = (0..TABS).map(|_| Editor::new(&profile)).collect();
        let mut browser = Browser { profile, stashes: vec![], history: vec![], edit_count: 0 };
        for (tab, step) in steps {
            let editor = browser.take(step, tabs.remove(tab));
            tabs.insert(tab, editor);
        }
        tabs.into_iter().for_each(|editor| browser.close(editor));
        browser.mend();
        drop(browser.arrive(browser.profile.new_tab(), Route::to(Page::Replay), None));

        visit_daily(&browser.profile, 3);
        let later = browser.profile.new_tab();
        prop_assert_eq!(listed_edits(&later), (1..=browser.edit_count).collect());
    }
}
