//! What Train shows beyond Today and Mistakes. A release fetches its code apart, to keep a first visit small.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::{Handle, drill, endings, fetching, picker, puzzles, repertoire};
use crate::ui::platform::later::{Later, use_later};
use crate::ui::platform::split::from_file;

#[derive(Clone, Copy)]
pub enum Part {
    Session,
    Repertoire,
    Puzzles,
    Endings,
    Dialogs,
}

type Draw = fn(Part, &Handle) -> Html;

thread_local! {
    static DRAW: Cell<Option<Draw>> = const { Cell::new(None) };
}

#[hook]
pub fn use_parts() -> Rc<Later<Draw>> {
    use_later(&DRAW, || Box::pin(async { from_file!(training_parts, Draw, draw as Draw) }))
}

fn draw(part: Part, model: &Handle) -> Html {
    let (page, dispatch) = (&*model.state(), &model.send);
    match part {
        Part::Session => drill::session(page, dispatch),
        Part::Repertoire => repertoire::repertoires(model),
        Part::Puzzles => puzzles::puzzles(model),
        Part::Endings => endings::endings(page, dispatch),
        Part::Dialogs => {
            html! { <>{picker::picker(page, dispatch)}{fetching::opponent_dialog(page, dispatch)}</> }
        }
    }
}
