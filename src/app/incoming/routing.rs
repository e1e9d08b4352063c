//! Which page gets what has come in.

use super::guess::{Guess, Link};
use super::{Contents, Incoming, Matter, Sample};
use crate::app::route::{Page, Route};
use crate::app::upload::Upload;
use crate::app::words::t;
use crate::text::shortened;

/// A file of up to this size is read whole, since its page may want it as a text.
pub const SMALL_FILE_BYTES: u64 = 1_000_000;

/// What is to be done.
pub enum Step {
    /// The page may be the one on show.
    Deliver(Page, Incoming),
    Follow(Route),
    /// Says why no page takes it.
    Refuse(String),
}

pub struct SampledFile {
    pub upload: Upload,
    pub sample: Sample,
}

enum Destination {
    Page(Page, Matter),
    Link(Route),
    Nowhere,
}

impl Matter {
    fn home(self) -> Option<Page> {
        Some(match self {
            Self::Moves => Page::Replay,
            Self::Facelets | Self::Photos => Page::Solve,
            Self::Times => Page::Timer,
            Self::Algorithms => Page::Train,
            Self::Games | Self::Position => Page::Chess,
            Self::Puzzles => Page::ChessTrain,
            Self::Backup => Page::Library,
            Self::Unknown => return None,
        })
    }

    /// Tells the user why another page has opened.
    pub fn reason_for_leaving(self) -> Option<&'static str> {
        Some(match self {
            Self::Moves => t!("incoming-led-to-moves"),
            Self::Facelets => t!("incoming-led-to-facelets"),
            Self::Photos => t!("incoming-led-to-photos"),
            Self::Times => t!("incoming-led-to-times"),
            Self::Algorithms => t!("incoming-led-to-algorithms"),
            Self::Games => t!("incoming-led-to-games"),
            Self::Position => t!("incoming-led-to-position"),
            Self::Puzzles => t!("incoming-led-to-puzzles"),
            Self::Backup => t!("incoming-led-to-backup"),
            Self::Unknown => return None,
        })
    }
}

/// What `page` would take the thing for, if it could be that page's.
fn reading_on(page: Page, guess: &Guess) -> Option<Matter> {
    let is_link = guess.link.is_some();
    let is_list = guess.matters.first() == Some(&Matter::Algorithms);
    guess.matters.iter().copied().find(|&matter| match (page, matter) {
        (Page::Solve, Matter::Moves) => !is_list,
        (Page::Timer | Page::Find, Matter::Moves) => !is_list && !is_link,
        (Page::Find, Matter::Facelets) | (Page::ChessTrain, Matter::Games) => !is_link,
        _ => matter.home() == Some(page),
    })
}

/// Whether the page's own reader takes files of any size. The others want a text.
fn reads_files(page: Page) -> bool {
    matches!(page, Page::Timer | Page::Chess | Page::ChessTrain | Page::Library)
}

fn reads_texts(page: Page) -> bool {
    page != Page::Library
}

fn destination(guess: &Guess, present: Page) -> Destination {
    let reading = reading_on(present, guess);
    if let Some(Link::Own(route)) = &guess.link
        && (reading.is_none() || route.page == present)
    {
        return Destination::Link(route.clone());
    }
    if let Some(matter) = reading {
        return Destination::Page(present, matter);
    }
    // A doubtful guess is no reason to leave a page that can say what is wrong with the text.
    let may_leave = guess.is_plain || present == Page::Start || !reads_texts(present);
    let likeliest = guess.matters.first().filter(|_| may_leave);
    match likeliest.and_then(|&matter| Some((matter.home()?, matter))) {
        Some((page, matter)) => Destination::Page(page, matter),
        None => Destination::Nowhere,
    }
}

/// Whether what was put into a page's own field, or picked with its own button, goes elsewhere.
pub fn is_plainly_foreign(guess: &Guess, present: Page) -> bool {
    guess.is_plain && guess.is_known() && reading_on(present, guess).is_none()
}

/// `None` if the text is blank.
pub fn route_text(text: String, present: Page) -> Option<Step> {
    if text.trim().is_empty() {
        return None;
    }
    let (page, matter) = match destination(&Guess::of_text(&text), present) {
        Destination::Page(page, matter) => (page, matter),
        Destination::Link(route) => return Some(Step::Follow(route)),
        Destination::Nowhere if reads_texts(present) => (present, Matter::Unknown),
        Destination::Nowhere => return Some(Step::Refuse(t!("incoming-unknown-text").into())),
    };
    Some(Step::Deliver(page, Incoming { matter, contents: Contents::Text(text) }))
}

impl SampledFile {
    fn whole_text(&self) -> Option<String> {
        match &self.sample {
            Sample::Text(text) if self.upload.bytes <= SMALL_FILE_BYTES => Some(text.clone()),
            _ => None,
        }
    }

    fn route(&self, present: Page) -> Step {
        let name = shortened(&self.upload.name);
        if matches!(self.sample, Sample::Unreadable) {
            return Step::Refuse(t!("incoming-unreadable-file", name));
        }
        let (page, matter) = match destination(&self.sample.guess(), present) {
            Destination::Page(page, matter) => (page, matter),
            Destination::Link(route) => return Step::Follow(route),
            Destination::Nowhere => (present, Matter::Unknown),
        };
        let wants_text = match matter {
            Matter::Moves | Matter::Facelets | Matter::Algorithms => true,
            Matter::Unknown => !reads_files(page),
            _ => false,
        };
        if !wants_text {
            let contents = Contents::Files(vec![self.upload.clone()]);
            return Step::Deliver(page, Incoming { matter, contents });
        }
        let has_reader = reads_texts(page) && page != Page::Start;
        match self.whole_text().filter(|text| has_reader && !text.trim().is_empty()) {
            Some(text) => Step::Deliver(page, Incoming { matter, contents: Contents::Text(text) }),
            None if matter == Matter::Unknown => Step::Refuse(t!("incoming-unknown-file", name)),
            None => Step::Refuse(t!("incoming-large-file", name)),
        }
    }
}

/// What to do now, and the files that must wait, since a page takes one thing at a time. Files of
/// games go together, and so do photos. Every file is in one step, or waits.
pub fn route_files(files: Vec<SampledFile>, present: Page) -> (Vec<Step>, Vec<Upload>) {
    let (mut steps, mut waiting) = (Vec::new(), Vec::new());
    let mut routed: Vec<_> = files.into_iter().map(|it| (it.route(present), it.upload)).collect();
    // What is recognised goes first, and of that the present page's.
    let rank = |step: &Step| match step {
        Step::Deliver(_, Incoming { matter: Matter::Unknown, .. }) => 2,
        Step::Deliver(page, _) if *page == present => 0,
        Step::Deliver(..) | Step::Follow(_) => 1,
        Step::Refuse(_) => 3,
    };
    let first = (0..routed.len()).min_by_key(|&index| rank(&routed[index].0));
    let Some((mut chosen, _)) = first.map(|index| routed.remove(index)) else {
        return (steps, waiting);
    };
    for (step, upload) in routed {
        match (&mut chosen, step) {
            (_, refusal @ Step::Refuse(_)) => steps.push(refusal),
            (
                Step::Deliver(page, Incoming { matter, contents: Contents::Files(uploads) }),
                Step::Deliver(_, other),
            ) if other.matter == *matter && takes_several(*page, *matter) => uploads.push(upload),
            _ => waiting.push(upload),
        }
    }
    steps.insert(0, chosen);
    (steps, waiting)
}

fn takes_several(page: Page, matter: Matter) -> bool {
    matches!((page, matter), (Page::Chess, Matter::Games) | (Page::Solve, Matter::Photos))
}

/// Another app shares a text, an address or both, and often puts the address in a sentence.
pub fn shared_text(text: &str, address: &str) -> String {
    let links = text.split_whitespace().filter(|word| word.contains("://"));
    let mut candidates = [text, address].into_iter().chain(links);
    match candidates.find(|candidate| Guess::of_text(candidate).is_plain) {
        Some(recognised) => recognised.into(),
        None => [text, address].join("\n").trim().into(),
    }
}
