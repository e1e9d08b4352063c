//! What the sheet, the drill, the quiz and the dialogs share.

use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::train::deck::Card;
use crate::app::cube::train::diagram::last_layer_up;
use crate::app::cube::train::records::{Exercise, Form, Status};
use crate::app::cube::train::{Action, Edit, Mode, Train, time};
use crate::cube::Cube;
use crate::text::{counted, grouped};
use crate::ui::widgets::choices::segmented;
use crate::ui::widgets::{Icon, button, icon_button};

pub const STATUSES: [(Status, &str); 3] =
    [(Status::Unmarked, "New"), (Status::Learning, "Learning"), (Status::Learnt, "Learnt")];

pub struct View<'a> {
    pub train: &'a Train,
    pub send: &'a Callback<Action>,
    look: Look,
    hold: &'static str,
}

impl<'a> View<'a> {
    pub fn new(train: &'a Train, look: Look, send: &'a Callback<Action>) -> Self {
        let (look, hold) = last_layer_up(look);
        Self { train, send, look, hold }
    }

    pub fn act(&self, action: impl Fn() -> Action + 'static) -> Callback<()> {
        self.send.reform(move |()| action())
    }

    pub fn edit(&self, edit: impl Fn() -> Edit + 'static) -> Callback<()> {
        self.act(move || Action::Edit(edit()))
    }

    pub fn algorithm(&self, card: &'a Card) -> &'a str {
        self.train.notebook.algorithm(card)
    }

    pub fn diagram(&self, card: &'a Card) -> Html {
        drawing(card.diagram(self.algorithm(card), &self.look))
    }

    pub fn diagram_of(&self, card: &Card, cube: &Cube) -> Html {
        drawing(card.diagram_of(cube, &self.look))
    }

    /// The case as it stands on `cube`, with its name and the moves that solve it.
    pub fn solved_case(&self, card: &'a Card, cube: &Cube) -> Html {
        html! {
            <div class="solved-case">
                {self.diagram_of(card, cube)}
                <div>
                    <h2>{card.title()}</h2>
                    <p class="mono">{card.solution(cube, self.algorithm(card))}</p>
                </div>
            </div>
        }
    }

    pub fn links(&self, card: &'a Card) -> Html {
        let algorithm = self.algorithm(card);
        let replay = icon_button(Icon::Play, format!("Play {} in Replay", card.name));
        let search = icon_button(Icon::Search, format!("Find other algorithms for {}", card.name));
        html! {
            <>
                {replay.class("quiet").link(card.replay_link(algorithm, self.hold).to_string())}
                {search.class("quiet").link(card.search_link(algorithm).to_string())}
            </>
        }
    }

    pub fn status_picker(&self, card: &Card) -> Html {
        let id = card.id;
        let mark = self.send.reform(move |status| Action::Edit(Edit::Mark(id, status)));
        segmented("Progress", STATUSES, self.train.notebook.status(id), mark)
    }

    /// The cases being practised, the worst first.
    pub fn ranking(&self, exercise: Exercise) -> Html {
        let cards = self.train.worst_first(self.train.practised(), exercise);
        let row = |(card, form): &(&'a Card, Form)| {
            let id = card.id;
            let open = button(card.name.clone()).class("inline");
            html! {
                <tr key={id}>
                    <th scope="row"><div>{self.diagram(card)}{open.on(self.edit(move || Edit::OpenCard(Some(id))))}</div></th>
                    <td>{grouped(form.count as u64)}</td>
                    <td class="failures">{(form.recent_failures > 0).then_some(form.recent_failures)}</td>
                    <td>{time_or_dash(form.mean)}</td>
                </tr>
            }
        };
        html! {
            <div class="stack">
                <div class="row spread">
                    <h2>{counted(cards.len(), "case")}</h2>
                    {button("Choose cases").class("inline").on(self.act(|| Action::Switch(Mode::Sheet)))}
                </div>
                <table class="case-ranking" data-testid="train-ranking">
                    <thead><tr><th>{"Case"}</th><th>{"Tries"}</th><th>{"Failed lately"}</th><th>{"Recent mean"}</th></tr></thead>
                    <tbody>{for cards.iter().map(row)}</tbody>
                </table>
            </div>
        }
    }
}

pub fn time_or_dash(millis: Option<u32>) -> String {
    millis.map_or_else(|| "–".into(), time)
}

fn drawing(svg: String) -> Html {
    html! { <div class="case-picture">{Html::from_html_unchecked(svg.into())}</div> }
}
