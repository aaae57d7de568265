//! Puts the workbench in the page, and turns the browser's events into actions.

mod dom;
mod store;
mod workbench;

use std::cell::RefCell;
use std::rc::Rc;

use glowkiln_vfx::{Templates, limits};
use js_sys::Uint8Array;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlInputElement, KeyboardEvent, PointerEvent};

use self::dom::{document, part, window};
use self::workbench::Workbench;
use crate::Edit;
use crate::view::{Action, Tab};

type Shared = Rc<RefCell<Workbench>>;
type Outcome = Result<(), JsValue>;

pub fn start(templates: Templates) {
    let body = document().body().expect("the workbench starts once the page has a body");
    let frame = concat!("<style>", include_str!("frame.css"), "</style>", include_str!("frame.html"));
    body.insert_adjacent_html("beforeend", frame).expect("the frame is valid HTML");
    document().get_element_by_id("glowkiln-loading").inspect(|loading| loading.remove());
    std::panic::set_hook(Box::new(|panic| report(Err(panic.to_string().into()))));

    let workbench = Rc::new(RefCell::new(Workbench::new(templates)));
    report(workbench.borrow_mut().show());
    listen(&body, "click", &workbench, click);
    for name in ["input", "change"] {
        listen(&body, name, &workbench, change);
    }
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        listen(&part("tile"), name, &workbench, point);
    }
    // Otherwise a quick drag counts as a fling, and Chromium swallows the next tap.
    listen(&part("tile"), "touchmove", &workbench, |workbench, event: Event| {
        if workbench.borrow().look.tab == Tab::Points {
            event.prevent_default();
        }
        Ok(())
    });
    listen(&document(), "keydown", &workbench, shortcut);
    animate(workbench);
}

fn report(outcome: Outcome) {
    if let Err(error) = outcome {
        let cause =
            error.as_string().unwrap_or_else(|| error.unchecked_into::<js_sys::Object>().to_string().into());
        part("message").set_text_content(Some(&format!("Something went wrong: {cause}")));
    }
}

fn listen<E: JsCast + 'static>(
    target: &EventTarget,
    name: &str,
    workbench: &Shared,
    handle: fn(&Shared, E) -> Outcome,
) {
    let workbench = workbench.clone();
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        // Removing a field that is being typed in fires `change`, in the middle of the action that removed it.
        if workbench.try_borrow_mut().is_ok() {
            report(handle(&workbench, event.unchecked_into()));
        }
    });
    report(target.add_event_listener_with_callback(name, listener.into_js_value().unchecked_ref()));
}

fn animate(workbench: Shared) {
    let next = Closure::once_into_js(move |now_ms: f64| {
        report(workbench.borrow_mut().animate(now_ms));
        animate(workbench);
    });
    report(window().request_animation_frame(next.unchecked_ref()).map(drop));
}

fn click(workbench: &Shared, event: Event) -> Outcome {
    let Some(target) = event.target() else { return Ok(()) };
    let json = target
        .unchecked_ref::<Element>()
        .closest("[data-do]")?
        .and_then(|button| button.get_attribute("data-do"));
    json.and_then(|json| serde_json::from_str(&json).ok())
        .map_or(Ok(()), |action| workbench.borrow_mut().act(action))
}

fn change(workbench: &Shared, event: Event) -> Outcome {
    let Some(target) = event.target() else { return Ok(()) };
    let control: &Element = target.unchecked_ref();
    let text = js_sys::Reflect::get(control, &"value".into())?.as_string().unwrap_or_default();
    let kind = control.get_attribute("type").unwrap_or_default();
    // Sliders and pickers act as they move. Typing acts when it is finished, since half a value may be wrong.
    let is_moving = event.type_() == "input";
    if is_moving && !matches!(&*kind, "range" | "color") {
        return Ok(());
    }
    if kind == "file" {
        open_files(workbench, control.unchecked_ref());
        return Ok(());
    }
    let mut workbench = workbench.borrow_mut();
    if control.id() == "scrub" {
        return workbench.scrub(text.parse().unwrap_or(0.0));
    }
    if let Some(list) = control.get_attribute("data-list") {
        workbench.look.to_add[usize::from(list == "1")] = text;
        return workbench.show();
    }
    let value = match &*kind {
        "range" | "number" => text.parse::<f64>().map_or(Value::String(text), |number| json!(number)),
        "checkbox" => control.unchecked_ref::<HtmlInputElement>().checked().into(),
        _ => text.into(),
    };
    control.get_attribute("data-at").map_or(Ok(()), |at| workbench.edit(Edit::Set(at, value), is_moving))
}

fn open_files(workbench: &Shared, input: &HtmlInputElement) {
    let list = input.files().into_iter();
    let files: Vec<_> =
        list.flat_map(|list| (0..list.length()).filter_map(move |index| list.get(index))).collect();
    let workbench = workbench.clone();
    workbench.borrow_mut().look.message.clear();
    let open_each = async move {
        for file in files {
            // One byte past the limit is enough to be refused.
            let head = file.slice_with_i32_and_i32(0, limits::BYTES as i32 + 1)?;
            let bytes = wasm_bindgen_futures::JsFuture::from(head.array_buffer()).await?;
            workbench.borrow_mut().open(&file.name(), &Uint8Array::new(&bytes).to_vec())?;
        }
        Ok(())
    };
    wasm_bindgen_futures::spawn_local(async { report(open_each.await) });
}

fn point(workbench: &Shared, event: PointerEvent) -> Outcome {
    let (tile, mut workbench) = (part("tile"), workbench.borrow_mut());
    if workbench.look.tab == Tab::Points && event.type_() == "pointerdown" {
        tile.set_pointer_capture(event.pointer_id())?;
    }
    if !tile.has_pointer_capture(event.pointer_id()) || workbench.look.tab != Tab::Points {
        return Ok(());
    }
    match &*event.type_() {
        // A cancelled touch has no place, so the point stays where it was dragged to.
        "pointercancel" => {
            workbench.session.end_drag();
            Ok(())
        }
        kind => {
            let rect = tile.get_bounding_client_rect();
            let across = (f64::from(event.client_x()) - rect.left()) / rect.width();
            workbench.place(
                across,
                (f64::from(event.client_y()) - rect.top()) / rect.height(),
                kind != "pointerup",
            )
        }
    }
}

fn shortcut(workbench: &Shared, event: KeyboardEvent) -> Outcome {
    let is_typing = document().query_selector("input[type=text]:focus")?.is_some();
    if !(event.ctrl_key() || event.meta_key()) || is_typing {
        return Ok(());
    }
    let action = match (&*event.key().to_lowercase(), event.shift_key()) {
        ("z", false) => Action::Undo,
        ("z", true) | ("y", _) => Action::Redo,
        ("s", _) => Action::Save,
        _ => return Ok(()),
    };
    event.prevent_default();
    workbench.borrow_mut().act(action)
}
