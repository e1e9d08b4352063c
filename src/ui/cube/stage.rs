//! The cube as the main thing on a page: in 3D, as a net, or both.

use yew::prelude::*;

use super::net::{CubeNet, PaintEvent};
use super::solid::SolidCube;
use super::{LookButton, use_look};
use crate::app::cube::drawing::look::{Look, View};
use crate::app::cube::drawing::picture::Picture;
use crate::app::words::t;
use crate::cube::Move;
use crate::ui::widgets::choices::segmented;

#[derive(PartialEq, Properties)]
pub struct CubeStageProps {
    /// When the next picture is one move from this one, that turn is animated.
    pub picture: Picture,
    /// Lets layers of the 3D cube be dragged.
    #[prop_or_default]
    pub on_turn: Option<Callback<Move>>,
    /// Lets the net be painted; it is then shown large, whatever the view.
    #[prop_or_default]
    pub on_paint: Option<Callback<PaintEvent>>,
    /// A finger paints only by tapping, and its swipes scroll the page.
    #[prop_or_default]
    pub swipe_scrolls: bool,
    /// How long a turn takes, where the timeline's tempo should not decide.
    #[prop_or_default]
    pub turn_ms: Option<u32>,
    /// A few words for the top left corner.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn CubeStage(props: &CubeStageProps) -> Html {
    let views = [
        (View::Both, t!("cube-view-both")),
        (View::Solid, t!("cube-view-solid")),
        (View::Net, t!("cube-view-net")),
    ];
    let (look, set_look) = use_look();
    let painting = props.on_paint.is_some();
    let class = match look.view {
        _ if painting => "cube-views painting",
        View::Both => "cube-views both",
        View::Solid => "cube-views",
        View::Net => "cube-views net-only",
    };
    let set_view = set_look.reform(move |view| Look { view, ..look });
    html! {
        <section class="stage cube-stage" aria-label={t!("cube-stage")}>
            <div class="stage-bar">
                <div class="stage-caption">{props.children.clone()}</div>
                if !painting {
                    {segmented(t!("cube-view"), views, look.view, set_view)}
                }
                <LookButton />
            </div>
            <div {class}>
                if painting || look.view != View::Net {
                    <SolidCube picture={props.picture.clone()} {look} on_turn={props.on_turn.clone()} turn_ms={props.turn_ms} />
                }
                <CubeNet picture={props.picture.clone()} on_paint={props.on_paint.clone()} swipe_scrolls={props.swipe_scrolls} hidden={!painting && look.view == View::Solid} />
            </div>
        </section>
    }
}
