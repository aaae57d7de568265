//! The browser's fullscreen, wake lock, vibration and links, each looked for before it is used.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement};

use super::dom::{callback, create, document, listen, property, when_settled, window};
use super::notices::log_error;
use crate::device::Extras;

struct BrowserExtras {
    stage: HtmlElement,
    /// Asked for, but not yet granted.
    awaits_fullscreen: Cell<bool>,
    wants_wake_lock: Cell<bool>,
    wake_lock: RefCell<JsValue>,
}

pub(crate) fn extras(stage: &HtmlElement) -> Box<dyn Extras> {
    let (awaits_fullscreen, wants_wake_lock, wake_lock) = Default::default();
    let extras =
        Rc::new(BrowserExtras { stage: stage.clone(), awaits_fullscreen, wants_wake_lock, wake_lock });
    let on_tap = extras.clone();
    listen(stage, "pointerup", move |_: Event| {
        if on_tap.awaits_fullscreen.get() {
            enter_fullscreen(&on_tap);
        }
    });
    Box::new(extras)
}

/// Calls a method that may be missing or may refuse, and hands `then` its result if it succeeds.
fn attempt(object: &JsValue, method: &str, argument: JsValue, then: impl Fn(JsValue) + 'static) {
    let Ok(method) = property(object, method).dyn_into::<Function>() else { return };
    if let Ok(result) = method.call1(object, &argument) {
        when_settled(&Promise::resolve(&result), &callback(Box::new(then)), &callback(Box::new(drop)));
    }
}

fn enter_fullscreen(extras: &Rc<BrowserExtras>) {
    let granted = extras.clone();
    attempt(&extras.stage, "requestFullscreen", JsValue::UNDEFINED, move |_| {
        granted.awaits_fullscreen.set(false)
    });
}

fn release(wake_lock: &JsValue) {
    attempt(wake_lock, "release", JsValue::UNDEFINED, drop);
}

impl Extras for Rc<BrowserExtras> {
    fn can_fullscreen(&self) -> bool {
        property(&document(), "fullscreenEnabled").is_truthy()
    }

    fn is_fullscreen(&self) -> bool {
        property(&document(), "fullscreenElement").is_truthy()
    }

    fn set_fullscreen(&self, on: bool) {
        let is_fullscreen = self.is_fullscreen();
        let was_waiting = self.awaits_fullscreen.replace(on && !is_fullscreen);
        if on && !is_fullscreen && !was_waiting {
            enter_fullscreen(self);
        } else if !on && is_fullscreen {
            attempt(&document(), "exitFullscreen", JsValue::UNDEFINED, drop);
        }
    }

    fn keep_awake(&self, on: bool) {
        if self.wants_wake_lock.replace(on) != on {
            release(&self.wake_lock.take());
            self.shown_again();
        }
    }

    fn vibrate(&self, milliseconds: u32) {
        attempt(&window().navigator(), "vibrate", milliseconds.into(), drop);
    }

    fn open_link(&self, url: &str) {
        // Read by the browser's own rules, which allow spaces and any letter case in a scheme.
        let link = create("a", "");
        link.set_attribute("href", url).ok();
        if property(&link, "protocol") == "javascript:" {
            return log_error("`open_link` was given a script, and opens only pages");
        }
        attempt(&window().location(), "assign", url.into(), drop);
    }

    /// Hiding the page ends its wake lock.
    fn shown_again(&self) {
        if self.wants_wake_lock.get() {
            let extras = self.clone();
            attempt(&property(&window().navigator(), "wakeLock"), "request", "screen".into(), move |lock| {
                release(&if extras.wants_wake_lock.get() { extras.wake_lock.replace(lock) } else { lock });
            });
        }
    }
}
