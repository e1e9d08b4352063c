//! Links that carry a position or moves: our own, and those to lichess's and chess.com's boards.

/// What a link holds; whatever it lacks is empty.
#[derive(Default)]
pub struct Link {
    pub variant: String,
    pub fen: String,
    pub moves: String,
}

/// The length of the link that `text` starts with.
pub fn length(text: &str) -> Option<usize> {
    let is_link = text.starts_with("https://") || text.starts_with("http://");
    is_link.then(|| text.bytes().take_while(|byte| !byte.is_ascii_whitespace()).count())
}

/// `None` unless `source` is one link.
pub fn read(source: &str) -> Option<Link> {
    if length(source)? < source.len() {
        return None;
    }
    let (path, query) = source.split_once('?').unwrap_or((source, ""));
    let mut link = in_path(path);
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        match &*name {
            "variant" => link.variant = value.into(),
            "fen" => link.fen = value.into(),
            "moves" | "pgn" => link.moves = value.into(),
            _ => {}
        }
    }
    Some(link)
}

/// `lichess.org/analysis/[<variant>/]<FEN>` and `…/analysis/pgn/<moves>`, with `_` for a space.
fn in_path(path: &str) -> Link {
    let path = path.split('#').next().unwrap_or(path);
    let rest = path.split_once("/analysis/").or_else(|| path.split_once("/editor/"));
    let rest = rest.map_or("", |(_, rest)| rest).replace(['_', '+'], " ");
    let rest = percent_encoding::percent_decode_str(&rest).decode_utf8_lossy();
    let rest = rest.trim_end_matches('/');
    let (first, others) = rest.split_once('/').unwrap_or((rest, ""));
    match rest.split(' ').next().unwrap_or(rest).trim_end_matches('/').matches('/').count() {
        _ if first == "pgn" => Link { moves: others.into(), ..Link::default() },
        0 => Link { variant: first.into(), ..Link::default() },
        1..7 => Link::default(),
        7 => Link { fen: rest.into(), ..Link::default() },
        _ => Link { variant: first.into(), fen: others.into(), ..Link::default() },
    }
}
