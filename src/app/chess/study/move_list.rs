//! Lays a game's tree out as rows, grouped into pages so that a long game is drawn a part at a time.

use std::rc::Rc;

use crate::app::chess::{letters, remark, wording};
use crate::app::words::{Worded, t};
use crate::chess::Color;
use crate::chess::game::{Game, Nag, NodeId, Visit};

/// How ChessBase and others ask for a diagram in a comment.
pub const DIAGRAM_SIGN: &str = "[#]";
/// A full page of plain moves is this many rows high; the stylesheet reserves room for as many.
const ROWS_PER_PAGE: usize = 20;
/// A longer variation goes on in another row, which bounds the size of a page.
const MOVES_PER_ROW: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    /// One numbered move of the main line; a half is missing where something interrupts it.
    Pair {
        number: u32,
        white: Option<NodeId>,
        black: Option<NodeId>,
    },
    Comment(String),
    /// Moves in running text, `depth` variations deep. `opens` unless it resumes after a break.
    Variation {
        depth: usize,
        opens: bool,
        moves: Vec<NodeId>,
    },
}

impl Row {
    pub fn contains(&self, node: NodeId) -> bool {
        match self {
            Row::Pair { white, black, .. } => [*white, *black].contains(&Some(node)),
            Row::Comment(_) => false,
            Row::Variation { moves, .. } => moves.contains(&node),
        }
    }
}

pub type Page = Rc<[Row]>;

pub fn pages(game: &Game, last: Option<NodeId>) -> Vec<Page> {
    rows(game, last).chunks(ROWS_PER_PAGE).map(Rc::from).collect()
}

/// The page on which a move stands; the first, for the starting position.
pub fn page_of(pages: &[Page], node: NodeId) -> usize {
    pages.iter().position(|page| page.iter().any(|row| row.contains(node))).unwrap_or(0)
}

/// The whole tree or, to hide the coming moves, only the way to `last`.
pub fn rows(game: &Game, last: Option<NodeId>) -> Vec<Row> {
    match last {
        Some(last) => lay_out(game, game.path(last).into_iter().map(Visit::Move)),
        None => lay_out(game, game.walk()),
    }
}

fn lay_out(game: &Game, visits: impl Iterator<Item = Visit>) -> Vec<Row> {
    fn comment(rows: &mut Vec<Row>, comments: &[String]) {
        if !comments.is_empty() {
            rows.push(Row::Comment(comments.join("\n")));
        }
    }
    let mut rows = Vec::new();
    comment(&mut rows, &readable(&game.annotations(NodeId::ROOT).comments));
    let mut depth = 0;
    for visit in visits {
        match visit {
            Visit::StartVariation => {
                depth += 1;
                rows.push(Row::Variation { depth, opens: true, moves: Vec::new() });
            }
            Visit::EndVariation => depth -= 1,
            Visit::Move(node) if depth > 0 => match rows.last_mut() {
                Some(Row::Variation { depth: last, moves, .. })
                    if *last == depth && moves.len() < MOVES_PER_ROW =>
                {
                    moves.push(node);
                }
                _ => rows.push(Row::Variation { depth, opens: false, moves: vec![node] }),
            },
            Visit::Move(node) => {
                comment(&mut rows, &comments_before(game, node));
                let (number, color) = game.move_number(node);
                let by = |side| (color == side).then_some(node);
                match rows.last_mut() {
                    Some(Row::Pair { black: black @ None, .. }) => *black = Some(node),
                    _ => rows.push(Row::Pair {
                        number,
                        white: by(Color::White),
                        black: by(Color::Black),
                    }),
                }
                comment(&mut rows, &comments_after(game, node));
            }
        }
    }
    rows
}

/// `12.` before White's move and `12…` before Black's.
pub fn number(game: &Game, node: NodeId) -> String {
    let (number, color) = game.move_number(node);
    format!("{number}{}", color.fold(".", "…"))
}

/// A move in the chosen letters, with its glyphs: `Nf3!? ±`.
pub fn annotated_move(game: &Game, node: NodeId) -> String {
    let mut text = game.san(node).map(letters::san).unwrap_or_default();
    for &nag in game.annotations(node).nags.iter().filter(|&&nag| is_sign(nag)) {
        text += if nag.judges_move() { "" } else { " " };
        text += &glyph(nag);
    }
    text
}

/// A glyph that has only a meaning is put in words, and `$0` says nothing at all.
fn is_sign(nag: Nag) -> bool {
    nag.symbol().is_some() || (nag.meaning().is_none() && nag != Nag(0))
}

/// What follows a move: its glyphs that have no symbol, as sentences, and then its comments.
pub fn comments_after(game: &Game, node: NodeId) -> Vec<String> {
    let notes = game.annotations(node);
    let worded = notes.nags.iter().filter(|&&nag| !is_sign(nag) && nag.meaning().is_some());
    let comments = readable(remark::reworded(game, node).as_ref().unwrap_or(&notes.comments));
    worded.map(|nag| t!("board-glyph-sentence", meaning = nag.words())).chain(comments).collect()
}

pub fn comments_before(game: &Game, node: NodeId) -> Vec<String> {
    readable(&game.annotations(node).comments_before)
}

/// Comments without their signs for a diagram, less those that held nothing else.
fn readable(comments: &[String]) -> Vec<String> {
    let without_signs = |comment: &String| {
        let parts = comment.split(DIAGRAM_SIGN).map(str::trim).filter(|part| !part.is_empty());
        wording::comment(parts.collect::<Vec<_>>().join(" "))
    };
    comments.iter().map(without_signs).filter(|comment| !comment.is_empty()).collect()
}

/// Each move of a run with its number, where running text needs one.
pub fn numbered(game: &Game, moves: &[NodeId]) -> Vec<(NodeId, String)> {
    let mut is_interrupted = true;
    let with_number = |&node: &NodeId| {
        let is_numbered = is_interrupted || game.move_number(node).1 == Color::White;
        is_interrupted = !comments_after(game, node).is_empty();
        let number = if is_numbered { number(game, node) } else { String::new() };
        (node, number + &annotated_move(game, node))
    };
    moves.iter().map(with_number).collect()
}

/// A glyph as the page writes it. Many system fonts lack the signs for a slight advantage.
pub fn glyph(nag: Nag) -> String {
    match nag {
        Nag(14) => "+=".to_owned(),
        Nag(15) => "=+".to_owned(),
        _ => nag.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    #[test]
    fn comments_and_variations_interrupt_the_main_line_where_they_stand() {
        let game =
            read_game("{Hi} 1. e4 {Best} e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3 Nc6").game;
        let san = |node: &NodeId| game.san(*node).unwrap().to_string();
        let half = |node: &Option<NodeId>| node.as_ref().map_or("…".to_owned(), san);
        let text = |row: &Row| match row {
            Row::Pair { number, white, black } => {
                format!("{number} {} {}", half(white), half(black))
            }
            Row::Comment(text) => text.clone(),
            Row::Variation { depth, opens, moves } => {
                let moves: Vec<_> = moves.iter().map(san).collect();
                format!("{}{}", if *opens { ">" } else { " " }.repeat(*depth), moves.join(" "))
            }
        };
        assert_eq!(
            rows(&game, None).iter().map(text).collect::<Vec<_>>(),
            ["Hi", "1 e4 …", "Best", "1 … e5", ">c5 Nf3", ">>c3", " d6", ">e6", "2 Nf3 Nc6"]
        );
    }

    #[test]
    fn hiding_the_coming_moves_leaves_the_way_to_the_move_on_show() {
        let game = read_game("1. e4 {Best} e5 {Solid} (1... c5 2. c3) 2. Nf3").game;
        let [e4, c5] = [1, 3].map(|address| game.at_address(address));
        let rows = pages(&game, c5).concat();
        let (first, second) = (
            Row::Pair { number: 1, white: e4, black: None },
            Row::Pair { number: 1, white: None, black: c5 },
        );
        assert_eq!(rows, [first, Row::Comment("Best".into()), second]);
        assert!(pages(&game, Some(NodeId::ROOT)).is_empty());
    }

    #[test]
    fn the_sign_for_a_diagram_is_not_shown() {
        let game = read_game("{[#]} 1. e4 {[#]} e5 {Solid. [#] Or dull.} ({[#] Try} 1... c5)").game;
        let [e4, e5, c5] = [1, 2, 3].map(|address| game.at_address(address));
        let pair = Row::Pair { number: 1, white: e4, black: e5 };
        assert_eq!(rows(&game, None)[..2], [pair, Row::Comment("Solid. Or dull.".into())]);
        assert_eq!(comments_before(&game, c5.unwrap()), ["Try"]);
    }

    #[test]
    fn a_long_game_is_cut_into_pages() {
        let game = read_game(&"Nf3 Nf6 Ng1 Ng8 ".repeat(50)).game;
        let pages = pages(&game, None);
        assert_eq!(pages.iter().map(|page| page.len()).collect::<Vec<_>>(), [20; 5]);
        assert_eq!(page_of(&pages, game.main_line().nth(80).unwrap()), 2);
    }

    #[test]
    fn every_standard_glyph_is_shown_as_a_symbol_or_in_words() {
        let shown = |code: u8| {
            let game = read_game(&format!("e4 ${code}")).game;
            let node = game.line_end(NodeId::ROOT);
            [vec![annotated_move(&game, node)], comments_after(&game, node)].concat().join(" | ")
        };
        assert_eq!(
            [0, 11, 21, 45, 71, 105, 129, 133, 139, 142, 200].map(shown),
            [
                "e4",
                "e4 =",
                "e4 −+",
                "e4 =∞",
                "e4 | Black has a poorly protected king.",
                "e4 | Black has well coordinated pieces.",
                "e4 | Black has played the ending very well.",
                "e4 ⇆",
                "e4 ⊕",
                "e4 ⌓",
                "e4 $200",
            ]
        );
        assert!((1..=146).map(shown).all(|text| text != "e4" && !text.contains('$')));
        let weak = Row::Comment("White has a weak back rank.\nCareful".into());
        assert_eq!(rows(&read_game("e4 $66 {Careful}").game, None)[1], weak);
    }
}
