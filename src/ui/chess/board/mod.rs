//! The board widget. It draws what it is given and reports gestures; it knows no rules.

mod input;
mod promotion;

use yew::prelude::*;

use self::input::{BoardInput, use_board_input};
use self::promotion::Chooser;
use crate::app::chess::board::{Gesture, Marks, Placement, art, piece_name, square_at};
use crate::app::words::t;
use crate::chess::game::{Brush, Nag, Shape};
use crate::chess::{Color, Move, Piece, Square};

#[derive(Properties, PartialEq, Clone)]
pub struct BoardProps {
    pub pieces: Placement,
    pub flipped: bool,
    pub on_gesture: Callback<Gesture>,
    /// Whose pieces can be dragged; both sides' if none.
    #[prop_or_default]
    pub movable: Option<Color>,
    #[prop_or_default]
    pub marks: Marks,
    #[prop_or_default]
    pub shapes: Vec<Shape>,
    /// The computer's choice, shown as a faint arrow.
    #[prop_or_default]
    pub suggestion: Option<Move>,
    /// A judgement of the move that ended on this square.
    #[prop_or_default]
    pub glyph: Option<(Square, Nag)>,
    /// Makes every press draw, for those who have no right button.
    #[prop_or_default]
    pub pen: Option<Brush>,
    #[prop_or(AttrValue::Static("chess-board"))]
    pub testid: AttrValue,
    #[prop_or_default]
    pub fen: Option<AttrValue>,
    #[prop_or_default]
    pub status: Option<AttrValue>,
}

pub fn piece_address(piece: Piece) -> String {
    format!("pieces/{}{}.svg", piece.color.fold('w', 'b'), piece.role.letter())
}

pub fn piece_image(piece: Piece) -> Html {
    html! { <img class="piece" src={piece_address(piece)} alt="" draggable="false" /> }
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let input = use_board_input(props);
    let row = |row| {
        let squares = (0..8).map(|column| square(props, &input, column, row));
        html! { <div role="row">{ for squares }</div> }
    };

    let path = |shape: Shape, class: Option<&'static str>| {
        let outline = art::shape_path(shape, props.flipped);
        html! { <path {class} d={outline} fill={art::brush_color(shape.brush)} /> }
    };
    let mut shapes: Vec<Html> = props.shapes.iter().map(|&shape| path(shape, None)).collect();
    let suggestion = props.suggestion.map(|mv| {
        let to = mv.castling_rook().filter(|_| mv.from() == mv.to()).unwrap_or(mv.to());
        path(Shape { brush: Brush::Blue, from: mv.from(), to }, Some("suggestion"))
    });
    shapes.extend(suggestion);
    shapes.extend(input.sketch.map(|shape| path(shape, Some("sketch"))));

    html! {
        <div
            class={classes!("board", props.pen.map(|_| "drawing"))}
            data-testid={&props.testid}
            data-fen={&props.fen}
            data-status={&props.status}
            data-orientation={if props.flipped { "black" } else { "white" }}
        >
            <div class="squares" role="grid" aria-label={t!("board-squares")} ref={&input.grid}>
                { for (0..8).map(row) }
            </div>
            <svg class="shapes" viewBox="0 0 800 800" aria-hidden="true">{ for shapes }</svg>
            if let Some(square) = props.marks.promotion {
                <Chooser {square} flipped={props.flipped} on_gesture={&props.on_gesture} />
            }
        </div>
    }
}

fn square(props: &BoardProps, input: &BoardInput, column: i32, row: i32) -> Html {
    let Some(square) = square_at(column, row, props.flipped) else { return Html::default() };
    let marks = &props.marks;
    let piece = props.pieces[square.index()];
    let is_selected = marks.selected == Some(square);
    let is_destination = marks.destinations.contains(square);
    let states = [
        (!square.is_light(), "dark"),
        (piece.is_some(), "occupied"),
        (props.is_movable(square), "movable"),
        (marks.last_move.contains(square), "moved"),
        (marks.premove.contains(square), "premove"),
        (is_selected, "selected"),
        (is_destination, "destination"),
        (marks.captures.contains(square), "capture"),
        (marks.danger.contains(square), "danger"),
        (input.hovered == Some(square), "hovered"),
    ];
    let mut class = classes!("square");
    class.extend(states.into_iter().filter_map(|(applies, name)| applies.then_some(name)));

    let name = square.to_string();
    let label = match (piece.map(piece_name), is_destination) {
        (None, false) => t!("board-square-empty", square = name),
        (None, true) => t!("board-square-empty-destination", square = name),
        (Some(piece), false) => t!("board-square", square = name, piece),
        (Some(piece), true) => t!("board-square-destination", square = name, piece),
    };
    let glyph = props.glyph.filter(|&(on, _)| on == square).map(|(_, nag)| nag);
    html! {
        <div
            {class}
            role="gridcell"
            aria-label={label}
            aria-selected={is_selected.then_some("true")}
            tabindex={if input.focus == (column, row) { "0" } else { "-1" }}
            data-square={name}
            data-file={(row == 7).then(|| square.file_char().to_string())}
            data-rank={(column == 0).then(|| square.rank_char().to_string())}
        >
            { piece.map(piece_image).unwrap_or_default() }
            if let Some(nag) = glyph {
                <span class="badge-glyph" data-nag={nag.0.to_string()}>{ nag.to_string() }</span>
            }
        </div>
    }
}

impl BoardProps {
    pub fn is_movable(&self, square: Square) -> bool {
        let piece = self.pieces[square.index()];
        piece.is_some_and(|piece| self.movable.is_none_or(|color| color == piece.color))
    }
}
