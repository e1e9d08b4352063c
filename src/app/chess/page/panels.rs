//! Which tabs are open, and how the board and its moves are shown.

use crate::chess::game::Brush;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    Import,
    #[default]
    Games,
    Explorer,
    Annotate,
    Review,
    Tags,
    Share,
}

impl Tab {
    pub fn is_about_collection(self) -> bool {
        matches!(self, Self::Games | Self::Explorer)
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Open(Option<Tab>),
    OpenInColumn(Tab),
    /// Whether the window has room for a column beside the board and the moves.
    SetWide(bool),
    Pen(Option<Brush>),
    HideComing(bool),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Drawer {
    /// Import is open on an empty board, and while it has something to say.
    #[default]
    Automatic,
    Chosen(Option<Tab>),
}

#[derive(Default)]
pub struct Panels {
    drawer: Drawer,
    pub column_tab: Tab,
    pub is_wide: bool,
    pub(super) pen: Option<Brush>,
    pub hides_coming: bool,
}

impl Panels {
    pub fn update(&mut self, action: Action) {
        match action {
            Action::Open(tab) => self.open(tab),
            Action::OpenInColumn(tab) => self.column_tab = tab,
            Action::SetWide(is_wide) => self.is_wide = is_wide,
            Action::Pen(pen) => self.pen = pen,
            Action::HideComing(hides) => self.hides_coming = hides,
        }
    }

    pub(super) fn tab(&self, is_import_due: bool) -> Option<Tab> {
        match self.drawer {
            Drawer::Chosen(tab) => tab,
            Drawer::Automatic => is_import_due.then_some(Tab::Import),
        }
    }

    /// The column follows, so that a tab stays on show when it moves there with a collection.
    pub(super) fn open(&mut self, tab: Option<Tab>) {
        self.drawer = Drawer::Chosen(tab);
        self.column_tab = tab.filter(|tab| tab.is_about_collection()).unwrap_or(self.column_tab);
    }

    pub(super) fn open_automatically(&mut self) {
        self.drawer = Drawer::Automatic;
    }

    pub(super) fn clear_for_play(&mut self) {
        self.open(None);
        self.hides_coming = false;
    }
}
