//! Key moments: the board, what it says, and the buttons of the moment.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::analysis::{card, line_row, progress_of};
use super::board::Board;
use super::command::CommandLine;
use super::study::sending;
use crate::app::chess::board::{Gesture, placement};
use crate::app::chess::explanation::{Branch, Line};
use crate::app::chess::moments::{self, Moment, MomentAction, Moments, Status, Step};
use crate::app::chess::page::review::Course;
use crate::app::chess::page::{Action, ChessPage, key_moments, own_games, review};
use crate::app::chess::remark;
use crate::app::words::t;
use crate::chess::Color;
use crate::chess::training::review::Verdict;
use crate::ui::widgets::choices::segmented;
use crate::ui::widgets::{Icon, button, group, icon, icon_button, paragraph};

const CLOSE: Action = Action::Moments(key_moments::Action::Close(None));

fn inside(action: moments::Action) -> Action {
    Action::Moments(key_moments::Action::Inside(action))
}

fn in_moment(action: MomentAction) -> Action {
    inside(moments::Action::Moment(action))
}

/// What Space and Enter do.
fn way_on(step: Option<Step>) -> Action {
    match step {
        Some(Step::Done) => inside(moments::Action::Next),
        _ => in_moment(MomentAction::TryAgain),
    }
}

pub fn action_for_key(key: &str, step: Option<Step>) -> Option<Action> {
    Some(match key {
        " " | "enter" => way_on(Some(step?)),
        "f" => inside(moments::Action::Flip),
        "h" => in_moment(MomentAction::Hint),
        "s" => in_moment(MomentAction::Reveal),
        "arrowleft" => in_moment(MomentAction::Shift(-1)),
        "arrowright" => in_moment(MomentAction::Shift(1)),
        "escape" => in_moment(MomentAction::Gesture(Gesture::Cancel)),
        _ => return None,
    })
}

/// The button that had the focus has gone with its screen, so it goes to the other screen's.
#[hook]
pub fn use_focus(is_open: bool) {
    let was_open = use_mut_ref(|| false);
    use_effect_with(is_open, move |&is_open| {
        let target = match (was_open.replace(is_open), is_open) {
            (_, true) => ".moments .drill-status",
            (true, false) => ".moves",
            (false, false) => return,
        };
        let element = document().query_selector(target).ok().flatten();
        if let Some(element) = element.as_ref().and_then(JsCast::dyn_ref::<HtmlElement>) {
            let _ = element.focus();
        }
    });
}

pub fn key_moments(page: &ChessPage, open: &Moments, dispatch: &Callback<Action>) -> Html {
    let moment = open.moment.as_ref();
    let run = page.review.run().filter(|run| run.course == Course::Going);
    let (stage, class, mark) = match moment.map(Moment::step) {
        Some(Step::Asking) => ("asking", None, None),
        Some(Step::Judging) => ("judging", None, None),
        Some(Step::Wrong) => ("wrong", Some("bad"), Some(Icon::Close)),
        Some(Step::Done) => ("done", Some("good"), Some(Icon::Check)),
        None if open.has_review() => ("end", None, None),
        None if run.is_some() => ("reviewing", None, None),
        None => ("failed", Some("bad"), Some(Icon::Alert)),
    };
    let Status { lead, details } = match stage {
        "failed" => String::from(t!("board-review-failed")).into(),
        _ => open.status(),
    };
    let parts = match (moment, run) {
        (Some(moment), _) => [buttons(moment, open, dispatch), lines(moment, dispatch)],
        _ if open.has_review() => ending(page, open, dispatch),
        (_, Some(run)) => {
            let send = dispatch.clone();
            let stop = button(t!("common-stop")).icon(Icon::Stop).once().run(move || {
                send.emit(Action::Review(review::Action::Stop));
                send.emit(CLOSE);
            });
            [progress_of(run), group("row even", [stop])]
        }
        _ => {
            let retry = sending(dispatch, Action::Moments(key_moments::Action::Retry));
            let retry = button(t!("common-try-again")).class("primary").once().on(retry);
            [group("row even", [retry]), Html::default()]
        }
    };
    let sides = [
        (Some(Color::White), t!("common-white")),
        (Some(Color::Black), t!("common-black")),
        (None, t!("moments-both")),
    ];
    let on_side = dispatch.reform(|side| inside(moments::Action::Choose(side)));
    let state = page.desk.state();
    let position = moment.map_or_else(|| state.game.position(state.tip()), Moment::position);
    let glyph = moment.filter(|it| it.shown == Some((Branch::Played, 1)));
    let glyph = glyph.map(|it| (it.explanation.played().to(), remark::nag(it.finding.verdict)));
    html! {
        <div class="drill moments" data-testid="moments" data-stage={stage} data-count={open.findings().len().to_string()}>
            <header>
                {icon_button(Icon::Previous, t!("board-back-to-game")).class("quiet").once().on(sending(dispatch, CLOSE))}
                <div><h2>{t!("moments-title")}</h2>{paragraph("muted", open.place().unwrap_or_default())}</div>
                {icon_button(Icon::Flip, t!("moments-flip")).class("quiet").on(sending(dispatch, inside(moments::Action::Flip)))}
            </header>
            <Board pieces={placement(&position)} flipped={open.is_flipped()} movable={position.turn()} fen={position.fen()} {glyph}
                marks={moment.map(Moment::marks).unwrap_or_default()} shapes={moment.map(Moment::shapes).unwrap_or_default()}
                on_gesture={dispatch.reform(|it| in_moment(MomentAction::Gesture(it)))} />
            <div class="drill-panel">
                <p class={classes!("drill-status", class)} data-testid="moment-status" tabindex="-1">
                    {mark.map(icon).unwrap_or_default()}<span>{lead}{" "}<span>{details.unwrap_or_default()}</span></span>
                </p>
                {for parts}
                <div class="moments-foot">
                    if let Some(moment) = moment {
                        <CommandLine answer={page.command_line.answer.clone()} lines={page.command_line.lines}
                            on_empty={sending(dispatch, way_on(Some(moment.step())))} {dispatch} />
                    }
                    {segmented(t!("moments-whose"), sides, open.side, on_side)}
                </div>
            </div>
        </div>
    }
}

/// The first button keeps its place in the tree, and so keeps the focus.
fn buttons(moment: &Moment, open: &Moments, dispatch: &Callback<Action>) -> Html {
    let step = moment.step();
    let is_last = open.found.len() + 1 == open.findings().len();
    let (first, action) = match step {
        Step::Done => {
            let label = if is_last { t!("moments-finish") } else { t!("common-next") };
            (button(label).class("primary").test_id("moment-next"), way_on(Some(step)))
        }
        Step::Wrong => {
            let retry = button(t!("common-try-again")).class("primary").test_id("moment-retry");
            (retry, way_on(Some(step)))
        }
        Step::Asking | Step::Judging => {
            (button(t!("common-hint")).icon(Icon::Bulb), in_moment(MomentAction::Hint))
        }
    };
    let mut others = Html::default();
    if step != Step::Done {
        let reveal = sending(dispatch, in_moment(MomentAction::Reveal));
        let skip = sending(dispatch, inside(moments::Action::Next));
        others = Html::from_iter([
            button(t!("moments-show")).test_id("moment-show").once().on(reveal),
            button(t!("moments-skip")).once().on(skip),
        ]);
    }
    group("row even", [first.once().on(sending(dispatch, action)), others])
}

/// The line of a try, and once the answer is known, the game's move with its reason.
fn lines(moment: &Moment, dispatch: &Callback<Action>) -> Html {
    let explanation = &moment.explanation;
    let on_show = dispatch.reform(|(branch, plies)| in_moment(MomentAction::Show(branch, plies)));
    let row =
        |line: &Line| line_row(line, &explanation.before, moment.shown, &on_show, Html::default());
    let [played, better, tried] = [Branch::Played, Branch::Better, Branch::Tried]
        .map(|branch| explanation.line(branch).map(row).unwrap_or_default());
    let of_game = match explanation.verdict {
        _ if moment.step() != Step::Done => Html::default(),
        Verdict::OnlyMove => played,
        verdict => card(
            verdict,
            moment.story(),
            explanation.why().unwrap_or_default(),
            vec![played, better],
        ),
    };
    group("moments-lines", [of_game, tried])
}

fn ending(page: &ChessPage, open: &Moments, dispatch: &Callback<Action>) -> [Html; 2] {
    let mut ways = Vec::new();
    if page.moments.can_train() {
        let label = match own_games::is_mine(&page.desk) {
            true => t!("moments-train"),
            false => t!("moments-add-and-train"),
        };
        let train = sending(dispatch, Action::Moments(key_moments::Action::Train));
        ways.push(button(label).class("primary").test_id("moments-train").once().on(train));
    }
    if page.desk.state().opponent.is_some() {
        ways.push(button(t!("board-rematch")).once().on(sending(dispatch, Action::Rematch)));
    }
    ways.push(button(t!("common-done")).once().on(sending(dispatch, CLOSE)));
    let row = |(ply, is_found, text): (usize, bool, String)| {
        let (mark, class) =
            if is_found { (Icon::Check, "quiet found") } else { (Icon::Close, "quiet") };
        let visit = Action::Moments(key_moments::Action::Close(Some(ply)));
        button(text).icon(mark).class(class).once().on(sending(dispatch, visit))
    };
    [group("row even", ways), group("moments-list", open.results().into_iter().map(row))]
}
