//! The chess Train page: the user's own mistakes, repertoires, puzzles and endings, on one schedule.

pub mod cards;
pub mod drill;
pub mod due;
pub mod endings;
pub mod fetching;
pub mod games;
mod incoming;
mod pasted_link;
pub mod picker;
pub mod progress;
pub mod puzzles;
pub mod repertoires;
pub mod schedule;
pub mod session;
mod slips;
mod sources;
#[cfg(test)]
mod tests;
pub mod wording;

use self::cards::{Answer, Area, Card, Cards};
use self::drill::DrillAction;
use self::fetching::{FetchAction, Fetching};
use self::games::{Games, GamesAction};
use self::picker::{Picker, PickerAction};
use self::puzzles::{FirstTry, PuzzleSet, Puzzles, PuzzlesAction, Results};
use self::repertoires::comparison::{self, Comparison, ComparisonAction};
use self::repertoires::{Repertoires, RepertoiresAction};
use self::schedule::Day;
use self::session::{Awaited, Session, SessionAction, UnfinishedSessions};
pub use self::session::{Focus, Plan};
use self::sources::Sources;
use super::reviewing::News;
use crate::app::chess::repertoires::{PARAMETER as REPERTOIRE, table as repertoire_table};
use crate::app::chess::sites::Heard;
use crate::app::chess::sites::link::Link;
use crate::app::incoming::Incoming;
use crate::app::model::{Context, Effect, Model};
use crate::app::route::{Page, Route};
use crate::app::saved::{Document, Id, Place, RowId, Rows, Shelf, Summary, Topic, Unreadable};
use crate::app::words::t;
use crate::chess::endings::named::Ending;

type Effects = Vec<Effect<Action>>;

const TAB: &str = "tab";
const SESSION: &str = "session";
const GAME: &str = "game";
/// How often the page looks at the clock, so that a tab left open sees the day turn.
const CLOCK_MS: u32 = 60_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Today,
    Mistakes,
    Repertoire,
    Puzzles,
    Endings,
}

impl Tab {
    pub const ALL: [Self; 5] =
        [Self::Today, Self::Mistakes, Self::Repertoire, Self::Puzzles, Self::Endings];

    pub fn name(self) -> &'static str {
        match self {
            Self::Today => t!("training-tab-today"),
            Self::Mistakes => t!("training-tab-mistakes"),
            Self::Repertoire => t!("training-tab-repertoire"),
            Self::Puzzles => t!("training-tab-puzzles"),
            Self::Endings => t!("training-tab-endings"),
        }
    }

    /// What a link calls it.
    pub fn key(self) -> &'static str {
        ["today", "mistakes", "repertoire", "puzzles", "endings"][self as usize]
    }
}

impl From<Area> for Tab {
    fn from(area: Area) -> Self {
        Self::ALL[area as usize + 1]
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    ShowTab(Tab),
    Start(Plan),
    TrainWeakness(games::weaknesses::Group),
    Drill(DrillAction),
    Next,
    EndSession,
    Session(SessionAction),
    Forget(RowId),
    Picker(PickerAction),
    Fetch(FetchAction),
    Games(GamesAction),
    Repertoires(RepertoiresAction),
    Comparison(ComparisonAction),
    Puzzles(PuzzlesAction),

    Cards(Rows<Card>),
    Answers(Rows<Answer>),
    Tries(Rows<FirstTry>),
    Listed(Vec<Summary>),
    Source(sources::Event),
    LinkHeard(Heard),
    LookAtClock,
}

#[derive(Default)]
pub struct TrainPage {
    pub tab: Tab,
    pub today: Day,
    pub cards: Cards,
    pub games: Games,
    pub repertoires: Repertoires,
    pub comparison: Comparison,
    pub puzzles: Puzzles,
    pub results: Results,
    pub session: Option<Session>,
    awaited: Option<Awaited>,
    pub unfinished: UnfinishedSessions,
    /// The length of the next daily session.
    pub minutes: u32,
    pub picker: Picker,
    pub fetching: Fetching,
    sources: Sources,
    library: Vec<Summary>,
}

impl TrainPage {
    fn open(tab: Tab, set: Option<Id>, context: &Context) -> (Self, Effects) {
        let (games, puzzles) = (Games::new(context), Puzzles::new(set, context));
        let mut page = Self { games, puzzles, ..Self::default() };
        page.unfinished = UnfinishedSessions::read(context);
        page.minutes = session::daily_minutes(context);
        page.fetching = Fetching::new(context);
        let mut effects = Cards::read();
        effects.push(Results::read());
        effects.extend([Repertoires::read(), Effect::list(Action::Listed)]);
        effects.extend(page.games.read());
        effects.extend(page.update(Action::ShowTab(tab), context));
        effects.push(Effect::after("clock", CLOCK_MS, Action::LookAtClock));
        (page, effects)
    }

    /// Reads again whatever another tab has edited or renamed since the last list.
    fn take_library(&mut self, library: Vec<Summary>) -> Effects {
        let before = std::mem::replace(&mut self.library, library);
        let has_changed = |id: &Id| {
            let [old, new] =
                [&before, &self.library].map(|list| list.iter().find(|it| it.id == *id));
            old.is_some() && old != new
        };
        let mut effects = self.repertoires.refresh(has_changed, &mut self.sources);
        effects.extend(self.comparison.refresh(has_changed));
        effects.extend(self.games.take_library(&self.library, &mut self.sources));
        effects
    }

    /// Brings the cards into line with the repertoires. It waits for all of those, since several may
    /// have one position.
    fn match_cards(&mut self, context: &Context) -> Effects {
        if !self.repertoires.are_read() || self.cards.is_whole.is_none() {
            return Vec::new();
        }
        let mut effects = self.cards.tie_to_answers(self.repertoires.questions());
        let dormant = self.cards.dormant(self.repertoires.questions());
        if dormant != context.setting::<Vec<RowId>>(due::DORMANT_SETTING) {
            effects.push(Effect::set_setting(due::DORMANT_SETTING, &dormant));
        }
        effects
    }

    pub fn is_in_bin(&self, id: &Id) -> bool {
        self.library.iter().any(|it| it.id == *id && it.shelf == Shelf::Bin)
    }
}

impl Model for TrainPage {
    type Action = Action;

    const FETCHES: bool = true;

    fn start(id: Id, place: &Place, link: &Route, context: &Context) -> (Self, Effects) {
        let is_named =
            |tab: &Tab| link.get(TAB).is_some_and(|name| name.eq_ignore_ascii_case(tab.key()));
        let (mut page, mut effects) =
            Self::open(Tab::ALL.into_iter().find(is_named).unwrap_or_default(), None, context);
        page.picker = Picker::new(id, place);
        page.repertoires.wanted = link.get(REPERTOIRE).and_then(|id| id.parse().ok());
        let session = link.get(SESSION).and_then(|id| Awaited::by_id(id.parse().ok()?, context));
        let game = link.get(GAME).and_then(|id| id.parse().ok());
        page.awaited = session.or(game.map(|id| Awaited::New(Plan::MistakesOfLinkedGame(id))));
        if let Some(id) = link.get(endings::PARAMETER).filter(|_| page.awaited.is_none()) {
            page.tab = Tab::Endings;
            match Ending::find(id) {
                Some(_) => page.awaited = Some(Awaited::New(Plan::Ending(id.into()))),
                None => effects.push(Effect::warn(t!("endings-unknown", id))),
            }
        }
        if let Some(id) = link.get(comparison::PARAMETER) {
            effects.extend(page.comparison.update(ComparisonAction::Against(Some(id.into()))));
        }
        (page, effects)
    }

    /// The Library opens a set of puzzles here.
    fn resume(
        document: &Document,
        _: Option<&Route>,
        context: &Context,
    ) -> Result<(Self, Effects), Unreadable> {
        document.read::<PuzzleSet>()?;
        let (mut page, mut effects) = Self::open(Tab::Puzzles, Some(document.id.clone()), context);
        // From here on the address says where the user is.
        let id = context.new_id();
        effects.extend([page.puzzles.remember(), Effect::show(&id)]);
        page.picker = Picker::new(id, &Place::default());
        Ok((page, effects))
    }

    fn update(&mut self, action: Action, context: &Context) -> Effects {
        let mut effects = self.handle(action, context);
        self.unfinished.keep_those_of(self.today);
        effects.extend(self.go_on(context));
        if let (Tab::Repertoire, None, Some(entry)) =
            (self.tab, &self.session, self.repertoires.chosen())
        {
            effects.extend(self.comparison.follow(entry, &self.games));
        }
        effects
    }

    fn suspend(&mut self, context: &Context) -> Effects {
        let mut effects = self.fetching.suspend(context);
        effects.extend(self.update_session(SessionAction::SetVisible(false), context));
        effects
    }

    fn take_in(&mut self, incoming: Incoming, context: &Context) -> Effects {
        self.today = schedule::today(context);
        self.lead_to_picker(incoming, context)
    }

    fn take_review_news(&mut self, news: &News, _: &Context) -> Effects {
        self.games.take_review_news(news)
    }

    fn address(&self) -> Option<Route> {
        let key = if self.tab == Tab::Today { "" } else { self.tab.key() };
        let chosen = self
            .repertoires
            .wanted
            .filter(|_| self.tab == Tab::Repertoire)
            .map(|id| id.to_string());
        let against = self.comparison.against.as_ref().filter(|_| self.tab == Tab::Repertoire);
        Some(
            Route::to(Page::ChessTrain)
                .with(TAB, &key)
                .with(SESSION, &self.session_id().map(|id| id.to_string()).unwrap_or_default())
                .with(REPERTOIRE, &chosen.unwrap_or_default())
                .with(comparison::PARAMETER, &against.map(Id::to_string).unwrap_or_default()),
        )
    }

    fn storage_changed(&mut self, topic: &Topic) -> Effects {
        match topic {
            Topic::Documents => vec![Effect::list(Action::Listed)],
            Topic::Rows(table) if *table == Cards::table() => Cards::read(),
            Topic::Rows(table) if *table == Results::table() => vec![Results::read()],
            Topic::Rows(table) if *table == repertoire_table() => vec![Repertoires::read()],
            Topic::Rows(table) => self.games.table_changed(table),
            Topic::Import => Vec::new(),
        }
    }
}

impl TrainPage {
    fn handle(&mut self, action: Action, context: &Context) -> Effects {
        self.today = schedule::today(context);
        match action {
            Action::ShowTab(tab) => {
                self.tab = tab;
                if tab == Tab::Puzzles {
                    return self.puzzles.load();
                }
            }
            Action::Start(plan) => return self.start_session(plan, context),
            Action::TrainWeakness(group) => {
                return self
                    .update(Action::Start(Plan::Weakness(self.games.focus(&group))), context);
            }
            Action::Drill(action) => return self.drill(action, context),
            Action::Next => return self.next(context),
            Action::EndSession => {
                let mut effects = self.end_session(context);
                effects.extend(self.match_cards(context));
                return effects;
            }
            Action::Session(action) => return self.update_session(action, context),
            Action::Forget(id) => {
                let title = self.cards.get(id).map(|card| drill::title(&card.subject));
                return self.cards.remove(id, title.unwrap_or_default());
            }
            Action::Picker(PickerAction::UseText)
                if let Some(link) = Link::read(&self.picker.text) =>
            {
                return self.fetch_link(link, context);
            }
            Action::LinkHeard(heard) => return self.hear_link(heard, context),
            Action::Picker(action) => return self.pick(action),
            Action::Fetch(action) => return self.fetching.update(action, &self.library, context),
            Action::Games(action) => return self.games.update(action, context),
            Action::Repertoires(action) => {
                let changes_list = action.changes_positions();
                let mut effects = self.repertoires.update(action, &mut self.sources, context);
                if changes_list {
                    effects.extend(self.match_cards(context));
                }
                return effects;
            }
            Action::Comparison(action) => return self.comparison.update(action),
            Action::Puzzles(action) => return self.update_puzzles(action),

            Action::Cards(rows) => {
                self.cards.take(rows);
                return self.match_cards(context);
            }
            Action::Answers(rows) => self.cards.answers = rows.rows.into_iter().collect(),
            Action::Tries(rows) => self.results.take(rows),
            Action::Listed(library) => return self.take_library(library),
            Action::Source(event) => {
                let (mut effects, finished) = self.sources.receive(event, context);
                if let Some(finished) = finished {
                    effects.extend(self.take_source(finished, context));
                    effects.extend(self.match_cards(context));
                }
                return effects;
            }
            Action::LookAtClock => {
                return vec![Effect::after("clock", CLOCK_MS, Action::LookAtClock)];
            }
        }
        Vec::new()
    }
}
