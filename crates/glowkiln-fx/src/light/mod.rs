//! Lamps and their shadows, light grids, normal maps, day and night, and global illumination.

mod cascades;
mod day;
mod detours;
mod distance_field;
mod field_of_view;
mod grid;
mod lamp;
mod lamp_pass;
mod lights;
mod lit_variants;
mod normal_map;
mod occlusion;
mod offset;
mod shading;
mod shadow_maps;
mod view;
mod visibility;
mod walls;

pub use cascades::GlobalLight;
pub use day::{DayCycle, Daylight};
pub use distance_field::DistanceField;
pub use field_of_view::FieldOfView;
pub use grid::{LightGrid, Spread};
pub use lamp::{Falloff, Lamp};
pub use lights::{Lights, Normals};
pub use lit_variants::LitVariants;
pub use normal_map::{GreenPoints, NormalMap, Paintings};
pub use occlusion::Occlusion;
pub use shading::Shading;
pub use visibility::Visibility;
pub use walls::Walls;
