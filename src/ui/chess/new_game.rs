//! The New game dialog.

use js_sys::Date;
use yew::prelude::*;

use crate::app::chess::Action;
use crate::app::chess::clock::TimeControl;
use crate::app::chess::new_game::{Choices, Opening, Side};
use crate::chess::Position;
use crate::random::fresh_seed;
use crate::ui::chess::analysis::LevelPicker;
use crate::ui::widgets::{Dialog, button, checkbox, group, number_field, paragraph, segmented};

const SIDES: [Side; 3] = [Side::White, Side::Black, Side::Random];
const OPENINGS: [Opening; 3] = [Opening::Standard, Opening::Chess960, Opening::Current];
const USUAL_CLOCK: TimeControl = TimeControl { minutes: 10, increment: 5 };

/// The action that starts a game today, as chosen.
pub fn start(choices: Choices, current: Position) -> Action {
    let today = Date::new_0();
    let date =
        format!("{}.{:02}.{:02}", today.get_full_year(), today.get_month() + 1, today.get_date());
    Action::Open(choices.sheet(current, &date, fresh_seed()))
}

/// Each change is kept at once, so the setting on claims also holds for the game under way.
pub fn dialog(
    choices: Choices,
    on_change: &Callback<Choices>,
    on_start: Callback<()>,
    on_close: Callback<()>,
) -> Html {
    let change = |apply: fn(&mut Choices, usize)| {
        on_change.reform(move |value: usize| {
            let mut changed = choices;
            apply(&mut changed, value);
            changed
        })
    };
    let choice = |label, options: &[&str], selected, apply| {
        group(
            "field",
            [paragraph("label", label), segmented(label, options, selected, change(apply))],
        )
    };
    let number = |label, value: u16, range, apply| {
        number_field(label, value.into(), range, change(apply).reform(|value: u32| value as usize))
    };

    let against_computer = choices.computer.then(|| {
        let side = choice(
            "You play",
            &["White", "Black", "Random"],
            choices.side as usize,
            |it, index| it.side = SIDES[index],
        );
        let on_change = change(|it, level| it.level = level as u8).reform(usize::from);
        let level = html! { <LevelPicker level={choices.level} {on_change} /> };
        group("stack", [side, level])
    });
    let times = choices.clock.map(|clock| {
        let minutes = number("Minutes each", clock.minutes, 1..=180, |it, value| {
            it.clock.get_or_insert(USUAL_CLOCK).minutes = value as u16;
        });
        let increment = number("Seconds added a move", clock.increment, 0..=180, |it, value| {
            it.clock.get_or_insert(USUAL_CLOCK).increment = value as u16;
        });
        group("row even", [minutes, increment])
    });
    let on_claims = change(|it, on| it.automatic_claims = on == 1).reform(usize::from);
    let parts = [
        choice(
            "Opponent",
            &["A friend on this device", "The computer"],
            choices.computer.into(),
            |it, index| it.computer = index == 1,
        ),
        against_computer.unwrap_or_default(),
        choice(
            "Start from",
            &["Standard", "Chess960", "This position"],
            choices.opening as usize,
            |it, index| it.opening = OPENINGS[index],
        ),
        choice("Time", &["No clock", "Clock"], choices.clock.is_some().into(), |it, index| {
            it.clock = (index == 1).then_some(USUAL_CLOCK)
        }),
        times.unwrap_or_default(),
        checkbox(
            "Fifty moves or threefold repetition draws without a claim",
            choices.automatic_claims,
            on_claims,
        ),
        button("Start game").class("primary").on(on_start),
    ];
    html! { <Dialog title="New game" {on_close}>{parts.into_iter().collect::<Html>()}</Dialog> }
}
