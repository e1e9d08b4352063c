//! A player at the edge of the board, with captures and clock.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::app::chess::study::clock::{self, Clock};
use crate::app::chess::study::{ClockFace, GameState, material};
use crate::app::chess::wording::{role_name, side_name};
use crate::app::words::t;
use crate::chess::{Color, Piece};
use crate::ui::chess::board::piece_image;
use crate::ui::platform::browser;

const REDRAW_MS: u32 = 100;

pub fn player(state: &GameState, color: Color) -> Html {
    let position = state.position();
    let taken = material::captured(&state.game, state.cursor, color);
    let names: Vec<&str> = taken.iter().copied().map(role_name).collect();
    let label = match names.is_empty() {
        true => t!("board-captured-nothing").into(),
        false => t!("board-captured", pieces = names.join(", ")),
    };
    let lead = material::lead(&position, color);
    let is_to_move = position.turn() == color && state.verdict(state.cursor).is_none();
    let rating =
        state.game.tag(color.fold("WhiteElo", "BlackElo")).filter(|it| it.parse::<u32>().is_ok());
    let time = state.clock_face(color).map(|face| match face {
        ClockFace::Live(clock) => html! { <LiveClock {clock} {color} /> },
        ClockFace::Recorded(ms) => html! { <span class="clock">{clock::reading(ms)}</span> },
    });
    html! {
        <div
            class={classes!("player", is_to_move.then_some("to-move"))}
            data-testid={color.fold("chess-white", "chess-black")}
            data-side={color.name()}
            role="group"
            aria-label={side_name(color)}
        >
            <p class="player-name">{state.player(color)}<span>{rating.unwrap_or_default()}</span></p>
            <div class="player-material">
                <span role="img" aria-label={label}>
                    {for taken.iter().map(|&role| piece_image(Piece::new(!color, role)))}
                </span>
                {if lead > 0 { format!("+{lead}") } else { String::new() }}
            </div>
            {time}
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LiveClockProps {
    clock: Clock,
    color: Color,
}

/// Redraws itself while it runs. Whether time is up is the model's to say.
#[component]
fn LiveClock(&LiveClockProps { clock, color }: &LiveClockProps) -> Html {
    let is_running = clock.running() == Some(color);
    let redraw = use_force_update();
    use_effect_with(is_running, |&is_running| {
        let interval = is_running.then(|| Interval::new(REDRAW_MS, move || redraw.force_update()));
        move || drop(interval)
    });
    let left = clock.left(color, browser::now());
    let is_low = left <= clock.control.low_time_ms();
    let class = classes!("clock", is_running.then_some("running"), is_low.then_some("low"));
    html! { <span {class} role="timer">{clock::reading(left)}</span> }
}
