use super::*;
use crate::app::cube::solve::milestones::Stage as Reduction;
use crate::app::cube::solve::shortest::proof::{self, Failure, KEPT_SETTING};
use crate::app::cube::solve::shortest::{self, DELAY_MS, SHORTENER, wording};
use crate::app::model::{JobEvent, Slot};
use crate::cube::notation::Notation;
use crate::cube::solver::optimal::{Reached, TableSize, Wanted};
use crate::cube::{invert, solver};
use crate::jobs::cube::prove::{Device, Reply, cache};
use crate::jobs::cube::shorten::Standing;

const EIGHT: &str = "R U2 F' L D2 B R' U";
const FIFTEEN: &str = "R U2 F' L D2 B R' U F2 D' L2 B' U R D";
const FIRST_PROVER: Slot = Slot("prover", 0);

/// With its first answer, which knows nothing of the scramble.
fn scanned(size: Size, scramble: &str) -> Page {
    let mut page = typed(&after(size, scramble).to_string());
    page.finish_jobs();
    page
}

fn standing(page: &Page) -> Option<String> {
    let Solve { shortest, solver, .. } = &page.model;
    wording::standing(shortest, solver.solution(), page.model.entry().size())
}

fn length(page: &Page) -> usize {
    page.model.solver.solution().len()
}

fn undoing(scramble: &str) -> String {
    let moves = notation::parse(scramble, Size::THREE).unwrap();
    notation::write(&invert(moves.moves()), Notation::Standard)
}

fn prove(page: &mut Page, wanted: Wanted) {
    page.send(Action::Shortest(shortest::Action::Prove(wanted)));
}

fn tell_proof(page: &mut Page, action: proof::Action) {
    page.send(Action::Shortest(shortest::Action::Proof(action)));
}

fn stage(page: &Page) -> &proof::Stage {
    &page.model.shortest.proof.stage
}

fn kept(page: &Page) -> Option<TableSize> {
    page.context().setting(KEPT_SETTING)
}

#[test]
fn a_near_cube_gets_its_shortest_solution_in_the_background() {
    let mut page = scanned(Size::THREE, EIGHT);
    assert!(length(&page) > 8 && page.model.shortest.is_shortening());
    page.wait(DELAY_MS.into());
    page.finish_jobs();
    assert_eq!(standing(&page).unwrap(), "8 moves, the shortest possible");
    assert!(!page.model.shortest.is_shortening());
}

#[test]
fn nobody_is_asked_for_a_table_once_the_background_has_the_proof() {
    let mut page = scanned(Size::THREE, EIGHT);
    prove(&mut page, Wanted::One);
    page.finish_jobs();
    assert!(matches!(stage(&page), proof::Stage::Asking(_)));
    page.wait(DELAY_MS.into());
    page.finish_jobs();
    assert_eq!(stage(&page), &proof::Stage::Closed);
}

#[test]
fn the_answer_is_never_longer_than_the_scramble() {
    for (text, moves) in
        [(FIFTEEN, 15), ("x r U2 F' y R D2 B R' U L2 R R'", 9), ("M' U M U2 M' U M", 7)]
    {
        let mut page = typed(text);
        page.finish_jobs();
        assert!(length(&page) <= moves, "{text}");
        let cube = page.model.solver.cube_after(length(&page)).unwrap();
        assert!(cube.is_solved());
    }
}

#[test]
fn a_solution_with_slices_claims_no_bound_and_gives_way_to_face_turns() {
    let mut page = typed("M2 E2 S2");
    page.finish_jobs();
    assert_eq!(standing(&page).unwrap(), "These moves undo the scramble, slices included.");
    page.send(Action::IgnoreScramble);
    page.finish_jobs();
    page.wait(DELAY_MS.into());
    page.finish_jobs();
    assert_eq!(standing(&page).unwrap(), "6 moves, the shortest possible");
}

#[test]
fn a_solution_that_is_followed_never_changes() {
    for start in [|| Action::Follow, || Action::seek(1)] {
        let mut page = scanned(Size::THREE, EIGHT);
        page.wait(DELAY_MS.into());
        let first = page.model.solver.solution().to_vec();
        page.send(start());
        assert_eq!(page.running(), []);
        page.wait(1000);
        assert_eq!((page.model.solver.solution(), page.running()), (&first[..], vec![]));
    }
}

#[test]
fn a_shortened_solution_survives_a_reload_before_its_first_move() {
    let mut page = scanned(Size::THREE, FIFTEEN);
    page.wait(DELAY_MS.into());
    page.reply(SHORTENER, &Standing { solution: "R U".into(), least: 2 });
    assert_eq!(standing(&page), None, "moves that do not solve the cube are not believed");
    page.reply(SHORTENER, &Standing { solution: undoing(FIFTEEN), least: 13 });
    page.send(Action::Follow);
    let mut page = page.reload();
    page.finish_jobs();
    assert_eq!(standing(&page).unwrap(), "15 moves; none under 13");
}

#[test]
fn another_cube_hears_nothing_of_the_last_ones_bound() {
    let mut page = scanned(Size::THREE, FIFTEEN);
    page.wait(DELAY_MS.into());
    page.reply(SHORTENER, &Standing { solution: undoing(FIFTEEN), least: 13 });
    prove(&mut page, Wanted::AllShortest);
    page.send(Action::Type(EIGHT.into()));
    assert_eq!(page.running(), [Slot::from("solver")]);
    page.finish_jobs();
    assert_eq!((standing(&page), stage(&page)), (None, &proof::Stage::Closed));
}

#[test]
fn a_near_cube_lists_its_solutions_without_a_table_and_one_can_be_chosen() {
    let mut page = scanned(Size::THREE, "M2 E2 S2");
    prove(&mut page, Wanted::AllShortest);
    page.finish_jobs();
    let all = page.model.shortest.proof.all().to_vec();
    assert_eq!((all.len(), kept(&page)), (6, None));
    for index in [4, 1] {
        page.send(Action::Shortest(shortest::Action::Choose(index)));
        assert_eq!(page.model.solver.solution(), all[index]);
    }
}

/// The one test that makes a real table, which takes seconds.
#[test]
fn a_table_is_made_after_asking_kept_mended_and_removed() {
    let proved = |page: &mut Page| {
        page.finish_jobs();
        assert_eq!(standing(page).unwrap(), "15 moves, the shortest possible");
    };
    cache::MEGABYTES_OF_MEMORY.set(165);
    let mut page = scanned(Size::THREE, FIFTEEN);
    page.cores = 4;
    prove(&mut page, Wanted::One);
    page.finish_jobs();
    assert_eq!((stage(&page), kept(&page)), (&proof::Stage::Asking(TableSize::Small), None));
    tell_proof(&mut page, proof::Action::Make);
    while !page.model.shortest.proof.is_searching() {
        page.advance(FIRST_PROVER);
    }
    assert_eq!(page.running().len(), 2, "memory allows two workers");
    proved(&mut page);
    assert_eq!(kept(&page), Some(TableSize::Small));

    let mut page = page.reload();
    proved(&mut page);
    let whole = cache::PIECES.with_borrow_mut(|pieces| {
        let piece = &mut pieces.values_mut().next().unwrap().0;
        let whole = piece.clone();
        piece[1000] ^= 1;
        whole
    });
    page.send(Action::Type(after(Size::THREE, &format!("{FIFTEEN} F")).to_string()));
    page.finish_jobs();
    prove(&mut page, Wanted::One);
    let mut steps = Vec::new();
    while !page.model.shortest.proof.is_searching() {
        page.advance(FIRST_PROVER);
        if let proof::Stage::Preparing(step, _) = stage(&page) {
            steps.push(wording::preparation(*step));
        }
    }
    assert!(steps.contains(&"The table was damaged, so it is being made again…"));
    assert!(cache::PIECES.with_borrow(|pieces| pieces.values().next().unwrap().0 == whole));

    tell_proof(&mut page, proof::Action::Close);
    tell_proof(&mut page, proof::Action::RemoveTable);
    page.finish_jobs();
    assert!(kept(&page).is_none() && cache::PIECES.with_borrow(|pieces| pieces.is_empty()));
}

/// As if the first worker had found a table, on a device with room for four.
fn at_the_table() -> Page {
    let mut page = scanned(Size::THREE, FIFTEEN);
    page.cores = 8;
    prove(&mut page, Wanted::One);
    page.reply(
        FIRST_PROVER,
        &Reply::Device(Device { kept: Some(TableSize::Large), megabytes: 1200 }),
    );
    page
}

#[test]
fn too_little_room_leads_to_a_smaller_table_fewer_workers_or_a_message() {
    let mut page = at_the_table();
    page.reply(FIRST_PROVER, &Reply::Ready { table: TableSize::Medium, is_kept: false });
    let said = wording::shortfall(page.model.shortest.proof.shortfall).unwrap();
    assert!(said.contains("only for a table of 120 MB") && said.contains("no room to store"));
    assert_eq!((page.running(), kept(&page)), (vec![FIRST_PROVER], None));

    let mut page = at_the_table();
    page.reply(FIRST_PROVER, &Reply::Ready { table: TableSize::Large, is_kept: true });
    assert_eq!(page.running().len(), 4);
    page.reply(Slot("prover", 3), &Reply::OutOfMemory);
    assert_eq!(page.running().len(), 2);
    page.end_job(Slot("prover", 1), JobEvent::Failed);
    page.reply(FIRST_PROVER, &Reply::OutOfMemory);
    assert_eq!(
        (stage(&page), page.running()),
        (&proof::Stage::Failed(Failure::OutOfMemory), vec![])
    );
}

#[test]
fn the_bound_is_the_slowest_workers_and_stop_keeps_it() {
    let mut page = at_the_table();
    page.reply(FIRST_PROVER, &Reply::Ready { table: TableSize::Large, is_kept: true });
    for (part, length) in [15, 14, 15, 15].into_iter().enumerate() {
        let found = Vec::from_iter((part == 2).then(|| undoing(FIFTEEN)));
        page.reply(Slot("prover", part), &Reply::Reached(Reached { length, fraction: 0.5 }, found));
    }
    tell_proof(&mut page, proof::Action::Close);
    assert_eq!(page.running(), []);
    let mut page = page.reload();
    page.finish_jobs();
    assert_eq!(standing(&page).unwrap(), "15 moves; none under 14");
}

#[test]
fn a_proof_with_a_false_solution_proves_nothing() {
    let mut page = at_the_table();
    page.reply(FIRST_PROVER, &Reply::Ready { table: TableSize::Large, is_kept: false });
    page.reply(
        FIRST_PROVER,
        &Reply::Reached(Reached { length: 2, fraction: 0.0 }, vec!["R U".into()]),
    );
    assert_eq!((stage(&page), standing(&page)), (&proof::Stage::Failed(Failure::Unverified), None));
}

#[test]
fn a_big_cube_is_followed_in_stages_and_autoplay_waits_at_each_check() {
    let size = Size::new(5).unwrap();
    let scramble = notation::write(&solver::scramble(size, 1).unwrap(), Notation::Standard);
    let mut page = example();
    page.send(Action::Resize(size));
    page.send(Action::Type(scramble));
    page.finish_jobs();
    assert!(length(&page) <= 60 && !page.model.shortest.is_shortening());
    assert!(page.model.milestones().iter().all(|it| it.part.is_none() && it.moves.len() <= 15));

    page.send(Action::IgnoreScramble);
    page.finish_jobs();
    let milestones = page.model.milestones();
    let mut stages = Vec::from_iter(milestones.iter().filter_map(|it| it.stage()));
    stages.dedup();
    assert_eq!(stages, Reduction::ALL);
    assert_eq!(milestones.last().unwrap().moves.end, length(&page));
    page.send(Action::Follow);
    let mut page = page.reload();
    page.finish_jobs();
    assert_eq!(page.model.milestones(), milestones, "a reload keeps the choice of stages");
    page.send(Action::control(Control::Toggle));
    page.wait(3000 * 400);
    assert_eq!(page.model.solver.step, milestones[0].moves.end);
    assert!(!page.model.solver.is_playing());
}
