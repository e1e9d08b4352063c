//! What a course is made of.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::cube::input::Input;
use crate::app::model::{Context, Effect};
use crate::app::route::{Page, Route};

/// A message of the catalogues, in the language of the moment.
pub type Text = fn() -> &'static str;

pub struct Lesson<T: 'static> {
    /// Links and saved progress know it by this, so it never changes.
    pub id: &'static str,
    /// The heading in the list under which it is the first.
    pub chapter: Option<Text>,
    pub title: Text,
    /// At least one.
    pub steps: &'static [Step<T>],
    /// Offered beside its last step.
    pub onward: &'static [Link],
}

pub struct Step<T> {
    pub text: Text,
    pub task: T,
}

/// Where to practise what has been learnt.
pub struct Link {
    pub label: Text,
    pub route: fn() -> Route,
}

/// What an exercise says of what was done, or of what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right(String),
    Wrong(String),
    Hint(String),
}

impl<T> Lesson<T> {
    pub const fn new(id: &'static str, title: Text, steps: &'static [Step<T>]) -> Self {
        Self { id, chapter: None, title, steps, onward: &[] }
    }

    pub const fn opening(self, chapter: Text) -> Self {
        Self { chapter: Some(chapter), ..self }
    }

    pub const fn leading_to(self, onward: &'static [Link]) -> Self {
        Self { onward, ..self }
    }
}

/// The exercise of one step, whose type stands for its whole course.
pub trait Subject: Sized + 'static {
    type Task: 'static;
    type Action: 'static;
    /// What a reload restores.
    type Saved: Serialize + DeserializeOwned;
    /// What outlasts a step, such as the state of a smart cube.
    type Surroundings: Default;

    const PAGE: Page;
    /// The group of its rows of progress.
    const NAME: &'static str;
    /// The setting that holds the place in each lesson that has been begun.
    const BOOKMARKS: &'static str;
    const LESSONS: &'static [Lesson<Self::Task>];
    /// What comes after the course.
    const ONWARD: &'static [Link];

    fn begin(
        task: &'static Self::Task,
        saved: Option<Self::Saved>,
        surroundings: &Self::Surroundings,
        context: &Context,
    ) -> Self;

    fn update(&mut self, action: Self::Action, context: &Context) -> Vec<Effect<Self::Action>>;

    fn notice(_surroundings: &mut Self::Surroundings, _input: &Input) {}

    /// It comes after [`Self::notice`].
    fn take_input(&mut self, _input: &Input, _surroundings: &Self::Surroundings) {}

    fn is_done(&self) -> bool;

    /// False if it was done with help that it does not allow. One may then go on, but the lesson
    /// stays unfinished.
    fn counts(&self) -> bool {
        true
    }

    fn saved(&self) -> Self::Saved;
}
