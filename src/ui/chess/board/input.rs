//! Pointer and keyboard handling for the board, and the sliding of its pieces.
//!
//! A dragged or sliding piece is moved through its style, outside Yew's render loop.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::BoardProps;
use crate::app::chess::board::{Gesture, cell, slides, square_at};
use crate::chess::Square;
use crate::chess::game::{Brush, Shape};

/// How far a press must travel, in pixels, to be a drag.
const DRAG_THRESHOLD: i32 = 3;

/// What the board shows of a gesture under way.
#[derive(Clone, PartialEq)]
pub struct BoardInput {
    pub grid: NodeRef,
    /// The column and row that the keyboard is on.
    pub focus: (i32, i32),
    /// The square under a dragged piece.
    pub hovered: Option<Square>,
    /// An arrow that is still being drawn.
    pub sketch: Option<Shape>,
}

struct Press {
    pointer: i32,
    square: Square,
    at: (i32, i32),
    /// The image of the piece, if it can be dragged.
    piece: Option<HtmlElement>,
    is_dragging: bool,
}

/// Lives as long as the board, so that its listeners are added once.
struct Controller {
    props: BoardProps,
    /// As they were at the last `after_render`. A busy page can render twice between two of those.
    settled: BoardProps,
    shown: BoardInput,
    press: Option<Press>,
    /// Where the last dragged piece came from: it has arrived already, and must not slide.
    dropped: Option<Square>,
    by_keyboard: bool,
}

#[hook]
pub fn use_board_input(props: &BoardProps) -> BoardInput {
    let redraw = use_force_update();
    let controller = use_mut_ref(|| Controller {
        props: props.clone(),
        settled: props.clone(),
        shown: BoardInput { grid: NodeRef::default(), focus: (4, 6), hovered: None, sketch: None },
        press: None,
        dropped: None,
        by_keyboard: false,
    });
    controller.borrow_mut().props = props.clone();

    let shared = controller.clone();
    use_effect_with((), move |()| {
        let grid = shared.borrow().shown.grid.get();
        let events = ["pointerdown", "pointermove", "pointerup", "pointercancel"];
        let events = events.into_iter().chain(["mousedown", "contextmenu", "keydown"]);
        let listen = |name| {
            let (shared, redraw) = (shared.clone(), redraw.clone());
            let handle = move |event: &Event| handle(&shared, event, &redraw);
            let options = EventListenerOptions::enable_prevent_default();
            Some(EventListener::new_with_options(grid.as_ref()?, name, options, handle))
        };
        let listeners: Vec<_> = events.filter_map(listen).collect();
        move || drop(listeners)
    });

    let shared = controller.clone();
    use_effect(move || shared.borrow_mut().after_render());
    controller.borrow().shown.clone()
}

fn handle(controller: &RefCell<Controller>, event: &Event, redraw: &UseForceUpdateHandle) {
    let Ok(mut controller) = controller.try_borrow_mut() else { return };
    let shown = controller.shown.clone();
    let gesture = match event.type_().as_str() {
        "pointerdown" => controller.press(event.unchecked_ref()),
        "pointermove" => controller.drag(event.unchecked_ref()),
        "pointerup" | "pointercancel" => controller.release(event.unchecked_ref()),
        "keydown" => controller.key(event.unchecked_ref()),
        // No menu, and no focus from a click: the arrow keys should go on stepping through moves.
        _ => {
            event.prevent_default();
            None
        }
    };
    let (has_changed, on_gesture) =
        (controller.shown != shown, controller.props.on_gesture.clone());
    drop(controller);
    if has_changed {
        redraw.force_update();
    }
    if let Some(gesture) = gesture {
        on_gesture.emit(gesture);
    }
}

fn set_style(element: &HtmlElement, name: &str, value: &str) {
    let _ = element.style().set_property(name, value);
}

impl Controller {
    fn find(&self, square: Square, within: &str) -> Option<HtmlElement> {
        let grid = self.shown.grid.cast::<Element>()?;
        let found = grid.query_selector(&format!("[data-square={square}] {within}"));
        Some(found.ok()??.unchecked_into())
    }

    fn square_under(&self, event: &PointerEvent) -> Option<Square> {
        let area = self.shown.grid.cast::<Element>()?.get_bounding_client_rect();
        let eighth =
            |at: i32, start: f64| ((f64::from(at) - start) * 8.0 / area.width()).floor() as i32;
        let (column, row) =
            (eighth(event.client_x(), area.left()), eighth(event.client_y(), area.top()));
        square_at(column, row, self.props.flipped)
    }

    fn press(&mut self, event: &PointerEvent) -> Option<Gesture> {
        let square = self.square_under(event).filter(|_| event.is_primary())?;
        let brush = match event.button() {
            0 => self.props.pen,
            2 => Some(match (event.shift_key() || event.ctrl_key(), event.alt_key()) {
                (false, false) => self.props.pen.unwrap_or(Brush::Green),
                (true, false) => Brush::Red,
                (false, true) => Brush::Blue,
                (true, true) => Brush::Yellow,
            }),
            _ => return None,
        };
        if let Some(focused) = gloo::utils::document().active_element() {
            let _ = focused.unchecked_into::<HtmlElement>().blur();
        }
        let _ = self.shown.grid.cast::<Element>()?.set_pointer_capture(event.pointer_id());
        self.put_down();
        self.by_keyboard = false;
        self.dropped = None;
        self.shown.sketch = brush.map(|brush| Shape { brush, from: square, to: square });
        let piece =
            self.find(square, "img").filter(|_| brush.is_none() && self.props.is_movable(square));
        let lift = piece.is_some().then_some(Gesture::Lift(square));
        let at = (event.client_x(), event.client_y());
        self.press =
            Some(Press { pointer: event.pointer_id(), square, at, piece, is_dragging: false });
        lift
    }

    fn drag(&mut self, event: &PointerEvent) -> Option<Gesture> {
        self.press.as_ref().filter(|press| press.pointer == event.pointer_id())?;
        let under = self.square_under(event);
        if let (Some(sketch), Some(under)) = (&mut self.shown.sketch, under) {
            sketch.to = under;
        }
        let press = self.press.as_mut()?;
        let piece = press.piece.as_ref()?;
        let (x, y) = (event.client_x(), event.client_y());
        press.is_dragging |= (x - press.at.0).abs().max((y - press.at.1).abs()) >= DRAG_THRESHOLD;
        if press.is_dragging {
            let home = piece.parent_element()?.get_bounding_client_rect();
            let right = x - (home.left() + home.width() / 2.0) as i32;
            let down = y - (home.top() + home.height() / 2.0) as i32;
            piece.set_class_name("piece dragged");
            set_style(piece, "translate", &format!("{right}px {down}px"));
            self.shown.hovered = under;
        }
        None
    }

    /// Ends the press, and returns its piece to its square.
    fn put_down(&mut self) -> Option<Press> {
        self.shown.hovered = None;
        let press = self.press.take()?;
        if let Some(piece) = press.piece.as_ref().filter(|_| press.is_dragging) {
            piece.set_class_name("piece");
            set_style(piece, "translate", "");
        }
        Some(press)
    }

    fn release(&mut self, event: &PointerEvent) -> Option<Gesture> {
        self.press.as_ref().filter(|press| press.pointer == event.pointer_id())?;
        let (press, sketch) = (self.put_down()?, self.shown.sketch.take());
        // The browser cancels a touch that it takes for scrolling.
        if event.type_() == "pointercancel" {
            return None;
        }
        let (from, to) = (press.square, self.square_under(event));
        if let Some(sketch) = sketch {
            return to.map(|to| Gesture::Draw(Shape { to, ..sketch }));
        }
        if to == Some(from) {
            return Some(Gesture::Tap(from));
        }
        self.dropped = Some(from);
        Some(self.props.pieces[from.index()].map_or(Gesture::Cancel, |_| Gesture::Drop(from, to)))
    }

    fn key(&mut self, event: &KeyboardEvent) -> Option<Gesture> {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return None;
        }
        let square: Square =
            event.target_dyn_into::<Element>()?.get_attribute("data-square")?.parse().ok()?;
        let (mut column, mut row) = cell(square, self.props.flipped);
        let mut gesture = None;
        match event.key().as_str() {
            "ArrowLeft" => column -= 1,
            "ArrowRight" => column += 1,
            "ArrowUp" => row -= 1,
            "ArrowDown" => row += 1,
            "Enter" | " " => match (self.shown.sketch.take(), self.props.pen) {
                (Some(sketch), _) => gesture = Some(Gesture::Draw(sketch)),
                (None, Some(brush)) => {
                    self.shown.sketch = Some(Shape { brush, from: square, to: square })
                }
                (None, None) => gesture = Some(Gesture::Tap(square)),
            },
            "Escape" => {
                self.shown.sketch = None;
                gesture = Some(Gesture::Cancel);
            }
            _ => return None,
        }
        event.prevent_default();
        event.stop_propagation();
        self.by_keyboard = true;
        self.dropped = None;
        self.shown.focus = (column.clamp(0, 7), row.clamp(0, 7));
        let focused = self.take_focus()?;
        if let Some(sketch) = &mut self.shown.sketch {
            sketch.to = focused;
        }
        gesture
    }

    fn take_focus(&self) -> Option<Square> {
        let square = square_at(self.shown.focus.0, self.shown.focus.1, self.props.flipped)?;
        let _ = self.find(square, "")?.focus();
        Some(square)
    }

    fn after_render(&mut self) {
        let before = std::mem::replace(&mut self.settled, self.props.clone());
        let chooser_closed =
            before.marks.promotion.is_some() && self.props.marks.promotion.is_none();
        if chooser_closed && self.by_keyboard {
            self.take_focus();
        }
        if before.flipped != self.props.flipped {
            self.put_down();
        } else if before.pieces != self.props.pieces {
            // The piece in hand may just have been taken.
            let held = self.press.as_ref().map(|press| press.square.index());
            if held.is_some_and(|held| before.pieces[held] != self.props.pieces[held]) {
                self.put_down();
            }
            let dropped = self.dropped.take();
            for (from, to) in slides(&before.pieces, &self.props.pieces) {
                if let Some(piece) = self.find(to, "img").filter(|_| Some(from) != dropped) {
                    slide(&piece, cell(from, before.flipped), cell(to, before.flipped));
                }
            }
        }
    }
}

fn slide(piece: &HtmlElement, from: (i32, i32), to: (i32, i32)) {
    set_style(piece, "--from", &format!("{}00% {}00%", from.0 - to.0, from.1 - to.1));
    piece.set_class_name("piece");
    // Reading the layout makes the browser see the class go, so that the animation starts anew.
    piece.offset_width();
    piece.set_class_name("piece sliding");
}
