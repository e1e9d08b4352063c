//! The page's model, which passes each action to the editor, the guide, the mirror, the solver
//! or the search for a shorter solution.

mod guiding;
mod mirroring;

use super::answer::Answer;
use super::editor::{Brush, Edit, Editor, UndoStep};
use super::entry::{Entry, Saved};
use super::guide;
use super::measured::{self, Source};
use super::milestones::Milestone;
use super::mirror::{self, Mirror};
use super::place::{Place, Screen};
use super::progress::{Progress, Way};
use super::shortest::{self, Shortest};
use super::solver::{self, Pace, Solver};
use super::{links, wording};
use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::input::Input;
use crate::app::incoming::{Contents, Incoming, Matter};
use crate::app::model::{Context, Effect, Effects, JobEvent, Model, map_effects};
use crate::app::route::Route;
use crate::app::saved::{self, Document, Id, Unreadable};
use crate::app::timeline::Control;
use crate::app::undo::Direction;
use crate::app::words::t;
use crate::cube::Size;
use crate::cube::scan::Hue;
use crate::jobs::cube::solve;

pub enum Action {
    /// `None` goes back to the solution.
    Pick(Option<Brush>),
    Paint {
        sticker: usize,
        starts_stroke: bool,
    },
    Type(String),
    Resize(Size),
    Clear,
    Shuffle,
    Step(Direction),
    /// Accepts one of the repairs on offer.
    Repair(usize),
    /// The doubtful stickers are right.
    Confirm,
    /// Starts on a cube, or goes on with an unfinished one, a face at a time.
    Enter(Source),
    /// Goes through the faces of this cube.
    Inspect,
    Guide(guide::Action),
    Follow,
    /// Back to the overview.
    Close,
    Choose(Way),
    Solve,
    Stop,
    /// Goes back to the bookmark.
    Return,
    /// Solves the bookmark's cube, as it was entered, in the way that is chosen now.
    StartOver,
    /// Asks for the solver's own answer, although taking the scramble back is shorter.
    IgnoreScramble,
    Solver(solver::Action),
    Shortest(shortest::Action),
    Mirror(mirror::Action),
}

impl Action {
    pub fn control(control: Control) -> Self {
        Self::Solver(solver::Action::Control(control))
    }

    pub fn seek(step: usize) -> Self {
        Self::control(Control::Seek(step))
    }
}

pub struct Solve {
    pub editor: Editor,
    pub solver: Solver,
    pub shortest: Shortest,
    pub mirror: Mirror,
    pub screen: Screen,
    /// The page was opened for this cube, so a smart cube takes its place only on request.
    is_linked: bool,
}

impl Model for Solve {
    type Action = Action;

    fn start(
        id: Id,
        place: &saved::Place,
        link: &Route,
        context: &Context,
    ) -> (Self, Effects<Self>) {
        let entry = link.get("facelets").map_or_else(Entry::example, Entry::linked);
        let place = place.read().unwrap_or_else(|| Place::at(Progress::none(links::way(link))));
        let (mut model, mut effects) = Self::open(id, entry, place, context);
        model.is_linked = link.get("facelets").is_some();
        if link.has_content() {
            effects.extend(model.editor.store(model.place()));
        }
        (model, effects)
    }

    fn resume(
        document: &Document,
        link: Option<&Route>,
        context: &Context,
    ) -> Result<(Self, Effects<Self>), Unreadable> {
        let saved: Saved = document.read()?;
        let mut entry = saved.entry().ok_or(Unreadable::Damaged)?;
        let first = Place::at(saved.progress.unwrap_or_default());
        let place = document.place.read().unwrap_or(first);
        let earlier = measured::in_version_2(&document.place).filter(|_| entry.measured.is_empty());
        let mut effects = Vec::new();
        if let Some(measured) = earlier {
            entry.measured = measured.fitted(entry.size());
            effects.push(Effect::edit(&document.id, entry.draft()));
        }
        let (mut model, opening) = Self::open(document.id.clone(), entry, place, context);
        effects.extend(opening);
        model.is_linked = link.is_some_and(|link| link.get("facelets").is_some());
        model.editor.note_stored(model.place());
        Ok((model, effects))
    }

    fn update(&mut self, action: Action, context: &Context) -> Effects<Self> {
        let step = self.mirror.step();
        let mut effects = self.act(action, context);
        effects.extend(self.settle_down(step, context));
        effects
    }

    fn take_input(&mut self, input: &Input, context: &Context) -> Effects<Self> {
        let (step, was_connected) = (self.mirror.step(), self.mirror.is_connected());
        self.mirror.take_input(input);
        self.mirror.look_at(&self.solver);
        let mut effects = map_effects(vec![self.mirror.await_rest()], Action::Mirror);
        if !was_connected && !self.is_linked && !self.mirror.is_in_step() {
            effects.extend(self.take_smart_cube(UndoStep::Own, context));
        }
        effects.extend(self.settle_down(step, context));
        effects
    }

    fn take_in(&mut self, incoming: Incoming, context: &Context) -> Effects<Self> {
        let mut effects = match (incoming.contents, incoming.matter) {
            (Contents::Text(text), _) => self.take_text(text, context),
            (Contents::Files(photos), Matter::Photos) => self.take_photos(photos, context),
            (Contents::Files(_), _) => vec![Effect::warn(t!("solve-file-unreadable"))],
        };
        effects.extend(self.settle_down(self.mirror.step(), context));
        effects
    }

    fn address(&self) -> Option<Route> {
        Some(links::address(self.entry(), self.solver.way))
    }

    fn suspend(&mut self, _context: &Context) -> Effects<Self> {
        self.solver.pause();
        Vec::new()
    }
}

/// What is on show.
impl Solve {
    pub fn entry(&self) -> &Entry {
        &self.editor.entry
    }

    /// The names of the cube's colours.
    pub fn names(&self, look: &Look) -> wording::Names {
        look.palette(self.entry().hues).map(|(_, name)| name)
    }

    fn hues(&self, context: &Context) -> [Hue; 6] {
        self.entry().hues.unwrap_or_else(|| usual_hues(context))
    }

    /// How a scan was being made, if it was left before its last face.
    pub fn unfinished_scan(&self) -> Option<Source> {
        let Entry { measured, painting, .. } = self.entry();
        let is_begun = !measured.is_empty() && !painting.is_blank();
        (is_begun && self.solver.answer == Answer::Unfinished).then_some(measured.source)
    }

    pub fn picture(&self) -> Picture {
        let (solver, mut picture) = (&self.solver, self.entry().picture());
        if let Some(cube) = self.mirror.off_the_way() {
            picture = Picture { hues: picture.hues, ..Picture::of(&cube).unmarked() };
        } else if let Answer::Impossible(why, repairs) = &solver.answer {
            let stickers = match repairs.first() {
                Some(repair) => repair.slip.stickers(picture.size),
                None => why.stickers().to_vec(),
            };
            for sticker in stickers {
                picture.marked[sticker] = true;
            }
        } else if let Some(cube) = solver.cube_in_hand().filter(|_| self.editor.brush.is_none()) {
            picture = Picture { hues: picture.hues, ..Picture::of(&cube).unmarked() };
            // The cube as it was entered must be there to compare with.
            let is_begun = solver.step > 0 || self.screen == Screen::Follow;
            if let Some(lesson) = solver.lesson().filter(|_| is_begun) {
                lesson.point_out(solver.step, &mut picture);
            }
        }
        picture
    }

    pub fn milestones(&self) -> Vec<Milestone> {
        let solution = self.solver.solution();
        let is_undone = self.shortest.is_undone_scramble(solution);
        self.solver
            .cube
            .as_ref()
            .map_or_else(Vec::new, |it| Milestone::all(it, solution, is_undone))
    }

    fn place(&self) -> Place {
        let (screen, bookmark) = (self.screen.clone(), self.solver.bookmark.clone());
        let shortest = self.shortest.saved(self.entry());
        Place { progress: self.solver.progress(), screen, bookmark, shortest }
    }
}

/// Keeping the cube and its answer in step.
impl Solve {
    fn open(id: Id, entry: Entry, place: Place, context: &Context) -> (Self, Effects<Self>) {
        let editor = Editor::new(id, entry);
        let mut model = Self {
            editor,
            solver: Solver::default(),
            shortest: Shortest::default(),
            mirror: Mirror::default(),
            screen: Screen::Overview,
            is_linked: false,
        };
        let mut effects = model.go_to(place, context);
        effects.extend(model.keep_shortest());
        (model, effects)
    }

    fn act(&mut self, action: Action, context: &Context) -> Effects<Self> {
        match action {
            Action::Pick(brush) => {
                self.editor.brush = brush;
                self.solver.pause();
                Vec::new()
            }
            Action::Paint { sticker, starts_stroke } => {
                let edit = self.editor.paint(sticker, starts_stroke);
                edit.map_or_else(Vec::new, |edit| self.change(edit, context))
            }
            Action::Type(text) => self.retype(self.editor.retyped(text), context),
            Action::Resize(size) => self.resize(size, context),
            Action::Clear => self.change(self.editor.cleared(), context),
            Action::Shuffle => of_solver(self.solver.shuffle(self.entry().size(), context.seed())),
            Action::Step(direction) => self.undo(direction, context),
            Action::Repair(index) => self.repair(index, context),
            Action::Confirm => self.settle(self.editor.confirmed(), context),
            Action::Enter(source) => self.enter(source, context),
            Action::Inspect => self.inspect(),
            Action::Guide(action) => self.guide(action, context),
            Action::Follow => {
                self.screen = Screen::Follow;
                let step = if self.solver.next().is_some() { self.solver.step } else { 0 };
                self.control(Control::Seek(self.mirror.step().unwrap_or(step)), context)
            }
            Action::Close => self.close(context),
            Action::Choose(way) => self.choose(way, context),
            Action::Solve => self.ask(self.solver.progress(), context),
            Action::Stop => self.stop(context),
            Action::Return => self.reopen_bookmark(None, context),
            Action::StartOver => {
                self.reopen_bookmark(Some(Progress::none(self.solver.way)), context)
            }
            Action::IgnoreScramble if self.solver.step == 0 => {
                self.shortest.ignore_scramble();
                self.ask(Progress::none(self.solver.way), context)
            }
            Action::IgnoreScramble => Vec::new(),
            Action::Shortest(action) => {
                map_effects(self.shortest.update(action, context), Action::Shortest)
            }
            Action::Solver(action) => self.hear_solver(action, context),
            Action::Mirror(action) => self.hear_mirror(action, context),
        }
    }

    fn hear_solver(&mut self, action: solver::Action, context: &Context) -> Effects<Self> {
        use solver::Action::{Control, Decided, Shuffled, Solved, Taught};
        match action {
            Control(control) => return self.control(control, context),
            Shuffled(JobEvent::Reply(solve::Reply::Sequence(text))) => {
                return self.settle(Edit::afresh(self.entry().with_text(text)), context);
            }
            Shuffled(event) | Solved(event) => self.solver.take_solution(event),
            Taught(event) => self.solver.take_lesson(event),
            Decided(JobEvent::Reply(reply)) => return self.take_late_decision(reply, context),
            Decided(JobEvent::Failed) => self.solver.answer = Answer::Stopped(None),
            Decided(JobEvent::Done) => {}
        }
        Vec::new()
    }

    fn go_to(&mut self, place: Place, context: &Context) -> Effects<Self> {
        self.screen = place.screen;
        self.solver.bookmark = place.bookmark.filter(|mark| mark.bears_on(self.entry()));
        if let Screen::Guide(guide) = &mut self.screen {
            guide.resume(&self.editor.entry);
        }
        let mut effects = self.ask(place.progress, context);
        if let Some(saved) = place.shortest {
            let restoring = self.shortest.restore(&self.solver.cube, saved);
            effects.extend(map_effects(restoring, Action::Shortest));
        }
        effects
    }

    fn keep_shortest(&mut self) -> Effects<Self> {
        let is_followed = self.screen == Screen::Follow;
        let effects = self.shortest.keep_up(&mut self.solver, &self.editor.entry, is_followed);
        map_effects(effects, Action::Shortest)
    }

    /// Finds the answer for the entered cube, and goes to `progress` in it.
    fn ask(&mut self, progress: Progress, context: &Context) -> Effects<Self> {
        let (hues, entry) = (self.hues(context), &self.editor.entry);
        // The colours of a whole scan are only glances until they are decided, as the guide does.
        let is_guiding = matches!(self.screen, Screen::Guide(_));
        let effect = match entry.measured.whole().filter(|_| !is_guiding) {
            Some(measured) => self.solver.decide(entry, &measured, progress.way),
            None => self.solver.ask(entry, hues, progress),
        };
        let has_doubts = !entry.doubtful.is_empty() && self.screen != Screen::Follow;
        if has_doubts || self.solver.answer.needs_painting() {
            self.editor.offer_brush();
        }
        of_solver(effect)
    }

    fn stop(&mut self, context: &Context) -> Effects<Self> {
        if !matches!(self.solver.answer, Answer::Working { .. }) {
            return Vec::new();
        }
        // What needs no search, as when it was Random that was stopped, is shown again.
        self.ask(self.solver.progress(), context);
        of_solver(self.solver.stop())
    }

    /// Shows and stores the edit. `left` is the place that Undo comes back to.
    fn apply(&mut self, edit: Edit, left: Place, context: &Context) -> Effects<Self> {
        let is_new_cube = edit.entry.painting != self.entry().painting;
        if is_new_cube {
            self.solver.leave(&self.editor.entry, &edit.entry);
        }
        let mut effects = self.editor.apply(edit, left, context);
        if is_new_cube {
            effects
                .extend(self.ask(self.solver.progress_by(self.solver.way, self.entry()), context));
        }
        effects
    }

    /// Applies an edit, unless it changes nothing.
    fn change(&mut self, edit: Edit, context: &Context) -> Effects<Self> {
        if edit.entry == *self.entry() {
            Vec::new()
        } else {
            self.apply(edit, self.place(), context)
        }
    }

    /// The same, for an edit that ends the painting.
    fn settle(&mut self, edit: Edit, context: &Context) -> Effects<Self> {
        self.editor.brush = None;
        self.change(edit, context)
    }

    fn retype(&mut self, edit: Edit, context: &Context) -> Effects<Self> {
        let effects = self.settle(edit, context);
        if self.solver.answer.needs_painting() {
            self.editor.offer_brush();
        }
        effects
    }

    fn take_text(&mut self, text: String, context: &Context) -> Effects<Self> {
        let edit = self.editor.retyped(text);
        match &edit.entry.reading {
            None => Vec::new(),
            // The field that would show the error is not on these screens.
            Some(Err(error)) if self.screen != Screen::Overview => vec![Effect::warn(error)],
            Some(_) => {
                let effects = self.retype(Edit { undo: UndoStep::Own, ..edit }, context);
                self.screen = Screen::Overview;
                self.solver.pause();
                effects
            }
        }
    }

    fn repair(&mut self, index: usize, context: &Context) -> Effects<Self> {
        let Answer::Impossible(_, repairs) = &self.solver.answer else { return Vec::new() };
        let Some(repair) = repairs.get(index) else { return Vec::new() };
        let entry = self.entry().repaired(repair, self.hues(context));
        self.settle(self.editor.repainted(entry), context)
    }

    fn undo(&mut self, direction: Direction, context: &Context) -> Effects<Self> {
        let Some((place, write)) = self.editor.undo(direction, self.place()) else {
            return Vec::new();
        };
        [write].into_iter().chain(self.go_to(place, context)).collect()
    }

    fn control(&mut self, control: Control, context: &Context) -> Effects<Self> {
        let mut effects = Vec::new();
        if self.solver.control(control) {
            self.editor.brush = None;
            let names = self.names(&context.setting(Look::SETTING));
            effects.push(Effect::Announce(self.solver.announcement(&names)));
            // Autoplay waits where the cube is to be checked.
            let is_reached = |it: &Milestone| it.moves.end == self.solver.step;
            if control == Control::Tick
                && self.screen == Screen::Follow
                && self.milestones().iter().any(is_reached)
            {
                self.solver.pause();
            }
        }
        effects.extend(self.solver.wait_for_turn(context.setting(Pace::SETTING)));
        let mut effects = map_effects(effects, Action::Solver);
        if self.screen == Screen::Follow {
            let rotation = self.mirror.await_rotation(&self.solver);
            effects.extend(map_effects(vec![rotation], Action::Mirror));
        }
        effects
    }

    /// Solves the cube in hand by `way`: turns that were made cannot be unmade by a click.
    fn choose(&mut self, way: Way, context: &Context) -> Effects<Self> {
        if way == self.solver.way {
            return Vec::new();
        }
        let left = self.solver.bookmark.as_ref().map(|mark| mark.progress.way);
        if left == Some(way) && self.solver.continues_bookmark(self.entry()) {
            return self.reopen_bookmark(None, context);
        }
        let in_hand = self.solver.half_solved(self.entry());
        let mut effects =
            in_hand.map_or_else(Vec::new, |it| self.settle(Edit::afresh(it), context));
        effects.extend(self.ask(self.solver.progress_by(way, self.entry()), context));
        effects
    }

    /// Goes to the bookmark's cube, at `progress` or else where it was left.
    fn reopen_bookmark(&mut self, progress: Option<Progress>, context: &Context) -> Effects<Self> {
        let Some(mark) = self.solver.bookmark.clone() else { return Vec::new() };
        let entry = mark.cube.entry().filter(|entry| entry.painting != self.entry().painting);
        let mut effects = entry.map_or_else(Vec::new, |it| self.change(Edit::afresh(it), context));
        self.editor.brush = None;
        effects.extend(self.go_to(Place::at(progress.unwrap_or(mark.progress)), context));
        effects
    }

    /// Ends every action. `step` is where the smart cube was before it.
    fn settle_down(&mut self, step: Option<usize>, context: &Context) -> Effects<Self> {
        let mut effects = self.keep_shortest();
        self.mirror.look_at(&self.solver);
        if let Some(reached) = self.mirror.step().filter(|&reached| Some(reached) != step) {
            effects.extend(self.control(Control::Seek(reached), context));
            effects.extend(self.keep_shortest());
        }
        effects.extend(self.editor.store_if_used(self.place()));
        effects
    }
}

fn usual_hues(context: &Context) -> [Hue; 6] {
    context.setting::<Look>(Look::SETTING).hues()
}

fn of_solver(effect: Effect<solver::Action>) -> Effects<Solve> {
    map_effects(vec![effect], Action::Solver)
}
