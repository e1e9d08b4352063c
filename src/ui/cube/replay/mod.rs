//! The Replay page.

mod editor;
mod sections;
mod sequence_field;
mod stages;

use yew::prelude::*;

use crate::app::cube::replay::{Action, Replay, standing};
use crate::app::words::t;
use crate::ui::PageProps;
use crate::ui::cube::{CubeStage, use_look, use_notation};
use crate::ui::platform::keys::use_undo_keys;
use crate::ui::platform::use_model;
use crate::ui::widgets::{Timeline, paragraph};

#[component]
pub fn ReplayPage(props: &PageProps) -> Html {
    let model = use_model::<Replay>(props);
    let (look, _) = use_look();
    let (notation, notation_picker) = use_notation();
    use_undo_keys(model.send.reform(Action::Step));

    let (state, send) = (model.state(), &model.send);
    let picture = state.playback.picture_at(state.step);
    html! {
        <div class="workspace replay">
            <CubeStage picture={picture.clone()}>
                {standing(picture.pieces_off.unwrap_or(0))}
                {state.last_move().map(|turn| paragraph("last-move mono", turn))}
            </CubeStage>
            <Timeline step={state.step} len={state.playback.moves().len()} on_seek={send.reform(Action::Seek)} />
            <section class="panel" aria-label={t!("replay-panel")}>
                {editor::editor(&state, send)}
                {sections::about(&state, &look, send)}
                {sections::written(state.current(), notation, notation_picker, send)}
                {sections::share(&state, picture, look, send)}
            </section>
        </div>
    }
}

/// On a phone the panel lies below the cube.
fn show_cube() {
    gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
}
