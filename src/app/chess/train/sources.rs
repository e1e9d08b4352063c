//! Brings in the games to review and those of repertoires: from a file, a paste or the Library.

use std::collections::VecDeque;

use super::slips::Slips;
use super::{Action, Effects};
use crate::app::chess::files::collection::{Collection, Key};
use crate::app::chess::files::listing::label;
use crate::app::chess::files::loader::{self, LoadError, LoadPurpose, Loaded, Loader, Text};
use crate::app::chess::files::{Column, Input, Report, Work};
use crate::app::model::{Context, Effect, JobEvent};
use crate::app::saved::RowId;
use crate::app::words::{self, Worded, t};
use crate::chess::Color;
use crate::chess::notation::game_end;
use crate::chess::training::oriented_side;
use crate::chess::training::repertoire::{MOST_POSITIONS, Repertoire};
use crate::jobs::chess::material::{Facts, MaterialJob, Reply, Request};

const SLOT: &str = "reading";
const GAMES_TO_TELL_THE_SIDE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    NewGames,
    NewRepertoire(Color),
    /// For the side that its games are oriented to, and otherwise for this one.
    NewRepertoireOrOriented(Color),
    /// The collection that an earlier release trained, which is to join My games.
    EarlierGames,
    /// Brings back what an earlier visit chose.
    Repertoire(RowId, Color),
}

impl Purpose {
    pub fn is_new(self) -> bool {
        matches!(self, Self::NewGames | Self::NewRepertoire(_) | Self::NewRepertoireOrOriented(_))
    }

    fn repertoire_color(self) -> Option<Color> {
        match self {
            Self::NewRepertoire(color)
            | Self::NewRepertoireOrOriented(color)
            | Self::Repertoire(_, color) => Some(color),
            Self::NewGames | Self::EarlierGames => None,
        }
    }
}

impl LoadPurpose for Purpose {
    type Action = Action;
    const ONLY_READS: bool = true;

    fn takes_file_alone(self) -> bool {
        self != Self::NewGames
    }

    fn action(ticket: u32, event: loader::Event) -> Action {
        Action::Source(Event::Loading(ticket, event))
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    Loading(u32, loader::Event),
    Read(JobEvent<Reply>),
}

/// The side that more of the first games have at the bottom, by their `Orientation` tags.
pub fn side_of_games<'a>(texts: impl Iterator<Item = &'a str>) -> Option<Color> {
    let mut votes = [0, 0];
    for text in texts.take(GAMES_TO_TELL_THE_SIDE) {
        game_end(text, 0, &mut |name, value| {
            if let Some(side) =
                oriented_side(value).filter(|_| name.eq_ignore_ascii_case("Orientation"))
            {
                votes[side.index()] += 1;
            }
        });
    }
    Color::ALL.into_iter().find(|&side| votes[side.index()] > votes[(!side).index()])
}

/// A collection, played through for one purpose or the other.
pub struct Source {
    pub collection: Collection,
    /// It came as text, and is not yet stored.
    pub is_unstored: bool,
    pub is_file: bool,
    /// Those that have moves.
    pub games: Vec<(Key, Facts)>,
    pub repertoire: Repertoire,
    pub slips: Slips,
    faulty: Vec<Key>,
    done: usize,
}

impl Source {
    /// The first fault in its text, and how many games have one.
    pub fn faults(&self) -> Option<String> {
        let first = *self.faulty.first()?;
        let Report { error, .. } = self.collection.open(first)?.report;
        let number = self.collection.order.iter().position(|&key| key == first)? + 1;
        let count = self.faulty.len();
        let in_all = (count > 1).then(|| t!("files-source-faults-in-all", count));
        Some(words::sentences([Some(t!("files-source-fault", number)), Some(error?), in_all]))
    }

    fn ask(&self, purpose: Purpose) -> Effect<Action> {
        let (upload, lengths) = self.collection.batch(&self.collection.order[self.done..]);
        let is_for_white = purpose.repertoire_color().map(|color| color == Color::White);
        let on_event = |event| Action::Source(Event::Read(event));
        Effect::start_job_with::<MaterialJob>(
            SLOT,
            &Request { lengths, is_for_white },
            upload,
            on_event,
        )
    }

    /// Takes what the worker has found in a batch, and says whether any games remain.
    fn take(
        &mut self,
        Reply { games, repertoire }: Reply,
        purpose: Purpose,
    ) -> Result<bool, String> {
        for (facts, &key) in games.into_iter().zip(&self.collection.order[self.done..]) {
            if facts.is_faulty || self.collection.is_faulty(key) {
                self.faulty.push(key);
            }
            if let Some(text) = self.collection.text(key).filter(|_| facts.has_slips) {
                self.slips.add(&self.collection, self.done, &text.read_unlocated().game);
            }
            self.games.extend(facts.id.is_some().then_some((key, facts)));
            self.done += 1;
        }
        self.repertoire.add_part(repertoire);
        if self.repertoire.len() > MOST_POSITIONS {
            return Err(t!("files-source-too-many-positions", most = MOST_POSITIONS));
        }
        if self.done < self.collection.order.len() {
            return Ok(true);
        }
        if self.games.is_empty() && purpose.is_new() {
            let fault =
                self.faulty.first().and_then(|&key| self.collection.open(key)?.report.error);
            return Err(fault.unwrap_or_else(|| t!("files-source-no-moves").into()));
        }
        Ok(false)
    }
}

pub type Finished = (Purpose, Result<Source, String>);

#[derive(Default)]
pub struct Sources {
    loader: Loader<Purpose>,
    reading: VecDeque<(Purpose, Source)>,
}

impl Sources {
    pub fn load(&mut self, input: Input, purpose: Purpose) -> Effects {
        self.loader.push(input, purpose)
    }

    pub fn stop(&mut self) -> Effects {
        self.reading.clear();
        let mut effects = self.loader.stop();
        effects.push(Effect::EndWorker(SLOT.into()));
        effects
    }

    pub fn work(&self) -> Option<Work> {
        let playing = |(_, source): &(_, Source)| {
            Work::new(t!("files-work-playing"), source.done, source.collection.order.len())
        };
        self.reading.front().map(playing).or_else(|| self.loader.work())
    }

    pub fn receive(&mut self, event: Event, context: &Context) -> (Effects, Option<Finished>) {
        match event {
            Event::Read(JobEvent::Done) => (Vec::new(), None),
            Event::Read(event) => {
                let finished = self.take_batch(event);
                (vec![self.ask()], finished)
            }
            Event::Loading(ticket, event) => {
                let (mut effects, finished) = self.loader.receive(ticket, event);
                effects.extend(self.loader.start_next());
                let was_idle = self.reading.is_empty();
                let refused = finished
                    .and_then(|(purpose, loaded)| self.begin_reading(purpose, loaded, context));
                if was_idle && !self.reading.is_empty() {
                    effects.push(self.ask());
                }
                (effects, refused)
            }
        }
    }

    /// Gives the worker the next batch, or ends it if there is none.
    fn ask(&self) -> Effect<Action> {
        match self.reading.front() {
            Some((purpose, source)) => source.ask(*purpose),
            None => Effect::EndWorker(SLOT.into()),
        }
    }

    fn begin_reading(
        &mut self,
        purpose: Purpose,
        loaded: Result<Loaded, LoadError>,
        context: &Context,
    ) -> Option<Finished> {
        let refusal = |error: LoadError| {
            Some((purpose, Err(t!("files-source-not-loaded", cause = error.words()))))
        };
        let is_file =
            matches!(loaded, Ok(Loaded::Text(Text { name: Some(_), .. }) | Loaded::Reopened(_)));
        let (mut collection, is_unstored) = match loaded {
            Ok(Loaded::Collection(collection) | Loaded::Reopened(collection)) => {
                (collection, false)
            }
            Ok(Loaded::Text(text)) => (text.into_collection(context), true),
            Ok(Loaded::WithoutFiles(..)) => return refusal(LoadError::NotStored),
            Err(error) => return refusal(error),
        };
        let purpose = match purpose {
            Purpose::NewRepertoireOrOriented(color) => {
                let games = collection.order.iter().filter_map(|&key| collection.text(key));
                Purpose::NewRepertoire(side_of_games(games.map(|it| it.text())).unwrap_or(color))
            }
            other => other,
        };
        if is_unstored && !is_file {
            let event = label(collection.field(0, Column::Event));
            collection.name = match purpose {
                Purpose::NewRepertoire(color) if event.is_empty() => color
                    .fold(t!("files-name-white-repertoire"), t!("files-name-black-repertoire"))
                    .into(),
                _ => event,
            };
        }
        let (games, repertoire, slips, faulty, done) = Default::default();
        self.reading.push_back((
            purpose,
            Source { collection, is_unstored, is_file, games, repertoire, slips, faulty, done },
        ));
        None
    }

    fn take_batch(&mut self, event: JobEvent<Reply>) -> Option<Finished> {
        let (purpose, source) = self.reading.front_mut()?;
        let outcome = match event {
            JobEvent::Reply(reply) => source.take(reply, *purpose),
            _ => Err(t!("files-source-not-loaded", cause = LoadError::Unread.words())),
        };
        let (purpose, source) = self.reading.pop_front_if(|_| outcome != Ok(true))?;
        Some((purpose, outcome.map(|_| source)))
    }
}
