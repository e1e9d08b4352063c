//! The Trainer page: sheets of algorithms, a timed drill and a recognition quiz.

pub mod deck;
pub mod diagram;
pub mod drill;
mod editing;
pub mod quiz;
pub mod records;
mod schedule;
#[cfg(test)]
mod tests;
pub mod wording;

use std::collections::{BTreeMap, BTreeSet};

pub use deck::link_to_drill;
use deck::{Card, CardId, DeckId, SHEETS};
use drill::{Drill, Prompt};
pub use editing::{CardForm, Edit, SetForm};
use quiz::Quiz;
use records::{Exercise, Note, Notebook, OwnSet, Status, Trial, Trials, table};
use schedule::Pool;
use serde::{Deserialize, Serialize};

use crate::app::cube::input::Input;
use crate::app::incoming::{Contents, Incoming};
use crate::app::model::{Context, Effect, Effects, Model, map_effects};
use crate::app::route::{Page, Route};
use crate::app::saved::{Id, Place, RowId, Rows, Topic};
use crate::app::undo::{Direction, History};
use crate::app::words::{Worded, t};
use crate::cube::timing::{Precision, write_time};
use crate::sorting::Sorting;

const LAST_SET: &str = "train-set";
const CHOSEN: &str = "train-chosen";
const NEXT_QUESTION: &str = "next question";
/// How long a right answer stays on show.
const PRAISE_MS: u32 = 600;
const SLOWEST: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Sheet,
    Drill,
    Quiz,
}

impl Mode {
    fn in_link(self) -> &'static str {
        match self {
            Self::Sheet => "",
            Self::Drill => "drill",
            Self::Quiz => "quiz",
        }
    }
}

/// A quick way to choose cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Nothing,
    Learning,
    NotLearnt,
    Slowest,
}

pub enum Action {
    Read(Stored),
    OpenDeck(DeckId),
    Switch(Mode),
    Choose(Vec<CardId>, bool),
    Pick(Pick),
    Edit(Edit),
    Drill(drill::Action),
    Answer(usize),
    NextQuestion,
    ChangeTrial(RowId, Trial),
    DeleteTrial(RowId, Trial),
}

pub enum Stored {
    Notes(Rows<Note>),
    Sets(Rows<OwnSet>),
    Trials(Rows<Trial>),
}

pub struct Train {
    id: Id,
    pub deck_id: DeckId,
    pub deck: Vec<Card>,
    /// What cannot be read of a stored list, which an earlier release may have taken.
    pub deck_error: Option<String>,
    pub mode: Mode,
    pub notebook: Notebook,
    pub trials: Trials,
    pub drill: Drill,
    pub quiz: Quiz,
    pub card_form: Option<CardForm>,
    pub set_form: SetForm,
    /// Nothing is shown until all are read, since an edit would overwrite what they hold.
    unread_tables: u8,
    /// By the name of each deck in links.
    chosen: BTreeMap<String, BTreeSet<CardId>>,
    /// The cases that a link names. They stand in for the choice until that or the deck changes.
    linked: String,
    history: History<Notebook>,
}

/// What a reload restores: the scramble that may be on the cube, and a set being written.
#[derive(Default, Serialize, Deserialize)]
struct Bookmark {
    prompt: Option<Prompt>,
    set_form: SetForm,
}

impl Model for Train {
    type Action = Action;

    fn start(id: Id, place: &Place, link: &Route, context: &Context) -> (Self, Effects<Self>) {
        let Bookmark { prompt, set_form } = place.read().unwrap_or_default();
        let named = link.get("set").map(str::parse::<DeckId>);
        let is_named = |mode: &Mode| link.get("mode") == Some(mode.in_link());
        let mut train = Self {
            id,
            deck_id: named
                .unwrap_or_else(|| context.setting::<String>(LAST_SET).parse())
                .unwrap_or_default(),
            deck: Vec::new(),
            deck_error: None,
            mode: [Mode::Drill, Mode::Quiz].into_iter().find(is_named).unwrap_or(Mode::Sheet),
            notebook: Notebook::default(),
            trials: Trials::default(),
            drill: Drill::default(),
            quiz: Quiz::default(),
            card_form: None,
            set_form,
            unread_tables: 3,
            chosen: context.setting(CHOSEN),
            linked: link.get("cases").unwrap_or_default().into(),
            history: History::default(),
        };
        if !train.linked.is_empty() {
            let cards = train.linked.split('.').filter_map(|id| id.parse().ok()).collect();
            train.chosen.insert(train.deck_id.to_string(), cards);
        }
        train.drill.current = prompt;
        let mut effects = read_tables(|_| true);
        effects.extend((named == Some(Err(()))).then(no_such_set));
        (train, effects)
    }

    fn update(&mut self, action: Action, context: &Context) -> Effects<Self> {
        let (prompt, edits) = (self.drill.current.clone(), matches!(action, Action::Edit(_)));
        let mut effects = self.act(action, context);
        if self.is_ready() {
            effects.extend(self.supply(context));
        }
        if edits || prompt != self.drill.current {
            let (prompt, set_form) = (self.drill.current.clone(), self.set_form.clone());
            effects.push(Effect::store_place(&self.id, Bookmark { prompt, set_form }));
        }
        effects
    }

    fn take_in(&mut self, incoming: Incoming, context: &Context) -> Effects<Self> {
        // The shell reads a file for this page, and hands over its text.
        let Contents::Text(list) = incoming.contents else { return Vec::new() };
        self.update(Action::Edit(Edit::OpenList(list)), context)
    }

    fn take_input(&mut self, input: &Input, context: &Context) -> Effects<Self> {
        let mut effects = self.update(Action::Drill(drill::Action::Input(input.clone())), context);
        effects.extend((self.mode != Mode::Drill).then_some(Effect::SkipRedraw));
        effects
    }

    fn address(&self) -> Option<Route> {
        let route = Route::to(Page::Train).with("set", &self.deck_id);
        Some(route.with("mode", &self.mode.in_link()).with("cases", &self.linked))
    }

    fn storage_changed(&mut self, topic: &Topic) -> Effects<Self> {
        read_tables(|changed| changed == *topic)
    }
}

fn read_tables(is_wanted: impl Fn(Topic) -> bool) -> Effects<Train> {
    let (notes, sets, trials) = (table::<Note>(), table::<OwnSet>(), table::<Trial>());
    let reads = [
        (notes.clone(), Effect::read_rows(notes, |rows| Action::Read(Stored::Notes(rows)))),
        (sets.clone(), Effect::read_rows(sets, |rows| Action::Read(Stored::Sets(rows)))),
        (trials.clone(), Effect::read_rows(trials, |rows| Action::Read(Stored::Trials(rows)))),
    ];
    reads
        .into_iter()
        .filter_map(|(table, read)| is_wanted(Topic::Rows(table)).then_some(read))
        .collect()
}

fn no_such_set() -> Effect<Action> {
    Effect::notify(t!("drill-no-such-set"))
}

impl Train {
    fn act(&mut self, action: Action, context: &Context) -> Effects<Self> {
        match action {
            Action::Read(stored) => self.take(stored),
            Action::OpenDeck(id) => {
                self.chosen = context.setting(CHOSEN);
                vec![self.open_deck(id)]
            }
            Action::Switch(mode) => {
                (self.mode, self.quiz.question) = (mode, None);
                self.drill.timing.leave();
                vec![Effect::stop_timer(NEXT_QUESTION)]
            }
            Action::Choose(cards, is_chosen) => {
                let others = self.deck.iter().map(|card| card.id).filter(|id| self.is_chosen(*id));
                let others: Vec<_> = others.filter(|id| !cards.contains(id)).collect();
                self.choose(
                    cards.into_iter().filter(|_| is_chosen).chain(others).collect(),
                    context,
                )
            }
            Action::Pick(pick) => match self.picked(pick) {
                cards if cards.is_empty() && pick != Pick::Nothing => {
                    vec![Effect::notify(t!("drill-none-picked"))]
                }
                cards => self.choose(cards, context),
            },
            Action::Edit(edit) => self.edit(edit, context),
            Action::Drill(action) => {
                let asked = self.drill.current.as_ref().filter(|_| self.mode == Mode::Drill);
                let card =
                    asked.and_then(|prompt| self.deck.iter().find(|it| it.id == prompt.card));
                let mut effects =
                    map_effects(self.drill.update(action, card, context), Action::Drill);
                if let Some((id, trial)) = self.drill.take_try(context) {
                    let news = Effect::Announce(self.describe(&trial));
                    effects.extend([self.trials.put(id, trial), news]);
                }
                effects
            }
            Action::Answer(choice) => self.answer(choice, context),
            Action::NextQuestion => {
                self.ask(context);
                vec![Effect::stop_timer(NEXT_QUESTION)]
            }
            Action::ChangeTrial(id, trial) => vec![self.trials.put(id, trial)],
            Action::DeleteTrial(id, trial) => {
                let title = self.describe(&trial);
                Vec::from_iter(self.trials.remove(id, &trial, title))
            }
        }
    }

    fn take(&mut self, stored: Stored) -> Effects<Self> {
        let changes_deck = !self.is_ready() || matches!(stored, Stored::Sets(_));
        // Undo would otherwise take back another tab's changes too.
        if !matches!(stored, Stored::Trials(_)) {
            self.history = History::default();
        }
        let is_whole = match stored {
            Stored::Notes(Rows { rows, is_whole }) => {
                self.notebook.notes = rows.into_iter().collect();
                is_whole
            }
            Stored::Sets(Rows { rows, is_whole }) => {
                self.notebook.sets = rows.into_iter().collect();
                is_whole
            }
            Stored::Trials(Rows { rows, is_whole }) => {
                self.trials.set(rows);
                is_whole
            }
        };
        self.unread_tables = self.unread_tables.saturating_sub(1);
        let wanted = self.deck_id;
        if self.is_ready() && changes_deck {
            self.deal();
        }
        let warning = (!is_whole).then(|| Effect::warn(t!("drill-records-unreadable")));
        warning.into_iter().chain((self.deck_id != wanted).then(no_such_set)).collect()
    }

    fn open_deck(&mut self, id: DeckId) -> Effect<Action> {
        (self.deck_id, self.quiz, self.drill.last) = (id, Quiz::default(), None);
        self.linked.clear();
        self.deal();
        Effect::set_setting(LAST_SET, &self.deck_id.to_string())
    }

    /// Makes the cards of the deck on show. One that is gone gives way to the first sheet.
    fn deal(&mut self) {
        self.quiz.question = None;
        self.deck_error = None;
        self.deck = match self.deck_id {
            DeckId::Sheet(set) => deck::sheet(set),
            DeckId::Beginner => deck::beginner(),
            DeckId::Own(id) => match self.notebook.sets.get(&id) {
                Some(set) => {
                    let list = set.read();
                    self.deck_error =
                        list.error.as_ref().map(|error| wording::list_error(error, &set.list));
                    deck::own(list, |id| self.notebook.notes.contains_key(&id))
                }
                None => {
                    self.deck_id = DeckId::default();
                    return self.deal();
                }
            },
        };
        self.trials.count_for(&self.deck);
    }

    /// Makes sure that the exercise on show has something to ask.
    fn supply(&mut self, context: &Context) -> Effects<Self> {
        match self.mode {
            Mode::Drill => {
                let cards = practised(&self.deck, self.chosen.get(&self.deck_id.to_string()));
                let pool = Pool { cards, notebook: &self.notebook, trials: &self.trials };
                return map_effects(self.drill.supply(&pool, context), Action::Drill);
            }
            Mode::Quiz if self.quiz.question.is_none() => self.ask(context),
            Mode::Quiz | Mode::Sheet => {}
        }
        Vec::new()
    }

    fn ask(&mut self, context: &Context) {
        let cards = practised(&self.deck, self.chosen.get(&self.deck_id.to_string()));
        let pool = Pool { cards, notebook: &self.notebook, trials: &self.trials };
        self.quiz.ask(&pool, &self.deck, context);
    }

    fn answer(&mut self, choice: usize, context: &Context) -> Effects<Self> {
        let Some(trial) = self.quiz.answer(choice, context.now) else { return Vec::new() };
        let name = self.card(trial.card).map(Card::title).unwrap_or_default();
        let verdict = if trial.is_failed() {
            t!("drill-quiz-wrong", name)
        } else {
            t!("drill-quiz-right", name)
        };
        let next = (!trial.is_failed())
            .then(|| Effect::after(NEXT_QUESTION, PRAISE_MS, Action::NextQuestion));
        [self.trials.put(context.seed(), trial), Effect::Announce(verdict)]
            .into_iter()
            .chain(next)
            .collect()
    }

    fn picked(&self, pick: Pick) -> BTreeSet<CardId> {
        let (ids, status) = (self.deck.iter().map(|card| card.id), |id| self.notebook.status(id));
        match pick {
            Pick::Nothing => BTreeSet::new(),
            Pick::Learning => ids.filter(|&id| status(id) == Status::Learning).collect(),
            Pick::NotLearnt => ids.filter(|&id| status(id) != Status::Learnt).collect(),
            Pick::Slowest => {
                let tried = self.worst_first(self.deck.iter().collect(), Exercise::Drill);
                let tried = tried.into_iter().filter(|(_, form)| form.count > 0);
                tried.take(SLOWEST).map(|(card, _)| card.id).collect()
            }
        }
    }

    fn choose(&mut self, cards: BTreeSet<CardId>, context: &Context) -> Effects<Self> {
        // Another tab may have chosen in other sets meanwhile.
        self.chosen = context.setting(CHOSEN);
        self.linked.clear();
        self.chosen.insert(self.deck_id.to_string(), cards);
        vec![Effect::set_setting(CHOSEN, &self.chosen)]
    }

    fn describe(&self, trial: &Trial) -> String {
        let name = self.card(trial.card).map_or(t!("drill-case"), |card| &card.name);
        let time = time(trial.solve.millis);
        if trial.is_failed() {
            t!("drill-failed-try", name, time)
        } else {
            t!("drill-try", name, time)
        }
    }
}

/// The chosen cards, or all of them if none is.
fn practised<'a>(deck: &'a [Card], chosen: Option<&BTreeSet<CardId>>) -> Vec<&'a Card> {
    let is_chosen = |card: &&Card| chosen.is_some_and(|chosen| chosen.contains(&card.id));
    let has_choice = deck.iter().any(|card| is_chosen(&card));
    deck.iter().filter(|card| !has_choice || is_chosen(card)).collect()
}

pub fn time(millis: u32) -> String {
    write_time(millis, Precision::Hundredths)
}

/// What the page shows.
impl Train {
    pub fn is_ready(&self) -> bool {
        self.unread_tables == 0
    }

    pub fn can(&self, direction: Direction) -> bool {
        self.history.can(direction)
    }

    pub fn card(&self, id: CardId) -> Option<&Card> {
        self.deck.iter().find(|card| card.id == id || card.other_ids.contains(&id))
    }

    pub fn is_chosen(&self, card: CardId) -> bool {
        self.chosen.get(&self.deck_id.to_string()).is_some_and(|chosen| chosen.contains(&card))
    }

    pub fn practised(&self) -> Vec<&Card> {
        practised(&self.deck, self.chosen.get(&self.deck_id.to_string()))
    }

    /// Those that fail most come first, then the slowest, and the untried ones last.
    pub fn worst_first<'a>(
        &self,
        cards: Vec<&'a Card>,
        exercise: Exercise,
    ) -> Vec<(&'a Card, records::Form)> {
        let with_form = |card: &'a Card| (card, self.trials.form(card.id, exercise));
        let mut forms: Vec<_> = cards.into_iter().map(with_form).collect();
        forms.order_by_key(|(_, form)| std::cmp::Reverse((form.recent_failures, form.mean)));
        forms
    }

    /// The drill's last try, unless it has been deleted.
    pub fn last_try(&self) -> Option<(&Prompt, RowId, &Trial)> {
        let (prompt, id) = self.drill.last.as_ref()?;
        let row = self.trials.of(prompt.card, Exercise::Drill).iter().rfind(|row| row.0 == *id)?;
        Some((prompt, *id, &row.1))
    }

    /// Every deck and its name.
    pub fn decks(&self) -> Vec<(DeckId, String)> {
        let sheets = SHEETS.into_iter().map(|set| (DeckId::Sheet(set), set.words()));
        let own = self.notebook.sets.iter().map(|(&id, set)| (DeckId::Own(id), set.name.clone()));
        sheets.chain([(DeckId::Beginner, t!("algs-set-beginner").into())]).chain(own).collect()
    }
}
