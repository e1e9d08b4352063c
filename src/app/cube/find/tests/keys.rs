//! Links and stored data hold these names, whatever the labels say.

use crate::app::cube::find::link::{route_of, settings_of};
use crate::app::cube::find::listing::View;
use crate::app::cube::find::*;
use crate::app::words::use_language;
use crate::cube::finder::Preset;
use crate::cube::finder::case::{Given, Ranking};
use crate::jobs::cube::find::{Kind, Moves};

#[test]
fn links_are_read_and_written_alike_in_every_language() {
    let masks = "cross first-face first-layer first-two-layers corners edges centres \
        cross-and-pair first-block last-layer-oriented";
    let with_mask =
        |mask| format!("case=R&size=3&max-moves=4&mask={mask}&max-results=9&move-set=all");
    let others = [
        "size=4&max-moves=5&max-pieces=3&keep-face=1&move-set=rows-columns&keep-going=1",
        "solved-by=R&size=3&max-moves=4&auf=1&max-results=9&move-set=outer",
        "cycle=CAP&size=3&max-moves=4&max-results=9&generators=R",
        "facelets=UUUURRRRFFFFDDDDLLLLBBBB&size=2&max-moves=4&max-results=9&generators=R",
    ];
    for language in ["en", "ko", "it"] {
        use_language(language);
        for parameters in masks.split(' ').map(with_mask).chain(others.map(String::from)) {
            let link = format!("#/cube/find?{parameters}");
            assert_eq!(route_of(&settings_of(&link.parse().unwrap()).unwrap()).to_string(), link);
        }
    }
}

#[test]
fn stored_choices_keep_their_names() {
    let choices = (
        [Kind::FewPieces, Kind::KeepStickers, Kind::SolveCase],
        [Moves::AllLayers, Moves::OuterFaces, Moves::RowsAndColumns, Moves::Typed],
        [Given::Setup, Given::Algorithm, Given::Cycle, Given::Facelets],
        [Order::Shortest, Order::FewestPieces, Order::Newest, Order::Least(Ranking::FaceTurns)],
    );
    let stored = serde_json::json!([
        ["few-pieces", "keep-stickers", "solve-case"],
        ["all-layers", "outer-faces", "rows-and-columns", "typed"],
        ["setup", "algorithm", "cycle", "facelets"],
        ["shortest", "fewest-pieces", "newest", {"least": "face-turns"}],
    ]);
    assert_eq!(serde_json::to_value(choices).unwrap(), stored);
    assert!(Preset::every().all(|preset| serde_json::to_value(preset).unwrap() == preset.name()));
}

#[test]
fn a_view_that_was_stored_without_its_terms_is_read() {
    let view: View =
        serde_json::from_str(r#"{"order":"newest","filter":"edges","page":2}"#).unwrap();
    assert_eq!((view.order, view.filter()), (Order::Newest, "edges"));
}
