//! The Play page.

mod clock;
mod command_line;
mod controls;
mod history;

use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::play::{Action, Ending, Game, Play, Waiting, wording};
use crate::app::cube::solve::lesson::rule;
use crate::app::words::t;
use crate::cube::method::Method;
use crate::cube::notation::{self, Notation};
use crate::cube::{Move, Size};
use crate::ui::PageProps;
use crate::ui::cube::devices::DeviceButton;
use crate::ui::cube::{CubeStage, method_picker, size_picker, use_look};
use crate::ui::platform::keys::use_undo_keys;
use crate::ui::platform::{input, use_model};
use crate::ui::widgets::{Icon, button, group, paragraph, undo_buttons};
use clock::Clock;
use controls::Controls;

/// Quicker than in Replay: the cube must keep up with a speedcuber's keys.
const TURN_MS: u32 = 130;
const MOVES_IN_LOG: usize = 300;
const QUEUED_IN_LOG: usize = 40;

#[component]
pub fn PlayPage(props: &PageProps) -> Html {
    let page = use_model::<Play>(props);
    let (play, send) = (page.state(), &page.send);
    use_undo_keys(send.reform(Action::Retrace));
    let command_line = command_line::use_command_line(&play, send);
    let history = history::view(&page);
    let (look, _) = use_look();
    let (game, attempt, size) = (&play.game, &play.game.attempt, play.game.size());
    html! {
        <div class="workspace play">
            <CubeStage picture={Picture::of(attempt.cube()).unmarked()} on_turn={input::turn} turn_ms={TURN_MS}>
                <Clock since={attempt.running_since()} stopped_at={attempt.elapsed(0)} />
                <span class="muted" data-testid="play-count">{t!("cube-moves", count = attempt.turns())}</span>
                {banner(game, send)}
            </CubeStage>
            {command_line}
            <section class="panel" aria-label={t!("play-panel")}>
                {group("stack", [size_picker(size, send.reform(Action::Resize))])}
                <div class="stack play-turning">
                    {toolbar(game, send)}
                    <Controls {size} enabled={game.takes_moves()} depths={play.depths} send={send.clone()} />
                    if game.is_open() && attempt.helped { {hint_method(&play, &look, send)} }
                    if size == Size::THREE { <div class="row"><DeviceButton /></div> }
                </div>
                {log(game, send)}
                {history}
            </section>
        </div>
    }
}

fn toolbar(game: &Game, send: &Callback<Action>) -> Html {
    let open = game.is_open();
    group(
        "row tools",
        [
            button(t!("play-shuffle"))
                .icon(Icon::Shuffle)
                .once()
                .on(send.reform(|()| Action::Shuffle)),
            button(t!("common-hint"))
                .icon(Icon::Bulb)
                .enabled(open)
                .on(send.reform(|()| Action::AskHint)),
            button(t!("play-end")).icon(Icon::Flag).enabled(open).on(send.reform(|()| Action::End)),
            undo_buttons(|direction| game.can(direction), send.reform(Action::Retrace)),
        ],
    )
}

/// Which solution the hints follow, and why a method makes that turn.
fn hint_method(play: &Play, look: &Look, send: &Callback<Action>) -> Html {
    let size = play.game.size();
    if !Method::Beginner.suits(size) {
        return Html::default();
    }
    let names = look.palette(None).map(|(_, name)| name);
    let why = play.game.hinted_step().map(|it| rule(it.aim, &it.piece, it.first, &names));
    let choice = method_picker(size, play.hint_method, send.reform(Action::HintBy));
    group("stack play-method", [choice].into_iter().chain(why.map(|why| paragraph("", why))))
}

fn banner(game: &Game, send: &Callback<Action>) -> Html {
    match (game.waiting, game.hint()) {
        (Some(Waiting::Scramble(_)), _) => group("banner", [paragraph("", t!("play-scrambling"))]),
        (Some(Waiting::Solution), _) => group("banner", [paragraph("", t!("play-solving"))]),
        // A big cube's hint may turn layers that no key or button does.
        (None, Some(turn)) => {
            let play =
                button(t!("play-make-hint")).once().on(Callback::from(move |()| input::turn(turn)));
            group("banner hint", [paragraph("mono", wording::hint(turn)), group("row", [play])])
        }
        (None, None) if game.attempt.scramble().is_empty() => {
            let again = button(t!("common-try-again")).on(send.reform(|()| Action::Shuffle));
            group("banner", [paragraph("", t!("play-no-scramble")), group("row", [again])])
        }
        (None, None) => verdict(game, send).unwrap_or_default(),
    }
}

fn verdict(game: &Game, send: &Callback<Action>) -> Option<Html> {
    let verdict = paragraph("", wording::verdict(&game.attempt)?);
    let is_solved = game.attempt.ending() == Some(Ending::Solved);
    let actions = [
        button(t!("play-again")).class("primary").once().on(send.reform(|()| Action::Shuffle)),
        button(t!("play-replay")).link(game.attempt.to_saved().replay_route().to_string()),
    ];
    let class = if is_solved { "banner verdict solved" } else { "banner verdict" };
    Some(group(class, [verdict, group("row", actions)]))
}

fn log(game: &Game, send: &Callback<Action>) -> Html {
    let (attempt, write) =
        (&game.attempt, |moves: &[Move]| notation::write(moves, Notation::Standard));
    let hidden = attempt.moves().len().saturating_sub(MOVES_IN_LOG);
    let played =
        format!("{}{}", if hidden > 0 { "… " } else { "" }, write(&attempt.moves()[hidden..]));
    let queued = write(&game.queued_turns().take(QUEUED_IN_LOG).collect::<Vec<_>>());
    // Not a link, which could be opened in another tab without marking the attempt as helped.
    let solve = button(t!("play-open-solver"))
        .class("inline")
        .enabled(!game.is_scrambling())
        .on(send.reform(|()| Action::OpenSolver));
    html! {
        <div class="stack play-log">
            {group("row spread", [paragraph("label", t!("play-scramble")), solve])}
            <p class="mono muted" data-testid="play-scramble">{write(attempt.scramble())}</p>
            {paragraph("label", t!("play-your-moves"))}
            <div class="mono" tabindex="0">
                <p><span data-testid="play-log">{played}</span>{" "}<span class="muted">{queued}</span></p>
            </div>
        </div>
    }
}
