//! The UI kit as a player meets it.

mod keys;
mod layout;
mod lists;
mod phone;
mod pictures;
mod touch;
