//! A course's lessons, under the one that comes next.

use yew::prelude::*;

use super::links;
use crate::app::learn::{Action, Course, Lesson, Subject};
use crate::app::words::{self, t};
use crate::ui::widgets::{Icon, button, group, icon, paragraph, progress};

/// `picture` is one of the start page's.
pub fn list<S: Subject>(
    course: &Course<S>,
    send: &Callback<Action<S::Action>>,
    [picture, title, about]: [&'static str; 3],
) -> Html {
    if !course.progress.is_read() {
        return Html::default();
    }
    let open = |id| send.reform(move |()| Action::Open(id));
    let next = course.next_lesson();
    let total = S::LESSONS.len();
    let done = S::LESSONS.iter().filter(|lesson| course.progress.has(lesson.id)).count();
    let call = next.map_or_else(
        || paragraph("learn-finished", t!("learn-finished")),
        |lesson| {
            let title = (lesson.title)();
            let label = if done == 0 { t!("learn-begin", title) } else { t!("learn-next", title) };
            group(
                "row",
                [button(label).class("primary").once().test_id("learn-next").on(open(lesson.id))],
            )
        },
    );
    let row = |&(index, lesson): &(usize, &Lesson<S::Task>)| {
        let (is_done, open) = (course.progress.has(lesson.id), open(lesson.id));
        let is_next = next.is_some_and(|next| next.id == lesson.id);
        html! {
            <li>
                <button type="button" data-testid="lesson" data-lesson={lesson.id} data-done={is_done.to_string()}
                    aria-current={is_next.then_some("step")} onclick={move |_| open.emit(())}>
                    <span class="learn-mark" aria-hidden="true">
                        if is_done { {icon(Icon::Check)} } else { {words::number(index + 1)} }
                    </span>
                    <span>{(lesson.title)()}</span>
                    if is_done { <span class="unseen">{t!("learn-lesson-done")}</span> }
                </button>
            </li>
        }
    };
    let numbered = Vec::from_iter(S::LESSONS.iter().enumerate());
    let chapters = numbered.chunk_by(|_, (_, later)| later.chapter.is_none()).map(|lessons| {
        let title = lessons[0].1.chapter.map_or("", |title| title());
        html! { <section><h2>{title}</h2><ol>{for lessons.iter().map(row)}</ol></section> }
    });
    html! {
        <div class="learn">
            <section class="card learn-head">
                <img src={format!("icons/start/{picture}.svg")} alt="" />
                <div class="stack">
                    <h2>{title}</h2>
                    {paragraph("", about)}
                    <div class="learn-count">
                        {progress(t!("learn-progress"), Some((100 * done / total) as u32))}
                        <span>{t!("learn-count", done, total)}</span>
                    </div>
                    {call}
                    if next.is_none() { {links(S::ONWARD)} }
                </div>
            </section>
            {group("learn-chapters", chapters)}
            if next.is_some() {
                <section><h2>{t!("learn-afterwards")}</h2>{links(S::ONWARD)}</section>
            }
        </div>
    }
}
