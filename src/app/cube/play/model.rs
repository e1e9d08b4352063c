//! What each action does to the game, and what must then be stored, asked for and said.

use super::attempt::{Attempt, Ending};
use super::command::{self, Delay};
use super::game::{Game, Part, Step, Waiting};
use super::hints;
use super::history::{History, Record};
use super::keymap::{self, Depths, Press};
use super::records::Records;
use super::saved::AttemptDocument;
use super::wording;
use crate::app::cube::input::{Input, Source, TimedTurn};
use crate::app::cube::solve::wording::refusal;
use crate::app::incoming::{Contents, Incoming};
use crate::app::model::{Context, Effect, Effects, JobEvent, Model};
use crate::app::route::Route;
use crate::app::saved::{Document, Draft, Id, Place, RowId, Rows, Topic, Unreadable};
use crate::app::undo::Direction;
use crate::app::words::t;
use crate::cube::method::Method;
use crate::cube::notation::{self, Note};
use crate::cube::{Move, Size};
use crate::jobs::cube::solve::{Reply, Request, SolveJob};
use crate::jobs::cube::teach::{self, TeachJob};

const SOLVER: &str = "solver";
const PAUSE: &str = "pause";
const DELAY_SETTING: &str = "play-delay";
/// Commands that a newcomer types before clicking the command line. No solve starts with their keys.
const STRAY_WORDS: [&str; 3] = ["help", "shuffle", "time"];

pub enum Action {
    /// A key outside the command line: its place on the keyboard, what it would type, and the time
    /// of its event.
    Key {
        code: String,
        text: String,
        at: f64,
    },
    /// A line from the command line.
    Enter(String),
    Shuffle,
    Resize(Size),
    End,
    Retrace(Direction),
    AskHint,
    /// `None` is the shortest solution.
    HintBy(Option<Method>),
    OpenSolver,
    /// Brings back the attempt that a shuffle replaced.
    Unshuffle,
    Show(Option<Dialog>),
    SetDelay(String),
    Delete(RowId),
    /// The delay between moves has passed.
    Tick,
    Solver(JobEvent<Reply>),
    Taught(JobEvent<teach::Reply>),
    HistoryRead {
        reading: u32,
        rows: Rows<Record>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    Delay { is_refused: bool },
}

/// What the command line is to hold. In between it is left to the browser, so that no render can
/// fall behind fast typing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineText {
    pub text: String,
    revision: u32,
}

pub struct Play {
    pub game: Game,
    pub delay: Delay,
    pub hint_method: Option<Method>,
    pub depths: Depths,
    pub dialog: Option<Dialog>,
    pub line: LineText,
    pub line_error: Option<String>,
    /// How the last line was read, where that was a judgement.
    pub line_notes: Vec<Note>,
    id: Id,
    records: Records,
    /// The unfinished attempt that a shuffle replaced, and its document.
    replaced: Option<(Id, Attempt)>,
    /// The first keys on this attempt, or after it, while they may still spell a command, and
    /// the attempt before them.
    spelling: Option<(String, Attempt)>,
    /// How the attempt was last stored, and the rest that effects have last been made for.
    stored: Attempt,
    asked_for: Option<Waiting>,
    pause: Option<Delay>,
    announced: Option<String>,
}

impl Model for Play {
    type Action = Action;

    fn start(id: Id, _: &Place, link: &Route, context: &Context) -> (Self, Effects<Self>) {
        let size = link.get("size").map_or(Ok(Size::THREE), str::parse);
        let (play, mut effects) =
            Self::open(id, blank(*size.as_ref().unwrap_or(&Size::THREE)), context);
        effects.extend(size.is_err().then(|| Effect::warn(t!("play-bad-size"))));
        (play, effects)
    }

    fn resume(
        document: &Document,
        _link: Option<&Route>,
        context: &Context,
    ) -> Result<(Self, Effects<Self>), Unreadable> {
        let AttemptDocument { id, attempt: saved } = document.read()?;
        let attempt = Attempt::from_saved(id, &saved).ok_or(Unreadable::Damaged)?;
        let attempt = if attempt.is_open() { attempt } else { blank(saved.size) };
        Ok(Self::open(document.id.clone(), attempt, context))
    }

    fn update(&mut self, action: Action, context: &Context) -> Effects<Self> {
        let effects = self.act(action, context);
        self.after(effects, context)
    }

    /// A smart cube only turns the 3×3 on the screen, so its own state does not matter.
    fn take_input(&mut self, input: &Input, context: &Context) -> Effects<Self> {
        match input {
            Input::Turn(timed) if timed.turn.size() == self.game.size() => {
                self.spelling = None;
                self.game.play(timed, context.now);
                self.after(Vec::new(), context)
            }
            _ => vec![Effect::SkipRedraw],
        }
    }

    /// Text waits in the command line for Enter, so that a stray paste cannot spoil an attempt.
    fn take_in(&mut self, incoming: Incoming, _: &Context) -> Effects<Self> {
        let Contents::Text(text) = incoming.contents else {
            return vec![Effect::warn(t!("play-not-text"))];
        };
        let text = command::on_one_line(&text);
        if !text.is_empty() {
            let error = command::parse(&text, self.game.size(), self.game.takes_moves()).err();
            self.set_line(text);
            self.line_error = error;
            self.line_notes.clear();
        }
        Vec::new()
    }

    fn storage_changed(&mut self, topic: &Topic) -> Effects<Self> {
        let size = self.records.size;
        let is_own = *topic == Topic::Rows(Record::table(size));
        is_own.then(|| self.records.read(size)).into_iter().collect()
    }
}

/// Stands in until the first scramble has come.
fn blank(size: Size) -> Attempt {
    Attempt::new(0, size, Vec::new())
}

impl Play {
    fn open(id: Id, attempt: Attempt, context: &Context) -> (Self, Effects<Self>) {
        let size = attempt.cube().size();
        let mut play = Self {
            game: Game::new(attempt.clone()),
            delay: context.setting(DELAY_SETTING),
            hint_method: context.setting(hints::SETTING),
            depths: Depths::default(),
            dialog: None,
            line: LineText::default(),
            line_error: None,
            line_notes: Vec::new(),
            id,
            records: Records::new(size),
            replaced: None,
            spelling: Some((String::new(), attempt.clone())),
            stored: attempt,
            asked_for: None,
            pause: None,
            announced: None,
        };
        play.game.waiting = (!play.game.is_open()).then_some(Waiting::Scramble(size));
        let mut effects = play.catch_up(context);
        effects.push(play.records.read(size));
        (play, effects)
    }

    /// `None` while it is being read.
    pub fn history(&self) -> Option<&History> {
        self.records.history.as_ref()
    }

    /// Adds to `effects` whatever follows from the game as it now stands.
    fn after(&mut self, mut effects: Effects<Self>, context: &Context) -> Effects<Self> {
        effects.extend(self.store(context.now));
        effects.extend(self.catch_up(context));
        effects
    }

    fn act(&mut self, action: Action, context: &Context) -> Effects<Self> {
        let now = context.now;
        if !matches!(
            action,
            Action::Key { .. } | Action::Tick | Action::Solver(_) | Action::HistoryRead { .. }
        ) {
            self.spelling = None;
        }
        match action {
            Action::Key { code, text, at } => return self.press(&code, &text, at, now),
            Action::Enter(text) => return self.enter(&text, now),
            Action::Shuffle => return self.jump_queue(Step::Shuffle, now),
            Action::End => return self.jump_queue(Step::Quit, now),
            Action::Resize(size) if size == self.game.size() && self.game.takes_moves() => {}
            Action::Resize(size) => {
                self.game.queue.clear();
                self.game.waiting = Some(Waiting::Scramble(size));
            }
            Action::Retrace(direction) => self.game.retrace(direction, now),
            Action::AskHint => self.game.ask_hint(),
            Action::HintBy(method) => {
                self.hint_method = method;
                self.game.renew_hint();
                // An answer by the other method may be on its way.
                self.asked_for.take_if(|it| *it == Waiting::Solution);
                return vec![Effect::set_setting(hints::SETTING, &method)];
            }
            Action::Taught(event) => return hints::receive(&mut self.game, event),
            Action::OpenSolver => {
                self.game.attempt.helped |= self.game.attempt.is_open();
                let mut effects = self.store(now);
                effects.push(Effect::Go(Route::solve(self.game.attempt.cube())));
                return effects;
            }
            Action::Unshuffle => return self.unshuffle(now),
            Action::Show(dialog) => self.dialog = dialog,
            Action::SetDelay(text) => {
                let delay = Delay::parse(&text);
                self.dialog = delay.is_none().then_some(Dialog::Delay { is_refused: true });
                return self.set_delay(delay);
            }
            Action::Delete(id) => return self.records.delete(id),
            Action::Tick => {
                self.pause = None;
                self.game.take_step(now);
                while self.delay.milliseconds() == 0 && self.game.has_step() {
                    self.game.take_step(now);
                }
            }
            Action::Solver(event) => return self.receive(event, context),
            Action::HistoryRead { reading, rows } => {
                let warning = self.records.receive(reading, rows);
                return warning.into_iter().chain(self.follow_other_tab()).collect();
            }
        }
        Vec::new()
    }

    fn press(&mut self, code: &str, text: &str, at: f64, now: u64) -> Effects<Self> {
        let before = self.depths;
        match keymap::press(code, self.game.size(), self.depths) {
            Some(Press::Turn(turn)) => {
                self.game.play(&TimedTurn::new(turn, Source::Screen, at), now)
            }
            Some(Press::Depths(depths)) => self.depths = depths,
            None => {}
        }
        self.spell(text);
        let news = (self.depths != before).then(|| wording::depths(self.depths));
        news.map(Effect::Announce).into_iter().collect()
    }

    fn spell(&mut self, text: &str) {
        let Some((mut letters, before)) = self.spelling.take() else { return };
        letters.push_str(&text.to_lowercase());
        if STRAY_WORDS.contains(&&*letters) {
            // The word was meant for the command line, so its moves are taken back.
            self.game.queue.clear();
            if self.game.is_open() {
                self.game.switch_to(before);
            }
            self.set_line(letters);
        } else if STRAY_WORDS.iter().any(|word| word.starts_with(&letters)) {
            self.spelling = Some((letters, before));
        }
    }

    fn set_line(&mut self, text: String) {
        self.line = LineText { text, revision: self.line.revision + 1 };
        self.line_error = None;
    }

    fn enter(&mut self, text: &str, now: u64) -> Effects<Self> {
        self.line_notes.clear();
        let line = command::parse(text, self.game.size(), self.game.takes_moves());
        let Ok(line) = line.map_err(|error| self.line_error = Some(error)) else {
            return Vec::new();
        };
        self.set_line(String::new());
        self.line_notes = line.notes;
        self.game.enqueue(line.steps, now);
        let asks_delay = line.asks_delay.then_some(Dialog::Delay { is_refused: false });
        self.dialog = if line.help { Some(Dialog::Help) } else { asks_delay };
        self.set_delay(line.delay)
    }

    fn set_delay(&mut self, delay: Option<Delay>) -> Effects<Self> {
        self.delay = delay.unwrap_or(self.delay);
        delay.iter().map(|delay| Effect::set_setting(DELAY_SETTING, delay)).collect()
    }

    /// A button acts at once, however slowly typed moves are being played.
    fn jump_queue(&mut self, step: Step, now: u64) -> Effects<Self> {
        if self.game.is_scrambling() {
            return Vec::new();
        }
        let dropped = self.game.queued_turns().count();
        self.game.queue.clear();
        self.game.enqueue([step], now);
        let notice = || Effect::notify(t!("play-left-out", count = dropped));
        (dropped > 0).then(notice).into_iter().collect()
    }

    fn receive(&mut self, event: JobEvent<Reply>, context: &Context) -> Effects<Self> {
        let size = self.game.size();
        let (moves, warning) = match event {
            JobEvent::Reply(Reply::Progress { .. }) | JobEvent::Done => return Vec::new(),
            JobEvent::Reply(Reply::Sequence(text)) => (notation::parse(&text, size).ok(), None),
            JobEvent::Reply(Reply::Refused(why)) => (None, Some(Effect::warn(refusal(why)))),
            JobEvent::Failed => (None, None),
        };
        match (moves.map(|sequence| sequence.moves().to_vec()), self.game.waiting.take()) {
            (Some(moves), Some(Waiting::Scramble(_))) => {
                return self.begin(Attempt::new(context.seed(), size, moves), context);
            }
            (Some(moves), Some(Waiting::Solution)) => {
                self.game.give_hint(vec![Part { moves, step: None }])
            }
            _ => self.game.queue.clear(),
        }
        warning.into_iter().collect()
    }

    /// A new scramble is a new document, and leaves the last one as it was.
    fn begin(&mut self, attempt: Attempt, context: &Context) -> Effects<Self> {
        let (old, mut effects) = self.switch_to(context.new_id(), attempt, context.now);
        effects.push(Effect::store_unlisted(&self.id, draft(&self.game.attempt)));
        // After two shuffles in a row, the one to go back to is still the one that was played.
        if old.1.is_touched() || old.1.ending().is_some() {
            self.replaced = Some(old).filter(|(_, attempt)| attempt.is_open());
        }
        if let Some((_, replaced)) = &self.replaced {
            let text = if replaced.has_started() {
                t!("play-new-scramble-dnf")
            } else {
                t!("play-new-scramble")
            };
            effects.push(Effect::offer(text, t!("play-unshuffle"), Action::Unshuffle));
        }
        effects
    }

    fn unshuffle(&mut self, now: u64) -> Effects<Self> {
        let Some((id, attempt)) = self.replaced.take() else { return Vec::new() };
        self.game.queue.clear();
        let (_, mut effects) = self.switch_to(id, attempt, now);
        effects.push(Effect::edit(&self.id, draft(&self.game.attempt)));
        effects.extend(self.records.put(&self.game.attempt, now));
        effects
    }

    /// Gives the document and attempt that were on show, of which a running one is a DNF.
    fn switch_to(&mut self, id: Id, attempt: Attempt, now: u64) -> ((Id, Attempt), Effects<Self>) {
        let letters = self.spelling.take().map(|(letters, _)| letters).unwrap_or_default();
        self.spelling = Some((letters, attempt.clone()));
        self.stored = attempt.clone();
        let old = (std::mem::replace(&mut self.id, id), self.game.switch_to(attempt));
        let mut effects = vec![Effect::show(&self.id)];
        if old.1.running_since().is_some() {
            let mut ended = old.1.clone();
            ended.stop(Ending::Replaced, now);
            effects.extend(self.records.put(&ended, now));
        }
        (old, effects)
    }

    /// An attempt that another tab has ended is over here too.
    fn follow_other_tab(&mut self) -> Effects<Self> {
        let id = self.game.attempt.id;
        let record = self.records.get(id).filter(|_| self.game.attempt.is_open());
        let record = record.filter(|record| record.attempt.ending != Some(Ending::Replaced));
        let Some(ended) = record.and_then(|record| Attempt::from_saved(id, &record.attempt)) else {
            return Vec::new();
        };
        self.stored = ended.clone();
        let scrambling = self.game.waiting.filter(|_| self.game.is_scrambling());
        self.game = Game::new(ended);
        self.game.waiting = scrambling;
        vec![
            Effect::store_unlisted(&self.id, draft(&self.game.attempt)),
            Effect::unlist(&self.id),
            Effect::notify(t!("play-ended-elsewhere")),
        ]
    }

    /// Stores the attempt if it has changed, and records it if it has ended.
    fn store(&mut self, now: u64) -> Effects<Self> {
        let attempt = &self.game.attempt;
        if *attempt == self.stored {
            return Vec::new();
        }
        self.stored = attempt.clone();
        if !attempt.is_open() {
            self.spelling = Some((String::new(), attempt.clone()));
        }
        let mut effects = vec![Effect::edit(&self.id, draft(attempt))];
        if !attempt.is_open() || !attempt.is_touched() {
            effects.push(Effect::unlist(&self.id));
        }
        // Giving up before the first move is only declining the scramble. An open attempt with a
        // record was replaced and is now taken up again, which withdraws its DNF.
        let has_result = !attempt.is_open() && attempt.has_started();
        if has_result || self.records.get(attempt.id).is_some() {
            effects.extend(self.records.put(attempt, now));
        }
        effects
    }

    /// Brings the worker, the timer, the history and screen readers up to date with the game.
    fn catch_up(&mut self, context: &Context) -> Effects<Self> {
        let (game, mut effects) = (&self.game, Vec::new());
        if std::mem::replace(&mut self.asked_for, game.waiting) != game.waiting {
            let start = |request| Effect::start_job::<SolveJob>(SOLVER, &request, Action::Solver);
            effects.push(match game.waiting {
                Some(Waiting::Scramble(size)) => {
                    start(Request::Scramble { size, seed: context.seed() })
                }
                Some(Waiting::Solution) => match hints::request(game, self.hint_method) {
                    Some(it) => Effect::start_job::<TeachJob>(SOLVER, &it, Action::Taught),
                    None => start(Request::Solve(game.attempt.cube().clone())),
                },
                None => Effect::stop_job(SOLVER),
            });
        }
        let pause = game.has_step().then_some(self.delay);
        if std::mem::replace(&mut self.pause, pause) != pause {
            effects.push(match pause {
                Some(delay) => Effect::after(PAUSE, delay.milliseconds(), Action::Tick),
                None => Effect::stop_timer(PAUSE),
            });
        }
        if game.size() != self.records.size {
            self.depths = Depths::default();
            effects.push(self.records.read(game.size()));
        }
        let moves = game.attempt.moves();
        let made = |turn: &Move| {
            t!("play-announce-move", number = moves.len().to_string(), turn = turn.to_string())
        };
        let news = wording::verdict(&game.attempt)
            .or_else(|| game.hint().map(wording::hint))
            .or_else(|| moves.last().map(made));
        if news != self.announced {
            self.announced.clone_from(&news);
            effects.push(Effect::Announce(news.unwrap_or_default()));
        }
        effects
    }
}

fn draft(attempt: &Attempt) -> Draft {
    let (title, attempt) = (wording::title(attempt), attempt.clone());
    Draft::lazy(&title, move || AttemptDocument { id: attempt.id, attempt: attempt.to_saved() })
}
