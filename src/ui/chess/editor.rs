//! The position editor: a board, a palette of pieces, and the rest of a FEN.

use yew::prelude::*;

use crate::app::chess::board::{Marks, piece_name};
use crate::app::chess::editor::{Edit, Editor, Tool};
use crate::chess::{CastlingSide, Color, Piece, Position, Role, Setup, Variant};
use crate::ui::chess::{Board, piece_image};
use crate::ui::widgets::{
    Icon, button, checkbox, error_line, group, icon, note_line, paragraph, segmented, select,
    text_of,
};

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub start: Position,
    pub flipped: bool,
    /// `None` when the editor was cancelled.
    pub on_done: Callback<Option<Position>>,
}

#[component]
pub fn PositionEditor(props: &EditorProps) -> Html {
    let (state, redraw) = (use_mut_ref(|| Editor::new(&props.start)), use_force_update());
    let editor = state.borrow().clone();
    let edit = Callback::from(move |edit| {
        state.borrow_mut().apply(edit);
        redraw.force_update();
    });
    // The button that opened the editor is gone, so the keyboard needs a new place to start from.
    let heading = use_node_ref();
    use_effect_with(heading.clone(), |heading| {
        heading.cast::<web_sys::HtmlElement>().map(|heading| heading.focus());
    });

    let (setup, verdict) = (editor.setup(), editor.position());
    let danger = verdict.as_ref().err().map(|fault| fault.squares).unwrap_or_default();
    let marks = Marks { selected: editor.selected, danger, ..Marks::default() };
    let position = verdict.as_ref().ok().copied();
    let remark = match verdict {
        Err(fault) => error_line(Some(fault.message)),
        Ok(_) => setup.material_warning().map(|text| note_line(text + ".")).unwrap_or_default(),
    };
    let send = |message: Edit| edit.reform(move |()| message.clone());
    let presets = [
        button("Starting position").on(send(Edit::Reset)),
        button("Clear board").icon(Icon::Trash).on(send(Edit::Clear)),
        checkbox(
            "Chess960",
            setup.variant == Variant::Chess960,
            edit.reform(|_| Edit::ToggleChess960),
        ),
    ];
    let exits = [
        button("Cancel").on(props.on_done.reform(|()| None)),
        button("Use this position")
            .class("primary")
            .enabled(position.is_some())
            .on(props.on_done.reform(move |()| position)),
    ];
    let land = edit.clone();
    let ondrop = move |event: DragEvent| {
        event.prevent_default();
        let target = event.target_dyn_into::<web_sys::Element>();
        let square = target.and_then(|target| {
            target.closest("[data-square]").ok()??.get_attribute("data-square")?.parse().ok()
        });
        square.into_iter().for_each(|square| land.emit(Edit::Land(square)));
    };
    html! {
        <>
            <div class="chess-stage" ondragover={|event: DragEvent| event.prevent_default()} {ondrop}>
                <Board pieces={setup.board} flipped={props.flipped} {marks} testid="editor-board"
                    on_gesture={edit.reform(Edit::Gesture)} />
            </div>
            <div class="chess-panel card position-editor">
                <h2 ref={heading} tabindex="-1">{"Set up a position"}</h2>
                {palette(editor.tool, &edit)}
                {group("row", presets)}
                {rights(&editor, &setup, &edit)}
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
            Tool::Move => ("Move pieces".into(), html! { {"Move"} }),
            Tool::Erase => ("Remove pieces".into(), icon(Icon::Trash)),
            Tool::Place(piece) => (format!("Place a {}", piece_name(piece)), piece_image(piece)),
        };
        html! {
            <button type="button" class="button" title={name.clone()} aria-label={name}
                aria-pressed={(tool == chosen).to_string()} onclick={edit.reform(move |_| Edit::Pick(tool))}
                draggable={matches!(tool, Tool::Place(_)).then_some("true")} ondragstart={edit.reform(move |_| Edit::Pick(tool))}>
                {picture}
            </button>
        }
    });
    let hint = "Choose a piece and tap squares, or drag pieces on and off the board.";
    group("stack", [group("piece-palette", buttons), paragraph("muted", hint)])
}

fn rights(editor: &Editor, setup: &Setup, edit: &Callback<Edit>) -> Html {
    let set_turn = edit.reform(|index: usize| Edit::Turn(Color::ALL[index]));
    let turn = segmented(
        "Side to move",
        &["White to move", "Black to move"],
        setup.turn.index(),
        set_turn,
    );

    let wings =
        Color::ALL.into_iter().flat_map(|color| CastlingSide::ALL.map(|side| (color, side)));
    let castling = wings.zip(["White O-O", "White O-O-O", "Black O-O", "Black O-O-O"]).map(|((color, side), label)| {
        let right = editor.castling(color, side);
        let toggle = edit.reform(move |_| Edit::ToggleCastling(color, side));
        html! { <fieldset disabled={right.is_none()}>{checkbox(label, right == Some(true), toggle)}</fieldset> }
    });

    let squares: Vec<_> =
        [None].into_iter().chain(setup.en_passant_candidates().into_iter().map(Some)).collect();
    let names: Vec<_> =
        squares.iter().map(|square| square.map_or("None".into(), |s| s.to_string())).collect();
    let chosen = squares.iter().position(|&square| square == setup.en_passant).unwrap_or(0);
    let choose =
        edit.reform(move |index: usize| Edit::EnPassant(squares.get(index).copied().flatten()));
    let names: Vec<_> = names.iter().map(String::as_str).collect();

    let castling =
        group("field", [paragraph("label", "Castling"), group("castling-rights", castling)]);
    group(
        "stack",
        [turn, group("editor-rights", [castling, select("En passant", &names, chosen, choose)])],
    )
}
