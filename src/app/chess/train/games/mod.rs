//! The user's own games: whose they are, and the mistakes that their reviews have found.

mod adding;
mod list;
pub mod names;
mod reading;
mod reviewing;
pub mod weaknesses;

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use self::adding::Earlier;
pub use self::list::{GameRow, Results, Summary};
use self::names::{Names, OwnName, Strangers};
use self::reading::Reader;
use self::reviewing::Reviews;
use self::weaknesses::{Facet, Group, Weaknesses};
use super::cards::{Cards, Mistake, Question};
use super::{Effects, Focus};
use crate::app::chess::files::collection::{Collection, Key};
use crate::app::chess::files::growing::{Own, StoredGame};
use crate::app::chess::files::listing::Row;
use crate::app::chess::files::{Column, Work};
use crate::app::chess::my_games::{self, Added, ReadGame, Target};
use crate::app::chess::reviewing::{News, Request};
use crate::app::chess::reviews;
use crate::app::model::{Context, Effect, JobEvent};
use crate::app::route::{Page, Route};
use crate::app::saved::{Id, Rows, Table};
use crate::chess::Color;
use crate::chess::explain::Motif;
use crate::chess::training::review::{Finding, Review};
use crate::jobs::chess::material::{Facts, Reply};

/// An older game's rating no longer says how the user plays.
const GAMES_FOR_RATING: usize = 20;

#[derive(Clone, Debug)]
pub enum GamesAction {
    /// The user is this player or, with `None`, both sides of the games that are nobody's.
    Claim(Option<String>),
    Disown(String),
    RemoveStrangers,
    PutBack(Vec<ReadGame>),
    Review,
    Stop,
    Show(Facet),
    ShowAllGroups,

    Rows(Rows<StoredGame>),
    Facts(JobEvent<Reply>),
    Names(Rows<OwnName>),
    Reviews(Rows<Review>),
    /// With the number of games that were given.
    Added(usize, Added),
    EarlierAdded(Added),
}

/// A game of My games.
struct Entry {
    key: Key,
    facts: Rc<Facts>,
    /// `None` if the user is not known to have played it.
    own: Option<Own>,
}

impl Entry {
    fn is_own(&self, color: Color) -> bool {
        self.own.is_some_and(|own| own.color().is_none_or(|own| own == color))
    }

    fn own_colors(&self) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(|&color| self.is_own(color))
    }

    /// The id of its review, if it is to have one.
    fn moves_id(&self) -> Option<u64> {
        self.own.and(self.facts.id)
    }
}

#[derive(Default)]
pub struct Games {
    /// My games, once they have been read and played through.
    pub collection: Option<Collection>,
    /// Why some or all of them could not be read.
    pub error: Option<String>,
    pub names: Names,
    pub strangers: Strangers,
    pub facet: Facet,
    pub shows_all_groups: bool,
    /// Newest first.
    entries: Vec<Entry>,
    reader: Reader,
    reviews: Reviews,
    earlier: Earlier,
    /// The Library lacked My games when the page opened. Games can outlive it, if one device added
    /// them while another deleted it for good.
    is_unlisted: bool,
    /// Worked out when they are first needed after a change.
    weaknesses: OnceCell<Weaknesses>,
    summary: OnceCell<Summary>,
}

impl Games {
    pub(super) fn new(context: &Context) -> Self {
        Self { earlier: Earlier::new(context), reviews: Reviews::new(context), ..Self::default() }
    }

    pub(super) fn read(&mut self) -> Effects {
        let mut effects = vec![Names::read(), Reviews::read(), Effect::Review(Request::Ask)];
        effects.extend(self.reader.read());
        effects
    }

    pub(super) fn table_changed(&mut self, table: &Table) -> Effects {
        match table {
            _ if *table == Target::Mine.table() => self.reader.read(),
            _ if *table == Names::table() => vec![Names::read()],
            _ if *table == reviews::table() => vec![Reviews::read()],
            _ => Vec::new(),
        }
    }

    pub(super) fn update(&mut self, action: GamesAction, context: &Context) -> Effects {
        let mut effects = match action {
            GamesAction::Claim(Some(name)) => vec![self.names.set(name, true)],
            GamesAction::Claim(None) => self.claim_both_sides(),
            // The games that are still the user's are queued again.
            GamesAction::Disown(name) => {
                vec![self.names.set(name, false), Effect::Review(Request::StopAll)]
            }
            GamesAction::RemoveStrangers => self.remove_strangers(),
            GamesAction::PutBack(games) => return vec![adding::add(games, context)],
            GamesAction::Review => self.reviews.go_on(),
            GamesAction::Stop => return self.reviews.stop(),
            GamesAction::Show(facet) => {
                self.facet = facet;
                self.shows_all_groups = false;
                return Vec::new();
            }
            GamesAction::ShowAllGroups => {
                self.shows_all_groups = true;
                return Vec::new();
            }

            GamesAction::Rows(rows) => self.reader.take_rows(rows),
            GamesAction::Facts(event) => self.reader.take_facts(event),
            GamesAction::Names(rows) => {
                self.names.take(rows);
                Vec::new()
            }
            GamesAction::Reviews(rows) => {
                self.reviews.take(rows);
                Vec::new()
            }
            GamesAction::Added(given, added) => return vec![adding::say_added(given, added)],
            GamesAction::EarlierAdded(added) => return self.earlier.finish(added),
        };
        if let Some(read) = self.reader.take_finished() {
            self.error = read.error;
            self.entries = read.entries;
            self.collection = Some(read.collection);
            if !self.entries.is_empty() && std::mem::take(&mut self.is_unlisted) {
                effects.push(my_games::list(&Target::Mine, context));
            }
        } else if self.reader.is_playing_through() {
            return effects;
        }
        effects.extend(self.follow());
        effects
    }

    /// Works out anew whose each game is, and has those that lack a review reviewed.
    fn follow(&mut self) -> Effects {
        let Some(collection) = self.collection.as_ref().filter(|_| self.names.are_read()) else {
            return Vec::new();
        };
        self.strangers = self.names.assign(&mut self.entries, collection);
        (self.weaknesses, self.summary) = Default::default();
        self.reviews.follow(&self.entries, collection)
    }

    pub(super) fn take_review_news(&mut self, news: &News) -> Effects {
        if matches!(news, News::Reviewed(..)) {
            (self.weaknesses, self.summary) = Default::default();
        }
        self.reviews.take_news(news, &self.entries, self.collection.as_ref())
    }
}

/// What the rest of the page asks.
impl Games {
    pub fn is_loading(&self) -> bool {
        let are_read =
            self.collection.is_some() && self.names.are_read() && self.reviews.are_read();
        !are_read || self.earlier.is_coming() || self.entries.is_empty() && self.reader.is_busy()
    }

    /// How far a long reading has come.
    pub fn work(&self) -> Option<Work> {
        self.reader.work()
    }

    /// All that My games has, whether or not they are known to be the user's.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// Whether no game is the user's.
    pub fn is_empty(&self) -> bool {
        self.reviews.wanted == 0
    }

    /// How many of the user's games have a review, and how many there are.
    pub fn reviewed(&self) -> (usize, usize) {
        (self.reviews.wanted - self.reviews.lacking, self.reviews.wanted)
    }

    /// How far the review has come, in percent, while it runs.
    pub fn reviewing(&self) -> Option<u32> {
        self.reviews.percent()
    }

    /// The games in which the user has this colour.
    pub fn keys_as(&self, color: Color) -> Vec<Key> {
        self.entries.iter().filter(|it| it.own == Some(color.into())).map(|it| it.key).collect()
    }

    /// The user's latest game whose moves have this id.
    pub fn key_of_moves(&self, id: u64) -> Option<Key> {
        self.entries.iter().find(|it| it.moves_id() == Some(id)).map(|it| it.key)
    }

    pub fn own_rating(&self) -> Option<u16> {
        let collection = self.collection.as_ref()?;
        let mut latest = self.entries.iter().filter(|it| it.own.is_some()).take(GAMES_FOR_RATING);
        latest.find_map(|entry| {
            let column = entry.own?.color()?.fold(Column::WhiteElo, Column::BlackElo);
            collection.field(entry.key, column).trim().parse().ok().filter(|&it| it > 0)
        })
    }

    pub fn weaknesses(&self) -> &Weaknesses {
        self.weaknesses.get_or_init(|| Weaknesses::of(&self.latest_reviewed()))
    }

    /// Those that have cost the most come first.
    pub fn weakest_motifs(&self) -> Vec<Motif> {
        self.weaknesses().motifs.clone()
    }

    /// What **Train this** trains.
    pub(super) fn focus(&self, group: &Group) -> Focus {
        let mut seen = FxHashSet::default();
        let mut mistakes = Vec::new();
        for (entry, review) in self.latest_reviewed() {
            for (finding, question) in self.exercises(entry) {
                if group.holds(entry, review, finding) && seen.insert(question) {
                    mistakes.extend(self.mistake(entry, finding));
                }
            }
        }
        Focus { mistakes, motif: group.motif() }
    }

    fn latest_reviewed(&self) -> Vec<(&Entry, &Review)> {
        let all = self.entries.iter().filter_map(|it| Some((it, self.reviews.of(it)?)));
        all.filter(|(_, review)| review.is_current()).take(weaknesses::MOST_GAMES).collect()
    }

    fn exercises<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = (&'a Finding, Question)> {
        self.reviews.exercises(entry).filter(|(finding, _)| entry.is_own(finding.mover))
    }

    /// The same mistake in several games is one card.
    fn untried<'a>(&'a self, cards: &'a Cards) -> impl Iterator<Item = (&'a Entry, &'a Finding)> {
        let mut seen = FxHashSet::default();
        let all =
            self.entries.iter().flat_map(|it| self.exercises(it).map(move |found| (it, found)));
        all.filter(move |(_, (_, it))| cards.memory(*it).is_none() && seen.insert(*it))
            .map(|(entry, (finding, _))| (entry, finding))
    }

    pub fn untried_count(&self, cards: &Cards) -> usize {
        self.untried(cards).count()
    }

    /// Those of the newest games come first.
    pub(super) fn new_mistakes(&self, cards: &Cards) -> Vec<Mistake> {
        self.untried(cards).filter_map(|(entry, finding)| self.mistake(entry, finding)).collect()
    }

    pub(super) fn mistakes_of(&self, key: Key) -> Vec<Mistake> {
        let Some(entry) = self.entries.iter().find(|it| it.key == key) else { return Vec::new() };
        self.exercises(entry).filter_map(|(finding, _)| self.mistake(entry, finding)).collect()
    }

    fn mistake(&self, entry: &Entry, finding: &Finding) -> Option<Mistake> {
        let collection = self.collection.as_ref()?;
        Some(Mistake {
            exercise: finding.clone(),
            collection: collection.id.clone(),
            game: collection.link_number(entry.key),
            title: Row::new(collection, entry.key).title,
        })
    }
}

/// Opens a collection's game on the board after so many plies, with `side` at the bottom. `game` is
/// its [`Collection::link_number`].
pub fn link_to_game(collection: &Id, game: u32, ply: usize, side: Color) -> Route {
    let link = Route::to(Page::Chess).with("game", &game).with("ply", &ply);
    link.with("flip", &side.fold("", "1")).with_document(collection)
}
