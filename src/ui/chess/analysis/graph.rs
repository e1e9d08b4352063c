//! The evaluation graph of a reviewed game.

use yew::prelude::*;

use crate::app::chess::analysis::report::Report;
use crate::app::chess::remark::{self, MARKS};
use crate::app::words::t;
use crate::chess::game::NodeId;
use crate::ui::chess::scrolling::reveal_verdict;
use crate::ui::widgets::text_of;

/// An unseen slider lies over the drawing, which makes it work by click, drag, touch and keys.
pub fn graph(report: &Report, ply: usize, caption: String, on_select: &Callback<NodeId>) -> Html {
    let last = report.points.len() - 1;
    let mut paths = vec![
        path("eval-white", None, report.white_area()),
        path("eval-unknown", None, report.unknown_area()),
        path("eval-level", None, format!("M0 500H{last}")),
        path("graph-cursor", None, format!("M{ply} -99V1099")),
    ];
    for mark in MARKS {
        paths.push(path("graph-mark", Some(remark::key(mark)), report.dots(mark)));
    }
    let nodes: Vec<NodeId> = report.points.iter().map(|point| point.node).collect();
    let on_select = on_select.clone();
    let oninput = move |event: InputEvent| {
        if let Some(&node) = text_of(&event).parse().ok().and_then(|ply: usize| nodes.get(ply)) {
            on_select.emit(node);
        }
    };
    html! {
        <div class="review-graph">
            <svg viewBox={format!("0 -50 {last} 1100")} preserveAspectRatio="none" aria-hidden="true">{for paths}</svg>
            <input type="range" min="0" max={last.to_string()} value={ply.to_string()} {oninput} onchange={|_| reveal_verdict()}
                aria-label={t!("board-graph")} aria-valuetext={caption} />
        </div>
    }
}

fn path(class: &'static str, mark: Option<&'static str>, d: String) -> Html {
    html! { <path {class} data-mark={mark} {d} /> }
}
