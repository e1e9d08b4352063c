//! Puts the chess page together.

use std::rc::Rc;

use yew::prelude::*;

use super::annotate::annotate;
use super::controls::{Requests, toolbar, variation_bar};
use super::drawer::{Tab, drawer};
use super::move_list::MoveList;
use super::scoreboard::scoreboard;
use super::tags::Tags;
use super::{Board, Dispatch, new_game};
use crate::app::chess::board::{Gesture, placement};
use crate::app::chess::clock::Timestamp;
use crate::app::chess::new_game::{Choices, Opening};
use crate::app::chess::{Action, Edit, Notice, Saved, Sheet, Study};
use crate::app::route::{Page, Route};
use crate::chess::Move;
use crate::chess::game::Brush;
use crate::ui::address::use_address;
use crate::ui::keys::use_keys;
use crate::ui::notices::announce;
use crate::ui::storage::{self, MAIN, use_autosave, use_setting};
use crate::ui::widgets::{Timeline, group, paragraph};
use crate::ui::{PageProps, browser};

/// A longer game is left out of the address, which is rewritten at every step.
const MAX_MOVES_IN_ADDRESS: usize = 2000;
const AUTOPLAY_MS: u32 = 900;

impl Reducible for Study {
    type Action = (Action, Timestamp);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        let mut study = Rc::unwrap_or_clone(self);
        study.apply(action, now);
        Rc::new(study)
    }
}

/// The page's state, kept in step with storage, the address, the keys and screen readers.
#[hook]
fn use_study(link: &Route) -> (UseReducerHandle<Study>, Dispatch) {
    let study = use_reducer(|| {
        storage::resume(MAIN, Saved::restore).unwrap_or_else(|| Study::from_link(link))
    });
    let dispatcher = study.dispatcher();
    let dispatch =
        use_callback((), move |action, ()| dispatcher.dispatch((action, browser::now())));

    use_autosave(MAIN, (study.sheet.clone(), study.flipped), |(sheet, flipped)| {
        (sheet.title(), Saved::new(sheet, *flipped))
    });
    let (shown, link) = (study.clone(), link.clone());
    use_address(move || match shown.notice {
        // The text that could not be read is there to be mended.
        Some(Notice::BadLink(_)) => link,
        _ if shown.sheet.game.move_count() > MAX_MOVES_IN_ADDRESS => Route::to(Page::Chess),
        _ => shown.sheet.link(),
    });
    use_effect_with(study.announcement(), |words| announce(words));

    let on_key = dispatch.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        let action = match event.key().as_str() {
            "f" | "F" => Action::Flip,
            "ArrowUp" => Action::Alternative { forward: false },
            "ArrowDown" => Action::Alternative { forward: true },
            "Escape" => Action::Gesture(Gesture::Cancel),
            _ => return false,
        };
        let scrolls = matches!(action, Action::Alternative { .. });
        on_key.emit(action);
        !scrolls
    }));
    (study, dispatch)
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Game,
    NewGame,
    Editor,
}

#[component]
pub fn ChessPage(props: &PageProps) -> Html {
    let (study, dispatch) = use_study(&props.link);
    let sheet = &study.sheet;
    let position = sheet.position();

    let (choices, set_choices) = use_setting::<Choices>("chess-new-game");
    let on_claims = dispatch.clone();
    use_effect_with(choices.automatic_claims, move |&on| {
        on_claims.emit(Action::AutomaticClaims(on))
    });

    let (screen, tab, pen) =
        (use_state(|| Screen::Game), use_state(|| Some(Tab::Import)), use_state(|| None));
    let (set_screen, set_tab, set_pen) = (setter(&screen), setter(&tab), setter(&pen));
    let show = |screen: Screen| set_screen.reform(move |()| screen);
    let pen = pen.filter(|_| *tab == Some(Tab::Annotate));

    let on_visit =
        use_callback(dispatch.clone(), |node, dispatch| dispatch.emit(Action::Visit(node)));
    let open_tab = set_tab.clone();
    let on_menu = use_callback(on_visit.clone(), move |node, on_visit| {
        on_visit.emit(node);
        open_tab.emit(Some(Tab::Annotate));
    });

    let contents = match *tab {
        Some(Tab::Annotate) => Some(annotate(sheet, &dispatch, pen, &set_pen)),
        Some(Tab::Tags) => Some(html! { <Tags game={sheet.game.clone()} dispatch={&dispatch} /> }),
        _ => None,
    };
    let requests = Requests {
        new_game: show(Screen::NewGame),
        set_up: show(Screen::Editor),
        hint: Callback::noop(),
    };
    let dialog = (*screen == Screen::NewGame).then(|| {
        let (dispatch, close) = (dispatch.clone(), show(Screen::Game));
        let on_start = close.reform(move |()| dispatch.emit(new_game::start(choices, position)));
        new_game::dialog(choices, &set_choices, on_start, close)
    });

    html! {
        <div class="chess">
            {scoreboard(&study, &dispatch)}
            <div class="chess-stage">
                {board(&study, &dispatch, pen, None)}
            </div>
            <Timeline step={study.step()} len={study.line.len()} on_seek={dispatch.reform(Action::Step)} pace={AUTOPLAY_MS} />
            <div class="chess-panel card">
                {toolbar(&study, &dispatch, requests)}
                <MoveList game={sheet.game.clone()} cursor={sheet.cursor} {on_visit} {on_menu}>
                    {after_moves(sheet)}
                </MoveList>
                {variation_bar(&study, &dispatch)}
                {drawer(*tab, &set_tab, contents, None)}
            </div>
            {dialog}
        </div>
    }
}

fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}

fn board(study: &Study, dispatch: &Dispatch, pen: Option<Brush>, suggestion: Option<Move>) -> Html {
    let Sheet { game, cursor, .. } = &study.sheet;
    let (position, notes) = (game.position(*cursor), game.annotations(*cursor));
    let judgement = notes.nags.iter().copied().find(|nag| nag.judges_move());
    html! {
        <Board
            pieces={placement(&position)}
            flipped={study.flipped}
            on_gesture={dispatch.reform(Action::Gesture)}
            movable={study.mover()}
            marks={study.marks()}
            shapes={notes.shapes.clone()}
            glyph={game.move_at(*cursor).map(Move::to).zip(judgement)}
            fen={position.fen()}
            status={game.status(*cursor).name()}
            {suggestion}
            {pen}
        />
    }
}

/// The result, or a word to begin with.
fn after_moves(sheet: &Sheet) -> Html {
    match sheet.verdict(sheet.tip()) {
        Some(verdict) => {
            let score = sheet.outcome().map_or("*".to_owned(), |outcome| outcome.to_string());
            group(
                "moves-result",
                [paragraph("score", score.replace("1/2", "½")), paragraph("muted", verdict)],
            )
        }
        None if sheet.game.move_count() == 0 => paragraph(
            "moves-empty muted",
            "Move a piece to begin, or choose New game to play the computer.",
        ),
        None => Html::default(),
    }
}
