//! Weather, all of it moved by one wind.

mod wind;

pub use wind::Wind;
