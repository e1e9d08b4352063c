//! The repertoires, and choosing the part of one to drill.

use yew::prelude::*;

use super::super::board::Board;
use super::{Dispatch, bin_note, count, invitation, opening_picker, section, sending, start};
use crate::app::chess::board::placement;
use crate::app::chess::train::picker::{PickerAction, Wanted};
use crate::app::chess::train::repertoires::{Branch, Entry, RepertoiresAction};
use crate::app::chess::train::{Action, Plan, Tab, TrainPage};
use crate::chess::{Color, Position};
use crate::text::counted;
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, button, error_line, figures, group, icon_button, note_line, paragraph, progress,
};

const DEPTHS: [u32; 8] = [3, 4, 5, 6, 8, 10, 15, 20];
const ABOUT_EXAMPLE: &str = "This is an example. It gives way to the first repertoire that you add, \
    unless you make it your own by editing it.";

pub fn repertoires(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let add = opening_picker(Wanted::Repertoire(Color::White), dispatch);
    let Some(entry) = page.repertoires.chosen() else {
        let text = "Any PGN with variations, or a collection, becomes a repertoire for White or Black. \
                    Cubemate plays the other side, and asks for your moves.";
        let example = button("Try an example")
            .once()
            .on(sending(dispatch, Action::Picker(PickerAction::UseExample)));
        return invitation(
            "Know your openings",
            text,
            [button("Add a repertoire").class("primary").on(add), example],
        );
    };
    let named = |entry: &Entry| {
        let (name, side) = (entry.stored.title(), entry.stored.color.name());
        (
            entry.id,
            if name.starts_with(side) { name.to_owned() } else { format!("{name}, for {side}") },
        )
    };
    let choose = dispatch.reform(|id| Action::Repertoires(RepertoiresAction::Choose(id)));
    let remove = sending(dispatch, Action::Repertoires(RepertoiresAction::Remove(entry.id)));
    let tools = [
        select("Repertoire", page.repertoires.entries.iter().map(named), entry.id, choose),
        button("Edit").icon(Icon::Pen).link(entry.link().to_string()),
        icon_button(Icon::Trash, "Stop training this repertoire").once().on(remove),
    ];
    let due = entry.due(&page.cards, page.today);
    let counts = [
        ("Positions", count(entry.positions())),
        ("New", count(entry.untried(&page.cards))),
        ("Due", count(due)),
    ];
    let state = if entry.is_loading() {
        progress("Loading the repertoire", None)
    } else {
        figures(&counts)
    };
    let ways = [
        (due > 0).then(|| {
            start(
                format!("Drill {} due", count(due)),
                "primary",
                Plan::DueOfRepertoire(entry.id),
                dispatch,
            )
        }),
        (!entry.is_example()).then(|| {
            button("See where your games left it")
                .class("inline")
                .on(sending(dispatch, Action::ShowTab(Tab::Mistakes)))
        }),
    ];
    let body = [
        group("training-choice", tools),
        error_line(entry.fault.clone()),
        slips(entry),
        if entry.is_example() { note_line(ABOUT_EXAMPLE) } else { Html::default() },
        bin_note(page, &entry.stored.collection),
        state,
        group("row spread", ways.into_iter().flatten()),
    ];
    html! {
        <>
            {section("Your repertoires", button("Add").icon(Icon::Plus).on(add), body)}
            {page.repertoires.branch().map(|branch| scope(page, entry, branch, dispatch))}
        </>
    }
}

fn slips(entry: &Entry) -> Html {
    let (listed, total) = (&entry.slips.listed, entry.slips.count);
    let summary = match total {
        0 => return Html::default(),
        1 => "A variation has a fault, and is drilled only as far as that.".into(),
        _ => format!(
            "{} variations have a fault, and are drilled only as far as that.",
            count(total)
        ),
    };
    html! {
        <>
            {error_line(Some(summary))}
            <ul class="training-problems" tabindex="0" aria-label="Faults in variations" data-testid="repertoire-slips">
                for slip in listed { <li>{slip}</li> }
                if total > listed.len() { <li>{format!("and {} more", count(total - listed.len()))}</li> }
            </ul>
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
    let start_name = |(place, start): (usize, &Position)| match *start == Position::start() {
        true => (Some(place), "The usual start".into()),
        false => (Some(place), format!("Position {}, at move {}", place + 1, start.fullmoves())),
    };
    let set_start =
        dispatch.reform(|start| Action::Repertoires(RepertoiresAction::SetStart(start)));
    let start = (starts.len() > 1).then(|| {
        let names = [(None, "Every start".into())]
            .into_iter()
            .chain(starts.iter().enumerate().map(start_name));
        select("Starting position", names, page.repertoires.scope.start, set_start)
    });
    let steps = ["Start".into()].into_iter().chain(written).enumerate();
    let steps = steps.map(|(moves, name)| {
        button(name).class("quiet").once().on(send(RepertoiresAction::BackTo(moves)))
    });
    let onward = next
        .into_iter()
        .map(|(played, name)| button(name).once().on(send(RepertoiresAction::Follow(played))));
    let depths = DEPTHS.map(|moves| (Some(moves), format!("The first {moves} moves")));
    let depths = [(None, "To the end of every line".into())].into_iter().chain(depths);
    let set_depth =
        dispatch.reform(|depth| Action::Repertoires(RepertoiresAction::SetDepth(depth)));
    let positions = page.repertoires.chosen_course().map_or(0, |course| course.cards_left());
    let label = if is_whole { "Drill everything" } else { "Drill this branch" };
    let drill = button(label)
        .class("primary")
        .enabled(positions > 0)
        .once()
        .on(sending(dispatch, Action::Start(Plan::Branch)));
    let choices = [
        start.unwrap_or_default(),
        paragraph("label", "Branch: choose moves to narrow it"),
        group("row training-branch", steps),
        group("row", onward),
        select("Depth", depths, page.repertoires.scope.depth, set_depth),
        group("row", [drill, paragraph("muted", counted(positions, "position"))]),
    ];
    let board = html! {
        <div inert=true>
            <Board pieces={placement(&position)} flipped={entry.stored.color == Color::Black} on_gesture={Callback::noop()} testid="branch-board" />
        </div>
    };
    section("Drill", Html::default(), [group("training-scope", [group("stack", choices), board])])
}
