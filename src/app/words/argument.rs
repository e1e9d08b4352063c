//! What can be put into a message.

use std::borrow::Cow;
use std::rc::Rc;

use fluent_bundle::FluentValue;

/// A text, which stays as it is, or a number, which chooses plurals and is written as the language
/// writes it. A year or a rating is therefore passed as a text.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

impl Argument for char {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

macro_rules! texts {
    ($($text:ty),+) => {
        $(impl Argument for $text {
            fn value(&self) -> FluentValue<'_> {
                FluentValue::String(Cow::Borrowed(self))
            }
        })+
    };
}

macro_rules! numbers {
    ($($number:ty),+) => {
        $(impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                (*self as f64).into()
            }
        })+
    };
}

texts!(str, String, Cow<'_, str>, Rc<str>);
numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, f64);
