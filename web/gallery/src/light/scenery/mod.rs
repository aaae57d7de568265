//! The places and props that the entries about light share, in the kit's inks.

mod clearing;
pub mod crypt;
mod props;

pub use clearing::Clearing;
pub use props::{cog, crystal, flame, shield, urn};
