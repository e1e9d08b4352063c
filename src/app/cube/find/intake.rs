//! What is pasted or dropped on the page, as a case to solve.

use super::case::{suit_length, suit_moves};
use crate::cube::finder::case::{Case, Given};
use crate::cube::layout::Layout;
use crate::cube::{Cube, Size, notation};
use crate::jobs::cube::find::{Counts, Kind, Settings};

/// The form with `text` as its case. What cannot be read becomes the text of the case all the same,
/// where its error is marked.
pub fn with_case(form: &Settings, text: &str) -> Settings {
    let text = text.trim();
    let (given, size) = recognise(form, text);
    // Someone who is already solving cases has chosen what counts, and the moves.
    let keeps_choices = form.kind == Kind::SolveCase && form.size == size;
    let mut settings = if form.size == size { form.clone() } else { Settings::of_size(size) };
    settings.kind = Kind::SolveCase;
    settings.case.given = given;
    *settings.case.text_mut() = match text.parse::<Cube>() {
        Ok(cube) => cube.to_string(),
        Err(_) => text.into(),
    };
    if !keeps_choices {
        settings.case.counts = Counts::Everything;
        settings.case.auf = given == Given::Algorithm
            && settings.case.read(size).is_ok_and(|case| case.is_in_last_layer());
        suit_moves(&mut settings);
        suit_length(&mut settings);
    }
    settings
}

fn recognise(form: &Settings, text: &str) -> (Given, Size) {
    if let Ok(cube) = text.parse::<Cube>() {
        return (Given::Facelets, cube.size());
    }
    let chosen = (form.kind == Kind::SolveCase).then_some(form.case.given);
    let mut sizes = [form.size].into_iter().chain(Size::ALL);
    let moves = sizes.find_map(|size| Some((size, notation::parse(text, size).ok()?)));
    // `UFR UBL RDF` could be played, but is not how moves are written.
    let names_pieces = text.contains(' ') && text.split_whitespace().all(|word| word.len() > 1);
    let may_be_cycle = moves.is_none() || names_pieces || chosen == Some(Given::Cycle);
    if may_be_cycle && Case::from_cycles(form.size, text).is_ok() {
        return (Given::Cycle, form.size);
    }
    match (moves, chosen) {
        (Some((size, _)), Some(given @ (Given::Setup | Given::Algorithm))) => (given, size),
        (Some((size, sequence)), _) => {
            let pieces_off = Cube::solved(size).after(sequence.moves()).pieces_off();
            let is_scramble = 2 * pieces_off > Layout::of(size).pieces.len();
            (if is_scramble { Given::Setup } else { Given::Algorithm }, size)
        }
        (None, None | Some(Given::Facelets)) => (Given::Algorithm, form.size),
        (None, Some(given)) => (given, form.size),
    }
}
