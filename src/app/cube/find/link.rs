//! A search as a link. The parameters are named like the command line's options.

use crate::app::route::{Page, Route};
use crate::cube::finder::{Mask, Preset};
use crate::jobs::cube::find::{Kind, Moves, Settings};

const MOVE_SETS: [(Moves, &str); 2] =
    [(Moves::OuterFaces, "outer"), (Moves::RowsAndColumns, "rows-columns")];

/// Titles, and the parameters of their links.
pub const EXAMPLES: [(&str, &str); 5] = [
    ("Three pieces that leave the top alone", "max-moves=9&max-pieces=3&keep-face=1"),
    ("The U permutation from R and U", "max-moves=11&max-pieces=3&generators=R+U"),
    ("Edge tricks from M and U", "max-moves=14&max-pieces=4&generators=M+U"),
    ("Last-layer algorithms", "max-moves=9&mask=first-two-layers&move-set=outer"),
    ("Commutators on the 4×4", "size=4&max-moves=8&max-pieces=3&keep-face=1"),
];

pub fn route_of(settings: &Settings) -> Route {
    let only = |is_used: bool, value: &dyn ToString| is_used.then(|| value.to_string());
    let uses_mask = settings.kind == Kind::KeepStickers;
    let move_set = MOVE_SETS.iter().find(|(moves, _)| *moves == settings.moves);
    let parameters = [
        ("size", only(true, &settings.size.layers())),
        ("max-moves", only(true, &settings.max_moves)),
        ("max-pieces", only(!uses_mask, &settings.max_pieces)),
        ("keep-face", only(!uses_mask && settings.keep_face, &1_u8)),
        ("mask", only(uses_mask, &settings.mask())),
        ("max-results", only(uses_mask, &settings.max_results)),
        ("move-set", move_set.map(|(_, name)| name.to_string())),
        ("generators", only(settings.moves == Moves::Typed, &settings.generators)),
        ("keep-going", only(settings.keep_going, &1_u8)),
    ];
    parameters.into_iter().fold(Route::to(Page::Find), |route, (name, value)| {
        route.with(name, &value.unwrap_or_default())
    })
}

/// The search of a link, or the name of a parameter that cannot be read. A link with no
/// parameters gives the opening example.
pub fn settings_of(link: &Route) -> Result<Settings, &'static str> {
    let mut settings = Settings::default();
    let number = |name: &'static str, unless_given: u32| {
        link.get(name).map_or(Ok(unless_given), |text| text.parse().map_err(|_| name))
    };
    let small =
        |name, unless_given: u8| number(name, unless_given.into())?.try_into().or(Err(name));

    settings.size = small("size", 3).and_then(|layers: u8| layers.try_into().or(Err("size")))?;
    settings.max_moves = small("max-moves", settings.max_moves)?;
    settings.max_pieces = small("max-pieces", settings.max_pieces)?;
    settings.max_results = number("max-results", settings.max_results)?;
    settings.keep_face = number("keep-face", link.get("max-pieces").is_none().into())? > 0;
    settings.keep_going = number("keep-going", 0)? > 0;
    settings.kind = link.get("mask").map_or(Kind::FewPieces, |_| Kind::KeepStickers);
    let mask = link.get("mask").unwrap_or(Preset::FirstTwoLayers.name());
    settings.mask = match Preset::named(mask) {
        Some(preset) => Mask::preset(settings.size, preset).to_string(),
        None => mask.into(),
    };
    if settings.mask().to_string() != settings.mask {
        return Err("mask");
    }
    if let Some(name) = link.get("move-set").filter(|name| *name != "all") {
        settings.moves = MOVE_SETS.iter().find(|set| set.1 == name).ok_or("move-set")?.0;
    }
    if let Some(generators) = link.get("generators") {
        (settings.moves, settings.generators) = (Moves::Typed, generators.into());
    }
    Ok(settings)
}
