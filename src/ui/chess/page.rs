//! Puts the chess page together.

use yew::prelude::*;

use super::analysis::{analysis_panel, eval_bar};
use super::board::Board;
use super::command::CommandLine;
use super::drawer::{collection_column, drawer};
use super::export::{print_bar, printout};
use super::files::{about_home, opening_name, trial_bar};
use super::letters::use_letters;
use super::media::{use_media, use_printing};
use super::moments;
use super::scrolling::use_scrolling;
use super::study::{MoveList, game_bar, player, sending, status, variation_bar};
use super::toolbar::toolbar;
use super::tools::{Tool, use_tools};
use crate::app::chess::board::{Gesture, placement};
use crate::app::chess::moments::Moment;
use crate::app::chess::page::screens::{self, Screen};
use crate::app::chess::page::{self, Action, key_moments, panels, results};
use crate::app::chess::study::{self, GameState, Message, Study};
use crate::app::words::t;
use crate::chess::{Color, Move};
use crate::ui::PageProps;
use crate::ui::platform::keys::{shortcut_key, use_keys, use_undo_keys};
use crate::ui::platform::navigation::use_back;
use crate::ui::platform::use_model;
use crate::ui::widgets::{
    Icon, Timeline, button, error_line, group, icon_button, note_line, paragraph,
};

const AUTOPLAY_MS: u32 = 900;
const FITS_THREE_COLUMNS: &str = "(min-width: 1140px) and (min-height: 561px)";

#[component]
pub fn ChessPage(props: &PageProps) -> Html {
    let model = use_model::<page::ChessPage>(props);
    let (page, dispatch) = (model.state(), &model.send);
    let is_covered = matches!(page.screens.shown, Screen::Editor | Screen::Printout);

    use_back(is_covered, sending(dispatch, Action::Screens(screens::Action::Close)));
    let (has_moments, step) =
        (page.moments.open.is_some(), page.moments.moment().map(Moment::step));
    use_back(has_moments, sending(dispatch, Action::Moments(key_moments::Action::Close(None))));
    let tools = use_tools();
    moments::use_focus(has_moments && tools.are_drawn(&page));
    use_undo_keys(dispatch.reform(Action::History));
    let (screen, send) = (page.screens.shown.clone(), dispatch.clone());
    use_keys(Callback::from(move |event: KeyboardEvent| {
        let key = shortcut_key(&event);
        let action = match has_moments {
            // A key that is held must not run through the moments.
            true if event.repeat() && !key.starts_with("arrow") => return key == " ",
            true => moments::action_for_key(&key, step),
            false => action_for_key(&key, &screen),
        };
        // The arrows up and down also go on scrolling the list or the page.
        action.map(|action| send.emit(action)).is_some() && !event.key().starts_with("Arrow")
    }));
    use_scrolling(&page, tools.are_drawn(&page));
    use_letters();
    let (is_wide, send) = (use_media(FITS_THREE_COLUMNS), dispatch.clone());
    use_effect_with(is_wide, move |&is_wide| {
        send.emit(Action::Panels(panels::Action::SetWide(is_wide)));
    });
    let is_printing = use_printing();
    // These two stay the same from render to render, so that unchanged moves are not redrawn.
    let on_visit = use_callback(dispatch.clone(), |node, dispatch| {
        dispatch.emit(Action::Study(study::Action::Visit(node)));
    });
    let on_menu =
        use_callback(dispatch.clone(), |node, dispatch| dispatch.emit(Action::Annotate(node)));

    let study = page.study();
    let (state, flipped) = (&study.state, study.flipped);
    let tool = |tool| tools.draw(tool, &page, dispatch);
    if page.screens.open_editor().is_some() {
        return group("chess", [tool(Tool::Editor)]);
    }
    if page.screens.shown == Screen::Printout {
        return html! { <>{print_bar(dispatch)}{printout(&page)}</> };
    }
    if has_moments {
        return tool(Tool::Moments);
    }
    let has_dialog = page.dialog.is_some()
        || page.repertoire.is_choosing
        || matches!(page.screens.shown, Screen::NewGame(_));
    let to_study = dispatch.reform(Action::Study);
    let coach = &page.computer.coach;
    let below = if flipped { Color::Black } else { Color::White };
    html! {
        <>
            <div class={classes!("chess", state.is_in_play().then_some("playing"))}>
                <div class="chess-table">
                    {player(state, !below)}
                    <div class="chess-stage">
                        <div class="chess-eval">{eval_bar(&page.computer.analysis, flipped)}</div>
                        {board(&page, &to_study)}
                    </div>
                    {player(state, below)}
                    <div class="chess-command">
                        <CommandLine answer={page.command_line.answer.clone()} lines={page.command_line.lines} {dispatch} />
                    </div>
                </div>
                <div class="chess-panel card">
                    {toolbar(&page, dispatch)}
                    {analysis_panel(&page.computer.analysis, &state.position(), dispatch)}
                    {opening_name(&page.naming)}
                    {about_link(study, dispatch)}
                    {about_home(&page.desk, dispatch)}
                    <MoveList game={page.review.game().clone()} cursor={state.cursor} hides_coming={page.panels.hides_coming} {on_visit} {on_menu}>
                        {after_moves(state, page.panels.hides_coming, dispatch)}
                    </MoveList>
                    if page.explainer.explanation().is_some() { {tool(Tool::Verdict)} }
                    if !page.explainer.is_in_line() {
                        {trial_bar(&page.desk, dispatch).unwrap_or_else(|| variation_bar(study, &to_study))}
                    }
                    if page.repertoire.in_hand().is_some() { {tool(Tool::RepertoireBar)} }
                    if page.tab() != Some(panels::Tab::Review) && !page.panels.hides_coming && !state.is_blank() {
                        {tool(Tool::ReviewSummary)}
                    }
                    if coach.warning().is_some() || coach.tip().is_some() { {tool(Tool::Coach)} }
                    if coach.warning().is_none() {
                        {status(study, &page.computer.opponent, dispatch)}
                        {game_bar(&page, results::counts(state).then(|| tool(Tool::NextOpponent)), dispatch)}
                    }
                    {drawer(&page, &tools, dispatch)}
                </div>
                <Timeline step={study.step()} len={study.line.len()} on_seek={to_study.reform(study::Action::Step)} pace={AUTOPLAY_MS} />
                if page.has_column() { {collection_column(&page, &tools, dispatch)} }
                if has_dialog { {tool(Tool::Dialog)} }
            </div>
            if is_printing { {printout(&page)} }
        </>
    }
}

fn action_for_key(key: &str, screen: &Screen) -> Option<Action> {
    Some(Action::Study(match (key, screen) {
        ("f", _) => study::Action::Flip,
        ("escape", Screen::Printout) => return Some(Action::Screens(screens::Action::Close)),
        ("escape", Screen::Game) => study::Action::Gesture(Gesture::Cancel),
        ("arrowup", Screen::Game) => study::Action::PreviousAlternative,
        ("arrowdown", Screen::Game) => study::Action::NextAlternative,
        _ => return None,
    }))
}

fn board(page: &page::ChessPage, dispatch: &Callback<study::Action>) -> Html {
    let study = page.study();
    let (game, cursor) = (page.review.game(), &study.state.cursor);
    let (position, notes) = (game.position(*cursor), game.annotations(*cursor));
    let judgement = notes.nags.iter().copied().find(|nag| nag.judges_move());
    html! {
        <Board
            pieces={placement(&position)}
            flipped={study.flipped}
            on_gesture={dispatch.reform(study::Action::Gesture)}
            movable={study.mover()}
            marks={study.marks()}
            shapes={[notes.shapes.clone(), page.explainer.shapes(study), page.computer.coach.shapes(&study.state)].concat()}
            glyph={game.move_at(*cursor).map(Move::to).zip(judgement)}
            fen={position.fen()}
            status={game.status(*cursor).name()}
            suggestion={page.computer.advised_move()}
            pen={page.pen()}
        />
    }
}

fn about_link(study: &Study, dispatch: &Callback<Action>) -> Html {
    match (&study.state.bad_link, &study.message) {
        (Some(link), _) => {
            let dismiss = sending(dispatch, Action::Study(study::Action::DismissBadLink));
            let parts = [
                error_line(Some(link.error.clone())),
                button(t!("board-link-mend")).on(sending(dispatch, Action::MendLink)),
                icon_button(Icon::Close, t!("board-link-forget")).class("quiet").on(dismiss),
            ];
            group("bad-link", parts)
        }
        (_, Some(Message::Remark(remark))) => note_line(remark.clone()),
        _ => Html::default(),
    }
}

/// The result, or ways to begin.
fn after_moves(state: &GameState, hides_coming: bool, dispatch: &Callback<Action>) -> Html {
    if hides_coming && state.cursor != state.tip() {
        let text = match state.game.is_main_line(state.cursor) {
            true => t!("board-coming-hidden"),
            false => t!("board-went-another-way"),
        };
        return paragraph("moves-hidden", text);
    }
    if let Some(verdict) = state.verdict(state.tip()) {
        let parts = [paragraph("score", state.score()), paragraph("muted", verdict)];
        return group("moves-result", parts);
    }
    if !state.is_blank() {
        return Html::default();
    }
    let ways = [
        button(t!("board-play-computer"))
            .class("primary")
            .on(sending(dispatch, Action::Screens(screens::Action::PlayComputer))),
        button(t!("board-see-example")).on(sending(dispatch, Action::OpenExample)),
    ];
    group("moves-empty", [paragraph("muted", t!("board-begin")), group("row", ways)])
}
