//! What the two courses share on the screen: the list of lessons, and the frame round an exercise.

mod list;
mod sitting;

use yew::prelude::*;

use super::widgets::{button, group};
use crate::app::learn::Link;
pub use list::list;
pub use sitting::{Parts, sitting, use_course_keys};

fn links(links: &[Link]) -> Html {
    let link = |link: &Link| button((link.label)()).link((link.route)().to_string());
    if links.is_empty() {
        Html::default()
    } else {
        group("row learn-onward", links.iter().map(link))
    }
}
