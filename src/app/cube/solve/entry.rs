//! The cube as the user has entered it, and how that is stored.

use serde::{Deserialize, Serialize};

use super::measured::Measured;
use super::painting::Painting;
use super::progress::{Progress, Way};
use super::reading::{self, Reading};
use crate::app::cube::drawing::picture::Picture;
use crate::app::saved::{Content, Draft, Kind};
use crate::app::words::t;
use crate::cube::scan::{Hue, Repair, Scan, Slip};
use crate::cube::{Face, Move, Size};

const EXAMPLE: &str = "D2 F' R2 B U2 F2 L2 D' R B' L U' F D2 R' B2 U L' F2 D";
/// A shorter text is quicker to type again than to find in the Library.
const WORTH_KEEPING: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub painting: Painting,
    pub text: String,
    /// What the text was taken for, or why it could not be read.
    pub reading: Option<Result<String, String>>,
    /// The moves that take the text's own back, if it has any.
    pub undone: Vec<Move>,
    /// The cube's own colours, where they are not those of the look.
    pub hues: Option<[Hue; 6]>,
    /// Scanned stickers that nobody has looked at yet.
    pub doubtful: Vec<usize>,
    /// Empty unless a scan is under way.
    pub measured: Measured,
}

impl Entry {
    pub fn painted(painting: Painting) -> Self {
        Self {
            painting,
            text: String::new(),
            reading: None,
            undone: Vec::new(),
            hues: None,
            doubtful: Vec::new(),
            measured: Measured::default(),
        }
    }

    pub fn example() -> Self {
        Self::painted(Painting::blank(Size::THREE)).with_text(EXAMPLE.into())
    }

    pub fn linked(facelets: &str) -> Self {
        let blank = Self::painted(Painting::blank(Size::THREE));
        blank.with_reading(facelets.into(), reading::read_facelets(facelets))
    }

    pub fn is_example(&self) -> bool {
        self.text == EXAMPLE
    }

    pub fn size(&self) -> Size {
        self.painting.size
    }

    pub fn has_error(&self) -> bool {
        matches!(self.reading, Some(Err(_)))
    }

    /// Where `text` cannot be read, this cube stays on show.
    pub fn with_text(&self, text: String) -> Self {
        let reading = reading::read(&text, self.size());
        self.with_reading(text, reading)
    }

    fn with_reading(&self, text: String, reading: Result<Reading, String>) -> Self {
        match reading {
            _ if text.trim().is_empty() => Self { text, reading: None, ..self.clone() },
            Ok(Reading { painting, note, undone }) => {
                Self { text, reading: Some(Ok(note)), undone, ..Self::painted(painting) }
            }
            Err(error) => Self { text, reading: Some(Err(error)), ..self.clone() },
        }
    }

    /// Whether `text` takes the place of this entry, as opposed to changing it.
    pub fn is_replaced_by(&self, text: &str) -> bool {
        match self.text.len() {
            0 => !self.painting.is_blank(),
            length => {
                self.is_example() || (length >= WORTH_KEEPING && 2 * self.kept_in(text) < length)
            }
        }
    }

    /// How many bytes at the start and the end of this entry's text `text` has too.
    fn kept_in(&self, text: &str) -> usize {
        let (old, new) = (self.text.bytes(), text.bytes());
        let same_start = old.clone().zip(new.clone()).take_while(|(a, b)| a == b).count();
        same_start + old.rev().zip(new.rev()).take_while(|(a, b)| a == b).count()
    }

    /// Whether this is `earlier` with some stickers or moves changed, as opposed to another cube.
    pub fn is_edit_of(&self, earlier: &Self) -> bool {
        let pairs = self.painting.colours.iter().zip(&earlier.painting.colours);
        let changed = pairs.filter(|(now, before)| now != before).count();
        match &self.text {
            _ if self.size() != earlier.size() => false,
            _ if changed == 0 => true,
            text if text.trim().is_empty() => 2 * changed < self.size().stickers(),
            // A letter or two typed over.
            text if reading::is_whole_cube(text) => changed <= 2,
            text => 2 * earlier.kept_in(text) > text.len().max(earlier.text.len()),
        }
    }

    /// The same cube after `moves`, with its doubts where the moves have taken them.
    pub fn after(&self, moves: &[Move]) -> Self {
        let Picture { mut colours, mut marked, .. } = self.picture();
        for turn in moves {
            turn.permute(&mut colours);
            turn.permute(&mut marked);
        }
        let doubtful = (0..marked.len()).filter(|&sticker| marked[sticker]).collect();
        Self { hues: self.hues, doubtful, ..Self::painted(Painting { size: self.size(), colours }) }
    }

    pub fn with_stickers(&self, stickers: impl IntoIterator<Item = (usize, Option<Face>)>) -> Self {
        let mut entry = Self { text: String::new(), reading: None, ..self.clone() };
        for (sticker, colour) in stickers {
            let Some(own) = entry.painting.colours.get_mut(sticker) else { continue };
            *own = colour;
            entry.doubtful.retain(|&other| other != sticker);
            entry.measured.note_correction(sticker, self.size());
        }
        entry
    }

    /// A scramble is made again on the new cube; facelets and links are of one size.
    pub fn resized(&self, size: Size) -> Self {
        let blank = Self::painted(Painting::blank(size));
        Some(blank.with_text(self.text.clone())).filter(|it| it.size() == size).unwrap_or(blank)
    }

    /// `hues` are the colours that this entry is drawn in.
    pub fn repaired(&self, repair: &Repair, hues: [Hue; 6]) -> Self {
        let mut entry = Self { hues: self.hues, ..Self::painted(Painting::of(&repair.cube)) };
        let places: Vec<usize> = (0..self.size().stickers()).collect();
        let sources = match &repair.slip {
            Slip::Faces(slip) => slip.undone(self.size(), &places),
            Slip::Stickers(_) => Vec::new(),
            Slip::Scheme(names) => {
                let own = entry.hues.insert(hues);
                names.iter().zip(hues).for_each(|(&name, hue)| own[name as usize] = hue);
                places
            }
        };
        entry.doubtful =
            (0..sources.len()).filter(|&i| self.doubtful.contains(&sources[i])).collect();
        entry
    }

    /// What this scan turned out to be. A cube with the `usual` colours is named after them,
    /// however it was held.
    pub fn scanned(&self, scan: Scan, usual: [Hue; 6]) -> Self {
        let Scan { cube, doubtful, hues } = scan.named_like(usual);
        let own = (hues != usual).then_some(hues);
        let entry = Self { hues: own, doubtful, ..Self::painted(Painting::of(&cube)) };
        // A colour that the cube turns out not to have was the nearest that there was to tap.
        let on_offer = self.hues.unwrap_or(usual);
        let named = |&sticker: &usize| {
            let hue = on_offer[self.painting.colours[sticker]? as usize];
            Some((sticker, Some(Face::ALL.into_iter().find(|&face| hues[face as usize] == hue)?)))
        };
        entry.with_stickers(self.measured.corrected.iter().filter_map(named))
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::painted(self.size(), self.painting.colours.clone());
        self.doubtful.iter().for_each(|&sticker| picture.marked[sticker] = true);
        Picture { hues: self.hues, ..picture }
    }

    pub fn saved(&self) -> Saved {
        let Self { painting, text, hues, doubtful, measured, .. } = self.clone();
        Saved { facelets: painting.facelets(), text, hues, doubtful, measured, progress: None }
    }

    pub fn draft(&self) -> Draft {
        let (size, facelets) = (self.size().to_string(), self.painting.facelets());
        let start = |text: &str| text.trim().chars().take(40).collect::<String>();
        let is_scramble = !self.text.trim().is_empty() && !reading::is_whole_cube(&self.text);
        let title = match self.painting.count(None) {
            _ if is_scramble => t!("solve-title-scramble", size, moves = start(&self.text)),
            0 => t!("solve-title-facelets", size, facelets = &facelets[..18]),
            count => t!("solve-title-unfinished", size, count),
        };
        Draft::new(&title, self.saved())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// With `-` for a blank sticker.
    facelets: String,
    text: String,
    hues: Option<[Hue; 6]>,
    doubtful: Vec<usize>,
    #[serde(default, skip_serializing_if = "Measured::is_empty")]
    measured: Measured,
    /// Format 1 kept the place with the cube.
    #[serde(skip)]
    pub progress: Option<Progress>,
}

impl Saved {
    pub fn entry(&self) -> Option<Entry> {
        let painting = Painting::read(&self.facelets).ok()?;
        let doubtful = self.doubtful.iter().copied().filter(|&it| it < painting.colours.len());
        let (hues, doubtful) = (self.hues, doubtful.collect());
        let typed = Entry::painted(painting.clone()).with_text(self.text.clone());
        let measured = self.measured.clone().fitted(painting.size);
        Some(Entry { painting, hues, doubtful, measured, ..typed })
    }
}

impl Content for Saved {
    const KIND: Kind = Kind::Cube;
    const VERSION: u32 = 3;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Parts {
            main: Main,
        }
        #[derive(Deserialize)]
        struct Main {
            facelets: String,
            text: String,
            solution: String,
            step: usize,
        }
        if version == 2 {
            return serde_json::from_str(json).ok();
        }
        let Main { facelets, text, solution, step } =
            serde_json::from_str::<Parts>(json).ok()?.main;
        let progress = Some(Progress { way: Way::default(), solution, step });
        let measured = Measured::default();
        Some(Self { facelets, text, hues: None, doubtful: Vec::new(), measured, progress })
    }
}
