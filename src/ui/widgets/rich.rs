//! Messages that hold more than text.

use yew::prelude::*;

use crate::app::words::{self, Argument};

/// A message whose arguments are elements, or anything else that becomes `Html`:
/// `rich!("timer-hold", key = html! { <kbd>{"Esc"}</kbd> })`.
macro_rules! rich {
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::ui::widgets::with_elements(
            $id,
            &[$((stringify!($name), ::yew::html! { <>{$value}</> })),+],
        )
    };
}
pub(crate) use rich;

/// Sets apart the name of an argument in the formatted text. No message has this character.
const MARK: char = '\u{e000}';

pub fn with_elements(id: &'static str, elements: &[(&'static str, Html)]) -> Html {
    let marks: Vec<_> = elements.iter().map(|(name, _)| format!("{MARK}{name}{MARK}")).collect();
    let arguments: Vec<_> = elements
        .iter()
        .zip(&marks)
        .map(|((name, _), mark)| (*name, mark as &dyn Argument))
        .collect();
    let part = |(index, text): (usize, &str)| {
        let element = elements.iter().find(|(name, _)| index % 2 == 1 && *name == text);
        element.map_or_else(|| html! { {text.to_owned()} }, |(_, element)| element.clone())
    };
    words::message_with(id, &arguments).split(MARK).enumerate().map(part).collect()
}

/// A message that is HTML. Only one without arguments is `'static`, so no user's text gets in.
pub fn markup(message: &'static str) -> Html {
    Html::from_html_unchecked(message.into())
}
