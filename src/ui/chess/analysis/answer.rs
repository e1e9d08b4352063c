//! Putting a question to the engine from a component.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::chess::analysis::question::{Answer, Question};
use crate::jobs::chess::engine::{EngineJob, Reply};
use crate::ui::platform::worker::{JobEvent, use_worker};

/// The engine's latest answer to this very question. Changing the question drops the work in hand.
#[hook]
pub fn use_answer(question: Option<Question>) -> Option<Rc<Answer>> {
    let worker = use_worker::<EngineJob>();
    let answer = use_state(|| None::<Rc<Answer>>);
    let failed = use_state(|| None::<Question>);
    let current = (*answer).clone().filter(|answer| answer.fits(question.as_ref()));

    // A worker that dies gets one more try, so that a game is not left waiting for its move.
    let is_retry = question.is_some() && *failed == question;
    use_effect_with((question, is_retry), move |(question, _)| {
        let Some(question) = question.clone() else { return worker.cancel() };
        worker.start(&question.request.clone(), move |event| {
            let reply = match event {
                JobEvent::Reply(reply) => reply,
                JobEvent::Failed if is_retry => Reply::default(),
                JobEvent::Failed => return failed.set(Some(question.clone())),
                JobEvent::Done => return,
            };
            answer.set(Some(Rc::new(question.answer(&reply))));
        });
    });
    current
}
