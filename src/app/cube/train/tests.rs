mod smart;

use super::drill::Action::{Reveal, Skip, Timing, TryAgain};
use super::*;
use crate::app::cube::drawing::look::Look;
use crate::app::cube::replay::Replay;
use crate::app::cube::stopwatch::Action::{HeldLongEnough, Press, Release};
use crate::app::cube::timing::Action::Stopwatch;
use crate::app::incoming::{Contents, Incoming, Matter};
use crate::app::model::JobEvent;
use crate::app::model::harness::Harness;
use crate::app::words::use_language;
use crate::cube::algs::list::{self, Choices};
use crate::cube::algs::{moves_of, recognise};
use crate::cube::notation;
use crate::random;

type Tab = Harness<Train>;

const LIST: &str = "Sune: R U R' U R U2 R'\nR U R'\n[R U R', D]\nAgain: R U R' U R U R U R2";

fn id(tab: &Tab, name: &str) -> CardId {
    tab.model.deck.iter().find(|card| card.name == name).expect(name).id
}

fn edit(tab: &mut Tab, edit: Edit) {
    tab.send(Action::Edit(edit));
}

fn with_own_set(list: &str) -> Tab {
    let mut tab = Tab::open("#/cube/train");
    for step in [Edit::OpenSet(None), Edit::TypeSet(list.into()), Edit::SaveSet] {
        edit(&mut tab, step);
    }
    tab
}

fn own_cards(text: &str) -> Vec<Card> {
    deck::own(list::read(text, Choices::default()), |_| false)
}

fn drilling(set: &str, names: &[&str]) -> Tab {
    let mut tab = Tab::open(&format!("#/cube/train?set={set}"));
    tab.send(Action::Choose(names.iter().map(|name| id(&tab, name)).collect(), true));
    tab.send(Action::Switch(Mode::Drill));
    tab.finish_jobs();
    tab
}

fn solve_in(tab: &mut Tab, millis: f64) {
    for action in [Press(0.0), HeldLongEnough, Release(400.0), Press(400.0 + millis), Release(9e4)]
    {
        tab.send(Action::Drill(Timing(Stopwatch(action))));
    }
    tab.wait(1000);
}

/// How often each card is drawn in 3,000 draws, after one try each of the given time and outcome.
fn draws(tries: [(u32, bool, Status); 4]) -> [usize; 4] {
    let (deck, mut notebook) = (deck::sheet(crate::cube::algs::Set::Pll), Notebook::default());
    let mut rows = Vec::new();
    for (card, (millis, is_failed, status)) in deck.iter().zip(tries) {
        rows.push((card.id, Trial::new(card.id, Exercise::Drill, 0, millis, is_failed)));
        notebook.notes.insert(card.id, Note { status, ..Note::default() });
    }
    let mut trials = Trials::default();
    trials.set(rows);
    let pool = Pool { cards: deck[..4].iter().collect(), notebook: &notebook, trials: &trials };
    let (random, mut previous, mut counts) = (&mut random::seeded(1), None, [0; 4]);
    for _ in 0..3000 {
        let card = pool.draw(Exercise::Drill, previous, random).unwrap();
        assert_ne!(previous.replace(card.id), Some(card.id));
        counts[deck.iter().position(|it| it.id == card.id).unwrap()] += 1;
    }
    counts
}

#[test]
fn the_slow_the_failed_and_those_being_learnt_come_back_most_often() {
    let plain = (2000, false, Status::Unmarked);
    for special in [
        (5000, false, Status::Unmarked),
        (900, true, Status::Unmarked),
        (2000, false, Status::Learning),
    ] {
        let [special, others @ ..] = draws([special, plain, plain, plain]);
        assert!(
            others.iter().all(|&other| other > 300 && 3 * special > 4 * other),
            "{special} {others:?}"
        );
    }
    let [learnt, other, ..] = draws([(2000, false, Status::Learnt), plain, plain, plain]);
    assert!(learnt > 300 && 4 * learnt < 3 * other, "{learnt} {other}");
}

#[test]
fn each_chosen_case_comes_once_first_and_the_times_outlast_a_reload() {
    let mut tab = drilling("pll", &["T", "Y", "H"]);
    for _ in 0..3 {
        solve_in(&mut tab, 1500.0);
        assert!(tab.model.drill.current.is_some(), "the next scramble is ready at once");
        tab.finish_jobs();
    }
    let prompt = tab.model.drill.current.clone();
    let tab = tab.reload();
    assert_eq!((tab.model.mode, &tab.model.drill.current), (Mode::Drill, &prompt));
    for name in ["T", "Y", "H"] {
        let form = tab.model.trials.form(id(&tab, name), Exercise::Drill);
        assert_eq!((form.count, form.best), (1, Some(1500)), "{name}");
    }
}

#[test]
fn a_scramble_sets_up_its_case_at_any_angle_and_never_repeats() {
    let mut tab = drilling("oll", &["OLL 45"]);
    let (mut scrambles, mut angles) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..8 {
        let prompt = tab.model.drill.current.clone().unwrap();
        let (case, fit) = recognise(crate::cube::algs::Stage::Oll, &prompt.cube()).unwrap();
        assert_eq!(case.name, "OLL 45");
        angles.insert(fit.before);
        assert!(scrambles.insert(prompt.scramble));
        tab.send(Action::Drill(Skip));
        tab.finish_jobs();
    }
    assert!(angles.len() > 2, "{angles:?}");
}

#[test]
fn even_a_short_algorithm_of_ones_own_gets_a_long_scramble() {
    let mut tab = with_own_set("R U R'");
    tab.send(Action::Switch(Mode::Drill));
    tab.finish_jobs();
    let prompt = tab.model.drill.current.clone().unwrap();
    assert!(prompt.scramble.split(' ').count() >= 14, "{}", prompt.scramble);
    let solution = tab.model.deck[0].solution(&prompt.cube(), "R U R'");
    assert!(prompt.cube().after(&moves_of(&solution)).is_solved());
}

#[test]
fn a_revealed_case_counts_as_failed_and_a_deleted_time_comes_back_from_the_bin() {
    let mut tab = drilling("pll", &["T"]);
    tab.send(Action::Drill(Reveal));
    solve_in(&mut tab, 2000.0);
    let (_, row, trial) = tab.model.last_try().unwrap();
    let trial = trial.clone();
    assert!(trial.is_failed() && !trial.solve.scramble.is_empty());
    tab.send(Action::DeleteTrial(row, trial.clone()));
    assert!(tab.model.last_try().is_none());
    tab.restore_bin();
    assert_eq!(tab.model.last_try().unwrap().2, &trial);
}

#[test]
fn without_a_scramble_the_clock_does_not_start_and_a_failure_can_be_tried_again() {
    let mut tab = Tab::open("#/cube/train?mode=drill");
    solve_in(&mut tab, 1000.0);
    assert!(tab.model.last_try().is_none());
    tab.end_job("scramble", JobEvent::Failed);
    assert!(tab.model.drill.has_failed && tab.running().is_empty());
    tab.send(Action::Drill(TryAgain));
    assert_eq!(tab.running().len(), 1);
}

#[test]
fn a_typed_algorithm_is_checked_kept_and_undone() {
    let mut tab = Tab::open("#/cube/train?set=oll");
    let sune = id(&tab, "OLL 27");
    edit(&mut tab, Edit::OpenCard(Some(sune)));
    let mut try_with = |text: &str| {
        edit(&mut tab, Edit::TypeAlgorithm(text.into()));
        edit(&mut tab, Edit::AddAlgorithm);
        tab.model.card_form.as_ref().unwrap().error.as_ref().map(Worded::words)
    };
    assert!(try_with("R U2 R' U' R U' R'").unwrap().contains("OLL 26"));
    assert!(try_with("R K").unwrap().contains("not a move"));
    assert_eq!(try_with("F U F' U F U2 F' // mine"), None);
    let in_use = |tab: &Tab| tab.model.notebook.algorithm(tab.model.card(sune).unwrap()).to_owned();
    edit(&mut tab, Edit::Step(Direction::Undo));
    assert_eq!(in_use(&Tab::open_in(&tab.profile(), "#/cube/train?set=oll")), "R U R' U R U2 R'");
    edit(&mut tab, Edit::Step(Direction::Redo));
    assert_eq!(in_use(&tab.go("#/cube/train?set=two-look-oll")), "F U F' U F U2 F'");
}

#[test]
fn a_list_becomes_a_set_whose_marks_survive_editing_and_the_bin() {
    let mut tab = with_own_set(&format!("{LIST}\nLonger: R U R' U R U U R'"));
    let names: Vec<&str> = tab.model.deck.iter().map(|card| &*card.name).collect();
    assert_eq!(names, ["Sune", "F2L 4", "No. 3", "Again"]);
    assert_eq!(tab.model.deck[0].algorithms.len(), 2);
    let (sune, DeckId::Own(set)) = (id(&tab, "Sune"), tab.model.deck_id) else { panic!() };
    edit(&mut tab, Edit::Mark(sune, Status::Learnt));
    for step in
        [Edit::OpenSet(Some(set)), Edit::TypeSet("Fish: R U R' U R U2 R'".into()), Edit::SaveSet]
    {
        edit(&mut tab, step);
    }
    edit(&mut tab, Edit::DeleteSet(set));
    assert_eq!(tab.model.deck_id, DeckId::default());
    tab.restore_bin();
    let tab: Tab = tab.go(&format!("#/cube/train?set={}", DeckId::Own(set)));
    assert_eq!(tab.model.notebook.status(id(&tab, "Fish")), Status::Learnt);
}

#[test]
fn a_list_with_an_error_is_not_saved_and_is_still_there_after_a_reload() {
    let mut tab = with_own_set("R U R'\nR K").reload();
    assert!(tab.model.notebook.sets.is_empty() && tab.model.set_form.is_open);
    for step in [Edit::CloseSet, Edit::OpenSet(Some(7)), Edit::CloseSet, Edit::OpenSet(None)] {
        edit(&mut tab, step);
    }
    assert_eq!(tab.model.set_form.set.list, "R U R'\nR K");
}

#[test]
fn cases_that_become_one_keep_the_marks_and_times_of_each() {
    let mut tab = Tab::open("#/cube/train");
    let list = "Sune: R U R' U R U2 R'\nTurned: U R U R' U R U2 R'";
    let fixed = Choices { is_top_free: Some(false), ..Choices::default() };
    for step in
        [Edit::OpenSet(None), Edit::TypeSet(list.into()), Edit::ReadSetAs(fixed), Edit::SaveSet]
    {
        edit(&mut tab, step);
    }
    let ([sune, turned], DeckId::Own(set)) =
        (["Sune", "Turned"].map(|it| id(&tab, it)), tab.model.deck_id)
    else {
        panic!()
    };
    edit(&mut tab, Edit::Mark(turned, Status::Learnt));
    for (row, card) in [(1, sune), (2, turned)] {
        let trial = Trial::new(card, Exercise::Drill, row, 900, false);
        tab.send(Action::ChangeTrial(row, trial));
    }
    let mut tab = tab.reload();
    assert_eq!(tab.model.deck.len(), 2, "the choice is stored with the set");
    for step in [Edit::OpenSet(Some(set)), Edit::ReadSetAs(Choices::default()), Edit::SaveSet] {
        edit(&mut tab, step);
    }
    let tab = tab.reload();
    let [card] = &tab.model.deck[..] else { panic!() };
    assert_eq!(tab.model.notebook.status(card.id), Status::Learnt);
    assert_eq!(tab.model.trials.form(card.id, Exercise::Drill).count, 2);
}

#[test]
fn a_letter_pair_is_drilled_with_no_turn_of_the_top() {
    let cards = own_cards("AB: R' F R' B2 R F' R' B2 R2\nBD: [R' D' R, U2]");
    let (random, moves) = (&mut random::seeded(2), moves_of(&cards[0].algorithms[0]));
    assert!((0..20).all(|_| cards[0].random_state(random).after(&moves).is_solved()));
}

#[test]
fn a_stored_list_that_cannot_all_be_read_says_so_and_keeps_the_rest() {
    let mut tab = Tab::open("#/cube/train");
    let set = OwnSet { list: "Pair: R U R'\nR K".into(), ..OwnSet::default() };
    tab.run(vec![Effect::put_row(table::<OwnSet>(), 7, None, &set)]);
    let tab: Tab = tab.go("#/cube/train?set=own-7&mode=quiz");
    assert_eq!(tab.model.deck_error.as_deref(), Some("Line 2, column 3: “K” is not a move."));
    assert_eq!(tab.model.deck[0].name, "Pair");
}

#[test]
fn a_link_to_a_set_that_is_not_here_says_so() {
    for set in ["own-1f", "zbll"] {
        let tab = Tab::open(&format!("#/cube/train?set={set}"));
        assert_eq!((tab.model.deck.len(), tab.notices.len()), (21, 1));
    }
}

#[test]
fn the_quiz_has_one_right_answer_and_waits_only_after_a_wrong_one() {
    let mut tab = Tab::open("#/cube/train?set=pll&mode=quiz");
    for is_right in [true, false, true] {
        let question = tab.model.quiz.question.as_ref().unwrap();
        let (case, _) = recognise(crate::cube::algs::Stage::Pll, &question.cube).unwrap();
        let names =
            Vec::from_iter(question.choices.iter().map(|&id| &tab.model.card(id).unwrap().name));
        assert_eq!((names.len(), names.iter().filter(|name| **name == case.name).count()), (4, 1));
        let choice = names.iter().position(|name| (*name == case.name) == is_right).unwrap();
        tab.wait(1200);
        tab.send(Action::Answer(choice));
        tab.send(Action::Answer(choice));
        tab.wait(PRAISE_MS.into());
        assert_eq!(tab.model.quiz.question.as_ref().unwrap().answer.is_none(), is_right);
        let form = tab.model.trials.form(id(&tab, case.name), Exercise::Quiz);
        assert_eq!((form.count, form.mean), (1, is_right.then_some(1200)));
        tab.send(Action::NextQuestion);
    }
    assert_eq!((tab.model.quiz.right, tab.model.quiz.answered), (2, 3));
}

#[test]
fn every_card_plays_to_a_solved_cube_in_replay() {
    let own = own_cards(LIST);
    for card in SHEETS.into_iter().flat_map(deck::sheet).chain(own) {
        let algorithm = &card.algorithms[0];
        let replay = Harness::<Replay>::open(&card.replay_link(algorithm, "z2").to_string()).model;
        let (playback, moves) = (replay.current().unwrap(), notation::parse(algorithm, deck::SIZE));
        assert!(replay.step == 0 && playback.moves().starts_with(moves.unwrap().moves()));
        assert!(playback.cube_at(playback.moves().len()).is_solved());
        assert!(card.fit(&playback.cube_at(0), playback.moves()).is_some(), "{}", card.name);
    }
}

#[test]
fn a_permutation_is_drawn_with_an_arrow_for_each_piece_that_moves() {
    let deck = deck::sheet(crate::cube::algs::Set::Pll);
    let arrows = |name: &str| {
        let card = deck.iter().find(|card| card.name == name).unwrap();
        card.diagram(&card.algorithms[0], &Look::default()).matches('M').count()
    };
    assert_eq!(["Ua", "T", "Jb", "Z", "Ga"].map(arrows), [3, 4, 4, 4, 6]);
}

#[test]
fn a_card_of_each_kind_starts_a_search_for_its_case() {
    use crate::app::cube::find::Find;

    let own = own_cards("[R U R', D]");
    let sheets = SHEETS.into_iter().flat_map(deck::sheet);
    let names = ["F2L 1", "OLL 45", "Line", "Adjacent swap", "Aa"];
    for card in sheets.filter(|card| names.contains(&&*card.name)).chain(own) {
        let find = Harness::<Find>::open(&card.search_link(&card.algorithms[0]).to_string());
        assert!(find.notices.is_empty(), "{}: {:?}", card.name, find.notices);
        assert!(!find.running().is_empty(), "{}", card.name);
    }
}

#[test]
fn links_and_stored_ids_are_the_same_in_every_language() {
    for language in ["en", "ko", "it"] {
        use_language(language);
        for (set, first_card) in [
            ("pll", 0x201),
            ("oll", 0x101),
            ("f2l", 0x001),
            ("two-look-pll", 0x401),
            ("two-look-oll", 0x301),
        ] {
            for mode in ["", "&mode=drill", "&mode=quiz"] {
                let link = format!("#/cube/train?set={set}{mode}");
                let train = Tab::open(&link).model;
                assert_eq!(train.address().unwrap().to_string(), link);
                assert_eq!(train.deck[0].id, first_card);
            }
        }
    }
}

#[test]
fn the_english_names_are_those_of_the_sheets_and_korean_has_its_own() {
    let cases = || crate::cube::algs::Stage::ALL.into_iter().flat_map(|stage| stage.cases());
    for case in cases() {
        assert_eq!(crate::app::cube::wording::case_name(case), case.name);
        assert_eq!(crate::app::cube::wording::case_nickname(case), case.nickname);
        assert_eq!(wording::group_name(case.group), case.group);
    }
    use_language("ko");
    for case in cases() {
        assert!(!wording::group_name(case.group).is_ascii(), "{}", case.group);
    }
    let names = Vec::from_iter(deck::sheet(SHEETS[4]).iter().map(Card::title));
    assert!(names[0] == "일자" && names.contains(&"OLL 27 · Sune".into()), "{names:?}");
}

#[test]
fn an_error_in_a_list_is_placed_in_the_language_of_the_page() {
    use_language("it");
    let text = "Sune: R U R' U R U2 R'\nR R'";
    let error = list::read(text, Choices::default()).error.unwrap();
    let words = "Riga 2, colonna 1: queste mosse lasciano il cubo risolto.";
    assert_eq!(wording::list_error(&error, text), words);
}

#[test]
fn a_pasted_list_opens_as_a_new_set_and_loses_no_draft() {
    let mut tab = Tab::open("#/cube/train");
    edit(&mut tab, Edit::OpenSet(None));
    edit(&mut tab, Edit::TypeSet("Draft: R U".into()));
    tab.take_in(Incoming { matter: Matter::Algorithms, contents: Contents::Text(LIST.into()) });
    let mut tab = tab.reload();
    assert!(tab.model.set_form.is_open);
    edit(&mut tab, Edit::SaveSet);
    assert_eq!((tab.model.deck.len(), &*tab.model.deck[0].name), (4, "Sune"));
    edit(&mut tab, Edit::OpenSet(None));
    assert_eq!(tab.model.set_form.set.list, "Draft: R U");
}

#[test]
fn a_pasted_text_that_is_no_list_is_shown_with_its_error() {
    let mut tab = Tab::open("#/cube/train");
    tab.take_in(Incoming { matter: Matter::Unknown, contents: Contents::Text("R K".into()) });
    let form = &tab.model.set_form;
    assert_eq!((form.is_open, form.set.read().error.unwrap().at), (true, 2..3));
}

#[test]
fn each_of_the_beginners_algorithms_solves_what_its_drill_sets_up() {
    assert_eq!(Tab::open("#/cube/train?set=beginner").model.deck.len(), 8);
    for algorithm in crate::cube::method::Algorithm::all(deck::SIZE) {
        let name = crate::app::cube::solve::lesson::algorithm_name(*algorithm);
        let tab = drilling("beginner", &[name]);
        let card = tab.model.deck.iter().find(|card| card.name == name).unwrap();
        let cube = tab.model.drill.current.as_ref().unwrap().cube();
        assert!(
            !cube.is_solved() && card.fit(&cube, &moves_of(algorithm.text())).is_some(),
            "{name}"
        );
    }
}
