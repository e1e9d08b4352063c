//! A search as a link. The parameters are named like the command line's options.

use super::case::{suit_length, suit_moves};
use crate::app::route::{Page, Route};
use crate::app::words::t;
use crate::cube::finder::case::Given;
use crate::cube::finder::{Mask, Preset};
use crate::cube::{Cube, Size};
use crate::jobs::cube::find::{Counts, Kind, Moves, Settings};

const WAYS: [(Given, &str); 4] = [
    (Given::Setup, "case"),
    (Given::Algorithm, "solved-by"),
    (Given::Cycle, "cycle"),
    (Given::Facelets, "facelets"),
];
const MOVE_SETS: [(Moves, &str); 2] =
    [(Moves::OuterFaces, "outer"), (Moves::RowsAndColumns, "rows-columns")];

/// A search that the page offers, and the parameters of its link.
pub struct Example {
    pub title: &'static str,
    pub parameters: &'static str,
}

pub fn examples() -> [Example; 9] {
    [
        (t!("find-example-three-pieces"), "max-moves=9&max-pieces=3&keep-face=1"),
        (t!("find-example-u-permutation"), "max-moves=11&max-pieces=3&generators=R+U"),
        (t!("find-example-edge-tricks"), "max-moves=14&max-pieces=4&generators=M+U"),
        (t!("find-example-last-layer"), "max-moves=9&mask=first-two-layers&move-set=outer"),
        (t!("find-example-commutators"), "size=4&max-moves=8&max-pieces=3&keep-face=1"),
        (
            t!("find-example-t-permutation"),
            "solved-by=R+U+R'+U'+R'+F+R2+U'+R'+U'+R+U+R'+F'&auf=1&max-moves=16",
        ),
        (
            t!("find-example-sune"),
            "solved-by=R+U+R'+U+R+U2+R'&mask=last-layer-oriented&auf=1&generators=R+U+F&max-moves=12",
        ),
        (t!("find-example-corner-cycle"), "cycle=UFR+UBL+RDF&generators=R+U+D&max-moves=14"),
        (
            t!("find-example-cross"),
            "case=F2+U'+B2+L2+D+R2+F'+L'+U+B+R'+D2+F+L2+U'+R+B'&mask=cross&max-moves=7",
        ),
    ]
    .map(|(title, parameters)| Example { title, parameters })
}

pub fn route_of(settings: &Settings) -> Route {
    let only = |is_used: bool, value: &dyn ToString| is_used.then(|| value.to_string());
    let (scope, case) = (settings.scope(), &settings.case);
    let [moves_few, keeps, solves] =
        [Kind::FewPieces, Kind::KeepStickers, Kind::SolveCase].map(|kind| settings.kind == kind);
    let mask = match &case.counts {
        _ if !solves => only(keeps, &settings.mask()),
        Counts::Everything => None,
        Counts::Preset(preset) => Some(preset.name().into()),
        Counts::Painted(text) => Some(text.clone()),
    };
    // An empty parameter would be left out, and with it the kind of search.
    let text = if case.text().is_empty() { " " } else { case.text() };
    let given = WAYS.map(|(way, name)| (name, only(solves && way == case.given, &text)));
    let move_set = MOVE_SETS.iter().find(|(moves, _)| *moves == scope.moves);
    let parameters = [
        ("size", only(true, &settings.size.layers())),
        ("max-moves", only(true, &scope.max_moves)),
        ("max-pieces", only(moves_few, &settings.max_pieces)),
        ("keep-face", only(moves_few && settings.keep_face, &1_u8)),
        ("mask", mask),
        ("auf", only(solves && case.auf, &1_u8).or(only(keeps && !settings.folds_top, &0_u8))),
        ("max-results", only(!moves_few, &scope.max_results)),
        ("move-set", move_set.map(|(_, name)| name.to_string())),
        ("move-set", only(solves && scope.moves == Moves::AllLayers, &"all")),
        ("generators", only(scope.moves == Moves::Typed, &scope.generators)),
        ("keep-going", only(!solves && settings.keep_going, &1_u8)),
    ];
    given.into_iter().chain(parameters).fold(Route::to(Page::Find), |route, (name, value)| {
        route.with(name, &value.unwrap_or_default())
    })
}

/// The search of a link, or the name of a parameter that cannot be read. A link with no
/// parameters gives the opening example, and a case alone gets moves and a length that suit it.
pub fn settings_of(link: &Route) -> Result<Settings, &'static str> {
    let number = |name: &'static str, unless_given: u32| {
        link.get(name).map_or(Ok(unless_given), |text| text.parse().map_err(|_| name))
    };
    let small =
        |name, unless_given: u8| number(name, unless_given.into())?.try_into().or(Err(name));

    let cube = link.get("facelets").map(str::parse::<Cube>).transpose().or(Err("facelets"))?;
    let size = small("size", 3).and_then(|layers: u8| layers.try_into().or(Err("size")))?;
    let mut settings = Settings::of_size(cube.as_ref().map_or(size, Cube::size));
    let mask = link.get("mask").map(|text| counts_of(text, settings.size)).transpose()?;
    if let Some((given, text)) = WAYS.iter().find_map(|&(way, name)| Some((way, link.get(name)?))) {
        (settings.kind, settings.case.given) = (Kind::SolveCase, given);
        *settings.case.text_mut() = match &cube {
            Some(cube) if given == Given::Facelets => cube.to_string(),
            _ => text.trim().into(),
        };
        settings.case.counts = mask.unwrap_or(Counts::Everything);
        settings.case.auf = number("auf", 0)? > 0;
    } else {
        settings.max_pieces = small("max-pieces", settings.max_pieces)?;
        settings.keep_face = number("keep-face", link.get("max-pieces").is_none().into())? > 0;
        settings.keep_going = number("keep-going", 0)? > 0;
        settings.folds_top = number("auf", 1)? > 0;
        if let Some(mask) = mask.and_then(|counts| counts.mask(settings.size)) {
            (settings.kind, settings.mask) = (Kind::KeepStickers, mask.to_string());
        }
    }

    let solves = settings.kind == Kind::SolveCase;
    let scope = settings.scope_mut();
    scope.max_moves = small("max-moves", scope.max_moves)?;
    scope.max_results = number("max-results", scope.max_results)?;
    if let Some(name) = link.get("move-set") {
        let mut sets = MOVE_SETS.iter().chain(&[(Moves::AllLayers, "all")]);
        scope.moves = sets.find(|set| set.1 == name).ok_or("move-set")?.0;
    }
    if let Some(generators) = link.get("generators") {
        (scope.moves, scope.generators) = (Moves::Typed, generators.into());
    } else if solves && link.get("move-set").is_none() {
        suit_moves(&mut settings);
    }
    if solves && link.get("max-moves").is_none() {
        suit_length(&mut settings);
    }
    Ok(settings)
}

fn counts_of(mask: &str, size: Size) -> Result<Counts, &'static str> {
    let painted = Counts::Painted(mask.into());
    match Preset::named(mask) {
        Some(preset) => Ok(Counts::Preset(preset)),
        None if painted.mask(size).as_ref().map(Mask::to_string).as_deref() == Some(mask) => {
            Ok(painted)
        }
        None => Err("mask"),
    }
}
