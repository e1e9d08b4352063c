//! Glyphs, comments and the pen, for the move on show.

use yew::prelude::*;

use super::{Dispatch, sending};
use crate::app::chess::letters;
use crate::app::chess::study::{Action, Edit, GameState, move_list};
use crate::app::words::{Worded, t};
use crate::chess::game::{Brush, Nag, NodeId};
use crate::ui::widgets::{Icon, fold, group, icon_button, text_of};

pub fn annotate(
    state: &GameState,
    dispatch: &Dispatch,
    pen: Option<Brush>,
    on_pen: &Callback<Option<Brush>>,
) -> Html {
    let GameState { game, cursor, .. } = state;
    let notes = game.annotations(*cursor);
    let is_move = *cursor != NodeId::ROOT;
    let edit = |edit| sending(dispatch, Action::Edit(edit));

    let glyph = |nag: Nag| {
        let (sign, meaning) = (move_list::glyph(nag), nag.words());
        // The style sheet writes out the meaning, which is all that some glyphs have.
        let sign = if nag.symbol().is_some() || meaning.is_empty() { sign } else { String::new() };
        let label = format!("{sign} {meaning}").trim().to_owned();
        html! {
            <button type="button" class="button glyph" aria-label={label} title={meaning}
                aria-pressed={notes.nags.contains(&nag).to_string()} disabled={!is_move}
                onclick={edit(Edit::Glyph(nag)).reform(drop)}>
                {sign}
            </button>
        }
    };
    let judgements =
        [Nag::BRILLIANT, Nag::GOOD, Nag::INTERESTING, Nag::DUBIOUS, Nag::MISTAKE, Nag::BLUNDER];
    let unnamed = notes.nags.iter().copied().filter(|&nag| Nag::named().all(|it| it != nag));
    let others = Nag::named().filter(|nag| !judgements.contains(nag)).chain(unnamed);

    let pens = [
        (Brush::Green, t!("board-pen-green"), "pen green"),
        (Brush::Red, t!("board-pen-red"), "pen red"),
        (Brush::Blue, t!("board-pen-blue"), "pen blue"),
        (Brush::Yellow, t!("board-pen-yellow"), "pen yellow"),
    ];
    let pens = pens.map(|(brush, label, class)| {
        let is_held = pen == Some(brush);
        let choose = on_pen.reform(move |()| (!is_held).then_some(brush));
        icon_button(Icon::Pen, label).class(class).pressed(is_held).on(choose)
    });
    let erase =
        icon_button(Icon::Close, t!("board-clear-shapes")).enabled(!notes.shapes.is_empty());
    let delete = icon_button(Icon::Trash, t!("board-delete-from-here"))
        .class("danger")
        .enabled(is_move)
        .once();
    let tools =
        pens.into_iter().chain([erase.on(edit(Edit::ClearShapes)), delete.on(edit(Edit::Delete))]);

    let played = game
        .san(*cursor)
        .map(|san| format!("{} {}", move_list::number(game, *cursor), letters::san(san)));
    let comment = |(index, text): (usize, &str)| {
        let label = match (&played, index < notes.comments_before.len()) {
            (Some(played), true) => t!("board-comment-before", played),
            (Some(played), false) => t!("board-comment-on", played),
            (None, _) => t!("board-comment-on-start").into(),
        };
        let oninput = dispatch
            .reform(move |event: InputEvent| Action::Edit(Edit::Comment(index, text_of(&event))));
        html! {
            <div class="growing" data-text={text.to_owned()}>
                <textarea rows="2" aria-label={label.clone()} placeholder={label} value={text.to_owned()} {oninput} />
            </div>
        }
    };
    let written = notes.comments_before.iter().chain(&notes.comments).map(String::as_str);
    let comments = written.chain(notes.comments.is_empty().then_some("")).enumerate();

    group(
        "stack annotate",
        [
            comments.map(comment).collect(),
            group("row spread", [group("row", judgements.map(glyph)), group("row", tools)]),
            fold(t!("board-more-glyphs"), group("row", others.map(glyph))),
        ],
    )
}
