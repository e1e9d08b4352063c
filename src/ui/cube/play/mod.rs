//! The Play page.

mod clock;
mod command_line;
mod controls;
mod driver;
mod history;

use yew::prelude::*;

use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::play::command::Delay;
use crate::app::cube::play::{Action, Ending, Play, Step, Waiting};
use crate::app::route::Route;
use crate::cube::Move;
use crate::cube::notation::{self, Notation};
use crate::text::counted;
use crate::ui::cube::{CubeStage, size_picker};
use crate::ui::widgets::{Icon, button, group, icon_button, paragraph};
use crate::ui::{PageProps, notices, storage};
use clock::Clock;
use command_line::CommandLine;
use controls::Controls;
use history::History;

/// Quicker than in Replay: the cube must keep up with a speedcuber's keys.
const TURN_MS: u32 = 130;
const MOVES_IN_LOG: usize = 300;

#[component]
pub fn PlayPage(props: &PageProps) -> Html {
    let (delay, set_delay) = storage::use_setting::<Delay>("play-delay");
    let (play, send) = driver::use_play(&props.link, delay);
    let (attempt, size) = (&play.attempt, play.size());
    let on_turn = send.reform(|turn: Move| Action::Queue(vec![Step::Turn(turn)]));

    let hint = play.hint().map(|turn| format!("Hint: {turn}"));
    let last_move =
        attempt.moves().last().map(|turn| format!("Move {}: {turn}", attempt.moves().len()));
    use_effect_with(attempt.verdict().or(hint.clone()).or(last_move), |news| {
        notices::announce(news.as_deref().unwrap_or_default())
    });
    let banner = match play.waiting {
        Some(Waiting::Scramble(_)) => group("banner", [paragraph("", "Scrambling…")]),
        Some(Waiting::Solution) => group("banner", [paragraph("", "Looking for a solution…")]),
        None => hint.map_or_else(
            || verdict(&play, &send),
            |hint| group("banner", [paragraph("mono", hint)]),
        ),
    };

    html! {
        <div class="workspace play">
            <CubeStage picture={Picture::of(attempt.cube()).unmarked()} on_turn={on_turn.clone()} turn_ms={TURN_MS}>
                <Clock since={attempt.running_since()} stopped_at={attempt.elapsed(0)} />
                <span class="muted" data-testid="play-count">{counted(attempt.turns(), "move")}</span>
                {banner}
            </CubeStage>
            <CommandLine {size} takes_moves={play.takes_moves()} {delay} {set_delay} send={send.clone()} />
            <section class="panel" aria-label="Attempt">
                {group("stack", [size_picker(size, send.reform(Action::Resize)), toolbar(&play, &send)])}
                <Controls {size} enabled={play.takes_moves()} {on_turn} />
                {log(&play)}
                <History {size} />
            </section>
        </div>
    }
}

fn step(send: &Callback<Action>, step: Step) -> Callback<()> {
    send.reform(move |()| Action::Queue(vec![step]))
}

fn toolbar(play: &Play, send: &Callback<Action>) -> Html {
    let open = play.attempt.is_open() && !play.is_scrambling();
    group(
        "row tools",
        [
            button("Shuffle").icon(Icon::Shuffle).on(step(send, Step::Shuffle)),
            button("Hint").icon(Icon::Bulb).enabled(open).on(send.reform(|()| Action::AskHint)),
            button("End").icon(Icon::Flag).enabled(open).on(step(send, Step::Quit)),
            icon_button(Icon::Undo, "Undo")
                .enabled(play.attempt.can_undo())
                .on(send.reform(|()| Action::Undo)),
            icon_button(Icon::Redo, "Redo")
                .enabled(play.attempt.can_redo())
                .on(send.reform(|()| Action::Redo)),
        ],
    )
}

fn verdict(play: &Play, send: &Callback<Action>) -> Html {
    let Some(verdict) = play.attempt.verdict() else { return Html::default() };
    group(
        if play.attempt.ending() == Some(Ending::Solved) {
            "banner verdict solved"
        } else {
            "banner verdict"
        },
        [
            paragraph("", verdict),
            group(
                "row",
                [
                    button("Play again").class("primary").on(step(send, Step::Shuffle)),
                    button("Replay it").link(play.attempt.to_saved().replay_route().to_string()),
                ],
            ),
        ],
    )
}

fn log(play: &Play) -> Html {
    let (attempt, write) =
        (&play.attempt, |moves: &[Move]| notation::write(moves, Notation::Standard));
    let hidden = attempt.moves().len().saturating_sub(MOVES_IN_LOG);
    let played =
        format!("{}{}", if hidden > 0 { "… " } else { "" }, write(&attempt.moves()[hidden..]));
    let turns = play
        .queue
        .iter()
        .filter_map(|step| if let Step::Turn(turn) = step { Some(*turn) } else { None });
    let queued = write(&turns.take(40).collect::<Vec<_>>());
    let solve =
        button("Solve this cube").class("inline").link(Route::solve(attempt.cube()).to_string());
    html! {
        <div class="stack play-log">
            {group("row spread", [paragraph("label", "Scramble"), solve])}
            <p class="mono muted" tabindex="0" data-testid="play-scramble">{write(attempt.scramble())}</p>
            {paragraph("label", "Your moves")}
            <div class="mono" tabindex="0">
                <p><span data-testid="play-log">{played}</span>{" "}<span class="muted">{queued}</span></p>
            </div>
        </div>
    }
}
