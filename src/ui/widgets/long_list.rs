//! A list that may be too long to draw whole.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ResizeObserver};
use yew::prelude::*;

use super::button;
use crate::app::long_list::Scroller;
use crate::app::words::t;

const ROWS_A_PAGE: isize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListLayout {
    /// Rows of one height, in a box that scrolls. Only those in view are drawn. The page's style
    /// sheet gives the box a height or a `max-height`; the rows are measured.
    Scroller,
    /// Rows of any height: the `first` so many, then `more` at each press of a button.
    InPage { first: usize, more: usize },
}

/// Makes a [`ListLayout::Scroller`] a listbox, whose rows have `role="option"`.
#[derive(Clone, PartialEq)]
pub struct Listbox {
    /// The element id of the current row.
    pub current_id: Option<String>,
    pub is_multiple: bool,
    /// The row that an arrow key, Page Up or Page Down leads to.
    pub on_go: Callback<usize>,
    /// Has the first look at every key, and answers whether it used it.
    pub on_key: Callback<KeyboardEvent, bool>,
}

#[derive(PartialEq, Properties)]
pub struct LongListProps {
    pub layout: ListLayout,
    pub count: usize,
    /// Draws the row at an index, as an `<li>` with a key or a keyed component that gives one.
    /// Scrolling may call it between a change of the model and the page's next render, so it
    /// must look its row up with `get`.
    pub row: Callback<usize, Html>,
    /// The list's name for screen readers.
    pub label: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
    /// The count is not known yet, so there is no `data-count`.
    #[prop_or_default]
    pub is_loading: bool,
    /// A row that is brought into view (in a scroller), or drawn (in the page).
    #[prop_or_default]
    pub current: Option<usize>,
    #[prop_or_default]
    pub listbox: Option<Listbox>,
    /// Items before the rows, in the page only.
    #[prop_or_default]
    pub children: Html,
}

/// Draws `<div class data-testid data-count><ol>rows</ol></div>`, and in the page a "Show more"
/// button after the `ol`. With another `key`, the list starts again at its top.
///
/// ```ignore
/// // Any number of rows of one height.
/// let row = Callback::from(move |index: usize| solves.get(index).map(solve_row).unwrap_or_default());
/// html! { <LongList key={session} layout={ListLayout::Scroller} {count} {row} {label} class="timer-rows" /> }
///
/// // The same with keys. Clicks and dragging are the rows' own business.
/// let listbox = Listbox { current_id, is_multiple: false, on_go, on_key };
/// html! { <LongList layout={ListLayout::Scroller} {count} {row} {label} {current} {listbox} /> }
///
/// // Rows of any height. `.cards > ol` can be made a grid.
/// let layout = ListLayout::InPage { first: 12, more: 100 };
/// html! { <LongList {layout} {count} {row} {label} class="cards"><li>{heading}</li></LongList> }
/// ```
pub struct LongList {
    frame: NodeRef,
    /// As last measured.
    scroller: Scroller,
    revealed: Option<usize>,
    /// How often more rows were asked for.
    batches: usize,
    resizes: Option<(ResizeObserver, Closure<dyn FnMut()>)>,
}

pub enum Message {
    Scrolled,
    Resized,
    Measured,
    ShowMore,
}

impl Component for LongList {
    type Message = Message;
    type Properties = LongListProps;

    fn create(_: &Context<Self>) -> Self {
        Self {
            frame: NodeRef::default(),
            scroller: Scroller::default(),
            revealed: None,
            batches: 0,
            resizes: None,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Scrolled => self.measure(self.scroller.row_height),
            // The rows may have become lower too.
            Message::Resized => self.measure(0),
            Message::Measured => {}
            Message::ShowMore => self.batches += 1,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let (rows, layout, more) = match props.layout {
            ListLayout::Scroller => (self.scroller(props).window().rows, "scroller", None),
            ListLayout::InPage { first, more } => {
                let wanted =
                    (first + self.batches * more).max(props.current.map_or(0, |it| it + 1));
                let more = (wanted < props.count).then(|| {
                    button(t!("common-show-more")).on(link.callback(|()| Message::ShowMore))
                });
                (0..wanted.min(props.count), "in-page", more)
            }
        };
        let listbox = props.listbox.as_ref();
        let is_listbox = listbox.is_some();
        let is_current_drawn = props.current.is_some_and(|row| rows.contains(&row));
        let active = listbox.filter(|_| is_current_drawn).and_then(|it| it.current_id.clone());
        let rows: Html = rows.map(|index| props.row.emit(index)).collect();
        let onkeydown = listbox.map(|it| it.clone().keys(self.scroller(props), props.current));
        let scrolls = props.layout == ListLayout::Scroller;
        html! {
            <div ref={&self.frame} class={format!("long-list {layout} {}", props.class)}
                data-testid={props.test_id} data-count={(!props.is_loading).then(|| props.count.to_string())}
                role={is_listbox.then_some("listbox")} tabindex={is_listbox.then_some("0")}
                aria-label={is_listbox.then(|| props.label.clone())} aria-activedescendant={active}
                aria-multiselectable={listbox.is_some_and(|it| it.is_multiple).then_some("true")}
                {onkeydown}
                onscroll={scrolls.then(|| link.callback(|_| Message::Scrolled))}>
                <ol role={is_listbox.then_some("none")} aria-label={(!is_listbox).then(|| props.label.clone())}>
                    {props.children.clone()}
                    {rows}
                </ol>
                {more.unwrap_or_default()}
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let props = context.props();
        let Some(frame) = self.frame.cast::<HtmlElement>() else { return };
        if props.layout != ListLayout::Scroller {
            return;
        }
        if self.resizes.is_none() {
            let link = context.link().clone();
            let on_resize = Closure::new(move || link.send_message(Message::Resized));
            if let Ok(observer) = ResizeObserver::new(on_resize.as_ref().unchecked_ref()) {
                observer.observe(&frame);
                self.resizes = Some((observer, on_resize));
            }
        }
        let drawn = self.scroller(props);
        let window = drawn.window();
        for (name, pixels) in [
            ("--list-height", window.height),
            ("--list-offset", window.offset),
            ("--list-row", drawn.row_height),
        ] {
            let _ = frame.style().set_property(name, &format!("{pixels}px"));
        }
        self.measure(drawn.row_height);
        // A row has its place only once the measures hold, which in a hidden list they never do.
        if self.scroller(props) == drawn && drawn.view > 0 && self.revealed != props.current {
            self.revealed = props.current;
            if let Some(row) = props.current {
                frame.set_scroll_top(drawn.revealing(row) as i32);
                self.measure(drawn.row_height);
            }
        }
        if self.scroller(props) != drawn {
            context.link().send_message(Message::Measured);
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some((observer, _)) = &self.resizes {
            observer.disconnect();
        }
    }
}

impl LongList {
    fn scroller(&self, props: &LongListProps) -> Scroller {
        Scroller { rows: props.count, ..self.scroller }
    }

    /// Between resizes the row height only grows, so that uneven rows cannot make it swing.
    fn measure(&mut self, least_row_height: u32) {
        let Some(frame) = self.frame.cast::<HtmlElement>() else { return };
        let row = frame.first_element_child().and_then(|list| list.first_element_child());
        let row_height = row.map_or(0, |row| row.unchecked_into::<HtmlElement>().offset_height());
        self.scroller.row_height = least_row_height.max(row_height as u32);
        self.scroller.view = frame.client_height() as u32;
        // Safari scrolls past the top.
        self.scroller.scrolled = frame.scroll_top().max(0) as u32;
    }
}

impl Listbox {
    fn keys(self, scroller: Scroller, current: Option<usize>) -> Callback<KeyboardEvent> {
        Callback::from(move |event: KeyboardEvent| {
            if self.on_key.emit(event.clone()) {
                return event.prevent_default();
            }
            let step = match event.key().as_str() {
                "ArrowDown" => 1,
                "ArrowUp" => -1,
                "PageDown" => ROWS_A_PAGE,
                "PageUp" => -ROWS_A_PAGE,
                _ => return,
            };
            event.prevent_default();
            if let Some(row) = scroller.step(current, step).filter(|&row| Some(row) != current) {
                self.on_go.emit(row);
            }
        })
    }
}
