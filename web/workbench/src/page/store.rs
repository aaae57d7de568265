//! Keeps the work in `localStorage`: one definition under each key, so that two tabs spoil as little as can be.

use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::dom::window;

const CURRENT: &str = "current";

fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

/// Other sites may share this origin, so keys carry the page's folder.
fn key(name: &str) -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("glowkiln-workbench:{}:{name}", path.trim_end_matches(|letter| letter != '/'))
}

/// The stored slots and definitions, and the slot that was being edited.
pub fn read() -> Result<(Vec<(String, String)>, String), JsValue> {
    let (storage, prefix) = (storage()?, key(""));
    let mut slots = Vec::new();
    for index in 0..storage.length()? {
        let key = storage.key(index)?.unwrap_or_default();
        if let Some(slot) = key.strip_prefix(&prefix).filter(|&slot| slot != CURRENT) {
            slots.extend(storage.get_item(&key)?.map(|json| (slot.to_owned(), json)));
        }
    }
    Ok((slots, storage.get_item(&key(CURRENT))?.unwrap_or_default()))
}

pub fn write(changes: &[(String, Option<String>)], current: &str) -> Result<(), JsValue> {
    let storage = storage()?;
    for (slot, json) in changes {
        match json {
            Some(json) => storage.set_item(&key(slot), json)?,
            None => storage.remove_item(&key(slot))?,
        }
    }
    storage.set_item(&key(CURRENT), current)
}
