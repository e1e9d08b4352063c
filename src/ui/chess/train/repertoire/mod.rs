//! The repertoires, and choosing the part of one to drill.

mod comparison;

use yew::prelude::*;

use self::comparison::comparison;
use super::super::board::Board;
use super::{
    Dispatch, Handle, bin_note, count, invitation, opening_picker, positions, problem_list,
    section, sending, start,
};
use crate::app::chess::board::placement;
use crate::app::chess::letters::shown;
use crate::app::chess::train::picker::{PickerAction, Wanted};
use crate::app::chess::train::repertoires::{Branch, Entry, RepertoiresAction};
use crate::app::chess::train::{Action, Plan, Tab, TrainPage};
use crate::app::chess::wording::side_key;
use crate::app::words::t;
use crate::chess::game::{Game, NodeId};
use crate::chess::notation::san_line;
use crate::chess::{Color, Position};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, ListLayout, LongList, button, error_line, figures, group, icon_button, note_line,
    paragraph, progress,
};

const DEPTHS: [u32; 8] = [3, 4, 5, 6, 8, 10, 15, 20];

pub fn repertoires(model: &Handle) -> Html {
    let (page, dispatch) = (&*model.state(), &model.send);
    let add = opening_picker(Wanted::Repertoire(Color::White), dispatch);
    let Some(entry) = page.repertoires.chosen() else {
        let text = t!("repertoire-invitation-text");
        let example = button(t!("training-try-example"))
            .once()
            .on(sending(dispatch, Action::Picker(PickerAction::UseExample)));
        return invitation(
            t!("training-repertoire-invitation"),
            text,
            [start_buttons(dispatch), button(t!("training-add-repertoire")).on(add), example],
        );
    };
    let named = |entry: &Entry| (entry.id, entry.stored.title_with_side());
    let choose = dispatch.reform(|id| Action::Repertoires(RepertoiresAction::Choose(id)));
    let remove = sending(dispatch, Action::Repertoires(RepertoiresAction::Remove(entry.id)));
    let tools = [
        select(
            t!("training-tab-repertoire"),
            page.repertoires.entries.iter().map(named),
            entry.id,
            choose,
        ),
        entry
            .link_to_collection()
            .map(|it| button(t!("training-edit")).icon(Icon::Pen).link(it.to_string()))
            .unwrap_or_default(),
        icon_button(Icon::Trash, t!("training-remove-repertoire")).once().on(remove),
    ];
    let due = entry.due(&page.cards, page.today);
    let counts = [
        (t!("training-positions"), count(entry.positions())),
        (t!("training-new"), count(entry.untried(&page.cards))),
        (t!("training-due"), count(due)),
    ];
    let state = if entry.is_loading() {
        progress(t!("training-loading-repertoire"), None)
    } else if entry.is_blank() {
        paragraph("training-lead", t!("repertoire-blank"))
    } else {
        figures(&counts)
    };
    let ways = [
        (due > 0).then(|| {
            start(
                t!("training-drill-due", count = due),
                "primary",
                Plan::DueOfRepertoire(entry.id),
                dispatch,
            )
        }),
        Some(
            button(t!("repertoire-add-lines"))
                .icon(Icon::Plus)
                .class(if entry.is_blank() { "primary" } else { "" })
                .link(entry.link_to_board(&Game::default()).to_string()),
        ),
        (!entry.is_example() && !entry.is_blank()).then(|| {
            button(t!("training-see-departures"))
                .class("inline")
                .on(sending(dispatch, Action::ShowTab(Tab::Mistakes)))
        }),
    ];
    let body = [
        group("training-choice", tools),
        error_line(entry.error.clone()),
        slips(entry),
        if entry.is_example() { note_line(t!("training-about-example")) } else { Html::default() },
        entry.stored.collection.as_ref().map(|it| bin_note(page, it)).unwrap_or_default(),
        state,
        group("row spread", ways.into_iter().flatten()),
    ];
    html! {
        <>
            {section(t!("training-your-repertoires"), button(t!("training-add")).icon(Icon::Plus).on(add), body)}
            {page.repertoires.branch().map(|branch| scope(page, entry, branch, dispatch)).unwrap_or_default()}
            {comparison(model, entry)}
            if !entry.lines.is_empty() { {added_lines(model, entry)} }
        </>
    }
}

pub fn start_in_dialog(color: Color, dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.clone();
    button(t!("repertoire-from-nothing")).icon(Icon::Plus).once().run(move || {
        dispatch.emit(Action::Picker(PickerAction::Close));
        dispatch.emit(Action::Repertoires(RepertoiresAction::Start(color)));
    })
}

fn start_buttons(dispatch: &Dispatch) -> Html {
    let start = |color| {
        let start = sending(dispatch, Action::Repertoires(RepertoiresAction::Start(color)));
        button(t!("repertoire-start", side = side_key(color))).class("primary").once().on(start)
    };
    Color::ALL.map(start).into_iter().collect()
}

/// A line of a list, which opens on the board, with its last move in bold.
fn line_item(key: usize, line: &Game, entry: &Entry, detail: Option<String>, way: Html) -> Html {
    let moves = shown(&san_line(line, line.line_end(NodeId::ROOT)));
    // A number must not end one line of text while its move begins the next.
    let moves = moves.replace(". ", ".\u{a0}");
    let (before, last) = moves.split_at(moves.rfind(' ').unwrap_or(0));
    html! {
        <li {key}>
            <div>
                <a href={entry.link_to_board(line).to_string()} translate="no">{before}<b>{last}</b></a>
                if let Some(detail) = detail { {paragraph("muted", detail)} }
            </div>
            {way}
        </li>
    }
}

fn added_lines(model: &Handle, entry: &Entry) -> Html {
    let save = button("PGN").icon(Icon::Download).once();
    let save =
        save.on(sending(&model.send, Action::Repertoires(RepertoiresAction::SaveLines(entry.id))));
    let (count, model) = (entry.lines.len(), model.clone());
    let row = Callback::from(move |index: usize| {
        let page = model.state();
        let Some(entry) = page.repertoires.chosen() else { return Html::default() };
        let Some((field, line)) = entry.lines.get(index) else { return Html::default() };
        let remove = Action::Repertoires(RepertoiresAction::RemoveLine(entry.id, field.clone()));
        let way = icon_button(Icon::Trash, t!("repertoire-remove-line")).class("quiet").once();
        line_item(index, line, entry, None, way.on(sending(&model.send, remove)))
    });
    let (layout, label) = (ListLayout::InPage { first: 5, more: 50 }, t!("repertoire-added-lines"));
    let list = html! { <LongList {layout} {count} {row} {label} test_id="repertoire-lines" class="repertoire-lines" /> };
    section(label, save, [list])
}

fn slips(entry: &Entry) -> Html {
    let (listed, total) = (entry.slips.listed.clone(), entry.slips.count);
    if total == 0 {
        return Html::default();
    }
    let count = listed.len();
    let describe = Callback::from(move |index: usize| listed.get(index).cloned());
    html! {
        <>
            {error_line(Some(t!("training-slip-count", count = total)))}
            {problem_list(t!("training-slips"), "repertoire-slips", count, total, describe)}
        </>
    }
}

fn scope(
    page: &TrainPage,
    entry: &Entry,
    Branch { starts, position, written, next }: Branch,
    dispatch: &Dispatch,
) -> Html {
    let send = |action| sending(dispatch, Action::Repertoires(action));
    let is_whole = written.is_empty() && page.repertoires.scope.start.is_none();
    let start_name = |(place, start): (usize, &Position)| {
        let name = if *start == Position::start() {
            t!("training-usual-start").into()
        } else {
            t!("training-other-start", number = place + 1, at = start.fullmoves().to_string())
        };
        (Some(place), name)
    };
    let set_start =
        dispatch.reform(|start| Action::Repertoires(RepertoiresAction::SetStart(start)));
    let start = (starts.len() > 1).then(|| {
        let names = [(None, t!("training-every-start").into())]
            .into_iter()
            .chain(starts.iter().enumerate().map(start_name));
        select(t!("training-starting-position"), names, page.repertoires.scope.start, set_start)
    });
    let steps = [t!("training-branch-start").into()].into_iter().chain(written).enumerate();
    let steps = steps.map(|(moves, name)| {
        button(name).class("quiet").once().on(send(RepertoiresAction::BackTo(moves)))
    });
    let onward = next
        .into_iter()
        .map(|(played, name)| button(name).once().on(send(RepertoiresAction::Follow(played))));
    let depths = DEPTHS.map(|moves| (Some(moves), t!("training-first-moves", count = moves)));
    let depths = [(None, t!("training-whole-depth").into())].into_iter().chain(depths);
    let set_depth =
        dispatch.reform(|depth| Action::Repertoires(RepertoiresAction::SetDepth(depth)));
    let cards = page.repertoires.chosen_course().map_or(0, |course| course.cards_left());
    let label =
        if is_whole { t!("training-drill-everything") } else { t!("training-drill-branch") };
    let drill = button(label)
        .class("primary")
        .enabled(cards > 0)
        .once()
        .on(sending(dispatch, Action::Start(Plan::Branch)));
    let choices = [
        start.unwrap_or_default(),
        paragraph("label", t!("training-branch")),
        group("row training-branch", steps),
        group("row", onward),
        select(t!("training-depth"), depths, page.repertoires.scope.depth, set_depth),
        group("row", [drill, paragraph("muted", positions(cards))]),
    ];
    let board = html! {
        <div inert=true>
            <Board pieces={placement(&position)} flipped={entry.stored.color == Color::Black} on_gesture={Callback::noop()} testid="branch-board" />
        </div>
    };
    section(
        t!("training-drill-section"),
        Html::default(),
        [group("training-scope", [group("stack", choices), board])],
    )
}
