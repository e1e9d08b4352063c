//! The two players with their captures and clocks, and a line on how things stand.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::{Dispatch, piece_image, sending};
use crate::app::chess::clock::{self, Clock};
use crate::app::chess::{Action, Notice, Sheet, Study, material};
use crate::chess::{Color, Piece};
use crate::ui::platform::browser;
use crate::ui::widgets::{button, error_line, group, note_line};

const TICK_MS: u32 = 100;
const LOW_TIME_MS: u32 = 20_000;

pub fn scoreboard(study: &Study, dispatch: &Dispatch) -> Html {
    let sheet = &study.sheet;
    let (tone, text) = match &study.notice {
        Some(Notice::Refusal(reason)) => (Some("refusal"), reason.clone()),
        _ => (sheet.verdict(sheet.cursor).map(|_| "verdict"), sheet.situation()),
    };
    let undo = match study.notice {
        Some(Notice::Undoable(what)) => {
            button(format!("{what}. Undo")).class("quiet").on(sending(dispatch, Action::Undo))
        }
        _ => Html::default(),
    };
    let status = html! {
        <div class={classes!("chess-status", tone)}><p data-testid="chess-status">{text}</p>{undo}</div>
    };
    let about_link = match &study.notice {
        Some(Notice::BadLink(error)) => error_line(Some(error.clone())),
        Some(Notice::Remark(remark)) => note_line(remark.clone()),
        _ => Html::default(),
    };
    let [white, black] = Color::ALL.map(|color| player(sheet, color, dispatch));
    group("scoreboard", [white, black, status, about_link])
}

fn player(sheet: &Sheet, color: Color, dispatch: &Dispatch) -> Html {
    let position = sheet.position();
    let taken = material::captured(&sheet.game, sheet.cursor, color);
    let names: Vec<&str> = taken.iter().map(|role| role.name()).collect();
    let label =
        format!("Captured: {}", if taken.is_empty() { "nothing".into() } else { names.join(", ") });
    let lead = material::lead(&position, color);
    let is_to_move = position.turn() == color && sheet.verdict(sheet.cursor).is_none();
    let rating =
        sheet.game.tag(color.fold("WhiteElo", "BlackElo")).filter(|it| it.parse::<u32>().is_ok());
    html! {
        <div
            class={classes!("player", is_to_move.then_some("to-move"), (taken.is_empty() && lead <= 0).then_some("even"))}
            data-testid={color.fold("chess-white", "chess-black")}
            data-side={color.name()}
            role="group"
            aria-label={color.name()}
        >
            <p class="player-name">{sheet.player(color)}<span>{rating.unwrap_or_default()}</span></p>
            <div class="player-material">
                <span role="img" aria-label={label}>
                    {for taken.iter().map(|&role| piece_image(Piece::new(!color, role)))}
                </span>
                {if lead > 0 { format!("+{lead}") } else { String::new() }}
            </div>
            if let Some(clock) = sheet.clock {
                <ClockFace {clock} {color} {dispatch} />
            } else if let Some(ms) = sheet.recorded_time(color) {
                <span class="clock">{clock::reading(ms)}</span>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ClockProps {
    clock: Clock,
    color: Color,
    dispatch: Dispatch,
}

#[component]
fn ClockFace(props: &ClockProps) -> Html {
    let ClockProps { clock, color, .. } = *props;
    let is_running = clock.running() == Some(color);
    let (redraw, dispatch) = (use_force_update(), props.dispatch.clone());
    use_memo(clock, |_| {
        let tick = move || match clock.flagged(browser::now()) {
            Some(_) => dispatch.emit(Action::Tick),
            None => redraw.force_update(),
        };
        is_running.then(|| Interval::new(TICK_MS, tick))
    });
    let left = clock.left(color, browser::now());
    let class =
        classes!("clock", is_running.then_some("running"), (left < LOW_TIME_MS).then_some("low"));
    html! { <span {class} role="timer">{clock::reading(left)}</span> }
}
