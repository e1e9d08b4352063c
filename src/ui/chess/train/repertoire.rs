//! The repertoires, and choosing the part of one to drill.

use yew::prelude::*;

use super::super::board::Board;
use super::{
    Dispatch, Handle, bin_note, count, invitation, opening_picker, positions, problem_list,
    section, sending, start,
};
use crate::app::chess::board::placement;
use crate::app::chess::train::picker::{PickerAction, Wanted};
use crate::app::chess::train::repertoires::{Branch, Entry, RepertoiresAction};
use crate::app::chess::train::{Action, Plan, Tab, TrainPage};
use crate::app::chess::wording::{side_key, side_name};
use crate::app::words::t;
use crate::chess::{Color, Position};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, button, error_line, figures, group, icon_button, note_line, paragraph, progress,
};

const DEPTHS: [u32; 8] = [3, 4, 5, 6, 8, 10, 15, 20];

pub fn repertoires(model: &Handle) -> Html {
    let (page, dispatch) = (&*model.state(), &model.send);
    let add = opening_picker(Wanted::Repertoire(Color::White), dispatch);
    let Some(entry) = page.repertoires.chosen() else {
        let text = t!("training-repertoire-invitation-text");
        let example = button(t!("training-try-example"))
            .once()
            .on(sending(dispatch, Action::Picker(PickerAction::UseExample)));
        return invitation(
            t!("training-repertoire-invitation"),
            text,
            [button(t!("training-add-repertoire")).class("primary").on(add), example],
        );
    };
    let named = |entry: &Entry| (entry.id, name_with_side(entry));
    let choose = dispatch.reform(|id| Action::Repertoires(RepertoiresAction::Choose(id)));
    let remove = sending(dispatch, Action::Repertoires(RepertoiresAction::Remove(entry.id)));
    let tools = [
        select(
            t!("training-tab-repertoire"),
            page.repertoires.entries.iter().map(named),
            entry.id,
            choose,
        ),
        button(t!("training-edit")).icon(Icon::Pen).link(entry.link().to_string()),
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
        (!entry.is_example()).then(|| {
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
        bin_note(page, &entry.stored.collection),
        state,
        group("row spread", ways.into_iter().flatten()),
    ];
    html! {
        <>
            {section(t!("training-your-repertoires"), button(t!("training-add")).icon(Icon::Plus).on(add), body)}
            {page.repertoires.branch().map(|branch| scope(page, entry, branch, dispatch)).unwrap_or_default()}
        </>
    }
}

fn name_with_side(entry: &Entry) -> String {
    let (name, color) = (entry.stored.title(), entry.stored.color);
    if name.starts_with(side_name(color)) {
        return name.into();
    }
    t!("training-repertoire-for", name, side = side_key(color))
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
