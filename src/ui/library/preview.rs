//! What importing a backup would do, before it is done.

use yew::prelude::*;

use crate::app::library::BackupAction;
use crate::app::library::wording::{self, Section};
use crate::app::saved::Importing;
use crate::text::shortened;
use crate::ui::widgets::{Dialog, button, error_line, group, note_line, paragraph};

pub fn view(importing: &Importing, send: &Callback<BackupAction>) -> Html {
    let Importing::Previewing(preview) = importing else { return Html::default() };
    let (sections, side_effects) =
        (wording::sections(&preview.tally), wording::side_effects(preview));
    let name = shortened(&preview.name);
    let summary = match sections.is_empty() {
        true => format!("All the work in “{name}” is here already."),
        false => format!("This is what “{name}” brings. Nothing here is deleted."),
    };
    let flaws = wording::flaws(preview.backup.is_whole, preview.backup.damaged, preview.pieces);
    let cancel = send.reform(|()| BackupAction::Cancel);
    let confirm = button("Import this backup").class("primary").test_id("import-confirm").once();
    let answers = [
        button("Cancel").once().on(cancel.clone()),
        confirm.on(send.reform(|()| BackupAction::Confirm)),
    ];
    html! {
        <Dialog title="Import a backup" on_close={cancel}>
            <div class="stack library-preview" tabindex="0" role="group" aria-label="What the backup brings">
                {paragraph("", summary)}
                {error_line(flaws)}
                {for sections.into_iter().map(section)}
                {for side_effects.into_iter().map(note_line)}
            </div>
            {group("row even", answers)}
        </Dialog>
    }
}

fn section(Section { title, about, lines }: Section) -> Html {
    html! {
        <section aria-label={title}>
            <h3>{title}</h3>
            {about.map(|about| paragraph("muted", about))}
            <ul>
                for (what, names) in lines { <li>{what}<span class="muted">{names}</span></li> }
            </ul>
        </section>
    }
}
