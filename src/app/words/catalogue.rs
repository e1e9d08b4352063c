//! The messages of one language.

use std::borrow::Cow;
use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use rustc_hash::FxHashMap;

use super::{Argument, Formats};

pub struct Catalogue {
    pub language: String,
    pub(super) formats: Box<dyn Formats>,
    bundle: FluentBundle<FluentResource>,
    /// Messages without arguments, each formatted once.
    plain: RefCell<FxHashMap<&'static str, &'static str>>,
}

impl Catalogue {
    /// It lasts as long as the tab, so that labels can borrow from it. `None` if `source` is not
    /// a whole catalogue, as when a host answers with a page of its own.
    pub fn read(
        language: &str,
        source: String,
        formats: Box<dyn Formats>,
    ) -> Option<&'static Self> {
        let mut bundle = FluentBundle::new(vec![language.parse().ok()?]);
        // These marks would be copied along with a move, and none of our languages needs them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => {
                Some(super::formatted(&|formats| formats.number(number.value, None)))
            }
            _ => None,
        }));
        bundle.add_resource(FluentResource::try_new(source).ok()?).ok()?;
        bundle.get_message("common-number")?;
        let catalogue =
            Self { language: language.into(), formats, bundle, plain: RefCell::default() };
        Some(Box::leak(Box::new(catalogue)))
    }

    pub(super) fn plain(&'static self, id: &'static str) -> &'static str {
        self.plain.borrow_mut().entry(id).or_insert_with(|| match self.format(id, None) {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => text.leak(),
        })
    }

    pub(super) fn filled(&self, id: &'static str, arguments: &[(&str, &dyn Argument)]) -> String {
        let arguments = arguments.iter().map(|(name, argument)| (*name, argument.value()));
        self.format(id, Some(&arguments.collect())).into_owned()
    }

    fn format(&self, id: &'static str, arguments: Option<&FluentArgs>) -> Cow<'_, str> {
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|it| self.bundle.format_pattern(it, arguments, &mut errors));
        #[cfg(test)]
        assert!(text.is_some() && errors.is_empty(), "{id} in {}: {errors:?}", self.language);
        text.unwrap_or(Cow::Borrowed(id))
    }
}
