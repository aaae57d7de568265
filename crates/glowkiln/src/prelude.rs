//! What most games name: `use glowkiln::prelude::*`.

pub use glowkiln_draw::*;
pub use glowkiln_fx::*;
pub use glowkiln_input::{Action, Direction, Input, InputEvent, Key, MouseButton, PadButton};
pub use glowkiln_paint::testing::Tolerance;
pub use glowkiln_paint::*;

#[cfg(feature = "vfx")]
pub use crate::{BakedEffects, Flipbook, Pose, vfx};
pub use crate::{
    Boot, Config, Error, Game, Headless, Lerp, Level, LoadCause, LoadError, Orientation, Result, Smooth,
    Tick, Timer, Tween, ease, libm,
};
