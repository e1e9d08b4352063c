//! Solving a case on the page.

use crate::app::cube::find::case::{CaseEdit, choices};
use crate::app::cube::find::wording::{commutator_heading, cost, headline, standing};
use crate::app::cube::find::*;
use crate::app::model::harness::Harness;
use crate::app::saved::Shelf;
use crate::app::undo::Direction::Undo;
use crate::app::words::{Worded, use_language};
use crate::cube::finder::case::{Given, Ranking};
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Face, Size};
use crate::jobs::Job;
use crate::jobs::cube::find::{Counts, FindJob, Kind, Moves};

const SUNE: &str = "solved-by=U+R+U+R'+U+R+U2+R'&auf=1";

fn open(parameters: &str) -> Harness<Find> {
    Harness::open(&format!("#/cube/find?{parameters}"))
}

fn finished(parameters: &str) -> Harness<Find> {
    let mut page = open(parameters);
    page.finish_jobs();
    page
}

fn shown(page: &Harness<Find>) -> Vec<String> {
    let cards = page.model.listing(Notation::Standard).unwrap().solution_cards();
    cards.into_iter().map(|card| card.sequence).collect()
}

fn after(text: &str) -> Cube {
    Cube::solved(Size::THREE).after(notation::parse(text, Size::THREE).unwrap().moves())
}

fn edit(page: &mut Harness<Find>, edit: CaseEdit) {
    page.send(Action::Edit(Edit::case(edit)));
}

#[test]
fn solutions_are_sorted_filtered_kept_and_there_after_a_reload() {
    let mut page = finished(&format!("{SUNE}&max-moves=16"));
    assert_eq!(shown(&page)[0], "(U) R U R' U R U2 R'");
    let shortest_first = shown(&page);
    page.send(Action::Sort(Order::Least(Ranking::Effort)));
    let listing = page.model.listing(Notation::Standard).unwrap();
    assert!(listing.solution_cards().is_sorted_by_key(|card| card.effort));
    assert_ne!(shown(&page), shortest_first);

    page.send(Action::Filter("7 moves, 3 corners".into()));
    let listing = page.model.listing(Notation::Standard).unwrap();
    assert_eq!((listing.findings.len(), &listing.unreadable[..]), (1, &["3 corners".into()][..]));
    page.send(Action::Keep(listing.findings[0].clone()));
    assert_eq!(page.titles(Shelf::Saved), ["Solution: (U) R U R' U R U2 R'"]);

    page.send(Action::Filter(String::new()));
    let before = shown(&page);
    let page = page.reload();
    assert_eq!((shown(&page), page.running()), (before, vec![]));
}

#[test]
fn replay_is_given_a_setup_that_each_solution_solves() {
    let painted = format!("facelets={}&max-moves=4", after("R U F'"));
    for parameters in [SUNE, "case=R+U+F'", "cycle=UF+UB+DF&move-set=all&max-moves=5", &painted] {
        let page = finished(parameters);
        let case = page.model.run().unwrap().case.as_ref().unwrap();
        assert!(!shown(&page).is_empty(), "{parameters}");
        for solution in shown(&page) {
            let setup = case.setup(&solution);
            assert_eq!(
                Vec::from_iter(case.colours.iter().flatten().copied()),
                after(&setup).stickers()
            );
            assert!(after(&format!("{setup} {solution}")).is_solved(), "{parameters}: {solution}");
        }
    }
}

#[test]
fn a_case_alone_gets_moves_and_a_length_that_suit_it() {
    for (parameters, moves, generators, length) in [
        (SUNE, Moves::Typed, "U R", 12),
        ("solved-by=M2+U'+M+U2+M'+U'+M2", Moves::Typed, "M U", 11),
        ("case=R+U+F+D+L+B+R+U+F+D+L+B", Moves::OuterFaces, "R U F", 15),
        ("size=2&cycle=CAP", Moves::Typed, "R U F", 19),
        ("size=5&cycle=CAP", Moves::AllLayers, "R U F", 8),
    ] {
        let page = open(parameters);
        let scope = page.model.form().settings().scope();
        assert_eq!((scope.moves, &*scope.generators, scope.max_moves), (moves, generators, length));
    }
}

#[test]
fn a_case_out_of_reach_says_why_also_after_a_reload() {
    let mut page = finished("case=D&generators=R+U&max-moves=40").reload();
    page.finish_jobs();
    let run = page.model.run().unwrap();
    let words = "These moves cannot solve the case: they cannot take the corner at DFL home.";
    assert_eq!(
        (run.refusal.map(|it| it.words()).unwrap(), standing(run)),
        (words.into(), "Not searched.".into())
    );
}

#[test]
fn workers_share_a_long_search_and_stop_keeps_the_complete_lengths() {
    let form = |length| {
        Form::new(open(&format!("{SUNE}&max-moves={length}")).model.form().settings().clone())
    };
    assert_eq!([14, 31].map(|length| form(length).requests(4, 0).len() > 1), [false, true]);

    let mut page = open("case=R+U&generators=R+U+F&max-moves=30");
    let words = page.model.form().cost(2).map(cost).unwrap();
    assert_eq!(words, "A full search takes years.");
    assert_eq!(page.model.form().better_length(2), Some(19));
    while page.model.run().unwrap().progress.complete < 9 {
        page.running().into_iter().for_each(|slot| page.advance(slot));
    }
    page.send(Action::Stop);
    assert!(standing(page.model.run().unwrap()).starts_with("Stopped after"));
    assert_eq!((&*shown(&page)[0], page.running()), ("U' R'", vec![]));
}

#[test]
fn the_limit_on_results_says_which_lengths_are_complete() {
    let page = finished("case=R+F&mask=cross&move-set=outer&max-moves=12&max-results=30");
    let (run, longest) = (page.model.run().unwrap(), shown(&page)[29].split(' ').count());
    assert_eq!(headline(run), "30 solutions on the 3×3");
    assert_eq!(
        standing(run),
        format!("Reached the limit on results. Complete up to {} moves.", longest - 1)
    );
    let lengths =
        run.insight.crosses.iter().map(|(colour, moves)| (*colour, moves.split(' ').count()));
    assert_eq!(
        Vec::from_iter(lengths),
        Vec::from_iter(Face::ALL.into_iter().zip([2, 2, 2, 2, 1, 1]))
    );
}

#[test]
fn a_three_cycle_has_its_commutator_and_another_hold_is_told() {
    let insight = |parameters| finished(parameters).reload().model.run().unwrap().insight.clone();
    assert_eq!(
        insight("cycle=C+P+L&generators=R+U+D&max-moves=1").commutator,
        Some(("[R U R', D]".into(), 8))
    );
    assert_eq!(
        [insight("case=M&max-moves=2&move-set=outer"), insight("case=R")].map(|i| i.changes_hold),
        [true, false]
    );
}

#[test]
fn a_commutator_says_whether_it_keeps_to_the_moves() {
    for (parameters, scope) in [
        ("cycle=C+P+L&generators=R+U+D", "these moves"),
        ("cycle=UF+UB+DF&generators=M+U2", "these moves"),
        // These can solve it, but not by a commutator of the shapes that are tried.
        ("cycle=UF+UR+UL&generators=R+U", "any layers"),
        // And these cannot solve it at all.
        ("cycle=UF+UB+DF&generators=M2+U2", "any layers"),
    ] {
        let page = finished(&format!("{parameters}&max-moves=1"));
        let run = page.model.run().unwrap();
        assert!(run.insight.commutator.is_some(), "{parameters}");
        let heading = format!("Shortest commutator found in {scope}");
        assert_eq!(commutator_heading(run), heading, "{parameters}");
    }
}

#[test]
fn a_wing_cycle_that_the_faces_cannot_solve_gets_a_commutator_from_any_worker() {
    let page = open("size=4&cycle=UFr+UBl+DFr&generators=R+U+F&max-moves=24");
    let requests = page.model.form().requests(2, 0);
    let (mut job, mut run) = (FindJob::default(), Run::start(requests[1].settings.clone(), 2, 0));
    job.start(requests[1].clone());
    assert!(job.advance(&mut |reply| run.receive(1, reply, 0)).is_break());
    assert!(
        run.refusal.map(|it| it.words()).unwrap().starts_with("These moves cannot solve the case")
    );
    assert_eq!(commutator_heading(&run), "Shortest commutator found in any layers");

    let (size, (commutator, length)) = (run.settings.size, run.insight.commutator.clone().unwrap());
    let case = run.settings.case.read(size).unwrap().cube().clone();
    assert!(case.after(notation::parse(&commutator, size).unwrap().moves()).is_solved());
    assert_eq!(length, 8);
}

#[test]
fn the_digits_of_a_length_are_undone_together() {
    let mut page = open("case=R&max-moves=4");
    for length in [2, 25] {
        page.send(Action::Edit(Edit::MaxMoves(length)));
    }
    page.send(Action::Step(Undo));
    assert_eq!(page.model.form().settings().scope().max_moves, 4);
}

#[test]
fn painting_starts_from_the_case_and_a_stroke_is_one_step() {
    let mut page = open("case=R&max-moves=1");
    edit(&mut page, CaseEdit::Given(Given::Facelets));
    assert_eq!(page.model.form().settings().case.facelets, after("R").to_string());
    for sticker in 0..3 {
        let edit = CaseEdit::Colour(sticker, Face::D);
        page.send(Action::Edit(Edit::Case { edit, starts_stroke: sticker == 0 }));
    }
    assert!(matches!(page.model.form().error(), Some(FormError::Case(_))));
    page.send(Action::Step(Undo));
    assert_eq!(page.model.form().error(), None);

    let painted = choices(&Counts::Everything, Size::THREE).pop().unwrap();
    edit(&mut page, CaseEdit::Counts(painted));
    page.send(Action::Edit(Edit::Paint { sticker: 2, starts_stroke: true }));
    let colours = &page.model.form().shown_case().unwrap().colours;
    assert_eq!(colours.iter().filter(|colour| colour.is_none()).count(), 1);
    assert_eq!(colours[2], Some(Face::F), "the ignored sticker is away from its home");

    page.send(Action::Edit(Edit::Size(Size::ALL[0])));
    assert_eq!(page.model.form().shown_case().unwrap().colours.iter().flatten().count(), 24);
}

#[test]
fn each_kind_keeps_its_own_scope_and_an_empty_case_its_address() {
    let mut page = open("max-moves=4");
    page.send(Action::Edit(Edit::Kind(Kind::SolveCase)));
    page.send(Action::Edit(Edit::MaxMoves(15)));
    edit(&mut page, CaseEdit::Clear);
    let linked: Harness<Find> = Harness::open(&page.history_entry().0.to_string());
    assert_eq!((linked.model.form().error(), linked.running()), (Some(&FormError::NoCase), vec![]));
    page.send(Action::Edit(Edit::Kind(Kind::FewPieces)));
    assert_eq!(page.model.form().settings().scope().max_moves, 4);
}

#[test]
fn a_refusal_from_a_worker_is_worded_in_the_language_of_the_page() {
    let page = finished("case=D&generators=R+U&max-moves=4");
    let refusal = page.model.run().unwrap().refusal.unwrap();
    use_language("it");
    let words = "Queste mosse non risolvono il caso: non possono portare a posto l’angolo in DFL.";
    assert_eq!(refusal.words(), words);
    use_language("ko");
    assert!(refusal.words().ends_with("DFL의 코너 조각을 제자리로 보낼 수 없습니다."));
}
