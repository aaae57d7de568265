//! What a game sees for what a player does.

mod actions;
mod encoding;
mod gestures;
mod player;
mod stick;
