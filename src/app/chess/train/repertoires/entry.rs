//! One repertoire of the list: its row, and the moves of its collection and its added lines together.

use std::rc::Rc;

use super::{Course, RepertoiresAction, Scope, example};
use crate::app::chess::files::Input;
use crate::app::chess::repertoires::{Line, PARAMETER, Stored, table};
use crate::app::chess::train::cards::{Cards, Question};
use crate::app::chess::train::schedule::Day;
use crate::app::chess::train::slips::Slips;
use crate::app::chess::train::sources::{Purpose, Source, Sources};
use crate::app::chess::train::{Action, Effects};
use crate::app::model::Effect;
use crate::app::route::{Page, Route};
use crate::app::saved::RowId;
use crate::app::words::t;
use crate::chess::Position;
use crate::chess::game::{Game, NodeId};
use crate::chess::notation::{read_game, write_movetext, write_pgn};
use crate::chess::training::meeting::Spot;
use crate::chess::training::position_id;
use crate::chess::training::repertoire::Repertoire;
use crate::sorting::Sorting;

pub struct Entry {
    pub id: RowId,
    pub stored: Stored,
    /// The moves of its collection. `None` until that has been read.
    collected: Option<Rc<Repertoire>>,
    /// The same with the added lines.
    pub(super) book: Option<Rc<Repertoire>>,
    /// The added lines by their fields, those that begin alike together.
    pub lines: Vec<(String, Game)>,
    pub(super) questions: Vec<Question>,
    /// It has the moves of the example, and no others.
    is_example: bool,
    pub slips: Slips,
    /// Why some or all of it could not be read.
    pub error: Option<String>,
}

impl Entry {
    pub(super) fn new(id: RowId, stored: Stored) -> Self {
        let collected = stored.collection.is_none().then(Rc::default);
        let (book, lines, questions, is_example, slips, error) = Default::default();
        let mut entry =
            Self { id, stored, collected, book, lines, questions, is_example, slips, error };
        entry.assemble();
        entry
    }

    fn assemble(&mut self) {
        let mut texts: Vec<(&String, &String)> = self.stored.lines.iter().collect();
        texts.order_by_key(|(_, text)| *text);
        let read = |(field, text): (&String, &String)| (field.clone(), read_game(text).game);
        self.lines = texts.into_iter().map(read).collect();
        let Some(mut book) = self.collected.clone() else { return };
        for (_, line) in &self.lines {
            Rc::make_mut(&mut book).add(line, self.stored.color);
        }
        self.is_example = example::is_example(&book, self.stored.color) && self.lines.is_empty();
        self.book = Some(book);
        let whole = self.course(Scope::default(), |_| true);
        self.questions = whole.iter().flat_map(Course::questions).collect();
    }

    pub(super) fn added(&self) -> u64 {
        self.stored.added.unwrap_or(self.id)
    }

    /// Takes its row as another page or device has left it.
    pub(super) fn take_row(&mut self, row: Stored) {
        if (&row.collection, row.color) != (&self.stored.collection, self.stored.color) {
            *self = Self::new(self.id, row);
            return;
        }
        let before = std::mem::replace(&mut self.stored, row);
        if self.book.is_some() && before.collection.is_some() {
            // The collection itself has said what it is called now.
            self.stored.name = before.name;
        }
        if self.stored.lines != before.lines {
            self.assemble();
        }
    }

    pub(super) fn load(&self, sources: &mut Sources) -> Effects {
        let Stored { collection: Some(collection), color, .. } = &self.stored else {
            return Vec::new();
        };
        sources.load(Input::Stored(collection.clone()), Purpose::Repertoire(self.id, *color))
    }

    pub(super) fn take(&mut self, source: Source) {
        self.error = source.faults();
        self.slips = source.slips;
        self.stored.name = source.collection.name;
        self.collected = Some(Rc::new(source.repertoire));
        self.assemble();
    }

    pub(super) fn remove_line(&mut self, field: String) -> Effects {
        let Some(text) = self.stored.lines.get(&field).cloned() else { return Vec::new() };
        let write = self.stored.change(self.id, |lines| drop(lines.remove(&field)));
        self.assemble();
        let undo =
            Action::Repertoires(RepertoiresAction::RestoreLine(self.id, Line { field, text }));
        vec![write, Effect::offer(t!("repertoire-line-removed"), t!("common-undo"), undo)]
    }

    pub(super) fn restore_line(&mut self, line: Line) -> Effect<Action> {
        let write = self.stored.add(self.id, line);
        self.assemble();
        write
    }

    /// It was started from nothing, and has no line yet.
    pub fn is_blank(&self) -> bool {
        self.stored.collection.is_none() && self.lines.is_empty()
    }

    /// Changing its moves or renaming the example makes it the user's own.
    pub fn is_example(&self) -> bool {
        self.is_example && self.stored.label.is_none()
    }

    pub(super) fn remove(self) -> Effect<Action> {
        let title = t!("training-removed-repertoire", name = self.stored.title());
        Effect::remove_row(title, table(), self.id)
    }

    pub(super) fn course(
        &self,
        scope: Scope,
        is_wanted: impl FnMut(Question) -> bool,
    ) -> Option<Course> {
        let (name, color) = (self.stored.title().into(), self.stored.color);
        Some(Course::new(self.id, name, color, self.book.clone()?, scope, is_wanted))
    }

    pub fn answers(&self, spot: &Spot) -> bool {
        self.book.as_ref().is_some_and(|it| !it.moves(position_id(&spot.position())).is_empty())
    }

    pub fn is_loading(&self) -> bool {
        self.book.is_none() && self.error.is_none()
    }

    pub fn positions(&self) -> usize {
        self.questions.len()
    }

    pub fn untried(&self, cards: &Cards) -> usize {
        self.questions.iter().filter(|&&it| cards.memory(it).is_none()).count()
    }

    pub fn due(&self, cards: &Cards, today: Day) -> usize {
        self.questions
            .iter()
            .filter_map(|&it| cards.memory(it))
            .filter(|it| it.due <= today)
            .count()
    }

    pub fn link_to_collection(&self) -> Option<Route> {
        Some(Route::to(Page::Chess).with_document(self.stored.collection.as_ref()?))
    }

    /// Opens the board at the end of these moves, ready to add what is played there.
    pub fn link_to_board(&self, line: &Game) -> Route {
        let fen = Some(line.start()).filter(|it| **it != Position::start());
        Route::to(Page::Chess)
            .with("fen", &fen.map(Position::portable_fen).unwrap_or_default())
            .with("moves", &write_movetext(line))
            .with("flip", &self.stored.color.fold("", "1"))
            .with(PARAMETER, &self.id)
    }

    /// The added lines as the variations of one game for each start.
    pub fn lines_as_pgn(&self) -> String {
        let mut games: Vec<Game> = Vec::new();
        for (_, line) in &self.lines {
            let place =
                games.iter().position(|it| it.start() == line.start()).unwrap_or_else(|| {
                    games.push(Game::new(*line.start()));
                    games.len() - 1
                });
            if graft(&mut games[place], line).is_none() {
                // That game is as large as a game may be.
                games.push(line.clone());
            }
        }
        let write = |mut game: Game| {
            _ = game.set_tag("Event", self.stored.title());
            _ = game.set_tag("Orientation", &self.stored.color.name().to_lowercase());
            write_pgn(&game) + "\n"
        };
        games.into_iter().map(write).collect()
    }
}

fn graft(game: &mut Game, line: &Game) -> Option<NodeId> {
    line.main_line().try_fold(NodeId::ROOT, |node, step| {
        let next = game.play(node, line.move_at(step)?).ok()?;
        let comments = &mut game.annotations_mut(next).comments;
        for comment in &line.annotations(step).comments {
            if !comments.contains(comment) {
                comments.push(comment.clone());
            }
        }
        Some(next)
    })
}
