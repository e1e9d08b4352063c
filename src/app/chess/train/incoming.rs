//! Where a paste or a drop leads on this page.

use super::drill::DrillAction;
use super::picker::{PickerAction, Wanted};
use super::{Effects, Tab, TrainPage};
use crate::app::chess::files::Input;
use crate::app::incoming::{Contents, Incoming, Matter};
use crate::app::model::{Context, Effect};
use crate::app::words::t;
use crate::chess::Color;

impl TrainPage {
    /// Text is shown before it is used. A file is read at once, unless there is a choice to make.
    pub(super) fn lead_to_picker(&mut self, incoming: Incoming, context: &Context) -> Effects {
        if self.picker.is_busy {
            return vec![Effect::warn(t!("training-still-reading"))];
        }
        if let Contents::Text(text) = &incoming.contents
            && self.session.as_ref().is_some_and(|it| it.drill.is_some())
            && text.split_whitespace().count() <= 2
        {
            // A move, perhaps with its number.
            return self.drill(DrillAction::Type(text.trim().into()), context);
        }
        let wanted = self.wanted_for(&incoming);
        let was_open = self.picker.wanted == Some(wanted);
        let mut effects = if self.is_in_session() { self.end_session(context) } else { Vec::new() };
        if !was_open {
            effects.extend(self.pick(PickerAction::Open(wanted)));
        }
        match incoming.contents {
            Contents::Text(text) => {
                effects.extend(self.pick(PickerAction::Type(text)));
                // Reading it is what tells the place and the cause.
                if incoming.matter == Matter::Unknown {
                    effects.extend(self.pick(PickerAction::UseText));
                }
            }
            Contents::Files(files) => {
                let needs_side = matches!(wanted, Wanted::Repertoire(_)) && !was_open;
                match &files[..] {
                    [file] if !needs_side => {
                        effects.extend(self.pick(PickerAction::Use(Input::File(file.clone()))));
                    }
                    [first, ..] if wanted == Wanted::Games => {
                        let first = Input::File(first.clone());
                        self.picker.files = files;
                        effects.extend(self.pick(PickerAction::Use(first)));
                    }
                    _ => self.picker.files = files,
                }
            }
        }
        effects
    }

    /// The open dialog decides, or else the tab, unless what has come cannot be of that kind.
    fn wanted_for(&self, Incoming { matter, contents }: &Incoming) -> Wanted {
        let on_show = self.picker.wanted.unwrap_or(match self.tab {
            Tab::Today | Tab::Mistakes | Tab::Endings => Wanted::Games,
            Tab::Repertoire => Wanted::Repertoire(Color::White),
            Tab::Puzzles => Wanted::Puzzles,
        });
        match (matter, on_show, contents) {
            (Matter::Puzzles, ..) => Wanted::Puzzles,
            (Matter::Games, Wanted::Puzzles, Contents::Text(text)) if !text.contains("[FEN") => {
                Wanted::Games
            }
            _ => on_show,
        }
    }
}
