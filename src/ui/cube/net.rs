//! The net on a page: to look at, or to paint with pointer or keys.

use web_sys::Element;
use yew::prelude::*;

use super::use_look;
use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::net::{self, Labels};
use crate::app::cube::drawing::picture::Picture;
use crate::cube::Size;
use crate::text::counted;
use crate::ui::notices::announce;

/// A touch of the brush.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dab {
    pub sticker: usize,
    /// False while a drag goes on to further stickers.
    pub starts_stroke: bool,
}

#[derive(PartialEq, Properties)]
pub struct CubeNetProps {
    pub picture: Picture,
    #[prop_or_default]
    pub on_paint: Option<Callback<Dab>>,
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
    let last_dab = use_mut_ref(|| None);
    let shown_cursor = cursor.filter(|&place| place < size.stickers() && props.on_paint.is_some());
    if let Some(place) = shown_cursor {
        announce(&describe(picture, &look, place));
    }

    let pointer = props.on_paint.clone().map(|on_paint| {
        let (node, cursor) = (node.clone(), cursor.setter());
        Callback::from(move |event: PointerEvent| {
            let starts_stroke = event.type_() == "pointerdown";
            let Some(frame) = node.cast::<Element>().filter(|_| event.buttons() == 1) else {
                return;
            };
            let sticker = sticker_under(&frame, size, &event);
            if starts_stroke {
                cursor.set(None);
                let _ = frame.set_pointer_capture(event.pointer_id());
            }
            let in_stroke = starts_stroke || frame.has_pointer_capture(event.pointer_id());
            if let Some(sticker) =
                sticker.filter(|_| last_dab.replace(sticker) != sticker || starts_stroke)
                && in_stroke
            {
                on_paint.emit(Dab { sticker, starts_stroke });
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
                    on_paint.emit(Dab { sticker, starts_stroke: true })
                }
                Some(place) => cursor.set(net::neighbour(size, place, direction).or(Some(place))),
            }
        })
    });

    let paintable = props.on_paint.is_some();
    let label = match picture.pieces_off {
        _ if paintable => "Cube net. Arrow keys choose a sticker, and Enter paints it.".into(),
        Some(off) => format!("Net of the {size} cube, {} off", counted(off, "piece")),
        None => format!("Net of the {size} cube"),
    };
    html! {
        <div ref={node} class={if paintable { "net paintable" } else { "net" }} data-testid="cube-net" hidden={props.hidden}
            data-facelets={picture.facelets()} data-pieces-off={picture.pieces_off.map(|off| off.to_string())}
            role={if paintable { "application" } else { "img" }} aria-label={label} tabindex={paintable.then_some("0")}
            onpointerdown={pointer.clone()} onpointermove={pointer} {onkeydown}>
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

fn sticker_under(frame: &Element, size: Size, event: &PointerEvent) -> Option<usize> {
    // The drawing is centred in its box, as large as fits.
    let area = frame.first_element_child()?.get_bounding_client_rect();
    let scale = (area.width() / f64::from(net::WIDTH)).min(area.height() / f64::from(net::HEIGHT));
    let x = (f64::from(event.client_x()) - area.x() - area.width() / 2.0) / scale;
    let y = (f64::from(event.client_y()) - area.y() - area.height() / 2.0) / scale;
    net::sticker_at(size, x as i32 + net::WIDTH / 2, y as i32 + net::HEIGHT / 2)
}

fn describe(picture: &Picture, look: &Look, place: usize) -> String {
    let (row, column) = picture.size.row_and_column(place);
    let colour = picture.colours[place].map_or("blank", |home| look.colour_name(home));
    format!(
        "{} face, row {}, column {}: {colour}",
        picture.size.face_of(place).name(),
        row + 1,
        column + 1
    )
}
