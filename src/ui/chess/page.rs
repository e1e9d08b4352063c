//! Puts the chess page together.

use yew::prelude::*;

use super::annotate::annotate;
use super::command_line::CommandLine;
use super::controls::{Requests, toolbar, variation_bar};
use super::drawer::{Tab, drawer};
use super::editor::PositionEditor;
use super::files::{ExportPanel, GameFile, GameList, ImportPanel, use_game_file};
use super::move_list::MoveList;
use super::scoreboard::scoreboard;
use super::state::use_study;
use super::tags::Tags;
use super::{Board, Dispatch, new_game};
use crate::app::chess::board::placement;
use crate::app::chess::command::Command;
use crate::app::chess::files::Loaded;
use crate::app::chess::new_game::{Choices, example};
use crate::app::chess::{Action, Edit, Sheet, Study};
use crate::chess::game::{Brush, Game};
use crate::chess::{Move, Position};
use crate::ui::PageProps;
use crate::ui::chess::analysis::{
    AnalysisPanel, EvalBar, ReviewPanel, use_analysis, use_hint, use_opponent, use_review,
};
use crate::ui::platform::browser;
use crate::ui::storage::use_setting;
use crate::ui::widgets::{Timeline, button, group, paragraph};

const AUTOPLAY_MS: u32 = 900;

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Game,
    NewGame,
    Editor,
}

#[component]
pub fn ChessPage(props: &PageProps) -> Html {
    let (choices, set_choices) = use_setting::<Choices>("chess-new-game");
    let (study, dispatch) = use_study(&props.link, choices.automatic_claims);
    let (sheet, flipped) = (&study.sheet, study.flipped);
    let (game, node, position) = (&sheet.game, sheet.cursor, sheet.position());

    let on_load = dispatch
        .reform(|Loaded { game, origin }| Action::Open(Sheet { origin, ..Sheet::new(game) }));
    let file = use_game_file(game.clone(), sheet.origin, on_load);
    use_opponent(game.clone(), sheet.turn(), dispatch.reform(Action::Reply));
    let hint = use_hint(game.clone(), node);
    let analysis = use_analysis(game.clone(), node);
    let review =
        use_review(game.clone(), dispatch.reform(|game| Action::Edit(Edit::Reviewed(game))));

    let (screen, set_screen) = use_value(Screen::Game);
    let show = |screen: Screen| set_screen.reform(move |()| screen);
    use_effect_with(screen == Screen::Editor, |_| reveal_board());
    let (tab, set_tab) = use_tab(&file);
    let (pen, set_pen) = use_value(None);
    let pen = pen.filter(|_| tab == Some(Tab::Annotate));

    // These two stay the same from render to render, so that unchanged moves are not redrawn.
    let on_visit =
        use_callback(dispatch.clone(), |node, dispatch| dispatch.emit(Action::Visit(node)));
    let open_tab = set_tab.clone();
    let on_menu = use_callback(on_visit.clone(), move |node, on_visit| {
        on_visit.emit(node);
        open_tab.emit(Some(Tab::Annotate));
    });

    if screen == Screen::Editor {
        let on_done = show(Screen::Game).reform(move |start: Option<Position>| {
            if let Some(start) = start {
                dispatch.emit(Action::Open(Sheet::new(Game::new(start))));
            }
        });
        return group("chess", [html! { <PositionEditor start={position} {flipped} {on_done} /> }]);
    }

    let has_games = file.game_count() > 0;
    let tab = tab.map(|tab| if tab == Tab::Games && !has_games { Tab::Import } else { tab });
    let open = tab.map(|tab| {
        let (game, file) = (game.clone(), file.clone());
        let contents = match tab {
            Tab::Import => html! { <ImportPanel {file} /> },
            Tab::Games => html! { <GameList {file} /> },
            Tab::Annotate => annotate(sheet, &dispatch, pen, &set_pen),
            Tab::Review => html! { <ReviewPanel {review} {game} {node} on_select={&on_visit} /> },
            Tab::Tags => html! { <Tags {game} dispatch={&dispatch} /> },
            Tab::Share => {
                let link = browser::full_link(&sheet.link());
                html! { <ExportPanel {file} {game} {node} {flipped} {link} /> }
            }
        };
        (tab, contents)
    });
    let dialog = (screen == Screen::NewGame).then(|| {
        let dispatch = dispatch.clone();
        let on_start = show(Screen::Game).reform(move |()| {
            dispatch.emit(new_game::start(choices, position));
            reveal_board();
        });
        new_game::dialog(choices, &set_choices, on_start, show(Screen::Game))
    });
    let play_computer = show(Screen::NewGame)
        .reform(move |()| set_choices.emit(Choices { computer: true, ..choices }));
    let on_command = dispatch.reform(move |command| obey(command, choices));
    let suggestion = hint.best.or(analysis.best_move());
    let requests = Requests { new_game: show(Screen::NewGame), set_up: show(Screen::Editor), hint };

    html! {
        <div class="chess">
            {scoreboard(&study, &dispatch)}
            <div class="chess-stage">
                <div class="chess-eval"><EvalBar analysis={analysis.clone()} {flipped} /></div>
                {board(&study, &dispatch, pen, suggestion)}
            </div>
            <Timeline step={study.step()} len={study.line.len()} on_seek={dispatch.reform(Action::Step)} pace={AUTOPLAY_MS} />
            <div class="chess-command">
                <CommandLine {position} locked={sheet.lock().map(AttrValue::Static)} {on_command} />
            </div>
            <div class="chess-panel card">
                {toolbar(&study, &dispatch, requests)}
                <AnalysisPanel {analysis} on_play={dispatch.reform(Action::Play)} />
                <MoveList game={game.clone()} cursor={node} {on_visit} {on_menu}>
                    {after_moves(sheet, &dispatch, play_computer)}
                </MoveList>
                {variation_bar(&study, &dispatch)}
                {drawer(open, has_games, &set_tab)}
            </div>
            {dialog}
        </div>
    }
}

#[hook]
fn use_value<T>(initial: T) -> (T, Callback<T>)
where
    T: Copy + 'static,
{
    let state = use_state(|| initial);
    let setter = state.setter();
    (*state, Callback::from(move |value| setter.set(value)))
}

/// The open tab. It follows an import: first to its progress and errors, then to its games.
#[hook]
fn use_tab(file: &GameFile) -> (Option<Tab>, Callback<Option<Tab>>) {
    let (tab, set_tab) = use_value(Some(Tab::Import));
    let (imports, id) = (file.imports(), file.id());
    let (imports_before, id_before) = use_mut_ref(|| (imports, id)).replace((imports, id));
    let follow = set_tab.clone();
    use_effect(move || {
        if imports > 0 && id.is_some() && id != id_before {
            follow.emit(Some(Tab::Games));
        } else if imports != imports_before {
            follow.emit(Some(Tab::Import));
        }
    });
    (tab, set_tab)
}

/// On a phone, the buttons that bring a new position are below the board.
fn reveal_board() {
    gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
}

fn obey(command: Command, choices: Choices) -> Action {
    match command {
        Command::Play(mv) => Action::Play(vec![mv]),
        Command::Null => Action::Play(vec![Move::NULL]),
        Command::Show(square) => Action::Show(square),
        Command::Start => new_game::start(choices, Position::start()),
        Command::End => Action::Stop,
        Command::Resign => Action::Resign,
    }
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

/// The result, or ways to begin.
fn after_moves(sheet: &Sheet, dispatch: &Dispatch, play_computer: Callback<()>) -> Html {
    if let Some(verdict) = sheet.verdict(sheet.tip()) {
        let score = sheet.outcome().map_or("*".to_owned(), |outcome| outcome.to_string());
        let score = paragraph("score", score.replace("1/2", "½"));
        return group("moves-result", [score, paragraph("muted", verdict)]);
    }
    if !sheet.is_blank() {
        return Html::default();
    }
    let ways = [
        button("Play the computer").class("primary").on(play_computer),
        button("See an example").on(dispatch.reform(|()| {
            reveal_board();
            Action::Open(example())
        })),
    ];
    group("moves-empty", [paragraph("muted", "Move a piece to begin, or"), group("row", ways)])
}
