//! The position editor: a board, a palette of pieces, and the rest of a FEN.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::board::{Board, piece_image};
use super::study::sending;
use crate::app::chess::board::Marks;
use crate::app::chess::editor::{Edit, Editor, Tool};
use crate::app::chess::page::{Action, screens};
use crate::app::chess::study;
use crate::app::chess::wording::side_key;
use crate::app::words::{Worded, t};
use crate::chess::notation::Note;
use crate::chess::{CastlingSide, Color, Piece, Position, Role, Setup, Square, Variant};
use crate::ui::widgets::choices::{segmented, select};
use crate::ui::widgets::{
    Icon, button, checkbox, error_line, group, icon, icon_button, note_line, paragraph, text_of,
    undo_buttons,
};

#[component]
fn Heading() -> Html {
    let heading = use_node_ref();
    use_effect_with(heading.clone(), |heading| {
        // The button that opened the editor is gone, so the keyboard needs a new place to start.
        heading.cast::<HtmlElement>().map(|heading| heading.focus());
    });
    html! { <h2 ref={heading} tabindex="-1">{t!("board-editor-title")}</h2> }
}

pub fn position_editor(editor: &Editor, flipped: bool, dispatch: &Callback<Action>) -> Html {
    let edit = dispatch.reform(|it| Action::Screens(screens::Action::Edit(it)));
    let (setup, verdict) = (editor.setup(), editor.position());
    let danger = verdict.as_ref().err().map(|invalid| invalid.squares).unwrap_or_default();
    let marks = Marks { selected: editor.selected, danger, ..Marks::default() };
    let position = verdict.as_ref().ok().copied();
    let remark = match verdict {
        Err(invalid) => error_line(Some(invalid.message)),
        Ok(_) => Note::on_material(&setup).map(|note| note_line(note.words())).unwrap_or_default(),
    };
    let send = |message| sending(&edit, message);
    let presets = [
        button(t!("board-starting-position")).on(send(Edit::Load(Position::start()))),
        button(t!("board-clear-board")).icon(Icon::Trash).on(send(Edit::Clear)),
        checkbox(
            t!("board-chess960"),
            setup.variant == Variant::Chess960,
            edit.reform(|_| Edit::ToggleChess960),
        ),
    ];
    let exits = [
        button(t!("common-cancel")).on(sending(dispatch, Action::Screens(screens::Action::Close))),
        button(t!("board-use-position"))
            .class("primary")
            .enabled(position.is_some())
            .on(sending(dispatch, Action::Screens(screens::Action::UsePosition))),
    ];
    let flip = sending(dispatch, Action::Study(study::Action::Flip));
    html! {
        <>
            <div class="chess-table">
                <div class="chess-stage">
                    <Board pieces={setup.board} flipped={flipped} {marks} testid="editor-board"
                        on_gesture={edit.reform(Edit::Gesture)} />
                </div>
            </div>
            <div class="chess-panel card position-editor">
                <div class="editor-head">
                    <Heading />
                    {icon_button(Icon::Flip, t!("board-flip")).on(flip)}
                    {undo_buttons(|direction| editor.history.can(direction), dispatch.reform(Action::History))}
                </div>
                {palette(editor.tool, &edit)}
                {group("row", presets)}
                {rights(editor, &setup, &edit)}
                <label class="field">
                    <span>{"FEN"}</span>
                    <input type="text" class="mono" spellcheck="false" autocapitalize="off" value={editor.fen()}
                        oninput={edit.reform(|event: InputEvent| Edit::Fen(text_of(&event)))} />
                </label>
                {remark}
                {group("row editor-exits", exits)}
            </div>
        </>
    }
}

fn palette(chosen: Tool, edit: &Callback<Edit>) -> Html {
    let tools = [(Tool::Move, Color::White), (Tool::Erase, Color::Black)].into_iter().flat_map(
        |(first, color)| {
            let pieces =
                Role::ALL.into_iter().rev().map(move |role| Tool::Place(Piece::new(color, role)));
            [first].into_iter().chain(pieces)
        },
    );
    let buttons = tools.map(|tool| {
        let (name, picture) = match tool {
            Tool::Move => (t!("board-move-pieces").into(), html! { {t!("board-move-tool")} }),
            Tool::Erase => (t!("board-remove-pieces").into(), icon(Icon::Trash)),
            Tool::Place(piece) => {
                let (side, role) = (side_key(piece.color), piece.role.name());
                (t!("board-place-piece", side, role), piece_image(piece))
            }
        };
        let (pick, edit) = (edit.reform(move |_| Edit::Pick(tool)), edit.clone());
        let drag = Callback::from(move |event: PointerEvent| {
            if let (Tool::Place(piece), Some(square)) = (tool, drag_from_palette(&event)) {
                edit.emit(Edit::Land(piece, square));
            }
        });
        html! {
            <button type="button" class="button" title={name.clone()} aria-label={name}
                aria-pressed={(tool == chosen).to_string()} onclick={pick}
                onpointerdown={&drag} onpointermove={&drag} onpointerup={&drag} onpointercancel={&drag}>
                {picture}
            </button>
        }
    });
    let hint = t!("board-editor-hint");
    group("stack", [group("piece-palette", buttons), paragraph("muted", hint)])
}

/// Lets a palette's piece follow a pointer that has left its button, and gives the square on which
/// it is dropped. Unlike the browser's own dragging, this also serves a finger.
fn drag_from_palette(event: &PointerEvent) -> Option<Square> {
    let button = event.target_dyn_into::<Element>()?.closest("button").ok()??;
    let piece: HtmlElement = button.query_selector(".piece").ok()??.unchecked_into();
    let (x, y) = (event.client_x(), event.client_y());
    let under = document().element_from_point(x as f32, y as f32);
    match event.type_().as_str() {
        "pointerdown" if event.button() == 0 => {
            drop(button.set_pointer_capture(event.pointer_id()))
        }
        "pointermove" if button.has_pointer_capture(event.pointer_id()) => {
            for (name, pixels) in [("left", x), ("top", y), ("--size", button.client_width())] {
                let _ = piece.style().set_property(name, &format!("{pixels}px"));
            }
            let has_left = under.as_ref() != Some(&button);
            piece.set_class_name(if has_left { "piece dragged" } else { "piece" });
        }
        "pointercancel" => piece.set_class_name("piece"),
        "pointerup" => {
            piece.set_class_name("piece");
            return under?
                .closest("[data-square]")
                .ok()??
                .get_attribute("data-square")?
                .parse()
                .ok();
        }
        _ => {}
    }
    None
}

fn rights(editor: &Editor, setup: &Setup, edit: &Callback<Edit>) -> Html {
    let sides =
        [(Color::White, t!("board-white-to-move")), (Color::Black, t!("board-black-to-move"))];
    let turn = segmented(t!("board-side-to-move"), sides, setup.turn, edit.reform(Edit::Turn));

    let wings =
        Color::ALL.into_iter().flat_map(|color| CastlingSide::ALL.map(|side| (color, side)));
    let castling = wings.map(|(color, side)| {
        let notation = if side == CastlingSide::King { "O-O" } else { "O-O-O" };
        let label = t!("board-castling-right", side = side_key(color), notation);
        let right = editor.castling(color, side);
        let toggle = edit.reform(move |_| Edit::ToggleCastling(color, side));
        html! { <fieldset disabled={right.is_none()}>{checkbox(label, right == Some(true), toggle)}</fieldset> }
    });

    let squares = setup.en_passant_candidates().into_iter().map(|it| (Some(it), it.to_string()));
    let squares = [(None, t!("board-no-en-passant").to_owned())].into_iter().chain(squares);
    let en_passant =
        select(t!("board-en-passant"), squares, setup.en_passant, edit.reform(Edit::EnPassant));

    let castling = group(
        "field",
        [paragraph("label", t!("board-castling")), group("castling-rights", castling)],
    );
    group("stack", [turn, group("editor-rights", [castling, en_passant])])
}
