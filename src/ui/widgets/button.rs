//! Buttons, and links that look like them.

use yew::prelude::*;

use super::icon::{Icon, icon};

#[must_use]
pub struct Button {
    label: AttrValue,
    icon: Option<Icon>,
    label_shown: bool,
    has_title: bool,
    class: &'static str,
    enabled: bool,
    pressed: Option<bool>,
    acts_once: bool,
    test_id: Option<&'static str>,
}

pub fn button(label: impl Into<AttrValue>) -> Button {
    Button {
        label: label.into(),
        icon: None,
        label_shown: true,
        has_title: false,
        class: "",
        enabled: true,
        pressed: None,
        acts_once: false,
        test_id: None,
    }
}

/// A button that shows only its icon; `label` is its name and tooltip.
pub fn icon_button(icon: Icon, label: impl Into<AttrValue>) -> Button {
    Button { label_shown: false, ..button(label).icon(icon).titled() }
}

impl Button {
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Its label is its name and tooltip too, so that a style sheet may hide the label.
    pub fn titled(self) -> Self {
        Self { has_title: true, ..self }
    }

    /// `primary`, `quiet`, `danger`, `inline` (like a link), or classes of the page's own.
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it a toggle.
    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// It ignores the second click of a double click, even one that began on another button.
    pub fn once(self) -> Self {
        Self { acts_once: true, ..self }
    }

    pub fn test_id(self, id: &'static str) -> Self {
        Self { test_id: Some(id), ..self }
    }

    pub fn on(self, action: Callback<()>) -> Html {
        let (class, name, contents) = self.parts();
        let acts_once = self.acts_once;
        let onclick = move |event: MouseEvent| {
            if !acts_once || event.detail() <= 1 {
                action.emit(());
            }
        };
        html! {
            <button type="button" {class} title={name.clone()} aria-label={name} disabled={!self.enabled}
                aria-pressed={self.pressed.map(|pressed| pressed.to_string())} data-testid={self.test_id} {onclick}>
                {contents}
            </button>
        }
    }

    pub fn run(self, action: impl Fn() + 'static) -> Html {
        self.on(Callback::from(move |()| action()))
    }

    /// A link; one that leaves the app opens in a new tab.
    pub fn link(self, href: String) -> Html {
        let (class, name, contents) = self.parts();
        let target = (!href.starts_with('#')).then_some("_blank");
        html! { <a {class} title={name.clone()} aria-label={name} {href} {target} rel="noreferrer">{contents}</a> }
    }

    fn parts(&self) -> (String, Option<AttrValue>, Html) {
        let class =
            format!("button {}{}", if self.label_shown { "" } else { "icon-only " }, self.class);
        let label = self.label_shown.then(|| html! { <span>{&self.label}</span> });
        (
            class,
            self.has_title.then(|| self.label.clone()),
            self.icon.map(icon).into_iter().chain(label).collect(),
        )
    }
}
