//! Importing and exporting times.

use yew::prelude::*;

use super::{Send, import_reading};
use crate::app::cube::timer::import_wording::{
    INTO_CSTIMER, format_name, found_text, problem_text, times_text,
};
use crate::app::cube::timer::importing::{self, Importing, Stage};
use crate::app::cube::timer::{Action, Timer};
use crate::jobs::cube::times_file::{Found, MAX_SESSIONS, Preview};
use crate::text::{counted, grouped, shortened};
use crate::ui::platform::browser;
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
            {paragraph("muted", INTO_CSTIMER)}
            {button("This session as CSV").icon(Icon::Download).enabled(is_csv_ready).once().on(send.reform(|()| Action::ExportCsv))}
            {paragraph("muted", "For a spreadsheet: one row for each solve.")}
        </>
    }
}

pub fn import_dialog(timer: &Timer, send: &Send) -> Html {
    let Some(importing) = &timer.importing else { return Html::default() };
    let (close, name) = (send.reform(|()| Action::Close), shortened(&importing.upload.name));
    let body = match (&importing.stage, &importing.preview) {
        (Stage::Choosing | Stage::Reading, Some(found)) => preview(timer, importing, found, send),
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
    let total = preview.sessions.iter().map(|found| found.solves).sum();
    let with_news = preview.sessions.iter().filter(|found| found.new_solves > 0).count();
    let (chosen, deleted) = (importing.chosen_solves(), importing.deleted_solves());
    let (name, format) = (shortened(&importing.upload.name), format_name(preview.format));
    let summary = match preview.sessions.len() {
        0 => format!("“{name}” is {format}."),
        sessions => {
            let (solves, sessions) = (counted(total, "solve"), counted(sessions, "session"));
            format!("“{name}” is {format}, with {solves} in {sessions}.")
        }
    };
    let is_all_here = total > 0 && with_news == 0 && deleted == 0;
    let close = button(if is_all_here { "Done" } else { "Cancel" })
        .once()
        .on(send.reform(|()| Action::Close));
    let confirm = (!is_all_here).then(|| {
        let label = format!("Import {}", counted(chosen, "solve"));
        let confirm = button(if chosen == 0 { "Import".into() } else { label });
        let is_ready = chosen > 0 && importing.stage == Stage::Choosing;
        let confirm = confirm.class("primary").test_id("import-confirm").enabled(is_ready);
        confirm.once().on(act.reform(|()| importing::Action::Confirm))
    });
    let bring_back = format!("Bring back {} that you deleted here", counted(deleted, "solve"));
    html! {
        <>
            {paragraph("import-text", summary)}
            if is_all_here { {note_line("All of them are here already, so there is nothing to add.")} }
            // With nothing to show, the problem is what the question below is about.
            if total == 0 { {problems(preview)} }
            {import_reading::view(preview, &importing.choices, &act.reform(importing::Action::Correct))}
            if with_news > 1 {
                {checkbox("All sessions", importing.chosen.len() == with_news, act.reform(importing::Action::ChooseAll))}
            }
            if total > 0 { {sessions(timer, importing, preview, &act)} }
            if deleted > 0 {
                {checkbox(bring_back, importing.brings_back, act.reform(importing::Action::BringBack))}
            }
            if total > 0 { {problems(preview)} }
            {group("row tools import-buttons", [close].into_iter().chain(confirm))}
        </>
    }
}

fn sessions(
    timer: &Timer,
    importing: &Importing,
    preview: &Preview,
    act: &Callback<importing::Action>,
) -> Html {
    let row = |(place, found): (usize, &Found)| {
        let stored = importing.known_session(found).and_then(|id| timer.sessions.stored().get(&id));
        let stored = stored.map(|details| details.title());
        let start = found.first.first().and_then(|solve| solve.date);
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
                    <span class="muted">{found_text(found, stored.as_deref(), importing.was_deleted(found))}</span>
                    <span class="muted">{times_text(found, timer.settings.precision)}</span>
                    if let Some(start) = start {
                        <span class="muted">{format!("Begun {}", browser::date_and_time(start as u64 * 1000))}</span>
                    }
                </span>
            </label>
        }
    };
    let mut sessions: Vec<_> = preview.sessions.iter().enumerate().collect();
    sessions.sort_by_key(|(_, found)| found.rank);
    html! {
        <div class="import-sessions" tabindex="0" role="group" aria-label="Sessions in the file">{for sessions.into_iter().map(row)}</div>
    }
}

fn problems(Preview { problems, unlisted_problems, too_many_sessions, .. }: &Preview) -> Html {
    if let Some(count) = too_many_sessions {
        let [count, most] = [*count, MAX_SESSIONS].map(|count| grouped(count as u64));
        return error_line(Some(format!("The file has {count} sessions; the limit is {most}.")));
    }
    match &problems[..] {
        [] => return Html::default(),
        [only] if !only.has_place() => return error_line(Some(problem_text(only))),
        _ => {}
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
