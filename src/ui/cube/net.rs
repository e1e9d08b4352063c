//! The net on a page: to look at, or to paint with pointer or keys.

use std::cell::Cell;

use web_sys::Element;
use yew::prelude::*;

use super::use_look;
use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::net::{self, Labels};
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::wording::face_name;
use crate::app::words::t;
use crate::cube::Size;
use crate::ui::platform::notices::announce;

/// A drag is traced in steps of this many of the drawing's units: a fifth of a 7×7's sticker.
const TRACE_STEP: i32 = 12;

type Point = (i32, i32);

/// A sticker that the user paints, by pointer or key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PaintEvent {
    pub sticker: usize,
    /// False while a drag goes on to further stickers.
    pub starts_stroke: bool,
}

#[derive(PartialEq, Properties)]
pub struct CubeNetProps {
    pub picture: Picture,
    #[prop_or_default]
    pub on_paint: Option<Callback<PaintEvent>>,
    /// A finger paints only by tapping, and its swipes scroll the page.
    #[prop_or_default]
    pub swipe_scrolls: bool,
    /// A hidden net still states the cube in its attributes, but saves the time of drawing it.
    #[prop_or_default]
    pub hidden: bool,
}

#[component]
pub fn CubeNet(props: &CubeNetProps) -> Html {
    let (look, _) = use_look();
    let (picture, size) = (&props.picture, props.picture.size);
    let node = use_node_ref();
    let cursor = use_state_eq(|| None::<usize>);
    let last_point = use_mut_ref(|| None);
    let touched_point = use_mut_ref(|| None);
    let stroke_is_blank = use_memo((), |()| Cell::new(true));
    let shown_cursor = cursor.filter(|&place| place < size.stickers() && props.on_paint.is_some());
    use_effect_with(shown_cursor.map(|place| describe(picture, &look, place)), |description| {
        if let Some(description) = description {
            announce(description);
        }
    });

    // A tap paints at its click, which a swipe never has. Were it to paint sooner, the page could
    // move and take the click for a press of whatever came under the finger.
    let onclick = props.on_paint.clone().map(|on_paint| {
        let (touched_point, cursor) = (touched_point.clone(), cursor.setter());
        Callback::from(move |_: MouseEvent| {
            if let Some(sticker) =
                touched_point.take().and_then(|(x, y)| net::sticker_at(size, x, y))
            {
                cursor.set(None);
                on_paint.emit(PaintEvent { sticker, starts_stroke: true });
            }
        })
    });
    let pointer = props.on_paint.clone().map(|on_paint| {
        let (node, cursor, swipe_scrolls) = (node.clone(), cursor.setter(), props.swipe_scrolls);
        Callback::from(move |event: PointerEvent| {
            let Some(frame) = node.cast::<Element>().filter(|_| event.buttons() == 1) else {
                return;
            };
            let Some(point) = point_under(&frame, &event) else { return };
            let only_taps = swipe_scrolls && event.pointer_type() == "touch";
            touched_point.replace(only_taps.then_some(point));
            if only_taps {
                return;
            }
            let starts_stroke = event.type_() == "pointerdown";
            let earlier = last_point.replace(Some(point));
            if starts_stroke {
                cursor.set(None);
                let _ = frame.set_pointer_capture(event.pointer_id());
                stroke_is_blank.set(true);
            } else if !frame.has_pointer_capture(event.pointer_id()) {
                return;
            }
            for sticker in stickers_entered(size, earlier.filter(|_| !starts_stroke), point) {
                // A stroke may begin between the faces, and then starts at its first sticker.
                on_paint
                    .emit(PaintEvent { sticker, starts_stroke: stroke_is_blank.replace(false) });
            }
        })
    });
    let onkeydown = props.on_paint.clone().map(|on_paint| {
        Callback::from(move |event: KeyboardEvent| {
            let direction = match event.key().as_str() {
                "ArrowLeft" => (-1, 0),
                "ArrowRight" => (1, 0),
                "ArrowUp" => (0, -1),
                "ArrowDown" => (0, 1),
                " " | "Enter" => (0, 0),
                _ => return,
            };
            event.prevent_default();
            match shown_cursor {
                None => cursor.set(Some(0)),
                Some(sticker) if direction == (0, 0) => {
                    on_paint.emit(PaintEvent { sticker, starts_stroke: true })
                }
                Some(place) => cursor.set(net::neighbour(size, place, direction).or(Some(place))),
            }
        })
    });

    let paintable = props.on_paint.is_some();
    let label = match picture.pieces_off {
        _ if paintable => t!("cube-net-painting").into(),
        Some(count) => t!("cube-net-pieces-off", size = size.to_string(), count),
        None => t!("cube-net", size = size.to_string()),
    };
    html! {
        <div ref={node} class={classes!("net", paintable.then_some("paintable"), props.swipe_scrolls.then_some("scrolls"))} data-testid="cube-net" hidden={props.hidden}
            data-facelets={picture.facelets()} data-pieces-off={picture.pieces_off.map(|off| off.to_string())}
            role={if paintable { "application" } else { "img" }} aria-label={label} tabindex={paintable.then_some("0")}
            onpointerdown={pointer.clone()} onpointermove={pointer} {onclick} {onkeydown}>
            if !props.hidden {
                {drawing(picture, &look, Labels::Shown, shown_cursor)}
            }
        </div>
    }
}

/// A net with no labels, for a card that describes it in words.
pub fn small_net(picture: &Picture, look: &Look) -> Html {
    html! { <div class="net">{drawing(picture, look, Labels::Hidden, None)}</div> }
}

fn drawing(picture: &Picture, look: &Look, labels: Labels, cursor: Option<usize>) -> Html {
    Html::from_html_unchecked(net::svg(picture, look, labels, cursor).into())
}

/// In the drawing's units.
fn point_under(frame: &Element, event: &PointerEvent) -> Option<Point> {
    // The drawing is centred in its box, as large as fits.
    let area = frame.first_element_child()?.get_bounding_client_rect();
    let scale = (area.width() / f64::from(net::WIDTH)).min(area.height() / f64::from(net::HEIGHT));
    let x = (f64::from(event.client_x()) - area.x() - area.width() / 2.0) / scale;
    let y = (f64::from(event.client_y()) - area.y() - area.height() / 2.0) / scale;
    (scale > 0.0).then(|| (x as i32 + net::WIDTH / 2, y as i32 + net::HEIGHT / 2))
}

/// The stickers on the way to a point. A quick drag crosses several between two events.
fn stickers_entered(size: Size, from: Option<Point>, to: Point) -> Vec<usize> {
    let sticker_at = |(x, y): Point| net::sticker_at(size, x, y);
    let (x, y) = from.unwrap_or(to);
    let (right, down) = (to.0 - x, to.1 - y);
    let steps = 1 + right.abs().max(down.abs()) / TRACE_STEP;
    let points = (1..=steps).map(|step| (x + right * step / steps, y + down * step / steps));
    let left = from.and_then(sticker_at);
    let mut stickers: Vec<_> = points.filter_map(sticker_at).filter(|&s| Some(s) != left).collect();
    stickers.dedup();
    stickers
}

fn describe(picture: &Picture, look: &Look, place: usize) -> String {
    let (row, column) = picture.size.row_and_column(place);
    let colour = picture.colours[place]
        .map_or(t!("cube-net-blank"), |home| look.palette(picture.hues)[home as usize].1);
    let face = face_name(picture.size.face_of(place));
    t!("cube-net-sticker", face, row = row + 1, column = column + 1, colour)
}
