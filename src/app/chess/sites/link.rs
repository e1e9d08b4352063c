//! A link to a game or a study that does not carry its moves, and the fetching of those.

use super::pgn_stream::{PgnStream, tag};
use super::{Call, Failure, Heard, Request, Site};
use crate::app::chess::files::{Input, Work};
use crate::app::model::{Context, Effect};
use crate::app::upload::Upload;
use crate::app::words::t;
use crate::chess::game::{Limit, variant_named};
use crate::text::shortened;

const SLOT: &str = "link";

/// lichess's pages whose names could be those of games.
const PAGES: [&str; 9] = [
    "analysis", "features", "insights", "password", "practice", "settings", "streamer", "timeline",
    "training",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Lichess(LichessLink),
    /// chess.com has no address from which to fetch one game.
    ChessComGame,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LichessLink {
    path: String,
    is_study: bool,
    is_from_black: bool,
    ply: Option<usize>,
}

impl Link {
    /// `None` unless `text` is one such link.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "<>\"“”".contains(c));
        if text.contains(char::is_whitespace) {
            return None;
        }
        if let Some(path) = Site::ChessCom.path_of(text) {
            let has_moves = text.contains("fen=") || text.contains("pgn=");
            return (path.contains(&"game") && !has_moves).then_some(Self::ChessComGame);
        }
        let mut parts = Site::Lichess.path_of(text)?;
        parts.retain(|part| !["embed", "game", "export"].contains(part));
        let is_id =
            |part: &str| part.len() == 8 && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let path = match parts[..] {
            ["study", study] if is_id(study) => format!("/api/study/{study}.pgn?orientation=true"),
            ["study", study, chapter] if is_id(study) && is_id(chapter) => {
                format!("/api/study/{study}/{chapter}.pgn?orientation=true")
            }
            // A player's own link has four more characters, which are a secret.
            [game] | [game, "white" | "black"] if matches!(game.len(), 8 | 12) => {
                let id = game.get(..8).filter(|id| is_id(id) && !PAGES.contains(id))?;
                format!("/game/export/{id}?clocks=true&evals=false")
            }
            _ => return None,
        };
        Some(Self::Lichess(LichessLink {
            path,
            is_study: parts.first() == Some(&"study"),
            is_from_black: parts.last() == Some(&"black"),
            ply: text.rsplit_once('#').and_then(|(_, ply)| ply.parse().ok()),
        }))
    }

    /// What to say of it while it stands in a field.
    pub fn note(&self) -> &'static str {
        match self {
            Self::Lichess(_) => t!("sites-link-note"),
            Self::ChessComGame => t!("sites-chesscom-link"),
        }
    }
}

/// What a link has led to.
pub struct Fetched {
    /// At least one.
    pub games: Vec<String>,
    pub is_from_black: bool,
    pub ply: Option<usize>,
    /// Says that a study has not come whole.
    pub warning: Option<String>,
}

impl Fetched {
    /// A study is like a file: it has a name, and the Library keeps it once.
    pub fn into_input(self) -> Input {
        let text = self.games.join("\n");
        match tag(&text, "StudyName").replace('\\', "") {
            name if name.is_empty() => Input::Pasted(text),
            name => Input::File(Upload::of_bytes(&name, text)),
        }
    }
}

/// Fetches one link at a time. Its errors are whole messages.
pub struct LinkFetcher<A>(Option<Fetch<A>>);

struct Fetch<A> {
    link: LichessLink,
    call: Call<A>,
    stream: PgnStream,
    bytes: usize,
}

impl<A> Default for LinkFetcher<A> {
    fn default() -> Self {
        Self(None)
    }
}

impl<A: 'static> LinkFetcher<A> {
    /// A reply does not say how long it is, so the bar only creeps on with each game.
    pub fn work(&self) -> Option<Work> {
        let games = self.0.as_ref()?.stream.games.len();
        Some(Work::new(t!("sites-link-fetching"), games + 1, games + 4))
    }

    pub fn start(
        &mut self,
        link: Link,
        action: fn(Site, Heard) -> A,
        effects: &mut Vec<Effect<A>>,
        context: &Context,
    ) -> Result<(), String> {
        if self.0.as_ref().is_some_and(|fetch| Link::Lichess(fetch.link.clone()) == link) {
            return Ok(());
        }
        effects.extend(self.stop());
        let Link::Lichess(link) = link else { return Err(link.note().into()) };
        let request = Request { site: Site::Lichess, path: link.path.clone() };
        let call = Call::open(request, SLOT.into(), action, effects, context)
            .map_err(|failure| link.explain(failure))?;
        self.0 = Some(Fetch { link, call, stream: PgnStream::default(), bytes: 0 });
        Ok(())
    }

    pub fn stop(&mut self) -> Vec<Effect<A>> {
        self.0.take().map(|fetch| fetch.call.close().into()).unwrap_or_default()
    }

    /// `None` until the fetch has ended.
    pub fn hear(
        &mut self,
        heard: Heard,
        effects: &mut Vec<Effect<A>>,
        context: &Context,
    ) -> Option<Result<Fetched, String>> {
        let fetch = self.0.as_mut()?;
        let outcome = match fetch.call.hear(heard, effects, context) {
            Ok(Some(_)) if fetch.bytes > Limit::FileBytes.maximum() => Err(Failure::Garbled),
            Ok(Some(bytes)) => {
                fetch.bytes += bytes.len();
                Err(fetch.stream.push(&bytes).err()?)
            }
            ended => ended.map(drop),
        };
        let Fetch { link, call, mut stream, .. } = self.0.take()?;
        effects.extend(call.close());
        let failure = stream.end(outcome).err();
        Some(link.conclude(stream.games, failure))
    }
}

impl LichessLink {
    fn conclude(self, games: Vec<String>, failure: Option<Failure>) -> Result<Fetched, String> {
        let Some(first) = games.first() else {
            return Err(self.explain(failure.unwrap_or(Failure::Garbled)));
        };
        let variant = tag(first, "Variant");
        if games.len() == 1 && variant_named(variant).is_none() {
            return Err(t!("sites-link-variant", variant = shortened(variant)));
        }
        let warning = failure
            .filter(|_| self.is_study)
            .map(|it| t!("sites-study-in-part", cause = self.explain(it), count = games.len()));
        let is_from_black = self.is_from_black || tag(first, "Orientation") == "black";
        Ok(Fetched { games, is_from_black, ply: self.ply, warning })
    }

    fn explain(&self, failure: Failure) -> String {
        match failure {
            Failure::NotFound | Failure::Refused | Failure::NeedsToken if self.is_study => {
                t!("sites-no-such-study").into()
            }
            Failure::NotFound => t!("sites-no-such-game").into(),
            // No token is sent for a game, so none can help.
            Failure::NeedsToken => Failure::Refused.words(Site::Lichess),
            other => other.words(Site::Lichess),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<(String, bool, Option<usize>)> {
        let Link::Lichess(link) = Link::read(text)? else { panic!("{text}") };
        Some((link.path.split('?').next()?.into(), link.is_from_black, link.ply))
    }

    #[test]
    fn a_link_names_its_game_or_study_and_how_to_show_it() {
        let game = |is_from_black, ply| Some(("/game/export/q7ZvsdUF".into(), is_from_black, ply));
        assert_eq!(read(" <https://lichess.org/q7ZvsdUF>\n"), game(false, None));
        assert_eq!(read("lichess.org/q7ZvsdUF/black#23"), game(true, Some(23)));
        assert_eq!(read("http://it.lichess.org/q7ZvsdUFa1b2?x=1#last"), game(false, None));
        assert_eq!(read("https://lichess.org/embed/game/q7ZvsdUF"), game(false, None));
        let study = "https://lichess.org/study/AbCd1234";
        assert_eq!(read(study).unwrap().0, "/api/study/AbCd1234.pgn");
        let chapter = read(&format!("{study}/EfGh5678#4"));
        assert_eq!(chapter, Some(("/api/study/AbCd1234/EfGh5678.pgn".into(), false, Some(4))));
        for path in ["game/live/123", "live/game/123", "it/analysis/game/daily/123?tab=review"] {
            let link = Link::read(&format!("https://www.chess.com/{path}"));
            assert_eq!(link, Some(Link::ChessComGame));
        }
    }

    #[test]
    fn no_other_link_is_fetched() {
        for text in [
            "https://lichess.org/analysis",
            "https://lichess.org/training/abcde",
            "https://lichess.org/analysis/pgn/e4_e5",
            "https://lichess.org/@/abcdefgh",
            "https://lichess.org/study/../../x",
            "https://lichess.org/abcdefgé12",
            "https://lichess.org/abcdefgé123",
            "https://notlichess.org/q7ZvsdUF",
            "https://lichess.org.example/q7ZvsdUF",
            "https://www.chess.com/analysis?pgn=1.e4",
            "[Site \"https://lichess.org/q7ZvsdUF\"] 1. e4",
        ] {
            assert_eq!(Link::read(text), None, "{text}");
        }
    }
}
