//! Pasting, picking and dropping games.

use std::ops::Range;

use yew::prelude::*;

use super::{Dispatch, loading, remarks, sending};
use crate::app::chess::page::importer::Action;
use crate::app::chess::page::{self, ChessPage, LONGEST_IN_FIELD};
use crate::app::words::t;
use crate::ui::widgets::{MarkedText, button, group, select_bytes, upload_button};

pub fn import_panel(page: &ChessPage, to_page: &Dispatch) -> Html {
    let (importer, dispatch) = (&page.importer, &to_page.reform(page::Action::Importer));
    let (text, report) = (AttrValue::from(importer.field.text.clone()), &importer.field.report);
    let can_clear = !text.is_empty() || !report.is_empty();
    let on_enter = sending(dispatch, Action::Load);
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            on_enter.emit(());
        }
    };
    html! {
        <div class="game-import" {onkeydown}>
            <PasteField {text} fault={report.fault.clone()} imports={importer.imports} {dispatch} />
            {remarks(report)}
            if importer.is_importing() { {loading(page, to_page)} }
            {group("row", [
                html! {
                    <button type="button" class="button primary" data-testid="chess-load"
                        onclick={dispatch.reform(|_| Action::Load)}>{t!("games-load")}</button>
                },
                upload_button(t!("games-open-file"), dispatch.reform(|file| Action::OpenFiles(vec![file]))),
                button(t!("common-clear")).class("quiet").enabled(can_clear).on(sending(dispatch, Action::Clear)),
            ])}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PasteFieldProps {
    text: AttrValue,
    fault: Option<Range<usize>>,
    imports: u32,
    dispatch: Callback<Action>,
}

#[component]
fn PasteField(PasteFieldProps { text, fault, imports, dispatch }: &PasteFieldProps) -> Html {
    let (area, imports_seen) = (use_node_ref(), use_mut_ref(|| *imports));
    let (node, shown, at) = (area.clone(), text.clone(), fault.clone());
    // After Load the fault is selected, so that typing mends it.
    use_effect_with(*imports, move |&imports| {
        if let Some(at) = at.filter(|_| imports_seen.replace(imports) != imports) {
            select_bytes(&node, &shown, at);
        }
    });
    let send = dispatch.clone();
    let on_paste = Callback::from(move |text: String| {
        (text.len() > LONGEST_IN_FIELD).then(|| send.emit(Action::Paste(text))).is_some()
    });
    html! {
        <MarkedText text={text.clone()} error={fault.clone()} label={t!("games-import-field")}
            test_id="chess-import" placeholder={t!("games-import-placeholder")}
            on_input={dispatch.reform(Action::Type)} {on_paste} {area} />
    }
}
