//! The upkeep that a frame needs only once a game has made certain calls.

use glowkiln_paint::link::Link;

/// Text has been drawn, so glyphs may need dropping.
pub(crate) static GLYPHS: Link = Link::new();
/// Pixel buffers have been drawn, so their regions may need freeing.
pub(crate) static PIXEL_BUFFERS: Link = Link::new();
/// There has been a layer, a shader, a light or a pixel grid, so a frame may hold more than quads drawn on the screen.
pub static PASSES: Link = Link::new();
/// A blend, a shader or a layer has been chosen, so a drawing's quads may need sorting.
pub(crate) static MATERIALS: Link = Link::new();
/// A scenery has been drawn, so a run's quads may stand in for others.
pub static SCENERY: Link = Link::new();
