//! The choice between the language's piece letters, figurines and English letters.

use yew::prelude::*;

use crate::app::chess::letters::{Lettering, SETTING};
use crate::app::chess::typing;
use crate::app::words::t;
use crate::chess::Role;
use crate::chess::notation::Letters;
use crate::ui::platform::use_setting;
use crate::ui::widgets::{Dialog, button, group, paragraph};

const EXAMPLE: &str = "Nf3 Bb5 Qe2";

/// Redraws a component that shows moves when the choice changes, though its properties do not.
#[hook]
pub fn use_letters() -> Lettering {
    let (lettering, _) = use_setting::<Lettering>(SETTING);
    lettering.adopt();
    lettering
}

/// A button for a toolbar, and the dialog that it opens.
#[component]
pub fn LettersChoice() -> Html {
    let (chosen, choose) = use_setting::<Lettering>(SETTING);
    let (_, set_last_typed) = use_setting::<Option<Letters>>(typing::SETTING);
    // What was typed in the old letters must not decide what `R` means in the new ones.
    let choose = choose.reform(move |lettering: Lettering| {
        set_last_typed.emit(None);
        lettering
    });
    let is_open = use_state(|| false);
    let setter = is_open.setter();
    let set_open = Callback::from(move |open| setter.set(open));
    // A language whose letters are the English ones offers them once.
    let has_own_letters = Lettering::Language.write(EXAMPLE) != EXAMPLE;
    let offered = [Lettering::Language, Lettering::Figurines]
        .into_iter()
        .chain(has_own_letters.then_some(Lettering::English));
    let option = |lettering: Lettering| {
        let example = lettering.write(EXAMPLE);
        let is_chosen = example == chosen.write(EXAMPLE);
        let name = match lettering {
            Lettering::Language => t!("chess-letters-language", example),
            Lettering::Figurines => t!("chess-letters-figurines", example),
            Lettering::English => t!("chess-letters-english", example),
        };
        button(name).pressed(is_chosen).on(choose.reform(move |()| lettering))
    };
    html! {
        <>
            <button type="button" class="button quiet" aria-haspopup="dialog" data-testid="chess-letters"
                onclick={set_open.reform(|_| true)}>
                <span class="letters-sample" aria-hidden="true">{chosen.letter(Role::Knight)}</span>
                {t!("chess-letters")}
            </button>
            if *is_open {
                <Dialog title={t!("chess-letters-title")} on_close={set_open.reform(|()| false)}>
                    {group("stack", offered.map(option))}
                    {paragraph("muted", t!("chess-letters-about"))}
                </Dialog>
            }
        </>
    }
}
