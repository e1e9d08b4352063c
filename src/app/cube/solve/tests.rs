use super::*;
use crate::cube::solver::Reason;
use crate::jobs::Job;
use crate::jobs::cube::solve::SolveJob;

fn example() -> SolveState {
    SolveState::from_link(&Route::to(Page::Solve))
}

fn typed(text: &str) -> SolveState {
    let mut state = example();
    state.apply(Action::Type(text.into()));
    state
}

/// Does the worker's part until nothing more is asked of it.
fn settle(state: &mut SolveState) {
    let mut job = SolveJob::default();
    while let Some(request) = state.request().cloned() {
        job.start(request.clone());
        while job
            .advance(&mut |reply| state.apply(Action::Hear(request.clone(), reply)))
            .is_continue()
        {}
    }
}

fn dab(state: &mut SolveState, colour: Face, stickers: &[usize]) {
    state.apply(Action::Pick(Brush::Colour(colour)));
    for (index, &sticker) in stickers.iter().enumerate() {
        state.apply(Action::Paint { sticker, starts_stroke: index == 0 });
    }
}

#[test]
fn the_example_is_solved_and_plays_to_the_end() {
    let mut state = example();
    settle(&mut state);
    state.apply(Action::Seek(usize::MAX));
    assert!(state.step > 10);
    assert_eq!((state.picture().pieces_off, state.brush), (Some(0), None));
}

#[test]
fn painting_counts_colours_and_marks_the_stickers_at_fault() {
    let mut state = typed("R R'");
    dab(&mut state, Face::F, &[7]);
    let painting = &state.entry.painting;
    assert_eq!((painting.left(Face::U), painting.left(Face::F)), (1, -1));
    dab(&mut state, Face::U, &[19]);
    assert!(
        matches!(&state.answer, Answer::Impossible(fault) if fault.reason() == Reason::FlippedEdge)
    );
    let marked = state.picture().marked;
    assert_eq!((0..54).filter(|&sticker| marked[sticker]).collect::<Vec<_>>(), [7, 19]);
}

#[test]
fn a_stroke_or_a_spell_of_typing_is_undone_at_once() {
    let mut state = example();
    let mut entries = vec![state.entry.clone()];
    for text in ["R", "R ", "R U"] {
        state.apply(Action::Type(text.into()));
    }
    entries.push(state.entry.clone());
    state.apply(Action::Clear);
    entries.push(state.entry.clone());
    // The stroke starts on a sticker that has its colour already.
    dab(&mut state, Face::U, &[4, 5, 2]);
    entries.push(state.entry.clone());
    dab(&mut state, Face::U, &[4, 3]);
    let last = state.entry.clone();
    for entry in entries.iter().rev() {
        state.apply(Action::Undo);
        assert_eq!(&state.entry, entry);
    }
    assert!(!state.can_undo());
    entries.iter().for_each(|_| state.apply(Action::Redo));
    assert_eq!(state.entry, last);
}

#[test]
fn unreadable_text_keeps_the_last_good_cube() {
    let mut state = typed("R U");
    let painting = state.entry.painting.clone();
    state.apply(Action::Type("R U Q".into()));
    assert_eq!(state.entry.painting, painting);
    assert_eq!(state.entry.reading, Some(Err("Line 1, column 5: “Q” is not a move.".into())));
}

#[test]
fn another_size_keeps_a_scramble_but_not_facelets() {
    let mut state = typed("R 4Uw");
    state.apply(Action::Resize(Size::ALL[5]));
    settle(&mut state);
    assert_eq!(state.solution().len(), 2);
    state.apply(Action::Type("UUUUBBRRRRFFDDDDFFLLLLBB".into()));
    state.apply(Action::Resize(Size::THREE));
    assert_eq!(state.entry, Entry::painted(Painting::blank(Size::THREE)));
}

#[test]
fn a_late_or_wrong_answer_is_never_shown() {
    let mut state = typed("R");
    let stale = state.request().unwrap().clone();
    state.apply(Action::Type("U".into()));
    state.apply(Action::Hear(stale, Reply::Sequence("R'".into())));
    let request = state.request().unwrap().clone();
    state.apply(Action::Hear(request, Reply::Sequence("R'".into())));
    assert!(matches!(state.answer, Answer::Stopped(Some(_))));
}

#[test]
fn stopping_can_be_followed_by_solving() {
    let mut state = typed("R");
    state.apply(Action::Stop);
    assert_eq!((state.request(), &state.answer), (None, &Answer::Stopped(None)));
    state.apply(Action::Solve);
    settle(&mut state);
    assert_eq!(state.solution().len(), 1);
}

#[test]
fn a_random_cube_is_solved_and_can_be_undone() {
    let mut state = example();
    state.apply(Action::Shuffle { seed: 3 });
    settle(&mut state);
    assert!(state.solution().len() > 10 && state.entry.text != EXAMPLE);
    state.apply(Action::Undo);
    assert_eq!(state.entry.text, EXAMPLE);
}

#[test]
fn saved_work_comes_back_at_the_same_step() {
    let mut state = typed("R U F");
    settle(&mut state);
    state.apply(Action::Seek(2));
    let restored = SolveState::restore(state.saved()).unwrap();
    assert_eq!((restored.picture(), &restored.entry), (state.picture(), &state.entry));
    let tampered = SolveState::restore(Saved { solution: "R".into(), ..state.saved() }).unwrap();
    assert!(tampered.request().is_some() && tampered.step == 0);
    assert!(SolveState::restore(Saved { facelets: "U".into(), ..state.saved() }).is_none());
}

#[test]
fn links_carry_the_cube_as_it_is_held() {
    let mut state = typed("x y' R U M");
    settle(&mut state);
    assert_eq!(SolveState::from_link(&state.route()).entry.painting, state.entry.painting);
    let setup = notation::parse(state.replay_route().get("setup").unwrap(), Size::THREE).unwrap();
    assert_eq!(Some(Cube::solved(Size::THREE).after(setup.moves())), state.entry.painting.cube());
}
