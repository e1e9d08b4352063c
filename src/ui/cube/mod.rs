//! The cube pages, and the widgets that they share.

pub mod find;
mod look_dialog;
mod net;
pub mod play;
pub mod replay;
mod solid;
pub mod solve;
mod stage;

use yew::prelude::*;

use super::storage::use_setting;
use super::widgets::segmented;
use crate::app::cube::drawing::look::Look;
use crate::cube::Size;
use crate::cube::notation::Notation;
pub use look_dialog::LookButton;
pub use net::{CubeNet, PaintEvent, small_net};
pub use stage::CubeStage;

#[hook]
pub fn use_look() -> (Look, Callback<Look>) {
    use_setting("cube-look")
}

pub fn size_picker(size: Size, on_select: Callback<Size>) -> Html {
    let names = ["2×2", "3×3", "4×4", "5×5", "6×6", "7×7"];
    segmented("Cube size", &names, size.index(), on_select.reform(|index: usize| Size::ALL[index]))
}

/// The notation that sequences are shown in, and the control that changes it.
#[hook]
pub fn use_notation() -> (Notation, Html) {
    let (notation, set) = use_setting::<Notation>("cube-notation");
    let names = Notation::ALL.map(Notation::name);
    (
        notation,
        segmented(
            "Notation",
            &names,
            notation as usize,
            set.reform(|index: usize| Notation::ALL[index]),
        ),
    )
}
