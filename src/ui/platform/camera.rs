//! Pictures from the camera and from files. They live in canvases, and go nowhere else.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, DomException, HtmlCanvasElement, HtmlVideoElement, ImageBitmap,
    MediaStream, MediaStreamTrack,
};

use crate::app::cube::solve::guide::Problem;
use crate::app::upload::Upload;

/// A running camera, which stops when this is dropped.
pub struct Camera(MediaStream);

impl Camera {
    /// Prefers the camera on the back of a phone.
    pub async fn open() -> Result<Self, Problem> {
        let devices = window().navigator().media_devices().ok().filter(|d| !d.is_undefined());
        let devices = devices.ok_or(Problem::Insecure)?;
        let wishes = js_sys::JSON::parse(r#"{"video": {"facingMode": "environment"}}"#);
        let asked = wishes.and_then(|w| devices.get_user_media_with_constraints(w.unchecked_ref()));
        let stream = JsFuture::from(asked.map_err(|_| Problem::NoCamera)?).await;
        stream.map(|stream| Self(stream.unchecked_into())).map_err(|error| {
            match error.dyn_ref().map(DomException::name).as_deref() {
                Some("NotAllowedError" | "SecurityError") => Problem::Refused,
                Some("NotReadableError" | "AbortError") => Problem::Busy,
                _ => Problem::NoCamera,
            }
        })
    }

    pub fn show_in(&self, video: &HtmlVideoElement) {
        // iOS plays a video by itself only if the property, and not just the attribute, says so.
        video.set_muted(true);
        video.set_src_object(Some(&self.0));
    }

    /// False once it has been unplugged, or taken by another app.
    pub fn is_running(&self) -> bool {
        self.0.active()
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0
            .get_tracks()
            .iter()
            .for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

/// A decoded picture file, upright as its camera held it.
#[derive(Clone, PartialEq)]
pub struct Photo(ImageBitmap);

impl Photo {
    pub async fn read(upload: &Upload) -> Option<Self> {
        let file: &Blob = upload.contents.downcast_ref()?;
        let decoded = JsFuture::from(window().create_image_bitmap_with_blob(file).ok()?).await;
        Some(Self(decoded.ok()?.unchecked_into()))
    }

    pub fn size(&self) -> [f32; 2] {
        [self.0.width() as f32, self.0.height() as f32]
    }

    /// Fills `canvas` with the whole picture, at most `longest` pixels long.
    pub fn show_in(&self, canvas: &HtmlCanvasElement, longest: f32) -> Option<()> {
        let [width, height] = self.size();
        let scale = (longest / width.max(height)).min(1.0);
        let [width, height] = [width, height].map(|side| f64::from((side * scale).ceil()));
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.draw_image_with_image_bitmap_and_dw_and_dh(&self.0, 0.0, 0.0, width, height).ok()
    }
}

/// Reads a square of a picture as `side`² pixels of red, green, blue and alpha.
pub struct PixelReader {
    context: CanvasRenderingContext2d,
    side: f64,
}

impl PixelReader {
    pub fn new(side: usize) -> Option<Self> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(side as u32);
        canvas.set_height(side as u32);
        let options = js_sys::JSON::parse(r#"{"willReadFrequently": true}"#).ok()?;
        let context = canvas.get_context_with_context_options("2d", &options).ok()??;
        Some(Self { context: context.unchecked_into(), side: side as f64 })
    }

    /// The largest square in the middle of the video; `None` until it has a picture.
    pub fn middle_of(&self, video: &HtmlVideoElement) -> Option<Vec<u8>> {
        let (width, height) = (f64::from(video.video_width()), f64::from(video.video_height()));
        let square =
            Some(width.min(height)).filter(|&side| side > 0.0 && video.ready_state() >= 2)?;
        let (x, y) = ((width - square) / 2.0, (height - square) / 2.0);
        self.context
            .draw_image_with_html_video_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                video, x, y, square, square, 0.0, 0.0, self.side, self.side,
            )
            .ok()?;
        self.pixels()
    }

    /// The square with that left, top and side. What lies outside the photo is black.
    pub fn part_of(&self, photo: &Photo, square: [f32; 3]) -> Option<Vec<u8>> {
        let [x, y, square] = square.map(f64::from);
        let [width, height] = photo.size().map(f64::from);
        // WebKit draws nothing from a source rectangle that leaves the photo, so the whole photo is
        // drawn and the canvas cuts it.
        let [x, y, width, height] = [-x, -y, width, height].map(|at| at * self.side / square);
        self.context.clear_rect(0.0, 0.0, self.side, self.side);
        self.context
            .draw_image_with_image_bitmap_and_dw_and_dh(&photo.0, x, y, width, height)
            .ok()?;
        self.pixels()
    }

    fn pixels(&self) -> Option<Vec<u8>> {
        Some(self.context.get_image_data(0.0, 0.0, self.side, self.side).ok()?.data().0)
    }
}
