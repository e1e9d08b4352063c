//! Entering a cube one face at a time.

use yew::prelude::*;

use super::entry::{brush_for_key, pot};
use super::viewfinder::{CameraView, PhotoFile, PhotoView};
use crate::app::cube::drawing::look::{Look, Rgb};
use crate::app::cube::solve::guide::{self, Action, FACES, Guide, Problem, Sight};
use crate::app::cube::solve::{self, Brush, Entry, Solve, Source, wording};
use crate::app::words::t;
use crate::cube::{Face, Size, scan};
use crate::ui::cube::solid::SolidCube;
use crate::ui::widgets::{
    Icon, Styled, button, choices, error_line, group, icon_button, paragraph, progress,
    undo_buttons,
};

pub fn action_for_key(key: &str) -> Option<solve::Action> {
    let Brush::Colour(colour) = brush_for_key(key)? else { return None };
    Some(solve::Action::Guide(Action::Fill(colour)))
}

pub fn view(state: &Solve, guide: &Guide, look: &Look, page: &Callback<solve::Action>) -> Html {
    let (entry, send) = (state.entry(), page.reform(solve::Action::Guide));
    let sources = [
        (Source::Camera, t!("solve-source-camera")),
        (Source::Photo, t!("solve-source-photos")),
        (Source::Taps, t!("solve-source-taps")),
    ];
    let sizes = Size::ALL.map(|size| (size, size.to_string()));
    let bar = [
        icon_button(Icon::Close, t!("solve-close-guide"))
            .class("quiet")
            .once()
            .on(page.reform(|()| solve::Action::Close)),
        choices::segmented(t!("solve-source"), sources, guide.source, send.reform(Action::Choose)),
        if entry.painting.is_blank() && guide.index == 0 {
            choices::select(
                t!("solve-size"),
                sizes,
                entry.size(),
                page.reform(solve::Action::Resize),
            )
        } else {
            group(
                "row",
                [undo_buttons(|way| state.editor.can(way), page.reform(solve::Action::Step))],
            )
        },
    ];
    let heading = wording::face_heading(guide);
    let how = wording::next_face(guide, &entry.painting, &state.names(look));
    let model = Look { hints: false, ..*look };
    html! {
        <div class="card solve-screen guide" data-testid="guide" data-facelets={entry.painting.facelets()}>
            {group("solve-bar", bar)}
            <div class="guide-how">
                <SolidCube picture={guide.picture(entry)} look={model} in_hand=true cue={guide.live.cue} turn_ms={guide::TURN_MS} />
                <div>
                    <div aria-live="polite"><h2>{heading}</h2>{paragraph("", how)}</div>
                    if guide.index > 0 { {button(t!("solve-show-again")).class("inline").on(send.reform(|()| Action::Replay))} }
                </div>
            </div>
            <div class="solve-main">{face(entry, guide, look, &send)}</div>
            <div class="stack solve-controls">
                {controls(entry, guide, look, &send)}
                {steps(entry, guide, &send)}
            </div>
        </div>
    }
}

fn face(entry: &Entry, guide: &Guide, look: &Look, send: &Callback<Action>) -> Html {
    let (size, hues) = (entry.size(), entry.hues.unwrap_or_else(|| look.hues()));
    let seen = guide.live.seen.iter().flat_map(|seen| &seen.colours);
    let live: Vec<Rgb> =
        seen.map(|&rgb| look.palette(entry.hues)[scan::glance(rgb, hues) as usize].0).collect();
    let (on_see, on_fail) = (send.reform(Action::See), send.reform(Action::Fail));
    match (guide.source, guide.live.problem) {
        (Source::Taps, _) => stickers(entry, guide, look, send),
        (Source::Photo, _) => {
            let file = guide.live.photos.first().cloned().map(PhotoFile);
            let on_pick = send.reform(|photo| Action::Open(vec![photo]));
            let on_lay = send.reform(Action::Lay);
            html! { <PhotoView {size} face={guide.face()} {file} {live} {on_pick} {on_lay} {on_see} {on_fail} /> }
        }
        (Source::Camera, Some(problem))
            if !matches!(problem, Problem::Undecided | Problem::Repeated(..)) =>
        {
            let choose = |source| send.reform(move |()| Action::Choose(source));
            let parts = [
                error_line(Some(wording::problem(problem))),
                button(t!("solve-use-taps")).class("primary").on(choose(Source::Taps)),
                button(t!("solve-use-photos")).on(choose(Source::Photo)),
                button(t!("common-try-again")).on(choose(Source::Camera)),
            ];
            group("stack guide-problem", parts)
        }
        (Source::Camera, _) => {
            html! { <CameraView {size} {live} is_steadying={guide.sight(entry) == Sight::Face} {on_see} {on_fail} /> }
        }
    }
}

fn stickers(entry: &Entry, guide: &Guide, look: &Look, send: &Callback<Action>) -> Html {
    let (drawn, palette) = (entry.picture().stickers(look), look.palette(entry.hues));
    let sticker = |place: usize| {
        let (row, column) = entry.size().row_and_column(place);
        let colour = entry.painting.colours[place]
            .map_or(t!("solve-blank"), |colour| palette[colour as usize].1);
        let sticker = drawn[place];
        let label = if sticker.marked {
            t!("solve-sticker-doubtful", row = row + 1, column = column + 1, colour)
        } else {
            t!("solve-sticker", row = row + 1, column = column + 1, colour)
        };
        let text =
            sticker.letter.into_iter().chain(sticker.marked.then_some('?')).collect::<String>();
        html! {
            <Styled css={format!("background:{};color:{}", sticker.fill, sticker.fill.ink())}>
                <button type="button"
                    aria-label={label}
                    aria-pressed={(place == guide.live.cursor).to_string()} onclick={send.reform(move |_| Action::Select(place))}>
                    {text}
                </button>
            </Styled>
        }
    };
    html! {
        <Styled css={format!("--layers:{}", entry.size().layers())}>
            <div class="solve-square guide-face" role="group" aria-label={t!("solve-stickers")}>
                {for guide::stickers(guide.face(), entry.size()).map(sticker)}
            </div>
        </Styled>
    }
}

fn controls(entry: &Entry, guide: &Guide, look: &Look, send: &Callback<Action>) -> Html {
    let status = match (guide.source, guide.live.problem) {
        _ if guide.live.is_deciding => return progress(t!("solve-deciding"), None),
        (Source::Taps, _) => {
            let fill = |colour| send.reform(move |()| Action::Fill(colour));
            let pots = Face::ALL.map(|it| pot(Brush::Colour(it), entry, None, look, fill(it)));
            let mut face = guide::stickers(guide.face(), entry.size());
            let hint = if face.any(|sticker| entry.doubtful.contains(&sticker)) {
                t!("solve-check-marked")
            } else {
                t!("solve-tap-colour")
            };
            let hint = paragraph("guide-status", hint);
            return [hint, group("solve-paints", pots)].into_iter().collect();
        }
        (Source::Photo, Some(problem))
        | (_, Some(problem @ (Problem::Undecided | Problem::Repeated(..)))) => {
            return error_line(Some(wording::problem(problem)));
        }
        (Source::Photo, _) if guide.live.seen.is_none() => String::new(),
        (_, Some(_)) => return Html::default(),
        (source, None) => wording::sight(guide.sight(entry), source),
    };
    html! {
        <div class="guide-status">
            <p role="status">{status}</p>
            <p class="muted">{t!("solve-privacy")}</p>
        </div>
    }
}

fn steps(entry: &Entry, guide: &Guide, send: &Callback<Action>) -> Html {
    let (index, is_entered) = (guide.index, Guide::is_entered(guide.index, entry));
    let back = button(t!("common-back")).icon(Icon::Previous).enabled(index > 0).once();
    let back = back.on(send.reform(move |()| Action::Show(index.saturating_sub(1))));
    let next =
        button(if index + 1 == FACES.len() { t!("solve-finish") } else { t!("solve-next-face") })
            .once();
    let on_next = send.reform(|()| Action::Next);
    let buttons = if guide.source == Source::Taps {
        vec![back, next.class("primary").enabled(is_entered).on(on_next)]
    } else {
        let label =
            if guide.source == Source::Camera { t!("solve-capture") } else { t!("solve-use-face") };
        let capture = button(label).class("primary").enabled(guide.can_capture(entry)).once();
        let capture = capture.on(send.reform(|()| Action::Capture));
        [back, capture].into_iter().chain(is_entered.then(|| next.on(on_next))).collect()
    };
    group("solve-steps", buttons)
}
