//! One save: its value, its stored text, and the keys that it may be under.
//!
//! The text is `glowkiln-save/1 v<version> <JSON>`. A key that holds anything unreadable is passed over
//! for the next one, so that play is still saved and a release that can read it will find it first.

use std::any::Any;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::{OldSave, Save, SaveCause, SaveError, Storage};
use crate::replay::Journal;

const SIGNATURE: &str = "glowkiln-save/";
const FORMAT: u32 = 1;
const KEY_ENDINGS: [&str; 8] = ["", "/2", "/3", "/4", "/5", "/6", "/7", "/8"];
/// Escaped in the parts of a key, so that no two games or saves can have the same one.
const SEPARATORS: &AsciiSet = &CONTROLS.add(b'/').add(b'%');

pub(super) struct Slot<T> {
    pub value: T,
    /// `None` if storage could not be read: writing would then replace a save that was never seen.
    first_key: Option<String>,
    is_changed: bool,
    /// The text last written, and room to make the next without allocating.
    written: Vec<u8>,
    scratch: Vec<u8>,
    /// Why the last write failed, so that trying again reports nothing new.
    failure: Option<std::mem::Discriminant<SaveCause>>,
}

pub(super) trait AnySlot: Any {
    fn name(&self) -> &'static str;
    fn is_changed(&self) -> bool;
    fn write(&mut self, storage: &dyn Storage) -> Option<SaveError>;
}

impl<T: Save> Slot<T> {
    pub fn in_memory() -> Self {
        let (value, written, scratch) = Default::default();
        Self { value, first_key: None, is_changed: false, written, scratch, failure: None }
    }

    pub fn open(game_id: &str, storage: &dyn Storage, journal: &Journal) -> (Self, Option<SaveError>) {
        let part = |text| utf8_percent_encode(text, SEPARATORS).collect::<String>();
        let first_key = ["glowkiln/", &part(game_id), "/", &part(T::NAME)].concat();
        let (mut slot, mut trouble) = (Self::in_memory(), None);
        let text = journal.ask(|| match locate(storage, &first_key, check::<T>) {
            Ok(place) => {
                slot.first_key = Some(first_key);
                trouble = place.passed_over.filter(|_| place.text.is_none());
                place.text.map(String::into_bytes)
            }
            Err(cause) => {
                trouble = Some(cause);
                None
            }
        });
        if let Some(value) = text.and_then(|text| parse(str::from_utf8(&text).ok()?).ok()) {
            slot.value = value;
        }
        (slot, trouble.map(|cause| SaveError::new(T::NAME, cause)))
    }

    pub fn change(&mut self) -> &mut T {
        self.is_changed = true;
        &mut self.value
    }

    fn try_write(&mut self, storage: &dyn Storage) -> Result<(), SaveCause> {
        let Some(first_key) = &self.first_key else { return Ok(()) };
        self.scratch.clear();
        serde_json::to_writer(&mut self.scratch, &self.value)
            .map_err(|e| SaveCause::Unwritable(e.to_string()))?;
        if self.scratch == self.written {
            return Ok(());
        }
        let json = str::from_utf8(&self.scratch).unwrap_or_default();
        // JSON has no NaN: it would be written as `null`, and lose the whole save.
        OldSave { version: T::VERSION, json }
            .read::<T>()
            .map_err(|e| SaveCause::Unwritable(e.message().into()))?;
        // Another tab may have run a later release since this one last looked.
        let place = locate(storage, first_key, check::<T>)?;
        storage.write(&place.key, &format!("{SIGNATURE}{FORMAT} v{} {json}", T::VERSION))?;
        std::mem::swap(&mut self.scratch, &mut self.written);
        Ok(())
    }
}

impl<T: Save> AnySlot for Slot<T> {
    fn name(&self) -> &'static str {
        T::NAME
    }

    fn is_changed(&self) -> bool {
        self.is_changed
    }

    fn write(&mut self, storage: &dyn Storage) -> Option<SaveError> {
        let cause = self.try_write(storage).err();
        self.is_changed = matches!(cause, Some(SaveCause::Full | SaveCause::Blocked));
        let last_failure = std::mem::replace(&mut self.failure, cause.as_ref().map(std::mem::discriminant));
        cause.filter(|_| self.failure != last_failure).map(|cause| SaveError::new(T::NAME, cause))
    }
}

/// The first key that is empty or readable.
struct Place {
    key: String,
    text: Option<String>,
    /// What was wrong with the key before it.
    passed_over: Option<SaveCause>,
}

fn locate(
    storage: &dyn Storage,
    first_key: &str,
    check: fn(&str) -> Option<SaveCause>,
) -> Result<Place, SaveCause> {
    let mut passed_over = None;
    for ending in KEY_ENDINGS {
        let key = [first_key, ending].concat();
        let text = storage.read(&key)?;
        match text.as_deref().and_then(check) {
            None => return Ok(Place { key, text, passed_over }),
            fault => passed_over = fault,
        }
    }
    Err(SaveCause::Full)
}

fn check<T: Save>(text: &str) -> Option<SaveCause> {
    parse::<T>(text).err()
}

fn parse<T: Save>(text: &str) -> Result<T, SaveCause> {
    let save = read_header(text, T::VERSION)?;
    let value = if save.version == T::VERSION { save.read() } else { T::migrate(save) };
    value.map_err(|error| SaveCause::Unreadable(error.message().into()))
}

fn read_header(text: &str, current: u32) -> Result<OldSave<'_>, SaveCause> {
    fn number_after<'a>(text: &'a str, prefix: &str) -> Result<(u32, &'a str), SaveCause> {
        let split = text.strip_prefix(prefix).and_then(|rest| rest.split_once(' '));
        let number = split.and_then(|(digits, rest)| Some((digits.parse().ok()?, rest)));
        number.ok_or_else(|| SaveCause::Unreadable("it does not begin as a save does".into()))
    }
    let (format, rest) = number_after(text.trim_start_matches('\u{feff}'), SIGNATURE)?;
    if format > FORMAT {
        return Err(SaveCause::Newer);
    }
    let (version, json) = number_after(rest, "v")?;
    if version > current { Err(SaveCause::Newer) } else { Ok(OldSave { version, json }) }
}
