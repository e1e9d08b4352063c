//! Where the user is, which is stored beside the document of the game on the board.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::ChessPage;
use super::importer::Purpose;
use crate::app::chess::desk::{Desk, OpenCollection};
use crate::app::chess::editor::{Editor, SavedEditor};
use crate::app::chess::files::explorer::Filter;
use crate::app::chess::files::listing::View;
use crate::app::chess::moments::Bookmark;
use crate::app::model::Effect;
use crate::app::saved::{Id, RowId};

/// What changes by looking.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The move on show, counted in the order in which PGN writes moves.
    pub cursor: usize,
    pub flipped: bool,
    pub hides_coming: bool,
    pub editor: Option<SavedEditor>,
    pub files: FilesPlace,
    /// The one that lines are being added to.
    pub repertoire: Option<RowId>,
    /// How far Key moments has got, while it is open.
    pub moments: Option<Bookmark>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FilesPlace {
    /// The open one.
    pub collection: Option<Id>,
    /// That of the game on the board, if it is not the open one.
    pub home: Option<Id>,
    /// The one that was chosen for the explorer.
    pub explored: Option<Id>,
    pub view: View,
    pub filter: Filter,
    pub pasted: Option<Rc<str>>,
}

pub fn of(page: &ChessPage) -> Place {
    let (desk, study) = (&page.desk, page.desk.study());
    let id = |open: Option<&OpenCollection>, purpose| {
        open.map(|open| &open.games.id).or_else(|| page.importer.awaited(purpose)).cloned()
    };
    let collection = id(desk.collections().listed(), Purpose::Resume);
    let home = id(desk.home().map(|(home, _)| home), Purpose::Home);
    Place {
        cursor: study.state.game.address(study.state.cursor),
        flipped: study.flipped,
        hides_coming: page.panels.hides_coming,
        editor: page.screens.open_editor().map(Editor::saved),
        repertoire: page.repertoire.chosen,
        moments: page.moments.bookmark(),
        files: FilesPlace {
            home: home.filter(|home| Some(home) != collection.as_ref()),
            collection,
            explored: id(desk.collections().chosen(), Purpose::Explore),
            view: page.list.view.clone(),
            filter: page.explorer.filter.clone(),
            pasted: page.importer.field.unsaved_text().cloned(),
        },
    }
}

/// Has the place that was last stored, and whose it is.
#[derive(Default)]
pub struct PlaceKeeper(Option<(Id, Place)>);

impl PlaceKeeper {
    pub fn at(game: &Id, place: Place) -> Self {
        Self(Some((game.clone(), place)))
    }

    pub fn store<A: 'static>(&mut self, place: Place, desk: &mut Desk) -> Vec<Effect<A>> {
        let present = (desk.game().id.clone(), place);
        if self.0.as_ref() == Some(&present) {
            return Vec::new();
        }
        desk.store_for_reload();
        let mut effects = vec![Effect::store_place(&present.0, present.1.clone())];
        // The last document must not reopen in the editor that has just made this one.
        if let Some((id, place)) = self.0.replace(present)
            && id != desk.game().id
            && place.editor.is_some()
        {
            effects.push(Effect::store_place(&id, Place { editor: None, ..place }));
        }
        effects
    }
}
