//! Baking the effect definitions in a game's folder.

use std::path::{Path, PathBuf};

use glowkiln_bake::{Job, Snapshot};
use glowkiln_build::AssetMaker;
use glowkiln_vfx::{Entry, Manifest, Packing, Templates};

pub const SOURCES: &str = "effects";
const BAKED: &str = "assets/effects";

pub fn job(game: &Path, templates: Templates) -> Job {
    Job::new(game.join(SOURCES), game.join(BAKED)).templates(templates).packing(Packing::Small)
}

/// Bakes again whenever a definition is saved.
pub struct LiveBaker {
    sources: PathBuf,
    job: Job,
    baked: Option<Snapshot>,
}

impl LiveBaker {
    pub fn new(game: &Path, job: Job) -> Self {
        Self { sources: game.join(SOURCES), job: job.packing(Packing::Fast), baked: None }
    }
}

impl AssetMaker for LiveBaker {
    fn sources(&self) -> &Path {
        &self.sources
    }

    fn make(&mut self) {
        let now = Some(self.job.snapshot());
        if now != self.baked {
            self.baked = now;
            if let Err(error) = self.job.run() {
                eprintln!("{error}");
            }
        }
    }

    /// The manifest also says how each effect was painted, which playing it does not depend on.
    fn is_harmless(&self, path: &str, before: &[u8], after: &[u8]) -> bool {
        let playing = |entry: &Entry| {
            let Entry { frame_count, fps, loop_mode, blend, pivot, .. } = *entry;
            (
                entry.atlas_path.clone(),
                entry.grid_size(),
                entry.anchors.clone(),
                frame_count,
                fps,
                loop_mode,
                blend,
                pivot,
            )
        };
        path.strip_prefix(BAKED) == Some("/manifest.json")
            && Manifest::from_json(before).ok().zip(Manifest::from_json(after).ok()).is_some_and(
                |(before, after)| {
                    before.components.iter().map(playing).eq(after.components.iter().map(playing))
                },
            )
    }
}
