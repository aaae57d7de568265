//! What a game needs to know about baked grids.

use glowkiln_paint::{PixelRect, UVec2, uvec2};
use serde::{Deserialize, Serialize};

use crate::definition::{keywords, plain_number};
use crate::{Anchor, Kind, LoopMode, Mistake, Params, Point, limits, read};

/// The contents of `manifest.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    /// The version of the format.
    pub version: u32,
    /// An entry for each effect.
    pub components: Vec<Entry>,
}

/// One baked effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// The definition's `id`.
    pub component_id: String,
    /// The name that people read.
    pub name: String,
    /// The folder of its PNG.
    pub category: String,
    /// What kind of component it is.
    pub kind: Kind,
    /// How many frames there are.
    pub frame_count: u32,
    /// How many play in a second.
    #[serde(serialize_with = "plain_number")]
    pub fps: f64,
    /// The side of each, in pixels.
    pub tile_size: u32,
    /// The grid's columns.
    pub grid_cols: u32,
    /// The grid's rows.
    pub grid_rows: u32,
    /// How the frames play.
    pub loop_mode: LoopMode,
    /// How the frames should be drawn.
    pub blend: DrawBlend,
    /// The point that it is placed by and turns about.
    pub pivot: Point,
    /// Named points to attach things to.
    pub anchors: Vec<Anchor>,
    /// The definition's palette.
    pub palette: Vec<String>,
    /// The bottom layer's template.
    pub shader_template: String,
    /// The bottom layer's parameters.
    pub shader_params: Params,
    /// Where the PNG is, from the manifest's folder.
    pub atlas_path: String,
}

keywords! {
    /// How a baked grid should be drawn.
    DrawBlend {
        /// Over what is behind it, since some of it is solid.
        Alpha = "alpha",
        /// Added to what is behind it, since it is all light.
        Additive = "additive",
    }
}

impl Manifest {
    /// The newest version of the format.
    pub const VERSION: u32 = 1;
    /// The name of its file.
    pub const FILE: &str = "manifest.json";

    /// A manifest of some entries, in order of path.
    pub fn new(mut components: Vec<Entry>) -> Self {
        components.sort_by(|a, b| a.atlas_path.cmp(&b.atlas_path));
        Self { version: Self::VERSION, components }
    }

    /// Reads a manifest from this release or an earlier one.
    pub fn from_json(json: &[u8]) -> Result<Self, Mistake> {
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        const ADVICE: &str = "bake it again with `glowkiln bake`";
        let json = read::text(json)?;
        let unreadable = |error| Mistake::from_parser(&error, ADVICE);
        let refuse = |path: String, problem: &str, suggestion: &str| {
            Err(Mistake { line: 1, column: 1, path, problem: problem.into(), suggestion: suggestion.into() })
        };
        if serde_json::from_str::<Head>(json).map_err(unreadable)?.version > Self::VERSION {
            return refuse("version".into(), "the manifest is from a newer release", "update glowkiln");
        }
        let manifest: Self = serde_json::from_str(json).map_err(unreadable)?;
        match manifest.components.iter().position(|entry| !entry.is_sound()) {
            Some(index) => {
                let problem = format!(
                    "its frames, fps and grid do not agree, or pass {} frames or {} px",
                    limits::FRAMES,
                    limits::GRID
                );
                refuse(format!("components[{index}]"), &problem, ADVICE)
            }
            None => Ok(manifest),
        }
    }

    /// The manifest as a file.
    pub fn to_json(&self) -> String {
        crate::layout::to_json(self)
    }

    /// The entry with this `componentId`.
    pub fn find(&self, id: &str) -> Option<&Entry> {
        self.components.iter().find(|entry| entry.component_id == id)
    }
}

impl Entry {
    fn is_sound(&self) -> bool {
        let longest = u64::from(self.grid_cols.max(self.grid_rows)) * u64::from(self.tile_size);
        (1..=u64::from(limits::GRID)).contains(&longest)
            && (1..=self.grid_cols * self.grid_rows).contains(&self.frame_count)
            && self.frame_count <= limits::FRAMES
            && self.fps > 0.0
    }

    /// The size of the grid, in pixels.
    pub fn grid_size(&self) -> UVec2 {
        uvec2(self.grid_cols, self.grid_rows) * self.tile_size
    }

    /// Where a frame is in the grid.
    pub fn frame_rect(&self, frame: u32) -> PixelRect {
        let cell = uvec2(frame % self.grid_cols, frame / self.grid_cols);
        PixelRect::at(cell * self.tile_size, UVec2::splat(self.tile_size))
    }
}
