//! Where saves are kept, and a stand-in for the browser's storage.

use std::cell::RefCell;
use std::rc::Rc;

use super::{SaveCause, SaveError};

/// Text under keys.
pub(crate) trait Storage {
    fn read(&self, key: &str) -> Result<Option<String>, SaveCause>;
    fn write(&self, key: &str, text: &str) -> Result<(), SaveCause>;
    /// Tells the developer, even if the game never asks.
    fn log(&self, error: &SaveError);
}

/// A stand-in for a browser's `localStorage`, for [`HeadlessSetup::storage`](crate::HeadlessSetup::storage).
/// Its clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    items: Vec<(String, String)>,
    is_blocked: bool,
    is_full: bool,
}

impl MemoryStorage {
    /// The text under `key`, which for a save is `glowkiln/<game id>/<name>`.
    pub fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().items.iter().find(|(known, _)| known == key).map(|(_, text)| text.clone())
    }

    /// Puts text under `key`, such as a save from an earlier release.
    pub fn set(&self, key: &str, text: &str) {
        let items = &mut self.0.borrow_mut().items;
        items.retain(|(known, _)| known != key);
        items.push((key.into(), text.into()));
    }

    /// Makes the game's reads and writes fail, as they do in some iframes.
    pub fn set_blocked(&self, blocked: bool) {
        self.0.borrow_mut().is_blocked = blocked;
    }

    /// Makes the game's writes fail for want of room.
    pub fn set_full(&self, full: bool) {
        self.0.borrow_mut().is_full = full;
    }
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str) -> Result<Option<String>, SaveCause> {
        if self.0.borrow().is_blocked { Err(SaveCause::Blocked) } else { Ok(self.get(key)) }
    }

    fn write(&self, key: &str, text: &str) -> Result<(), SaveCause> {
        self.read(key)?;
        if self.0.borrow().is_full {
            return Err(SaveCause::Full);
        }
        self.set(key, text);
        Ok(())
    }

    fn log(&self, _: &SaveError) {}
}
