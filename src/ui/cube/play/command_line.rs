//! The command line, with the buttons and dialogs for `help` and `time`.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::cube::play::{Action, Dialog as Shown, Play, keymap};
use crate::app::words::{Worded, t};
use crate::cube::Size;
use crate::ui::widgets::{
    Dialog, Icon, button, error_line, group, icon_button, markup, note_line, paragraph,
};

#[hook]
pub fn use_command_line(play: &Play, send: &Callback<Action>) -> Html {
    let (line, delay) = (use_node_ref(), use_node_ref());
    let field = line.clone();
    use_effect_with(play.line.clone(), move |wanted| {
        let Some(input) = field.cast::<HtmlInputElement>() else { return };
        input.set_value(&wanted.text);
        if !wanted.text.is_empty() {
            let _ = input.focus();
        }
    });

    let show = |dialog| send.reform(move |()| Action::Show(dialog));
    let dialog = play.dialog.map(|shown| {
        let (title, body) = match shown {
            Shown::Help => (t!("play-help-title"), help(play.game.size())),
            Shown::Delay { is_refused } => {
                let error = t!("play-delay-refused");
                let field = Field {
                    label: t!("play-delay-title"),
                    test_id: "play-delay",
                    placeholder: play.delay.to_string(),
                    button: t!("play-delay-set"),
                    autofocus: true,
                };
                let form = field.form(delay, send.reform(Action::SetDelay));
                (
                    t!("play-delay-title"),
                    html! { <>{form}{error_line(is_refused.then(|| error.into()))}</> },
                )
            }
        };
        html! { <Dialog {title} on_close={show(None)}>{body}</Dialog> }
    });
    let field = Field {
        label: t!("play-line"),
        test_id: "play-command",
        placeholder: t!("play-line-placeholder").into(),
        button: t!("play-line-enter"),
        autofocus: false,
    };
    group(
        "under-stage card command-line",
        [
            field.form(line, send.reform(Action::Enter)),
            button(t!("play-delay", seconds = play.delay.to_string()))
                .class("quiet")
                .on(show(Some(Shown::Delay { is_refused: false }))),
            icon_button(Icon::Help, t!("play-help-title"))
                .class("quiet")
                .on(show(Some(Shown::Help))),
            error_line(play.line_error.clone()),
            play.line_notes.iter().map(|note| note_line(note.words())).collect(),
            dialog.unwrap_or_default(),
        ],
    )
}

/// One line of text, sent by Enter or by its button.
struct Field {
    label: &'static str,
    test_id: &'static str,
    placeholder: String,
    button: &'static str,
    autofocus: bool,
}

impl Field {
    fn form(self, node: NodeRef, on_enter: Callback<String>) -> Html {
        let Self { label, test_id, placeholder, button, autofocus } = self;
        let input = node.clone();
        let onsubmit = on_enter.reform(move |event: SubmitEvent| {
            event.prevent_default();
            input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()
        });
        html! {
            <form class="line-form" {onsubmit}>
                <input ref={node} type="text" class="mono" aria-label={label} data-testid={test_id} {placeholder} {autofocus}
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" />
                <button class="button">{button}</button>
            </form>
        }
    }
}

fn help(size: Size) -> Html {
    let key = |(label, meaning): (char, String)| {
        group("key", [paragraph("muted", label.to_string()), paragraph("mono", meaning)])
    };
    let keyboard = group("keyboard", keymap::chart(size).map(key));
    html! {
        <>
            <div class="help" tabindex="0" role="region" aria-label={t!("play-help-region")}>
                {markup(t!("play-help"))}
            </div>
            {keyboard}
        </>
    }
}
