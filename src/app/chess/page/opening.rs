//! How the page opens: on a link, on a game's document or on a collection.

use super::computer::Computer;
use super::explorer::Explorer;
use super::feedback::Feedback;
use super::importer::{Importer, Purpose};
use super::key_moments::Wish;
use super::list::GameList;
use super::panels::Tab;
use super::place::{self, FilesPlace, Place, PlaceKeeper};
use super::repertoire::RepertoireBuilder;
use super::results::Results;
use super::screens::Screens;
use super::{Action, ChessPage, own_games};
use crate::app::chess::desk::{Desk, GameDocument, Home, Member, OpenGame};
use crate::app::chess::files::collection::Key;
use crate::app::chess::files::stored::Stored;
use crate::app::chess::repertoires;
use crate::app::chess::reviewing::Request;
use crate::app::chess::study::{self, Strength, Study};
use crate::app::model::{Context, Effect, Effects, map_effects};
use crate::app::route::{OPPONENT, Route};
use crate::app::saved::{Document, Id, Kind, Unreadable};
use crate::app::words::t;

type Opened = (ChessPage, Effects<ChessPage>);

pub fn by_link(id: Id, place: Option<Place>, link: &Route, context: &Context) -> Opened {
    let mut game = OpenGame::new(id, Study::from_link(link), Home::Document);
    game.link = Some(link.clone());
    if let Some(place) = &place {
        return_to(place, &mut game.study, context);
    }
    let repertoire = link.get(repertoires::PARAMETER).and_then(|id| id.parse().ok());
    let followed = place.is_none().then_some(link);
    let place = place.unwrap_or(Place { repertoire, ..Place::default() });
    settle(with_wish(assemble(game, place, context), followed, context), context)
}

/// `link` is a bookmark or a copied address that names the document. If it shows moves that the
/// document does not have, it is opened as any other link.
pub fn at_document(
    document: &Document,
    link: Option<&Route>,
    context: &Context,
) -> Result<Opened, Unreadable> {
    if document.kind == Kind::Collection {
        document.read::<Stored>()?;
        // The collection's first game would close New game as it came onto the board.
        if let Some(link) = link.filter(|link| link.only_offers_opponent()) {
            return Ok(as_new_document(by_link(context.new_id(), None, link, context)));
        }
        return Ok(as_new_document(at_collection(&document.id, link, context)));
    }
    let GameDocument { game, origin, open_collection } = document.read()?;
    let mut study = game.restore(context.now).ok_or(Unreadable::Damaged)?;
    let (stored, place) = (study.state.clone(), document.place.read::<Place>());
    if let Some(place) = &place {
        return_to(place, &mut study, context);
    }
    if let Some(link) = link.filter(|link| !link.only_offers_opponent() && !study.go_to_link(link))
    {
        return Ok(as_new_document(by_link(context.new_id(), None, link, context)));
    }
    let home = origin.map_or(Home::Document, |origin| Home::Collection(Member::new(origin)));
    let game = OpenGame { is_stored: true, ..OpenGame::new(document.id.clone(), study, home) };
    let files = FilesPlace { collection: open_collection, ..FilesPlace::default() };
    let place = place.unwrap_or(Place { files, ..Place::default() });
    let (mut page, mut effects) = with_wish(assemble(game, place, context), link, context);
    // Its flag may have fallen while the page was closed.
    if let Some(adding) = own_games::add_if_ended(&stored, &page.desk, context) {
        page.desk.store_as_work(context);
        effects.push(adding);
        effects.extend(page.results.record_if_ended(&stored, page.desk.state(), context));
    }
    Ok(settle((page, effects), context))
}

fn at_collection(id: &Id, link: Option<&Route>, context: &Context) -> Opened {
    let mut study = Study::default();
    study.flipped = link.is_some_and(|link| link.get("flip").is_some());
    let game = OpenGame::new(context.new_id(), study, Home::Document);
    let (mut page, mut effects) = assemble(game, Place::default(), context);
    page.panels.open(Some(Tab::Games));
    let linked = link.and_then(linked_game);
    let load = page.importer.open_linked(id, linked);
    page.moments.wish_for(link.and_then(Wish::of), Some(Purpose::Open(linked)));
    effects.extend(map_effects(load, Action::Importer));
    settle((page, effects), context)
}

/// The game of a collection that a link names, and how many plies into it.
fn linked_game(link: &Route) -> Option<(Key, usize)> {
    let ply = link.get("ply").and_then(|ply| ply.parse().ok());
    Some((link.get("game")?.parse().ok()?, ply.unwrap_or(0)))
}

/// A link that has just been followed decides whether Key moments or New game opens, whatever the
/// place says.
fn with_wish((mut page, mut effects): Opened, link: Option<&Route>, context: &Context) -> Opened {
    let Some(link) = link else { return (page, effects) };
    page.moments.wish_for(Wish::of(link), None);
    if let Some(strength) = link.get(OPPONENT).map(Strength::from_link) {
        page.screens.offer(strength.unwrap_or(Strength::FIRST_GUESS), context);
        effects.extend(strength.is_none().then(|| Effect::warn(t!("opponent-bad-link"))));
    }
    (page, effects)
}

fn as_new_document((page, mut effects): Opened) -> Opened {
    effects.push(Effect::show(&page.desk.game().id));
    (page, effects)
}

fn return_to(place: &Place, study: &mut Study, context: &Context) {
    let message = study.message.take();
    if let Some(node) = study.state.game.at_address(place.cursor) {
        study.apply(study::Action::Visit(node), context.now);
    }
    study.flipped = place.flipped;
    study.message = message;
}

fn assemble(game: OpenGame, place: Place, context: &Context) -> Opened {
    let (importer, effects) = Importer::restore(&place.files);
    let (repertoire, reading) = RepertoireBuilder::new(place.repertoire);
    let mut page = ChessPage {
        desk: Desk::new(game),
        screens: Screens::restore(place.editor),
        panels: Default::default(),
        command_line: Default::default(),
        computer: Computer::new(context),
        results: Results::default(),
        review: Default::default(),
        explainer: Default::default(),
        moments: Default::default(),
        importer,
        dialog: None,
        list: GameList::new(place.files.view),
        explorer: Explorer::new(place.files.filter),
        repertoire,
        naming: Default::default(),
        feedback: Feedback::new(context),
        place: PlaceKeeper::default(),
    };
    page.panels.hides_coming = place.hides_coming;
    let mut effects = map_effects(effects, Action::Importer);
    effects.extend(map_effects(reading, Action::Repertoire));
    page.moments.wish_for(place.moments.map(Wish::At), None);
    (page, effects)
}

/// Arriving stores nothing, so that merely opening a link leaves no trace.
fn settle((mut page, mut effects): Opened, context: &Context) -> Opened {
    page.place = PlaceKeeper::at(&page.desk.game().id, place::of(&page));
    effects.push(Effect::Review(Request::Ask));
    effects.push(Effect::read_rows(Results::table(), Action::Results));
    effects.extend(page.follow(context));
    (page, effects)
}
