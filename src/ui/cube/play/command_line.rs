//! The command line, with the buttons and dialogs for `help` and `time`.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::cube::play::command::{self, Delay};
use crate::app::cube::play::{Action, keymap};
use crate::cube::Size;
use crate::ui::widgets::{Dialog, Icon, button, error_line, group, icon_button, paragraph};

#[derive(PartialEq, Properties)]
pub struct CommandLineProps {
    pub size: Size,
    pub takes_moves: bool,
    pub delay: Delay,
    pub set_delay: Callback<Delay>,
    pub send: Callback<Action>,
}

/// What is shown over or above the line.
#[derive(Clone, PartialEq)]
enum Extra {
    Nothing,
    Error(String),
    Help,
    Delay(Option<String>),
}

#[component]
pub fn CommandLine(props: &CommandLineProps) -> Html {
    let extra = use_state_eq(|| Extra::Nothing);
    let setter = extra.setter();
    let show = Callback::from(move |extra| setter.set(extra));
    let CommandLineProps { size, takes_moves, .. } = *props;

    let (send, set_delay) = (props.send.clone(), props.set_delay.clone());
    let run = show.reform(move |input: HtmlInputElement| {
        match command::parse(&input.value(), size, takes_moves) {
            Err(error) => Extra::Error(error),
            Ok(line) => {
                input.set_value("");
                line.delay.into_iter().for_each(|delay| set_delay.emit(delay));
                send.emit(Action::Queue(line.steps));
                match (line.help, line.asks_delay) {
                    (true, _) => Extra::Help,
                    (_, true) => Extra::Delay(None),
                    _ => Extra::Nothing,
                }
            }
        }
    });
    let set_delay = props.set_delay.clone();
    let change_delay =
        show.reform(move |input: HtmlInputElement| match Delay::parse(&input.value()) {
            Ok(delay) => {
                set_delay.emit(delay);
                Extra::Nothing
            }
            Err(_) => Extra::Delay(Some("Give a number of seconds from 0 up, such as 0.5.".into())),
        });

    let dialog = |title: &'static str, body: Html| html! { <Dialog {title} on_close={show.reform(|()| Extra::Nothing)}>{body}</Dialog> };
    let extra = match (*extra).clone() {
        Extra::Nothing => Html::default(),
        Extra::Error(error) => error_line(Some(error)),
        Extra::Help => dialog("How to play", help()),
        Extra::Delay(error) => {
            let form = line_form(
                "Seconds between typed moves",
                "play-delay",
                props.delay.to_string(),
                "Set",
                change_delay,
            );
            dialog("Seconds between typed moves", [form, error_line(error)].into_iter().collect())
        }
    };
    group(
        "under-stage card command-line",
        [
            line_form("Command line", "play-command", "Type fr'u2, or help".into(), "Enter", run),
            button(format!("Delay {} s", props.delay))
                .class("quiet")
                .on(show.reform(|()| Extra::Delay(None))),
            icon_button(Icon::Help, "How to play").class("quiet").on(show.reform(|()| Extra::Help)),
            extra,
        ],
    )
}

/// The field is left to the browser, so that no render can fall behind fast typing.
fn line_form(
    label: &'static str,
    test_id: &'static str,
    placeholder: String,
    action: &'static str,
    on_enter: Callback<HtmlInputElement>,
) -> Html {
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(input) = event.target_unchecked_into::<web_sys::Element>().first_element_child()
        {
            on_enter.emit(wasm_bindgen::JsCast::unchecked_into(input));
        }
    };
    html! {
        <form class="line-form" {onsubmit}>
            <input type="text" class="mono" aria-label={label} data-testid={test_id} {placeholder} autofocus={action == "Set"}
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" />
            <button class="button">{action}</button>
        </form>
    }
}

fn help() -> Html {
    let key = |(key, name): (&str, &str)| {
        group(
            "key",
            [paragraph("muted", key.to_ascii_uppercase()), paragraph("mono", name.to_owned())],
        )
    };
    let keyboard = group("keyboard", keymap::ROWS.into_iter().flat_map(keymap::bindings).map(key));
    [Html::from_html_unchecked(include_str!("help.html").into()), keyboard].into_iter().collect()
}
