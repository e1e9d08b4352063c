//! Choosing which part of a large table of puzzles to import.

use yew::prelude::*;

use crate::app::chess::train::picker::PickerAction;
use crate::app::chess::train::puzzles::{Offer, PART_SIZES, lichess_themes};
use crate::app::words::{self, t};
use crate::chess::training::puzzle_file::Choice;
use crate::jobs::chess::puzzles::{BAND_WIDTH, Part};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{button, error_line, group, note_line, paragraph};

pub fn form(offer: &Offer, error: Option<String>, dispatch: &Callback<PickerAction>) -> Html {
    let Part { choice, puzzles } = offer.part.clone();
    let narrowing = |change: fn(&mut Choice, Option<u16>)| {
        let part = offer.part.clone();
        dispatch.reform(move |rating| {
            let mut part = part.clone();
            change(&mut part.choice, rating);
            PickerAction::ChoosePart(part)
        })
    };
    let ratings = |first: u16| {
        let steps = (first..3000).step_by(BAND_WIDTH.into()).map(|it| (Some(it), it.to_string()));
        [(None, t!("puzzles-no-limit").to_owned())].into_iter().chain(steps)
    };
    let bounds = [
        select(t!("puzzles-least"), ratings(600), choice.least, narrowing(|it, to| it.least = to)),
        select(t!("puzzles-most"), ratings(799), choice.most, narrowing(|it, to| it.most = to)),
    ];

    let themes = lichess_themes().into_iter().map(|(name, theme)| (Some(theme.to_owned()), name));
    let themes = [(None, t!("training-any-theme").to_owned())].into_iter().chain(themes);
    let sizes = PART_SIZES.map(|size| (size, words::number(size)));
    let (least, most, theme) = (choice.least, choice.most, choice.theme.clone());
    let on_theme = dispatch.reform(move |theme| {
        PickerAction::ChoosePart(Part { choice: Choice { least, most, theme }, puzzles })
    });
    let on_size = dispatch
        .reform(move |puzzles| PickerAction::ChoosePart(Part { choice: choice.clone(), puzzles }));
    let others = [
        select(t!("training-theme-field"), themes, theme, on_theme),
        select(t!("puzzles-size"), sizes, puzzles, on_size),
    ];

    let import = button(t!("common-import")).class("primary").test_id("import-part").once();
    let buttons = [
        import.on(dispatch.reform(|()| PickerAction::UsePart)),
        button(t!("common-back")).on(dispatch.reform(|()| PickerAction::DropPart)),
    ];
    group(
        "stack",
        [
            paragraph("", t!("puzzles-choose-part", name = offer.file_name())),
            group("row even", bounds),
            group("row even", others),
            note_line(t!("puzzles-part-note")),
            error_line(error),
            group("row", buttons),
        ],
    )
}
