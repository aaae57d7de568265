//! Typed values that outlive the page: what a game calls, and when they are written.

mod error;
mod slot;
mod storage;

use std::any::Any;
use std::collections::VecDeque;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::error::{SaveCause, SaveError};
use self::slot::{AnySlot, Slot};
pub use self::storage::MemoryStorage;
pub(crate) use self::storage::Storage;
use crate::service::{Host, Service};
use crate::{Game, HeadlessSetup, Result, Tick};

/// Writing blocks the page, so a value that changes all the time is written once in this many frames.
const FRAMES_BETWEEN_WRITES: u32 = 60;

/// A type that is kept between visits: see [`Tick::saved_mut`]. Its default is what a new player gets.
pub trait Save: Serialize + DeserializeOwned + Default + 'static {
    /// Tells it from the game's other saves. Changing it abandons what players have.
    const NAME: &'static str;
    /// Raise it when a change of fields needs [`migrate`](Self::migrate).
    const VERSION: u32 = 1;

    /// Brings a save with a lower version up to date. By default it is read as if it were current,
    /// which suits added fields under `#[serde(default)]`.
    fn migrate(old: OldSave<'_>) -> Result<Self> {
        old.read()
    }
}

/// A save that an earlier release of the game wrote.
#[derive(Clone, Copy, Debug)]
pub struct OldSave<'a> {
    /// Its [`Save::VERSION`].
    pub version: u32,
    json: &'a str,
}

impl OldSave<'_> {
    /// Reads it as `T`: the old type, or a `serde_json::Value`.
    pub fn read<T: DeserializeOwned>(self) -> Result<T> {
        Ok(serde_json::from_str(self.json)?)
    }
}

struct Saves {
    game_id: &'static str,
    storage: Box<dyn Storage>,
    slots: Vec<Box<dyn AnySlot>>,
    errors: VecDeque<SaveError>,
    frames_to_wait: u32,
    is_hidden: bool,
}

impl Service for Saves {
    fn start(host: &Host) -> Self {
        let storage: Box<dyn Storage> = match host {
            #[cfg(target_arch = "wasm32")]
            Host { stage: Some(_), .. } => Box::new(crate::shell::LocalStorage),
            _ => Box::new(MemoryStorage::default()),
        };
        let (slots, errors) = Default::default();
        Self { game_id: host.game_id, storage, slots, errors, frames_to_wait: 0, is_hidden: false }
    }

    fn after_frame(&mut self) {
        self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
        if self.frames_to_wait == 0 || self.is_hidden {
            self.write_changes();
        }
    }

    fn set_visible(&mut self, visible: bool) {
        self.is_hidden = !visible;
        self.write_changes();
    }
}

impl Saves {
    fn write_changes(&mut self) {
        for index in 0..self.slots.len() {
            if self.slots[index].is_changed() {
                self.frames_to_wait = FRAMES_BETWEEN_WRITES;
                let error = self.slots[index].write(&*self.storage);
                self.report(error);
            }
        }
    }

    fn report(&mut self, error: Option<SaveError>) {
        if let Some(error) = error.filter(|error| !self.errors.contains(error)) {
            self.storage.log(&error);
            self.errors.push_back(error);
        }
    }
}

impl Tick {
    /// The game's one `T`, read from storage on first use. With no save, or one that cannot be read, it
    /// is the default.
    pub fn saved<T: Save>(&mut self) -> &T {
        &self.save_slot::<T>().value
    }

    /// The game's one `T`, to change. Changes are written within about a second, and when the page hides.
    /// If storage fails, the value lives on in memory and [`take_save_error`](Self::take_save_error) says why.
    pub fn saved_mut<T: Save>(&mut self) -> &mut T {
        self.save_slot::<T>().change()
    }

    /// The oldest trouble with a save that the game has not yet taken. Each is also logged to the console.
    pub fn take_save_error(&mut self) -> Option<SaveError> {
        let (saves, journal) = self.service_and_journal::<Saves>();
        SaveError::from_bytes(&journal.ask(|| saves.errors.pop_front().map(|error| error.to_bytes()))?)
    }

    fn save_slot<T: Save>(&mut self) -> &mut Slot<T> {
        let (saves, journal) = self.service_and_journal::<Saves>();
        let index =
            saves.slots.iter().position(|slot| (&**slot as &dyn Any).is::<Slot<T>>()).unwrap_or_else(|| {
                let (slot, error) = if saves.slots.iter().any(|slot| slot.name() == T::NAME) {
                    (Slot::<T>::in_memory(), Some(SaveError::new(T::NAME, SaveCause::NameTaken)))
                } else {
                    Slot::open(saves.game_id, &*saves.storage, journal)
                };
                saves.report(error);
                saves.slots.push(Box::new(slot));
                saves.slots.len() - 1
            });
        (&mut *saves.slots[index] as &mut dyn Any).downcast_mut().expect("it was found by its type")
    }
}

impl<G: Game> HeadlessSetup<G> {
    /// Keeps saves in `storage`, so that a test can start the game again with them, or make them fail.
    pub fn storage(mut self, storage: &MemoryStorage) -> Self {
        self.service::<Saves>().storage = Box::new(storage.clone());
        self
    }
}
