//! The command line under the board.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::chess::command::Command;
use crate::app::chess::command::{self, Answer};
use crate::chess::Position;
use crate::ui::widgets::paragraph;

#[derive(Properties, PartialEq, Clone)]
pub struct CommandLineProps {
    pub position: Position,
    /// Why no move may be made now.
    #[prop_or_default]
    pub locked: Option<AttrValue>,
    pub on_command: Callback<Command>,
}

#[component]
pub fn CommandLine(props: &CommandLineProps) -> Html {
    let answer = use_state(Answer::default);
    let (own, latest) = (props.clone(), answer.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let line = input.value();
        match event.key().as_str() {
            "Enter" if !line.trim_ascii().is_empty() => {
                let new =
                    command::answer(&line, &own.position, own.locked.as_deref(), latest.question);
                // A refused line stays, to be corrected or typed over.
                if new.is_error {
                    input.select()
                } else {
                    input.set_value("")
                }
                let command = new.command;
                latest.set(new);
                command.into_iter().for_each(|command| own.on_command.emit(command));
            }
            "Escape" if latest.text.is_empty() => drop(input.blur()),
            "Escape" => latest.set(Answer::default()),
            _ => {}
        }
    };
    let latest = answer.clone();
    let onblur = move |_| latest.set(Answer::default());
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
            <input type="text" class="mono" data-testid="chess-command" aria-label="Move or command"
                placeholder="Type a move, or help" autocomplete="off" autocapitalize="off"
                spellcheck="false" enterkeyhint="send" {onkeydown} {onblur} />
            <div {class} role="status" data-testid="command-answer">
                if !answer.text.is_empty() { {paragraph("", answer.text.clone())} }
                if !answer.list.is_empty() { <ul>{for terms}</ul> }
            </div>
        </div>
    }
}
