//! The command line under the board.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::chess::command::Answer;
use crate::app::chess::page::{Action, command_line};
use crate::app::words::t;
use crate::ui::widgets::paragraph;

#[derive(Properties, PartialEq)]
pub struct CommandLineProps {
    pub answer: Answer,
    /// How many lines have been entered, since two may get the same answer.
    pub lines: usize,
    /// Enter in the empty field.
    #[prop_or_default]
    pub on_empty: Callback<()>,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn CommandLine(props: &CommandLineProps) -> Html {
    let CommandLineProps { answer, lines, on_empty, dispatch } = props;
    let field = use_node_ref();
    let (input, is_error) = (field.clone(), answer.is_error);
    // A refused line stays, to be corrected or typed over.
    use_effect_with(*lines, move |_| match input.cast::<HtmlInputElement>() {
        Some(input) if is_error => input.select(),
        Some(input) => input.set_value(""),
        None => {}
    });
    let (send, has_answer) = (dispatch.clone(), !answer.text.is_empty());
    let on_empty = on_empty.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        match event.key().as_str() {
            "Enter" if input.value().trim().is_empty() => on_empty.emit(()),
            "Enter" => send.emit(Action::Command(input.value())),
            "Escape" if has_answer => send.emit(Action::CommandLine(command_line::Action::Dismiss)),
            "Escape" => drop(input.blur()),
            _ => {}
        }
    };
    let terms = answer.list.iter().map(|(term, meaning)| {
        html! { <li><code>{term}</code>{" "}<span>{meaning}</span></li> }
    });
    let class = classes!(
        "command-answer",
        answer.is_error.then_some("refused"),
        answer.is_brief().then_some("brief")
    );
    html! {
        <div class="move-entry">
            <input ref={field} type="text" class="mono" data-testid="chess-command" aria-label={t!("board-command")}
                placeholder={t!("board-command-placeholder")} autocomplete="off" autocapitalize="off" spellcheck="false"
                enterkeyhint="send" {onkeydown} onblur={dispatch.reform(|_| Action::CommandLine(command_line::Action::Leave))} />
            <div {class} role="status" data-testid="command-answer">
                if !answer.text.is_empty() { {paragraph("", answer.text.clone())} }
                if !answer.list.is_empty() { <ul>{for terms}</ul> }
            </div>
        </div>
    }
}
