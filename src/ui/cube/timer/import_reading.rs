//! How a file of times was read, with a control for each judgement.

use yew::prelude::*;

use crate::app::cube::timer::import_wording::{column_name, reading_text, role_name};
use crate::app::words::t;
use crate::cube::timing::DayOrder;
use crate::cube::timing::import::{Choices, Layout, Order, Role, Unit};
use crate::jobs::cube::times_file::Preview;
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{fold, group, paragraph};

/// A list of more is of no use, and a header can be megabytes long.
const MOST_COLUMNS_OFFERED: usize = 200;

pub fn view(preview: &Preview, choices: &Choices, send: &Callback<Choices>) -> Html {
    let controls = Controls { choices, send };
    let order = preview.order.map(|order| controls.order(order));
    let Some(layout) = &preview.layout else { return group("import-choices", order) };
    // What the file leaves open is asked in plain view.
    let mut asked: Vec<Html> = Vec::new();
    let mut folded: Vec<Html> = Vec::new();
    let mut add = |is_asked: bool, control| {
        if is_asked { asked.push(control) } else { folded.push(control) }
    };
    let has_time = layout.column(Role::Time).is_some();
    add(layout.time_is_open, controls.column(layout, Role::Time));
    if has_time {
        add(layout.unit_is_open, controls.unit(layout));
    }
    if layout.needs_day_order {
        add(layout.day_order_is_open, controls.day_order(layout));
    }
    if layout.has_penalty_apart() {
        add(false, controls.penalty(layout));
    }
    if layout.columns.len() > 1 {
        folded.extend(Role::CHOOSABLE[1..].iter().map(|&role| controls.column(layout, role)));
    }
    folded.extend(order);
    html! {
        <>
            if has_time && layout.unit.is_some() {
                {paragraph("import-text muted", reading_text(layout, preview.order))}
            }
            if !asked.is_empty() { {group("import-choices", asked)} }
            {fold(t!("times-change"), group("import-choices", folded))}
        </>
    }
}

struct Controls<'a> {
    choices: &'a Choices,
    send: &'a Callback<Choices>,
}

impl Controls<'_> {
    fn on<T>(&self, change: impl Fn(&mut Choices, T) + 'static) -> Callback<T> {
        let choices = self.choices.clone();
        self.send.reform(move |value| {
            let mut choices = choices.clone();
            change(&mut choices, value);
            choices
        })
    }

    fn column(&self, layout: &Layout, role: Role) -> Html {
        let chosen = layout.column(role);
        let places = (0..layout.columns.len())
            .filter(|&place| place < MOST_COLUMNS_OFFERED || Some(place) == chosen);
        let option = |place: usize| {
            let (column, example) = (column_name(layout, place), &layout.columns[place].example);
            (
                Some(place),
                if example.is_empty() {
                    column
                } else {
                    t!("times-column-example", column, example)
                },
            )
        };
        let none = if role == Role::Time { t!("common-choose") } else { t!("times-no-column") };
        let options = [(None, none.to_owned())].into_iter().chain(places.map(option));
        let on_choose = self.on(move |choices, place| choices.columns.push((role, place)));
        select(role_name(role), options, chosen, on_choose)
    }

    fn unit(&self, layout: &Layout) -> Html {
        let options = [
            (Some(Unit::Seconds), t!("times-unit-seconds")),
            (Some(Unit::Hundredths), t!("times-unit-hundredths")),
            (Some(Unit::Milliseconds), t!("times-unit-milliseconds")),
        ];
        let options = prompt(layout.unit).into_iter().chain(options);
        select(t!("times-unit"), options, layout.unit, self.on(|choices, unit| choices.unit = unit))
    }

    fn day_order(&self, layout: &Layout) -> Html {
        let options = [
            (Some(DayOrder::DayFirst), t!("times-day-first")),
            (Some(DayOrder::MonthFirst), t!("times-month-first")),
        ];
        let options = prompt(layout.day_order).into_iter().chain(options);
        let on_choose = self.on(|choices, order| choices.day_order = order);
        select(t!("times-day-order"), options, layout.day_order, on_choose)
    }

    fn penalty(&self, layout: &Layout) -> Html {
        let options = [(false, t!("times-penalty-added")), (true, t!("times-penalty-included"))];
        let on_choose = self.on(|choices, is_in| choices.includes_penalty = Some(is_in));
        select(t!("times-penalty"), options, layout.includes_penalty, on_choose)
    }

    fn order(&self, order: Order) -> Html {
        let options =
            [(Order::Date, t!("times-order-date")), (Order::File, t!("times-order-file"))];
        let on_choose = self.on(|choices, order| choices.order = Some(order));
        select(t!("times-order"), options, order, on_choose)
    }
}

fn prompt<T>(chosen: Option<T>) -> Option<(Option<T>, &'static str)> {
    chosen.is_none().then_some((None, t!("common-choose")))
}
