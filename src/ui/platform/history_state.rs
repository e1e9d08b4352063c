//! What an entry of the browser's history remembers besides its address.

use gloo::utils::history;
use wasm_bindgen::JsValue;

use crate::app::id::Id;

/// So that Back can close what is open over a page, the page gets a second entry. The two share a
/// number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Twin {
    #[default]
    None,
    Lower(u64),
    Upper(u64),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HistoryState {
    pub document: Option<Id>,
    pub twin: Twin,
}

impl HistoryState {
    pub fn present() -> Self {
        let text = history().state().ok().and_then(|state| state.as_string()).unwrap_or_default();
        // No id has a slash.
        let mut parts = text.split('/');
        let document = parts.next().filter(|id| !id.is_empty()).map(Id::from);
        let twin = match (parts.next(), parts.next().and_then(|number| number.parse().ok())) {
            (Some("lower"), Some(number)) => Twin::Lower(number),
            (Some("upper"), Some(number)) => Twin::Upper(number),
            _ => Twin::None,
        };
        Self { document, twin }
    }

    /// Says whether the browser allowed it.
    pub fn replace(&self, address: Option<&str>) -> bool {
        history().replace_state_with_url(&self.written(), "", address).is_ok()
    }

    /// Adds an entry with the present address, and says whether the browser allowed it.
    pub fn push(&self) -> bool {
        history().push_state(&self.written(), "").is_ok()
    }

    fn written(&self) -> JsValue {
        let id = self.document.as_ref().map(Id::to_string).unwrap_or_default();
        match self.twin {
            Twin::None => id.into(),
            Twin::Lower(number) => format!("{id}/lower/{number}").into(),
            Twin::Upper(number) => format!("{id}/upper/{number}").into(),
        }
    }
}
