//! Past attempts at one size, with their best and averages.

use yew::prelude::*;

use crate::app::cube::play::SavedAttempt;
use crate::app::cube::play::results::{self, Score};
use crate::app::saved::old::Shelf;
use crate::cube::Size;
use crate::text::counted;
use crate::ui::platform::browser;
use crate::ui::storage;
use crate::ui::widgets::{Icon, button, figures, group, icon_button, paragraph};

const PAGE: usize = 12;

#[derive(PartialEq, Properties)]
pub struct HistoryProps {
    pub size: Size,
}

struct Entry {
    id: String,
    ended: u64,
    attempt: SavedAttempt,
}

#[component]
pub fn History(props: &HistoryProps) -> Html {
    storage::use_store_changes();
    let stored = storage::with_store(|store| store.shelf(Shelf::Attempts).count());
    let entries = use_memo((props.size, stored), |(size, _)| read(*size));
    let shown = use_state(|| PAGE);

    let [best, of_five, of_twelve] = results::summary(entries.iter().map(|entry| &entry.attempt))
        .map(|score| score.map_or("–".into(), Score::text));
    let rows = entries.iter().take(*shown).map(row).collect();
    let more =
        (entries.len() > *shown).then(|| button("Show more").run(move || shown.set(*shown * 4)));
    let totals = [
        ("Attempts", entries.len().to_string()),
        ("Best", best),
        ("Average of 5", of_five),
        ("Average of 12", of_twelve),
    ];
    group(
        "stack attempts",
        [figures(&totals), group("attempt-rows", [rows]), more.unwrap_or_default()],
    )
}

/// Newest first.
fn read(size: Size) -> Vec<Entry> {
    let (mut entries, mut damaged) = (Vec::new(), Vec::new());
    storage::with_store(|store| {
        for record in store.shelf(Shelf::Attempts) {
            match serde_json::from_str::<SavedAttempt>(
                record.part(storage::MAIN).unwrap_or_default(),
            ) {
                Ok(attempt) if attempt.size == size => {
                    entries.push(Entry { id: record.id.clone(), ended: record.changed, attempt })
                }
                Ok(_) => {}
                Err(_) => damaged.push(record.id.clone()),
            }
        }
    });
    damaged.iter().for_each(|id| storage::set_aside(id));
    entries
}

fn row(Entry { id, ended, attempt }: &Entry) -> Html {
    let id = id.clone();
    group(
        "attempt",
        [
            button(Score::of(attempt).text())
                .class("inline")
                .link(attempt.replay_route().to_string()),
            paragraph(
                "",
                counted(attempt.turns, "move") + if attempt.helped { ", helped" } else { "" },
            ),
            paragraph("muted", browser::date_and_time(*ended)),
            icon_button(Icon::Trash, "Delete this attempt")
                .class("quiet")
                .run(move || storage::delete(&id)),
        ],
    )
}
