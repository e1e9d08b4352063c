//! What importing a backup would do, before it is done.

use yew::prelude::*;

use crate::app::library::BackupAction;
use crate::app::library::wording::{self, Section};
use crate::app::saved::Importing;
use crate::app::words::t;
use crate::text::shortened;
use crate::ui::widgets::{Dialog, button, error_line, group, note_line, paragraph};

pub fn view(importing: &Importing, send: &Callback<BackupAction>) -> Html {
    let Importing::Previewing(preview) = importing else { return Html::default() };
    let (sections, side_effects) =
        (wording::sections(&preview.tally), wording::side_effects(preview));
    let name = shortened(&preview.name);
    let summary = if sections.is_empty() {
        t!("library-preview-nothing", name)
    } else {
        t!("library-preview-about", name)
    };
    let flaws = wording::flaws(preview.backup.is_whole, preview.backup.damaged, preview.pieces);
    let cancel = send.reform(|()| BackupAction::Cancel);
    let confirm =
        button(t!("library-preview-confirm")).class("primary").test_id("import-confirm").once();
    let answers = [
        button(t!("common-cancel")).once().on(cancel.clone()),
        confirm.on(send.reform(|()| BackupAction::Confirm)),
    ];
    html! {
        <Dialog title={t!("library-preview-title")} on_close={cancel}>
            <div class="stack library-preview" tabindex="0" role="group" aria-label={t!("library-preview-label")}>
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
