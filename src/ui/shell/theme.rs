//! Light or dark. `static/scripts/boot.js` reads the same setting before the first paint.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::app::words::t;
use crate::ui::platform::browser::matches_media;
use crate::ui::platform::use_setting;
use crate::ui::widgets::{Icon, button};

const SYSTEM_IS_DARK: &str = "(prefers-color-scheme: dark)";

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// Applies the theme, and gives the button that switches it.
#[hook]
pub fn use_theme_switch() -> Html {
    let (setting, set_theme) = use_setting::<Theme>("theme");
    let redraw = use_force_update();
    use_memo((), |()| {
        let system = window().match_media(SYSTEM_IS_DARK).ok()??;
        Some(EventListener::new(&system, "change", move |_| redraw.force_update()))
    });
    let system = if matches_media(SYSTEM_IS_DARK) { Theme::Dark } else { Theme::Light };
    let (name, other, icon, label) = match if setting == Theme::System { system } else { setting } {
        Theme::Dark => ("dark", Theme::Light, Icon::Sun, t!("shell-light-theme")),
        _ => ("light", Theme::Dark, Icon::Moon, t!("shell-dark-theme")),
    };
    use_effect_with(name, |name| drop(document_element().set_attribute("data-theme", name)));
    // Switching back to what the system has means following it again.
    button(label)
        .icon(icon)
        .titled()
        .class("quiet")
        .on(set_theme.reform(move |()| if other == system { Theme::System } else { other }))
}
