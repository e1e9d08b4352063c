//! The part of the address after `#`: a page and its parameters.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::id::Id;
use super::words::t;
use crate::cube::{Cube, Size};

/// The parameter that names a stored document.
const DOCUMENT: &str = "work";
/// The rating with which the chess board opens New game.
pub const OPPONENT: &str = "opponent";

/// A half of the app, with its own row of pages in the header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Cube,
    Chess,
}

impl Section {
    pub const ALL: [Self; 2] = [Self::Cube, Self::Chess];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cube => t!("shell-cube"),
            Self::Chess => t!("shell-chess"),
        }
    }

    pub fn pages(self) -> impl Iterator<Item = Page> {
        Page::ALL.iter().copied().filter(move |page| page.section() == Some(self))
    }
}

/// Makes `Page` and its list from one table, so that no page can be left out of either.
macro_rules! pages {
    ($($page:ident => ($path:literal, $name:expr, $section:expr),)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Page {
            $($page,)+
        }

        impl Page {
            pub const ALL: &[Self] = &[$(Self::$page,)+];

            pub fn path(self) -> &'static str {
                match self {
                    $(Self::$page => $path,)+
                }
            }

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$page => $name,)+
                }
            }

            pub fn section(self) -> Option<Section> {
                match self {
                    $(Self::$page => $section,)+
                }
            }
        }
    };
}

// Each page's path, name and section, in the order of the header.
pages! {
    Start => ("", t!("shell-start"), None),
    Replay => ("cube", t!("shell-replay"), Some(Section::Cube)),
    Play => ("cube/play", t!("shell-play"), Some(Section::Cube)),
    Timer => ("cube/timer", t!("shell-timer"), Some(Section::Cube)),
    Solve => ("cube/solve", t!("shell-solve"), Some(Section::Cube)),
    Find => ("cube/find", t!("shell-find"), Some(Section::Cube)),
    Train => ("cube/train", t!("shell-train"), Some(Section::Cube)),
    CubeLearn => ("cube/learn", t!("shell-learn"), Some(Section::Cube)),
    Chess => ("chess", t!("shell-board"), Some(Section::Chess)),
    ChessTrain => ("chess/train", t!("shell-train"), Some(Section::Chess)),
    ChessLearn => ("chess/learn", t!("shell-learn"), Some(Section::Chess)),
    Library => ("library", t!("shell-library"), None),
}

impl Page {
    /// The courses have many words and styles of their own, which no other page should fetch.
    pub fn is_course(self) -> bool {
        matches!(self, Self::CubeLearn | Self::ChessLearn)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub page: Page,
    params: Vec<(String, String)>,
}

impl Route {
    pub fn to(page: Page) -> Self {
        Self { page, params: Vec::new() }
    }

    pub fn replay(size: Size, setup: &str, moves: &str) -> Self {
        Self::to(Page::Replay)
            .with("size", &size.layers())
            .with("setup", &setup)
            .with("moves", &moves)
    }

    pub fn solve(cube: &Cube) -> Self {
        Self::to(Page::Solve).with("facelets", cube)
    }

    /// Adds a parameter, unless its value is empty.
    pub fn with(mut self, name: &str, value: &dyn fmt::Display) -> Self {
        let value = value.to_string();
        if !value.is_empty() {
            self.params.push((name.into(), value));
        }
        self
    }

    /// Makes it lead to a document in the browser that has it. Elsewhere the rest of it counts.
    pub fn with_document(mut self, id: &Id) -> Self {
        self.params.retain(|(name, _)| name != DOCUMENT);
        self.with(DOCUMENT, id)
    }

    pub fn document(&self) -> Option<Id> {
        self.get(DOCUMENT).map(Id::from)
    }

    /// Whether it describes something to open, as opposed to naming a page or a document.
    pub fn has_content(&self) -> bool {
        self.params.iter().any(|(name, _)| name != DOCUMENT)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.params.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Whether it only asks for a new game, and so leaves the page on the work that it last had.
    pub fn only_offers_opponent(&self) -> bool {
        self.page == Page::Chess && matches!(&self.params[..], [(name, _)] if name == OPPONENT)
    }

    pub fn has_params(&self) -> bool {
        !self.params.is_empty()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct NoSuchPage;

impl FromStr for Route {
    type Err = NoSuchPage;

    fn from_str(fragment: &str) -> Result<Self, NoSuchPage> {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let page = match path.trim_matches(['#', '/']) {
            // Parameters with no page are Replay's.
            "" if !query.is_empty() => Page::Replay,
            path => *Page::ALL.iter().find(|page| page.path() == path).ok_or(NoSuchPage)?,
        };
        Ok(Self { page, params: form_urlencoded::parse(query.as_bytes()).into_owned().collect() })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.params).finish();
        write!(f, "#/{}{}{query}", self.page.path(), if query.is_empty() { "" } else { "?" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printing_then_parsing_is_the_identity() {
        for &page in Page::ALL.iter().filter(|page| **page != Page::Start) {
            let route = Route::to(page).with("moves", &"R' U2 // a+b & c=#?\n’");
            assert_eq!(route.to_string().parse(), Ok(route));
        }
    }

    #[test]
    fn an_empty_fragment_is_the_start_page_and_a_strange_one_is_no_page() {
        assert_eq!("".parse(), Ok(Route::to(Page::Start)));
        assert_eq!(Route::to(Page::Start).to_string(), "#/");
        assert_eq!("#/?moves=R".parse(), Ok(Route::to(Page::Replay).with("moves", &"R")));
        assert_eq!("#main".parse::<Route>(), Err(NoSuchPage));
    }
}
