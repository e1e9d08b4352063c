//! The camera's picture or a photo, under the grid that a face is fitted to.

use std::rc::Rc;

use glam::Vec2;
use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlVideoElement};
use yew::prelude::*;

use crate::app::cube::drawing::look::Rgb;
use crate::app::cube::solve::guide::Problem;
use crate::app::cube::solve::{Frame, Spot};
use crate::app::upload::Upload;
use crate::app::words::t;
use crate::cube::scan::{self, Grid, Pixels, Sample};
use crate::cube::{Face, Size};
use crate::ui::platform::camera::{Camera, Photo, PixelReader};
use crate::ui::widgets::{Styled, paragraph, text_of, upload_button};

/// The side, in pixels, of the square that is measured.
const SIDE: usize = 240;
const FRAME_MS: u32 = 120;
/// A photo is drawn at most this many pixels long.
const LONGEST: f32 = 1600.0;

fn measure(bytes: &[u8], size: Size) -> Option<Sample> {
    let grid = Grid::square(Vec2::splat(SIDE as f32 / 2.0), Frame::USUAL_SHARE * SIDE as f32);
    Some(scan::sample(Pixels::new(SIDE, bytes)?, size, grid))
}

/// The grid's cells, each with the colour that it sees. `style` places it.
fn grid(size: Size, live: &[Rgb], style: String) -> Html {
    let cell = |cell: usize| {
        html! { <span>if let Some(colour) = live.get(cell) { <Styled css={format!("background:{colour}")}><i /></Styled> }</span> }
    };
    html! {
        <Styled css={format!("--layers:{};{style}", size.layers())}>
            <div class="viewfinder-grid">
                {for (0..size.stickers_per_face()).map(cell)}
            </div>
        </Styled>
    }
}

#[derive(PartialEq, Properties)]
pub struct CameraViewProps {
    pub size: Size,
    pub live: Vec<Rgb>,
    pub is_steadying: bool,
    pub on_see: Callback<Sample>,
    pub on_fail: Callback<Problem>,
}

#[component]
pub fn CameraView(props: &CameraViewProps) -> Html {
    let video = use_node_ref();
    let size = use_mut_ref(|| props.size);
    size.replace(props.size);
    let (node, on_see, on_fail) = (video.clone(), props.on_see.clone(), props.on_fail.clone());
    use_effect_with((), move |()| {
        let watch = async move {
            let (camera, video) = (Camera::open().await?, node.cast::<HtmlVideoElement>());
            let Some((video, reader)) = video.zip(PixelReader::new(SIDE)) else { return Ok(()) };
            camera.show_in(&video);
            loop {
                if !camera.is_running() {
                    return Err(Problem::Busy);
                }
                let size = *size.borrow();
                let sample = reader.middle_of(&video).and_then(|bytes| measure(&bytes, size));
                if let Some(sample) = sample {
                    on_see.emit(sample);
                }
                TimeoutFuture::new(FRAME_MS).await;
            }
        };
        let (watch, stop) = futures_util::future::abortable(watch);
        spawn_local(async move {
            if let Ok(Err(problem)) = watch.await {
                on_fail.emit(problem);
            }
        });
        move || stop.abort()
    });
    let margin = format!("inset:{}%", 50.0 * (1.0 - Frame::USUAL_SHARE));
    html! {
        <div class={classes!("solve-square", "viewfinder", props.is_steadying.then_some("steadying"))}>
            <video ref={video} autoplay=true playsinline=true aria-label={t!("solve-camera-picture")} />
            {grid(props.size, &props.live, margin)}
        </div>
    }
}

/// A picked file, which is equal only to itself.
#[derive(Clone)]
pub struct PhotoFile(pub Upload);

impl PartialEq for PhotoFile {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0.contents, &other.0.contents)
    }
}

#[derive(PartialEq, Properties)]
pub struct PhotoViewProps {
    pub size: Size,
    pub face: Face,
    pub file: Option<PhotoFile>,
    pub live: Vec<Rgb>,
    pub on_pick: Callback<Upload>,
    pub on_lay: Callback<Spot>,
    pub on_see: Callback<Sample>,
    pub on_fail: Callback<Problem>,
}

#[component]
pub fn PhotoView(props: &PhotoViewProps) -> Html {
    let (canvas, photo) = (use_node_ref(), use_state(|| None::<Photo>));
    let moved = use_state_eq(|| None::<(Face, Frame)>);
    // From the pointer to the grid's centre, during a drag.
    let grip = use_mut_ref(|| Vec2::ZERO);
    let (size, face) = (props.size, props.face);
    let frame = photo.as_ref().map(|photo| match *moved {
        Some((of, frame)) if of == face => frame,
        _ => Frame::new(photo.size().into(), face),
    });
    let node = canvas.clone();
    use_effect_with((*photo).clone(), move |photo| {
        photo.as_ref().zip(node.cast()).map(|(photo, canvas)| photo.show_in(&canvas, LONGEST));
    });
    let (reader, on_see) = (use_memo((), |()| PixelReader::new(SIDE)), props.on_see.clone());
    let file = use_mut_ref(|| (String::new(), 0));
    let (shown_file, on_lay) = (file.clone(), props.on_lay.clone());
    let wanted = ((*photo).clone(), frame, size, face, props.live.is_empty());
    use_effect_with(wanted, move |(photo, frame, ..)| {
        if let Some(frame) = *frame {
            let file = shown_file.borrow().clone();
            on_lay.emit(Spot { file, frame });
        }
        let bytes = || (*reader).as_ref()?.part_of(photo.as_ref()?, frame.as_ref()?.with_margin());
        if let Some(sample) = bytes().and_then(|bytes| measure(&bytes, size)) {
            on_see.emit(sample);
        }
    });

    let (set_photo, set_moved, on_fail) = (photo.setter(), moved.setter(), props.on_fail.clone());
    use_effect_with(props.file.clone(), move |picked| {
        let picked = picked.clone();
        let (read, stop) = futures_util::future::abortable(async move {
            let Some(PhotoFile(upload)) = picked else { return set_photo.set(None) };
            let photo = Photo::read(&upload).await;
            file.replace((upload.name, upload.bytes));
            if photo.is_none() {
                on_fail.emit(Problem::NotAPhoto);
            }
            set_moved.set(None);
            set_photo.set(photo);
        });
        spawn_local(async move { read.await.unwrap_or_default() });
        move || stop.abort()
    });
    let on_pick = props.on_pick.clone();
    let Some(frame) = frame else {
        return html! {
            <div class="stack guide-problem">
                {paragraph("", t!("solve-photo-advice"))}
                {upload_button(t!("solve-choose-photo"), on_pick)}
            </div>
        };
    };

    let set_moved = moved.setter();
    let set = Callback::from(move |frame| set_moved.set(Some((face, frame))));
    let (node, on_drag, on_key) = (canvas.clone(), set.clone(), set.clone());
    let pointer = Callback::from(move |event: PointerEvent| {
        let Some(canvas) = node.cast::<Element>().filter(|_| event.buttons() == 1) else { return };
        let area = canvas.get_bounding_client_rect();
        let offset =
            [f64::from(event.client_x()) - area.x(), f64::from(event.client_y()) - area.y()];
        let at = Vec2::from(offset.map(|it| (it / area.width().max(1.0)) as f32)) * frame.photo.x;
        if event.type_() == "pointerdown" {
            let _ = canvas.set_pointer_capture(event.pointer_id());
            let is_on_grid = (frame.centre - at).abs().max_element() < frame.side / 2.0;
            grip.replace(if is_on_grid { frame.centre - at } else { Vec2::ZERO });
        }
        let centre = at + *grip.borrow();
        on_drag.emit(frame.moved_to(centre));
    });
    let onkeydown = move |event: KeyboardEvent| {
        let way = match event.key().as_str() {
            "ArrowLeft" => Vec2::NEG_X,
            "ArrowRight" => Vec2::X,
            "ArrowUp" => Vec2::NEG_Y,
            "ArrowDown" => Vec2::Y,
            _ => return,
        };
        event.prevent_default();
        on_key.emit(frame.moved_to(frame.centre + way * frame.side / 16.0));
    };
    let oninput = set.reform(move |event: InputEvent| {
        frame.with_share(
            text_of(&event).parse::<u8>().map_or(frame.share(), |it| f32::from(it) / 100.0),
        )
    });
    let percent = |pixels: Vec2| (100.0 * pixels / frame.photo).to_array();
    let ([left, top], [width, height]) =
        (percent(frame.centre - frame.side / 2.0), percent(Vec2::splat(frame.side)));
    html! {
        <div class="photo">
            <div class="photo-room">
                <Styled css={format!("--shape:{}", frame.photo.x / frame.photo.y)}>
                    <div class="viewfinder" role="application" tabindex="0"
                        aria-label={t!("solve-photo-picture")} onpointerdown={pointer.clone()} onpointermove={pointer} {onkeydown}>
                        <canvas ref={canvas} data-testid="photo" />
                        {grid(size, &props.live, format!("left:{left}%;top:{top}%;width:{width}%;height:{height}%"))}
                    </div>
                </Styled>
            </div>
            <div class="row">
                <label>
                    {t!("solve-grid-size")}
                    <input type="range" min={(100.0 * Frame::LEAST_SHARE).round().to_string()} max="100"
                        value={(100.0 * frame.share()).round().to_string()} {oninput} />
                </label>
                {upload_button(t!("solve-next-photo"), on_pick)}
            </div>
        </div>
    }
}
