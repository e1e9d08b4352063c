//! The cube pages, and the widgets that they share.

pub mod devices;
pub mod find;
pub mod learn;
mod look_dialog;
mod net;
pub mod play;
pub mod puzzle_picture;
pub mod replay;
mod smart;
mod solid;
pub mod solve;
mod stage;
pub mod stopwatch;
pub mod timer;
pub mod tracked;
pub mod train;

use yew::prelude::*;

use super::platform::use_setting;
use super::widgets::choices::segmented;
use crate::app::cube::drawing::look::Look;
use crate::app::words::{Worded, t};
use crate::cube::Size;
use crate::cube::method::Method;
use crate::cube::notation::Notation;
pub use look_dialog::LookButton;
pub use net::{CubeNet, PaintEvent, small_net};
pub use stage::CubeStage;

#[hook]
pub fn use_look() -> (Look, Callback<Look>) {
    use_setting("cube-look")
}

pub fn size_picker(size: Size, on_select: Callback<Size>) -> Html {
    segmented(t!("cube-size"), Size::ALL.map(|size| (size, size.to_string())), size, on_select)
}

/// The shortest solution, which is `None`, or a method that suits the size.
pub fn method_picker(
    size: Size,
    chosen: Option<Method>,
    on_select: Callback<Option<Method>>,
) -> Html {
    let all = [
        (None, t!("solve-method-shortest")),
        (Some(Method::Beginner), t!("solve-method-beginner")),
        (Some(Method::Cfop), t!("solve-method-cfop")),
    ];
    let methods = all.into_iter().filter(|(method, _)| method.is_none_or(|it| it.suits(size)));
    segmented(t!("solve-method"), methods, chosen.filter(|it| it.suits(size)), on_select)
}

/// The notation that sequences are shown in, and the control that changes it.
#[hook]
pub fn use_notation() -> (Notation, Html) {
    let (notation, set) = use_setting::<Notation>("cube-notation");
    let options = Notation::ALL.map(|notation| (notation, notation.words()));
    (notation, segmented(t!("notation-choice"), options, notation, set))
}
