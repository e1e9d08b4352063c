//! The solutions of a case as rows, under what is known of the case itself.

use yew::prelude::*;

use super::card::small_picture;
use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::find::case::ShownCase;
use crate::app::cube::find::{Action, Finding, Order, Run, wording};
use crate::app::route::Route;
use crate::app::words::t;
use crate::cube::Face;
use crate::cube::finder::case::SolutionCard;
use crate::cube::notation::Notation;
use crate::ui::widgets::{Icon, group, icon_button, note_line, paragraph};

/// The case after `quarters` turns of the top, seen from above if that shows all of it.
pub fn case_picture(case: &ShownCase, quarters: u8, look: &Look) -> Html {
    let picture = Picture::painted(case.size, case.turned(quarters));
    small_picture(&picture, case.is_in_last_layer, look)
}

#[derive(PartialEq, Properties)]
pub struct SolutionRowProps {
    pub finding: Finding,
    pub case: ShownCase,
    pub look: Look,
    pub notation: Notation,
    pub order: Order,
    pub send: Callback<Action>,
}

#[component]
pub fn SolutionRow(props: &SolutionRowProps) -> Html {
    let SolutionRowProps { finding, case, look, send, .. } = props;
    let Some(solution) = finding.solution() else { return Html::default() };
    let card @ SolutionCard { sequence, brackets, .. } = &solution.card(props.notation);
    let on = |action: fn(Finding) -> Action| {
        let finding = finding.clone();
        send.reform(move |()| action(finding.clone()))
    };
    let actions = [
        icon_button(Icon::Copy, t!("common-copy")).class("quiet").on(on(Action::Copy)),
        icon_button(Icon::Bookmark, t!("find-keep")).class("quiet").on(on(Action::Keep)),
        replay_link(case, sequence),
    ];
    html! {
        <li class="find-solution" data-testid="find-result">
            if case.is_in_last_layer {
                <div class="find-angle">{case_picture(case, solution.before, look)}</div>
            }
            <div class="find-moves">
                <code>{sequence}</code>
                if let Some(brackets) = brackets { <span class="find-brackets">{brackets}</span> }
            </div>
            {paragraph("muted", wording::measures(card, &solution.moves, props.order))}
            {group("row", actions)}
        </li>
    }
}

/// The shortest commutator or the best crosses, which head the list.
pub fn insights(run: &Run, case: &ShownCase, look: &Look, send: &Callback<Action>) -> Html {
    let insight = &run.insight;
    let row = |name: String, moves: &String, length: usize| {
        let copied = moves.clone();
        let copy = send.reform(move |()| Action::CopyText(copied.clone()));
        let actions = [
            icon_button(Icon::Copy, t!("common-copy")).class("quiet").on(copy),
            replay_link(case, moves),
        ];
        html! {
            <li class="find-solution find-insight" data-testid="find-insight">
                <div class="find-moves"><span class="label">{name}</span><code>{moves}</code></div>
                {paragraph("muted", t!("find-moves", count = length))}
                {group("row", actions)}
            </li>
        }
    };
    let commutator = insight
        .commutator
        .iter()
        .map(|(text, length)| row(wording::commutator_heading(run).into(), text, *length));
    let cross = |(colour, moves): &(Face, String)| {
        let name = t!("find-cross-of-colour", colour = look.colour_name(*colour));
        row(name, moves, moves.split_whitespace().count())
    };
    let hold = t!("find-solved-in-other-hold");
    html! {
        <>
            if insight.changes_hold { <li>{note_line(hold)}</li> }
            {for commutator}
            if !insight.crosses.is_empty() {
                <li><ul class="find-crosses" aria-label={t!("find-crosses")}>{for insight.crosses.iter().map(cross)}</ul></li>
            }
        </>
    }
}

fn replay_link(case: &ShownCase, moves: &str) -> Html {
    let route = Route::replay(case.size, &case.setup(moves), moves);
    icon_button(Icon::Play, t!("find-open-in-replay")).class("quiet").link(route.to_string())
}
