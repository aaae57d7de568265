//! A simulation's grid: the limit on its size, and which cells lie in it.

use glam::{IVec2, UVec2, Vec2, ivec2};
use glowkiln_paint::Picture;

/// A fluid this large takes 160 MiB, and many frames' time to step.
const MAX_CELLS: u64 = 2048 * 2048;

/// Why a simulation could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// The grid is empty or too large.
    #[error("a simulation cannot be {width}x{height}: a side is from 1 to 8192 cells, with 2048x2048 in all")]
    Size {
        /// The columns asked for.
        width: u32,
        /// The rows asked for.
        height: u32,
    },
    /// The text is not an automaton's rule.
    #[error("\"{0}\" is not a rule such as \"B3/S23\": B and then S, each with neighbour counts from 0 to 8")]
    Rule(String),
}

pub(super) fn check_size(width: u32, height: u32) -> Result<(), SimulationError> {
    let fits = u64::from(width) * u64::from(height) <= MAX_CELLS;
    if fits { Ok(()) } else { Err(SimulationError::Size { width, height }) }
}

/// A clear picture for a simulation of this size.
pub(super) fn picture(width: u32, height: u32) -> Result<Picture, SimulationError> {
    check_size(width, height)?;
    Picture::new(width, height).map_err(|_| SimulationError::Size { width, height })
}

/// The cells of a grid whose centres are within `radius` of `center`.
pub(super) fn disc(size: UVec2, center: Vec2, radius: f32) -> impl Iterator<Item = IVec2> {
    let [first, end] =
        [center - radius, center + radius + 1.0].map(|at| at.as_ivec2().clamp(IVec2::ZERO, size.as_ivec2()));
    let square = (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| ivec2(x, y)));
    square.filter(move |cell| (cell.as_vec2() + 0.5).distance(center) <= radius)
}

pub(super) fn contains(size: UVec2, cell: IVec2) -> bool {
    cell.as_uvec2().cmplt(size).all()
}
