//! The New game dialog.

use yew::prelude::*;

use super::sending;
use crate::app::chess::page::results::Results;
use crate::app::chess::page::{Action, screens};
use crate::app::chess::study::clock::TimeControl;
use crate::app::chess::study::new_game::{Choice, Choices, Form, Side, Start, USUAL_CLOCK};
use crate::app::chess::study::{GameState, Strength};
use crate::app::words::{self, Worded, t};
use crate::ui::widgets::choices::{segmented, select};
use crate::ui::widgets::{Dialog, button, checkbox, error_line, group, paragraph, text_of};

/// Minutes, and seconds added.
const USUAL_TIMES: [(u8, u16); 6] = [(1, 0), (3, 2), (5, 0), (10, 5), (15, 10), (90, 30)];

/// Each change is kept at once, so the setting on claims also holds for the game under way.
pub fn new_game_dialog(
    form: &Form,
    shown: &GameState,
    results: &Results,
    dispatch: &Callback<Action>,
) -> Html {
    let (choices, choose) =
        (form.choices, dispatch.reform(|it| Action::Screens(screens::Action::Choose(it))));
    let opponents = [(false, t!("board-opponent-friend")), (true, t!("board-opponent-computer"))];
    let sides = [
        (Side::White, t!("common-white")),
        (Side::Black, t!("common-black")),
        (Side::Random, t!("board-side-random")),
    ];
    let starts = [
        (Start::Standard, t!("board-start-standard")),
        (Start::Chess960, t!("board-chess960")),
        (Start::Current, t!("board-start-current")),
    ];
    let timings = [(false, t!("board-no-clock")), (true, t!("board-clock"))];
    let labelled = |label, control| group("field", [paragraph("label", label), control]);
    let opponent = segmented(
        t!("board-opponent"),
        opponents,
        choices.computer,
        choose.reform(Choice::Computer),
    );
    let against_computer = choices.computer.then(|| {
        let side =
            segmented(t!("board-you-play"), sides, choices.side, choose.reform(Choice::Side));
        group(
            "stack",
            [labelled(t!("board-you-play"), side), strength_picker(&choices, results, &choose)],
        )
    });
    let start =
        segmented(t!("board-start-from"), starts, choices.start, choose.reform(Choice::Start));
    let on_timed = choose.reform(|is_timed: bool| Choice::Clock(is_timed.then_some(USUAL_CLOCK)));
    let error = form.error(shown);
    let parts = [
        labelled(t!("board-opponent"), opponent),
        against_computer.unwrap_or_default(),
        labelled(t!("board-start-from"), start),
        labelled(
            t!("board-time"),
            segmented(t!("board-time"), timings, choices.clock.is_some(), on_timed),
        ),
        choices.clock.map(|_| times(form, &choose)).unwrap_or_default(),
        checkbox(
            t!("board-automatic-claims"),
            choices.automatic_claims,
            choose.reform(Choice::AutomaticClaims),
        ),
        error_line(error.map(|error| error.words())),
        button(t!("board-start-game"))
            .class("primary")
            .enabled(error.is_none())
            .on(sending(dispatch, Action::Screens(screens::Action::StartGame))),
    ];
    let on_close = sending(dispatch, Action::Screens(screens::Action::Close));
    html! { <Dialog title={t!("board-new-game")} {on_close}>{parts.into_iter().collect::<Html>()}</Dialog> }
}

fn strength_picker(choices: &Choices, results: &Results, choose: &Callback<Choice>) -> Html {
    let (chosen, suggested) = (choices.strength(), results.suggestion());
    let option = |strength: Strength| {
        let opponent = strength.label();
        (
            strength,
            if strength == suggested { t!("opponent-suggested", opponent) } else { opponent },
        )
    };
    let first_guess = results.is_empty().then(|| t!("opponent-first-guess").to_owned());
    let options = Strength::all().map(option);
    let parts = [
        select(t!("opponent-rating"), options, chosen, choose.reform(Choice::Strength)),
        paragraph("muted", words::sentences([Some(chosen.band().1.to_owned()), first_guess])),
        checkbox(t!("opponent-with-coach"), choices.has_coach(), choose.reform(Choice::Coach)),
    ];
    group("field", parts)
}

fn times(form: &Form, choose: &Callback<Choice>) -> Html {
    let presets = USUAL_TIMES.map(|(minutes, increment)| {
        let control = Some(TimeControl { minutes: minutes.into(), increment });
        let preset =
            button(format!("{minutes}+{increment}")).pressed(form.choices.clock == control);
        preset.on(sending(choose, Choice::Clock(control)))
    });
    let field = |label: &'static str, value: &str, choice: fn(String) -> Choice| {
        let oninput = choose.reform(move |event: InputEvent| choice(text_of(&event)));
        html! {
            <label class="field">
                <span>{label}</span>
                <input type="text" inputmode="decimal" autocomplete="off" value={value.to_owned()} {oninput} />
            </label>
        }
    };
    let fields = [
        field(t!("board-minutes"), &form.minutes, Choice::Minutes),
        field(t!("board-increment"), &form.increment, Choice::Increment),
    ];
    group("stack", [group("row time-presets", presets), group("row even", fields)])
}
