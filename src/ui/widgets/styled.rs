//! A style that is worked out as the page runs.

use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct StyledProps {
    pub css: String,
    /// One element.
    pub children: Html,
}

/// Stands in for the `style` attribute, which a release's Content-Security-Policy forbids.
#[component]
pub fn Styled(StyledProps { css, children }: &StyledProps) -> Html {
    let Html::VTag(element) = children else { panic!("`Styled` takes one element") };
    let (node, css) = (element.node_ref.clone(), css.clone());
    use_effect(move || {
        node.cast::<HtmlElement>().iter().for_each(|element| element.style().set_css_text(&css));
    });
    children.clone()
}
