//! The browser's `localStorage`, any use of which may throw.

use super::dom::{property, window};
use super::notices::log_error;
use crate::saves::Storage;
use crate::{SaveCause, SaveError};

pub(crate) struct LocalStorage;

fn local_storage() -> Result<web_sys::Storage, SaveCause> {
    window().local_storage().ok().flatten().ok_or(SaveCause::Blocked)
}

impl Storage for LocalStorage {
    fn read(&self, key: &str) -> Result<Option<String>, SaveCause> {
        local_storage()?.get_item(key).map_err(|_| SaveCause::Blocked)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), SaveCause> {
        local_storage()?.set_item(key, text).map_err(|error| {
            if property(&error, "name") == "QuotaExceededError" {
                SaveCause::Full
            } else {
                SaveCause::Blocked
            }
        })
    }

    fn log(&self, error: &SaveError) {
        log_error(&error.to_string());
    }
}
