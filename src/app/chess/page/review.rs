//! The stored review of the game on the board, and the reviews that the user waits for.
//!
//! A stored review is laid over its game for showing and exporting. It goes into the game itself
//! only when the user asks for that, so opening a reviewed game changes nothing.

use std::rc::Rc;

use crate::app::chess::analysis::review::{Extent, annotated, is_written, with_review};
use crate::app::chess::desk::Desk;
use crate::app::chess::reviewing::{GameText, News, Request};
use crate::app::chess::reviews;
use crate::app::chess::study::{self, Edit, GameState};
use crate::app::model::{Context, Effect};
use crate::app::route::{Page, Route};
use crate::app::saved::{Id, Rows};
use crate::app::words::t;
use crate::chess::game::{Game, Score};
use crate::chess::notation::write_pgn;
use crate::chess::training::game_id;
use crate::chess::training::review::Review as Stored;

type Effects = Vec<Effect<Action>>;

#[derive(Clone, Debug)]
pub enum Action {
    /// Writes the review into the game, having made it if need be.
    Start,
    Stop,
    Read(Rows<Stored>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Course {
    Going,
    Stopped,
    Failed,
}

/// A review that was asked for and has no result.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    id: u64,
    pub course: Course,
    pub percent: usize,
    /// White's, by ply.
    pub scores: Vec<Option<Score>>,
}

/// A game whose review the user waits for.
struct Waiter {
    id: u64,
    document: Id,
    /// The last state of the game that was seen to have the moves under review.
    checked: Rc<Game>,
    is_to_be_written: bool,
}

/// The game on the board, as it was when it was last looked at.
#[derive(Default)]
struct Shown {
    source: Rc<Game>,
    id: u64,
    /// Whether `id` is that of the game which `source` is a copy of.
    is_copy: bool,
    review: Option<Rc<Stored>>,
    /// With the review laid over it.
    game: Rc<Game>,
    is_laid_over: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Table {
    #[default]
    Unread,
    Reading,
    Read,
}

#[derive(Default)]
pub struct Review {
    table: Table,
    stored: Vec<(u64, Rc<Stored>)>,
    runs: Vec<Rc<Run>>,
    waiters: Vec<Waiter>,
    shown: Shown,
}

/// Of the game on the board.
impl Review {
    /// With the review's notes on its moves. Its nodes are those of the game itself.
    pub fn game(&self) -> &Rc<Game> {
        &self.shown.game
    }

    pub fn id(&self) -> u64 {
        self.shown.id
    }

    pub fn result(&self) -> Option<&Rc<Stored>> {
        self.shown.review.as_ref()
    }

    /// The result, unless an earlier engine made it.
    pub fn current(&self) -> Option<&Rc<Stored>> {
        self.result().filter(|review| review.is_current())
    }

    /// Whether there is a current review that the game itself does not have.
    pub fn can_be_written(&self) -> bool {
        self.shown.is_laid_over && self.current().is_some()
    }

    pub fn run(&self) -> Option<&Rc<Run>> {
        self.runs.iter().find(|run| run.id == self.shown.id)
    }

    /// The state with all of the review in its game, to leave the page.
    pub fn for_export(&self, state: &GameState) -> GameState {
        let whole = self.result().map(|review| with_review(&state.game, review, Extent::Whole));
        GameState { game: whole.map_or_else(|| state.game.clone(), Rc::new), ..state.clone() }
    }
}

impl Review {
    /// The games that must stay on the desk.
    pub fn awaited(&self) -> Vec<Id> {
        self.waiters.iter().map(|waiter| waiter.document.clone()).collect()
    }

    pub fn update(&mut self, action: Action, desk: &mut Desk, context: &Context) -> Effects {
        match action {
            Action::Start => match self.current() {
                Some(review) => write(review, &desk.game().id.clone(), desk, context),
                None => return vec![self.ask(true, desk)],
            },
            Action::Stop => return vec![self.stop(self.shown.id)],
            Action::Read(Rows { rows, .. }) => {
                if self.table == Table::Reading {
                    self.table = Table::Read;
                }
                // What the reviewer has told may be newer than the reading.
                self.stored.retain(|(id, review)| {
                    review.is_current() && rows.iter().all(|it| it.0 != *id || !it.1.is_current())
                });
                self.stored.extend(rows.into_iter().map(|(id, review)| (id, Rc::new(review))));
            }
        }
        Vec::new()
    }

    /// Asks for the review of the game on the board.
    pub fn ask<A>(&mut self, is_to_be_written: bool, desk: &Desk) -> Effect<A> {
        let (id, open, state) = (self.shown.id, desk.game(), desk.state());
        if self.run().is_none_or(|run| run.course != Course::Going) {
            self.put_run(Run { id, course: Course::Going, percent: 0, scores: Vec::new() });
        }
        let (document, checked) = (open.id.clone(), state.game.clone());
        self.waiters.push(Waiter { id, document, checked, is_to_be_written });
        let link = if open.is_stored {
            Route::to(Page::Chess).with_document(&open.id)
        } else {
            open.study.link()
        };
        let game = GameText { id, text: write_pgn(&state.game) };
        Effect::Review(Request::Now { game, players: state.players(), link })
    }

    fn stop(&mut self, id: u64) -> Effect<Action> {
        self.waiters.retain(|waiter| waiter.id != id);
        self.end_run(id, Course::Stopped);
        Effect::Review(Request::Stop(id))
    }

    fn put_run(&mut self, run: Run) {
        self.runs.retain(|it| it.id != run.id);
        self.runs.push(Rc::new(run));
    }

    fn end_run(&mut self, id: u64, course: Course) {
        if let Some(run) = self.runs.iter_mut().find(|run| run.id == id) {
            Rc::make_mut(run).course = course;
        }
    }

    pub fn take_news(&mut self, news: &News, desk: &mut Desk, context: &Context) -> Effects {
        match *news {
            // It was on its way when Stop was pressed.
            News::Progress { id, .. }
                if self.runs.iter().any(|run| (run.id, run.course) == (id, Course::Stopped)) => {}
            News::Progress { id, done, all, ref scores } => {
                let (percent, scores) = (100 * done / all.max(1), scores.clone());
                self.put_run(Run { id, course: Course::Going, percent, scores });
            }
            News::Reviewed(id, ref review) => return self.finish(id, review, desk, context),
            // Its waiters stay, since the reviewer's notice offers to try again.
            News::Failed(id) => self.end_run(id, Course::Failed),
            News::Waiting(_) => {}
        }
        Vec::new()
    }

    fn finish(
        &mut self,
        id: u64,
        review: &Rc<Stored>,
        desk: &mut Desk,
        context: &Context,
    ) -> Effects {
        self.runs.retain(|run| run.id != id);
        self.stored.retain(|it| it.0 != id);
        self.stored.push((id, review.clone()));
        desk.note_review(id, review);
        let mut word = None;
        while let Some(index) = self.waiters.iter().position(|waiter| waiter.id == id) {
            let Waiter { document, is_to_be_written, .. } = self.waiters.remove(index);
            if is_to_be_written {
                write(review, &document, desk, context);
            }
            word = match desk.find(&document).filter(|_| id != self.shown.id) {
                Some(game) => {
                    let players = game.study.state.players();
                    Some(Effect::notify(t!("files-review-ended-elsewhere", players)))
                }
                None => is_to_be_written.then(|| Effect::Announce(t!("files-review-ended").into())),
            };
        }
        word.into_iter().collect()
    }

    /// Another tab, a backup or the folder has changed the table.
    pub fn forget_reading(&mut self) {
        self.table = Table::Unread;
    }

    /// While `is_same_game`, the board has a copy of the game, whose main line may run on.
    pub fn follow(&mut self, desk: &Desk, is_same_game: bool) -> Effects {
        let mut effects = self.drop_changed_games(desk);
        let state = desk.state();
        let is_changed = !Rc::ptr_eq(&self.shown.source, &state.game);
        let needs_id = !is_same_game && (is_changed || self.shown.is_copy);
        let id = if needs_id { game_id(&state.game) } else { self.shown.id };
        // A game that is being played must not get advice from an earlier one with its moves.
        let is_open_to_review = !state.is_in_play() && state.game.move_count() > 0;
        let found = self.stored.iter().find(|it| it.0 == id && is_open_to_review);
        let review = found.map(|(_, review)| review.clone());
        if is_changed || review.as_ref().map(Rc::as_ptr) != self.result().map(Rc::as_ptr) {
            let source = state.game.clone();
            let is_laid_over = review.as_ref().is_some_and(|it| !is_written(&source, it));
            let noted = review.as_ref().map(|it| Rc::new(with_review(&source, it, Extent::Notes)));
            let game = noted.unwrap_or_else(|| source.clone());
            self.shown = Shown { source, review, game, is_laid_over, ..Shown::default() };
        }
        self.shown.id = id;
        self.shown.is_copy = is_same_game;
        if self.table == Table::Unread && is_open_to_review && self.current().is_none() {
            self.table = Table::Reading;
            effects.push(Effect::read_rows(reviews::table(), Action::Read));
        }
        effects
    }

    /// Findings about other moves than a game now has are of no use.
    fn drop_changed_games(&mut self, desk: &Desk) -> Effects {
        let mut outdated = None;
        for Waiter { id, document, checked, .. } in &mut self.waiters {
            match desk.find(document).map(|game| &game.study.state.game) {
                Some(game) if Rc::ptr_eq(game, checked) || game_id(game) == *id => {
                    *checked = game.clone();
                }
                _ => outdated = Some(*id),
            }
        }
        let Some(id) = outdated else { return Vec::new() };
        vec![self.stop(id), Effect::notify(t!("files-review-outdated"))]
    }
}

fn write(review: &Stored, document: &Id, desk: &mut Desk, context: &Context) {
    let Some(game) = desk.find(document).map(|game| &game.study.state.game) else { return };
    let edit = Edit::Annotated(Rc::new(annotated(game, review)));
    desk.apply_to(document, study::Action::Edit(edit), context);
}
