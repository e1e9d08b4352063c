//! Pasting a case on the page.

use crate::app::cube::find::*;
use crate::app::incoming::{Contents, Incoming, Matter};
use crate::app::model::harness::Harness;
use crate::app::undo::Direction::Undo;
use crate::cube::finder::Preset;
use crate::cube::finder::case::Given;
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Size};
use crate::jobs::cube::find::{Counts, Kind};

const SUNE: &str = "R U R' U R U2 R'";

fn pasted(parameters: &str, matter: Matter, text: &str) -> Harness<Find> {
    let mut page = Harness::open(&format!("#/cube/find?{parameters}"));
    page.take_in(Incoming { matter, contents: Contents::Text(text.into()) });
    page
}

#[test]
fn a_pasted_algorithm_is_searched_at_once_and_undo_brings_the_form_back() {
    let mut page = pasted("max-moves=4", Matter::Moves, SUNE);
    page.finish_jobs();
    let solutions = page.model.listing(Notation::Standard).unwrap().solution_cards();
    assert_eq!(solutions[0].sequence, SUNE);
    assert!(page.model.form().settings().case.auf);
    page.send(Action::Step(Undo));
    assert_eq!(page.model.form().settings().kind, Kind::FewPieces);
}

#[test]
fn each_kind_of_text_becomes_its_kind_of_case() {
    let size = Size::ALL[0];
    let facelets = Cube::solved(size).after(notation::parse("R U", size).unwrap().moves());
    for (matter, text, given, layers) in [
        (Matter::Moves, "F2 U' B2 L2 D R2 F' L' U B R' D2", Given::Setup, 3),
        (Matter::Moves, "[4R, U 2L' U']", Given::Algorithm, 4),
        (Matter::Moves, "UFR UBL RDF", Given::Cycle, 3),
        (Matter::Unknown, "C A P", Given::Cycle, 3),
        (Matter::Facelets, &facelets.to_string(), Given::Facelets, 2),
    ] {
        let page = pasted("max-moves=4", matter, text);
        let form = &page.model.run().unwrap().settings;
        assert_eq!((form.case.given, form.case.text(), form.size.layers()), (given, text, layers));
    }
}

#[test]
fn a_case_pasted_over_another_keeps_what_counts_and_the_moves() {
    let page = pasted("case=F&mask=cross&generators=R+U&max-moves=5", Matter::Moves, SUNE);
    let case = &page.model.run().unwrap().settings.case;
    assert_eq!((case.given, case.text()), (Given::Setup, SUNE));
    assert_eq!((&case.counts, case.scope.max_moves), (&Counts::Preset(Preset::Cross), 5));
}

#[test]
fn a_slip_in_pasted_moves_is_marked_in_the_field() {
    let page = pasted("max-moves=4", Matter::Unknown, "R U K'");
    let Some(FormError::Case(error)) = page.model.form().error() else { panic!() };
    assert_eq!(error.place().map(|at| at.start), Some(4));
}
