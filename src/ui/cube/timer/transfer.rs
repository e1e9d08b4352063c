//! Importing and exporting times.

use yew::prelude::*;

use super::Send;
use crate::app::cube::timer::importing::{self, Importing, Stage};
use crate::app::cube::timer::wording::{event_name, format_name, problem_text};
use crate::app::cube::timer::{Action, Timer};
use crate::jobs::cube::times_file::{Found, Preview};
use crate::text::{counted, grouped, shortened};
use crate::ui::widgets::{
    Dialog, Icon, button, checkbox, error_line, group, note_line, paragraph, progress,
    upload_button,
};

pub fn export(timer: &Timer, send: &Send) -> Html {
    let is_csv_ready = !timer.log.solves().is_empty();
    html! {
        <>
            {button("All sessions, for csTimer").icon(Icon::Download).enabled(!timer.is_exporting()).once().on(send.reform(|()| Action::ExportAll))}
            if timer.is_exporting() { {progress("Exporting", None)} }
            {paragraph("muted", "csTimer reads this file with “Import from file”, and so does Import here.")}
            {button("This session as CSV").icon(Icon::Download).enabled(is_csv_ready).once().on(send.reform(|()| Action::ExportCsv))}
            {paragraph("muted", "For a spreadsheet: one row for each solve.")}
        </>
    }
}

pub fn import_dialog(timer: &Timer, send: &Send) -> Html {
    let Some(importing) = &timer.importing else { return Html::default() };
    let (close, name) = (send.reform(|()| Action::Close), shortened(&importing.upload.name));
    let body = match (&importing.stage, &importing.preview) {
        (Stage::Choosing, Some(found)) => preview(timer, importing, found, send),
        (Stage::Refused(cause), _) => html! {
            <>
                {paragraph("import-text", format!("Nothing was imported from “{name}”."))}
                {error_line(Some(cause.clone()))}
                {upload_button("Choose another file", send.reform(Action::Import))}
            </>
        },
        (Stage::Failed, _) => html! {
            <>
                {error_line(Some("The import did not finish, so nothing was added.".into()))}
                {button("Try again").once().on(send.reform(|()| Action::Importing(importing::Action::Retry)))}
            </>
        },
        (stage, _) => html! {
            <>
                {paragraph("import-text", format!("{} “{name}”…", if *stage == Stage::Reading { "Reading" } else { "Importing" }))}
                {progress("Import", importing.percent())}
                {button("Stop").icon(Icon::Stop).enabled(*stage != Stage::Storing).once().on(close.clone())}
            </>
        },
    };
    html! { <Dialog title="Import times" on_close={close}>{body}</Dialog> }
}

fn preview(timer: &Timer, importing: &Importing, preview: &Preview, send: &Send) -> Html {
    let act = send.reform(Action::Importing);
    let row = |(place, found): (usize, &Found)| {
        let continued = found.continues.and_then(|place| importing.known_session(place));
        let continued = continued
            .and_then(|id| timer.sessions.stored().get(&id))
            .map(|it| shortened(&it.title()));
        let fate = match continued {
            _ if found.new_solves == 0 => ", all here already".into(),
            Some(name) => format!(", {} new for “{name}”", grouped(found.new_solves as u64)),
            None => String::new(),
        };
        let onchange = act.reform(move |event: Event| {
            importing::Action::Choose(
                place,
                event.target_unchecked_into::<web_sys::HtmlInputElement>().checked(),
            )
        });
        html! {
            <label class="check">
                <input type="checkbox" checked={importing.chosen.contains(&place)} disabled={found.new_solves == 0} {onchange} />
                <span>
                    <strong>{shortened(&importing.name_for(found.name.as_ref()))}</strong>
                    <span class="muted">{format!("{} · {}{fate}", event_name(&found.event), counted(found.solves, "solve"))}</span>
                </span>
            </label>
        }
    };
    let mut sessions: Vec<_> = preview.sessions.iter().enumerate().collect();
    sessions.sort_by_key(|(_, found)| found.rank);
    let total = preview.sessions.iter().map(|found| found.solves).sum();
    let with_news = preview.sessions.iter().filter(|found| found.new_solves > 0).count();
    let chosen = importing.chosen_solves();
    let summary = format!(
        "“{}” is {}, with {} in {}.",
        shortened(&importing.upload.name),
        format_name(preview.format),
        counted(total, "solve"),
        counted(sessions.len(), "session"),
    );
    let close = button(if with_news == 0 { "Done" } else { "Cancel" })
        .once()
        .on(send.reform(|()| Action::Close));
    let confirm = (with_news > 0).then(|| {
        let confirm = button(format!("Import {}", counted(chosen, "solve")))
            .class("primary")
            .test_id("import-confirm");
        confirm.enabled(chosen > 0).once().on(act.reform(|()| importing::Action::Confirm))
    });
    html! {
        <>
            {paragraph("import-text", summary)}
            if with_news == 0 { {note_line("All of them are here already, so there is nothing to add.")} }
            if with_news > 1 {
                {checkbox("All sessions", importing.chosen.len() == with_news, act.reform(importing::Action::ChooseAll))}
            }
            <div class="import-sessions" tabindex="0" role="group" aria-label="Sessions in the file">{for sessions.into_iter().map(row)}</div>
            {problems(preview)}
            {group("row tools", [close].into_iter().chain(confirm))}
        </>
    }
}

fn problems(Preview { problems, unlisted_problems, .. }: &Preview) -> Html {
    if problems.is_empty() {
        return Html::default();
    }
    let count = counted(problems.len() + unlisted_problems, "problem");
    html! {
        <>
            {error_line(Some(format!("The file has {count}. The other rows are not affected.")))}
            <ul class="import-problems" tabindex="0" aria-label="Problems in the file">
                for problem in problems { <li>{problem_text(problem)}</li> }
                if *unlisted_problems > 0 { <li>{format!("And {} more.", grouped(*unlisted_problems as u64))}</li> }
            </ul>
        </>
    }
}
